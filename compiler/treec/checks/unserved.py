"""Every need that someone has is served by something, whichever content filter the player has chosen."""

from collections.abc import Iterator

from packc.analysis.content import Cause
from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import code, listed
from treec.analysis.content import Content
from treec.checks.suppression import are_islands_in_doubt, is_any_broken
from treec.economy.model import EconomyModel
from treec.economy.process import FOOD, UNFILTERED
from treec.economy.unserved import Unserved, unserved_needs
from treeschema.kinds.balance import GuestBalance
from treeschema.scalars import ContentFilter, Need

RULE = "unserved-need"
_GROWTH = "balance.guest"


def check(content: Content, economy: EconomyModel) -> Iterator[Finding]:
    for lack in unserved_needs(economy):
        is_food = lack.need == FOOD
        wanted = _hunger(content, economy) if is_food else _guests_need(content, economy, Need(lack.need))
        if wanted is None or is_any_broken(content, ("facility", "item", "recipe", "supplier", "guest")):
            continue
        if is_food and not are_islands_in_doubt(content):
            yield _for_the_owner(content, economy, lack, wanted)
        # A room that lacks its goods whatever the filter is `unobtainable-item`'s to report.
        elif not is_food and not (lack.servers and ContentFilter.NONE in lack.filters):
            yield _for_guests(content, economy, lack, wanted)


def _under(lack: Unserved) -> str:
    names = [it.value for it in lack.filters]
    return "" if ContentFilter.NONE in lack.filters else f" under the content filter {listed(names, 'or')}"


def _hunger(content: Content, economy: EconomyModel) -> Place | None:
    hungry = (key for key, island in economy.definitions.islands.items() if island.explorer.vitals.hunger.points)
    return next((content.place(key, ("explorer", "vitals", "hunger"), key=True) for key in hungry), None)


def _guests_need(content: Content, economy: EconomyModel, need: Need) -> Place | None:
    guests = economy.definitions.guests
    for key, guest in guests.items():
        for field in ("starting_needs", "need_rates"):
            if getattr(guest, field).get(need):
                return content.place(key, (field, need.value), key=True)
    if guests and (balance := content.get(_GROWTH, GuestBalance)):
        rates = balance.need_rates
        if any(it.get(need) for it in (rates.moving, rates.waiting, rates.served, rates.asleep)):
            return content.place(_GROWTH, ("need_rates",), key=True)
    return None


def _for_guests(content: Content, economy: EconomyModel, lack: Unserved, wanted: Place) -> Finding:
    rooms, message = economy.definitions.facilities, f"nothing relieves guests' {code(lack.need)}{_under(lack)}"
    causes: list[Cause] = [*content.former_uses(lack.need)]
    for key, room in rooms.items():
        if lack.need in room.need_effects:
            causes += [(key, "need_effects", lack.need), (key, "capacity")]
        causes += [(key, "adult_content")] * room.adult_content
    if not lack.servers:
        help = f"give a facility `need_effects` with a negative {code(lack.need)}"
        return content.traced(Finding(RULE, message, wanted, help, severity="warning"), causes)
    keys = [*dict.fromkeys(process.source for process in lack.servers)]
    causes += [(key, "inventory_inputs") for key in keys]
    help = "add a facility that does, and that is unrated and needs no goods from a rated one"
    related = (Related(wanted, "the need"),)
    return content.traced(Finding(RULE, message, content.place(keys[0]), help, related, "warning"), causes)


def _for_the_owner(content: Content, economy: EconomyModel, lack: Unserved, wanted: Place) -> Finding:
    message = f"the owner can get nothing to eat{_under(lack)}"
    rated = {it.source for it in economy.processes if it.filters == UNFILTERED} & economy.definitions.creatures.keys()
    causes: list[Cause] = [(key, "food") for key in economy.definitions.gear]
    causes += [(key, "adult_content") for key in sorted(rated)]
    causes += [cause for process in lack.servers for cause in content.former_uses(process.source)]
    help = "let a tile or an unrated creature drop gear that has `food`"
    return content.traced(Finding(RULE, message, wanted, help, severity="warning"), causes)
