"""Packs whose numbers are at the ends of their ranges, and saves that have been tampered with."""

import random
from dataclasses import replace

import pytest
from pydantic import ValidationError

from tests.runtime.expedition.camp import ISLAND, Camp, rootlands_with
from thetree.game import Game
from thetree.projections import expedition, island
from thetree.saves.errors import SaveError
from thetree.state.expedition import CraftJob, GearStack
from thetree.systems.expedition import pack
from treeschema import commands
from treeschema.registry import Registry

KINDS = ("island.", "tile.", "gear.", "craft.", "creature.", "loot.")
ENDS = (0, 1, 2, 3, 4, 16, 30, 32, 64, 72, 100, 180, 256, 320, 400, 1000, 2000, 10_000, 3_600_000)


def numbers_in(fields):
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from numbers_in(value)
        elif type(value) is int:
            yield fields, name


def pushed(definition, dice):
    """A third of its numbers become the least or the most that is valid."""
    fields = definition.model_dump(mode="json", exclude_none=True)
    for holder, name in [it for it in numbers_in(fields) if dice.random() < 1 / 3]:
        before = holder[name]
        for holder[name] in (*sorted(ENDS, reverse=dice.random() < 0.5), before):
            try:
                definition = type(definition).model_validate(fields)
            except ValidationError:
                continue
            break
    return definition


def extreme_bundle(dice):
    bundle = rootlands_with()
    definitions = {
        key: pushed(it, dice) if key.startswith(KINDS) else it for key, it in bundle.registry.definitions.items()
    }
    definitions[ISLAND] = definitions[ISLAND].model_copy(update={"action_points": 0})
    return replace(bundle, registry=Registry(definitions))


def any_order(dice, registry):
    x, y = dice.randint(-70, 70), dice.randint(-70, 70)
    return dice.choice(
        [
            commands.Steer(x=dice.randint(-1, 1), y=dice.randint(-1, 1)),
            commands.Wield(x=x, y=y, held=dice.random() < 0.8),
            commands.PlaceTile(x=x, y=y),
            commands.Interact(),
            commands.SelectSlot(slot=dice.randrange(10)),
            commands.MoveStack(slot=dice.randrange(36), to=dice.choice([None, dice.randrange(10)])),
            commands.CraftGear(craft=dice.choice([*registry.crafts]), times=dice.choice([1, 64])),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_random_play_with_extreme_numbers_breaks_nothing(seed, tmp_path):
    dice = random.Random(seed)
    game = Game.new(bundle := extreme_bundle(dice), seed)
    while game.minute < 17 * 60 + 30:
        game.step()
    assert game.submit(commands.StartExpedition(island=ISLAND)).ok
    for _ in range(300):
        pack.change(game._sim, {dice.choice([*bundle.registry.gear]): 1})
        game.submit(any_order(dice, bundle.registry))
        for _ in range(4):
            game.run_substep()
        for projection in (island.scene, expedition.prompt, expedition.pack_view, expedition.homecoming):
            game.project(projection)
    assert game.violations() == []
    game.saver.save(tmp_path / "save")
    assert Game.load(bundle, tmp_path / "save").digest() == game.digest()
    assert game.submit(commands.EndExpedition(abandon=True)).ok


DAMAGE = {
    "off the map": lambda it: setattr(it.trip, "at", (-5, 10**9)),
    "a ragged row": lambda it: it.out.map.ground.__setitem__(3, "1"),
    "no such tile": lambda it: it.out.map.objects.__setitem__(3, "z" * 64),
    "no such slot": lambda it: setattr(it.out.state, "in_hand", 99),
    "an empty stack": lambda it: it.out.state.slots.__setitem__(0, GearStack("gear.coal", 0)),
    "an endless stack": lambda it: it.out.state.slots.__setitem__(0, GearStack("gear.coal", 10**15)),
    "an idle station": lambda it: setattr(it.out.state, "job", CraftJob("craft.iron_ingot", 0, 0)),
    "a wild aim": lambda it: setattr(it.trip, "aim", (10**15, 0)),
    "a wild facing": lambda it: setattr(it.trip, "facing", (7, 7)),
    "a wild heading": lambda it: setattr(it.conjure("sheep", 60), "heading", (10**15, 0)),
    "healing wounds": lambda it: setattr(it.conjure("sheep", 60), "wounds", -5),
    "a stray sheep": lambda it: setattr(it.conjure("sheep", 60), "at", (-900, 0)),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_expedition_is_refused(damage, tmp_path):
    """A save is loaded on trial before it is written, by the same code that opens one."""
    DAMAGE[damage](camp := Camp())
    with pytest.raises(SaveError, match="would not have opened: it is damaged"):
        camp.game.saver.save(tmp_path / "save")
