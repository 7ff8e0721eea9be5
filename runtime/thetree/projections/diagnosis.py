"""A day's problems in words: what each was, what would mend it, and where the player can do that."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections import problems
from thetree.projections.problems import Finding
from thetree.projections.words import Translator
from thetree.state.message import Message
from thetree.systems.inn.construction import orders, placement
from thetree.systems.inn.logistics import purchasing
from thetree.systems.place.facilities import status
from thetree.systems.records import unlocks
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.problems import Cause, Loss
from treeschema.scalars import Need, clock_face, in_window

_NEEDS = frozenset(Need)
_ABOUT_A_LACKING_ROOM = (Cause.UNSERVED, Cause.MISSED_WISH)
_MENDED_BY_MORE_PLACES = (Cause.NO_BED, Cause.FULL, Cause.QUEUE, Cause.WAITING)
_MENDED_BY_QUALITY = (Cause.LOW_QUALITY, Cause.EXPECTATIONS)
_MENDED_BY_REPAIR = (Cause.WEAR, Cause.BROKEN)
_AT_ANY_HOUR = (
    *_MENDED_BY_QUALITY,
    *_MENDED_BY_REPAIR,
    Cause.MISSED_WISH,
    Cause.OUT_OF_TIME,
    Cause.NO_BACK_WAY,
    Cause.OVERCHARGING,
    Cause.HIGH_PRICE,
)
"""The hours of these are no help in mending them."""
_AS_GOOD_AS_NEW = FULL_DURABILITY * 95 // 100


class Destination(Enum):
    ROOM = auto()
    ROOM_POLICY = auto()
    ROOM_STAFF = auto()
    ROOM_WORKS = auto()
    SHIFT = auto()
    BUILD = auto()
    DAY_HIRING = auto()
    NIGHT_HIRING = auto()
    ITEM = auto()
    RESEARCH = auto()
    RANK = auto()
    LAW = auto()


_IN_THE_ROOM = {
    Cause.UNSTAFFED: Destination.ROOM_STAFF,
    Cause.NOT_MADE: Destination.ROOM_STAFF,
    Cause.BROKEN: Destination.ROOM_WORKS,
    Cause.WEAR: Destination.ROOM_WORKS,
    Cause.HIGH_PRICE: Destination.ROOM_POLICY,
    Cause.OVERCHARGING: Destination.ROOM_POLICY,
}


class Signpost(NamedTuple):
    destination: Destination
    subject: str = ""
    """The room, the person, the item or the kind of room to build."""


class ProblemView(Struct, frozen=True):
    loss: Loss
    title: str
    gold: int
    when: str
    advice: str
    """What would mend it, as the inn now stands."""
    lead: Signpost | None


class DiagnosisView(Struct, frozen=True):
    day: int
    problems: tuple[ProblemView, ...]
    """The costliest come first."""
    totals: dict[Loss, tuple[str, int]]
    """The name and the cost of each kind of loss."""


def diagnosed_days(sim: Simulation, _: Translator) -> list[int]:
    return [it.day for it in sim.state.diagnoses.entries]


def diagnosis(
    sim: Simulation, words: Translator, day: int | None = None, most: int | None = None
) -> DiagnosisView | None:
    """Words a closed day's problems, or yesterday's. It gives None for a day that has no record."""
    if (record := problems.record_of(sim, day)) is None:
        return None
    findings = problems.diagnosis(sim, words, record.day, most)
    totals = {loss: (words.phrase(f"loss.{loss}"), record.totals.get(loss, 0)) for loss in Loss}
    return DiagnosisView(record.day, tuple(_view(sim, words, it) for it in findings), totals)


def at_room(sim: Simulation, words: Translator, room_id: str) -> list[ProblemView]:
    """Words those of yesterday's problems that happened in a room."""
    return [_view(sim, words, it) for it in problems.diagnosis(sim, words) if room_id in it.levels]


def _view(sim: Simulation, words: Translator, it: Finding) -> ProblemView:
    advice, lead = _mend(sim, it)
    start, minutes = (it.cause not in _AT_ANY_HOUR and it.hours) or (0, 0)
    when = words.phrase("diagnosis.when", start=clock_face(start), end=clock_face(start + minutes)) if minutes else ""
    return ProblemView(it.cause.loss, words.say(_title(sim, it)), it.gold, when, words.say(advice), lead)


def _title(sim: Simulation, it: Finding) -> Message:
    content = sim.content
    named = content.items.get(it.subject) or content.guests.get(it.subject)
    subject = Message(named.display_name) if named else sim.phrase("diagnosis.unknown")
    if it.cause is Cause.UNSERVED and it.subject in _NEEDS:
        subject = sim.phrase(f"need.{it.subject}")
    what = sim.phrase(f"problem.{it.cause}", count=it.count, name=Message(it.text_key) if it.text_key else subject)
    if not it.definition_id or it.cause in _ABOUT_A_LACKING_ROOM:
        return what
    return sim.phrase("diagnosis.at", name=_room_name(sim, it.definition_id), what=what)


