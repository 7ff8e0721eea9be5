"""Each kind of guest comes to the inn, finds something to use there, and can pay for what they came to buy."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, counted
from treec.viability import Fault, Stage, hours
from treec.viability.inn import Inn
from treec.viability.offers import Customer, Market, ServiceGate
from treeschema.scalars import in_window

_TABLE = "balance.guest"
_SHORTEST_STAY_MINUTES = 6
"""A guest walks about a cell a minute, so with less than this only a room at the very entrance is in reach."""


def faults(inn: Inn) -> Iterator[Fault]:
    market = Market(inn)
    for customer in market.customers:
        key, guest = customer.key, customer.guest
        if guest.schedule_profile not in inn.guest_balance.schedule_profiles:
            continue
        if not guest.arrivals_per_day and inn.is_edited(key, "arrivals_per_day"):
            continue
        absent = _never_sets_out(customer) or _never_let_in(market, customer)
        # A guest whom the story brings is there for the story's sake.
        if (finding := absent or _never_served(market, customer)) and not inn.is_spawned(key):
            yield Fault(key, Stage.EXISTS if absent else Stage.USED, finding)
        else:
            yield from _too_poor_to_buy(customer)
            yield from _too_brief(customer)


def _never_sets_out(customer: Customer) -> Finding | None:
    inn, key, guest = customer.inn, customer.key, customer.guest
    never, profile = f"{code(key)} never comes", code(guest.schedule_profile)
    if not guest.arrivals_per_day:
        message = f"{never}: `arrivals_per_day` is 0, and no action brings one"
        return inn.never(key, ("arrivals_per_day",), message, "raise it, or use `spawn_guest` in an event")
    due, shares = hours.rounds_of_profile(inn, guest), (_TABLE, "schedule_profiles", guest.schedule_profile)
    if not due:
        message, help = f"{never}: the profile {profile} is 0 in every hour", "give some hour of it a share"
        return inn.never(key, ("schedule_profile",), message, help, shares)
    if not hours.allowed(guest, due):
        message = f"{never}: by the profile {profile} they come {hours.in_words(due)}, when these conditions never hold"
        help = "choose a `schedule_profile` that covers those hours"
        return inn.never(key, ("conditions",), message, help, shares, (key, "schedule_profile"))
    smallest = next(size for size, weight in enumerate(guest.group_size_weights, 1) if weight)
    if smallest > (cap := inn.guest_balance.population_cap):
        message = f"{never}: their smallest group is of {smallest}, and the inn holds {cap}"
        return inn.never(key, ("group_size_weights",), message, "let them come alone", (_TABLE, "population_cap"))
    return None


def _never_let_in(market: Market, customer: Customer) -> Finding | None:
    """Guests come only while some room that suits them is working."""
    inn, key, guest = customer.inn, customer.key, customer.guest
    never, rounds = f"{code(key)} never comes", hours.entries(inn, guest)
    gates = {}
    for offer in market.every_offer():
        gates[offer], window = customer.is_let_in(offer), offer.room.opening_hours
        if gates[offer] is ServiceGate.NONE and (window is None or any(in_window(it, window) for it in rounds)):
            return None
    if (gate := max(gates.values(), default=ServiceGate.ADMISSION)) is ServiceGate.ADMISSION:
        return None
    nearest = [offer for offer, its_gate in gates.items() if its_gate is gate]
    if gate is ServiceGate.RISK:
        least = min(it.risk for it in nearest)
        message = f"{never}: they put up with a risk of {guest.risk_tolerance}, and no service has less than {least}"
        return inn.never(key, ("risk_tolerance",), message, f"raise `risk_tolerance` to {least} or more")
    if gate is ServiceGate.QUALITY:
        best = max(nearest, key=lambda it: it.quality)
        message = (
            f"{never}: they ask for a quality of {guest.min_quality}, and the best that they can have is "
            f"{best.quality}, at {code(best.key)} with every upgrade and the owner's help"
        )
        help = (
            f"lower `min_quality`; the best that a new room offers them is {max(it.offering.quality for it in nearest)}"
        )
        return inn.never(key, ("min_quality",), message, help)
    message = f"{never}: they try the door {hours.in_words(rounds)}, when every room that suits them is shut"
    help = f"choose another `schedule_profile`, or widen the `opening_hours` of {code(nearest[0].key)}"
    return inn.never(key, ("schedule_profile",), message, help, *((it.key, "opening_hours") for it in nearest))


def _never_served(market: Market, customer: Customer) -> Finding | None:
    inn, key = customer.inn, customer.key
    never = f"{code(key)} is never served"
    if any(customer.stopped_by(it, market, is_rated=True) is ServiceGate.NONE for it in market.every_offer()):
        return None
    for offer in market.every_offer():
        if customer.stopped_by(offer, market, is_rated=True) is ServiceGate.PRICE:
            offer.allow_for_discounts()
    gates = {it: customer.stopped_by(it, market, is_rated=True) for it in market.every_offer()}
    gate = max(gates.values(), default=ServiceGate.ADMISSION)
    nearest = [offer for offer, its_gate in gates.items() if its_gate is gate]
    if gate is ServiceGate.PRICE:
        cheapest = min(nearest, key=lambda it: it.price)
        message = (
            f"{never}: they have {customer.can_spend(cheapest.room):,} gold at most, and the cheapest service "
            f"that suits them, at {code(cheapest.key)}, never costs less than {cheapest.price:,}"
        )
        return inn.never(key, ("wealth_max",), message, f"raise `wealth_max` above {cheapest.offering.price:,}")
    if gate is ServiceGate.APPEAL:
        best, threshold = (
            max(customer.appeal(it, market, is_rated=True) for it in nearest),
            inn.guest_balance.exit_threshold,
        )
        message = (
            f"{never}: nothing that they can pay for scores over {best:,} with them, "
            f"and they choose nothing below {threshold:,}"
        )
        help = "raise their `wealth_max`, `preference_weights` or `quality_sensitivity`"
        return inn.never(key, (), message, help, (_TABLE, "exit_threshold"), (_TABLE, "utility"))
    return None


def _too_poor_to_buy(customer: Customer) -> Iterator[Fault]:
    key = customer.key
    for item_id, deal in customer.guest.buys.items():
        if (price := customer.deal_price(item_id, selling=False)) > customer.purse:
            message = (
                f"{code(key)} can never buy {code(item_id)}: they pay from their own purse, which holds "
                f"{customer.purse:,} gold at most, and never haggle it below {price:,}"
            )
            help = f"lower the `price`, or raise `wealth_max` above {deal.price:,}"
            yield Fault(
                key, None, customer.inn.never(key, ("buys", item_id, "price"), message, help, (key, "wealth_max"))
            )


def _too_brief(customer: Customer) -> Iterator[Fault]:
    """Nobody sets off for a room that they could not get to in their time, but for the ill and the hurt."""
    inn, key, longest = customer.inn, customer.key, customer.guest.stay_minutes.max
    if longest < _SHORTEST_STAY_MINUTES and not inn.is_spawned(key):
        message = (
            f"{code(key)} stays for {counted(longest, 'minute')} at most, and leaves for want of time to walk to a room"
        )
        yield Fault(key, None, inn.hardly(key, ("stay_minutes",), message, "these are minutes: two hours is 120"))
