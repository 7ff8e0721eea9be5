"""The services that each kind of guest may use, and what they are worth whatever the guest's mood."""

from itertools import groupby
from operator import attrgetter

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.systems.place.facilities import status, terms
from thetree.systems.place.facilities.listings import Listing, Listings
from thetree.systems.place.facilities.offerings import offerings
from treeschema.kinds.facility import Facility as Definition
from treeschema.services import Offering, admits
from treeschema.utility import demand_utility, liking, quality_utility, wishes_for


class Interest(Struct, frozen=True, eq=False):
    """One service of one kind of facility, as one kind of guest sees it."""

    guest_kind: str
    definition_id: str
    definition: Definition
    offering: Offering
    liking: int
    """Their preferences, less their scruples."""
    wishes: tuple[str, ...]
    reliefs: tuple[tuple[str, int], ...]
    """The points that it takes from each need."""


def interests(sim: Simulation) -> dict[str, list[Interest]]:
    """Builds the cache of the services that each kind of guest may use."""
    weights = sim.content.guest_balance.utility
    return {
        kind: [
            Interest(
                kind,
                key,
                definition,
                offering,
                liking(weights, tastes, definition, offering),
                wishes_for(tastes, offering),
                tuple((str(need), -points) for need, points in offering.need_effects.items()),
            )
            for key, definition in sim.content.facilities.items()
            if admits(tastes, definition)
            for offering in sim.cached(offerings)[key].values()
        ]
        for kind, tastes in sim.content.guests.items()
    }


def on_offer(sim: Simulation, guest_kind: str) -> list[tuple[Interest, Listing]]:
    """Lists a kind of guest's interests that some room of the inn offers."""
    listings = sim.cached(Listings)
    if guest_kind not in listings.selections:
        by_room = sim.cached(_by_room)[guest_kind]
        listings.selections[guest_kind] = [
            (interest, listing)
            for key in sim.cached(status.by_definition)
            for interest in by_room.get(key, ())
            if (listing := listings[key].get(interest.offering.name))
        ]
    return listings.selections[guest_kind]


def _by_room(sim: Simulation) -> dict[str, dict[str, list[Interest]]]:
    """Builds the cache of each kind of guest's interests, by the kind of room."""
    return {
        kind: {key: [*group] for key, group in groupby(theirs, attrgetter("definition_id"))}
        for kind, theirs in sim.cached(interests).items()
    }


class QualityUtilities(dict[int, int]):
    """What each quality is worth to one kind of guest."""

    def __init__(self, sensitivity: int, weight: int) -> None:
        super().__init__()
        self._sensitivity, self._weight = sensitivity, weight

    def __missing__(self, quality: int) -> int:
        worth = self[quality] = quality_utility(quality, self._sensitivity, self._weight)
        return worth


def quality_utilities(sim: Simulation) -> dict[str, QualityUtilities]:
    """Builds the cache of those, by kind of guest."""
    weight = sim.content.guest_balance.utility.quality
    return {kind: QualityUtilities(it.quality_sensitivity, weight) for kind, it in sim.content.guests.items()}


class DemandUtilities(dict[Interest, int]):
    """A cache of what this hour's demand adds to each interest."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._index = sim.state.demand.index
        self._percent = sim.content.economy_balance.demand.utility_percent

    def __missing__(self, interest: Interest) -> int:
        demand = terms.demand_for(interest.offering.tags, self._index.get(interest.guest_kind, {}))
        worth = self[interest] = demand_utility(demand, self._percent)
        return worth
