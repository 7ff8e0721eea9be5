"""From intents and scores to steps and events. It draws no random number, and knows nothing of who is moving."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from packschema.kinds.balance.crowd import CrowdRules
from thetree.state.crowd import Strain
from thetree.systems.place.crowd.auction import Auction
from thetree.systems.place.crowd.geometry import STILL, Box, Step, along_axes
from thetree.systems.place.crowd.solids import Solids
from thetree.systems.place.crowd.terms import Ground, Happening, Intent, Ruling, Unit

_AT_EASE = Strain()
_NOWHERE = Box(0, 0, 0, 0)


def arbitrate(
    intents: Iterable[Intent], strains: Mapping[str, Strain], rules: CrowdRules, ground: Ground | None = None
) -> Ruling:
    """It changes none of its arguments. With no `ground`, bodies are not solid and only contend for where they go."""
    units, box, wish, destination = [], None, None, _NOWHERE
    for intent in intents:
        strain = replace(strains[intent.id]) if intent.id in strains else Strain()
        step = _along_walls(intent, ground) if ground else intent.step
        # A queue at a gate is many intents that differ only in score.
        if intent.box is not box or step is not wish:
            box, wish, destination = intent.box, step, intent.box.moved(step)
        # All bursts age alike, so two never change places, and the one who has waited longest comes to outbid anyone.
        rank = intent.score + rules.burst_bonus + strain.burst_age if strain.burst_left else intent.score
        units.append(Unit(intent.id, intent, intent.box, strain, rank, step, destination, bool(strain.yields_to)))
    # Solid bodies never share a box, so among them an ID decides nothing.
    units.sort(key=lambda it: (-it.rank, -it.strain.pressure, it.box, it.id))
    tick = Solids(units, rules, ground) if ground else Auction(units, rules)
    tick.run()
    ruling = Ruling({}, [], {}, tick.events)
    for unit in units:
        _bear(unit, tick)
        if unit.taken:
            ruling.steps[unit.id] = unit.taken
        if not unit.granted and unit.intent.step != STILL:
            ruling.held_up.append(unit.id)
        if unit.strain != _AT_EASE:
            ruling.strains[unit.id] = unit.strain
    return ruling


def _along_walls(intent: Intent, ground: Ground) -> Step:
    steps = (step for step in (intent.step, *along_axes(intent.step)) if step != STILL)
    return next((step for step in steps if ground.is_open(intent.id, intent.box.moved(step))), STILL)


def _bear(unit: Unit, tick: Auction) -> None:
    """What this tick does to their pressure, their burst and their deference."""
    strain, rules, is_outranked = unit.strain, tick.rules, bool(unit.strain.yields_to)
    if strain.yield_left > 1:
        strain.yield_left -= 1
    elif is_outranked:
        strain.yields_to, strain.yield_left = "", 0
    if unit.intent.step == STILL:
        strain.pressure = strain.burst_left = strain.burst_age = 0
    elif strain.burst_left:
        # A burst that waits its turn keeps. One that gets nowhere fizzles, so that the other side can have a try.
        prevails = unit.has_pushed or (unit.granted and unit.opposed)
        strain.burst_left = rules.burst_ticks if prevails else strain.burst_left - 1 + is_outranked
        strain.burst_age = strain.burst_age + 1 if strain.burst_left else 0
    elif unit.granted:
        # To step back after stepping aside is no relief, or two could dance for ever and never burst.
        strain.pressure = max(0, strain.pressure - (not unit.was_yielding))
    else:
        strain.pressure += rules.pressure_per_denial
        if strain.pressure >= rules.burst_at:
            strain.pressure, strain.burst_left = 0, rules.burst_ticks
            tick.report(Happening.BURST, unit)
