"""Putting a tile down."""

from thetree.state.commands import Refusal, ResultCode
from thetree.state.expedition import Square
from thetree.state.message import Message
from thetree.systems.expedition import handwork, pack, space
from thetree.systems.expedition.context import ExpeditionContext, refused
from thetree.systems.expedition.cues import CueKind
from treeschema.kinds.expedition.tile import TileLayer, TileUse
from treeschema.scalars import Deed


def is_obstructed(ctx: ExpeditionContext, square: Square, tile_id: str) -> bool:
    """Whether the tile would shut a body in, put a creature in water, or take the boat's place."""
    tile, there = ctx.sim.content.tiles[tile_id], ctx.tiles.object_at(square)
    bodies = ctx.bodies(with_owner=tile.solid and not tile.owner_passes) if tile.solid or tile.water else ()
    return any(map(space.box_of(square).overlaps, bodies)) or bool(there and there.use is TileUse.BOAT)


def refusal_of(ctx: ExpeditionContext, square: Square) -> Refusal | None:
    tile_id = ctx.held and ctx.held.places
    if not tile_id:
        return refused(ctx.island_phrase("refusal.nothing_to_place"), code=ResultCode.INSUFFICIENT_RESOURCE)
    if not handwork.is_in_reach(ctx, square):
        return refused(ctx.island_phrase("refusal.too_far"), code=ResultCode.INVALID_LOCATION)
    tile, ground_id = ctx.sim.content.tiles[tile_id], ctx.tiles.ground_id(square)
    is_landing = square == ctx.map.landing and tile.solid
    if ctx.tiles.object_id(square) or tile_id == ground_id or is_landing or is_obstructed(ctx, square, tile_id):
        return refused(ctx.island_phrase("refusal.in_the_way"), code=ResultCode.OCCUPIED)
    sinks = ctx.tiles.ground_at(square).water and tile.layer is TileLayer.OBJECT and not tile.solid
    if ground_id not in tile.produces.on if tile.produces and tile.produces.on else sinks:
        return refused(
            ctx.island_phrase("refusal.wrong_ground", name=Message(ctx.tiles.ground_at(square).display_name)),
            ResultCode.INVALID_LOCATION,
        )
    return None


def place(ctx: ExpeditionContext, square: Square) -> None:
    tile_id = (ctx.held and ctx.held.places) or ""
    pack.use_one_in_hand(ctx.sim)
    ctx.tiles.put(square, tile_id)
    ctx.count(Deed.PLACED, tile_id)
    ctx.cues.add(CueKind.PLACED, space.middle_of(square), tile_id)
