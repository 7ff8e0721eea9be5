"""The table of kinds. A new kind is one model and one line here."""

from dataclasses import dataclass

from packschema import kinds
from packschema.kinds import TEST as TEST
from packschema.kinds import kind_of as kind_of
from treeschema.kinds.art import Palette, Scenery, Sprite
from treeschema.kinds.balance import BALANCE_TABLES, BalanceTable
from treeschema.kinds.build_category import BuildCategory
from treeschema.kinds.character import TARGET, Character, OwnerAction
from treeschema.kinds.difficulty import Difficulty
from treeschema.kinds.event import Event
from treeschema.kinds.expedition.creature import Creature
from treeschema.kinds.expedition.gear import Craft, Gear
from treeschema.kinds.expedition.island import Island
from treeschema.kinds.expedition.loot import Loot
from treeschema.kinds.expedition.tile import Tile
from treeschema.kinds.facility import Facility
from treeschema.kinds.fixture import Fixture
from treeschema.kinds.font import Font
from treeschema.kinds.guest import Guest
from treeschema.kinds.incident import Incident
from treeschema.kinds.interface import Interface
from treeschema.kinds.item import Item, Recipe, Supplier
from treeschema.kinds.law import Raid, Response
from treeschema.kinds.layout import Layout
from treeschema.kinds.legends import Legends
from treeschema.kinds.pack_test import PackTest
from treeschema.kinds.phrases import Phrases
from treeschema.kinds.progress import Ending, Investment, Quest, Research
from treeschema.kinds.retired import Retired
from treeschema.kinds.rumour import Annal, Rumour
from treeschema.kinds.scenario import Scenario
from treeschema.kinds.sound import Sound, Soundscape
from treeschema.kinds.staff import Race, Role, Trait
from treeschema.kinds.strategy import Strategy


@dataclass(frozen=True)
class Kind(kinds.Kind):
    roles: tuple[str, ...] = ()
    """The roles that its conditions, actions and text may name without declaring them."""


KINDS = {
    "annal": Kind(Annal),
    "balance": Kind(BalanceTable, tables=BALANCE_TABLES),
    "build_category": Kind(BuildCategory, cosmetic=True),
    "character": Kind(Character),
    "craft": Kind(Craft),
    "creature": Kind(Creature),
    "difficulty": Kind(Difficulty),
    "ending": Kind(Ending),
    "event": Kind(Event),
    "facility": Kind(Facility),
    "fixture": Kind(Fixture),
    "gear": Kind(Gear),
    "font": Kind(Font, cosmetic=True),
    "guest": Kind(Guest),
    "incident": Kind(Incident),
    "interface": Kind(Interface, single=True, cosmetic=True),
    "investment": Kind(Investment),
    "island": Kind(Island),
    "item": Kind(Item),
    "layout": Kind(Layout),
    "legends": Kind(Legends, single=True, cosmetic=True),
    "loot": Kind(Loot),
    "owner_action": Kind(OwnerAction, roles=(TARGET,)),
    "palette": Kind(Palette, cosmetic=True),
    "phrases": Kind(Phrases, single=True, cosmetic=True),
    "quest": Kind(Quest),
    "race": Kind(Race),
    "raid": Kind(Raid),
    "recipe": Kind(Recipe),
    "research": Kind(Research),
    "response": Kind(Response),
    "retired": Kind(Retired, cosmetic=True),
    "role": Kind(Role),
    "rumour": Kind(Rumour),
    "scenario": Kind(Scenario),
    "scenery": Kind(Scenery, single=True, cosmetic=True),
    "sound": Kind(Sound, cosmetic=True),
    "soundscape": Kind(Soundscape, single=True, cosmetic=True),
    "sprite": Kind(Sprite, cosmetic=True),
    "strategy": Kind(Strategy),
    "supplier": Kind(Supplier),
    TEST: Kind(PackTest),
    "tile": Kind(Tile),
    "trait": Kind(Trait),
}

SCHEMA = kinds.Schema(KINDS, name_spaces=("flag", "counter", "person"), format_version=3)
model_for = SCHEMA.model_for
