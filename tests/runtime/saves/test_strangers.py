"""Files that anyone may have made, with right checksums: each plays, or is refused in a line or two."""

import json
import random
import sys
from functools import cache
from pathlib import Path
from unittest.mock import Mock

import pytest
import typer

from tests.runtime.saves.keeping import inn, plain_world, put_world
from tests.support import play, recorded
from thetree import cli
from thetree.autopilot import Autopilot
from thetree.game import Game
from thetree.kernel import Kernel
from thetree.playback import play_back
from thetree.saves.errors import SaveError
from thetree.saves.replays.file import read_replay, write_replay

ODD_VALUES = {
    int: (0, -1, 70_000, 2**50, -(2**50), 2**63 - 1),
    str: ("", "x", "fac-00000001", "\x1b[2J"),
    list: ([], [0], None),
    dict: ({}, {"x": 1}, None),
}


def spoil(data, dice):
    """Changes one value, somewhere down a random path."""
    key = dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if data[key] and isinstance(data[key], dict | list) and dice.random() < 0.9:
        spoil(data[key], dice)
    else:
        data[key] = dice.choice(ODD_VALUES.get(type(data[key]), (1, "x")))


@pytest.fixture
def thetree(monkeypatch, capsys):
    """The whole command, with its error boundary."""
    monkeypatch.setattr("thetree.cli.options.open_bundle", lambda _: inn())
    monkeypatch.setattr(typer.main, "get_command", cache(typer.main.get_command))

    # It turns the collector off for good, as suits a process of its own.
    monkeypatch.setattr(cli, "gc", Mock())

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["thetree", *map(str, words)])
        with pytest.raises(SystemExit) as end:
            cli.main()
        out, errors = capsys.readouterr()
        assert "Traceback" not in errors
        assert "\x1b" not in out + errors
        assert end.value.code == ("error: " in errors)
        return end.value.code, errors

    return run


def test_a_spoiled_world_plays_or_is_refused(game, slot, thetree):
    dice, sound, outcomes = random.Random(1), json.dumps(plain_world(slot)), []
    for _ in range(80):
        spoil(world := json.loads(sound), dice)
        put_world(slot, world)
        code, errors = thetree("run", "--load", slot, "--minutes", 20)
        outcomes.append("broke off" if "cannot go on" in errors else "refused" if code else "played")
        if code:
            assert "cannot go on" not in thetree("inspect", slot)[1]
    assert min(outcomes.count("played"), outcomes.count("refused")) > 2 * outcomes.count("broke off") + 10


def test_a_game_that_breaks_after_loading_ends_in_plain_words_and_is_not_saved(game, slot, thetree, monkeypatch):
    deliver, crash = Kernel.deliver, slot.with_name("crash.replay")
    monkeypatch.setattr(Kernel, "deliver", lambda it: {}["gone"] if it._sim.now == 700 else deliver(it))
    before = (slot / "world.bin").read_bytes()
    code, errors = thetree("run", "--load", slot, "--days", 2, "--save", slot, "--record", crash)
    assert (code, "cannot go on (KeyError" in errors, (slot / "world.bin").read_bytes()) == (1, True, before)
    assert ("a fault in the game" in errors, "damaged" in errors) == (True, False)
    assert "Traceback" in Path(errors.split("details are in ")[1].strip()).read_text()
    assert "cannot go on (KeyError" in thetree("run", "--replay", crash)[1]


def test_a_spoiled_replay_plays_or_is_refused(tmp_path):
    dice, file, played = random.Random(1), tmp_path / "game.replay", 0
    write_replay(file, play(recorded(Game.new(inn())), 91, Autopilot.RANDOM).recorder.replay())
    sound = file.read_text().splitlines()
    for _ in range(80):
        spoil(lines := [json.loads(line) for line in sound], dice)
        file.write_text("\n".join(map(json.dumps, lines)))
        try:
            replay = read_replay(file)
            game = Game.at_start_of(inn(), replay)
        except SaveError:
            continue
        play_back(game, replay, until=500).describe()
        assert game.violations() == []
        played += 1
    assert 15 < played < 70
