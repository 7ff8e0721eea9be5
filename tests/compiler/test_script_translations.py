"""A script's lines are translated by their words, and a plural has the forms of its language."""

import re

import pytest

from packc.edit.locale import update_locale
from packc.edit.script_lines import OBSOLETE
from packc.pipeline import compile_packs
from tests.compiler.desk import event, override
from tests.support import CACHE

JA = "mod/locales/ja.yaml"
LINES = ["The kitchen falls quiet.", "cook: Well?", "owner: Well?", "choices: {go: {text: That is all.}}"]


def script(desk, lines):
    head = "event.t.a:\n  title: A word\n  trigger: morning\n  participants: {cook: {staff: any}}\n  script:\n"
    desk.pack(head + "".join(f"    - {it}\n" for it in lines))


def refresh(desk):
    content = compile_packs([desk.root], cache=CACHE).content
    if updated := update_locale(content, content.pack_set.packs["mod"], "ja").content:
        desk.write(JA, updated)
    return re.sub(r"event\.t\.a\.script\.\w+", "KEY", (desk.root / JA).read_text())


@pytest.fixture
def translated(desk):
    script(desk, LINES)
    refresh(desk)
    words = iter(["題", "静かだ", "で？", "それで{cook.gender, select, other {？}}", "以上"])
    desk.write(JA, re.sub("''", lambda _: f'"{next(words)}"', (desk.root / JA).read_text()))


def test_lines_are_listed_in_order_with_their_speakers(desk):
    script(desk, LINES)
    comments = ["A word", "The kitchen falls quiet.", "cook: Well?", "owner: Well?", "choices.go.text: That is all."]
    assert re.findall(r"# (.*?)(?: \[\w{8}\])?\n", refresh(desk)) == comments


def test_moved_and_new_lines_take_their_places_with_their_own_translations(desk, translated):
    desk.accepts()
    script(desk, [LINES[2], "A pot boils over.", LINES[1], LINES[0], LINES[3]])
    assert re.findall("KEY: .(..)", refresh(desk).replace("''", "'--")) == ["それ", "--", "で？", "静か", "以上"]
    assert desk.fields("event.t.a", "ja")["script"][1:4] == ["A pot boils over.", {"cook": "で？"}, "静かだ"]


def test_the_translation_of_an_edited_line_is_kept_beside_the_new_one(desk, translated):
    script(desk, ["Now the kitchen falls quiet.", *LINES[1:]])
    desk.warns("stale-translation", "静かだ", "script.now_the_kitchen_falls_")
    kept = f"# Now the kitchen falls quiet.\nKEY: ''\n{OBSOLETE}# The kitchen falls quiet.\nKEY: \"静かだ\"\n# cook"
    assert kept in (once := refresh(desk))
    assert refresh(desk) == once
    script(desk, LINES)
    assert "OBSOLETE" not in refresh(desk)
    desk.accepts()


def test_a_deleted_line_stops_no_build_whatever_its_translation_names(desk, translated):
    desk.pack(event("a").replace("text: Something happens.", "script: [Nobody is in.]"))
    assert "それで{cook.gender" in refresh(desk)
    assert {it.severity for it in desk.findings()} == {"warning"}


def test_a_line_that_another_pack_replaces_is_no_fault_of_its_translation(desk, translated):
    desk.pack(override("event.t.a", "text: Hush.", "choices: {go: {text: Bye}}"), "fan", ["mod"])
    desk.accepts()


def test_a_retired_text_keeps_its_translations_and_asks_for_none(desk):
    desk.pack("retired.t: {texts: {event.t.gone.text: '{ghost} sighs.', event.t.gone.title: Gone}}")
    desk.write(JA, "event.t.gone.text: '{ghost}のため息'\n")
    desk.accepts()
    assert "title" not in refresh(desk)


@pytest.mark.parametrize(
    ("language", "cases", "at", "says"),
    [
        ("en", "plural, other {one}", "plural", "`one` (for 1)"),
        ("en", "plural, =1 {a} other {b}", None, None),
        ("en", "plural, offset:1 =1 {a} other {b}", "plural", "`one`"),
        ("en", "plural, one {zero} zero {a} other {b}", "zero", "`=0`"),
        ("en", "selectordinal, one {a} two {b} other {c}", "selectordinal", "`few` (for 3, 23, 33, …)"),
        ("fr", "plural, one {a} other {b}", None, None),
        ("fr", "plural, =1 {a} other {b}", "plural", "French needs: `one` (for 0)"),
        ("ru", "plural, =1 {a} few {b} many {c} other {d}", "plural", "`one` (for 21, 31, 41, …)"),
        ("ja", "plural, one {a} other {b}", "one", "Japanese has no form"),
    ],
)
@pytest.mark.parametrize("is_source", [True, False])
def test_a_plural_has_the_forms_of_its_language(desk, language, cases, at, says, is_source):
    text = f"So {{day, {cases}}}"
    desk.pack(event("a", text=text if is_source else "T"), extra=f"language: {language if is_source else 'de'}")
    if not is_source:
        desk.write(f"mod/locales/{language}.yaml", f"event.t.a.title: T\nevent.t.a.text: {text}\n")
    if at is None:
        desk.accepts()
        return
    place = desk.warns("plural-form", says=says).place
    assert place.excerpt[place.column - 1 : place.end_column - 1] == at
    assert place.excerpt[place.column - 2] == " "


def test_a_translators_notes_stay_with_their_line(desk, translated):
    noted = (desk.root / JA).read_text().replace("# cook: Well?", "# Curt.\n# cook: Well").replace("\n", "\r\n")
    desk.write(JA, noted)
    script(desk, LINES[::-1])
    assert '# Curt.\n# cook: Well?\nKEY: "で？"\n# The kitchen' in refresh(desk)
    assert (desk.root / JA).read_bytes().count(b"\r\n") == noted.count("\n")
