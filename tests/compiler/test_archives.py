import json
import os
import stat
import struct
import warnings
import zipfile

import pytest

from packc.cache import Cache
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.fingerprints import identify
from packc.diagnostics.formats import render_github, render_json, render_sarif
from packc.diagnostics.text import render_text
from packc.edit.rename import plan_rename
from packc.lsp.workspace import Workspace
from packc.pipeline import check_sets
from packc.read import archives
from packc.read.discovery import find_manifests
from packc.read.disk import Disk
from tests.compiler.desk import event
from treeschema.pixels import encode_png

PNG = encode_png([bytes(12)] * 4, alpha=False)


def manifest(pack_id="fair", version="1.0"):
    return f'pack_id: {pack_id}\nversion: {version}\ndependencies: {{core: ">=1.0"}}\n'


def zipped(desk, name, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(desk.write(name, b""), "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for entry, content in files.items() if isinstance(files, dict) else files:
            archive.writestr(entry, content)
    return desk.root / name


def fair(desk, name="fair.pack", version="1.0", content=None):
    return zipped(desk, name, {"pack.yaml": manifest(version=version), "e.yaml": content or event("a")})


def found(desk, *paths):
    skipped = []
    manifests = find_manifests(Disk(), desk.paths(paths), skipped)
    return [it.relative_to(desk.root).as_posix() for it in manifests], skipped


def versions(desk):
    return [it.version for it in desk.bundle().packs if it.pack_id == "fair"]


@pytest.mark.parametrize(
    ("name", "top", "method"),
    [
        ("fair.pack", "", zipfile.ZIP_STORED),
        ("Fair (1).ZIP", "fair/", zipfile.ZIP_DEFLATED),
        ("祭り.zip", "./mods/祭り/", zipfile.ZIP_DEFLATED),
        ("fair.zip", "fair\\", zipfile.ZIP_DEFLATED),
    ],
)
def test_a_zip_made_by_hand_builds_the_same_bundle_as_its_folder(desk, name, top, method):
    files = {"pack.yaml": manifest(), "a/e.yaml": event("a") + "\nsprite.t.a: {image: art/é.png}", "art/é.png": PNG}
    for path, content in files.items():
        desk.write(f"source/{path}", content)
    entries = {top + (path.replace("/", "\\") if "\\" in top else path): it for path, it in files.items()}
    litter = {"__MACOSX/fair/._pack.yaml": b"\0\5", f"{top}._e.yaml": b"\0\5", f"{top}a/": b""}
    zipped(desk, f"in/{name}", litter | entries, method)
    assert desk.built("in") == desk.built("source")
    assert [it.name for it in (desk.root / "in").iterdir()] == [name]


@pytest.mark.parametrize(("encoding", "name"), [("utf-8", "表.yaml"), ("cp932", "表.yaml"), ("cp437", "é.yaml")])
def test_names_are_read_in_the_encodings_that_zip_programs_do_not_declare(desk, encoding, name):
    typed = name.encode(encoding)
    path = zipped(desk, "a.zip", {"pack.yaml": manifest(), "x" * len(typed): ""})
    path.write_bytes(path.read_bytes().replace(b"x" * len(typed), typed))
    assert {it.name for it in Disk().list(str(path))} == {"pack.yaml", name}


def test_one_zip_may_hold_several_packs(desk):
    zipped(desk, "both.zip", {"a/pack.yaml": manifest("a"), "b/pack.yaml": manifest("b")})
    assert found(desk) == (["both.zip/a/pack.yaml", "both.zip/b/pack.yaml"], [])


def test_a_finding_names_the_archive_and_the_file_in_every_format(desk):
    fair(desk, content=event("a", "colour: red"))
    findings = desk.findings()
    plain, named = findings, identify(findings)
    for text in (render_text(plain), render_json(named), render_github(plain), render_sarif(named)):
        assert "fair.pack/e.yaml" in text


def link():
    entry = zipfile.ZipInfo("e.yaml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("entries", "says"),
    [
        ([("../e.yaml", "")], "`../e.yaml`, which leads outside"),
        ([("a\\..\\..\\e.yaml", "")], "leads outside"),
        ([("/e.yaml", "")], "leads outside"),
        ([("C:/e.yaml", "")], "leads outside"),
        ([(link(), "other.yaml")], "is a link"),
        ([("e.yaml", ""), ("./e.yaml", "")], "`e.yaml` twice"),
        ([("a", ""), ("a/e.yaml", "")], "`a` twice"),
        ([("a/" * 70 + "e.yaml", "")], "deeper than"),
        ([(f"{it}.txt", "") for it in range(101)], "more than the limit"),
        ([("big.yaml", " " * 2**21)], "its largest file is `big.yaml`"),
    ],
)
def test_an_unsafe_archive_is_refused_by_name(desk, monkeypatch, entries, says):
    monkeypatch.setattr(archives, "MAX_ENTRIES", 100)
    monkeypatch.setattr(archives, "MAX_YAML_BYTES", 2**20)
    zipped(desk, "bad.zip", [("pack.yaml", manifest()), *entries])
    for paths in ((), ("bad.zip",)):
        with pytest.raises(RefusalError, match=r"^`bad\.zip` ") as refusal:
            found(desk, *paths)
        assert says in str(refusal.value)


@pytest.mark.parametrize(("offset", "value", "says"), [(8, 1, "encrypted"), (10, 12, "unusual way")])
def test_an_archive_that_cannot_be_unpacked_says_why(desk, offset, value, says):
    content = bytearray(fair(desk).read_bytes())
    struct.pack_into("<H", content, content.rindex(b"PK\1\2") + offset, value)
    desk.write("fair.pack", bytes(content))
    with pytest.raises(RefusalError, match=says):
        found(desk)


def test_a_download_is_refused_wherever_it_was_cut(desk):
    whole = fair(desk).read_bytes()
    for length in range(0, len(whole), 7):
        desk.write("fair.pack", whole[:length])
        with pytest.raises(RefusalError, match=r"`fair\.pack` is damaged or cut short"):
            found(desk)


def test_any_damaged_byte_is_refused_or_harmless(desk):
    path = fair(desk)
    whole = path.read_bytes()
    for at in range(len(whole)):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :])
        try:
            content = Disk().read(str(path / "e.yaml"), 2**20)
        except OSError:
            continue
        assert content == event("a").encode()


