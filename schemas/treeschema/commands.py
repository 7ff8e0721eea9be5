"""What a player can order: the payload of each command. Payloads hold only IDs and values."""

from typing import Annotated, ClassVar

from pydantic import Field

from packschema.markers import Ref
from packschema.model import Model, Word
from packschema.scalars import Change, Count, Range
from treeschema.places import Area, Spot
from treeschema.routines import AutoOrder, Shift
from treeschema.scalars import (
    ContentFilter,
    CraftId,
    FacilityId,
    Factor,
    FixtureId,
    GearId,
    IslandId,
    ItemId,
    Quantity,
    QuestId,
    Rank,
    ResearchId,
    SupplierId,
)
from treeschema.space import Layer, Rotation


class Payload(Model):
    command: ClassVar[str]


class FacilityPayload(Payload):
    facility_id: str = Field(description="The built facility.")


class StaffPayload(Payload):
    staff_id: str = Field(description="One of the staff.")


class ChooseEventOption(Payload):
    """Answers the open event."""

    command = "choose_event_option"
    instance_id: str = Field(description="The opening of the event that is being answered.")
    choice: str = Field(description="The choice's name.")


class SetContentFilter(Payload):
    """Decides what becomes of rated content."""

    command = "set_content_filter"
    content_filter: ContentFilter = Field(description="The new setting.")


class MarkNoticesRead(Payload):
    """Marks one notice as read, or all of them."""

    command = "mark_notices_read"
    number: Annotated[int, Range(1, 2**31)] | None = Field(None, description="The notice. Left out, every one.")


class RetryBoundary(Payload):
    """Recounts the books and tries a failed settlement again."""

    command = "retry_boundary"


class BuildFacility(Payload, Spot):
    """Orders a facility, placed by its lower left cell."""

    command = "build_facility"
    facility: FacilityId = Field(description="The facility's definition.")
    rotation: Rotation = Field(Rotation.NONE, description="In degrees.")
    layer: Layer | None = Field(None, description="Left out, the facility's own.")
    copy_of: str | None = Field(None, description="A built facility whose policy and standing orders it starts with.")


class BuildFixtures(Payload, Area):
    """Orders a fixture in each cell of an area that does not have one yet."""

    command = "build_fixtures"
    fixture: FixtureId = Field(description="The fixture's definition.")


class RemoveFixtures(Payload, Area):
    """Has a fixture taken out of each cell of an area."""

    command = "remove_fixtures"
    fixture: FixtureId = Field(description="The fixture's definition.")
    emergency: bool = Field(False, description="At once, even if rooms lose their support, at a cost in Reputation.")


class ExcavateCells(Payload, Area):
    """Orders the digging of each cell of an area that is not dug yet."""

    command = "excavate_cells"


class CancelConstruction(Payload):
    """Calls off a piece of building work."""

    command = "cancel_construction"
    job_id: str = Field(description="The work.")


class Demolition(Word):
    NOW = "now"
    CLOSE_FIRST = "close_first"
    EMERGENCY = "emergency"


class DemolishFacility(FacilityPayload):
    """Has a facility pulled down."""

    command = "demolish_facility"
    manner: Demolition = Field(
        Demolition.CLOSE_FIRST,
        description="`now` needs it shut and empty; `close_first` waits for that; `emergency` turns everyone out.",
    )


class RepairFacility(FacilityPayload):
    """Has a facility's durability restored."""

    command = "repair_facility"


class UpgradeFacility(FacilityPayload):
    """Has a facility raised by one level."""

    command = "upgrade_facility"


class ReplaceMissingFacility(FacilityPayload):
    """Gives a facility whose definition has vanished another one of the same size."""

    command = "replace_missing_facility"
    facility: FacilityId = Field(description="The definition that it becomes.")


class OpenFacility(FacilityPayload):
    """Lets a closed facility take guests again."""

    command = "open_facility"


class CloseFacility(FacilityPayload):
    """Stops a facility taking guests. Services under way are finished."""

    command = "close_facility"


