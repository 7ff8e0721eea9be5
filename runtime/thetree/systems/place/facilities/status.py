"""Whether each facility is working, and every reason why not."""

from collections.abc import Iterable

from thetree.engine.agenda import Agenda
from thetree.engine.clock import next_time_of_day
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, FacilityState, Reason, Terms
from thetree.state.message import Message
from thetree.state.notices import AutoPause, Severity
from thetree.systems.place import mana, paths, world
from thetree.systems.place.facilities import listings, terms
from thetree.systems.records import inventory, notices, standing
from treeschema.actions import ModifierTarget
from treeschema.kinds.facility import Facility as Definition
from treeschema.scalars import clock_face, in_window
from treeschema.triggers import Fact

WORKING = tuple(state for state in FacilityState if state.works)

_STATES = {
    Reason.MISSING_DEFINITION: FacilityState.MISSING_DEFINITION,
    Reason.WORN_OUT: FacilityState.BROKEN,
    Reason.UNSUPPORTED: FacilityState.BROKEN,
    Reason.UNDER_CONSTRUCTION: FacilityState.CONSTRUCTING,
    Reason.NO_ACCESS: FacilityState.NO_ACCESS,
    Reason.NO_POWER: FacilityState.NO_POWER,
    Reason.NO_STAFF: FacilityState.NO_STAFF,
    Reason.WORN: FacilityState.DEGRADED,
    Reason.BROWNOUT: FacilityState.DEGRADED,
}
_WORTH_A_NOTICE = (
    FacilityState.BROKEN,
    FacilityState.NO_ACCESS,
    FacilityState.NO_POWER,
    FacilityState.MISSING_DEFINITION,
)

REVIEWS = Agenda(lambda sim: ((it.review_at, it.id) for it in sim.state.facilities.values() if it.review_at))
BATCHES = Agenda(lambda sim: ((it.next_batch_at, it.id) for it in sim.state.facilities.values() if it.next_batch_at))


def built(sim: Simulation, definition_id: str) -> list[Facility]:
    return sim.cached(by_definition).get(definition_id, [])


def by_definition(sim: Simulation) -> dict[str, list[Facility]]:
    """Builds the cache of the facilities of each definition."""
    found: dict[str, list[Facility]] = {}
    for facility in sim.state.facilities.values():
        found.setdefault(facility.definition_id, []).append(facility)
    return found


def name_of(sim: Simulation, facility: Facility) -> Message | str:
    definition = sim.content.facilities.get(facility.definition_id)
    return Message(definition.display_name) if definition else facility.definition_id


def reasons_for(sim: Simulation, facility: Facility) -> list[Reason]:
    """Lists the reasons why a facility is not fully working, the most pressing first."""
    definition = sim.content.facilities.get(facility.definition_id)
    if definition is None:
        return [Reason.MISSING_DEFINITION]
    power = mana.supply_percent(sim, facility.id)
    applies = (
        (Reason.WORN_OUT, not facility.durability),
        (Reason.UNSUPPORTED, facility.unsupported),
        (Reason.UNDER_CONSTRUCTION, facility.under_construction),
        (Reason.EVACUATED, facility.evacuated_until > sim.now),
        (Reason.CLOSED_BY_ORDER, facility.closed_until > sim.now),
        (Reason.DEMOLISHING, facility.demolishing),
        (Reason.CLOSED, facility.closed_by_player),
        (Reason.FILTERED_OUT, definition.adult_content and not standing.rated_content_allowed(sim)),
        (Reason.OUTSIDE_HOURS, definition.opening_hours and not in_window(sim.now, definition.opening_hours)),
        (Reason.NO_ACCESS, not _can_be_reached(sim, facility, definition)),
        (Reason.NO_POWER, not power),
        (Reason.NO_STAFF, len(facility.staff_ids) + terms.owner_is_at(sim, facility) < definition.staff_min),
        (Reason.WORN, 0 < facility.durability < sim.content.construction_balance.works.degraded_durability * 10),
        (Reason.BROWNOUT, 0 < power < 100),
    )
    return [reason for reason, holds in applies if holds]


def explain(sim: Simulation, facility: Facility, reason: Reason) -> Message:
    definition = sim.content.facilities.get(facility.definition_id)
    start, end = (definition and definition.opening_hours) or (0, 0)
    if reason is not Reason.OUTSIDE_HOURS:
        end = facility.evacuated_until if reason is Reason.EVACUATED else facility.closed_until
    return sim.phrase(f"facility.{reason}", start=clock_face(start), end=clock_face(end))


