"""Counter-based randomness: a draw depends only on the seed, the stream, the entity and the stream's counter."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from hashlib import blake2b
from typing import TypeVar

from thetree.engine.simulation import Simulation

Option = TypeVar("Option")
_BLANK_HASHER = blake2b(digest_size=8)
"""A copy of it is quicker to make than a new one."""


class Stream(StrEnum):
    """A named random stream. Each use has its own, so that more draws for one never change another."""

    WORLD = "world"
    GUEST_SPAWN = "guest_spawn"
    GUEST_DECISION = "guest_decision"
    STAFF = "staff"
    RELATIONSHIP = "relationship"
    AUTHORITY = "authority"
    EVENT = "event"
    LOOT = "loot"
    PERSONALITY = "personality"
    TALK = "talk"
    TERRAIN = "terrain"
    CREATURES = "creatures"


def random_bits(seed: int, stream: str, entity_id: str, counter: int) -> int:
    """Gives 64 bits by a fixed algorithm. Saves depend on it, so it can never change."""
    hasher = _BLANK_HASHER.copy()
    hasher.update(f"{seed}/{stream}/{entity_id}/{counter}".encode())
    return int.from_bytes(hasher.digest())


def draw_bits(sim: Simulation, stream: Stream, entity_id: str) -> int:
    name = str(stream)
    return random_bits(sim.state.seed, name, entity_id, sim.journal.add(sim.state.random_counters, name, 1))


def draw(sim: Simulation, stream: Stream, entity_id: str, lowest: int, highest: int) -> int:
    """Draws a number from a range, both ends included."""
    return lowest + draw_bits(sim, stream, entity_id) % (highest - lowest + 1)


def passes(sim: Simulation, stream: Stream, entity_id: str, percent: int) -> bool:
    return draw_bits(sim, stream, entity_id) % 100 < percent


def pick(sim: Simulation, stream: Stream, entity_id: str, options: Sequence[Option]) -> Option:
    return options[draw_bits(sim, stream, entity_id) % len(options)]


def pick_weighted(sim: Simulation, stream: Stream, entity_id: str, weights: Mapping[Option, int]) -> Option:
    roll = draw(sim, stream, entity_id, 1, sum(weights.values()))
    for option, weight in weights.items():
        roll -= weight
        if roll <= 0:
            return option
    raise AssertionError("a roll cannot pass the sum of the weights")
