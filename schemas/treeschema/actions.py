"""What a writer can do to the game. An action's class gives its fields, and the variables that it writes."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from packschema.markers import Ref
from packschema.model import ByKey, FieldPath, Keyed, Mistake, Model, Word
from packschema.scalars import Change, Count, Name, Percent, Range, Tag
from treeschema import variables as var
from treeschema.conditions import Conditions, all_of
from treeschema.formulas import EXPRESSION, Formula, between, extent, negative, or_formula
from treeschema.scalars import (
    AnnalId,
    CounterName,
    Days,
    Duration,
    EventId,
    FacilityId,
    Factor,
    FlagName,
    GearId,
    IncidentId,
    ItemId,
    LedgerCategory,
    Minutes,
    Person,
    Points,
    QuestId,
    RaidId,
    RoleId,
    RoleName,
    RouteLock,
    RumourId,
    Skill,
    StoryText,
    TaskType,
    TimeOfDay,
)
from treeschema.space import Zone
from treeschema.terms import Junction
from treeschema.triggers import Fact
from treeschema.values import FEELINGS
from treeschema.writes import Emission, Write

Swing = Annotated[int, Range(-200, 200)]

ChangeBy = Annotated[int | Formula, EXPRESSION, or_formula(Change)]
SwingBy = Annotated[int | Formula, EXPRESSION, or_formula(Swing)]
MinutesBy = Annotated[int | Formula, EXPRESSION, or_formula(Minutes)]
DurationBy = Annotated[int | Formula, EXPRESSION, or_formula(Duration)]
DaysBy = Annotated[int | Formula, EXPRESSION, or_formula(Days)]


class NestedActions(NamedTuple):
    """A list of actions inside another action."""

    path: FieldPath
    actions: "Actions"
    guard: Junction | None = None
    """What must hold for it to be applied, or None if luck decides."""


class BaseAction(Keyed):
    """The base of every action. Each subclass that has a field is one that writers can use."""

    @abstractmethod
    def writes(self) -> list[Write]:
        """What it does itself to variables that conditions or previews read."""

    def nested(self) -> list[NestedActions]:
        return []

    def emits(self) -> list[Emission]:
        """The facts that follow whenever it succeeds."""
        return []

    def calls_for(self) -> str | None:
        """The ID of a definition, other than an event, that it sets going."""
        return None


Action = Annotated[BaseAction, ByKey("action")]
Actions = tuple[Action, ...]


class UntrackedAction(BaseAction):
    """An action that changes no variable directly."""

    def writes(self) -> list[Write]:
        return []


class SetFlag(BaseAction):
    set_flag: FlagName = Field(description="Turns a flag on.")

    def writes(self) -> list[Write]:
        return [Write(var.FlagVar(self.set_flag), sets=True)]


class ClearFlag(BaseAction):
    clear_flag: FlagName = Field(description="Turns a flag off.")

    def writes(self) -> list[Write]:
        return [Write(var.FlagVar(self.clear_flag), 0, sets=True)]


class CounterChange(Model):
    """A counter and what to add to it."""

    name: CounterName = Field(description="The counter.")
    amount: ChangeBy = Field(1, description="What to add; a negative number takes away.")


class AddCounter(BaseAction):
    add_counter: CounterChange = Field(description="Adds to a number of your own.")

    def writes(self) -> list[Write]:
        return [Write(var.CounterVar(self.add_counter.name), self.add_counter.amount)]


class CounterValue(Model):
    """A counter and its new value."""

    name: CounterName = Field(description="The counter.")
    value: ChangeBy = Field(description="Its new value.")


class SetCounter(BaseAction):
    set_counter: CounterValue = Field(description="Sets a number of your own.")

    def writes(self) -> list[Write]:
        return [Write(var.CounterVar(self.set_counter.name), self.set_counter.value, sets=True)]


class ValueChanges(Model):
    """What to add to each value; a negative number takes away. The result is kept in the value's range."""

    materials: ChangeBy = Field(0, description="Building Materials.")
    reputation: ChangeBy = Field(0, description="Points of Reputation.")
    faith: ChangeBy = Field(0, description="Points of Faith.")
    influence: ChangeBy = Field(0, description="Points of Influence.")
    heat: ChangeBy = Field(0, description="Points of Heat.")
    suspicion: ChangeBy = Field(0, description="Points of suspicion.")


