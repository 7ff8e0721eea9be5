"""The root of the state. Saving, copying and the digest all start here, so none can miss a field."""

from msgspec import Struct, field

from thetree.state.clock import Clock
from thetree.state.commands import Commands
from thetree.state.domain_events import DomainEvent
from thetree.state.economy import DaySummary, Economy
from thetree.state.facilities import Facility
from thetree.state.guests import Guest
from thetree.state.ledger import Ledger, LedgerEntry
from thetree.state.log import Log
from thetree.state.notices import Notice
from thetree.state.standing import Standing
from thetree.state.story import Page, Story
from thetree.state.world import World


class GameState(Struct):
    """A map by instance ID is in ID order, since IDs only grow. Any other map must be sorted before it is walked."""

    seed: int
    clock: Clock
    last_ids: dict[str, int] = {}
    random_counters: dict[str, int] = {}
    commands: Commands = field(default_factory=Commands)
    standing: Standing = field(default_factory=Standing)
    notices: list[Notice] = []
    ledger: Ledger = field(default_factory=Ledger)
    stock: dict[str, int] = {}
    world: World = field(default_factory=World)
    facilities: dict[str, Facility] = {}
    guests: dict[str, Guest] = {}
    arrival_remainders: dict[str, int] = {}
    economy: Economy = field(default_factory=Economy)
    story: Story = field(default_factory=Story)
    history: Log[DomainEvent] = field(default_factory=Log)
    ledger_entries: Log[LedgerEntry] = field(default_factory=Log)
    days: Log[DaySummary] = field(default_factory=Log)
    pages: Log[Page] = field(default_factory=Log)
