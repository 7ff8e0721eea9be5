"""Stacks of goods, and the Materials in store. Goods appear and vanish only here, and both are counted."""

from bisect import bisect_left
from collections.abc import Mapping
from operator import attrgetter

from thetree.engine.arithmetic import clamp
from thetree.engine.errors import RefusedError
from thetree.engine.naps import Topic
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.goods import DOCK, NEVER, Stack
from thetree.state.message import Message
from thetree.systems.records import problems
from treeschema.problems import Cause
from treeschema.values import ENDLESS
from treeschema.variables import ValueVar

_ID = attrgetter("id")
_MOST_NEAT_STACKS = 1000
"""Past so many, a facility's goods are heaped, so that no amount of them can fill a save."""

_SOONER_EXPIRY = Topic()


def uncounted(_: Simulation) -> set[str]:
    """Builds the cache of the inventories that have changed since the planner of hauls last counted them."""
    return set()


def note_change(sim: Simulation, inventory_id: str) -> None:
    """Tells of a change to what an inventory has free, wants or has coming, and announces its ID."""
    if uncounted in sim.caches:
        sim.caches[uncounted].add(inventory_id)
    sim.naps.announce(inventory_id)


def stacks(sim: Simulation, inventory_id: str) -> list[Stack]:
    return sim.state.goods.inventories.get(inventory_id) or []


def has_expired(sim: Simulation, stack: Stack) -> bool:
    return NEVER < stack.expires_at <= sim.now


def may_have_expired(sim: Simulation) -> bool:
    """Whether any stack in the inn can be out of date."""
    return NEVER < sim.state.goods.next_expiry <= sim.now


def keeps_expired(sim: Simulation, inventory_id: str) -> bool:
    facility = sim.state.facilities.get(inventory_id)
    return facility is not None and facility.policy.serve_expired and not facility.demolishing


def usable(sim: Simulation, inventory_id: str, item_id: str) -> list[Stack]:
    """Lists the stacks of an item that can be used, what spoils soonest first."""
    found = []
    for stack in sim.state.goods.inventories.get(inventory_id, ()):
        is_free = stack.item_id == item_id and stack.quantity > stack.reserved
        if is_free and (not NEVER < stack.expires_at <= sim.now or keeps_expired(sim, inventory_id)):
            found.append(stack)
    return sorted(found, key=_by_expiry) if len(found) > 1 else found


def available(sim: Simulation, inventory_id: str, item_id: str) -> int:
    count = 0
    for stack in sim.state.goods.inventories.get(inventory_id, ()):
        if stack.item_id == item_id and (not NEVER < stack.expires_at <= sim.now or keeps_expired(sim, inventory_id)):
            count += stack.quantity - stack.reserved
    return count