def refresh(sim: Simulation, facility: Facility) -> None:
    definition = sim.content.facilities.get(facility.definition_id)
    before, reasons = facility.state, reasons_for(sim, facility)
    changed = reasons != facility.reasons
    sim.journal.edit(facility).reasons = reasons
    facility.state = _STATES.get(reasons[0], FacilityState.CLOSED) if reasons else FacilityState.ACTIVE
    offered = terms.terms_under(sim, facility, facility.policy) if definition else {}
    if changed or offered != facility.terms:
        facility.terms = offered
        listings.forget(sim, facility.definition_id)
    facility.capacity = terms.capacity_of(definition, facility.level) if definition else 0
    review_at = _next_review(sim, facility, definition)
    if review_at != facility.review_at:
        facility.review_at = review_at
        if review_at:
            REVIEWS.note(sim, review_at, facility.id)
    time_next_batch(sim, facility, definition)
    inventory.note_change(sim, facility.id)
    sim.naps.announce(world.BUILDING)
    if facility.state is not before:
        facility.revision += 1
        state = facility.state.value
        sim.emit(Fact.FACILITY_STATE_CHANGED, "facilities", facility.id, facility=facility.definition_id, state=state)
        if facility.state in _WORTH_A_NOTICE:
            why = explain(sim, facility, reasons[0])
            stop = sim.phrase("notice.facility_stopped", name=name_of(sim, facility), reason=why)
            notices.notify(
                sim,
                Severity.WARNING,
                "facility",
                stop,
                facility.id,
                pause=AutoPause.FACILITY_STOPPED,
            )
    elif changed:
        sim.emit(Fact.FACILITY_CONDITIONS_CHANGED, "facilities", facility.id)


def time_next_batch(sim: Simulation, facility: Facility, definition: Definition | None) -> None:
    """Schedules a batch. One that is under way keeps its time, unless a changed pack has made batches quicker."""
    if not (definition and definition.produces and facility.state.works):
        if facility.next_batch_at:
            sim.journal.edit(facility).next_batch_at = 0
        return
    due = sim.now + definition.produces.every_minutes
    if not 0 < facility.next_batch_at <= due:
        sim.journal.edit(facility).next_batch_at = due
        BATCHES.note(sim, due, facility.id)


def refresh_all(sim: Simulation) -> None:
    for facility in sim.state.facilities.values():
        refresh(sim, facility)


def reprice(sim: Simulation) -> None:
    """Works out the terms again after demand has moved. Facilities that are alike share one reckoning."""
    reckoned: dict[object, dict[str, Terms]] = {}
    for facility in sim.state.facilities.values():
        if facility.terms:
            alike = terms.all_that_sets_terms(sim, facility, facility.policy)
            if (offered := reckoned.get(alike)) is None:
                offered = reckoned[alike] = terms.terms_under(sim, facility, facility.policy)
            if offered != facility.terms:
                sim.journal.edit(facility).terms = offered
                listings.forget(sim, facility.definition_id)


def refresh_each(sim: Simulation, facility_ids: Iterable[str]) -> None:
    for facility_id in facility_ids:
        if facility := sim.state.facilities.get(facility_id):
            refresh(sim, facility)


def refresh_access(sim: Simulation, *, only_gained: bool) -> None:
    """Refreshes those that have gained or lost a way in. Where ways were only gained, none has lost one."""
    no_access = Reason.NO_ACCESS
    for facility in sim.state.facilities.values():
        if (was_cut_off := no_access in facility.reasons) or not only_gained:
            definition = sim.content.facilities.get(facility.definition_id)
            if definition and _can_be_reached(sim, facility, definition) == was_cut_off:
                refresh(sim, facility)


def review_due(sim: Simulation) -> None:
    for key in REVIEWS.take_due(sim):
        if (facility := sim.state.facilities.get(key)) and 0 < facility.review_at <= sim.now:
            refresh(sim, facility)
    REVIEWS.sleep(sim, review_due)


def _can_be_reached(sim: Simulation, facility: Facility, definition: Definition) -> bool:
    staff = not definition.capacity
    doors = facility.staff_doors if staff else facility.doors
    return paths.nearest_cost(paths.from_entrance(sim, staff=staff), doors) is not None


def _next_review(sim: Simulation, facility: Facility, definition: Definition | None) -> int:
    times = [facility.closed_until, facility.evacuated_until]
    if definition and definition.opening_hours:
        times += [next_time_of_day(sim.now, time) for time in definition.opening_hours]
    times += [it.ends_at for it in sim.state.standing.modifiers if it.target is ModifierTarget.PRICES]
    return min([time for time in times if time > sim.now], default=0)