class SetFacilityPolicy(FacilityPayload):
    """Changes some of a facility's policies. What is left out stays as it is."""

    command = "set_facility_policy"
    price_percent: Factor | None = Field(None, description="The price.")
    admit_only: str | None = Field(None, description="The tag that guests must have; empty admits everyone.")
    mode: str | None = Field(None, description="The way of running it; empty is the usual one.")
    high_risk: bool | None = Field(None, description="Whether it runs at high risk.")
    serve_expired: bool | None = Field(None, description="Whether it serves spoiled goods.")
    safeguards: bool | None = Field(None, description="Whether house rules apply.")
    compensation: bool | None = Field(None, description="Whether those who wait too long get something free.")


class SetAutoOrder(FacilityPayload):
    """Sets or ends a facility's standing order for an item."""

    command = "set_auto_order"
    item: ItemId = Field(description="The item.")
    rule: AutoOrder | None = Field(None, description="Left out, the order is ended.")


class PurchaseGoods(Payload):
    """Orders goods, and pays for them now."""

    command = "purchase_goods"
    item: ItemId = Field(description="The item.")
    quantity: Quantity = Field(description="How many.")
    supplier: SupplierId | None = Field(None, description="Left out, the cheapest.")


class SellGoods(Payload):
    """Sells goods that are not set aside for anything."""

    command = "sell_goods"
    item: ItemId = Field(description="The item.")
    quantity: Quantity = Field(description="How many.")


class TradeGoods(Payload):
    """Buys from a guest or sells to one, at their quote. One of the two parties is `owner`."""

    command = "trade_goods"
    buyer_id: str = Field(description="Who pays.")
    seller_id: str = Field(description="Who has the goods.")
    item: ItemId = Field(description="The item.")
    quantity: Change = Field(description="How many.")
    gold: Count | None = Field(
        None, description="The whole price as it was quoted. If that has changed, it is refused."
    )


class PurchaseMaterials(Payload):
    """Buys Materials."""

    command = "purchase_materials"
    quantity: Quantity = Field(description="How many.")


class TakeLoan(Payload):
    """Takes the one loan that is offered."""

    command = "take_loan"


class RepayLoan(Payload):
    """Pays back some of the loan."""

    command = "repay_loan"
    gold: Count = Field(description="How much, at most.")


class HireStaff(Payload):
    """Signs one of this morning's candidates, for a day's wage."""

    command = "hire_staff"
    candidate_id: str = Field(description="The candidate.")
    shift: Shift | None = Field(None, description="Left out, the day shift.")


class DismissStaff(StaffPayload):
    """Lets someone go. What they are owed stays owed."""

    command = "dismiss_staff"


class AssignStaff(StaffPayload):
    """Makes a facility someone's place of work."""

    command = "assign_staff"
    facility_id: str = Field(description="The built facility.")


class RemoveStaff(StaffPayload):
    """Frees someone from their facility, to work wherever they are needed."""

    command = "remove_staff"


class SetShiftTemplate(StaffPayload):
    """Changes someone's shift, from the next roster on."""

    command = "set_shift_template"
    shift: Shift = Field(description="The new shift.")
    day: Annotated[int, Range(1, 1_000_000)] | None = Field(None, description="Only the one that starts this day.")


class SetOwnerPresence(Payload):
    """Sends the owner to work in a facility."""

    command = "set_owner_presence"
    facility_id: str | None = Field(None, description="The built facility; left out, none.")


class Undo(Payload):
    """Takes back the latest order of building work, change of shift or waiting policy that has not taken effect."""

    command = "undo"


class AdvanceRank(Payload):
    """Raises the tree by one rank."""

    command = "advance_rank"
    rank: Rank = Field(description="The rank to reach, which must be the next.")


class StartResearch(Payload):
    """Spends Faith on a piece of research."""

    command = "start_research"
    research: ResearchId = Field(description="Its definition.")


