"""For each service, the facilities to which a guest might go for it, and the best terms that any of them offers."""

from msgspec import Struct
from msgspec.structs import replace

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, Reason, Terms

_ONLY_THE_HOUR = ([Reason.OUTSIDE_HOURS], [Reason.OUTSIDE_HOURS, Reason.NO_STAFF])


class Listing(Struct, frozen=True):
    places: list[tuple[Facility, Terms]]
    any_open: bool
    """Whether any is open. If not, all of them are waiting for their hours."""
    best_quality: int
    """The best quality, as guests expect it."""
    lowest_price: int
    lowest_risk: int


class Listings(dict[str, dict[str, Listing]]):
    """A cache of the listings, by definition and then by service."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._facilities = sim.state.facilities

    def __missing__(self, definition_id: str) -> dict[str, Listing]:
        by_service: dict[str, list[tuple[Facility, Terms]]] = {}
        for facility in [it for it in self._facilities.values() if it.definition_id == definition_id]:
            if facility.state.works or is_only_outside_hours(facility):
                for service, offered in facility.terms.items():
                    by_service.setdefault(service, []).append((facility, offered))
        found = self[definition_id] = {service: _listing(places) for service, places in by_service.items()}
        return found


def is_only_outside_hours(facility: Facility) -> bool:
    """Whether only its hours keep a facility shut. Its staff take their posts when it opens."""
    return facility.reasons in _ONLY_THE_HOUR


def expected_quality(facility: Facility, offered: Terms) -> int:
    """Gives the quality that guests expect: half what is promised, and half what recent guests have found."""
    return offered.quality if facility.rating is None else (offered.quality + facility.rating) // 2


def rate(sim: Simulation, facility: Facility, rating: int) -> None:
    """Sets its rating. Its listings stand unless it was the best of them, or has become so."""
    if rating == facility.rating:
        return
    before = {service: expected_quality(facility, offered) for service, offered in facility.terms.items()}
    sim.journal.edit(facility).rating = rating
    listings = sim.cached_for_update(Listings)
    listed = listings.get(facility.definition_id, {}) if listings else {}
    for service, listing in listed.items():
        if service in before:
            after = expected_quality(facility, facility.terms[service])
            if after != before[service] and max(after, before[service]) >= listing.best_quality:
                best = max([expected_quality(*place) for place in listing.places])
                listed[service] = replace(listing, best_quality=best)


def forget(sim: Simulation, definition_id: str) -> None:
    """Drops a kind's listings. Call it when such a facility comes or goes, or its reasons or terms change."""
    if listings := sim.cached_for_update(Listings):
        listings.pop(definition_id, None)


def _listing(places: list[tuple[Facility, Terms]]) -> Listing:
    offers = {offered for _, offered in places}
    return Listing(
        places,
        any_open=any(facility.state.works for facility, _ in places),
        best_quality=max([expected_quality(*place) for place in places]),
        lowest_price=min(it.price for it in offers),
        lowest_risk=min(it.risk for it in offers),
    )
