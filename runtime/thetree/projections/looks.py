"""What each of the staff looks like. It follows from the seed and who they are, so it is no part of the state."""

from typing import NamedTuple

from thetree.engine.randomness import random_bits
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.staff import Staff
from treeschema.kinds.art import Look, Palette, Sprite

_SEPARATOR = " "
"""No ID or name holds it."""


class Variant(NamedTuple):
    """A sprite in one of its palette's looks. As text, it goes wherever a sprite's ID does."""

    sprite_id: str
    look: str = ""
    picks: tuple[int, ...] = ()
    """For each of the look's features, which of its swaps."""

    def __str__(self) -> str:
        return _SEPARATOR.join([self.sprite_id, self.look, *map(str, self.picks)]).rstrip()

    @classmethod
    def parse(cls, text: str) -> "Variant":
        sprite_id, *rest = text.split(_SEPARATOR)
        return cls(sprite_id, rest[0], tuple(map(int, rest[1:]))) if rest else cls(sprite_id)


class _Known(dict[tuple[str, str, str], str | None]):
    """Use through `sim.cached`. The sprite for each ID, role and name, since every minute's snapshot asks."""

    def __init__(self, _: Simulation) -> None:
        super().__init__()


def sprite_of(sim: Simulation, words: Translator, staff: Staff) -> str | None:
    known, key = sim.cached(_Known), (staff.id, staff.role_id, staff.name_key)
    if key not in known:
        sprite_id = sim.content.roles[staff.role_id].sprite
        known[key] = sprite_id and str(_choose(sim, words, staff, sprite_id))
    return known[key]


def _choose(sim: Simulation, words: Translator, staff: Staff, sprite_id: str) -> Variant:
    def one_of(count: int, feature: str) -> int:
        return random_bits(sim.state.seed, f"look.{feature}", staff.id, 0) % count

    looks = _looks_of(sim, sprite_id)
    of_race = [name for name, it in looks.items() if it.race in staff.traits]
    names = of_race or [name for name, it in looks.items() if it.race is None]
    if not (fitting := [name for name in names if words.gender(staff.name_key) in looks[name].genders]):
        return Variant(sprite_id)
    name = fitting[one_of(len(fitting), "")]
    return Variant(sprite_id, name, tuple(one_of(len(swaps), key) for key, swaps in looks[name].features.items()))


def _looks_of(sim: Simulation, sprite_id: str) -> dict[str, Look]:
    sprite = sim.cached(_sprites)[sprite_id]
    return sim.cached(_palettes)[sprite.palette].looks if sprite.pixels and sprite.palette else {}


def _sprites(sim: Simulation) -> dict[str, Sprite]:
    return sim.content.all(Sprite)


def _palettes(sim: Simulation) -> dict[str, Palette]:
    return sim.content.all(Palette)
