"""The example card game, through the real commands and the entry point that its pyproject.toml gives."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from lsprotocol import types as lsp
from ruamel.yaml import YAML

from tests.compiler.lsp_client import Editor, server

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/cards"
CARDS = "game: cards"


def install(site, name, entries):
    info = site / f"{name}-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[packc.games]\n" + "".join(f"{k} = {v}\n" for k, v in entries.items()))


@pytest.fixture
def site(desk, monkeypatch):
    """A folder on the path that holds the example as its wheel does, and a copy of its mod on the desk."""
    site = desk.root.parent / "site"
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    install(site, "packc_cards", project["entry-points"]["packc.games"])
    shutil.copytree(EXAMPLE / "cards", site / "cards")
    shutil.copytree(EXAMPLE / "packs", site / "cards/packs")
    shutil.copytree(EXAMPLE / "mods/dragons", desk.root / "dragons")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    return site


def found(desk, *words):
    return [(it["code"], it["file"], it["line"]) for it in desk.run_json("validate", *words)["diagnostics"]]


def play(desk, *words):
    command = [sys.executable, "-X", "utf8", "-m", "cards", "game.bundle", *words]
    return subprocess.run(command, cwd=desk.root, capture_output=True, encoding="utf-8", check=True).stdout


def test_the_example_is_small():
    assert sum(len(it.read_text().splitlines()) for it in (EXAMPLE / "cards").rglob("*.py")) <= 200


def test_the_guide_quotes_the_example_as_it_is():
    source = "".join(it.read_text("utf-8") for it in EXAMPLE.rglob("*.*") if it.suffix in (".py", ".toml", ".yaml"))
    quoted = re.findall(r"```(?:python|toml|yaml)\n(.*?)```", (ROOT / "docs/your-game.md").read_text("utf-8"), re.S)
    assert quoted and [it for it in quoted if it not in source] == []


def test_the_toolkit_has_no_word_of_the_inn():
    files = [it for top in ("compiler/packc", "schemas/packschema") for it in (ROOT / top).rglob("*.*")]
    words = re.compile(
        r"The Tree|(?i:(?<!babel\.)(?<!typer\.)"
        r"\b(events\.yaml|event\.fair|flags?|counters|balance|ratings?|core|facility|harvest_fair)\b)"
    )
    assert [it.name for it in files if it.suffix in (".py", ".toml") and words.search(it.read_text("utf-8"))] == []


def test_a_mod_is_built_and_a_hand_is_played_from_the_bundle_in_two_languages(desk, site):
    desk.pack("deck.standard: {override: true, hand_size: 6}", on=("dragons",), extra=CARDS)
    built = desk.run("build", "-o", "game.bundle")
    assert (built.returncode, built.stdout) == (0, "")
    english, japanese = play(desk), play(desk, "--lang", "ja")
    # All twelve cards are dealt: the mod's own, with their bonus, and the archers that it has overridden.
    assert len(re.findall("Dragon 8|8 Dragon", english)) == 2
    assert len(re.findall("Archer 4|4 Archer", english)) == 3
    assert re.search(r"You took \d and lost \d", english)
    assert (japanese.count("竜"), japanese.count("弓兵"), japanese.count("敗")) == (2, 3, 1)


def test_the_toolkits_rules_and_the_games_own_point_at_the_mods_lines(desk, site):
    lines = [
        "deck.standard: {override: true, hand_size: 9}",
        "card.a: {name: A, powr: 1}",
        "deck.b: {cards: {card.qeen: 6}, result: Done}",
        "deck.c: {cards: {card.queen: 6}, result: 'Won {gold}'}",
        "Card.D: {name: D, power: 1}",
    ]
    desk.pack("\n".join(lines), on=("cards",), extra=CARDS)
    codes = ["deck-too-small", "unknown-field", "unknown-reference", "placeholder", "invalid-id"]
    assert found(desk, "mod") == [(code, "mod/e.yaml", line) for line, code in enumerate(codes, 1)]
    assert "fewer cards than two hands" in desk.run("explain", "deck-too-small").stdout
    assert "event" not in desk.run("explain", "--game", "cards").stdout


def test_a_new_pack_has_its_games_manifest_schemas_and_translations(desk, site):
    desk.run("new", "mine", "--game", "cards")
    desk.write("mine/cards.yaml", "card.imp: {name: Imp, power: 2}\n")
    assert desk.run("locale", "ja", "mine").returncode == 0
    assert "card.imp.name" in (desk.root / "mine/locales/ja.yaml").read_text()
    shutil.rmtree(desk.root / "mine/.schemas")
    desk.run("schema", "-o", "mine/.schemas")
    validator = Draft7Validator(json.loads((desk.root / "mine/.schemas/content.schema.json").read_text()))
    assert validator.is_valid(YAML(typ="safe").load(desk.root / "dragons/cards.yaml"))
    assert not validator.is_valid({"card.imp": {"name": "Imp", "power": 101}})


def test_ids_and_names_are_renamed_by_their_markers(desk, site):
    removal = "deck.standard: {override: true, remove: [bonuses.flying]}\n"
    patch = "patch.all: {select: card.*, edit: {keywords: {add: [flying]}}}\n"
    desk.pack(removal + patch + "card.x: {name: flying, power: 1}\n", on=("dragons",), extra=CARDS)
    assert desk.run("rename", "flying", "winged").returncode == 0
    assert desk.run("rename", "card.dragon", "card.wyrm").returncode == 0
    texts = [(desk.root / it).read_text("utf-8") for it in ("dragons/cards.yaml", "mod/e.yaml")]
    assert [(it.count("winged"), it.count("flying"), it.count("card.wyrm")) for it in texts] == [(2, 0, 2), (2, 1, 0)]
    assert (desk.root / "dragons/locales/ja.yaml").read_text("utf-8") == "card.wyrm.name: 竜\n"


def test_the_hook_checks_each_pack_by_its_own_game(desk, site):
    desk.pack("card.a: {name: A, power: 1}", pack_id="inn")
    desk.pack("event.a: {title: A}", pack_id="table", on=("cards",), extra=CARDS)
    (hook,) = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    expected = [("invalid-id", "inn/e.yaml", 1), ("invalid-id", "table/e.yaml", 1)]
    assert found(desk, *hook["entry"].split()[2:]) == found(desk) == expected
    assert "for the games `cards` and `the_tree`" in desk.run("build", "-o", "game.bundle").stderr


def test_a_pack_that_forgets_its_game_gets_one_finding(desk, site):
    desk.pack("card.a: {name: A, power: 1}\ncard.b: {name: B, power: 1}", on=("cards",))
    (finding,) = desk.run_json("validate", "mod")["diagnostics"]
    assert (finding["code"], "write `game: cards`" in finding["help"]) == ("missing-dependency", True)


@pytest.mark.parametrize("command", ["play", "test", "graph"])
def test_the_inns_commands_refuse_a_pack_of_cards(desk, site, command):
    done = desk.run(command, "dragons")
    assert (done.returncode, "for the game `cards`" in done.stderr) == (1, True)


def test_an_edit_to_the_games_code_is_not_hidden_by_the_cache(desk, site):
    assert found(desk) == []
    rule = site / "cards/game.py"
    rule.write_text(rule.read_text().replace("2 * deck", "200 * deck"))
    assert [code for code, *_ in found(desk)] == ["deck-too-small"]


def test_an_edit_to_a_file_that_the_game_is_made_from_is_not_hidden_by_the_cache(desk, site):
    game, hands = site / "cards/game.py", site / "cards/hands.txt"
    source = game.read_text().replace("2 * deck", "int(Path(__file__).with_name('hands.txt').read_text()) * deck")
    game.write_text(source + "    schema_files = [Path(__file__).with_name('hands.txt')]\n")
    hands.write_text("2")
    assert found(desk) == []
    hands.write_text("200")
    assert [code for code, *_ in found(desk)] == ["deck-too-small"]


def test_a_game_is_unknown_then_broken_then_mended(desk, site):
    desk.pack(on=(), extra="game: dice")
    assert "`dice` is not installed, only `cards` and `the_tree`" in desk.run("validate", "mod").stdout
    install(site, "dice", {"dice": "dice:Dice"})
    (site / "dice.py").write_text("import missing_library\n")
    assert found(desk) == [("unknown-game", "mod/pack.yaml", 4)]
    assert "missing_library" in desk.run("new", "other", "--game", "dice").stderr
    assert "explore" in desk.run("--help").stdout
    source = "from packc.game import Game\ndef roll(): print('six')\nclass Dice(Game): commands = [roll]\n"
    (site / "dice.py").write_text(source)
    assert (found(desk), desk.run("roll").stdout) == ([], "six\n")


def test_a_skipped_folder_is_searched_only_when_it_is_named(desk):
    desk.pack()
    desk.pack(at="examples/other", pack_id="other", extra="game: absent")
    desk.write("examples/.packc-skip", "")
    desk.accepts()
    desk.finds("unknown-game", "absent", paths=["examples"])


@pytest.mark.asyncio
async def test_one_language_server_serves_both_games(desk, site):
    desk.pack(on=("cards",), extra=CARDS)
    desk.pack("event.t.a: {title: A}", pack_id="inn")
    desk.write("mod/b.yaml", "")
    client = await server(server_env=dict(os.environ)).start()
    await client.initialize_session(lsp.InitializeParams(lsp.ClientCapabilities(), root_uri=desk.root.as_uri()))
    try:
        editor, inn = Editor(client, desk.root), desk.root / "inn/e.yaml"
        client.text_document_did_open(
            lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(inn.as_uri(), "yaml", 1, inn.read_text()))
        )
        await client.findings(inn.as_uri(), 1)
        await editor.open()
        (finding,) = await editor.type("deck.a: {result: Done, cards: {card.‸queen: 1}}\n")
        assert (finding.code, client.diagnostics[inn.as_uri()][0].code) == ("deck-too-small", "missing-field")
        hover = await client.text_document_hover_async(lsp.HoverParams(editor.document, editor.at))
        assert hover.contents.value.startswith("Queen")
        await editor.type("card.a: {name: mounted, power: 1, keywords: [moun‸ted]}\n")
        offered = await client.text_document_completion_async(lsp.CompletionParams(editor.document, editor.at))
        assert [it.label for it in offered] == ["mounted"]
        params = lsp.ReferenceParams(lsp.ReferenceContext(True), editor.document, editor.at)
        uses = await client.text_document_references_async(params)
        assert [Path(it.uri).name for it in uses] == ["cards.yaml", "cards.yaml", "b.yaml"]
    finally:
        await client.shutdown_session()
        await client.stop()
