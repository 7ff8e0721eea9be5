"""For each service, the facilities to which a guest might go for it, and the best terms that any of them offers."""

from operator import attrgetter
from typing import Any

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.state.facilities import Facility, Reason, Terms

_ONLY_THE_HOUR = ([Reason.OUTSIDE_HOURS], [Reason.OUTSIDE_HOURS, Reason.NO_STAFF])
_QUALITY = attrgetter("quality")


class Provider(Struct, gc=False):
    """One facility that offers a service."""

    facility: Facility
    terms: Terms
    quality: int
    """The quality, as guests expect it."""
    number: int
    """The number in the facility's ID."""


class Listing(Struct, gc=False):
    providers: dict[str, Provider]
    """The providers by facility, in ID order."""
    any_open: bool
    """Whether any is open. If not, all of them are waiting for their hours."""
    best_quality: int
    lowest_price: int
    lowest_risk: int


class Listings(dict[str, dict[str, Listing]]):
    """A cache of the listings, by definition and then by service."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._facilities = sim.state.facilities
        self.selections: dict[str, list[Any]] = {}
        """Lists that readers have drawn from the listings, which last until any listing is dropped."""

    def __missing__(self, definition_id: str) -> dict[str, Listing]:
        by_service: dict[str, dict[str, Provider]] = {}
        for facility in [it for it in self._facilities.values() if it.definition_id == definition_id]:
            if facility.state.works or is_only_outside_hours(facility):
                for service, offered in facility.terms.items():
                    provider = Provider(facility, offered, expected_quality(facility, offered), int(facility.id[4:]))
                    by_service.setdefault(service, {})[facility.id] = provider
        found = self[definition_id] = {service: _listing(providers) for service, providers in by_service.items()}
        return found


def is_only_outside_hours(facility: Facility) -> bool:
    """Whether only its hours keep a facility shut. Its staff take their posts when it opens."""
    return facility.reasons in _ONLY_THE_HOUR


def expected_quality(facility: Facility, offered: Terms) -> int:
    """Gives the quality that guests expect: half what is promised, and half what recent guests have found."""
    return offered.quality if facility.rating is None else (offered.quality + facility.rating) // 2


def rate(sim: Simulation, facility: Facility, rating: int) -> None:
    """Sets a facility's rating, and brings its listings up to date."""
    if rating == facility.rating:
        return
    sim.journal.edit(facility).rating = rating
    listings = sim.cached_for_update(Listings)
    for listing in listings.get(facility.definition_id, {}).values() if listings else ():
        if provider := listing.providers.get(facility.id):
            before, provider.quality = provider.quality, expected_quality(facility, provider.terms)
            if before == listing.best_quality or provider.quality > listing.best_quality:
                listing.best_quality = max(map(_QUALITY, listing.providers.values()))


def forget(sim: Simulation, definition_id: str) -> None:
    """Drops a kind's listings. Call it when such a facility comes or goes, or its reasons or terms change."""
    if (listings := sim.cached_for_update(Listings)) is not None:
        listings.pop(definition_id, None)
        listings.selections.clear()


def _listing(providers: dict[str, Provider]) -> Listing:
    return Listing(
        providers,
        any_open=any(it.facility.state.works for it in providers.values()),
        best_quality=max(map(_QUALITY, providers.values())),
        lowest_price=min([it.terms.price for it in providers.values()]),
        lowest_risk=min([it.terms.risk for it in providers.values()]),
    )
