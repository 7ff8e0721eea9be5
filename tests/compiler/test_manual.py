import re
import shlex

from tools.generate import ROOT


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


def test_the_examples_of_the_story_manual_make_a_clean_pack_that_passes_its_test(desk):
    desk.pack(pack_id="ferry")
    for _, block in blocks_of("story.md"):
        write_example(desk, block)
    desk.accepts()
    assert desk.run("test", "ferry").stdout.endswith("1 of 1 test passed.\n")