class AddValue(BaseAction):
    add_value: ValueChanges = Field(description="Changes Reputation, Faith, Influence, Heat, suspicion or Materials.")

    def writes(self) -> list[Write]:
        return [Write(var.ValueVar(name), amount) for name, amount in vars(self.add_value).items() if amount]


class IfShort(Word):
    DEBT = "debt"
    FAIL = "fail"


class Payment(Model):
    """Gold that the inn gains or pays."""

    gold: ChangeBy = Field(description="Gold gained; a negative number is paid.")
    category: LedgerCategory | None = Field(
        None, description="Its line in the day's accounts. Left out, a gain is `revenue` and a payment `cost_of_goods`."
    )
    if_short: IfShort = Field(IfShort.DEBT, description="What the inn cannot pay becomes `debt`, or makes this `fail`.")


class AddLedgerEntry(BaseAction):
    add_ledger_entry: Payment = Field(description="Gains or pays gold.")

    def writes(self) -> list[Write]:
        return [Write(var.ValueVar("gold"), self.add_ledger_entry.gold)]

    def emits(self) -> list[Emission]:
        (least, most), category = extent(self.add_ledger_entry.gold), self.add_ledger_entry.category
        usual = LedgerCategory.REVENUE if least >= 0 else LedgerCategory.COST_OF_GOODS
        return [Emission(Fact.LEDGER_TRANSACTION_POSTED, {"category": category or usual})] if least or most else []


class ItemChange(Model):
    """Goods that the inn gains or loses."""

    item: ItemId = Field(description="The item.")
    count: Annotated[int | Formula, EXPRESSION, between(-10_000, 10_000)] = Field(
        description="How many are gained; a negative number takes away."
    )


class AddOrRemoveItem(BaseAction):
    add_or_remove_item: ItemChange = Field(description="Changes the inn's stock. It fails if the stock is short.")

    def writes(self) -> list[Write]:
        return [Write(var.StockVar(self.add_or_remove_item.item), self.add_or_remove_item.count)]

    def emits(self) -> list[Emission]:
        hauled = Emission(Fact.LOGISTICS_REQUEST_CREATED, {"item": self.add_or_remove_item.item})
        return [hauled] if extent(self.add_or_remove_item.count).lowest > 0 else []


class IfUnmet(Word):
    DROP = "drop"
    WAIT = "wait"


class ScheduleEventArgs(Model):
    """An event and when it falls due. With no delay it is due at once."""

    event: EventId = Field(description="The event. It inherits this event's roles.")
    after_minutes: MinutesBy = Field(0, description="Game minutes from now.")
    after_days: DaysBy = Field(0, description="Days from now.")
    at: TimeOfDay | None = Field(
        None, description="The time on the day that `after_days` gives; alone, the next time that the clock shows it."
    )
    if_unmet: IfUnmet = Field(IfUnmet.DROP, description="If its conditions fail when it is due: `drop` it or `wait`.")
    repeat: bool = Field(False, description="Marks a loop of scheduled events as intended.")

    @model_validator(mode="after")
    def _one_way_of_timing(self) -> Self:
        if self.at is not None and self.after_minutes:
            raise Mistake("`at` and `after_minutes` both set the time", at=("at",), help="use `at` with `after_days`")
        return self

    @property
    def is_at_once(self) -> bool:
        return self.at is None and not (extent(self.after_days).highest or extent(self.after_minutes).highest)


