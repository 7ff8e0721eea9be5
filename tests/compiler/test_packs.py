import shutil

import pytest

from packc.api import BuildError
from packc.cache import Cache
from packc.pipeline import check_sets
from packc.plugins import installed
from packc.read.disk import Disk
from tests.compiler.desk import does, event, needs, override


def order(desk, *paths):
    return [pack.pack_id for pack in desk.bundle(*paths).packs]


def test_packs_load_after_dependencies_then_by_load_order_then_by_id(desk):
    desk.pack(pack_id="a", on=["z"], extra="load_order: -5")
    desk.pack(pack_id="z")
    desk.pack(pack_id="m", extra="load_order: 1")
    desk.pack(pack_id="n")
    assert order(desk) == ["core", "n", "z", "a", "m"]


def test_a_dependency_is_found_beside_and_other_neighbours_are_left_alone(desk):
    desk.pack(pack_id="base", at="any name")
    desk.pack(on=["base"])
    desk.write("stranger/pack.yaml", "[")
    assert order(desk, "mod") == ["core", "base", "mod"]


def test_an_optional_dependency_is_never_looked_for(desk):
    desk.pack(pack_id="zest")
    desk.pack(extra='optional_dependencies: {zest: ">=1.0"}')
    assert order(desk, "mod") == ["core", "mod"]
    assert order(desk) == ["core", "zest", "mod"]


def test_core_is_in_every_set_but_only_a_dependent_may_name_it(desk):
    desk.pack(event("a", needs("entity_exists: guest.pilgrim")), on=[])
    desk.finds("unknown-reference", says="`core`")
    desk.write("mod/pack.yaml", "pack_id: mod\nversion: 1\ndependencies:\n")
    desk.write("mod/e.yaml", event("a"))
    assert order(desk) == ["core", "mod"]


def test_a_given_pack_takes_the_place_of_a_built_in_one(desk):
    shutil.copytree(installed().get().packs / "core", desk.root / "mine")
    desk.write("mine/extra.yaml", event("mine"))
    assert "event.t.mine" in desk.bundle().registry.events


def test_a_core_without_its_tables_is_refused(desk):
    desk.pack(pack_id="core", on=[])
    desk.finds("missing-field", "pack_id", "`balance.time`")


@pytest.mark.parametrize("path", ["mod", "mod/e.yaml", "mod/deep", "mod/pack.yaml", "."])
def test_a_path_in_a_pack_stands_for_all_of_it(desk, path):
    desk.pack(event("a", "priorty: 1"))
    desk.write("mod/deep/fine.YML", event("b"))
    desk.finds("unknown-field", paths=[path])


def test_what_is_not_content_is_skipped(desk):
    desk.pack()
    desk.write("env/pyvenv.cfg", "")
    for name in [
        "mod/.x.yaml",
        "mod/e.yaml~",
        "mod/old.bak/e.yaml",
        ".git/pack.yaml",
        "env/p/pack.yaml",
    ]:
        desk.write(name, "[")
    desk.accepts()


def test_a_pack_inside_another_is_its_own(desk):
    desk.pack()
    desk.pack(event("a"), "inner", at="mod/extras/inner")
    assert order(desk) == ["core", "inner", "mod"]


def test_no_pack_is_refused(desk):
    with pytest.raises(BuildError, match="no pack"):
        desk.built()


@pytest.mark.parametrize("link", ["mod/more.yaml", "mod/folder", "mod/locales/ja.yaml", "mod/pack.yaml"])
def test_a_link_out_of_the_pack_is_not_followed(desk, link):
    desk.pack()
    secret = desk.write("outside/secret.yaml", "pack_id: [the secret")
    desk.write(link, "").unlink()
    (desk.root / link).symlink_to(secret if link.endswith(".yaml") else secret.parent)
    assert "secret" not in str(desk.finds("asset-path", file=link, paths=["mod"]))


@pytest.mark.parametrize(
    ("manifest", "code", "says"),
    [
        ("", "missing-field", "`pack_id` and `version`"),
        ("pack_id: mod\nversion: one", "invalid-value", "not a version"),
        ("pack_id: My Mod\nversion: 1", "invalid-value", "`my_mod`"),
        ("pack_id: mod\nversion: 1\ndependencies: {core: 1.0}", "invalid-value", '">=1.0"'),
        ("pack_id: mod\nversion: 1\ndependencies: [core]", "invalid-value", "map"),
        ("pack_id: mod\nversion: 1\ndependancies: {core: '>=1'}", "unknown-field", "`dependencies`"),
        ("pack_id: mod\nversion: 1\ndependencies: {cor: '>=1'}", "missing-dependency", "`core`"),
        ("pack_id: mod\nversion: 1\ndependencies: {core: '>=1', mod: '>=1'}", "dependency-cycle", "`mod` → `mod`"),
        ("pack_id: [", "yaml-syntax", ""),
    ],
)
def test_a_broken_manifest_gives_one_finding(desk, manifest, code, says):
    desk.pack(event("a", needs("entity_exists: guest.pilgrim")))
    desk.write("mod/pack.yaml", manifest)
    desk.finds(code, says=says, file="mod/pack.yaml")


