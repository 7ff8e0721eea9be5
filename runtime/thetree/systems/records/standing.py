"""The inn's values, flags, counters, timed modifiers and content filter."""

from collections.abc import Collection

from thetree.engine.arithmetic import clamp, divide_towards_zero, scale
from thetree.engine.simulation import Simulation
from thetree.state.standing import Modifier
from treeschema.actions import HIGHEST_COMBINED_PERCENT, MOST_MODIFIERS, ModifierTarget
from treeschema.scalars import ContentFilter
from treeschema.values import VALUE_RANGES
from treeschema.variables import CounterVar, FlagVar, ValueVar

TENTHS = 10
_COUNTER_LIMIT = 10**15
"""Keeps a counter that a looping event feeds inside the 64 bits that a save stores."""


def value(sim: Simulation, name: str) -> int:
    """Gives one of reputation, faith, influence, heat, suspicion and rank."""
    standing = sim.state.standing
    return standing.heat_tenths // TENTHS if name == "heat" else getattr(standing, name)


def add_value(sim: Simulation, name: str, amount: int) -> None:
    if name == "heat":
        add_heat_tenths(sim, amount * TENTHS)
        return
    standing = sim.journal.edit(sim.state.standing)
    setattr(standing, name, VALUE_RANGES[name].clamp(getattr(standing, name) + amount))
    sim.naps.announce_level(ValueVar(name), getattr(standing, name))
    if name == "faith" and amount > 0:
        standing.faith_lifetime += amount
        sim.naps.announce_level(ValueVar("faith_lifetime"), standing.faith_lifetime)


def add_heat_tenths(sim: Simulation, tenths: int) -> None:
    standing = sim.journal.edit(sim.state.standing)
    standing.heat_tenths = clamp(standing.heat_tenths + tenths, 0, 100 * TENTHS)
    if tenths:
        sim.naps.announce_level(ValueVar("heat"), value(sim, "heat"))


def add_faith_tenths(sim: Simulation, tenths: int) -> None:
    standing = sim.journal.edit(sim.state.standing)
    faith, standing.faith_tenths_carried = divmod(standing.faith_tenths_carried + tenths, TENTHS)
    if faith:
        add_value(sim, "faith", faith)


def decay_heat(sim: Simulation) -> None:
    """Suspicion follows the day's Heat, and then Heat falls."""
    balance = sim.content.authority_balance
    gap = value(sim, "heat") - value(sim, "suspicion")
    add_value(sim, "suspicion", divide_towards_zero(gap * balance.suspicion_follow_percent, 100))
    add_value(sim, "heat", -balance.heat_decay_per_day)


def set_flag(sim: Simulation, name: str, *, on: bool) -> None:
    flags = sim.state.standing.flags
    sim.touch(FlagVar(name))
    if on and name not in flags:
        sim.journal.put(flags, name, sim.now)
    elif name in flags and not on:
        sim.journal.discard(flags, name)


def counter(sim: Simulation, name: str) -> int:
    return sim.state.standing.counters.get(name, 0)


def set_counter(sim: Simulation, name: str, number: int) -> None:
    sim.touch(CounterVar(name))
    change = clamp(number, -_COUNTER_LIMIT, _COUNTER_LIMIT) - counter(sim, name)
    sim.journal.add(sim.state.standing.counters, name, change)


def add_modifier(sim: Simulation, modifier: Modifier) -> None:
    modifiers = sim.state.standing.modifiers
    sim.journal.append(modifiers, modifier)
    on_its_target = [it for it in modifiers if it.target is modifier.target]
    if len(on_its_target) > MOST_MODIFIERS:
        sim.journal.remove(modifiers, min(on_its_target, key=lambda it: it.ends_at))


def modifier_percents(sim: Simulation, target: ModifierTarget, tags: Collection[str]) -> list[int]:
    """Lists the percentages in force. They are kept apart, so that whatever they scale is rounded only once."""
    percents = []
    for modifier in sim.state.standing.modifiers:
        if modifier.target is target and modifier.ends_at > sim.now and (modifier.tag is None or modifier.tag in tags):
            percents.append(modifier.percent)
    return [HIGHEST_COMBINED_PERCENT] if percents and scale(100, percents) >= HIGHEST_COMBINED_PERCENT else percents


def drop_spent_modifiers(sim: Simulation) -> None:
    standing = sim.journal.edit(sim.state.standing)
    standing.modifiers = [modifier for modifier in standing.modifiers if modifier.ends_at > sim.now]


def set_content_filter(sim: Simulation, content_filter: ContentFilter) -> None:
    sim.journal.edit(sim.state.standing).content_filter = content_filter


def rated_content_allowed(sim: Simulation) -> bool:
    return sim.state.standing.content_filter in (ContentFilter.NONE, ContentFilter.FADE)
