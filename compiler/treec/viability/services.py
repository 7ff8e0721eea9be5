"""Some guest may use each service, can pay for it, would choose it, is there in its hours, and stays to its end."""

from collections.abc import Iterator

from packc.analysis.content import Cause
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, listed
from treec.viability import Fault, Stage, hours
from treec.viability.inn import Inn
from treec.viability.offers import Customer, Market, Offer, ServiceGate
from treeschema.scalars import MINUTES_PER_DAY, clock_face

_TABLE = "balance.guest"


def faults(inn: Inn) -> Iterator[Fault]:
    market = Market(inn)
    for key, offers in market.offers.items() if market.customers else ():
        gates = [_furthest(market, it) for it in offers]
        if ServiceGate.NONE not in gates:
            offer = offers[gates.index(max(gates))]
            yield Fault(key, Stage.USED, _refused(market, offer, max(gates), code(key)))
            continue
        for offer, gate in zip(offers, gates, strict=True):
            name = f"{code(offer.offering.name)} at {code(key)}" if offers[1:] else code(key)
            if gate < ServiceGate.APPEAL:
                yield Fault(key, None, _refused(market, offer, gate, name))
            elif finding := _harmful(market, offer, name) or _too_long(market, offer, name):
                yield Fault(key, None, finding)
        if finding := _deserted(market, offers):
            yield Fault(key, None, finding)


def _furthest(market: Market, offer: Offer) -> ServiceGate:
    if any(it.stopped_by(offer, market, is_rated=False) is ServiceGate.NONE for it in market.customers):
        return ServiceGate.NONE
    if any(it.stopped_by(offer, market, is_rated=False) is ServiceGate.PRICE for it in market.customers):
        offer.allow_for_discounts()
    return max(it.stopped_by(offer, market, is_rated=False) for it in market.customers)


def _past(market: Market, offer: Offer, gate: ServiceGate) -> Iterator[Customer]:
    """Yields those who get as far as a gate."""
    return (it for it in market.customers if it.stopped_by(offer, market, is_rated=False) >= gate)


def _refused(market: Market, offer: Offer, gate: ServiceGate, name: str) -> Finding:
    inn, key, room, offering = market.inn, offer.key, offer.room, offer.offering
    nearest = [*_past(market, offer, gate)]
    who = "guests" if len(nearest) == len(market.customers) else "the guests who would otherwise use it"
    causes: list[Cause] = []
    if gate is ServiceGate.ADMISSION:
        has_members = not room.adult_content or any(it.guest.adult_verified for it in nearest)
        field = "illicit" if has_members else "adult_content"
        why = (
            "it is illicit, and all who may enter refuse that" if has_members else "it is for members, and none is one"
        )
        help = f"give some guest {'a `legal_sensitivity` below 100' if has_members else '`adult_verified: true`'}"
    elif gate is ServiceGate.RISK:
        most = max(it.guest.risk_tolerance for it in nearest)
        field, why = "risk_level", f"its risk is never below {offer.risk}, and {who} put up with {most} at most"
        help = f"lower `risk_level` by {offer.risk - most} or more, or raise some guest's `risk_tolerance`"
    elif gate is ServiceGate.QUALITY:
        least = min(it.guest.min_quality for it in nearest)
        field, why = "base_quality", f"its quality is {offer.quality} at best, and {who} ask for {least} or more"
        help = f"raise its quality to {least}, or lower some guest's `min_quality`"
    elif gate is ServiceGate.PRICE:
        most, usual = max(it.can_spend(room) for it in nearest), max(it.guest.wealth_max for it in nearest)
        cheapest = f" ({offer.price:,} at the very cheapest)" if offer.price != offering.price else ""
        field, why = "base_price", f"it costs {offering.price:,} gold{cheapest}, and {who} have {most:,} at most"
        help = f"lower the price well below {usual:,}, which is the highest `wealth_max` among them"
        causes = [(key, "policy_schema"), (_TABLE, "arrivals")]
    else:
        best = max(it.appeal(offer, market) for it in nearest)
        why = _worth(inn, best)
        if worsened := _worsened(offer):
            field, why, help = "need_effects", f"it makes {worsened} worse, so {why}", _mind_the_sign(offer)
        else:
            field, help = (
                "base_quality",
                "raise its quality, or give it `need_effects` below 0, or `tags` that they like",
            )
        causes = [(key, "need_effects"), (key, "tags"), (_TABLE, "exit_threshold"), (_TABLE, "utility")]
    return inn.never(key, offer.path(field), f"no guest ever uses {name}: {why}", help, *causes)


