"""A rename reaches into scripts, and takes their translations with it."""

import re

import pytest

from packc.diagnostics.finding import RefusalError
from packc.edit.locale import update_locale
from packc.pipeline import compile_packs
from tests.compiler.desk import event, override
from tests.compiler.test_editing import files
from tests.support import CACHE

# Each place that a rename must change is written as ‹name›.
STORY = """\
event.t.a:  # the cook's alibi
  title: A word with {‹cook›}
  trigger: morning
  speaker: ‹cook›
  participants: {‹cook›: {staff: any, remember_as: ‹suspect›}}
  conditions: >
    not flag.‹heard› and
    ‹cook›.trust > counter.‹lies›
  script:
    - The cook looks at {‹cook›.their} hands, {counter.‹lies›} times.
    - label: ‹hub›
    - choices:
        ‹alibi›:
          text: An alibi, {person.‹suspect›}?
          actions: [{set_flag: ‹heard›}, {add_counter: {name: ‹lies›, amount: ‹cook›.trust / 9}}]
          script:
            - ‹cook›: "No.\\nI never {if flag.‹heard› or happened(‹event.t.b›), heard|cook}."
            - choices: {back: {text: Back, script: [{goto: ‹hub›}]}}
        back:
          text: Later
          actions:
            - schedule_event: {event: ‹event.t.b›, after_minutes: 9}
            - add_relationship_value: {with: ‹cook›, trust: 1}
‹event.t.b›:
  title: Again
  trigger: scheduled
  script: [{‹cook›: "{if happened(‹event.t.b›), Again}?"}, {label: hub}, {choices: {alibi: {text: A}}}]
event.t.kid: {extends: event.t.a, choices: {‹alibi›.back: {text: "{‹cook›}!"}}}
event.t.other:
  title: Other
  trigger: morning
  participants: {cook: {staff: any}}
  text: "{cook}"
"""
FAN = override(
    "event.t.a",
    "choices: {tea: {text: 'Tea, {‹cook›}?', before: ‹alibi›}, ‹alibi›: {unavailable_text: Not now}}",
    "participants: {‹cook›: {staff: role.cook}}",
    "remove: [choices.‹alibi›.back.script]",
)
TEST = """\
test.t.a:
  steps:
    - wait_for: {event: event.t.a}
    - expect_choices: {available: [‹alibi›, back]}
    - choose: ‹alibi›
    - expect: flag.‹heard›
    - wait_for: {event: ‹event.t.b›}
    - choose: {choice: alibi}
"""
FILES = {"mod/e.yaml": STORY, "mod/tests/t.yaml": TEST, "fan/e.yaml": FAN}


def spelt(text, old="", new=""):
    return re.sub("[‹›]", "", text.replace(f"‹{old}›", new))


@pytest.fixture
def packs(desk):
    desk.pack()
    desk.pack(pack_id="fan", on=["mod"])
    for name, text in FILES.items():
        desk.write(name, spelt(text))
    content = compile_packs([desk.root], cache=CACHE).content
    for pack in ("mod", "fan"):
        blank = update_locale(content, content.pack_set.packs[pack], "ja").content.decode()
        desk.write(f"{pack}/locales/ja.yaml", re.sub("# (.*)\n(.*)''", lambda it: f"{it[2]}'訳{it[1]}'", blank))


@pytest.mark.parametrize(
    ("typed", "old", "new"),
    [
        ("event.t.a.role.cook", "cook", "chef"),
        ("event.t.b.cook", "cook", "chef"),
        ("event.t.a.choices.alibi", "alibi", "where"),
        ("event.t.a.label.hub", "hub", "questions"),
        ("heard", "heard", "told"),
        ("lies", "lies", "fibs"),
        ("suspect", "suspect", "accused"),
        ("event.t.b", "event.t.b", "event.t.z"),
    ],
)
def test_a_rename_changes_every_use_and_loses_no_line(desk, packs, typed, old, new):
    desk.accepts()
    before = desk.bundle()
    desk.rename(typed, new)
    assert {name: (desk.root / name).read_text() for name in FILES} == {
        name: spelt(text, old, new) for name, text in FILES.items()
    }
    desk.accepts()
    after = desk.bundle()
    quoted = [key for key, it in before.source_text.items() if key.startswith("event.t.") and "{cook" not in it]
    assert all(key in after.locales["ja"] or key.replace(old, new) in after.locales["ja"] for key in quoted)


def test_a_role_is_renamed_back(desk, packs):
    before = {path: it for path, it in files(desk).items() if path.name != "pack.yaml"}
    desk.rename("event.t.a.role.cook", "chef")
    desk.rename("event.t.a.role.chef", "cook")
    assert before.items() <= files(desk).items()
    desk.accepts()


def test_a_former_key_outlives_the_rename_of_its_event_and_an_edit(desk):
    desk.pack(event("a", "choices: {go: {text: Go}}"))
    desk.rename("event.t.a.go", "walk")
    desk.rename("event.t.a", "event.t.z")
    assert desk.bundle().source_text["event.t.a.choices.go.text"] == "Go"
    desk.write("mod/e.yaml", event("z"))
    desk.accepts()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("event.t.a.choice.alibi", "tea", "already has a choice `tea`"),
        ("event.t.a.role.cook", "owner", "a meaning of its own"),
        ("event.t.a.role.cook", "gold", "would have errors"),
        ("event.t.a.role.cook", "The Chef", "cannot name a role"),
        ("event.t.a.role.cok", "chef", "did you mean `event.t.a.role.cook`"),
        ("event.mira.in_confidence.role.mira", "myra", "belongs to the pack `core`"),
    ],
)
def test_a_clash_is_refused(desk, packs, old, new, words):
    with pytest.raises(RefusalError, match=words):
        desk.rename(old, new)