def available_in(sim: Simulation, inventory_id: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for stack in sim.state.goods.inventories.get(inventory_id, ()):
        if not NEVER < stack.expires_at <= sim.now or keeps_expired(sim, inventory_id):
            counts[stack.item_id] = counts.get(stack.item_id, 0) + stack.quantity - stack.reserved
    return counts


def weight_in(sim: Simulation, inventory_id: str) -> int:
    return sum(stack.quantity * sim.content.items[stack.item_id].unit_weight for stack in stacks(sim, inventory_id))


def shelves(sim: Simulation) -> list[str]:
    """Every inventory that is not in someone's hands, in ID order."""
    goods, facilities = sim.state.goods, sim.state.facilities
    return sorted([key for key in goods.inventories if key in facilities or key in goods.cargo or key == DOCK])


def total_available(sim: Simulation, item_id: str) -> int:
    return sum(available(sim, inventory_id, item_id) for inventory_id in shelves(sim))


def too_few(sim: Simulation, name_key: str, wanted: int, held: int, target_id: str = "") -> Refusal:
    reason = sim.phrase("reason.gte", name=Message(name_key), bound=wanted, actual=held)
    return Refusal(ResultCode.INSUFFICIENT_RESOURCE, reason, target_id)


def shortage(sim: Simulation, wanted: Mapping[str, int]) -> Refusal | None:
    for item_id, count in wanted.items():
        if (held := total_available(sim, item_id)) < count:
            return too_few(sim, sim.content.items[item_id].display_name, count, held, item_id)
    return None


def create(sim: Simulation, inventory_id: str, item_id: str, count: int, quality: int | None = None) -> None:
    item = sim.content.items[item_id]
    quality = sim.content.economy_balance.goods.neutral_quality if quality is None else quality
    expires_at = sim.now + item.shelf_life_minutes if item.shelf_life_minutes else NEVER
    fresh = Stack(0, item_id, clamp(quality, item.quality_range.min, item.quality_range.max), 0, sim.now, expires_at)
    put(sim, inventory_id, fresh, count)
    sim.journal.add(sim.state.goods.created, item_id, count)


def destroy(sim: Simulation, inventory_id: str, stack: Stack, count: int, claim: int = 0) -> None:
    remove(sim, inventory_id, stack, count, claim)
    sim.journal.add(sim.state.goods.destroyed, stack.item_id, count)


def take(sim: Simulation, wanted: Mapping[str, int]) -> None:
    """Uses up goods from anywhere in the inn, or refuses."""
    with sim.transaction():
        for item_id, count in wanted.items():
            left = count
            for inventory_id in shelves(sim):
                left -= use_up(sim, inventory_id, item_id, left)
                if not left:
                    break
            if left:
                name = sim.content.items[item_id].display_name
                raise RefusedError(too_few(sim, name, count, count - left, item_id))


def use_up(sim: Simulation, inventory_id: str, item_id: str, at_most: int) -> int:
    left = at_most
    for stack in usable(sim, inventory_id, item_id):
        if count := min(left, stack.quantity - stack.reserved):
            destroy(sim, inventory_id, stack, count)
            left -= count
    return at_most - left


def put(sim: Simulation, inventory_id: str, like: Stack, count: int) -> list[tuple[Stack, int]]:
    """Adds goods that are just like these, and returns how many went to which stack. Only facilities stack neatly."""
    goods, journal, placed = sim.state.goods, sim.journal, []
    most = sim.content.items[like.item_id].max_stack if inventory_id in sim.state.facilities else None
    if most and len(stacks(sim, inventory_id)) + count // most >= _MOST_NEAT_STACKS:
        most = None
    if count > 0 and inventory_id not in goods.inventories:
        journal.put(goods.inventories, inventory_id, [])
    if count > 0 and (stack := _stack_with_room(goods.inventories[inventory_id], like, most)):
        added = min(count, most - stack.quantity) if most else count
        journal.edit(stack).quantity += added
        placed.append((stack, added))
        count -= added
    while count > 0:
        added = min(count, most or count)
        stack = Stack(sim.next_number("stack"), like.item_id, like.quality, added, like.created_at, like.expires_at)
        journal.append(goods.inventories[inventory_id], stack)
        placed.append((stack, added))
        count -= added
    note_change(sim, inventory_id)
    if like.expires_at != NEVER and not NEVER < goods.next_expiry <= like.expires_at:
        sim.journal.edit(goods).next_expiry = like.expires_at
        sim.naps.announce(_SOONER_EXPIRY)
    return placed


def remove(sim: Simulation, inventory_id: str, stack: Stack, count: int, claim: int = 0) -> None:
    """Takes goods from a stack. The claim is how many of it were set aside for this, and are so no longer."""
    if count > (free := stack.quantity - stack.reserved + claim):
        raise RefusedError(too_few(sim, sim.content.items[stack.item_id].display_name, count, free, stack.item_id))
    sim.journal.edit(stack).quantity -= count
    stack.reserved -= claim
    if count != claim:
        note_change(sim, inventory_id)
    if not stack.quantity:
        goods = sim.state.goods
        held = goods.inventories[inventory_id]
        sim.journal.remove_at(held, bisect_left(held, stack.id, key=_ID))
        if not held:
            note_change(sim, inventory_id)
            sim.journal.discard(goods.inventories, inventory_id)
            sim.journal.discard(goods.cargo, inventory_id)


def move_all(sim: Simulation, inventory_id: str, destination_id: str) -> None:
    """Moves all of an inventory to another. Nothing in it may be set aside."""
    goods = sim.state.goods
    for stack in stacks(sim, inventory_id):
        put(sim, destination_id, stack, stack.quantity)
    note_change(sim, inventory_id)
    sim.journal.discard(goods.inventories, inventory_id)
    sim.journal.discard(goods.cargo, inventory_id)


def find_stack(sim: Simulation, inventory_id: str, stack_id: int) -> Stack:
    held = sim.state.goods.inventories[inventory_id]
    stack = held[0] if held[0].id == stack_id else held[bisect_left(held, stack_id, key=_ID)]
    assert stack.id == stack_id, f"stack {stack_id} is not in {inventory_id}"
    return stack


def spoil(sim: Simulation) -> None:
    if may_have_expired(sim):
        _turn_to_waste(sim)
    next_expiry = sim.state.goods.next_expiry
    sim.naps.sleep(spoil, _SOONER_EXPIRY, until=ENDLESS if next_expiry == NEVER else next_expiry)


def _turn_to_waste(sim: Simulation) -> None:
    """Turns expired goods to waste. Those that are set aside stay, and are looked at again before they are used."""
    goods, waste = sim.state.goods, sim.content.economy_balance.goods.waste_item
    spoiled = [
        (key, stack)
        for key, held in goods.inventories.items()
        for stack in held
        if NEVER < stack.expires_at <= sim.now and stack.quantity > stack.reserved and not keeps_expired(sim, key)
    ]
    for inventory_id, stack in sorted(spoiled, key=lambda found: found[1].id):
        count = stack.quantity - stack.reserved
        if stack.item_id != waste:
            create(sim, inventory_id, waste, count)
            item, room_id = sim.content.items[stack.item_id], inventory_id * (inventory_id in sim.state.facilities)
            worth = count * (item.purchase_price or item.base_sell_price)
            problems.note(sim, Cause.SPOILAGE, room_id, subject=stack.item_id, count=count, gold=worth)
        destroy(sim, inventory_id, stack, count)
    dates = [stack.expires_at for held in goods.inventories.values() for stack in held if stack.expires_at != NEVER]
    goods.next_expiry = min(dates, default=NEVER)


def materials_shortage(sim: Simulation, wanted: int) -> Refusal | None:
    held = sim.state.goods.materials
    return too_few(sim, sim.phrase("value.materials").key, wanted, held) if wanted > held else None


def add_materials(sim: Simulation, change: int) -> None:
    if refusal := materials_shortage(sim, -change):
        raise RefusedError(refusal)
    sim.journal.edit(sim.state.goods).materials += change
    sim.naps.announce_level(ValueVar("materials"), sim.state.goods.materials)


def _stack_with_room(held: list[Stack], like: Stack, most: int | None) -> Stack | None:
    for stack in reversed(held) if most != 1 else ():
        alike = stack.expires_at == like.expires_at and stack.item_id == like.item_id and stack.quality == like.quality
        if alike and (most is None or stack.quantity < most):
            return stack
    return None


def _by_expiry(stack: Stack) -> tuple[bool, int]:
    return stack.expires_at == NEVER, stack.expires_at
