import codecs
import re
import shlex
from pathlib import Path
from threading import Event

import pytest

from packc.diagnostics.finding import RefusalError
from packc.edit.locale import update_locale
from packc.edit.splices import write_all
from packc.pipeline import compile_packs
from packc.read.source_comments import stamp
from packc.watching import on_each_change
from tests.compiler.desk import does, event, needs, override, schedules

STORY = (
    "# event.t.a is first 😀\n"
    + event(
        "a", does("set_flag: met", "add_counter: {name: met_count}", schedules("ab")), text="旅人 {counter.met_count}"
    )
    + event("ab", needs("has_flag: 'met'", "happened:   event.t.a"), trigger="scheduled")
)


def files(desk):
    return {path: path.read_bytes() for path in desk.root.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("mark", "encoding", "end"), [(b"", "utf-8", "\n"), (codecs.BOM_UTF16_BE, "utf-16-be", "\r\n")]
)
def test_a_rename_changes_only_the_names_and_records_itself(desk, mark, encoding, end):
    def saved(text):
        return mark + text.replace("\n", end).encode(encoding)

    desk.pack(saved(STORY))
    desk.pack(override("event.t.a", "priority: 3"), "fan", ["mod"])
    manifest = "pack_id: mod\nversion: 1.10  # ten\ndependencies:\n    core: '>=1.0'"
    desk.write("mod/pack.yaml", saved(manifest))
    desk.write("mod/locales/ja.yaml", "event.t.a.text: '{counter.met_count}'\nevent.t.ab.title: 題\n")
    for old, new in (("event.t.a", "event.t.z"), ("met", "known"), ("counter.met_count", "visits")):
        desk.rename(old, new)
    expected = STORY.replace("t.a:", "t.z:").replace("t.a}", "t.z}").replace("met_count", "visits")
    assert (desk.root / "mod/e.yaml").read_bytes() == saved(re.sub(r"\bmet\b", "known", expected))
    renamed = "\nrenamed:\n  event.t.a: event.t.z\n  flag.met: flag.known\n  counter.met_count: counter.visits\n"
    assert (desk.root / "mod/pack.yaml").read_bytes() == saved(manifest + renamed)
    assert (
        desk.root / "mod/locales/ja.yaml"
    ).read_text() == "event.t.z.text: '{counter.visits}'\nevent.t.ab.title: 題\n"
    assert desk.fields("event.t.z")["priority"] == 3


def test_a_name_can_be_taken_back(desk):
    desk.pack(STORY, extra="renamed: {event.t.old: event.t.a}")
    desk.rename("event.t.a", "event.t.z")
    desk.rename("event.t.z", "event.t.a")
    assert desk.bundle().renamed == {"event.t.old": "event.t.a", "event.t.z": "event.t.a"}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("event.t.a", "event.t.ab", "already"),
        ("event.t.a", "quest.t.a", "cannot name an event"),
        ("character.mira", "character.myra", "belongs to the pack `core`"),
        ("event.t.a", "event.u.a", "`patch.t` selects only one"),
    ],
)
def test_a_rename_that_would_do_harm_is_refused(desk, old, new, words):
    desk.pack(STORY + "patch.t: {select: event.t.*, edit: {priority: 9}}\n")
    with pytest.raises(RefusalError, match=words):
        desk.rename(old, new)


def test_files_are_written_all_or_none(desk, monkeypatch):
    desk.pack(STORY)
    before, replace = files(desk), Path.replace

    def fail_on_the_manifest(draft, path):
        if draft.suffix == ".tmp" and path.name == "pack.yaml":
            raise OSError(28, "No space left on device")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", fail_on_the_manifest)
    with pytest.raises(RefusalError, match="no file has been changed"):
        write_all({str(desk.root / "mod" / name): b"x" for name in ("e.yaml", "new.yaml", "pack.yaml")})
    assert files(desk) == before


def test_a_translation_gains_only_what_it_lacks(desk):
    def updated():
        content = compile_packs([desk.root]).content
        return update_locale(content, content.pack_set.packs["mod"], "ja")

    desk.pack(event("a", text='"One.\\nTwo."'))
    title, text = f"# A title {stamp('A title')}", f"# Two. {stamp('One. Two.')}"
    assert updated().content.decode() == f"{title}\nevent.t.a.title: ''\n# One.\n{text}\nevent.t.a.text: ''\n"
    desk.write("mod/locales/ja.yaml", "# 注\r\nevent.t.a.title: |\r\n  題\r\n\r\n# end\r\n")
    added = f"# 注\r\n{title}\r\nevent.t.a.title: |\r\n  題\r\n# One.\r\n{text}\r\nevent.t.a.text: ''\r\n\r\n# end\r\n"
    assert updated().content.decode() == added
    desk.write("mod/locales/ja.yaml", added)
    assert updated()[1:5] == (None, 0, 1, 0)


def test_a_watcher_compiles_again_when_a_file_changes(desk):
    desk.pack(event("a"))
    stop = Event()
    runs = on_each_change([desk.root], lambda disk: compile_packs([desk.root], disk).findings, stop)
    assert next(runs) == []
    desk.pack(event("a", "priorty: 1"))
    assert [it.code for it in next(runs)] == ["unknown-field"]
    stop.set()
    assert [*runs] == []


def test_the_first_guide_works_as_it_is_written(desk):
    guide = (Path(__file__).parents[2] / "docs/first-event.md").read_text("utf-8")
    for language, block in re.findall(r"```(\w+)\n(.*?)```", guide, re.DOTALL):
        if language == "yaml":
            desk.write(block.splitlines()[0].removeprefix("# "), block)
        for line in block.splitlines() if language == "sh" else ():
            done = desk.run(*shlex.split(line)[1:])
            assert done.returncode == 0 or "no display" in done.stderr, done.stdout + done.stderr
    desk.accepts()
    assert desk.run("test", "goats").stdout.endswith("2 of 2 tests passed.\n")
    assert desk.run("new", "goats").returncode == 1