class ScheduleEvent(BaseAction):
    schedule_event: ScheduleEventArgs = Field(description="Starts an event later.")

    def writes(self) -> list[Write]:
        return [Write(var.DueVar(self.schedule_event.event), sets=True)]


class CancelEvent(BaseAction):
    cancel_event: EventId = Field(description="Drops whatever is scheduled of this event.")

    def writes(self) -> list[Write]:
        return [Write(var.DueVar(self.cancel_event), 0, sets=True)]


class ModifierTarget(Word):
    ARRIVALS = "arrivals"
    DEMAND = "demand"
    PRICES = "prices"
    SHIELD_DAMAGE = "shield_damage"
    MANA = "mana"


MOST_MODIFIERS = 50
HIGHEST_COMBINED_PERCENT = 1000


class Modifier(Model):
    """A timed percentage. Several on one target multiply."""

    target: ModifierTarget = Field(
        description=f"What it scales. Each keeps {MOST_MODIFIERS} modifiers; with more, the first to end is dropped."
    )
    percent: Annotated[int | Formula, EXPRESSION, or_formula(Factor)] = Field(
        description="100 changes nothing, 150 adds half, and 50 halves. "
        f"Together, those that apply come to at most {HIGHEST_COMBINED_PERCENT}."
    )
    tag: Tag | None = Field(
        None,
        description="Only for guests (arrivals) or facilities (the others) with this tag. "
        "For `shield_damage`, the owner must be present in such a facility.",
    )
    for_minutes: MinutesBy = Field(0, description="How many game minutes it lasts.")
    for_days: DaysBy = Field(0, description="How many days it lasts, on top of `for_minutes`.")

    @model_validator(mode="after")
    def _lasts(self) -> Self:
        if not (self.for_days or self.for_minutes):
            raise Mistake("this modifier lasts no time", help="add `for_days` or `for_minutes`", code="missing-field")
        return self

    @model_validator(mode="after")
    def _mana_has_no_tag(self) -> Self:
        if self.tag and self.target is ModifierTarget.MANA:
            raise Mistake("`mana` scales all that the tree gives, so it takes no `tag`", at=("tag",))
        return self


class AddModifier(UntrackedAction):
    add_modifier: Modifier = Field(
        description="Scales arrivals, demand, prices, damage to shields or the tree's Mana for a while."
    )


class FacilityOrder(Word):
    OPEN = "open"
    CLOSED = "closed"
    BROKEN = "broken"
    REPAIRED = "repaired"


class FacilityChange(Model):
    """What befalls a facility. It fails if none is built."""

    facility: FacilityId = Field(description="Every built facility of this kind.")
    state: FacilityOrder = Field(description="`closed`, `open` (which ends a closure), `broken` or `repaired`.")
    for_minutes: DurationBy | None = Field(
        None, description="How long a closure lasts, whatever the player wants. Left out, the player may reopen it."
    )

    @model_validator(mode="after")
    def _only_a_closure_lasts(self) -> Self:
        if self.for_minutes and self.state is not FacilityOrder.CLOSED:
            raise Mistake("`for_minutes` goes only with `state: closed`", at=("for_minutes",))
        return self


class SetFacilityState(UntrackedAction):
    set_facility_state: FacilityChange = Field(description="Closes, reopens, breaks or mends a facility.")

    def emits(self) -> list[Emission]:
        change = self.set_facility_state
        minutes, state = (extent(change.for_minutes).highest, "") if change.for_minutes else (0, change.state)
        return [Emission(Fact.FACILITY_STATE_CHANGED, {"facility": change.facility}, minutes, state)]


class CreateIncidentArgs(Model):
    """An incident, and where and to whom it happens."""

    incident: IncidentId = Field(description="The incident.")
    facility: FacilityId | None = Field(None, description="Where; it fails if none is built. Left out, at its victim.")
    victim: RoleName | None = Field(None, alias="with", description="The role of whoever it happens to.")


