"""What must be true of any game between two ticks. Loading a save and the tests both check it."""

from collections.abc import Iterator
from itertools import pairwise

from packschema.scalars import Need
from thetree.engine.simulation import Simulation
from thetree.state.guests import GuestState
from thetree.systems.place import paths
from thetree.systems.records import accounts, ledger


def violations(sim: Simulation) -> Iterator[str]:
    for check in (_books, _commands, _guests, _story):
        yield from check(sim)


def _books(sim: Simulation) -> Iterator[str]:
    balances = ledger.replayed_balances(sim)
    if sum(balances.values()):
        yield "debits and credits differ"
    for account, amount in balances.items():
        family = accounts.family_of(account)
        if family not in accounts.FAMILIES or (amount < 0 and family not in accounts.MAY_BE_NEGATIVE):
            yield f"account {account!r} stands at {amount}"
    if any(count < 0 for count in sim.state.stock.values()):
        yield "the stock is negative"


def _commands(sim: Simulation) -> Iterator[str]:
    commands = sim.state.commands
    if {str(record.command.command_id): key for key, record in commands.records.items()} != commands.keys:
        yield "command IDs and idempotency keys do not match one to one"
    if sorted(commands.pending) != sorted(key for key, record in commands.records.items() if not record.processed):
        yield "the command queue and its records differ"


def _guests(sim: Simulation) -> Iterator[str]:
    state, edges = sim.state, sim.cached(paths.Graph).edges
    expected = [(entry.guest_id, it.id, GuestState.QUEUING) for it in state.facilities.values() for entry in it.queue]
    expected += [
        (s.guest_id, it.id, GuestState.RECEIVING_SERVICE) for it in state.facilities.values() for s in it.services
    ]
    inside = (GuestState.QUEUING, GuestState.RECEIVING_SERVICE)
    if sorted(expected) != [(it.id, it.facility_id, it.state) for it in state.guests.values() if it.state in inside]:
        yield "guests and facilities disagree on who is where"
    for guest in state.guests.values():
        cells = [guest.cell, *reversed(guest.route)]
        if any(ahead not in edges[cell] for cell, ahead in pairwise(cells)):
            yield f"{guest.id!r} has a broken route"
        if set(guest.needs) != set(Need):
            yield f"{guest.id!r} does not have the six needs"


def _story(sim: Simulation) -> Iterator[str]:
    story = sim.state.story
    for instance in (story.open, *story.waiting.values(), *story.scheduled.values()):
        if instance and not set(instance.present_roles) <= set(instance.roles):
            yield f"{instance.id!r} has lost a role"
    if any(key != instance.id for instances in (story.waiting, story.scheduled) for key, instance in instances.items()):
        yield "an event is filed under another's ID"
