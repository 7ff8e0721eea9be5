"""The table of kinds. A new kind is one model and one line here."""

from dataclasses import dataclass

from packschema.kinds.art import Palette, Scenery, Sprite
from packschema.kinds.balance import BALANCE_TABLES, BalanceTable
from packschema.kinds.character import TARGET, Character, OwnerAction
from packschema.kinds.event import Event
from packschema.kinds.expedition.creature import Creature
from packschema.kinds.expedition.gear import Craft, Gear
from packschema.kinds.expedition.island import Island
from packschema.kinds.expedition.loot import Loot
from packschema.kinds.expedition.tile import Tile
from packschema.kinds.facility import Facility
from packschema.kinds.fixture import Fixture
from packschema.kinds.guest import Guest
from packschema.kinds.incident import Incident
from packschema.kinds.interface import Interface
from packschema.kinds.item import Item, Recipe, Supplier
from packschema.kinds.law import Raid, Response
from packschema.kinds.layout import Layout
from packschema.kinds.legends import Legends
from packschema.kinds.phrases import Phrases
from packschema.kinds.progress import Ending, Investment, Quest, Research
from packschema.kinds.rumour import Annal, Rumour
from packschema.kinds.scenario import Scenario
from packschema.kinds.sound import Sound, Soundscape
from packschema.kinds.staff import Race, Role, Trait
from packschema.kinds.strategy import Strategy
from packschema.model import Definition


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
