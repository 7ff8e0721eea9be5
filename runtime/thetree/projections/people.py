"""One guest in full, and the staff."""

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.projections import looks
from thetree.projections.outlook import WishLine, wish_line
from thetree.projections.words import Translator
from thetree.state.guests import Guest, GuestState
from thetree.state.staff import HUNDREDTHS, Staff
from thetree.systems.inn.guests import acceptance, choosing, interests, needs, stay, wishes
from thetree.systems.inn.staff import payroll
from thetree.systems.place.facilities import status
from treeschema.scalars import clock_face

Parts = tuple[tuple[str, int], ...]
"""The terms of a sum, each with its label."""

_UTILITY_PARTS = (
    "need_relief",
    "preference",
    "demand",
    "craving",
    "novelty",
    "quality",
    "group_fit",
    "price",
    "travel",
    "wait",
    "risk",
)
_SHOWN_OPTIONS = 3


class OptionLine(Struct, frozen=True):
    facility_id: str
    name: str
    utility: int
    """The option's score before the whim of the moment."""
    parts: Parts


class GuestDetail(Struct, frozen=True):
    id: str
    name: str
    kind: str
    state: str
    doing: str
    facility_id: str
    deadline_at: int
    """When this ends, or when they will think again."""
    needs: Parts
    health: int
    purse: int
    debt: int
    satisfaction: int | None
    last_verdict: Parts
    stay_verdict: Parts
    """What is added to the mean of their services."""
    wishes: tuple[WishLine, ...]
    options: tuple[OptionLine, ...]
    companion_ids: tuple[str, ...]
    leaves_at: int


class StaffLine(Struct, frozen=True):
    id: str
    revision: int
    name: str
    role_id: str
    role: str
    sprite: str | None
    traits: tuple[str, ...]
    """The names of their traits, their race first."""
    wage: int
    owed: int
    skills: Parts
    state: str
    doing: str
    absence: str
    facility_id: str
    shift: str
    hours: str
    shift_start: int
    shift_minutes: int
    health: int
    fatigue: int
    stress: int
    morale: int
    loyalty: int
    leaving: bool


class Roster(Struct, frozen=True):
    staff: tuple[StaffLine, ...]
    candidates: tuple[StaffLine, ...]
    owner_facility_id: str
    waiting_tasks: Parts


def guest_detail(sim: Simulation, words: Translator, guest_id: str) -> GuestDetail | None:
    if (guest := sim.state.guests.get(guest_id)) is None:
        return None
    levels, kind = needs.current(sim, guest), sim.content.guests[guest.definition_id]
    on_top = {"wishes": wishes.points(sim, guest), "goodwill": guest.goodwill, "jostled": -stay.resentment(sim, guest)}
    return GuestDetail(
        id=guest.id,
        name=words.text(guest.name_key),
        kind=words.text(kind.display_name),
        state=guest.state.value,
        doing=words.phrase(f"guest.{guest.state}"),
        facility_id=guest.facility_id,
        deadline_at=guest.gives_up_at if guest.state is GuestState.QUEUING else guest.wake_at,
        needs=tuple((words.phrase(f"need.{need}"), levels[need] // 10) for need in needs.NEEDS),
        health=guest.health,
        purse=stay.purse(sim, guest),
        debt=stay.owes(sim, guest.id),
        satisfaction=stay.satisfaction(sim, guest) if guest.satisfaction_samples else None,
        last_verdict=_labelled(words, sorted(guest.last_verdict.items(), key=lambda part: (-part[1], part[0]))),
        stay_verdict=_labelled(words, [*on_top.items()]),
        wishes=tuple(
            wish_line(sim, words, kind, wish, met=guest.wishes[name])
            for name, wish in wishes.held_by(sim, guest).items()
        ),
        options=_options(sim, words, guest),
        companion_ids=tuple(companion.id for companion in stay.companions(sim, guest)),
        leaves_at=guest.planned_exit_at,
    )


def roster(sim: Simulation, words: Translator) -> Roster:
    workforce = sim.state.workforce
    waiting = [task.type.value for task in workforce.tasks.values() if not task.staff_id]
    return Roster(
        staff=tuple(_staff_line(sim, words, staff) for staff in workforce.staff.values()),
        candidates=tuple(_staff_line(sim, words, staff) for staff in workforce.candidates.values()),
        owner_facility_id=workforce.owner_facility_id,
        waiting_tasks=tuple((words.phrase(f"task.{it}"), waiting.count(it)) for it in sorted(set(waiting))),
    )


def _options(sim: Simulation, words: Translator, guest: Guest) -> tuple[OptionLine, ...]:
    chooser, lines = choosing.Chooser(sim, guest), []
    for interest in sim.cached(interests.interests)[guest.definition_id]:
        for facility in status.built(sim, interest.definition_id):
            place = chooser.place_parts(facility, interest)
            if place and acceptance.will_accept(sim, guest, facility, interest.offering):
                parts = (*chooser.appeal_parts(interest), *place[1])
                labelled = _labelled(words, list(zip(_UTILITY_PARTS, parts, strict=True)))
                lines.append(OptionLine(facility.id, words.text(interest.offering.name_key), sum(parts), labelled))
    return tuple(sorted(lines, key=lambda line: (-line.utility, line.facility_id))[:_SHOWN_OPTIONS])


def _labelled(words: Translator, parts: list[tuple[str, int]]) -> Parts:
    return tuple((words.phrase(f"part.{name}"), points) for name, points in parts if points)


def _staff_line(sim: Simulation, words: Translator, staff: Staff) -> StaffLine:
    role, contract = sim.content.roles[staff.role_id], staff.contract
    task, shift = sim.state.workforce.tasks.get(staff.task_id), staff.shift or staff.next_shift
    absence = shift and shift.absence
    return StaffLine(
        id=staff.id,
        revision=staff.revision,
        name=words.text(staff.name_key),
        role_id=staff.role_id,
        role=words.text(role.display_name),
        sprite=looks.sprite_of(sim, words, staff),
        traits=tuple(
            words.text(sim.content.traits[key].display_name) for key in staff.traits if key in sim.content.traits
        ),
        wage=staff.wage,
        owed=payroll.owed_to(sim, staff.id),
        skills=tuple((words.phrase(f"skill.{skill}"), level) for skill, level in sorted(staff.skills.items())),
        state=staff.state.value,
        doing=words.phrase(f"task.{task.type}" if task else f"staff.{staff.state}"),
        absence=words.phrase(f"absence.{absence}") if absence else "",
        facility_id=staff.facility_id,
        shift=contract.kind.value,
        hours=f"{clock_face(contract.start)}–{clock_face(contract.start + contract.minutes)}"
        if contract.minutes
        else "",
        shift_start=contract.start,
        shift_minutes=contract.minutes,
        health=staff.health,
        fatigue=staff.fatigue // HUNDREDTHS,
        stress=staff.stress // HUNDREDTHS,
        morale=staff.morale,
        loyalty=staff.loyalty,
        leaving=staff.leaving,
    )
