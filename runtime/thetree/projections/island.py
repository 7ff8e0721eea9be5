"""An island as it is seen in this substep. Places are in pixels, of which a tile has 32."""

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.expedition import Point, Square
from thetree.systems.expedition import context, creatures, handwork, shelter, space, traps, vitals
from thetree.systems.expedition.context import ExpeditionContext
from thetree.systems.expedition.cues import CueKind
from thetree.systems.expedition.tiles import FIRST_CODE
from treeschema.kinds.expedition.tile import TileUse

__all__ = ["FIRST_CODE", "CreatureView", "CueKind", "CueView", "IslandView", "OwnerView", "Work", "cues", "scene"]

MapPoint = tuple[float, float]

_BLOW_MS = 300


class OwnerView(Struct, frozen=True):
    at: MapPoint
    facing: tuple[int, int]
    steering: tuple[int, int]
    aim: tuple[int, int] | None
    bed: Square | None
    """The bed's square, while the owner is asleep."""
    is_walking: bool
    is_working: bool
    is_swimming: bool
    is_asleep: bool
    is_down: bool
    is_indoors: bool
    held_id: str
    health: int
    food: int
    air: int


class CreatureView(Struct, frozen=True):
    id: str
    definition_id: str
    at: MapPoint
    facing: tuple[int, int]
    is_walking: bool
    is_striking: bool
    is_shorn: bool
    wounds: int


class Work(Struct, frozen=True):
    """Mining or shearing that is under way."""

    square: Square | None
    creature_id: str
    percent: int


class IslandView(Struct, frozen=True):
    island_id: str
    now_ms: int
    tile_ids: list[str]
    """What the character `chr(FIRST_CODE + index)` of a row stands for. An empty ID is no object."""
    ground: list[str]
    objects: list[str]
    """A layer, and each of its rows, is the same object until it changes. None is ever changed in place."""
    landing: Square
    full_traps: frozenset[Square]
    is_night: bool
    owner: OwnerView
    creatures: tuple[CreatureView, ...]
    work: Work | None


class CueView(Struct, frozen=True):
    number: int
    kind: CueKind
    at: MapPoint
    subject_id: str
    count: int
    text: str
    creature_id: str


def scene(sim: Simulation, _: Translator) -> IslandView | None:
    if (out := context.current(sim)) is None:
        return None
    trip, chart, now = out.trip, out.map, out.now_ms
    owner = OwnerView(
        at=_in_pixels(trip.at),
        facing=trip.facing,
        steering=trip.steering,
        aim=trip.aim,
        bed=_bed(out) if trip.asleep else None,
        is_walking=out.can_act and any(trip.steering),
        is_working=bool(trip.target) or _has_just_struck(out),
        is_swimming=vitals.is_swimming(out),
        is_asleep=trip.asleep,
        is_down=bool(trip.down_until),
        is_indoors=shelter.is_indoors(out),
        held_id=out.held_id,
        health=trip.health,
        food=trip.food,
        air=trip.air,
    )
    beasts = tuple(
        CreatureView(
            it.id,
            it.definition_id,
            _in_pixels(it.at),
            it.heading,
            it.walking,
            bool(sim.content.creatures[it.definition_id].attack) and now < it.ready_at,
            it.shorn_until > now,
            it.wounds,
        )
        for it in chart.creatures.values()
        if creatures.is_allowed(sim, it.definition_id)
    )
    layers = chart.tile_ids, chart.ground, chart.objects
    return IslandView(
        trip.island_id, now, *layers, chart.landing, _full_traps(out), trip.is_night, owner, beasts, _work(out)
    )


def cues(sim: Simulation, words: Translator, after: int) -> list[CueView]:
    """What there has been to see or hear since the cue of that number."""
    out = context.current(sim)
    # They are a cache, and are counted afresh if it is dropped.
    after = after if out and out.cues and out.cues[-1].number >= after else 0
    return [
        CueView(
            it.number,
            it.kind,
            _in_pixels(it.at),
            it.subject_id,
            it.count,
            words.say(it.message) if it.message else "",
            it.creature_id,
        )
        for it in (out.cues if out else ())
        if it.number > after
    ]


def _in_pixels(point: Point) -> MapPoint:
    return point[0] / space.PIXEL, point[1] / space.PIXEL


def _has_just_struck(out: ExpeditionContext) -> bool:
    weapon = (out.held and out.held.weapon) or out.explorer.fist
    return out.now_ms < out.trip.ready_at - max(0, weapon.cooldown_ms - _BLOW_MS)


def _bed(out: ExpeditionContext) -> Square | None:
    near = out.tiles.around(out.trip.at, out.explorer.use_range)
    return next((it for it in near if (tile := out.tiles.object_at(it)) and tile.use is TileUse.BED), None)


def _full_traps(out: ExpeditionContext) -> frozenset[Square]:
    return frozenset(square for square, producer in traps.every_one(out) if traps.batches_in(out, square, producer))


def _work(out: ExpeditionContext) -> Work | None:
    trip = out.trip
    if creature := out.map.creatures.get(trip.target):
        fleece = out.sim.content.creatures[creature.definition_id].fleece
        return Work(None, creature.id, trip.progress // fleece.shear_ms) if fleece else None
    square = space.square_of(out.point_at(trip.aim)) if trip.target and trip.aim is not None else None
    found = square and handwork.minable_at(out, square)
    return Work(square, "", trip.progress // found[2].ms) if found else None
