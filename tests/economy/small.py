"""Economies small enough to work out by hand. They have none of core's content, and round numbers in their tables."""

from functools import cache

import yaml

from packc.pipeline import compile_packs
from tests.support import CORE, core_bundle
from treec.economy.definitions import Definitions
from treec.economy.tables.report import report_on
from treeschema.kinds import model_for
from treeschema.kinds.expedition.island import Island

# Labour is 1/10 G a minute, a repair from nothing half of building, and a cleaning 10 minutes for 200 tenths of dirt.
TABLES = """
balance.economy: {materials_price: 10, mana_price_per_thousand: 100}
balance.construction: {works: {repair_percent: 50}}
balance.staff: {shift_minutes: 600, clean_minutes: 10, clean_at_dirt: 20, meal_item: item.soup, meal_after_minutes: 300}
balance.authority:
  heat_decay_per_day: 5
  suspicion_follow_percent: 20
  odds: {base: 5, heat_percent: 50, suspicion_percent: 25, highest: 95}
balance.time: {night: ["18:00", "06:00"]}
balance.guest:
  lodging: {bedtime: "22:00", checkout_at: "06:00"}
  need_rates: {waiting: {hunger: 2, sleep: 0, leisure: 0}, asleep: {hunger: 1}, intimacy_day: 0, intimacy_night: 0}
"""
HAND = "role.hand: {permitted_task_tags: [serve, craft, clean, build], base_wage: 60}\n"
_ISLAND = """
terrain:
  coast: {water: tile.sea, sand: tile.sand, boat: tile.sea}
explorer: {fist: {damage: 1, cooldown_ms: 1000}, vitals: {hunger: {points: 1, every_ms: 36000}}}
"""
_DEFAULTS = {
    "facility": {"footprint": {"width": 1}, "build_gold": 0, "dirt_per_service": 0, "wear_per_service": 0},
    "research": {"description": "Study.", "faith": 1, "minutes": 1},
    "supplier": {"delivery_times": ["08:00"]},
    "guest": {"wealth_min": 0, "wealth_max": 0},
    "tile": {"colour": "000000"},
    "creature": {"colour": "000000", "body": {"speed": 1, "score": 1}},
}


def _merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return {**old, **{key: _merged(old.get(key), value) for key, value in new.items()}}
    return new


@cache
def _bare_island():
    island = compile_packs([CORE.parent / "rootlands"]).content.get("island.rootlands", Island).model_dump()
    island["terrain"] |= {"bands": {}, "ores": {}, "woods": {}, "ruins": {}}
    return _merged(island | {"spawns": {}}, yaml.safe_load(_ISLAND))


def definitions(text, gifts=()):
    found = {}
    for key, changes in yaml.safe_load(TABLES).items():
        table = core_bundle().registry.definitions[key]
        found[key] = type(table).model_validate(_merged(table.model_dump(), changes))
    for key, fields in yaml.load(HAND + text, yaml.CSafeLoader).items():
        model, kind = model_for(key), key.partition(".")[0]
        named = {"display_name": key} if "display_name" in model.model_fields else {}
        base = _bare_island() if kind == "island" else named | _DEFAULTS.get(kind, {})
        found[key] = model.model_validate(_merged(base, fields))

    def every(model):
        return [(key, it) for key, it in sorted(found.items()) if isinstance(it, model)]

    return Definitions(every, dict.fromkeys(gifts, "event.gift"))


def report(text, gifts=()):
    return report_on(definitions(text, gifts))


def rows(table, *fields, **wanted):
    """Those fields of the rows that have these values."""
    found = [row for row in table if all(getattr(row, name) == value for name, value in wanted.items())]
    return [tuple(getattr(row, name) for name in fields) if fields[1:] else getattr(row, fields[0]) for row in found]


def cost(found, key):
    (row,) = (it for it in found.object_costs if it.object == key)
    return row