class CreateIncident(UntrackedAction):
    create_incident: CreateIncidentArgs = Field(description="Makes an incident happen: a fire, a brawl, a theft.")

    def emits(self) -> list[Emission]:
        wanted = self.create_incident
        where = {} if wanted.victim and not wanted.facility else {"facility": wanted.facility or ""}
        return [Emission(Fact.INCIDENT_CREATED, {"incident": wanted.incident, **where})]

    def calls_for(self) -> str:
        return self.create_incident.incident


class RoomOrder(Word):
    RANDOM = "random"
    BUSIEST = "busiest"
    MOST_WORN = "most_worn"
    HIGHEST = "highest"
    LOWEST = "lowest"


class StrikeArgs(Model):
    """An incident, the rooms that it may strike, and how hard."""

    incident: IncidentId = Field(description="The incident. A room that has it already is passed over.")
    facility: FacilityId | None = Field(None, description="Only rooms of this kind.")
    tag: Tag | None = Field(None, description="Only those with this tag.")
    zone: Zone = Field(Zone.ANY, description="Only those in this zone.")
    count: Annotated[int | Formula, EXPRESSION, between(0, 20)] = Field(1, description="How many, at most.")
    first: RoomOrder = Field(RoomOrder.RANDOM, description="Which are struck, if there are more.")
    force: Annotated[int | Formula, EXPRESSION, or_formula(Factor)] = Field(
        100, description="Percent of the incident's harm, before the room's `exposure` and `protections`."
    )


class StrikeRooms(UntrackedAction):
    strike_rooms: StrikeArgs = Field(
        description="Makes an incident happen in several rooms. It does nothing if the inn has none that fits."
    )

    def calls_for(self) -> str:
        return self.strike_rooms.incident


class CreateTaskArgs(Model):
    """Work for whichever of the staff is free and permitted `chore` tasks."""

    facility: FacilityId | None = Field(None, description="Where; it fails if none is built. Left out, the entrance.")
    minutes: DurationBy = Field(description="Game minutes of work.")
    priority: Annotated[int | Formula, EXPRESSION, or_formula(Percent)] | None = Field(
        None, description="Higher is done first. Left out, that of `balance.staff`."
    )
    role: RoleId | None = Field(None, description="Only staff of this role may do it.")
    skill: Skill = Field(Skill.OPERATION, description="The skill that it uses and trains.")
    required_skill_min: Annotated[int | Formula, EXPRESSION, between(0, 999)] = Field(
        0, description="The least skill that will do."
    )
    dangerous: bool | None = Field(
        None,
        description="It earns hazard pay, risks an accident, and is not for the exhausted. "
        "Left out, as `balance.staff` has it.",
    )
    then_event: EventId | None = Field(None, description="An event to schedule when it is done.")


class CreateTask(BaseAction):
    create_task: CreateTaskArgs = Field(description="Gives the staff a piece of work.")

    def writes(self) -> list[Write]:
        return [Write(var.DueVar(event), sets=True)] if (event := self.create_task.then_event) else []

    def emits(self) -> list[Emission]:
        who = {"staff": self.create_task.role} if self.create_task.role else {}
        return [Emission(Fact.TASK_ASSIGNED, {"task": TaskType.CHORE, **who})]


class TeleportArgs(Model):
    """Whom to move."""

    actor: RoleName = Field(alias="with", description="The role of a guest or one of the staff.")


class TeleportEntityForRecovery(UntrackedAction):
    teleport_entity_for_recovery: TeleportArgs = Field(
        description="Moves someone to the entrance, and logs it. It fails if they are not at the inn."
    )


class Feelings(Model):
    """Points of each feeling. The result is kept in the feeling's range."""

    affinity: Swing = Field(0, description="Liking, from -100 to 100.")
    trust: Swing = Field(0, description="Trust, from 0 to 100.")
    fear: Swing = Field(0, description="Fear, from 0 to 100.")
    obligation: Swing = Field(0, description="What they feel that they owe, from -100 to 100.")
    jealousy: Swing = Field(0, description="Jealousy, from 0 to 100.")


