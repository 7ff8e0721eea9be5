"""What an inspection's evidence leads to, and the cases that stay open afterwards."""

from bisect import bisect

from thetree.engine.randomness import Stream, passes, pick
from thetree.engine.simulation import Simulation
from thetree.state.authority import INSPECTOR_ID, Case, Inspection, Resolution
from thetree.state.facilities import Facility
from thetree.state.guests import Departure
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.inn import behaviour
from thetree.systems.inn.staff import waking
from thetree.systems.law import evidence, raids
from thetree.systems.place.facilities import care
from thetree.systems.records import inventory, ledger, notices, reservations, standing
from treeschema.scalars import MINUTES_PER_DAY, LedgerCategory, Verdict
from treeschema.triggers import Fact

HIGHEST_LEVEL = 5
_VERDICTS = list(Verdict)
_KEPT_RESOLUTIONS = 30


def verdict_for(sim: Simulation, points: int) -> Verdict:
    return _VERDICTS[bisect(sim.content.authority_balance.penalties.thresholds, points)]


def fine_for(sim: Simulation, points: int) -> int:
    return points * sim.content.authority_balance.penalties.fine_per_point * _convicts(verdict_for(sim, points))


def fine_at_stake(sim: Simulation) -> int:
    return fine_for(sim, evidence.points_at_stake(sim))


def _convicts(verdict: Verdict) -> bool:
    return _VERDICTS.index(verdict) >= _VERDICTS.index(Verdict.FINE)


def resolve(sim: Simulation, inspection: Inspection) -> None:
    """Gives an inspection its verdict, once, however often this is asked."""
    authority = sim.state.authority
    if any(resolution.id == inspection.id for resolution in authority.resolutions):
        return
    found, points = evidence.standing_against(sim), evidence.points(sim)
    verdict = verdict_for(sim, points)
    convicted = _convicts(verdict)
    offenders = [
        sim.state.facilities[key] for key in sorted({it.facility_id for it in found} & sim.state.facilities.keys())
    ]
    fine = fine_for(sim, points)
    with sim.transaction():
        resolution = Resolution(
            inspection.id, sim.now, verdict, points, fine, inspection.ended_early, len(inspection.unreachable)
        )
        sim.journal.edit(authority).resolutions = [*authority.resolutions, resolution][-_KEPT_RESOLUTIONS:]
        # A warning leaves its evidence standing, to be added to next time.
        for piece in found if convicted else ():
            sim.journal.edit(piece).resolution_id = inspection.id
        if convicted:
            ledger.pay_or_owe(sim, fine, LedgerCategory.FINES, source=inspection.id)
            _convict(sim, verdict, offenders)
        elif verdict is Verdict.NO_ACTION:
            authority.inspection_level = max(0, authority.inspection_level - 1)
        message = sim.phrase(f"verdict.{verdict}", gold=fine)
        notices.notify(sim, Severity.WARNING if points else Severity.INFO, "verdict", message, INSPECTOR_ID)
        sim.emit(Fact.INSPECTION_RESOLVED, "authority", inspection.id, verdict=verdict.value)


def has_overdue_case(sim: Simulation) -> bool:
    return any(case.due_at <= sim.now for case in sim.state.authority.cases)


def review_cases(sim: Simulation) -> None:
    """A case closes when its time is up and the illicit rooms in it have been closed or pulled down."""
    authority = sim.journal.edit(sim.state.authority)

    def still_offends(facility: Facility | None) -> bool:
        return facility is not None and evidence.is_illicit(sim, facility) and not facility.closed_by_player

    authority.cases = [
        it
        for it in authority.cases
        if it.due_at > sim.now or any(still_offends(sim.state.facilities.get(key)) for key in it.facility_ids)
    ]
    apply_heat_floor(sim)


def apply_heat_floor(sim: Simulation) -> None:
    if sim.state.authority.cases:
        floor = sim.content.authority_balance.penalties.case_heat * standing.TENTHS
        standing.add_heat_tenths(sim, max(0, floor - sim.state.standing.heat_tenths))


def _convict(sim: Simulation, verdict: Verdict, offenders: list[Facility]) -> None:
    authority, penalties = sim.state.authority, sim.content.authority_balance.penalties
    imposed = _VERDICTS[: _VERDICTS.index(verdict) + 1]
    standing.add_value(
        sim, "reputation", -penalties.reputation[min(authority.convictions, len(penalties.reputation) - 1)]
    )
    authority.convictions += 1
    authority.inspection_level = min(HIGHEST_LEVEL, authority.inspection_level + 1)
    earlier = {key for case in authority.cases for key in case.facility_ids}
    authority.cases = [
        Case(sim.now + penalties.case_days * MINUTES_PER_DAY, sorted(earlier.union(it.id for it in offenders)))
    ]
    apply_heat_floor(sim)
    for facility in offenders if Verdict.TEMPORARY_CLOSURE in imposed else ():
        care.close_by_order(sim, facility, max(facility.closed_until, sim.now + penalties.closure_minutes))
        for service in facility.services.copy():
            behaviour.send_away(sim, sim.state.guests[service.guest_id], Departure.ORDERED_OUT)
    for facility in offenders if Verdict.CONFISCATION in imposed else ():
        _confiscate(sim, facility)
    if Verdict.ARREST_ATTEMPT in imposed:
        _attempt_arrest(sim, offenders)
    if Verdict.RAID_ESCALATION in imposed:
        raids.schedule_law_raid(sim)


def _confiscate(sim: Simulation, facility: Facility) -> None:
    """Takes everything from an illicit room, and from any other only what is illegal."""
    illegal, everything = evidence.illegal_items(sim, facility), evidence.is_illicit(sim, facility)
    for stack in [it for it in inventory.stacks(sim, facility.id) if everything or it.item_id in illegal]:
        reservations.release(sim, [key for key, it in sim.state.goods.reservations.items() if it.stack_id == stack.id])
        inventory.destroy(sim, facility.id, stack, stack.quantity)


def _attempt_arrest(sim: Simulation, offenders: list[Facility]) -> None:
    penalties, places = sim.content.authority_balance.penalties, {facility.id for facility in offenders}
    present = [staff for staff in sim.state.workforce.staff.values() if staff.id in sim.state.movement.bodies]
    suspects = [staff for staff in present if staff.facility_id in places] or present
    if suspects and passes(sim, Stream.AUTHORITY, INSPECTOR_ID, penalties.arrest_percent):
        staff = sim.journal.edit(pick(sim, Stream.AUTHORITY, INSPECTOR_ID, suspects))
        staff.detained_until = sim.now + penalties.detention_minutes
        waking.wake(sim, staff)
        notices.notify(
            sim,
            Severity.WARNING,
            "arrest",
            sim.phrase("notice.arrested", name=Message(staff.name_key)),
            staff.id,
        )
