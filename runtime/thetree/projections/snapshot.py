"""The game between two ticks, as the view sees it."""

from msgspec import Struct

from thetree.engine.clock import day_of
from thetree.engine.pacing import Pacer
from thetree.engine.simulation import PlayedSound as PlayedSound
from thetree.engine.simulation import Simulation
from thetree.projections import bodies, inn
from thetree.projections.words import Translator
from thetree.state.clock import Halt
from thetree.systems.records import ledger, standing
from treeschema.scalars import MINUTES_PER_DAY, clock_face


class TopBar(Struct, frozen=True):
    minute: int
    day: int
    minute_of_day: int
    clock: str
    speed: int
    paused: bool
    halt: str | None
    """The halt is `boundary_failed`, which `RetryBoundary` may lift, or `bankrupt`."""
    warning: str
    """Why the game has stopped by itself, or empty."""
    outcome: str
    """The outcome is `running`, `won`, `lost` or `bankrupt`."""
    action_points: int
    gold: int
    debt: int
    materials: int
    rank: int
    reputation: int
    faith: int
    influence: int
    heat: int
    suspicion: int
    guests: int
    services_completed: int
    content_filter: str
    fashion: str
    """The tag that is in fashion today."""


class Snapshot(Struct, frozen=True):
    version: int
    top_bar: TopBar
    world: inn.WorldView
    rooms: tuple[inn.RoomView, ...]
    people: tuple[bodies.PersonView, ...]
    sites: tuple[inn.SiteView, ...]
    lifts: tuple[inn.LiftView, ...]
    cargo: tuple[inn.CargoView, ...]
    ornaments: tuple[str, ...] = ()
    """Those of the scenery's that the story has switched on."""
    hazards: tuple[inn.HazardView, ...] = ()
    sounds: tuple[PlayedSound, ...] = ()


def top_bar(sim: Simulation, words: Translator, pacer: Pacer) -> TopBar:
    clock, ending = sim.state.clock, sim.state.progress.ending
    return TopBar(
        minute=clock.minute,
        day=day_of(clock.minute),
        minute_of_day=clock.minute % MINUTES_PER_DAY,
        clock=clock_face(clock.minute),
        speed=pacer.speed,
        paused=pacer.paused,
        halt=clock.halt.value if clock.halt else None,
        warning=_warning(sim, words, pacer),
        outcome="bankrupt" if clock.halt is Halt.BANKRUPT else ending.outcome.value if ending else "running",
        action_points=sim.state.society.action_points,
        gold=ledger.cash(sim),
        debt=ledger.debt(sim),
        materials=sim.state.goods.materials,
        fashion=sim.state.demand.fashion,
        rank=standing.value(sim, "rank"),
        reputation=standing.value(sim, "reputation"),
        faith=standing.value(sim, "faith"),
        influence=standing.value(sim, "influence"),
        heat=standing.value(sim, "heat"),
        suspicion=standing.value(sim, "suspicion"),
        guests=len(sim.state.guests),
        services_completed=sim.state.economy.services_lifetime,
        content_filter=sim.state.standing.content_filter.value,
    )


def take_snapshot(sim: Simulation, words: Translator, pacer: Pacer, version: int) -> Snapshot:
    return Snapshot(
        version=version,
        top_bar=top_bar(sim, words, pacer),
        world=inn.world_view(sim),
        rooms=tuple(inn.rooms(sim, words)),
        people=tuple(bodies.people(sim, words)),
        sites=tuple(inn.sites(sim, words)),
        lifts=tuple(map(inn.lift_view, sim.state.movement.lifts.values())),
        cargo=tuple(inn.cargo(sim)),
        ornaments=inn.ornaments(sim),
        hazards=tuple(inn.hazards(sim)),
        sounds=sim.sounds,
    )


def _warning(sim: Simulation, words: Translator, pacer: Pacer) -> str:
    if halt := sim.state.clock.halt:
        return words.phrase("notice.bankrupt" if halt is Halt.BANKRUPT else "notice.ledger_imbalance")
    return words.phrase("notice.backlog") if pacer.overloaded and pacer.paused else ""
