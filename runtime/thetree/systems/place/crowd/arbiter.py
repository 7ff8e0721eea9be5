"""From intents and scores to steps and events. It draws no random number, and knows nothing of who is moving."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from thetree.state.crowd import Strain
from thetree.systems.place.crowd import pressure
from thetree.systems.place.crowd.auction import Auction
from thetree.systems.place.crowd.geometry import STILL, Step, along_axes
from thetree.systems.place.crowd.solids import Solids
from thetree.systems.place.crowd.terms import Happening, MoveIntent, Ruling, Unit, WalkableArea
from treeschema.kinds.balance.crowd import CrowdRules


def arbitrate(
    intents: Iterable[MoveIntent], strains: Mapping[str, Strain], rules: CrowdRules, area: WalkableArea | None = None
) -> Ruling:
    """Rules on a tick, and changes no argument. With no `area`, bodies are not solid and only contend for places."""
    units = [_unit(intent, replace(strains.get(intent.id, pressure.AT_EASE)), rules, area) for intent in intents]
    # Solid bodies never share a box, so among them an ID decides nothing.
    units.sort(key=lambda it: (-it.rank, -it.strain.pressure, it.box, it.id))
    tick = Solids(units, rules, area) if area else Auction(units, rules)
    tick.run()
    for unit in units:
        prevails = unit.has_pushed or (unit.granted and unit.opposed)
        if unit.intent.step == STILL:
            pressure.rest(unit.strain)
        elif pressure.bear(unit.strain, rules, granted=unit.granted, prevails=prevails, was_yielding=unit.was_yielding):
            tick.report(Happening.BURST, unit)
    return Ruling(
        steps={unit.id: unit.taken for unit in units if unit.taken},
        held_up=[unit.id for unit in units if unit.intent.step != STILL and not unit.granted],
        strains={unit.id: unit.strain for unit in units if unit.strain != pressure.AT_EASE},
        events=tick.events,
    )


def _unit(intent: MoveIntent, strain: Strain, rules: CrowdRules, area: WalkableArea | None) -> Unit:
    rank = pressure.rank_in_burst(intent.score, strain, rules) if strain.burst_left else intent.score
    wish = _along_walls(intent, area) if area else intent.step
    return Unit(intent.id, intent, intent.box, strain, rank, wish, intent.box.moved(wish), bool(strain.yields_to))


def _along_walls(intent: MoveIntent, area: WalkableArea) -> Step:
    steps = (step for step in (intent.step, *along_axes(intent.step)) if step != STILL)
    return next((step for step in steps if area.is_open(intent.id, intent.box.moved(step))), STILL)
