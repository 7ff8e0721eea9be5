"""Which rules run when. The order here is part of the game: changing it changes every digest."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial

from thetree.commands import dispatcher
from thetree.engine.clock import MINUTES_PER_HOUR, MORNING, day_of
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.systems.expedition import substep
from thetree.systems.inn import behaviour, emergencies, housekeeping, opening, progression
from thetree.systems.inn.construction import building
from thetree.systems.inn.economy import day_book, demand, finance, outlook, reconciliation, settlement
from thetree.systems.inn.guests import arrivals, needs, stay
from thetree.systems.inn.logistics import hauling, planning, purchasing
from thetree.systems.inn.problems import complaints, diagnosis, waste
from thetree.systems.inn.services import interruptions, lodging, queues
from thetree.systems.inn.staff import dispatch, duty, hiring, owner, payroll, roster, vitals
from thetree.systems.law import evidence, inspections, raids
from thetree.systems.place import changes, mana, movement
from thetree.systems.place.facilities import care, policy, production, status
from thetree.systems.records import inventory, reservations, standing
from thetree.systems.social import chats, daily, duels, rumour_sources, trade, word_of_mouth
from thetree.systems.story import (
    annal_writer,
    casting,
    conditions,
    endings,
    events,
    owner_actions,
    readers,
    schedule,
    terms,
    triggers,
    undertakings,
)
from treeschema.triggers import Fact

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
    """The others wake every sleeper. This one comes too often for that, so its rules announce what they change."""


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
    reactions: Mapping[Fact, tuple[Subscriber, ...]]
    """The subscribers of each domain event, which hear only those that they are listed under."""
    triggers: tuple[tuple[Callable[[Simulation], Container[str]], Subscriber], ...]
    """Next, each of these hears those for which the packs have something waiting, as its first function says."""
    subscribers: tuple[Subscriber, ...] = ()
    """Last, these hear every domain event."""
    lets_rules_sleep: bool = True
    """Without it every rule runs in every minute, which is slower and must give the same digests."""


def _walk(sim: Simulation) -> None:
    for shove in movement.walk(sim, _walk):
        stay.be_pushed(sim, *shove)


def _admit(sim: Simulation) -> None:
    arrivals.admit(sim, conditions.all_hold)
    sim.naps.sleep(_admit, until=arrivals.next_round(sim.now))


def _announce_date(sim: Simulation) -> None:
    sim.emit(Fact.DAY_STARTED, "kernel", day=day_of(sim.now))


def _request_autosave(sim: Simulation) -> None:
    sim.autosave_requested = True


TIMETABLE = Timetable(
    new_game=(opening.open_inn, progression.note_rank, terms.begin),
    stages={
        Stage.MANA: (changes.run_mana, status.review_due),
        Stage.CONSTRUCTION: (building.work,),
        Stage.LOGISTICS: (
            _walk,
            duty.on_arrivals,
            owner.on_arrival,
            hauling.hand_over,
            purchasing.deliver,
            production.gather_due,
            inventory.spoil,
        ),
        Stage.SERVICES: (interruptions.finish_due, housekeeping.work, policy.settle_pending),
        Stage.VITALS: (vitals.pass_minute, needs.follow_the_clock, substep.follow_the_clock),
        Stage.INCIDENTS: (
            emergencies.run,
            duels.fight_on_without_orders,
            inspections.run,
            raids.run,
            undertakings.run_minute,
            events.run_minute,
        ),
        Stage.QUEUES: (queues.advance_all,),
        Stage.DECISIONS: (
            _admit,
            duty.think_due,
            planning.plan,
            housekeeping.plan,
            building.plan,
            dispatch.run,
            behaviour.think_due,
        ),
    },
    steps={
        Step.NEW_DATE: (_announce_date,),
        Step.DAY_ROSTER: (roster.fix_rosters,),
        Step.FINISH_SERVICES: (interruptions.finish_due,),
        Step.CLOSE_BOOKS: (settlement.close_books, diagnosis.close_day, standing.decay_heat, dispatcher.forget_old),
        Step.ARREARS: (finance.judge_arrears, endings.end_if_bankrupt, payroll.review_morale),
        Step.DAY_SHIFT: (
            duty.think_due,
            hiring.raise_wages,
            hiring.draw_candidates,
            outlook.warn,
            demand.draw_fashion,
            lodging.decide_extensions,
        ),
        Step.ACTION_POINTS: (daily.new_day,),
        Step.INSPECTION_DRAW: (inspections.draw_for_today, undertakings.draw_raid),
        Step.MORNING_EVENTS: (events.forget_departed_casts, events.run_morning),
        Step.AUTOSAVE: (_request_autosave,),
        Step.NIGHT_ROSTER: (roster.fix_rosters,),
        Step.NIGHT_SHIFT: (duty.think_due,),
        Step.HOURLY: (
            mana.tally_hour,
            standing.drop_spent_modifiers,
            owner_actions.note_acquaintances,
            chats.pass_hour,
            word_of_mouth.pass_hour,
            demand.pass_hour,
            status.reprice,
            inspections.add_noise_heat,
            care.fade_noise_and_waits,
            needs.fade_cravings,
            waste.note_idle_staff,
            day_book.catch_up,
            reconciliation.catch_up,
            reservations.audit,
            terms.judge,
        ),
    },
    reactions={
        Fact.FACILITY_STATE_CHANGED: (interruptions.on_facility_change,),
        Fact.FACILITY_CONDITIONS_CHANGED: (interruptions.on_facility_change,),
        Fact.INCIDENT_CREATED: (rumour_sources.on_incident, emergencies.on_incident),
        Fact.GUEST_ENTERED: (settlement.count_guest,),
        Fact.GUEST_LEFT: (
            settlement.count_departure,
            demand.on_guest_left,
            word_of_mouth.on_guest_left,
            trade.on_guest_left,
            casting.on_guest_left,
        ),
        Fact.GUEST_JOSTLED: (rumour_sources.on_jostle,),
        Fact.SERVICE_STARTED: (chats.on_service_started,),
        Fact.SERVICE_COMPLETED: (
            settlement.count_service,
            complaints.on_service,
            evidence.on_service,
            partial(rumour_sources.on_service, work_out=readers.number),
        ),
        Fact.BUILDING_WORK_LOST: (building.on_work_lost,),
        Fact.CHORE_COMPLETED: (schedule.follow_up,),
        Fact.DUEL_ENDED: (schedule.follow_up,),
        Fact.RAID_ENDED: (schedule.follow_up,),
    },
    triggers=((triggers.listeners, triggers.on_domain_event), (annal_writer.listeners, annal_writer.on_domain_event)),
)
