"""A guest's state, purse and opinion."""

from thetree.engine.agenda import Agenda
from thetree.engine.arithmetic import clamp
from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility
from thetree.state.guests import Guest, GuestState
from thetree.systems.inn.guests import needs, wishes
from thetree.systems.records import accounts, ledger
from treeschema.triggers import Fact

WAKING = Agenda(lambda sim: ((guest.wake_at, guest.id) for guest in sim.state.guests.values()))
_MOVING = GuestState.MOVING
_PASSING = (GuestState.DECIDING, GuestState.REPLANNING, GuestState.ENTERING, GuestState.DESPAWNING)


def facts_about(guest: Guest) -> dict[str, int | str]:
    """Describes a guest for a domain event. The name is there because the guest may be gone when it is read."""
    return {"guest": guest.definition_id, "unit": guest.id, "name_key": guest.name_key}


def enter(sim: Simulation, guest: Guest, state: GuestState, *, until: int | None = None, facility_id: str = "") -> None:
    """Puts a guest in a state, with the time at which they next think; with none given, that is at once."""
    if guest.state is _MOVING:
        sim.journal.add(sim.state.visitors.heading_for, guest.facility_id, -1)
    if state is _MOVING:
        sim.journal.add(sim.state.visitors.heading_for, facility_id, 1)
    sim.journal.edit(guest).state = state
    guest.state_entered_at, guest.facility_id = sim.now, facility_id
    wake(sim, guest, sim.now if until is None else until)
    if state not in _PASSING or until is not None:
        needs.retune(sim, guest)


def wake(sim: Simulation, guest: Guest, minute: int) -> None:
    # Someone who is due at that minute already is on the agenda, or is thinking now.
    if minute != guest.wake_at:
        sim.journal.edit(guest).wake_at = minute
        WAKING.note(sim, minute, guest.id)


def deadline(sim: Simulation, guest: Guest) -> int:
    """The latest that a guest in this state may next think."""
    if guest.state is GuestState.QUEUING:
        return guest.gives_up_at
    if guest.state is GuestState.RECEIVING_SERVICE and (facility := sim.state.facilities.get(guest.facility_id)):
        return max((it.finish_at + 1 for it in facility.services if it.guest_id == guest.id), default=0)
    if guest.state is GuestState.INCAPACITATED:
        return guest.state_entered_at + sim.content.staff_balance.health.unaided_minutes
    return sim.now + sim.content.construction_balance.walking.replan_minutes


def keep_to_deadline(sim: Simulation, guest: Guest) -> None:
    """Brings a guest's next thought forward to their deadline, for when the rules have changed under them."""
    if guest.wake_at > (latest := max(sim.now + 1, deadline(sim, guest))):
        wake(sim, guest, latest)


def purse(sim: Simulation, guest: Guest) -> int:
    return ledger.balance(sim, accounts.guest_wallet(guest.id))


def owes(sim: Simulation, guest_id: str) -> int:
    return ledger.balance(sim, accounts.debt_receivable(guest_id))


def credit_left(sim: Simulation, guest: Guest, facility: Facility) -> int:
    if not sim.content.facilities[facility.definition_id].allows_credit:
        return 0
    return max(0, sim.content.guests[guest.definition_id].credit_limit_gold - owes(sim, guest.id))


def companions(sim: Simulation, guest: Guest) -> list[Guest]:
    return [sim.state.guests[key] for key in sim.state.visitors.groups.get(guest.group_id, ()) if key != guest.id]


def rate(sim: Simulation, guest: Guest, parts: dict[str, int]) -> int:
    verdict = clamp(sum(parts.values()), 0, 100)
    sim.journal.edit(guest).satisfaction_total += verdict
    guest.satisfaction_samples += 1
    guest.last_verdict = parts
    return verdict


def let_down(sim: Simulation, guest: Guest) -> None:
    rate(sim, guest, {"let_down": sim.content.guest_balance.satisfaction.let_down})
    guest.let_downs += 1


def satisfaction(sim: Simulation, guest: Guest) -> int:
    samples = guest.satisfaction_samples
    mean = guest.satisfaction_total // samples if samples else sim.content.guest_balance.satisfaction.let_down
    return clamp(mean + wishes.points(sim, guest) + guest.goodwill - resentment(sim, guest), 0, 100)


def resentment(sim: Simulation, guest: Guest) -> int:
    balance = sim.content.crowd_balance
    return min(guest.jostles, balance.most_jostles) * balance.jostle_satisfaction


def be_pushed(sim: Simulation, pusher_id: str, pushed_id: str) -> None:
    """Counts a shove against a guest's stay. Nobody minds one from their own party."""
    pusher, guest = sim.state.guests.get(pusher_id), sim.state.guests.get(pushed_id)
    if guest and not (pusher and guest.group_id and pusher.group_id == guest.group_id):
        sim.journal.edit(guest).jostles += 1
        sim.emit(Fact.GUEST_JOSTLED, "guests", guest.id, **facts_about(guest))


def sway(sim: Simulation, guest: Guest, points: int, *, forgives: bool) -> None:
    sim.journal.edit(guest).goodwill = clamp(guest.goodwill + points, -100, 100)
    if forgives:
        guest.jostles = guest.let_downs = 0
