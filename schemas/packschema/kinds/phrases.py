"""What the simulation says to the player: reasons, notices and the day's accounts."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Text
from packschema.model import Definition, Model
from packschema.scalars import Label

Tested = Annotated[str, Text(("name", "bound", "actual"))]
OfName = Annotated[str, Text(("name",))]
Counted = Annotated[str, Text(("name", "count"))]
OfWindow = Annotated[str, Text(("start", "end"))]
OfWay = Annotated[str, Text(("start", "end"))]


class ValueNames(Model):
    """The names of the game's numbers."""

    day: Label
    gold: Label
    reputation: Label
    faith: Label
    influence: Label
    heat: Label
    suspicion: Label
    rank: Label
    guests: Label


class NeedNames(Model):
    """The names of the six needs."""

    hunger: Label
    sleep: Label
    hygiene: Label
    medical: Label
    leisure: Label
    intimacy: Label


class CategoryNames(Model):
    """The lines of the day's accounts."""

    revenue: Label
    refunds: Label
    cost_of_goods: Label
    wages: Label
    maintenance: Label
    utilities: Label
    taxes_and_interest: Label
    fines: Label
    construction_cash_flow: Label


class Reasons(Model):
    """Why a condition fails. Each is named after what was wanted."""

    eq: Tested
    ne: Tested
    lt: Tested
    lte: Tested
    gt: Tested
    gte: Tested
    flag_on: OfName
    flag_off: OfName
    happened: OfName
    not_happened: OfName
    in_window: OfWindow
    outside_window: OfWindow
    exists: OfName
    absent: OfName
    path: OfWay
    no_path: OfWay
    never: Label
    both: Annotated[str, Text(("first", "second"))]
    either: Annotated[str, Text(("first", "second"))]


class Refusals(Model):
    """Why a command is refused, and what would mend it."""

    invalid_payload: Label
    not_found: Label
    conflict: Label
    resent_too_late: Label
    look_again: Label
    already_so: Label
    filtered_out: Label
    game_over: Label
    books_unbalanced: Label
    retry_settlement: Label


class FacilityStates(Model):
    """What a facility is doing, or why it is not."""

    active: Label
    closed: Label
    filtered_out: Label
    outside_hours: OfWindow
    out_of_stock: OfName
    no_access: Label
    missing_definition: Label


class Notices(Model):
    """What the player is told as it happens."""

    backlog: Label
    ledger_imbalance: Label
    bankrupt: Label
    in_arrears: Annotated[str, Text(("gold", "settlements"))]
    event_failed: OfName
    rebalanced: Label
    content_removed: OfName
    save_failed: Annotated[str, Text(("cause",))]


class Story(Model):
    """Text that any event may need."""

    faded: Label
    cost: Counted
    came_to_nothing: Annotated[str, Text(("reason",))]
    someone: Label


class Summary(Model):
    """The day's summary."""

    heading: Annotated[str, Text(("day",))]
    guests: Label
    services: Label
    satisfaction: Label
    profit: Label
    debt: Label
    assets: Label


class Phrases(Definition):
    """What the simulation says to the player. A game has one; override it to reword it."""

    value: ValueNames = Field(description="The names of the game's numbers.")
    need: NeedNames = Field(description="The names of the six needs.")
    category: CategoryNames = Field(description="The lines of the day's accounts.")
    reason: Reasons = Field(description="Why a condition fails.")
    refusal: Refusals = Field(description="Why a command is refused.")
    facility: FacilityStates = Field(description="What a facility is doing, or why it is not.")
    notice: Notices = Field(description="What the player is told as it happens.")
    story: Story = Field(description="Text that any event may need.")
    summary: Summary = Field(description="The day's summary.")
