"""Routes: partnerships, of which the owner can commit to one in each group."""

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message
from thetree.state.notices import AutoPause, Severity
from thetree.state.relationships import Relationship
from thetree.state.staff import OWNER_ID
from thetree.systems.records import notices
from thetree.systems.social import bonds
from treeschema.scalars import RouteLock

_BEGUN = (RouteLock.SOFT, RouteLock.EXCLUSIVE_PENDING, RouteLock.EXCLUSIVE_LOCKED)


def lock_of(sim: Simulation, person: str) -> RouteLock:
    relationship = bonds.find(sim, person)
    return relationship.route_lock if relationship else RouteLock.NONE


def partner_in(relationship: Relationship) -> str:
    return relationship.actor_b if relationship.actor_a == OWNER_ID else relationship.actor_a


def pending(sim: Simulation) -> list[str]:
    """Lists those whose route waits for the player's word. Only a command or an action makes one wait."""
    if sim.naps.is_asleep(pending, sim.now):
        return []
    everyone, lock = sim.state.society.relationships.values(), RouteLock.EXCLUSIVE_PENDING
    if not (partners := sorted([partner_in(it) for it in everyone if it.route_lock is lock])):
        sim.naps.sleep(pending)
    return partners


def rivals_of(sim: Simulation, person: str) -> list[Relationship]:
    """The other routes of the same group that have been begun."""
    group = _group_of(sim, person)
    return [
        it
        for _, it in sorted(sim.state.society.relationships.items())
        if it.route_lock in _BEGUN and it.route_group == group and partner_in(it) != person
    ]


def set_lock(sim: Simulation, person: str, name: Message, lock: RouteLock, *, confirmed: bool) -> None:
    """Moves a route on. Raises `RefusedError` if it is closed, or another of its group is exclusive."""
    current, rivals = lock_of(sim, person), rivals_of(sim, person)
    if lock is current or (current is RouteLock.EXCLUSIVE_LOCKED and lock is not RouteLock.CLOSED):
        return
    if current is RouteLock.CLOSED or (
        lock in _BEGUN and any(it.route_lock is RouteLock.EXCLUSIVE_LOCKED for it in rivals)
    ):
        raise RefusedError(Refusal(ResultCode.CONFLICT, sim.phrase("reason.route_closed", name=name), person))
    if lock is RouteLock.EXCLUSIVE_LOCKED and not confirmed:
        lock = RouteLock.EXCLUSIVE_PENDING
    relationship = bonds.between(sim, person)
    relationship.route_lock, relationship.route_group = lock, _group_of(sim, person)
    if lock is RouteLock.EXCLUSIVE_PENDING:
        notices.notify(
            sim,
            Severity.CRITICAL,
            "route",
            sim.phrase("notice.route_pending", name=name),
            person,
            pause=AutoPause.ROUTE,
        )
    elif lock is RouteLock.SOFT and rivals:
        notices.notify(sim, Severity.WARNING, "route", sim.phrase("notice.route_rivals", name=name), person)
    for rival in rivals if lock is RouteLock.EXCLUSIVE_LOCKED else ():
        sim.journal.edit(rival).route_lock = RouteLock.CLOSED
        bonds.add_feelings(sim, partner_in(rival), [("jealousy", sim.content.relationship_balance.route_jealousy)])


def _group_of(sim: Simulation, person: str) -> str:
    character = sim.content.characters.get(person)
    return character.route_group if character else ""