class FeelingChanges(Model):
    """A person, and what to add to their feelings about the owner."""

    affinity: SwingBy = Field(0, description="Liking, from -100 to 100.")
    trust: SwingBy = Field(0, description="Trust, from 0 to 100.")
    fear: SwingBy = Field(0, description="Fear, from 0 to 100.")
    obligation: SwingBy = Field(0, description="What they feel that they owe, from -100 to 100.")
    jealousy: SwingBy = Field(0, description="Jealousy, from 0 to 100.")
    person: Person = Field(alias="with", description="A character, or one of the event's roles.")


class AddRelationshipValue(BaseAction):
    add_relationship_value: FeelingChanges = Field(description="Changes how someone feels about the owner.")

    def writes(self) -> list[Write]:
        changes = self.add_relationship_value
        return [
            Write(var.PersonVar(changes.person, name), points)
            for name, points in changes
            if name in FEELINGS and points
        ]


class ShieldDamage(Model):
    """A person, and what to take off their shield."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")
    amount: Annotated[int | Formula, EXPRESSION, between(-1000, 1000)] = Field(
        description="Points; a negative number restores it."
    )


class DamageShield(BaseAction):
    damage_shield: ShieldDamage = Field(description="Wears down someone's reserve. It never goes below 0.")

    def writes(self) -> list[Write]:
        return [Write(var.PersonVar(self.damage_shield.person, "shield"), negative(self.damage_shield.amount))]


class RouteChange(Model):
    """A person, and the new state of their route."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")
    lock: RouteLock = Field(description="An exclusive lock waits for the player to confirm it.")
    irreversible: bool = Field(False, description="Makes `exclusive_locked` take effect with no confirmation.")

    @model_validator(mode="after")
    def _only_a_lock_is_irreversible(self) -> Self:
        if self.irreversible and self.lock is not RouteLock.EXCLUSIVE_LOCKED:
            raise Mistake("`irreversible` goes only with `lock: exclusive_locked`", at=("irreversible",))
        return self


class SetRouteLock(BaseAction):
    set_route_lock: RouteChange = Field(
        description="Opens, commits to or closes a route. It fails if that one is closed, or a rival one is locked."
    )

    def writes(self) -> list[Write]:
        change, exclusive = self.set_route_lock, {RouteLock.EXCLUSIVE_PENDING, RouteLock.EXCLUSIVE_LOCKED}
        reached = exclusive if change.lock in exclusive else {change.lock}
        return [Write(var.RouteVar(change.person, lock), lock in reached, sets=True) for lock in RouteLock]


class StartDuelArgs(Model):
    """An opponent, and what follows."""

    person: Person = Field(alias="with", description="A character, or one of the event's roles.")
    won_event: EventId | None = Field(None, description="Scheduled if the owner wins.")
    lost_event: EventId | None = Field(None, description="Scheduled if the owner loses, yields, flees or draws.")


class StartDuel(BaseAction):
    start_duel: StartDuelArgs = Field(description="Starts a duel with the owner. It fails if one is being fought.")

    def writes(self) -> list[Write]:
        ends = ((self.start_duel.won_event, False), (self.start_duel.lost_event, True))
        return [Write(var.DueVar(event), sets=True, by_losing=lost) for event, lost in ends if event]


def _spreading(rumour: str | None, person: str | None, amount: int, relays: bool = False) -> list[Write]:
    if rumour is None:
        return []
    heard = [var.HeardVar(person), var.HeardVar(person, rumour)] if person else []
    return [Write(it, amount, relays=relays) for it in (var.HearersVar(rumour), var.StrengthVar(rumour), *heard)]


class StartRumourArgs(Model):
    """A rumour, and who starts it."""

    rumour: RumourId = Field(description="The rumour.")
    person: Person = Field(alias="with", description="Its first witness: a character, or one of the event's roles.")
    facility: FacilityId | None = Field(
        None, description="The place that it is about; it fails if none is built. Left out, the witness's room, if any."
    )


