"""The building work of a remedy. The inn itself shows whether it has been done, so nothing is remembered."""

from collections.abc import Collection, Iterator

from thetree.autopilot import siting
from thetree.autopilot.building import has_hands_free, price_of, provide
from thetree.autopilot.turn_context import TurnContext
from thetree.projections import facility, observations, problems
from thetree.projections.observations import RoomSummary
from thetree.projections.problems import Finding
from treeschema.commands import RepairFacility, UpgradeFacility
from treeschema.kinds.strategy import BuildMore, Remedy
from treeschema.problems import Cause, main_need
from treeschema.scalars import in_window
from treeschema.services import Offering

_MINUTES_BETWEEN_SITINGS = 120
"""Finding a place is slow, and for a room that fits nowhere it would be done at every move."""
_OF_A_WISH = (Cause.MISSED_WISH, Cause.OUT_OF_TIME)
_OF_TOO_FEW_PLACES = (Cause.NO_BED, Cause.FULL, Cause.QUEUE, Cause.WAITING)


class RemedialWork:
    def __init__(self, turn: TurnContext) -> None:
        self._turn, self._game, self._content = turn, turn.game, turn.game.bundle.registry
        self._without_a_place: set[str] = set()

    def pursue(self, remedy: Remedy, finding: Finding | None) -> bool:
        """Says whether the work has been ordered, or is waiting for gold or for the builders."""
        if remedy.build:
            return any(self._build(remedy, it) for it in self._kinds(remedy, remedy.build, finding))
        rooms = self._rooms(remedy, finding) if remedy.repair or remedy.upgrade else []
        if remedy.repair:
            worn = [it for it in rooms if it.durability < remedy.repair.below]
            return any(self._improve(remedy, RepairFacility(facility_id=it.id)) for it in worn)
        if remedy.upgrade:
            low = [it for it in rooms if it.level < remedy.upgrade.to_level]
            if finding:
                worth_it = [*finding.levels][: _times_over(remedy, finding)]
                low = [it for it in low if it.id in worth_it and it.level == finding.levels[it.id]]
            return any(self._improve(remedy, UpgradeFacility(facility_id=it.id)) for it in low)
        return False

    def _rooms(self, remedy: Remedy, finding: Finding | None) -> list[RoomSummary]:
        rooms = self._turn.affairs.rooms
        if finding:
            return [it for key in finding.levels for it in rooms if it.id == key]
        return [it for it in rooms if not remedy.at or it.definition_id in remedy.at]

    def _improve(self, remedy: Remedy, order: RepairFacility | UpgradeFacility) -> bool:
        panel = self._game.project(facility.panel, order.facility_id)
        cost = panel and (panel.repair_cost if isinstance(order, RepairFacility) else panel.upgrade_cost)
        if not panel or not cost or panel.job_id:
            return False
        if not self._can_pay(cost.gold, cost.materials):
            return remedy.saves_up and self._wait()
        if not has_hands_free(self._turn):
            return self._wait()
        return provide(self._turn, cost.gold, cost.materials) and self._turn.order(order)

    def _kinds(self, remedy: Remedy, build: BuildMore, finding: Finding | None) -> Iterator[str]:
        """Yields the kinds of room that would help, and of which the inn may have another today."""
        turn, kinds = self._turn, [*build.rooms]
        if finding:
            kinds = sorted((it for it in kinds if self._helps(it, finding)), key=lambda it: it != finding.definition_id)
            new = sum(
                self._game.project(problems.built_since, it, finding) + turn.affairs.planned_rooms.count(it)
                for it in kinds
            )
            if new >= min(build.per_day, _times_over(remedy, finding)):
                return
        for key in kinds:
            if len(turn.rooms(key)) + turn.affairs.planned_rooms.count(key) < build.up_to and turn.may_build(key):
                yield key

    def _helps(self, key: str, finding: Finding) -> bool:
        if key == finding.definition_id:
            return True
        if finding.cause in _OF_A_WISH:
            # One that is built has failed to grant it already.
            return not self._turn.rooms(key) and any(finding.subject in it.tags for it in self._services(key))
        if finding.cause is Cause.UNSERVED:
            needs = {finding.subject}
        elif finding.cause in _OF_TOO_FEW_PLACES:
            needs = {main_need(it.need_effects) for it in self._services(finding.definition_id)}
        else:
            return True
        hours, (start, minutes) = self._content.facilities[key].opening_hours, finding.hours or (0, 0)
        is_open = hours is None or in_window(start + minutes // 2, hours)
        return is_open and any(main_need(it.need_effects) in needs for it in self._services(key))

    def _services(self, key: str) -> Collection[Offering]:
        return self._game.project(observations.services_of, key) if key else []

    def _build(self, remedy: Remedy, key: str) -> bool:
        turn, room = self._turn, self._content.facilities[key]
        if key in self._without_a_place:
            return False
        if not self._can_pay(room.build_gold, room.build_materials):
            return remedy.saves_up and self._wait()
        if not has_hands_free(turn) or self._game.minute % _MINUTES_BETWEEN_SITINGS:
            return self._wait()
        if (site := siting.find_site(self._game, key)) is None:
            self._without_a_place.add(key)
            return False
        if not provide(turn, site.gold, site.materials):
            return remedy.saves_up
        return all(map(turn.order, site.orders))

    def _can_pay(self, gold: int, materials: int) -> bool:
        return price_of(self._game, gold, materials) <= self._turn.spare_gold

    def _wait(self) -> bool:
        """Keeps the work that is under way supplied, as the build order would."""
        if self._turn.affairs.builders_busy:
            provide(self._turn, 0, self._turn.affairs.materials_owed)
        return True


def _times_over(remedy: Remedy, finding: Finding) -> int:
    return finding.gold // max(1, remedy.min_gold)
