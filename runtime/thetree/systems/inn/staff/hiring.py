"""Candidates, hiring and leaving."""

from collections.abc import Sequence

from thetree.engine.arithmetic import scale
from thetree.engine.naps import Topic
from thetree.engine.randomness import Stream, draw, passes, pick, pick_weighted
from thetree.engine.simulation import Simulation
from thetree.state.goods import DOCK
from thetree.state.staff import Staff
from thetree.systems.inn.staff import abilities, places, roster, tasks, waking
from thetree.systems.place import movement
from thetree.systems.records import accounts, inventory, ledger, rises
from treeschema.kinds.layout import Employee
from treeschema.kinds.staff import Race
from treeschema.routines import Shift, ShiftKind
from treeschema.scalars import LedgerCategory

DAY_SHIFT = Shift(kind=ShiftKind.DAY)

PAYROLL = Topic()
"""Someone has joined the staff, or left it."""


def kit_of(staff_id: str) -> str:
    """The inventory of someone's equipment, apart from what they haul."""
    return f"{staff_id}/kit"


def draw_candidates(sim: Simulation) -> None:
    balance, rank = sim.content.staff_balance, sim.state.standing.rank
    roles = {key: role.hiring_weight for key, role in sim.content.roles.items() if role.unlock_rank <= rank}
    traits = {key: trait.hiring_weight for key, trait in sim.content.traits.items() if not isinstance(trait, Race)}
    candidates: list[Staff] = []
    for _ in range(balance.candidates_per_day if any(roles.values()) else 0):
        role_id = pick_weighted(sim, Stream.STAFF, "", roles)
        gifted = any(traits.values()) and passes(sim, Stream.STAFF, "", balance.trait_percent)
        own_traits = (pick_weighted(sim, Stream.STAFF, "", traits),) if gifted else ()
        candidates.append(new_person(sim, Employee(role=role_id, traits=own_traits), candidates))
    sim.journal.edit(sim.state.workforce).candidates = {candidate.id: candidate for candidate in candidates}


def new_person(sim: Simulation, employee: Employee, candidates: Sequence[Staff] = ()) -> Staff:
    unit_id, role, morale = sim.next_id("unit"), sim.content.roles[employee.role], sim.content.staff_balance.morale
    race_id, names = _race_and_names(sim, unit_id, employee, candidates)
    staff = Staff(
        id=unit_id,
        role_id=employee.role,
        traits=(race_id, *employee.traits) if race_id else employee.traits,
        name_key=pick(sim, Stream.STAFF, unit_id, names or [role.display_name]),
        wage=role.base_wage,
        skills={
            it.value: draw(sim, Stream.STAFF, unit_id, span.min, span.max) for it, span in role.starting_skills.items()
        },
        contract=roster.contract_for(employee.shift),
        morale=morale.starting,
        loyalty=morale.starting_loyalty,
    )
    staff.wage = _going_rate(sim, staff)
    return staff


def raise_wages(sim: Simulation) -> None:
    """Brings the staff up to what a newcomer would ask. No wage ever falls."""
    for staff in sim.state.workforce.staff.values() if rises.level(sim, "wages") else ():
        sim.journal.edit(staff).wage = max(staff.wage, _going_rate(sim, staff))


def _going_rate(sim: Simulation, staff: Staff) -> int:
    percents = [abilities.modifiers(sim, staff).wage_percent, 100 + rises.level(sim, "wages")]
    return scale(sim.content.roles[staff.role_id].base_wage, percents)


def _race_and_names(
    sim: Simulation, unit_id: str, employee: Employee, candidates: Sequence[Staff]
) -> tuple[str | None, list[str]]:
    """Picks a race with names that nobody has or, failing that, no other candidate, and gives those names."""
    races = sim.content.races
    weights = {employee.race: 1} if employee.race else {key: it.hiring_weight for key, it in races.items()}
    offered = {it.name_key for it in candidates}
    employed = {it.name_key for it in sim.state.workforce.staff.values()}
    for taken in (offered | employed, offered, set()):
        left = {key: [it for it in races[key].names.values() if it not in taken] for key in weights}
        if choices := {key: weight for key, weight in weights.items() if weight and left[key]}:
            race_id = employee.race or pick_weighted(sim, Stream.STAFF, unit_id, choices)
            return race_id, left[race_id]
    return None, []


def hire(sim: Simulation, candidate_id: str, shift: Shift) -> None:
    staff = sim.journal.edit(sim.journal.pop(sim.state.workforce.candidates, candidate_id))
    ledger.pay(sim, staff.wage, LedgerCategory.COST_OF_GOODS, source=staff.id, memo="signing")
    staff.contract = roster.contract_for(shift)
    employ(sim, staff)


def employ(sim: Simulation, staff: Staff) -> None:
    sim.journal.put_in_order(sim.state.workforce.staff, staff.id, staff)
    sim.naps.announce(PAYROLL)
    roster.enrol(sim, staff)
    waking.wake(sim, staff)


def assign(sim: Simulation, staff: Staff, facility_id: str) -> None:
    sim.journal.edit(staff).facility_id = facility_id
    staff.revision += 1
    sim.naps.announce(waking.DUTY)


def give_notice(sim: Simulation, staff: Staff) -> None:
    """Has someone leave the staff: they finish what cannot be dropped, and walk out."""
    assign(sim, staff, "")
    staff.leaving = True
    waking.wake(sim, staff)


def remove_from_roster(sim: Simulation, staff: Staff) -> None:
    """Removes someone from the staff. Their equipment is returned, and what they are owed stays on the books."""
    tasks.release(sim, staff)
    places.occupy(sim, staff, "")
    inventory.move_all(sim, kit_of(staff.id), DOCK)
    if staff.id in sim.state.movement.bodies:
        movement.despawn(sim, staff.id)
    wallet = accounts.staff_wallet(staff.id)
    ledger.post(sim, accounts.TRANSFER, ledger.Posting(wallet, accounts.SYSTEM_SINK, ledger.balance(sim, wallet)))
    sim.journal.pop(sim.state.workforce.staff, staff.id)
    sim.naps.announce(PAYROLL)