def test_two_packs_of_one_id_clash_only_in_one_set(desk):
    desk.pack(at="one")
    desk.pack(at="two")
    assert desk.finds("duplicate-id").related
    assert check_sets([desk.root], Disk(), Cache(), each=True) == []


def test_each_checks_packs_apart(desk):
    desk.pack(override("facility.food.cafeteria", "build_gold: 1"), "one")
    desk.pack(override("facility.food.cafeteria", "build_gold: 2") + event("a", "priorty: 1"), "two")
    assert [finding.code for finding in check_sets([desk.root], Disk(), Cache(), each=True)] == ["unknown-field"]


def test_warnings_in_a_pack_that_was_not_given_are_not_the_writers(desk):
    desk.pack(event("a", does("set_flag: unread")), "base")
    desk.pack(on=["base"])
    desk.accepts("mod")
    desk.warns("flag-never-read")


def test_if_pack_must_name_an_optional_dependency(desk):
    desk.pack(event("a", "if_pack: zets"), extra='optional_dependencies: {zest: ">=1.0"}')
    desk.finds("missing-dependency", "if_pack", "`zest`")


def test_what_needs_an_absent_pack_cannot_be_named_without_it(desk):
    desk.pack(
        event("a", "if_pack: zest") + event("b", needs("happened: event.t.a")),
        extra="optional_dependencies: {zest: '>=1'}",
    )
    desk.finds("unknown-reference", says="if_pack: zest")


def test_renames_are_flattened(desk):
    desk.pack(event("now"), extra="renamed: {event.t.first: event.t.second, event.t.second: event.t.now}")
    assert desk.bundle().renamed.items() >= {"event.t.first": "event.t.now", "event.t.second": "event.t.now"}.items()


@pytest.mark.parametrize(
    ("renamed", "code", "says"),
    [
        ("event.t.old: event.t.nwo", "unknown-reference", "`event.t.now`"),
        ("item.old: event.t.now", "invalid-value", "an item cannot"),
        ("event.t.now: event.t.old", "invalid-value", "still defined"),
        ("event.t.x: event.t.y, event.t.y: event.t.x", "invalid-value", "loop"),
    ],
)
def test_a_rename_must_lead_somewhere(desk, renamed, code, says):
    desk.pack(event("now"), extra=f"renamed: {{{renamed}}}")
    desk.finds(code, says=says, file="mod/pack.yaml")


def test_a_game_has_one_definition_of_a_single_kind(desk):
    desk.pack()
    (phrases,) = (key for key in desk.bundle().registry.definitions if key.startswith("phrases."))
    desk.pack(f"phrases.mine: {{extends: {phrases}}}")
    desk.finds("duplicate-id", "phrases.mine", "override")


@pytest.mark.parametrize(
    ("content", "is_cosmetic"),
    [
        (override("event.t.a", "title: New", "choices: {go: {text: Onward, result: Gone}}"), True),
        (
            "palette.t: {colours: {r: ff0000}}\nsprite.t: {palette: palette.t, pixels: r}\n"
            + override("guest.pilgrim", "sprite: sprite.t"),
            True,
        ),
        (override("event.t.a", "priority: 1"), False),
        (override("event.t.a", "choices: {stay: {text: Stay}}"), False),
        (override("event.t.a", "remove: [choices.go]"), False),
        ("patch.p: {select: event.t.*, edit: {chance: 5}}", False),
        (event("b"), False),
    ],
)
def test_a_cosmetic_pack_leaves_play_alone(desk, content, is_cosmetic):
    desk.pack(event("a", "choices: {go: {text: Go}}"), "base")
    desk.pack(content, on=["base"], extra="cosmetic: true")
    assert [finding.code for finding in desk.findings()] == ([] if is_cosmetic else ["not-cosmetic"])


def test_a_manifest_that_does_not_parse_keeps_its_name(desk):
    desk.pack(on=["base"])
    desk.write("My Base/pack.yaml", "pack_id: base\nversion: 1.0\ndependencies:\n  core: >=1.0\n")
    desk.finds("yaml-syntax", ">=1.0")


def test_a_dependency_that_is_not_declared_is_told_once(desk):
    edit = "facility.food.cafeteria: {override: true, build_gold: 1}\n"
    desk.pack(event("a", needs("entity_exists: guest.pilgrim", "entity_exists: character.mira")) + edit, on=[])
    desk.finds("unknown-reference", "guest.pilgrim", "add `core` to `dependencies`")


def test_a_broken_manifest_is_not_blamed_again_where_it_is_relied_on(desk):
    desk.pack(event("a", "if_pack: zest"), extra='optional_dependency: {zest: ">=1.0"}')
    desk.finds("unknown-field", "optional_dependency")
