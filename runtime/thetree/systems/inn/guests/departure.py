"""Leaving. Only a guest's debt, and any belongings that they have lost, outlast them."""

from thetree.engine.clock import MORNING, next_time_of_day
from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.guests import Belongings, Debtor, Departure, Guest, GuestState
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.inn.guests import needs, stay, wishes
from thetree.systems.place import movement
from thetree.systems.records import accounts, ledger, notices, standing
from treeschema.scalars import MINUTES_PER_DAY, LedgerCategory
from treeschema.triggers import Fact

_FORCED = (Departure.DANGER, Departure.ORDERED_OUT)
"""The departures that leave belongings behind. Anyone else collects theirs on the way out."""


def depart(sim: Simulation, guest: Guest) -> None:
    """Settles up with a guest and removes them. Someone who had to be brought out earns the inn nothing by it."""
    content, visitors, verdict = sim.content, sim.state.visitors, stay.satisfaction(sim, guest)
    level, need = max((level, need) for need, level in needs.current(sim, guest).items())
    _settle_up(sim, guest)
    if verdict >= content.economy_balance.faith_satisfaction and not guest.brought_out:
        standing.add_value(sim, "faith", content.economy_balance.faith_per_guest)
    if guest.suspicion and guest.suspicion >= content.authority_balance.telling_suspicion:
        standing.add_value(sim, "suspicion", content.authority_balance.suspicion_per_telling)
    if not guest.brought_out and guest.departure not in _FORCED:
        sim.journal.discard(visitors.lost_and_found, guest.id)
    elif guest.id in visitors.lost_and_found:
        notice = sim.phrase("notice.belongings_left", name=Message(guest.name_key))
        notices.notify(sim, Severity.INFO, "belongings", notice, guest.id)
    _leave_group(sim, guest)
    if guest.state is GuestState.MOVING:
        sim.journal.add(visitors.heading_for, guest.facility_id, -1)
    movement.despawn(sim, guest.id)
    sim.journal.pop(sim.state.guests, guest.id)
    sim.emit(
        Fact.GUEST_LEFT,
        "guests",
        guest.id,
        satisfaction=verdict,
        counts=int(not guest.brought_out or verdict < content.economy_balance.neutral_satisfaction),
        departure=(guest.departure or Departure.TIME_UP).value,
        missed_wishes=" ".join(wishes.missed(sim, guest)),
        unmet_need=need if level >= content.guest_balance.unmet_need * standing.TENTHS else "",
        **stay.facts_about(guest),
    )


def collect_debts(sim: Simulation) -> None:
    """A debt that falls due is paid or written off, and belongings that nobody came back for are given away."""
    visitors, balance = sim.state.visitors, sim.content.economy_balance
    for guest_id, debtor in sorted(visitors.debtors.items()):
        if debtor.due_at <= sim.now:
            account, gold = accounts.debt_receivable(guest_id), stay.owes(sim, guest_id)
            if passes(sim, Stream.GUEST_DECISION, guest_id, balance.debt_repaid_percent):
                ledger.post(
                    sim, accounts.TRANSFER, ledger.Posting(account, accounts.PLAYER_CASH, gold), source=guest_id
                )
            else:
                loss = ledger.Posting(account, accounts.result_account(LedgerCategory.REFUNDS), gold)
                ledger.post(sim, LedgerCategory.REFUNDS, loss, source=guest_id, memo="written_off")
            sim.journal.discard(visitors.debtors, guest_id)
    for guest_id, belongings in sorted(visitors.lost_and_found.items()):
        if kept_until(sim, belongings) <= sim.now:
            sim.journal.discard(visitors.lost_and_found, guest_id)


def kept_until(sim: Simulation, belongings: Belongings) -> int:
    """Gives the settlement at which lost belongings are given away."""
    due_at = belongings.left_at + sim.content.economy_balance.debt_due_days * MINUTES_PER_DAY
    return next_time_of_day(due_at - 1, MORNING)


def _settle_up(sim: Simulation, guest: Guest) -> None:
    wallet, purse = accounts.guest_wallet(guest.id), stay.purse(sim, guest)
    repaid = min(purse, stay.owes(sim, guest.id))
    ledger.post(
        sim,
        accounts.TRANSFER,
        ledger.Posting(wallet, accounts.GUEST_SPENDING, repaid),
        ledger.Posting(accounts.debt_receivable(guest.id), accounts.PLAYER_CASH, repaid),
        ledger.Posting(wallet, accounts.SYSTEM_SINK, purse - repaid),
        source=guest.id,
    )
    if stay.owes(sim, guest.id):
        due_at = sim.now + sim.content.economy_balance.debt_due_days * MINUTES_PER_DAY
        sim.journal.put(sim.state.visitors.debtors, guest.id, Debtor(guest.name_key, due_at))


def _leave_group(sim: Simulation, guest: Guest) -> None:
    groups = sim.state.visitors.groups
    if members := groups.get(guest.group_id):
        sim.journal.remove(members, guest.id)
        if not members:
            sim.journal.discard(groups, guest.group_id)