class StartInvestment(Payload):
    """Lays out gold on an investment."""

    command = "start_investment"
    investment: Annotated[str, Ref(("investment",))] = Field(description="Its definition.")


class StartQuest(Payload):
    """Takes on a quest."""

    command = "start_quest"
    quest: QuestId = Field(description="Its definition.")


class QueuePersonalAction(Payload):
    """Has the owner do something with one person."""

    command = "queue_personal_action"
    action: Annotated[str, Ref(("owner_action",))] = Field(description="The owner action's definition.")
    target_id: str = Field(description="A character, one of the staff, or a guest.")


class ConfirmRoute(Payload):
    """Answers the question of an exclusive route."""

    command = "confirm_route"
    target_id: str = Field(description="Whose route it is.")
    accept: bool = Field(description="Whether to commit to it, for good.")


class Move(Word):
    STRIKE = "strike"
    GUARD = "guard"
    SURRENDER = "surrender"
    FLEE = "flee"


class DuelMove(Payload):
    """Fights one round of the duel."""

    command = "duel_move"
    round: Count = Field(description="The round that it is for, so that it cannot be fought twice.")
    move: Move = Field(description="What the owner does.")


class ScheduleInspectionResponse(Payload):
    """Tries something against the inspection or the raid."""

    command = "schedule_inspection_response"
    response: Annotated[str, Ref(("response",))] = Field(description="Its definition.")


class StartExpedition(Payload):
    """Sends the owner to an island."""

    command = "start_expedition"
    island: IslandId = Field(description="Its definition.")


class EndExpedition(Payload):
    """Brings the owner home, and unloads whatever the inn has a use for."""

    command = "end_expedition"
    keep: tuple[GearId, ...] = Field((), max_length=100, description="Gear that stays in the pack all the same.")
    abandon: bool = Field(False, description="Away from the boat, goes anyway, and loses as much as by a defeat.")


MOST_BATCHES = 64
FARTHEST_AIM = 10_000
Axis = Annotated[int, Range(-1, 1)]
Slot = Annotated[int, Range(0, 1000)]


class Steer(Payload):
    """Walks that way on the island until told otherwise."""

    command = "steer"
    x: Axis = Field(0, description="1 is east, and -1 west.")
    y: Axis = Field(0, description="1 is south, and -1 north.")


class Aim(Payload):
    x: Annotated[int, Range(-FARTHEST_AIM, FARTHEST_AIM)] = Field(0, description="Pixels east of the owner's middle.")
    y: Annotated[int, Range(-FARTHEST_AIM, FARTHEST_AIM)] = Field(0, description="Pixels south of it. A tile has 32.")


class Wield(Aim):
    """Strikes, shears or mines at a point with what is in hand, until told otherwise."""

    command = "wield"
    held: bool = Field(True, description="False stops it.")


class PlaceTile(Aim):
    """Puts down one of what is in hand."""

    command = "place_tile"


class Interact(Payload):
    """Uses the nearest door, bed, chest, trap or fire, or else eats what is in hand."""

    command = "interact"


class SelectSlot(Payload):
    """Takes a slot of the hotbar in hand."""

    command = "select_slot"
    slot: Slot = Field(description="Counted from 0.")


class MoveStack(Payload):
    """Moves what is in a slot of the pack onto more of the same, or swaps it with something else."""

    command = "move_stack"
    slot: Slot = Field(description="Counted from 0.")
    to: Slot | None = Field(None, description="Left out, it is thrown away.")


class CraftGear(Payload):
    """Makes something on the island."""

    command = "craft_gear"
    craft: CraftId = Field(description="Its definition.")
    times: Annotated[int, Range(1, MOST_BATCHES)] = Field(1, description="How many batches.")


def payloads(base: type[Payload] = Payload) -> list[type[Payload]]:
    """Lists the payload of every command."""
    return [it for kind in base.__subclasses__() for it in ([kind] if "command" in vars(kind) else payloads(kind))]
