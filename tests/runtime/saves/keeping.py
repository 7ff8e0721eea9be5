"""An inn that owes nothing to core's numbers, and ways to tamper with its saves."""

import json
from functools import cache
from pathlib import Path

import msgspec

from tests.support import bundle_with, play, recorded
from thetree.engine.digest import as_plain
from thetree.game import Game
from thetree.saves import folder, world_file

TESTS = Path(__file__).parents[2]
INN = (TESTS / "replays" / "small_inn" / "inn.yaml").read_text()
STORY = """
event.t.hello:
  title: Hello
  text: Someone waves.
  trigger: morning
  automatic_actions: [{set_flag: waved}, {add_counter: {name: waves}}]
event.t.question:
  title: A question
  text: "{who} has one."
  trigger: anytime
  conditions: [{time_in_window: [12:00, 13:00]}, {has_flag: waved}, {counter: {name: waves, gte: 1}}]
  participants: {who: {guest: guest.small.walker}}
  choices: {answer: {text: Answer}}
"""
FOUR_FILES = ["journal.log", "manifest.json", "thumbnail.png", "world.bin"]


def inn():
    return bundle_with(INN + STORY)


@cache
def _morning():
    return play(recorded(Game.new(inn())), 300)


def busy_game():
    """At 11:00, with guests being served."""
    return _morning().fork()


def contents(path):
    return {file.name: file.read_bytes() for file in path.iterdir()}


def edit_manifest(slot, **changes):
    manifest = json.loads((slot / "manifest.json").read_text())
    (slot / "manifest.json").write_text(json.dumps({**manifest, **changes}))


def replace_world(slot, packed):
    """With a checksum to match, as anyone can."""
    (slot / "world.bin").write_bytes(packed)
    edit_manifest(slot, checksum_world=folder.checksum(packed))


def plain_world(slot):
    return msgspec.msgpack.decode(world_file.inflate((slot / "world.bin").read_bytes()))


def put_world(slot, world):
    replace_world(slot, world_file.compress(msgspec.msgpack.encode(world, enc_hook=as_plain)))


def edit_state(slot, edit):
    state = world_file.decode(world_file.inflate((slot / "world.bin").read_bytes()))
    edit(state)
    put_world(slot, state)


def first(records):
    return next(iter(records.values()))


def lost(old, new, path=""):
    """The fields of `old` that did not survive being read and written again."""
    if isinstance(old, dict):
        return [
            it for key in old for it in (lost(old[key], new[key], f"{path}.{key}") if key in new else [f"{path}.{key}"])
        ]
    return [it for pair in zip(old, new, strict=False) for it in lost(*pair, path)] if isinstance(old, list) else []
