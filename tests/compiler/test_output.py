"""No command's output lands on a pack's source."""

import pytest
from typer.testing import CliRunner

from packc.cli.app import make_app
from packc.diagnostics.finding import RefusalError
from tests.compiler.desk import event

PLAYING = ("--days", "1", "--workers", "1")
COMMANDS = {
    "out.bundle": ("build", "mod"),
    "out.dot": ("graph", "mod"),
    "out.html": ("balance", "mod"),
    "out.yaml": ("balance", "mod"),
    "out.txt": ("explore", "mod", "--runs", "1", *PLAYING),
    "out.replay": ("reach", "event.t.a", "mod", *PLAYING),
}


@pytest.fixture(autouse=True)
def packs(desk):
    desk.pack(event("a"))
    desk.pack(pack_id="other")
    desk.write("other/art/lamp.png", b"a picture")
    desk.write("other/art/gong.WAV", b"a sound")
    desk.write("other/art/gong.ogg", b"a sound")


def sources(desk):
    return {
        path: path.read_bytes() for path in desk.root.glob("*/**/*") if path.suffix in (".yaml", ".png", ".WAV", ".ogg")
    }


def packc(*words):
    return CliRunner().invoke(make_app(), words).exception


def refuses(desk, *words, says="part of the pack"):
    before, refusal = sources(desk), packc(*words)
    assert sources(desk) == before
    assert isinstance(refusal, RefusalError)
    assert says in str(refusal)


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.parametrize("target", ["mod/e.yaml", "other/e.yaml", "other/new.yaml", "other/art/lamp.png"])
def test_a_source_is_refused_by_any_way_to_it(desk, name, target):
    (desk.root / name).symlink_to(target)
    (desk.root / "door").symlink_to(target.rpartition("/")[0])
    for way in (name, f"door/{target.rpartition('/')[2]}", target, f"absent/../{target}"):
        refuses(desk, *COMMANDS[name], "-o", way)


@pytest.mark.parametrize("target", ["other/art/gong.WAV", "other/art/gong.ogg"])
def test_a_sound_is_a_source(desk, target):
    refuses(desk, "build", "mod", "-o", target)


def test_a_file_that_a_pack_reads_through_its_own_link_is_a_source(desk):
    desk.write("mod/draft.html", event("b"))
    (desk.root / "mod/b.yaml").symlink_to("draft.html")
    refuses(desk, "graph", "mod", "-o", "mod/draft.html")


def test_a_hard_link_leaves_the_source_as_it_was(desk):
    (desk.root / "out.bundle").hardlink_to("mod/e.yaml")
    assert packc("build", "mod", "-o", "out.bundle") is None
    assert (desk.root / "mod/e.yaml").read_text() == event("a")


@pytest.mark.parametrize("name", ["out.bundle", "out.dot"])
def test_a_link_is_judged_by_the_file_that_it_leads_to(desk, name):
    notes = desk.write("notes.md", "Mine.")
    (desk.root / name).symlink_to(notes)
    refuses(desk, *COMMANDS[name], "-o", name, says="left as it is")
    assert notes.read_text() == "Mine."


def test_earlier_output_is_replaced_inside_a_pack_and_through_a_link(desk):
    earlier = desk.write("mod/game.bundle", "stale")
    (desk.root / "latest.bundle").symlink_to(earlier)
    assert packc("build", "mod", "-o", "latest.bundle") is None
    assert earlier.read_bytes().startswith(b"PK")


def test_a_schema_is_not_written_through_a_link_to_a_source(desk):
    (desk.root / "pack.schema.json").symlink_to("mod/pack.yaml")
    refuses(desk, "schema", "-o", ".")


def test_a_translation_is_not_written_over_content(desk):
    desk.write("mod/events/ja.yaml", event("b"))
    (desk.root / "mod/locales").symlink_to("events")
    refuses(desk, "locale", "ja", "mod", says="not a translation")


def test_a_translation_is_not_added_to_content(desk):
    desk.write("mod/later.yaml", "# To do.\n")
    (desk.root / "mod/locales").mkdir()
    (desk.root / "mod/locales/ja.yaml").symlink_to("../later.yaml")
    refuses(desk, "locale", "ja", "mod", says="not a translation")
