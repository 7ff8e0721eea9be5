"""The table of kinds. A new kind is one model and one line here."""

from dataclasses import dataclass

from packschema.model import Definition
from treeschema.kinds.art import Palette, Scenery, Sprite
from treeschema.kinds.balance import BALANCE_TABLES, BalanceTable
from treeschema.kinds.character import TARGET, Character, OwnerAction
from treeschema.kinds.event import Event
from treeschema.kinds.expedition.creature import Creature
from treeschema.kinds.expedition.gear import Craft, Gear
from treeschema.kinds.expedition.island import Island
from treeschema.kinds.expedition.loot import Loot
from treeschema.kinds.expedition.tile import Tile
from treeschema.kinds.facility import Facility
from treeschema.kinds.fixture import Fixture
from treeschema.kinds.guest import Guest
from treeschema.kinds.incident import Incident
from treeschema.kinds.interface import Interface
from treeschema.kinds.item import Item, Recipe, Supplier
from treeschema.kinds.law import Raid, Response
from treeschema.kinds.layout import Layout
from treeschema.kinds.legends import Legends
from treeschema.kinds.phrases import Phrases
from treeschema.kinds.progress import Ending, Investment, Quest, Research
from treeschema.kinds.rumour import Annal, Rumour
from treeschema.kinds.scenario import Scenario
from treeschema.kinds.sound import Sound, Soundscape
from treeschema.kinds.staff import Race, Role, Trait
from treeschema.kinds.strategy import Strategy


@dataclass(frozen=True)
class Kind:
    model: type[Definition]
    single: bool = False
    """A game has exactly one, which the runtime finds by its kind."""
    cosmetic: bool = False
    """It has no part in the simulation, so a cosmetic pack may define or override it."""
    roles: tuple[str, ...] = ()
    """Those that its conditions, actions and text may name without declaring them."""


TEST = "test"
"""The one kind that stays out of the game."""

KINDS = {
    "annal": Kind(Annal),
    "balance": Kind(BalanceTable),
    "character": Kind(Character),
    "craft": Kind(Craft),
    "creature": Kind(Creature),
    "ending": Kind(Ending),
    "event": Kind(Event),
    "facility": Kind(Facility),
    "fixture": Kind(Fixture),
    "gear": Kind(Gear),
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
    "role": Kind(Role),
    "rumour": Kind(Rumour),
    "scenery": Kind(Scenery, single=True, cosmetic=True),
    "sound": Kind(Sound, cosmetic=True),
    "soundscape": Kind(Soundscape, single=True, cosmetic=True),
    "sprite": Kind(Sprite, cosmetic=True),
    "strategy": Kind(Strategy),
    "supplier": Kind(Supplier),
    TEST: Kind(Scenario),
    "tile": Kind(Tile),
    "trait": Kind(Trait),
}


def kind_of(definition_id: str) -> str:
    return definition_id.partition(".")[0]


def model_for(definition_id: str) -> type[Definition] | None:
    """None if the ID is of no known kind, or names no balance table."""
    kind = KINDS.get(kind_of(definition_id))
    if kind is None:
        return None
    return BALANCE_TABLES.get(definition_id) if kind.model is BalanceTable else kind.model
