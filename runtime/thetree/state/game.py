"""The root of the state. Saving, copying and the digest all start here, so none can miss a field."""

from msgspec import Struct, field

from thetree.state.authority import Authority
from thetree.state.clock import Clock
from thetree.state.commands import Commands
from thetree.state.construction import Construction
from thetree.state.domain_events import DomainEvent
from thetree.state.economy import DaySummary, Demand, Economy
from thetree.state.expedition import Expeditions
from thetree.state.facilities import Facility
from thetree.state.goods import Goods
from thetree.state.guests import Guest, Visitors
from thetree.state.incidents import Incident
from thetree.state.ledger import Ledger, LedgerEntry
from thetree.state.log import Log
from thetree.state.mana import Mana
from thetree.state.movement import Movement
from thetree.state.notices import Notice
from thetree.state.problems import Diagnosis, Trouble
from thetree.state.progress import Progress
from thetree.state.relationships import Society
from thetree.state.staff import Workforce
from thetree.state.standing import Standing
from thetree.state.story import Page, Story
from thetree.state.talk import Talk
from thetree.state.undo import Undoable
from thetree.state.world import World
from treeschema.setup import Setup


class GameState(Struct):
    """The whole game. A map whose keys are added in ID order is walked as it is; any other is sorted, as on a load."""

    seed: int
    clock: Clock
    setup: Setup = field(default_factory=Setup)
    last_ids: dict[str, int] = {}
    random_counters: dict[str, int] = {}
    commands: Commands = field(default_factory=Commands)
    standing: Standing = field(default_factory=Standing)
    notices: list[Notice] = []
    ledger: Ledger = field(default_factory=Ledger)
    incidents: dict[str, Incident] = {}
    goods: Goods = field(default_factory=Goods)
    world: World = field(default_factory=World)
    movement: Movement = field(default_factory=Movement)
    mana: Mana = field(default_factory=Mana)
    facilities: dict[str, Facility] = {}
    workforce: Workforce = field(default_factory=Workforce)
    construction: Construction = field(default_factory=Construction)
    undo: list[Undoable] = []
    guests: dict[str, Guest] = {}
    visitors: Visitors = field(default_factory=Visitors)
    demand: Demand = field(default_factory=Demand)
    economy: Economy = field(default_factory=Economy)
    progress: Progress = field(default_factory=Progress)
    society: Society = field(default_factory=Society)
    talk: Talk = field(default_factory=Talk)
    authority: Authority = field(default_factory=Authority)
    expeditions: Expeditions = field(default_factory=Expeditions)
    story: Story = field(default_factory=Story)
    troubles: dict[str, Trouble] = {}
    diagnoses: Log[Diagnosis] = field(default_factory=Log)
    history: Log[DomainEvent] = field(default_factory=Log)
    ledger_entries: Log[LedgerEntry] = field(default_factory=Log)
    days: Log[DaySummary] = field(default_factory=Log)
    pages: Log[Page] = field(default_factory=Log)