def _worth(inn: Inn, best: int) -> str:
    return (
        f"it scores {best:,} with a guest at best, and they choose nothing below {inn.guest_balance.exit_threshold:,}"
    )


def _worsened(offer: Offer) -> str:
    return listed(need for need, points in offer.offering.need_effects.items() if points > 0)


def _mind_the_sign(offer: Offer) -> str:
    need, points = max(offer.offering.need_effects.items(), key=lambda it: it[1])
    return f"relief is negative: write `{need}: {-points}`"


def _harmful(market: Market, offer: Offer, name: str) -> Finding | None:
    effects, threshold = offer.offering.need_effects.values(), market.inn.guest_balance.exit_threshold
    if sum(effects) <= 0 or offer.is_for_emergencies:
        return None
    best = max(it.appeal(offer, None) for it in _past(market, offer, ServiceGate.APPEAL))
    if best >= threshold and min(effects) >= 0:
        message = (
            f"{name} makes {_worsened(offer)} worse and relieves nothing, so only its `tags` or quality draw guests"
        )
        return market.inn.hardly(offer.key, offer.path("need_effects"), message, _mind_the_sign(offer))
    if best >= threshold:
        return None
    message = (
        f"guests shun {name} unless it is in high demand or craved: it makes {_worsened(offer)} worse, "
        f"so {_worth(market.inn, best)}"
    )
    return market.inn.hardly(offer.key, offer.path("need_effects"), message, _mind_the_sign(offer))


def _too_long(market: Market, offer: Offer, name: str) -> Finding | None:
    inn, overstay = market.inn, market.inn.guest_balance.overstay_minutes
    if offer.room.lodging or offer.offering.minutes <= overstay:
        return None
    longest = max(it.guest.stay_minutes.max for it in _past(market, offer, ServiceGate.APPEAL))
    if offer.minutes <= longest + overstay + 1:
        return None
    message = (
        f"all but lodgers walk out of {name} before the end: it takes {offer.offering.minutes:,} minutes, "
        f"and guests stay for {longest + overstay:,} at most"
    )
    help = f"shorten it to well below {longest:,} minutes; for a night's stay, write `lodging: true`"
    return inn.hardly(offer.key, offer.path("base_service_minutes"), message, help)


def _deserted(market: Market, offers: list[Offer]) -> Finding | None:
    inn, key, room = market.inn, offers[0].key, offers[0].room
    if room.opening_hours is None:
        return None
    window, beds = room.opening_hours, inn.guest_balance.lodging
    waking = (beds.bedtime - beds.checkout_at) % MINUTES_PER_DAY
    if hours.overlaps(beds.checkout_at, waking, window, room.open_minutes) and any(
        it.lodging for it in inn.rooms.values()
    ):
        return None
    users = {it.key: it.guest for offer in offers for it in _past(market, offer, ServiceGate.APPEAL)}
    rounds: set[int] = set()
    for guest in users.values():
        if guest.schedule_profile not in inn.guest_balance.schedule_profiles:
            return None
        rounds.update(own := hours.entries(inn, guest))
        if any(hours.overlaps(it, guest.stay_minutes.max, window, room.open_minutes) for it in own):
            return None
    if not rounds or any(map(inn.is_spawned, users)):
        return None
    message = (
        f"nobody who would use {code(key)} is about from {clock_face(window[0])} to {clock_face(window[1])}: "
        f"they come {hours.in_words(rounds)}, and stay for {max(it.stay_minutes.max for it in users.values()):,} "
        "minutes at most, unless they go to bed"
    )
    return inn.hardly(key, ("opening_hours",), message, "open it while they are there, or add a guest who comes then")
