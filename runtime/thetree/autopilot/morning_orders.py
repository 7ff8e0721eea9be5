"""A remedy's hires, purchases and prices. For a problem they are given once, as the diagnosis is read at 06:00."""

from thetree.autopilot import outfitting
from thetree.autopilot.turn_context import TurnContext
from thetree.projections import observations, problems
from thetree.projections.problems import Finding
from treeschema.commands import AssignStaff, HireStaff, PurchaseGoods, SetAutoOrder, SetFacilityPolicy
from treeschema.kinds.strategy import ChangePrice, HireMore, OrderMore, Remedy, Strategy
from treeschema.problems import Cause
from treeschema.routines import AutoOrder, Shift, ShiftKind
from treeschema.scalars import MINUTES_PER_DAY, clock_face

_SHORTEST_SHIFT_MINUTES = 480
_LEAD_MINUTES = 60
"""A shift starts this long before its problem did."""


def sets_price(strategy: Strategy, definition_id: str) -> bool:
    """Whether a kind of room's price is left to the remedies."""
    is_answered = any(it.price and definition_id in (it.at or (definition_id,)) for it in strategy.remedies.values())
    return is_answered and all(
        it.price_percent == 100 for it in strategy.policies.values() if it.facility == definition_id
    )


class MorningOrders:
    def __init__(self, turn: TurnContext) -> None:
        self._turn, self._game = turn, turn.game
        self._given: set[object] = set()
        """What has been hired for or repriced at this move, since two problems often have one cure."""

    def give(self, remedy: Remedy, finding: Finding | None) -> bool:
        """Says whether the remedy had an order to give, and the game took it."""
        if finding and not self._game.project(problems.is_fresh):
            return False
        if remedy.hire:
            return self._hire(remedy.hire, finding)
        if remedy.order:
            return self._reorder(remedy.order, finding) if finding else self._stock_up(remedy.order)
        return bool(remedy.price and finding and self._reprice(remedy.price, finding))

    def _hire(self, hire: HireMore, finding: Finding | None) -> bool:
        roles, room_id = hire.roles, ""
        if finding and finding.cause is Cause.UNSTAFFED:
            if not (finding.levels and finding.definition_id):
                return False
            room_id, able = (
                next(iter(finding.levels)),
                self._game.project(observations.roles_for, finding.definition_id),
            )
            roles = tuple(it for it in roles if it in able)
        if (roles, room_id) in self._given:
            return False
        # The turn's own view is from before this move's hires.
        affairs = self._game.project(observations.affairs)
        if finding and finding.cause is Cause.OVERWORK:
            tired = next((it for it in affairs.staff if it.id == finding.staff_id and it.role_id in roles), None)
            if tired is None:
                return False
            roles, room_id, hours = (tired.role_id,), tired.facility_id, tired.hours
        else:
            hours = (finding and finding.hours) or (0, 0)
        willing = [it for it in affairs.candidates if it.role_id in roles and it.wage <= self._turn.spare_gold]
        if not willing or sum(it.role_id in hire.roles for it in affairs.staff) >= hire.up_to:
            return False
        best = min(willing, key=lambda it: (roles.index(it.role_id), it.wage))
        if not self._turn.order(HireStaff(candidate_id=best.id, shift=hire.shift or self._shift_over(*hours))):
            return False
        if room_id:
            self._turn.order(AssignStaff(staff_id=best.id, facility_id=room_id))
        self._given.add((roles, room_id))
        return True

    def _shift_over(self, start: int, minutes: int) -> Shift | None:
        if not minutes:
            return None
        longest = min(self._game.bundle.registry.staff_balance.shift_minutes, MINUTES_PER_DAY)
        length = min(longest, max(_SHORTEST_SHIFT_MINUTES, minutes + _LEAD_MINUTES))
        # One that cannot cover it all takes the end: the inn starts with a day shift, and its gaps are late.
        start = max(start - _LEAD_MINUTES, start + minutes - length)
        hours = [clock_face(it % MINUTES_PER_DAY) for it in (start, start + length)]
        return Shift.model_validate({"kind": ShiftKind.FLEX, "hours": hours})

    def _reorder(self, order: OrderMore, finding: Finding) -> bool:
        item_id, room_id = finding.subject, next(iter(finding.levels), "")
        is_wanted = item_id in (order.items or self._game.bundle.registry.items)
        if not (is_wanted and room_id) or self._turn.spare_gold <= 0:
            return False
        target = self._game.project(problems.standing_order, room_id, item_id)
        if target is None:
            return self._turn.order(PurchaseGoods(item=item_id, quantity=min(order.up_to, max(1, 2 * finding.count))))
        raised = min(order.up_to, target + max(2, finding.count))
        rule = AutoOrder(reorder_point=max(1, raised * 2 // 3), target_quantity=raised)
        return raised > target and self._turn.order(SetAutoOrder(facility_id=room_id, item=item_id, rule=rule))

    def _stock_up(self, order: OrderMore) -> bool:
        wanted = {it: order.up_to - self._game.project(problems.held, it) for it in order.items}
        bought = [outfitting.buy(self._turn, it, count) for it, count in wanted.items() if self._turn.spare_gold > 0]
        return any(bought)

    def _reprice(self, price: ChangePrice, finding: Finding) -> bool:
        key, turn = finding.definition_id, self._turn
        if not key or key in self._given or not sets_price(turn.strategy, key):
            return False
        allowed = self._game.bundle.registry.facilities[key].policy_schema.price
        present = [it.policy.price_percent for it in turn.rooms(key)] or [100]
        if price.step > 0:
            wanted = max(*present, min(max(present) + price.step, price.limit, allowed.max_percent))
        else:
            wanted = min(max(present), max(max(present) + price.step, price.limit, allowed.min_percent))
        for room in turn.rooms(key):
            order = SetFacilityPolicy(facility_id=room.id, price_percent=wanted)
            if wanted != room.policy.price_percent and turn.order(order):
                self._given.add(key)
        return key in self._given
