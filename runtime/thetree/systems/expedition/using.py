"""The one key that uses things: what it would do now, and doing it."""

from enum import StrEnum, auto
from typing import NamedTuple

from thetree.state.commands import Refusal, ResultCode
from thetree.state.expedition import Square
from thetree.state.message import Message
from thetree.systems.expedition import crafting, handwork, pack, placing, space, traps, vitals
from thetree.systems.expedition.context import ExpeditionContext, refused
from thetree.systems.expedition.cues import SignKind
from treeschema.kinds.expedition.tile import TileUse


class Usage(StrEnum):
    TURN = auto()
    BED = auto()
    CHEST = auto()
    COLLECT = auto()
    COOK = auto()
    EAT = auto()
    STATION = auto()
    BOAT = auto()
    """This and a station only ask the player what next, so the simulation has nothing to do for them."""


class Chance(NamedTuple):
    usage: Usage
    square: Square
    subject_id: str
    """The tile, or the craft to cook, or the gear to eat."""
    refusal: Refusal | None = None


def best_chance(ctx: ExpeditionContext) -> Chance | None:
    """Picks what the key would use. What can be done comes first: cooking, then the nearest tile, and last eating."""
    near = (_chance_at(ctx, square) for square in ctx.tiles.around(ctx.trip.at, ctx.explorer.use_range))
    chances = [it for it in near if it]
    if ctx.held and ctx.held.food:
        is_full = ctx.trip.food >= ctx.explorer.vitals.food
        refusal = refused(ctx.island_phrase("refusal.not_hungry")) if is_full else None
        # In a small house the door is always within reach, so it gives way to a meal of which none is wasted.
        if ctx.trip.food + ctx.held.food <= ctx.explorer.vitals.food:
            chances = [it for it in chances if it.usage not in (Usage.TURN, Usage.STATION, Usage.BOAT)]
        chances.append(Chance(Usage.EAT, space.square_of(ctx.trip.at), ctx.held_id, refusal))
    return min(chances, key=lambda it: (bool(it.refusal), it.usage is not Usage.COOK), default=None)


def take(ctx: ExpeditionContext, chance: Chance) -> None:
    tile = ctx.tiles.object_at(chance.square)
    match chance.usage:
        case Usage.TURN if tile and tile.turns_into:
            ctx.tiles.put(chance.square, tile.turns_into)
            ctx.signs.add(SignKind.PLACED, space.middle_of(chance.square), tile.turns_into)
        case Usage.BED:
            ctx.trip.asleep, ctx.trip.aim, ctx.trip.target = True, None, ""
        case Usage.CHEST:
            handwork.break_tile(ctx, chance.square, chance.subject_id)
        case Usage.COLLECT if tile and tile.produces:
            traps.collect(ctx, chance.square, tile.produces)
        case Usage.COOK:
            crafting.start(ctx, chance.subject_id, 1)
        case Usage.EAT:
            vitals.restore(ctx, food=ctx.sim.content.gear[chance.subject_id].food)
            pack.use_one_in_hand(ctx.sim)
            ctx.signs.add(SignKind.ATE, ctx.trip.at, chance.subject_id)


def _chance_at(ctx: ExpeditionContext, square: Square) -> Chance | None:
    tile_id, tile = ctx.tiles.object_id(square), ctx.tiles.object_at(square)
    if tile is None:
        return None
    if tile.turns_into:
        is_blocked = placing.is_obstructed(ctx, square, tile.turns_into)
        return Chance(
            Usage.TURN,
            square,
            tile_id,
            refused(ctx.island_phrase("refusal.in_the_way"), code=ResultCode.OCCUPIED) if is_blocked else None,
        )
    if tile.produces:
        is_ready = traps.batches_in(ctx, square, tile.produces)
        return Chance(
            Usage.COLLECT,
            square,
            tile_id,
            None if is_ready else refused(ctx.island_phrase("refusal.not_ready", name=Message(tile.display_name))),
        )
    if tile.use:
        too_early = tile.use is TileUse.BED and not ctx.trip.is_night
        return Chance(
            Usage(tile.use), square, tile_id, refused(ctx.island_phrase("refusal.not_night")) if too_early else None
        )
    return _station(ctx, square, tile_id)


def _station(ctx: ExpeditionContext, square: Square, tile_id: str) -> Chance | None:
    """Gives the use of a station. A craft that takes only what is in hand needs no window."""
    crafts = {key: it for key, it in ctx.sim.content.crafts.items() if it.station == tile_id}
    if cooked := next((key for key, it in crafts.items() if [*it.inputs] == [ctx.held_id]), None):
        return Chance(Usage.COOK, square, cooked, crafting.refusal_of(ctx, cooked, 1))
    return Chance(Usage.STATION, square, tile_id) if crafts else None
