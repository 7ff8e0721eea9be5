"""From intents and scores to steps and events. It draws no random number, and knows nothing of who is moving."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from packschema.kinds.balance.crowd import CrowdRules
from thetree.state.crowd import Strain
from thetree.systems.place.crowd.auction import Auction
from thetree.systems.place.crowd.geometry import STILL, Step, along_axes
from thetree.systems.place.crowd.solids import Solids
from thetree.systems.place.crowd.terms import Ground, Happening, Intent, Ruling, Unit

_AT_EASE = Strain()


def arbitrate(
    intents: Iterable[Intent], strains: Mapping[str, Strain], rules: CrowdRules, ground: Ground | None = None
) -> Ruling:
    """It changes none of its arguments. With no `ground`, bodies are not solid and only contend for where they go."""
    units = [_unit(intent, replace(strains.get(intent.id, _AT_EASE)), rules, ground) for intent in intents]
    # Solid bodies never share a box, so among them an ID decides nothing.
    units.sort(key=lambda it: (-it.rank, -it.strain.pressure, it.box, it.id))
    tick = Solids(units, rules, ground) if ground else Auction(units, rules)
    tick.run()
    for unit in units:
        _bear(unit, tick, was_yielding=bool(strains.get(unit.id, _AT_EASE).yields_to))
    return Ruling(
        steps={unit.id: unit.taken for unit in units if unit.taken},
        held_up=[unit.id for unit in units if unit.intent.step != STILL and not unit.granted],
        strains={unit.id: unit.strain for unit in units if unit.strain != _AT_EASE},
        events=tick.events,
    )


def _unit(intent: Intent, strain: Strain, rules: CrowdRules, ground: Ground | None) -> Unit:
    """All bursts age alike, so two never change places, and the one who has waited longest comes to outbid anyone."""
    bonus = rules.burst_bonus + strain.burst_age if strain.burst_left else 0
    return Unit(intent, strain, _along_walls(intent, ground) if ground else intent.step, intent.score + bonus)


def _along_walls(intent: Intent, ground: Ground) -> Step:
    steps = (step for step in (intent.step, *along_axes(intent.step)) if step != STILL)
    return next((step for step in steps if ground.is_open(intent.id, intent.box.moved(step))), STILL)


def _bear(unit: Unit, tick: Auction, *, was_yielding: bool) -> None:
    """What this tick does to their pressure, their burst and their deference."""
    strain, rules, is_outranked = unit.strain, tick.rules, bool(unit.strain.yields_to)
    strain.yield_left = max(0, strain.yield_left - 1)
    if not strain.yield_left:
        strain.yields_to = ""
    if unit.intent.step == STILL:
        strain.pressure = strain.burst_left = strain.burst_age = 0
    elif strain.burst_left:
        # A burst that waits its turn keeps. One that gets nowhere fizzles, so that the other side can have a try.
        prevails = unit.has_pushed or (unit.granted and unit.opposed)
        strain.burst_left = rules.burst_ticks if prevails else strain.burst_left - 1 + is_outranked
        strain.burst_age = strain.burst_age + 1 if strain.burst_left else 0
    elif unit.granted:
        # To step back after stepping aside is no relief, or two could dance for ever and never burst.
        strain.pressure = max(0, strain.pressure - (not was_yielding))
    else:
        strain.pressure += rules.pressure_per_denial
        if strain.pressure >= rules.burst_at:
            strain.pressure, strain.burst_left = 0, rules.burst_ticks
            tick.report(Happening.BURST, unit)
