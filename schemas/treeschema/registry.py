"""Every definition of The Tree, by kind and ID."""

from collections.abc import Mapping

from packschema import bundle
from packschema.model import Definition
from treeschema.kinds import balance
from treeschema.kinds.character import Character, OwnerAction
from treeschema.kinds.difficulty import Difficulty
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
from treeschema.kinds.item import Item, Recipe, Supplier
from treeschema.kinds.law import Raid, Response
from treeschema.kinds.progress import Ending, Investment, Quest, Research
from treeschema.kinds.rumour import Annal, Rumour
from treeschema.kinds.scenario import Scenario
from treeschema.kinds.staff import Race, Role, Trait
from treeschema.kinds.strategy import Strategy


class Registry(bundle.Registry):
    def __init__(self, definitions: Mapping[str, Definition], as_read: bytes | None = None) -> None:
        super().__init__(definitions, as_read)
        self.characters = self.all(Character)
        self.events = self.all(Event)
        self.facilities = self.all(Facility)
        self.fixtures = self.all(Fixture)
        self.guests = self.all(Guest)
        self.incidents = self.all(Incident)
        self.items = self.all(Item)
        self.races = self.all(Race)
        self.recipes = self.all(Recipe)
        self.roles = self.all(Role)
        self.suppliers = self.all(Supplier)
        self.traits = self.all(Trait)
        self.endings = self.all(Ending)
        self.investments = self.all(Investment)
        self.owner_actions = self.all(OwnerAction)
        self.quests = self.all(Quest)
        self.raids = self.all(Raid)
        self.research = self.all(Research)
        self.responses = self.all(Response)
        self.rumours = self.all(Rumour)
        self.annals = self.all(Annal)
        self.islands = self.all(Island)
        self.tiles = self.all(Tile)
        self.gear = self.all(Gear)
        self.crafts = self.all(Craft)
        self.creatures = self.all(Creature)
        self.loot = self.all(Loot)
        self.strategies = self.all(Strategy)
        self.difficulties = self.all(Difficulty)
        self.scenarios = self.all(Scenario)
        self.time_balance = self.only(balance.TimeBalance)
        self.economy_balance = self.only(balance.EconomyBalance)
        self.guest_balance = self.only(balance.GuestBalance)
        self.staff_balance = self.only(balance.StaffBalance)
        self.authority_balance = self.only(balance.AuthorityBalance)
        self.relationship_balance = self.only(balance.RelationshipBalance)
        self.construction_balance = self.only(balance.ConstructionBalance)
        self.society_balance = self.only(balance.SocietyBalance)
        self.crowd_balance = self.only(balance.CrowdBalance)
