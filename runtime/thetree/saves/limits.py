"""Bounds that no played game comes near, and that keep a made-up one from taking endless time or memory."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import astuple

from thetree.engine.clock import FIRST_MINUTE
from thetree.engine.grid import FLOOR, NODE_COUNT, cell_of
from thetree.saves.errors import SaveError
from thetree.state.game import GameState
from thetree.state.log import Log
from thetree.state.message import Message, Undigested
from treeschema.space import FARTHEST

MAX_WORLD_BYTES = 128 * 2**20

_MOST_INFLATION = 64
_ANY_WORLD_BYTES = 4 * 2**20
_LARGEST_NUMBER = 2**53
_DEEPEST = 200
_LONGEST_STRING = 100_000
_LONGEST_MESSAGE = 1_000_000
_LARGEST_PARTY = 100
_EDGE = FLOOR // 2
_FARTHEST_DOOR = FARTHEST + 1


def largest_world(packed_bytes: int) -> int:
    return min(MAX_WORLD_BYTES, max(_ANY_WORLD_BYTES, packed_bytes * _MOST_INFLATION))


def check_state(state: GameState, texts: Mapping[str, str]) -> None:
    texts = {key: "".join(it.values()) for key, it in state.story.quotes.entries.items()} | dict(texts)
    for field in state.__struct_fields__:
        part = getattr(state, field)
        if part is state.ledger_entries:
            # Most of a large game is these flat rows, and their columns hold few different values.
            columns = zip(*map(astuple, state.ledger_entries.entries), strict=True)
            check_data([part.count, *(list(set(column)) for column in columns)], field, texts)
        # The seed and the logs' hashes use all of their 64 bits.
        elif field != "seed":
            check_data([part.count, part.entries] if isinstance(part, Log) else part, field, texts)
    if excess := next(_out_of_range(state), None) or next(_off_the_map(state), None):
        raise SaveError(f"is damaged: {excess}")


def check_data(data: object, name: str, texts: Mapping[str, str]) -> None:
    """Level by level, since this visits every value of a game."""
    level = [data]
    for _ in range(_DEEPEST):
        below: list[Any] = []
        for value in level:
            if isinstance(value, str):
                if len(value) > _LONGEST_STRING:
                    raise SaveError(f"is damaged: `{name}` holds a string of over {_LONGEST_STRING:,} characters")
            elif isinstance(value, int):
                if not -_LARGEST_NUMBER <= value <= _LARGEST_NUMBER:
                    raise SaveError(f"is damaged: `{name}` holds a number beyond the limit of 2^53")
            elif value is not None and value is not UNSET:
                below += _parts(value, name, texts)
        if not (level := below):
            return
    raise SaveError(f"is damaged: `{name}` is nested more than {_DEEPEST} deep")


def _parts(value: object, name: str, texts: Mapping[str, str]) -> list[Any] | tuple[Any, ...]:
    if isinstance(value, Struct):
        if isinstance(value, Message) and _is_too_long(value, texts):
            raise SaveError(f"is damaged: `{name}` holds a message of over {_LONGEST_MESSAGE:,} characters")
        return astuple(value)
    if isinstance(value, Undigested):
        value = value.entries
    if isinstance(value, dict):
        return [*value, *value.values()]
    if isinstance(value, list | tuple):
        return value
    if isinstance(value, float):
        return ()
    raise SaveError(f"is damaged: `{name}` holds a value of type {type(value).__name__}")


def _is_too_long(message: Message, texts: Mapping[str, str]) -> bool:
    """However much a writer has written, a game that quotes it can be saved."""
    excess = _length(message, texts) - _LONGEST_MESSAGE
    return excess > 0 and excess > max(map(len, texts.values()), default=0)


def _length(message: Message, texts: Mapping[str, str]) -> int:
    """A text that names its argument twice doubles it, so a few nested messages could fill any memory."""
    # A word that the bundle lacks is the built-in game's, which names each argument once.
    text = texts.get(message.key, "")
    return len(text) + sum(
        (text.count(name) if text else 1) * (_length(value, texts) if isinstance(value, Message) else len(str(value)))
        for name, value in message.arguments.items()
    )


def _out_of_range(state: GameState) -> Iterator[str]:
    if state.clock.minute < FIRST_MINUTE:
        yield "its clock stands before the first morning"
    if state.standing.rank < 1:
        yield "its rank is below the first"
    for definition_id, road in state.visitors.roads.items():
        if not 1 <= road.next_group_size <= _LARGEST_PARTY:
            yield f"a party of {road.next_group_size} {definition_id!r} is on the road"


def _off_the_map(state: GameState) -> Iterator[str]:
    if not 0 <= state.world.trunk_half_width < _EDGE:
        yield "the trunk is wider than the map"
    for place in state.facilities.values():
        if not (
            -_EDGE <= place.x < place.x + place.width <= _EDGE and -_EDGE <= place.y < place.y + place.height <= _EDGE
        ):
            yield f"{place.id!r} is off the map"
    if sum(place.width * place.height for place in state.facilities.values()) > NODE_COUNT:
        yield "the facilities cover more than the map"
    for owner, nodes in _nodes(state):
        if not all(0 <= it < NODE_COUNT and max(map(abs, cell_of(it))) <= _FARTHEST_DOOR for it in nodes):
            yield f"{owner!r} is off the map"


def _nodes(state: GameState) -> Iterator[tuple[str, list[int]]]:
    world = state.world
    fixtures = [int(key.partition(":")[2]) for key in world.fixtures]
    yield "world", [world.entrance, *world.boughs, *world.excavated, *fixtures, *state.goods.cargo.values()]
    yield from ((it.id, [*it.doors, *it.staff_doors]) for it in state.facilities.values())
    yield from ((it.id, [it.node, *it.goals, *it.route]) for it in state.movement.bodies.values())
    yield from ((it.id, [it.node, *it.landings]) for it in state.movement.lifts.values())
    yield from ((it.id, [*it.goals]) for it in state.workforce.tasks.values())
    yield from ((it.id, it.nodes) for it in state.construction.jobs.values())
    yield from ((it.id, [it.node]) for it in state.incidents.values())
    yield from ((it.id, [it.node]) for it in state.authority.evidence.values())
    yield "notices", [it.node for it in state.notices if it.node is not None]
    if visit := state.authority.inspection:
        stops = (*visit.stops, *visit.searched, *visit.unreachable, visit.heading_for)
        yield visit.id, [*visit.trail, *(it.node for it in stops if it)]
