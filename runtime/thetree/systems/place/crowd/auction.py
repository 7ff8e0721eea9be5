"""The contest for a place: the highest score takes it, and a loser gives way until the winner is past."""

from thetree.systems.place.crowd.geometry import STILL, Box, Step
from thetree.systems.place.crowd.terms import CrowdEvent, Happening, Unit
from treeschema.kinds.balance.crowd import CrowdRules


class Auction:
    """One tick among bodies that can pass through one another."""

    def __init__(self, units: list[Unit], rules: CrowdRules) -> None:
        """The units come highest first."""
        self.units = units
        self.rules = rules
        self.events: list[CrowdEvent] = []
        self.by_id = {unit.id: unit for unit in units}
        self.claims: list[tuple[Box, Unit]] = []

    def run(self) -> None:
        for unit in self.units:
            self.settle(unit)

    def settle(self, unit: Unit) -> None:
        if unit.settled:
            return
        unit.settled = True
        if unit.strain.yields_to:
            if (cause := self._cause_of(unit)) and self.keeps_clear(unit, cause):
                return
            unit.strain.yields_to, unit.strain.yield_left = "", 0
        if unit.wish == STILL:
            return
        if rival := self.claimant(unit, unit.destination):
            self.give_way(unit, rival)
        else:
            self.claims.append((unit.destination, unit))
            self.advance(unit)

    def keeps_clear(self, unit: Unit, cause: Unit) -> bool:
        """Whether there is still a reason to give way."""
        return unit.destination.overlaps(cause.destination)

    def advance(self, unit: Unit) -> None:
        self.move(unit, unit.wish, granted=True)

    def claimant(self, unit: Unit, place: Box) -> Unit | None:
        """Finds who has claimed a place. Whoever stands in a claim may move on, or it could never be cleared."""
        for claim, claimant in self.claims:
            if claimant is not unit and claim.overlaps(place) and not claim.overlaps(unit.box):
                return claimant
        return None

    def move(self, unit: Unit, step: Step, *, granted: bool) -> None:
        unit.box, unit.taken, unit.granted, unit.settled = unit.box.moved(step), step, granted, True

    def give_way(self, loser: Unit, winner: Unit) -> None:
        winner.opposed = True
        if loser.strain.yields_to != winner.id:
            loser.strain.yields_to, loser.strain.yield_left = winner.id, self.rules.yield_ticks
            self.report(Happening.YIELDED, loser, winner)
            if winner.strain.burst_left:
                # Between two who burst together, this settles it for good.
                winner.strain.burst_age += winner.rank == loser.rank
                self.report(Happening.PUSHED, winner, loser)

    def report(self, happening: Happening, unit: Unit, other: Unit | None = None) -> None:
        self.events.append(CrowdEvent(happening, unit.id, other.id if other else ""))

    def _cause_of(self, unit: Unit) -> Unit | None:
        """Whom they gave way to, if that one is still going somewhere. A burst puts an end to deference."""
        cause = self.by_id.get(unit.strain.yields_to)
        if cause is None or cause.wish == STILL or (unit.strain.burst_left and unit.rank > cause.rank):
            return None
        return cause
