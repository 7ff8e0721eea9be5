"""What each morning does: action points, shields and wounds, and staff who have shared a room."""

from itertools import combinations

from thetree.engine.arithmetic import clamp, divide_towards_zero
from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.staff import Staff
from thetree.systems.inn.staff import abilities
from thetree.systems.records import notices
from thetree.systems.social import bonds


def new_day(sim: Simulation) -> None:
    balance, society = sim.content.relationship_balance, sim.journal.edit(sim.state.society)
    society.action_points = balance.action_points
    society.wounds = {
        key: it - balance.duels.recovery_per_day
        for key, it in society.wounds.items()
        if it > balance.duels.recovery_per_day
    }
    bonds.forget_the_departed(sim)
    for relationship in society.relationships.values():
        sim.journal.edit(relationship).uses_today = {}
    for key, character in sim.content.characters.items():
        bonds.damage_shield(
            sim, key, -(balance.shield_recovery + character.shield.protection * balance.guarded_recovery_percent // 100)
        )
    teams: dict[str, list[Staff]] = {}
    for staff in sim.state.workforce.staff.values():
        if lift := divide_towards_zero(bonds.feeling(sim, staff.id, "affinity") * balance.morale_percent, 100):
            sim.journal.edit(staff).morale = clamp(staff.morale + lift, 0, 100)
        if staff.facility_id:
            teams.setdefault(staff.facility_id, []).append(staff)
    for team in teams.values():
        for one, other in combinations(team[: balance.most_colleagues], 2):
            _update_colleagues(sim, one, other)


def clash(sim: Simulation, one: Staff, other: Staff) -> bool:
    traits = sim.content.traits
    return any(
        key in traits and not set(traits[key].clashes_with).isdisjoint(second.traits)
        for first, second in ((one, other), (other, one))
        for key in first.traits
    )


def are_rivals(sim: Simulation, one: Staff, other: Staff) -> bool:
    return bonds.feeling(sim, one.id, "affinity", other.id) <= sim.content.relationship_balance.rivalry_at


def _update_colleagues(sim: Simulation, one: Staff, other: Staff) -> None:
    balance, were_rivals = sim.content.relationship_balance, are_rivals(sim, one, other)
    change = [("affinity", balance.clash_affinity if clash(sim, one, other) else balance.colleague_affinity)]
    bonds.add_feelings(sim, one.id, change, other.id)
    bonds.add_feelings(sim, other.id, change, one.id)
    if are_rivals(sim, one, other):
        abilities.add_stress(sim, one, balance.rivalry_stress)
        abilities.add_stress(sim, other, balance.rivalry_stress)
        if not were_rivals:
            rivalry = sim.phrase("notice.rivalry", name=Message(one.name_key), other=Message(other.name_key))
            notices.notify(sim, Severity.WARNING, "rivalry", rivalry, one.id)
