"""The contest among bodies that cannot overlap: deadlocks, sidesteps, pushing through, and diffusion."""

from collections.abc import Iterator

from thetree.engine.arithmetic import clamp
from thetree.systems.place.crowd.auction import Auction
from thetree.systems.place.crowd.geometry import (
    COMPASS,
    STILL,
    Box,
    Step,
    along_axes,
    dot,
    heading_of,
    plus,
    right_of,
    times,
)
from thetree.systems.place.crowd.terms import Happening, Unit, WalkableArea
from treeschema.kinds.balance.crowd import CrowdRules, KeepSide

_LENGTHS_IN_VIEW = 3


class Solids(Auction):
    """One tick among solid bodies. Each moves only into room that is free just then, so no two come to overlap."""

    def __init__(self, units: list[Unit], rules: CrowdRules, area: WalkableArea) -> None:
        super().__init__(units, rules)
        self._area = area
        self._waiting: list[Unit] = []
        """Each of these waits for the next to move. To meet one of them again is to have found a deadlock."""
        self._asked: set[str] = set()

    def run(self) -> None:
        for unit in self.units if self.rules.keep_side is not KeepSide.NONE else ():
            self._keep_side(unit)
        super().run()
        for unit in self.units:
            if unit.intent.step != STILL and not unit.taken and self._is_boxed_in(unit):
                self._diffuse(unit)

    def keeps_clear(self, unit: Unit, cause: Unit) -> bool:
        heading = heading_of(cause.wish)
        lane = cause.box.swept(times(heading, cause.box.length(heading) + cause.intent.pace))
        if unit.box.overlaps(lane):
            if heading_of(unit.wish) == heading:
                return False
            self._make_way(unit, cause, heading, cause.rank)
        elif not unit.destination.overlaps(lane):
            return False
        elif not unit.box.moved(onwards := along_axes(unit.wish)[0]).overlaps(lane):
            self._try(unit, onwards, granted=True)
        cause.opposed = True
        return True

    def advance(self, unit: Unit) -> None:
        self._waiting.append(unit)
        for other in self._blockers(unit, unit.destination):
            if not self._deal_with(unit, other):
                break
        else:
            self._get_past(unit)
        self._waiting.pop()

    def _keep_side(self, unit: Unit) -> None:
        """Bears to the agreed side on sight of oncoming traffic, which is what makes lanes."""
        if unit.intent.by_hand or unit.wish == STILL or unit.strain.burst_left:
            return
        heading, onwards = heading_of(unit.wish), along_axes(unit.wish)[0]
        side = times(right_of(heading), 1 if self.rules.keep_side is KeepSide.RIGHT else -1)
        view = unit.box.swept(unit.wish).swept(times(heading, _LENGTHS_IN_VIEW * unit.box.length(heading)))
        oncoming = (it for it in self.units if dot(heading_of(it.intent.step), heading) < 0 and it.box.overlaps(view))
        clearances = [it.box.reach(side) + unit.box.reach(times(side, -1)) for it in oncoming]
        if clearances:
            # Always less than the step onwards, so that each step still brings them nearer.
            wishes = (plus(onwards, times(side, clamp(max(clearances), 0, dot(onwards, heading) - 1))), onwards)
            unit.wish = next((it for it in wishes if self._area.is_open(unit.id, unit.box.moved(it))), unit.wish)
            unit.destination = unit.intent.box.moved(unit.wish)

    def _deal_with(self, unit: Unit, other: Unit) -> bool:
        """Gives someone who is in the way the chance to move, and says whether the unit keeps its turn."""
        unit.opposed = True
        if other.taken or self._is_free(unit, along_axes(unit.wish)[0]):
            return True
        if other.wish != STILL and (other in self._waiting or other.destination.overlaps(unit.box)):
            return self._break_deadlock(unit, other)
        if unit.strain.burst_left and unit.rank >= other.rank:
            self._make_way(other, unit, _bearing(unit.box, unit.wish, other.box), unit.rank)
        elif other.wish != STILL:
            self.settle(other)
        return not unit.taken

    def _break_deadlock(self, unit: Unit, other: Unit) -> bool:
        is_new = other.strain.yields_to != unit.id and unit.strain.yields_to != other.id
        heading, facing = _bearing(unit.box, unit.wish, other.box), _bearing(other.box, other.wish, unit.box)
        # Equals both step aside. Where there is no room for that, or tempers are up, the order decides.
        level = unit.rank == other.rank and not unit.strain.burst_left
        if level and self._sides(unit, other, facing) and self._sides(other, unit, heading):
            if is_new:
                self.report(Happening.STALEMATE, unit, other)
            self._make_way(unit, other, facing, unit.rank)
            self._make_way(other, unit, heading, unit.rank)
            return False
        winner, loser = sorted((unit, other), key=self.units.index)
        if is_new:
            self.report(Happening.DEADLOCK, winner, loser)
        self._make_way(loser, winner, heading if winner is unit else facing, winner.rank)
        return winner is unit

    def _get_past(self, unit: Unit) -> None:
        onwards, sideways = along_axes(unit.wish)
        if any(self._try(unit, step, granted=True) for step in (unit.wish, onwards)):
            return
        if unit.intent.by_hand:
            self._try(unit, sideways, granted=True)
            return
        for other in self._blockers(unit, unit.box.moved(onwards)):
            if other.intent.by_hand or (other.wish == STILL and not other.taken):
                sides = self._sides(unit, other, times(heading_of(onwards), -1))
                if sides and self._try(unit, sides[0], granted=False):
                    return

    def _make_way(self, unit: Unit, winner: Unit, heading: Step, rank: int) -> None:
        """Moves a unit aside, and in turn those in its way whom the winner outranks. Each is asked once in a tick."""
        if unit.taken or unit.id in self._asked or unit.intent.by_hand:
            return
        self._asked.add(unit.id)
        self.give_way(unit, winner)
        unit.settled = True
        for step in self._escapes(unit, winner, heading):
            place = unit.box.moved(step)
            if not self._area.is_open(unit.id, place):
                continue
            blockers = self._blockers(unit, place)
            if all(it.rank <= rank and it is not winner and it.id not in self._asked for it in blockers):
                for other in blockers:
                    self._make_way(other, unit, _bearing(unit.box, step, other.box), rank)
            if self._try(unit, step, granted=step == unit.wish):
                winner.has_pushed = True
                return

    def _escapes(self, unit: Unit, winner: Unit, heading: Step) -> Iterator[Step]:
        """Yields the ways out: their own if it is the winner's too; then back and to one side; then straight back."""
        if heading_of(unit.wish) == heading:
            yield unit.wish
        for side in self._sides(unit, winner, heading)[:1]:
            yield plus(side, times(heading, max(map(abs, side)) // 2))
            yield side
        yield times(heading, unit.intent.pace)

    def _sides(self, unit: Unit, other: Unit, heading: Step) -> list[Step]:
        """Steps towards the sides that have room to let the other by, who comes along that heading. Best first."""
        own_right = times(right_of(heading), -1)
        if self.rules.keep_side is KeepSide.NONE:
            # To the side that they are on already. Dead on, each takes their own left, and those are opposite.
            goes_right = dot(unit.box.offset_from(other.box), own_right) > 0
        else:
            goes_right = self.rules.keep_side is KeepSide.RIGHT
        steps = []
        for side in (times(own_right, sign) for sign in ((1, -1) if goes_right else (-1, 1))):
            clearance = other.box.reach(side) + unit.box.reach(times(side, -1))
            if clearance > 0 and self._area.is_open(unit.id, unit.box.swept(times(side, clearance))):
                steps.append(times(side, min(clearance, unit.intent.pace)))
        return steps

    def _is_boxed_in(self, unit: Unit) -> bool:
        return not any(self._is_free(unit, times(heading, unit.intent.pace)) for heading in COMPASS)

    def _diffuse(self, boxed: Unit) -> None:
        """Those around edge away, the nearer the faster. The outermost go first, and make room for the rest."""
        self.report(Happening.BOXED, boxed)
        reach = 2 * self._area.diffusion_reach
        around = [(max(map(abs, it.box.offset_from(boxed.box))), it) for it in self.units if it is not boxed]
        for distance, unit in sorted(around, key=lambda it: -it[0]):
            if distance < reach and not unit.intent.by_hand:
                length = max(1, unit.intent.pace * (reach - distance) // reach)
                ways = (heading_of(part) for part in along_axes(unit.box.offset_from(boxed.box)))
                if any(self._try(unit, times(way, length), granted=False) for way in ways):
                    self.report(Happening.DIFFUSED, unit, boxed)

    def _try(self, unit: Unit, step: Step, *, granted: bool) -> bool:
        can = step != STILL and not unit.taken and self._is_free(unit, step)
        if can and not self._outbid(unit, step):
            self.move(unit, step, granted=granted)
            return True
        return False

    def _outbid(self, unit: Unit, step: Step) -> bool:
        claimant = self.claimant(unit, unit.box.moved(step))
        return claimant is not None and not claimant.taken and claimant.rank > unit.rank

    def _is_free(self, unit: Unit, step: Step) -> bool:
        place = unit.box.moved(step)
        return not self._blockers(unit, place) and self._area.is_open(unit.id, place)

    def _blockers(self, unit: Unit, place: Box) -> list[Unit]:
        return [it for it in self.units if it is not unit and it.box.overlaps(place)]


def _bearing(box: Box, step: Step, other: Box) -> Step:
    """The heading of that part of a step which runs into the other."""
    onwards, sideways = along_axes(step)
    return heading_of(sideways if box.moved(sideways).overlaps(other) else onwards)
