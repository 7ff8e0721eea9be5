"""Which rules run when. The order here is part of the game: changing it changes every digest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from thetree.commands import dispatcher
from thetree.engine.clock import MINUTES_PER_HOUR, MORNING, day_of
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent, Fact
from thetree.systems.inn import arrivals, decisions, economy, guests, services
from thetree.systems.place import facilities, world
from thetree.systems.records import standing
from thetree.systems.story import events, triggers

Rule = Callable[[Simulation], None]
Subscriber = Callable[[Simulation, DomainEvent], None]


class Stage(StrEnum):
    """The stages of a minute that follow its commands (the first) and its time boundary (the second)."""

    MANA = auto()
    CONSTRUCTION = auto()
    LOGISTICS = auto()
    SERVICES = auto()
    VITALS = auto()
    INCIDENTS = auto()
    QUEUES = auto()
    DECISIONS = auto()
    AGGREGATES = auto()


class Step(StrEnum):
    """The steps of the time boundaries. Each is one transaction."""

    NEW_DATE = auto()
    DAY_ROSTER = auto()
    FINISH_SERVICES = auto()
    CLOSE_BOOKS = auto()
    ARREARS = auto()
    DAY_SHIFT = auto()
    ACTION_POINTS = auto()
    INSPECTION_DRAW = auto()
    MORNING_EVENTS = auto()
    AUTOSAVE = auto()
    NIGHT_ROSTER = auto()
    NIGHT_SHIFT = auto()
    HOURLY = auto()


CLOSING_STEPS = (Step.FINISH_SERVICES, Step.CLOSE_BOOKS, Step.ARREARS)
OPENING_STEPS = (Step.DAY_SHIFT, Step.ACTION_POINTS, Step.INSPECTION_DRAW, Step.MORNING_EVENTS, Step.AUTOSAVE)
STEPS_BY_TIME: dict[int, tuple[Step, ...]] = {
    0: (Step.NEW_DATE,),
    5 * MINUTES_PER_HOUR: (Step.DAY_ROSTER,),
    MORNING: (*CLOSING_STEPS, *OPENING_STEPS),
    17 * MINUTES_PER_HOUR: (Step.NIGHT_ROSTER,),
    18 * MINUTES_PER_HOUR: (Step.NIGHT_SHIFT,),
}


@dataclass(frozen=True)
class Timetable:
    new_game: tuple[Rule, ...]
    stages: Mapping[Stage, tuple[Rule, ...]]
    steps: Mapping[Step, tuple[Rule, ...]]
    subscribers: tuple[Subscriber, ...]


def _announce_date(sim: Simulation) -> None:
    sim.emit(Fact.DAY_STARTED, "kernel", day=day_of(sim.now))


def _request_autosave(sim: Simulation) -> None:
    sim.autosave_requested = True


TIMETABLE = Timetable(
    new_game=(world.lay_out, economy.open_for_business, facilities.build_opening_rooms),
    stages={
        Stage.LOGISTICS: (guests.walk,),
        Stage.SERVICES: (services.finish_due,),
        Stage.VITALS: (guests.grow_needs, facilities.refresh_all),
        Stage.INCIDENTS: (events.run_minute,),
        Stage.QUEUES: (facilities.refresh_all, services.advance_queues),
        Stage.DECISIONS: (arrivals.admit, decisions.decide),
    },
    steps={
        Step.NEW_DATE: (_announce_date,),
        Step.FINISH_SERVICES: (services.finish_due,),
        Step.CLOSE_BOOKS: (economy.close_books, standing.cool_overnight, dispatcher.forget_old),
        Step.ARREARS: (economy.judge_arrears,),
        Step.MORNING_EVENTS: (events.run_morning,),
        Step.AUTOSAVE: (_request_autosave,),
        Step.HOURLY: (standing.drop_spent_modifiers,),
    },
    subscribers=(economy.tally, triggers.on_domain_event),
)