class StartRumour(BaseAction):
    start_rumour: StartRumourArgs = Field(description="Gives someone a rumour at full strength, unless they have it.")

    def writes(self) -> list[Write]:
        return _spreading(self.start_rumour.rumour, self.start_rumour.person, 1)


class PassRumourArgs(Model):
    """Who tells whom."""

    teller: Person = Field(alias="from", description="A character, or one of the event's roles.")
    hearer: Person | None = Field(None, alias="to", description="Another. Left out, the owner, who then reads it.")
    rumour: RumourId | None = Field(None, description="Left out, the strongest that is news to the hearer.")


class PassRumour(BaseAction):
    pass_rumour: PassRumourArgs = Field(
        description="Has one tell another a rumour. It fails if they have none that is news."
    )

    def writes(self) -> list[Write]:
        return _spreading(self.pass_rumour.rumour, self.pass_rumour.hearer, 1, relays=True)


class HushRumourArgs(Model):
    """What is hushed up: a rumour, a person, or one rumour in one person."""

    rumour: RumourId | None = Field(None, description="Left out, whatever harms demand or would be evidence.")
    person: Person | None = Field(None, alias="with", description="Who keeps it to themselves. Left out, everyone.")


class HushRumour(BaseAction):
    hush_rumour: HushRumourArgs = Field(
        description="Those who have a rumour now will not pass it on, or take it abroad."
    )

    def writes(self) -> list[Write]:
        return _spreading(self.hush_rumour.rumour, self.hush_rumour.person, -1)


class WriteAnnal(BaseAction):
    write_annal: AnnalId = Field(description="Writes an annal, if its conditions hold and it may be written again.")

    def writes(self) -> list[Write]:
        return [Write(var.AnnalsVar(self.write_annal))]


class SwayGuestArgs(Model):
    """A guest, and how they feel about their stay."""

    person: RoleName = Field(alias="with", description="The role of a guest.")
    satisfaction: Annotated[int | Formula, EXPRESSION, or_formula(Points)] = Field(
        0, description="Points added to their satisfaction with the whole stay."
    )
    forgives: bool = Field(False, description="They no longer hold their grievances against the inn.")
    leaves: bool = Field(False, description="They walk out.")


class SwayGuest(UntrackedAction):
    sway_guest: SwayGuestArgs = Field(description="Pleases or offends a guest. It does nothing to anyone else.")


class SendAway(UntrackedAction):
    send_away: RoleName = Field(
        description="The guest in this role pays for what they have had, and walks out with their party. "
        "It does nothing if they have gone."
    )

    def emits(self) -> list[Emission]:
        return [Emission(Fact.GUEST_LEFT, {})]


class SpawnGuestArgs(Model):
    """Who comes."""

    guest: Annotated[str, Ref(("guest",))] = Field(description="Their kind, whatever its `unlock_rank`.")


class SpawnGuest(UntrackedAction):
    spawn_guest: SpawnGuestArgs = Field(
        description="One guest comes in now. It fails if their kind is `disabled` or its `conditions` do not hold, "
        "or if the inn is at its `population_cap` or evacuated."
    )

    def emits(self) -> list[Emission]:
        return [Emission(Fact.GUEST_ENTERED, {"guest": self.spawn_guest.guest})]

    def calls_for(self) -> str:
        return self.spawn_guest.guest


class PlaySound(UntrackedAction):
    play_sound: Annotated[str, Ref(("sound",))] = Field(description="The player hears it, unless its list is undone.")


class GearChange(Model):
    """Gear for the owner's pack."""

    gear: GearId = Field(description="The gear.")
    count: Annotated[int | Formula, EXPRESSION, between(-10_000, 10_000)] = Field(
        1, description="How many; a negative number takes away."
    )