def test_a_file_in_an_archive_has_the_limit_of_any_file(desk):
    fair(desk, content="#" * 9 * 2**20)
    desk.finds("limit-exceeded", file="fair.pack/e.yaml")


def test_an_unrelated_zip_is_passed_over_unless_it_is_named(desk):
    desk.pack()
    zipped(desk, "photos.zip", {"../a.jpg": "", "__MACOSX/pack.yaml": ""})
    desk.write("notes.zip", "no zip")
    assert found(desk) == (["mod/pack.yaml"], [])
    with pytest.raises(RefusalError, match=r"holds no `pack\.yaml`"):
        found(desk, "photos.zip")


def test_what_only_looks_like_a_pack_gets_a_warning(desk):
    desk.pack()
    desk.write("a/Pack.yaml.txt", manifest())
    desk.write("b.pack", "<html>")
    desk.write("c.zip", fair(desk, "c.zip").read_bytes()[:-30])
    zipped(desk, "d.zip", {"d/pack.yaml.txt": manifest()})
    zipped(desk, "e.zip", {"fair.pack": ""})
    warned = [(os.path.relpath(it.place.file), it.code, it.severity) for it in desk.findings()]
    names = [os.path.normpath("a/Pack.yaml.txt"), "b.pack", "c.zip", "d.zip", "e.zip"]
    assert warned == [(name, "skipped-pack", "warning") for name in names]


def test_a_folder_outranks_an_archive_and_a_higher_version_a_lower(desk):
    for name, version in (("a.pack", "1.9"), ("b.pack", "1.10"), ("b (1).pack", "1.10")):
        fair(desk, name, version)
    assert versions(desk) == ["1.10"]
    desk.pack(pack_id="fair", version="0.5")
    assert versions(desk) == ["0.5"]
    desk.pack(pack_id="fair", version="0.6", at="next")
    assert versions(desk) == ["0.6"]


def test_two_different_archives_of_one_version_are_an_error(desk):
    fair(desk)
    fair(desk, "other.pack", content=event("b"))
    desk.finds("duplicate-id", says="two packs")


def test_a_dependency_may_be_an_archive_beside_the_pack_even_in_an_editor(desk):
    fair(desk)
    fair(desk, "new.pack", "2.0", event("b"))
    zipped(desk, "core.pack", {"pack.yaml": "pack_id: core\nversion: 9"})
    desk.write("cut.pack", b"PK")
    desk.pack("event.t.b: {override: true, title: Mine}", on=("core", "fair"))
    desk.accepts("mod")
    editor = Workspace()
    editor.unsaved[str(desk.root / "mod/e.yaml")] = b"event.t.a: {override: true, title: Mine}"
    assert [it.code for it in editor.findings()] == ["override-target"]


def test_the_cache_and_the_watcher_notice_a_replaced_archive(desk):
    fair(desk)
    disk = Disk()
    assert check_sets([desk.root], disk, Cache(), each=False) == []
    assert all(map(Disk().still_gives, disk.observations))
    fair(desk, content=event("b"))
    assert not all(map(Disk().still_gives, disk.observations))


def test_a_change_above_the_searched_folder_leaves_a_cached_run_good(desk):
    fair(desk, "mods/fair.pack")
    disk = Disk()
    find_manifests(disk, [desk.root / "mods"])
    desk.write("notes.txt", "")
    assert all(map(Disk().still_gives, disk.observations))


def test_an_archive_inside_a_pack_counts_only_if_it_is_named(desk):
    desk.pack()
    zipped(desk, "mod/old/fair.zip", {"fair/pack.yaml": manifest(), "fair/.packc-skip": ""})
    assert found(desk) == found(desk, "mod/old") == (["mod/pack.yaml"], [])
    assert found(desk, "mod/old/fair.zip") == (["mod/old/fair.zip/fair/pack.yaml"], [])


def test_an_archive_is_never_edited(desk):
    before = fair(desk).read_bytes()
    with pytest.raises(RefusalError, match=r"`fair\.pack` is an archive"):
        plan_rename([desk.root], "event.t.a", "event.t.b", {})
    assert "`fair.pack` is an archive" in desk.run("locale", "ja", "fair.pack").stderr
    assert (desk.root / "fair.pack").read_bytes() == before


def test_diff_takes_packages_and_a_bundle_named_like_one(desk):
    fair(desk, "old.pack")
    fair(desk, "new.pack", "1.1", event("a") + "\n" + event("b"))
    desk.write("old.zip", desk.built("old.pack"))
    for old in ("old.pack", "old.zip"):
        assert "event.t.b" in json.dumps(desk.run_json("diff", old, "new.pack")["added"])
