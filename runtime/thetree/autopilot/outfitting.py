"""Gives any room the staff and the goods that it needs in order to work."""

from thetree.autopilot.turn_context import TurnContext
from thetree.projections import observations
from treeschema.commands import AssignStaff, HireStaff, PurchaseGoods, SetAutoOrder
from treeschema.kinds.facility import Facility
from treeschema.routines import AutoOrder, Shift, ShiftKind
from treeschema.scalars import MINUTES_PER_DAY, clock_face

_LONGEST_SHIFT_MINUTES = 720
_MOST_GOODS = 10_000
_SERVINGS_BOUGHT = 4


def hire(turn: TurnContext, roles: tuple[str, ...], shift: Shift | None = None) -> str | None:
    """Hires the cheapest of today's candidates for any of those roles, and returns their ID."""
    for it in sorted((it for it in turn.affairs.candidates if it.role_id in roles), key=lambda it: it.wage):
        if it.wage <= turn.spare_gold and turn.order(HireStaff(candidate_id=it.id, shift=shift)):
            return it.id
    return None


def staff_room(turn: TurnContext, room: observations.RoomSummary) -> int:
    """Hires for a room until it has its `staff_min` on one shift, and returns how many it still lacks."""
    definition = turn.game.bundle.registry.facilities[room.definition_id]
    lacking = definition.staff_min - sum(it.facility_id == room.id for it in turn.affairs.staff)
    roles = turn.game.project(observations.roles_for, room.definition_id) if lacking > 0 else ()
    while lacking > 0 and (hired := hire(turn, roles, _shift_for(definition))):
        turn.order(AssignStaff(staff_id=hired, facility_id=room.id))
        lacking -= 1
    return max(0, lacking)


def _shift_for(room: Facility) -> Shift | None:
    if room.opening_hours is None:
        return None
    start = room.opening_hours[0]
    end = (start + min(room.open_minutes, _LONGEST_SHIFT_MINUTES)) % MINUTES_PER_DAY
    return Shift.model_validate({"kind": ShiftKind.FLEX, "hours": [clock_face(start), clock_face(end)]})


def supply_room(turn: TurnContext, room: observations.RoomSummary) -> dict[str, int]:
    """Orders what a room's services, recipes and furnace lack. Returns what could not be ordered, with the counts."""
    unsold = {}
    for item_id, count in turn.game.project(observations.lacking_goods, room.id).items():
        rule = AutoOrder(reorder_point=min(count, _MOST_GOODS), target_quantity=min(count * 2, _MOST_GOODS))
        if not (
            turn.order(SetAutoOrder(facility_id=room.id, item=item_id, rule=rule))
            or buy(turn, item_id, count * _SERVINGS_BOUGHT)
            or buy(turn, item_id, count)
        ):
            unsold[item_id] = count
    return unsold


def buy(turn: TurnContext, item_id: str, count: int) -> bool:
    """Has that many on order, if a supplier sells them and the inn can pay."""
    lacking = count - turn.game.project(observations.on_order, item_id)
    return lacking <= 0 or turn.order(PurchaseGoods(item=item_id, quantity=min(lacking, _MOST_GOODS)))
