"""Gold and goods are conserved, and the records agree with one another."""

import re
from collections import Counter
from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.state.goods import DOCK
from thetree.systems.inn.staff import hiring
from thetree.systems.place import world
from thetree.systems.records import accounts, ledger

_NUMBERED = re.compile(r"([a-z]+)-([0-9]{8,20})")


def _books(sim: Simulation) -> Iterator[str]:
    """Checks the ledger. Every entry moves gold from one account to another, so sound entries conserve it."""
    yield from ledger.faults(sim)
    state = sim.state
    for account, amount in ledger.replayed_balances(sim).items():
        family, _, holder = account.partition(":")
        if family not in accounts.FAMILIES or (amount < 0 and family not in accounts.MAY_BE_NEGATIVE):
            yield f"account {account!r} stands at {amount}"
        gone = {
            accounts.GUEST_WALLET: holder not in state.guests,
            accounts.STAFF_WALLET: holder not in state.workforce.staff,
            accounts.DEBT_RECEIVABLE: holder not in state.guests and holder not in state.visitors.debtors,
        }
        if gone.get(family):
            yield f"account {account!r} has outlived its holder"


def _goods(sim: Simulation) -> Iterator[str]:
    state, goods = sim.state, sim.state.goods
    held: Counter[str] = Counter(goods.destroyed)
    homes = {DOCK, *state.facilities, *goods.cargo, *state.workforce.staff, *map(hiring.kit_of, state.workforce.staff)}
    for key, stacks in goods.inventories.items():
        if key not in homes or not stacks:
            yield f"inventory {key!r} belongs to nothing, or is empty"
        for stack in stacks:
            held[stack.item_id] += stack.quantity
            if not 0 <= stack.reserved <= stack.quantity or not stack.quantity:
                yield f"stack {stack.id} has {stack.quantity} with {stack.reserved} reserved"
    if held != Counter(goods.created) or goods.materials < 0:
        yield "goods have appeared or vanished without being counted"
    if not set(goods.cargo) <= set(goods.inventories):
        yield "a pile of cargo is empty"


def _reservations(sim: Simulation) -> Iterator[str]:
    state, goods = sim.state, sim.state.goods
    promised: Counter[tuple[str, int]] = Counter()
    for reservation in goods.reservations.values():
        promised[reservation.inventory_id, reservation.stack_id] += reservation.quantity
    if promised != Counter({(key, it.id): it.reserved for key, stacks in goods.inventories.items() for it in stacks}):
        yield "stacks and reservations disagree"
    claims = [(key, task.id) for task in state.workforce.tasks.values() for key in task.reservation_ids]
    claims += [
        (key, request.guest_id)
        for facility in state.facilities.values()
        for request in (*facility.queue, *facility.services)
        for key in request.reservation_ids
    ]
    if sorted(claim for claim in claims if claim[0] in goods.reservations) != [
        (key, it.requester_id) for key, it in goods.reservations.items()
    ]:
        yield "reservations and their requesters disagree"


def _building(sim: Simulation) -> Iterator[str]:
    facilities = sim.state.facilities
    if len(sim.cached(world.occupants)) != sum(it.width * it.height for it in facilities.values()):
        yield "two facilities share a cell"
    for job in sim.state.construction.jobs.values():
        if job.facility_id and job.facility_id not in facilities:
            yield f"{job.id!r} is for a facility that is gone"


def _commands(sim: Simulation) -> Iterator[str]:
    commands = sim.state.commands
    if {str(record.command.command_id): key for key, record in commands.records.items()} != commands.keys:
        yield "command IDs and idempotency keys do not match one to one"
    if sorted(commands.pending) != sorted(key for key, record in commands.records.items() if not record.processed):
        yield "the command queue and its records differ"


def _story(sim: Simulation) -> Iterator[str]:
    story = sim.state.story
    for instance in (story.open, *story.waiting.values(), *story.scheduled.values()):
        if instance and not set(instance.present_roles) <= set(instance.roles):
            yield f"{instance.id!r} has lost a role"


def _filing(sim: Simulation) -> Iterator[str]:
    state = sim.state
    maps = (
        state.facilities,
        state.guests,
        state.incidents,
        state.workforce.staff,
        state.workforce.tasks,
        state.movement.bodies,
        state.movement.lifts,
        state.construction.jobs,
        state.story.scheduled,
        state.talk.rumours,
    )
    for records in maps:
        if [record.id for record in records.values()] != sorted(records) or list(records) != sorted(records):
            yield "a record is out of order, or filed under another's ID"


def _numbering(sim: Simulation) -> Iterator[str]:
    """Checks that no number that is in use will be given out again."""
    state, goods, story = sim.state, sim.state.goods, sim.state.story
    keys = [*state.facilities, *state.movement.bodies, *state.incidents, *state.construction.jobs, *story.scheduled]
    keys += [*state.workforce.staff, *state.workforce.candidates, *state.workforce.tasks, *state.visitors.groups]
    keys += [*goods.reservations, *goods.cargo, *state.talk.rumours]
    keys += [key for chart in state.expeditions.maps.values() for key in chart.creatures]
    used = [(it[1], int(it[2])) for key in keys if (it := _NUMBERED.fullmatch(key))]
    used += [("stack", stack.id) for stacks in goods.inventories.values() for stack in stacks]
    used += [("transaction", it.transaction_id) for it in state.ledger_entries.entries[-1:]]
    used += [("command", it.command.command_id) for it in state.commands.records.values()]
    for series in sorted({series for series, number in used if number > state.last_ids.get(series, 0)}):
        yield f"the numbers of the series {series!r} would be given out twice"
    if min(state.last_ids.values(), default=0) < 0:
        yield "a series of numbers stands below its start"


CHECKS = (_filing, _numbering, _books, _goods, _reservations, _building, _commands, _story)
