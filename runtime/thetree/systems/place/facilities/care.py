"""What use, cleaning, staff and orders do to a facility."""

from thetree.engine.arithmetic import clamp
from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.systems.place import environment
from thetree.systems.place.facilities import status
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.triggers import Fact

_FULL_DIRT = 1000
SOILED = Topic()
"""A facility has come to need cleaning."""


def use(sim: Simulation, facility: Facility) -> None:
    """Adds the dirt, noise and wear of one service or batch."""
    definition = sim.content.facilities[facility.definition_id]
    _set_mess(sim, facility, facility.dirt + definition.dirt_per_service, facility.noise + definition.noise_per_service)
    change_durability(sim, facility, -definition.wear_per_service)
    if facility.dirt >= dirty_at(sim):
        sim.naps.announce(SOILED)


def dirty_at(sim: Simulation) -> int:
    """Gives the dirt at which a facility needs cleaning."""
    return sim.content.staff_balance.clean_at_dirt * 10


def leave_bed(sim: Simulation, facility: Facility, slot: int) -> None:
    sim.journal.append(facility.used_beds, slot)
    sim.naps.announce(SOILED)


def clean(sim: Simulation, facility: Facility) -> None:
    _set_mess(sim, facility, 0, facility.noise)
    facility.used_beds = []


def fade_noise_and_waits(sim: Simulation) -> None:
    noise_percent = sim.content.construction_balance.environment.noise_kept_percent
    wait_percent = sim.content.economy_balance.demand.recent_kept_percent
    for facility in sim.state.facilities.values():
        if facility.noise or facility.recent_wait:
            _set_mess(sim, facility, facility.dirt, facility.noise * noise_percent // 100)
            facility.recent_wait = facility.recent_wait * wait_percent // 100


def change_durability(sim: Simulation, facility: Facility, tenths: int) -> None:
    worn = sim.content.construction_balance.works.degraded_durability * 10
    before = facility.durability
    after = sim.journal.edit(facility).durability = clamp(before + tenths, 0, FULL_DURABILITY)
    if (before < worn, not before) != (after < worn, not after):
        status.refresh(sim, facility)


def set_closed(sim: Simulation, facility: Facility, *, closed: bool) -> None:
    sim.journal.edit(facility).closed_by_player = closed
    facility.revision += 1
    status.refresh(sim, facility)


def close_by_order(sim: Simulation, facility: Facility, until: int) -> None:
    sim.journal.edit(facility).closed_until = until
    status.refresh(sim, facility)


def evacuate(sim: Simulation, facility: Facility, until: int) -> None:
    sim.journal.edit(facility).evacuated_until = max(until, facility.evacuated_until)
    status.refresh(sim, facility)


def set_at_work(sim: Simulation, facility: Facility, staff_id: str, *, at_work: bool) -> None:
    others = [other for other in facility.staff_ids if other != staff_id]
    sim.journal.edit(facility).staff_ids = sorted([*others, staff_id]) if at_work else others
    staff_changed(sim, facility)


def staff_changed(sim: Simulation, facility: Facility) -> None:
    status.refresh(sim, facility)
    if facility.services:
        sim.emit(Fact.FACILITY_CONDITIONS_CHANGED, "facilities", facility.id)


def _set_mess(sim: Simulation, facility: Facility, dirt: int, noise: int) -> None:
    before = environment.bands(facility)
    sim.journal.edit(facility).dirt = min(dirt, _FULL_DIRT)
    facility.noise = min(noise, 100)
    if environment.bands(facility) != before:
        environment.facility_changed(sim, facility)
