import re
import shlex

from packc.api import build_bundle
from tests.support import CACHE
from thetree.game import Game
from tools.generate import ROOT
from treeschema.bundle import decode_bundle


def blocks_of(page):
    return re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def write_example(desk, block):
    """An example's first line names its file."""
    heading, _, text = block.partition("\n")
    desk.write(heading.removeprefix("# "), text)


def test_the_files_in_the_writers_manual_make_a_clean_pack(desk):
    for _, block in blocks_of("writing-packs.md"):
        if block.startswith("# fair/"):
            write_example(desk, block)
    desk.accepts()
    assert desk.fields("event.fair.giant_marrow")["title"] == "Talk at the bar"


def test_the_examples_of_scenarios_make_a_clean_pack_that_the_commands_play(desk):
    desk.pack(pack_id="fair")
    for language, block in blocks_of("scenarios.md"):
        if language == "yaml":
            write_example(desk, block)
    desk.accepts()
    found = desk.run("reach", "event.market.first_carts", "fair", "--test", "--difficulty", "lean", "--workers", "1")
    assert "scenario: scenario.fair.market_week" in found.stdout, found.stdout + found.stderr
    desk.write("fair/tests/found.yaml", found.stdout)
    assert desk.run("test", "fair", "--workers", "1").returncode == 0


def test_the_first_conversation_works_at_every_stage(desk):
    for language, block in blocks_of("first-conversation.md"):
        if language == "yaml":
            write_example(desk, block)
            desk.accepts()
        for line in block.splitlines() if language == "sh" else ():
            done = desk.run(*shlex.split(line)[1:])
            assert done.returncode == 0 or "no display" in done.stderr, done.stdout + done.stderr
    assert done.stdout.endswith("2 of 2 tests passed.\n")


def test_the_conversation_in_the_readme_is_written_checked_packaged_and_played(desk):
    (_, start), (_, example), (_, commands), *_ = blocks_of("../README.md")
    assert desk.run(*start.splitlines()[-1].split()[1:]).returncode == 0
    write_example(desk, example)
    check, package, play = (shlex.split(line, comments=True) for line in commands.splitlines())
    assert [desk.run(*words[1:]).returncode for words in (check, package)] == [0, 0]
    game = Game.new(decode_bundle(build_bundle([desk.root / play[-1]], CACHE)))
    assert [it.text for it in game.dialog().choices] == ["What is that on your apron?", "Order another"]


def test_the_examples_of_the_story_manual_make_a_clean_pack_that_passes_its_test(desk):
    desk.pack(pack_id="ferry")
    for _, block in blocks_of("story.md"):
        write_example(desk, block)
    desk.accepts()
    assert desk.run("test", "ferry").stdout.endswith("1 of 1 test passed.\n")
