"""What a room holds, and what it keeps on order."""

from functools import partial

from packschema.commands import SetAutoOrder
from packschema.routines import AutoOrder
from thetree.projections import goods
from thetree.projections.facility import FacilityPanel
from thetree.view.desk import Desk
from thetree.view.ui import parts
from thetree.view.ui.widgets import Parts

_STEP = 5
_MOST = 500
_FIRST_RULE = {"reorder_point": 10, "target_quantity": 20}


def stock(desk: Desk, it: FacilityPanel) -> Parts:
    say, words = desk.say, desk.words.stock
    for_sale = [wares for wares in desk.game.project(goods.market) if wares.prices or wares.item_id in it.auto_orders]

    in_use = {*it.auto_orders, *(held.item_id for held in it.stock)}

    def line(wares: goods.Wares) -> Parts:
        rule = it.auto_orders.get(wares.item_id)
        shown = f"{rule['reorder_point']}–{rule['target_quantity']}" if rule else ""
        return desk.fold(wares.item_id, parts.pair(wares.name, shown), partial(_rule, desk, it, wares.item_id))

    return [
        parts.table(parts.listed((parts.pair(held.name, held.quantity) for held in it.stock), say(words.empty))),
        parts.heading(say(words.standing_orders)),
        parts.note(say(words.standing_tip)),
        desk.paged(
            "wares", sorted(for_sale, key=lambda wares: (wares.item_id not in in_use, wares.name)), line, most=8
        ),
    ]


def _rule(desk: Desk, it: FacilityPanel, item_id: str) -> Parts:
    say, words, rule = desk.say, desk.words.stock, it.auto_orders.get(item_id, _FIRST_RULE)
    most = max(_MOST, rule["target_quantity"])
    low, low_dial = desk.dial(f"{item_id}.low", say(words.reorder_point), rule["reorder_point"], _STEP, (1, most))
    high, high_dial = desk.dial(f"{item_id}.high", say(words.target), rule["target_quantity"], _STEP, (low, most))
    wanted = AutoOrder.model_validate({**rule, "reorder_point": low, "target_quantity": high})
    order = partial(SetAutoOrder, facility_id=it.room.id, item=item_id)
    ending = item_id in it.auto_orders and desk.order(say(words.end_order), order(rule=None))
    return low_dial, high_dial, desk.explained(say(words.set_order), order(rule=wanted)), ending