def _room_name(sim: Simulation, definition_id: str) -> Message:
    return Message(sim.content.facilities[definition_id].display_name)


def _mend(sim: Simulation, it: Finding) -> tuple[Message, Signpost | None]:
    if it.cause in _ABOUT_A_LACKING_ROOM:
        if it.definition_id and (built := status.built(sim, it.definition_id)):
            return sim.phrase("diagnosis.built", name=_room_name(sim, it.definition_id)), Signpost(
                Destination.ROOM, built[0].id
            )
        return _build(sim, it.definition_id) if it.definition_id else (sim.phrase("diagnosis.no_such_room"), None)
    room = sim.state.facilities[next(iter(it.levels))] if it.levels and it.definition_id else None
    if room and it.cause in _MENDED_BY_REPAIR and room.durability >= _AS_GOOD_AS_NEW and not room.unsupported:
        return sim.phrase("diagnosis.repaired"), Signpost(Destination.ROOM, room.id)
    if room and it.cause in (*_MENDED_BY_QUALITY, *_MENDED_BY_MORE_PLACES) and room.level > it.levels[room.id]:
        return sim.phrase("diagnosis.upgraded"), Signpost(Destination.ROOM, room.id)
    step = room and orders.next_upgrade(sim, room)
    if room and step and it.cause in _MENDED_BY_MORE_PLACES and step.capacity:
        return sim.phrase("diagnosis.enlarge", count=step.capacity), Signpost(Destination.ROOM_WORKS, room.id)
    if room and step and it.cause in _MENDED_BY_QUALITY and step.quality > 0:
        return sim.phrase("diagnosis.improve", count=step.quality), Signpost(Destination.ROOM_WORKS, room.id)
    if it.cause is Cause.NO_MANA and (furnace := _furnace(sim)):
        return sim.phrase("diagnosis.power", name=_room_name(sim, furnace)), Signpost(Destination.BUILD, furnace)
    if it.cause is Cause.OUT_OF_STOCK and not (it.subject in sim.content.items and purchasing.offers(sim, it.subject)):
        return sim.phrase("diagnosis.not_sold"), Signpost(Destination.ROOM, room.id) if room else None
    return sim.phrase(f"advice.{it.cause}"), _lead(sim, it, room.id if room else "")


def _lead(sim: Simulation, it: Finding, room_id: str) -> Signpost | None:
    match it.cause:
        case Cause.NO_BED | Cause.FULL | Cause.QUEUE | Cause.WAITING if room_id and _is_unlocked(sim, it.definition_id):
            return Signpost(Destination.BUILD, it.definition_id)
        case Cause.UNMADE_BEDS | Cause.LATE_HAUL | Cause.DIRT:
            start, minutes = it.hours or (0, 0)
            by_night = in_window(start + minutes // 2, sim.content.time_balance.night)
            return Signpost(Destination.NIGHT_HIRING if by_night else Destination.DAY_HIRING)
        case Cause.OUT_OF_STOCK:
            return Signpost(Destination.ITEM, it.subject)
        case Cause.IDLE_WAGES | Cause.OVERWORK if it.staff_id:
            return Signpost(Destination.SHIFT, it.staff_id)
        case Cause.FINES | Cause.PLUNDER:
            return Signpost(Destination.LAW)
    return Signpost(_IN_THE_ROOM.get(it.cause, Destination.ROOM), room_id) if room_id else None


def _build(sim: Simulation, definition_id: str) -> tuple[Message, Signpost]:
    name, rank = _room_name(sim, definition_id), placement.unlock_rank_of(sim, definition_id)
    if rank > sim.state.standing.rank:
        return sim.phrase("diagnosis.needs_rank", name=name, rank=rank), Signpost(Destination.RANK)
    if lacking := unlocks.lacking_research(sim, sim.content.facilities[definition_id].research_requirements):
        study = Message(sim.content.research[lacking.target_id].display_name)
        return sim.phrase("diagnosis.needs_research", name=name, research=study), Signpost(Destination.RESEARCH)
    return sim.phrase("diagnosis.build", name=name), Signpost(Destination.BUILD, definition_id)


def _is_unlocked(sim: Simulation, definition_id: str) -> bool:
    return placement.unlock_rank_of(sim, definition_id) <= sim.state.standing.rank and not unlocks.lacking_research(
        sim, sim.content.facilities[definition_id].research_requirements
    )


def _furnace(sim: Simulation) -> str | None:
    """Finds the cheapest source of Mana that can be built now."""
    sources = [
        (it.build_gold, key) for key, it in sim.content.facilities.items() if it.mana_output and not it.conditions
    ]
    return next((key for _, key in sorted(sources) if _is_unlocked(sim, key)), None)
