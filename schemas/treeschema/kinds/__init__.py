"""The table of kinds. A new kind is one model and one line here, and is imported when it is first needed."""

from typing import Any

from packschema import kinds
from packschema.kinds import TEST as TEST
from packschema.kinds import kind_of as kind_of

TARGET = "target"
"""The role of whoever an owner action is aimed at."""


class Kind(kinds.Kind, frozen=True):
    roles: tuple[str, ...] = ()
    """The roles that its conditions, actions and text may name without declaring them."""


def _kind(model: str, **traits: Any) -> Kind:
    return Kind(f"{__name__}.{model}", **traits)


BALANCE_TABLES = {
    f"balance.{name}": f"{__name__}.balance:{name.title()}Balance"
    for name in ("time", "economy", "guest", "staff", "authority", "relationship", "construction", "society", "crowd")
}

KINDS = {
    "annal": _kind("rumour:Annal"),
    "balance": _kind("balance:BalanceTable", tables=BALANCE_TABLES),
    "build_category": _kind("build_category:BuildCategory", cosmetic=True),
    "character": _kind("character:Character"),
    "craft": _kind("expedition.gear:Craft"),
    "creature": _kind("expedition.creature:Creature"),
    "difficulty": _kind("difficulty:Difficulty"),
    "ending": _kind("progress:Ending"),
    "event": _kind("event:Event"),
    "facility": _kind("facility:Facility"),
    "fixture": _kind("fixture:Fixture"),
    "gear": _kind("expedition.gear:Gear"),
    "font": _kind("font:Font", cosmetic=True),
    "guest": _kind("guest:Guest"),
    "incident": _kind("incident:Incident"),
    "interface": _kind("interface:Interface", single=True, cosmetic=True),
    "investment": _kind("progress:Investment"),
    "island": _kind("expedition.island:Island"),
    "item": _kind("item:Item"),
    "layout": _kind("layout:Layout"),
    "legends": _kind("legends:Legends", single=True, cosmetic=True),
    "loot": _kind("expedition.loot:Loot"),
    "owner_action": _kind("character:OwnerAction", roles=(TARGET,)),
    "palette": _kind("art:Palette", cosmetic=True),
    "phrases": _kind("phrases:Phrases", single=True, cosmetic=True),
    "quest": _kind("progress:Quest"),
    "race": _kind("staff:Race"),
    "raid": _kind("law:Raid"),
    "recipe": _kind("item:Recipe"),
    "research": _kind("progress:Research"),
    "response": _kind("law:Response"),
    "retired": _kind("retired:Retired", cosmetic=True),
    "role": _kind("staff:Role"),
    "rumour": _kind("rumour:Rumour"),
    "scenario": _kind("scenario:Scenario"),
    "scenery": _kind("art:Scenery", single=True, cosmetic=True),
    "sound": _kind("sound:Sound", cosmetic=True),
    "soundscape": _kind("sound:Soundscape", single=True, cosmetic=True),
    "sprite": _kind("art:Sprite", cosmetic=True),
    "strategy": _kind("strategy:Strategy"),
    "supplier": _kind("item:Supplier"),
    TEST: _kind("pack_test:PackTest"),
    "tile": _kind("expedition.tile:Tile"),
    "trait": _kind("staff:Trait"),
}

NAME_SPACES = ("flag", "counter", "person")
SCHEMA = kinds.Schema(KINDS, NAME_SPACES, format_version=3)
model_for = SCHEMA.model_for
