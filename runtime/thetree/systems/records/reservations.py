"""Goods that are set aside. A requester may outlive a reservation, so it asks `intact` before it relies on one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.state.goods import NEVER, Reservation, Stack
from thetree.state.notices import Severity
from thetree.systems.records import inventory, notices
from treeschema.triggers import Fact


def can_reserve(sim: Simulation, inventory_id: str, wanted: Mapping[str, int]) -> bool:
    for item_id in wanted:  # noqa: SIM110 - a generator costs more than the one item that is usually wanted
        if inventory.available(sim, inventory_id, item_id) < wanted[item_id]:
            return False
    return True


def reserve(
    sim: Simulation, inventory_id: str, wanted: Mapping[str, int], requester_id: str, purpose: str, until: int = NEVER
) -> list[str]:
    """Sets all of it aside, what spoils soonest first, or refuses."""
    takings = []
    for item_id, count in wanted.items():
        left = count
        for stack in inventory.usable(sim, inventory_id, item_id):
            taken = min(left, stack.quantity - stack.reserved)
            takings.append((stack, taken))
            left -= taken
            if not left:
                break
        if left:
            name = sim.content.items[item_id].display_name
            raise RefusedError(inventory.too_few(sim, name, count, count - left, item_id))
    for item_id, count in wanted.items():
        sim.emit(Fact.INVENTORY_RESERVED, "inventory", requester_id, item=item_id, count=count)
    made = []
    for stack, taken in takings:
        made.append(_add(sim, stack, Reservation(inventory_id, stack.id, taken, requester_id, purpose, sim.now, until)))
    return made


def intact(sim: Simulation, reservation_ids: Iterable[str]) -> bool:
    return all(map(sim.state.goods.reservations.__contains__, reservation_ids))


def can_consume(sim: Simulation, reservation_ids: Iterable[str]) -> bool:
    """Whether each still stands, on a stack that holds all that has been promised of it."""
    for reservation in map(sim.state.goods.reservations.get, reservation_ids):
        if reservation is None or (stack := _stack_of(sim, reservation)).reserved > stack.quantity:
            return False
    return True


def reserved_stacks(sim: Simulation, reservation_ids: Iterable[str]) -> list[tuple[Stack, int]]:
    held = map(sim.state.goods.reservations.get, reservation_ids)
    return [(_stack_of(sim, reservation), reservation.quantity) for reservation in held if reservation]


def any_expired(sim: Simulation, reservation_ids: Iterable[str]) -> bool:
    return inventory.may_have_expired(sim) and any(
        inventory.has_expired(sim, stack) for stack, _ in reserved_stacks(sim, reservation_ids)
    )


def are_usable(sim: Simulation, reservation_ids: list[str], inventory_id: str) -> bool:
    """Whether the goods are all still there, and fit to be used in that place."""
    return intact(sim, reservation_ids) and (
        not any_expired(sim, reservation_ids) or inventory.keeps_expired(sim, inventory_id)
    )


def quality_bonus(sim: Simulation, reservation_ids: Iterable[str]) -> int:
    """Points that these goods add to what is made of them."""
    balance, points, total = sim.content.economy_balance.goods, 0, 0
    for stack, count in reserved_stacks(sim, reservation_ids):
        points += stack.quality * count
        total += count
    return total and (points - balance.neutral_quality * total) * balance.quality_percent // (100 * total)


def release(sim: Simulation, reservation_ids: Iterable[str]) -> None:
    for key in reservation_ids:
        _end(sim, key)


def consume(sim: Simulation, reservation_ids: Iterable[str], percent: int = 100) -> None:
    """Uses up this share of the goods, a part of one counting as one, and frees the rest."""
    for key in reservation_ids:
        if old := _withdraw(sim, key):
            count = -(-old.quantity * percent // 100)
            inventory.destroy(sim, old.inventory_id, _stack_of(sim, old), count, old.quantity)


def shrink(sim: Simulation, reservation_ids: Iterable[str], keep: int) -> list[str]:
    """Frees all but so many, and returns the reservations that are left."""
    left = []
    for key in reservation_ids:
        reservation = sim.state.goods.reservations[key]
        if kept := min(keep, reservation.quantity):
            sim.journal.edit(_stack_of(sim, reservation)).reserved -= reservation.quantity - kept
            sim.journal.edit(reservation).quantity = kept
            inventory.note_change(sim, reservation.inventory_id)
            left.append(key)
            keep -= kept
        else:
            _end(sim, key)
    return left


def move(sim: Simulation, reservation_ids: Iterable[str], inventory_id: str, *, still_reserved: bool) -> list[str]:
    """Moves the goods to another inventory, and returns their reservations there."""
    made = []
    for key in reservation_ids:
        if old := _withdraw(sim, key):
            stack = _stack_of(sim, old)
            placed = inventory.put(sim, inventory_id, stack, old.quantity)
            inventory.remove(sim, old.inventory_id, stack, old.quantity, old.quantity)
            for new_stack, count in placed if still_reserved else ():
                moved = Reservation(
                    inventory_id, new_stack.id, count, old.requester_id, old.purpose, old.created_at, NEVER
                )
                made.append(_add(sim, new_stack, moved))
    return made


def clear_out(sim: Simulation, inventory_id: str, destination_id: str, lost_percent: int = 0) -> None:
    """Moves everything, and voids whatever it was set aside for."""
    release(sim, [key for key, it in sim.state.goods.reservations.items() if it.inventory_id == inventory_id])
    for stack in inventory.stacks(sim, inventory_id).copy():
        lost, kept = stack.quantity * lost_percent // 100, stack.quantity - stack.quantity * lost_percent // 100
        inventory.put(sim, destination_id, stack, kept)
        if lost:
            inventory.destroy(sim, inventory_id, stack, lost)
        if kept:
            inventory.remove(sim, inventory_id, stack, kept)


def audit(sim: Simulation) -> None:
    """If a stack is promised more than once, frees its void reservations and then the newest. No goods are made."""
    reservations = sim.state.goods.reservations
    promised: defaultdict[tuple[str, int], int] = defaultdict(int)
    for reservation in reservations.values():
        promised[reservation.inventory_id, reservation.stack_id] += reservation.quantity
    for (inventory_id, stack_id), count in promised.items():
        stack = inventory.find_stack(sim, inventory_id, stack_id)
        if count > stack.quantity:
            sim.journal.edit(stack).reserved = count
            inventory.note_change(sim, inventory_id)
            claims = [(_is_void(sim, it), key) for key, it in reservations.items() if it.stack_id == stack_id]
            for void, key in sorted(claims, reverse=True):
                if void or stack.reserved > stack.quantity:
                    _end(sim, key)
            sim.log(Severity.CRITICAL, "inventory", "INVENTORY_RESERVATION_OVERFLOW", inventory_id, stack=stack_id)
            notices.notify(sim, Severity.WARNING, "overbooked", sim.phrase("notice.overbooked"), inventory_id)


def _add(sim: Simulation, stack: Stack, reservation: Reservation) -> str:
    key = sim.next_id("res")
    sim.journal.edit(stack).reserved += reservation.quantity
    inventory.note_change(sim, reservation.inventory_id)
    sim.journal.put(sim.state.goods.reservations, key, reservation)
    return key


def _end(sim: Simulation, key: str) -> None:
    if old := _withdraw(sim, key):
        sim.journal.edit(_stack_of(sim, old)).reserved -= old.quantity
        inventory.note_change(sim, old.inventory_id)


def _withdraw(sim: Simulation, key: str) -> Reservation | None:
    """Takes a reservation off the books, if it is on them. Its claim on its stack is the caller's to end."""
    reservations = sim.state.goods.reservations
    return sim.journal.pop(reservations, key) if key in reservations else None


def _stack_of(sim: Simulation, reservation: Reservation) -> Stack:
    return inventory.find_stack(sim, reservation.inventory_id, reservation.stack_id)


def _is_void(sim: Simulation, reservation: Reservation) -> bool:
    """Whether a reservation has lapsed, or whoever asked for it is gone."""
    requester, state = reservation.requester_id, sim.state
    gone = requester not in state.workforce.tasks and requester not in state.guests
    return gone or NEVER < reservation.expires_at <= sim.now
