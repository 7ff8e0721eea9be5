"""The one key that uses things: what it would do now, and doing it."""

from enum import StrEnum, auto
from typing import NamedTuple

from thetree.state.commands import Refusal, ResultCode
from thetree.state.expedition import Square
from thetree.state.message import Message
from thetree.systems.expedition import crafting, handwork, pack, placing, space, traps, vitals
from thetree.systems.expedition.context import ExpeditionContext, refused
from thetree.systems.expedition.cues import CueKind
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


class Interaction(NamedTuple):
    usage: Usage
    square: Square
    subject_id: str
    """The tile, or the craft to cook, or the gear to eat."""
    refusal: Refusal | None = None


def best_interaction(ctx: ExpeditionContext) -> Interaction | None:
    """Picks what the key would use. What can be done comes first: cooking, then the nearest tile, and last eating."""
    near = (_interaction_at(ctx, square) for square in ctx.tiles.around(ctx.trip.at, ctx.explorer.use_range))
    interactions = [it for it in near if it]
    if ctx.held and ctx.held.food:
        is_full = ctx.trip.food >= ctx.explorer.vitals.food
        refusal = refused(ctx.island_phrase("refusal.not_hungry")) if is_full else None
        # In a small house the door is always within reach, so it gives way to a meal of which none is wasted.
        if ctx.trip.food + ctx.held.food <= ctx.explorer.vitals.food:
            interactions = [it for it in interactions if it.usage not in (Usage.TURN, Usage.STATION, Usage.BOAT)]
        interactions.append(Interaction(Usage.EAT, space.square_of(ctx.trip.at), ctx.held_id, refusal))
    return min(interactions, key=lambda it: (bool(it.refusal), it.usage is not Usage.COOK), default=None)


def take(ctx: ExpeditionContext, interaction: Interaction) -> None:
    tile = ctx.tiles.object_at(interaction.square)
    match interaction.usage:
        case Usage.TURN if tile and tile.turns_into:
            ctx.tiles.put(interaction.square, tile.turns_into)
            ctx.cues.add(CueKind.PLACED, space.middle_of(interaction.square), tile.turns_into)
        case Usage.BED:
            ctx.trip.asleep, ctx.trip.aim, ctx.trip.target = True, None, ""
        case Usage.CHEST:
            handwork.break_tile(ctx, interaction.square, interaction.subject_id)
        case Usage.COLLECT if tile and tile.produces:
            traps.collect(ctx, interaction.square, tile.produces)
        case Usage.COOK:
            crafting.start(ctx, interaction.subject_id, 1)
        case Usage.EAT:
            vitals.restore(ctx, food=ctx.sim.content.gear[interaction.subject_id].food)
            pack.use_one_in_hand(ctx.sim)
            ctx.cues.add(CueKind.ATE, ctx.trip.at, interaction.subject_id)


def _interaction_at(ctx: ExpeditionContext, square: Square) -> Interaction | None:
    tile_id, tile = ctx.tiles.object_id(square), ctx.tiles.object_at(square)
    if tile is None:
        return None
    if tile.turns_into:
        is_blocked = placing.is_obstructed(ctx, square, tile.turns_into)
        return Interaction(
            Usage.TURN,
            square,
            tile_id,
            refused(ctx.island_phrase("refusal.in_the_way"), code=ResultCode.OCCUPIED) if is_blocked else None,
        )
    if tile.produces:
        is_ready = traps.batches_in(ctx, square, tile.produces)
        return Interaction(
            Usage.COLLECT,
            square,
            tile_id,
            None if is_ready else refused(ctx.island_phrase("refusal.not_ready", name=Message(tile.display_name))),
        )
    if tile.use:
        too_early = tile.use is TileUse.BED and not ctx.trip.is_night
        return Interaction(
            Usage(tile.use), square, tile_id, refused(ctx.island_phrase("refusal.not_night")) if too_early else None
        )
    return _station(ctx, square, tile_id)


def _station(ctx: ExpeditionContext, square: Square, tile_id: str) -> Interaction | None:
    """Gives the use of a station. A craft that takes only what is in hand needs no window."""
    crafts = {key: it for key, it in ctx.sim.content.crafts.items() if it.station == tile_id}
    if cooked := next((key for key, it in crafts.items() if [*it.inputs] == [ctx.held_id]), None):
        return Interaction(Usage.COOK, square, cooked, crafting.refusal_of(ctx, cooked, 1))
    return Interaction(Usage.STATION, square, tile_id) if crafts else None