class GiveGear(BaseAction):
    give_gear: GearChange = Field(description="Changes what is in the owner's pack. It fails with too few, or no room.")

    def writes(self) -> list[Write]:
        return [Write(var.CarriedVar(self.give_gear.gear), self.give_gear.count)]


class PutOnIslandArgs(Model):
    """A tile or a creature, and its square, counted from the owner's."""

    what: Annotated[str, Ref(("tile", "creature"))] = Field(description="A tile takes the place of that in its layer.")
    x: Annotated[int | Formula, EXPRESSION, between(-32, 32)] = Field(0, description="Tiles to the east.")
    y: Annotated[int | Formula, EXPRESSION, between(-32, 32)] = Field(0, description="Tiles to the south.")


class PutOnIsland(UntrackedAction):
    put_on_island: PutOnIslandArgs = Field(
        description="Puts something near the owner. It fails at the inn, on the boat, or where a body is in the way."
    )


class StartInspectionArgs(Model):
    """When the inspector comes."""

    after_minutes: MinutesBy = Field(0, description="Game minutes from now.")


class StartInspection(UntrackedAction):
    start_inspection: StartInspectionArgs = Field(description="Sends an inspector. It fails if one is already coming.")

    def emits(self) -> list[Emission]:
        return [Emission(Fact.INSPECTION_RESOLVED, {}, extent(self.start_inspection.after_minutes).highest)]


class StartRaid(BaseAction):
    start_raid: RaidId = Field(
        description="Starts a raid, after its `warning_minutes`. It fails if one is coming or under way."
    )

    def writes(self) -> list[Write]:
        return [Write(var.DueVar(self.start_raid), sets=True)]

    def calls_for(self) -> str:
        return self.start_raid


class TryResponse(UntrackedAction):
    try_response: Annotated[str, Ref(("response",))] = Field(
        description="Tries a response to an inspection or a raid, whatever its price and conditions: give those to "
        "the choice. It fails if this is not the time for it, or it has been tried."
    )


class BeginQuest(BaseAction):
    start_quest: QuestId = Field(
        description="Starts a quest, whatever its conditions. It fails if it was started before."
    )

    def writes(self) -> list[Write]:
        return [Write(var.QuestActiveVar(self.start_quest), sets=True)]

    def calls_for(self) -> str:
        return self.start_quest


class EndGame(UntrackedAction):
    end_game: Annotated[str, Ref(("ending",))] = Field(description="Brings about an ending, unless there has been one.")

    def calls_for(self) -> str:
        return self.end_game


class Branch(Model):
    """Two lists of actions, and the conditions that pick one."""

    conditions: Conditions = Field(description="All must hold for `then`.")
    then: Actions = Field((), description="Applied if they hold.")
    otherwise: Actions = Field((), alias="else", description="Applied if they do not.")


class If(UntrackedAction):
    branch: Branch = Field(alias="if", description="Applies `then` if the conditions hold, and `else` if not.")

    def nested(self) -> list[NestedActions]:
        branch = self.branch
        return [
            NestedActions(("then",), branch.then, all_of(branch.conditions)),
            NestedActions(("else",), branch.otherwise, all_of(branch.conditions, negated=True)),
        ]


class RandomOutcome(Model):
    """One way that a `random` can fall."""

    weight: Annotated[int | Formula, EXPRESSION, or_formula(Count)] = Field(1, description="Its share of the odds.")
    actions: Actions = Field((), description="Applied if it falls this way.")
    result: StoryText | None = Field(None, description="What the player then reads.")


class Random(UntrackedAction):
    random: dict[Name, RandomOutcome] = Field(min_length=1, description="Draws one of these named outcomes, by weight.")

    def nested(self) -> list[NestedActions]:
        return [NestedActions((name, "actions"), it.actions) for name, it in self.random.items()]


def every_action(actions: Actions) -> Iterator[Action]:
    """Yields these actions, and those inside them."""
    for action in actions:
        yield action
        for inner in action.nested():
            yield from every_action(inner.actions)
