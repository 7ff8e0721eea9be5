"""The one form in which the analysis sees whatever makes, moves or uses something."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from treec.economy.amounts import FREE, Amounts, EconomicCost, Number
from treeschema.scalars import ContentFilter

# A good is the ID of an item, gear, tile or facility, a class of tools, or one of these.
MATERIALS, MANA = "materials", "mana"
# A need is one of a guest's, or one of these.
MEAL, FOOD = "staff_meal", "owner_food"
# A place is the ID of a supplier, a region of an island, or one of these.
OVERALL, INN, MERCHANTS = "overall", "inn", "merchants"

MOST_PLACES = 32
"""The most places that one process names, or that get tables, so that work cannot grow as places times processes."""
ANY_FILTER = frozenset(ContentFilter)
UNFILTERED = frozenset({ContentFilter.NONE, ContentFilter.FADE})


class ProcessKind(StrEnum):
    BUY = auto()
    SELL = auto()
    GIFT = auto()
    BUILD = auto()
    RECIPE = auto()
    SERVE = auto()
    BURN = auto()
    PRODUCE = auto()
    EAT = auto()
    FIND = auto()
    MINE = auto()
    HUNT = auto()
    SHEAR = auto()
    CRAFT = auto()
    PLACE = auto()
    SALVAGE = auto()
    """Gear is put down and broken."""
    HAUL = auto()
    WIELD = auto()
    """Gear counts as one of a class of tools."""


class Device(Struct, frozen=True):
    """What makes a process passive."""

    condition: tuple[str, ...]
    batches_per_day: Number
    held_batches: Number
    lifetime_batches: int | None


class Process(Struct, frozen=True, eq=False):
    """One way to make or use goods. Its amounts are expected values, for doing it once."""

    kind: ProcessKind
    source: str
    """The definition that it is named for."""
    variant: str = ""
    places: tuple[str, ...] = ()
    """Where it can be done. It is empty for anywhere on an island."""
    uses: Amounts = {}
    makes: Amounts = {}
    relieves: Amounts = {}
    tools: tuple[str, ...] = ()
    """Prerequisites, stations among them. They must be had, and add nothing to the cost."""
    returned: tuple[str, ...] = ()
    """Inputs that come back."""
    cost: EconomicCost = FREE
    """Besides that of what it uses."""
    wait_minutes: Number = 0
    driver: str | None = None
    """The station that does the work, while nobody attends."""
    earns_gold: int = 0
    device: Device | None = None
    priced: bool = True
    """False if it gives things at a cost that the definitions do not tell."""
    filters: frozenset[ContentFilter] = ANY_FILTER
    """The content filters under which it can happen."""

    @property
    def name(self) -> str:
        verb = "" if self.source.startswith(f"{self.kind}.") else self.kind
        return f"{verb} {self.source} {self.variant}".strip()

    @property
    def prerequisites(self) -> tuple[str, ...]:
        return (*self.tools, *self.returned)

    @property
    def requirements(self) -> tuple[str, ...]:
        return (*self.uses, *self.tools, *self.returned)

    @property
    def products(self) -> list[str]:
        """What needs one of its own kind as a tool may multiply, but this is no way to come by it."""
        return [good for good in self.makes if good not in self.tools]

    def in_order(self) -> "Process":
        """The process with its amounts sorted, so that the order in which a writer put them settles no tie."""
        uses, makes, relieves = (dict(sorted(it.items())) for it in (self.uses, self.makes, self.relieves))
        return replace(self, uses=uses, makes=makes, relieves=relieves, returned=tuple(sorted(self.returned)))

    def netted(self) -> "Process":
        """The process with what is both used and made counted on one side only."""
        both = [good for good in self.uses if good in self.makes]
        if not both:
            return self
        uses = {good: left for good, count in self.uses.items() if (left := count - self.makes.get(good, 0)) > 0}
        makes = {good: gain for good, count in self.makes.items() if (gain := count - self.uses.get(good, 0)) > 0}
        return replace(self, uses=uses, makes=makes, returned=tuple(good for good in both if good not in uses))


Node = str | Process
"""A node of the graph in which goods lead to the processes that make them, and those to the goods that they need."""
