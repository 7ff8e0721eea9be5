"""Goods: where they are, what they are set aside for, and what is on its way."""

from msgspec import Struct

from thetree.state.numbers import Whole
from thetree.state.world import Node
from thetree.state.writes import plainly_written

NEVER = -1
DOCK = "entrance"
"""The inventory at the entrance. The others are named after their facility, carrier or pile of cargo."""


@plainly_written
class Stack(Struct, gc=False):
    id: int
    item_id: str
    quality: int
    quantity: int
    created_at: int
    expires_at: int
    reserved: int = 0


class Reservation(Struct, gc=False):
    inventory_id: str
    stack_id: int
    quantity: Whole
    requester_id: str
    purpose: str
    created_at: int
    expires_at: int


class PurchaseOrder(Struct, frozen=True):
    item_id: str
    quantity: Whole
    quality: int
    supplier_id: str
    destination_id: str
    arrives_at: int


class Goods(Struct):
    materials: int = 0
    inventories: dict[str, list[Stack]] = {}
    """The stacks of each inventory, in ID order. The inventories are in no order, and an empty one is left out."""
    reservations: dict[str, Reservation] = {}
    cargo: dict[str, Node] = {}
    """Where each dropped load lies."""
    orders: list[PurchaseOrder] = []
    created: dict[str, int] = {}
    destroyed: dict[str, int] = {}
    """This and `created` count each item since the game began; their difference must be in the inventories."""
    next_expiry: int = NEVER
