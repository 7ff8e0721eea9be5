"""What the owner can hold in the hand to mine or to hunt, and how long the work then takes."""

from collections.abc import Container, Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from treec.economy.definitions import Definitions
from treec.economy.process import Process, ProcessKind
from treeschema.kinds.expedition.creature import Creature
from treeschema.kinds.expedition.gear import Gear, Weapon
from treeschema.kinds.expedition.tile import Mining
from treeschema.kinds.expedition.units import MINUTE_MS, SUBSTEP_MS

ANY_WEAPON, ANY_LIGHT = "any weapon", "any light"
_BARE_HANDS = 100


class ToolChoice(NamedTuple):
    minutes: Fraction
    tools: tuple[str, ...] = ()
    """The tool that it takes, if any."""


def tool_class(kind: str, tier: int) -> str:
    return f"any {kind} of tier {tier}"


def minutes_for(ms: int, speed_percent: int = _BARE_HANDS) -> Fraction:
    """Work is done in whole substeps."""
    return Fraction(-(-ms * _BARE_HANDS // (SUBSTEP_MS * speed_percent)) * SUBSTEP_MS, MINUTE_MS)


def classes(definitions: Definitions) -> Iterator[Process]:
    """What counts as each class of tools. A tier counts as the one below it."""
    needed = (tile.mining.needs for tile in definitions.tiles.values() if tile.mining)
    tiers = {(it.kind, it.tier) for it in (*needed, *(gear.tool for gear in definitions.gear.values())) if it}
    counts_as = [(tool_class(*high), tool_class(*low)) for low, high in pairwise(sorted(tiers)) if low[0] == high[0]]
    for key, gear in definitions.gear.items():
        counts_as += [(key, tool_class(gear.tool.kind, gear.tool.tier))] if gear.tool else []
        counts_as += [(key, ANY_WEAPON)] if gear.weapon and gear.weapon.damage else []
        counts_as += [(key, ANY_LIGHT)] if gear.light_radius else []
    counts_as += [(key, ANY_LIGHT) for key, tile in definitions.tiles.items() if tile.light_radius]
    return (Process(ProcessKind.WIELD, held, uses={held: 1}, makes={name: 1}) for held, name in counts_as)


class Toolbox:
    """The tools to be had. It offers the cheapest and the fastest for a job or, if none fits, names the class."""

    def __init__(self, gear: Mapping[str, Gear], had: Container[str]) -> None:
        self._humblest: dict[str, dict[int, str]] = {}
        self._fastest: dict[tuple[str | None, str | None], dict[int, tuple[int, str]]] = {}
        """The fastest tools by kind (None for any) and the tag that they are good for, and then by tier."""
        self._weapons: dict[int, tuple[int, str]] = {}
        """The quickest for each damage."""
        self._gear = gear
        for key, it in gear.items():
            if key in had and (tool := it.tool):
                self._humblest.setdefault(tool.kind, {}).setdefault(tool.tier, key)
                for kind, tier in ((tool.kind, tool.tier), (None, 0)):
                    rack = self._fastest.setdefault((kind, tool.only_on), {})
                    rack[tier] = max(rack.get(tier, (0, "")), (tool.speed_percent, key))
            if key in had and it.weapon and it.weapon.damage:
                entry = (it.weapon.cooldown_ms, key)
                self._weapons[it.weapon.damage] = min(entry, self._weapons.get(it.weapon.damage, entry))

    def to_mine(self, mining: Mining, tags: tuple[str, ...]) -> list[ToolChoice]:
        kind, least = (mining.needs.kind, mining.needs.tier) if mining.needs else (None, 0)
        first = ToolChoice(minutes_for(mining.ms))
        if kind is not None:
            fit = min((it for it in self._humblest.get(kind, {}).items() if it[0] >= least), default=None)
            if fit is None:
                return [ToolChoice(first.minutes, (tool_class(kind, least),))]
            tool = self._gear[fit[1]].tool
            speed = tool.speed_percent if tool and tool.only_on in (None, *tags) else _BARE_HANDS
            first = ToolChoice(minutes_for(mining.ms, speed), (fit[1],))
        racks = (self._fastest.get((kind, tag), {}) for tag in (None, *tags))
        best = max((it for rack in racks for tier, it in rack.items() if tier >= least), default=None)
        return _with_a_faster(first, best and ToolChoice(minutes_for(mining.ms, best[0]), (best[1],)))

    def to_hunt(self, creature: Creature, fist: Weapon) -> list[ToolChoice]:
        """A bare hand shears a creature that has a fleece, unless it is being attacked."""
        if not (health := creature.health):
            return []

        def minutes(damage: int, cooldown_ms: int) -> Fraction:
            return -(-health // damage) * minutes_for(cooldown_ms)

        armed = [ToolChoice(minutes(damage, ms), (key,)) for damage, (ms, key) in sorted(self._weapons.items())]
        if fist.damage and (creature.attack or not creature.fleece):
            first = ToolChoice(minutes(fist.damage, fist.cooldown_ms))
        else:
            first = armed[0] if armed else ToolChoice(minutes(1, fist.cooldown_ms), (ANY_WEAPON,))
        return _with_a_faster(first, min(armed, default=None))


def _with_a_faster(first: ToolChoice, other: ToolChoice | None) -> list[ToolChoice]:
    return [first, other] if other and other.minutes < first.minutes else [first]
