import io
import os
import shlex
import zipfile

import pytest

from packc.emit.package import make_package
from packc.pipeline import compile_for_players
from tests.compiler.desk import event
from tests.compiler.test_manual import blocks_of, write_example
from tools.generate import ROOT
from treeschema.pixels import encode_png

PNG = encode_png([bytes(12)] * 4, alpha=False)


def packaged(path):
    pack, (content, findings) = compile_for_players(path)
    assert findings == []
    return make_package(content, pack)


def test_a_package_holds_what_any_set_needs_of_the_pack_and_nothing_else(desk):
    art = "sprite.t.a: {image: art/a.png}\nsprite.t.b: {if_pack: other, image: art\\b.png}"
    desk.pack(art, extra='thumbnail: t.png\noptional_dependencies: {other: ">=1"}')
    desk.pack(pack_id="inner", at="mod/inner")
    for name in ("t.png", "art/a.png", "art/b.png", "art/unused.png"):
        desk.write(f"mod/{name}", PNG)
    for name in ("locales/ja.yaml", "tests/t.yaml", ".git/a.yaml", ".env", "e.yaml.bak", "notes.txt", "old.pack"):
        desk.write(f"mod/{name}", "")
    names = zipfile.ZipFile(io.BytesIO(packaged(desk.root / "mod"))).namelist()
    assert names == ["art/a.png", "art/b.png", "e.yaml", "locales/ja.yaml", "pack.yaml", "t.png"]


def test_the_bytes_do_not_depend_on_the_system_that_holds_the_pack(desk):
    for top, name, line_end in (("one", "é.yaml", "\n"), ("two", "e\u0301.yaml", "\r\n")):
        desk.pack(at=f"{top}/mod")
        path = desk.write(f"{top}/mod/{name}", event("a").replace("\n", line_end))
    os.utime(path, (10**9, 10**9))
    path.chmod(0o755)
    assert packaged(desk.root / "one") == packaged(desk.root / "two")


def test_a_package_builds_the_same_bundle_as_its_folder(desk):
    folder = ROOT / "packs/lantern_murder"
    desk.write("a.pack", packaged(folder))
    assert desk.built("a.pack") == desk.built(folder)


def test_a_pack_that_clashes_with_the_built_in_game_is_not_packaged(desk):
    desk.pack("sprite.object.boat: {image: a.png}")
    desk.write("mod/a.png", PNG)
    desk.accepts()
    before = desk.write("mod.pack", "the last release")
    done = desk.run("package", "mod", "-o", "mod.pack")
    assert (done.returncode, before.read_text()) == (1, "the last release")
    assert "duplicate-id" in done.stdout


@pytest.mark.parametrize("output", ["mod/e.yaml", "link.pack", "backup.zip"])
def test_no_other_file_is_written_over(desk, output):
    desk.pack(event("a"))
    (desk.root / "link.pack").symlink_to("mod/e.yaml")
    desk.write("backup.zip", event("a"))
    assert desk.run("package", "mod", "-o", output).returncode == 1
    assert (desk.root / output).read_text() == event("a")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("homepage: javascript:alert(1)", "invalid-value"),
        ("homepage: example.org", "invalid-value"),
        ("homepage: https://example.org@example.com", "invalid-value"),
        (f"author: {'a' * 201}", "invalid-value"),
        (f"description: {'a' * 2001}", "invalid-value"),
        ("thumbnail: ../t.png", "asset-path"),
        ("thumbnail: gone.png", "asset-path"),
        ("thumbnail: cut.png", "invalid-value"),
        ("thumbnail: wide.png", "limit-exceeded"),
    ],
    ids=lambda it: it[:24],
)
def test_what_players_see_of_a_pack_is_checked(desk, line, code):
    desk.pack(extra=line)
    desk.write("mod/cut.png", PNG[:-20])
    desk.write("mod/wide.png", encode_png([bytes(3 * 1025)], alpha=False))
    desk.finds(code, file="mod/pack.yaml")


def test_the_page_on_publishing_works_as_it_stands(desk):
    desk.run("new", "fair")
    assert "\nauthor:" in (desk.root / "fair/pack.yaml").read_text()
    desk.accepts()
    for language, block in blocks_of("publishing.md"):
        if language == "yaml":
            write_example(desk, block)
        for line in block.splitlines() if block.startswith("packc") else ():
            done = desk.run(*shlex.split(line)[1:])
            assert done.returncode == 0, done.stdout + done.stderr
