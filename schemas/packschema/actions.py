"""What a writer can do to the game."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.conditions import Conditions
from packschema.model import ByKey, Keyed, Mistake, Model, Word
from packschema.scalars import (
    MINUTES_PER_DAY,
    Change,
    Count,
    CounterName,
    Days,
    Duration,
    EventId,
    FacilityId,
    Factor,
    FlagName,
    IncidentId,
    ItemId,
    LedgerCategory,
    Minutes,
    Name,
    Percent,
    RoleId,
    RoleName,
    Skill,
    StoryText,
    Tag,
    TimeOfDay,
)


class SetFlag(Keyed):
    set_flag: FlagName = Field(description="Turns a flag on.")


class ClearFlag(Keyed):
    clear_flag: FlagName = Field(description="Turns a flag off.")


class CounterChange(Model):
    """A counter and what to add to it."""

    name: CounterName = Field(description="The counter.")
    amount: Change = Field(1, description="What to add; a negative number takes away.")


class AddCounter(Keyed):
    add_counter: CounterChange = Field(description="Adds to a number of your own.")


class CounterValue(Model):
    """A counter and its new value."""

    name: CounterName = Field(description="The counter.")
    value: Change = Field(description="Its new value.")


class SetCounter(Keyed):
    set_counter: CounterValue = Field(description="Sets a number of your own.")


class ValueChanges(Model):
    """What to add to each value; a negative number takes away. The result is kept in the value's range."""

    materials: Change = Field(0, description="Building Materials.")
    reputation: Change = Field(0, description="Points of Reputation.")
    faith: Change = Field(0, description="Points of Faith.")
    influence: Change = Field(0, description="Points of Influence.")
    heat: Change = Field(0, description="Points of Heat.")
    suspicion: Change = Field(0, description="Points of suspicion.")


class AddValue(Keyed):
    add_value: ValueChanges = Field(description="Changes Reputation, Faith, Influence, Heat, suspicion or Materials.")


class IfShort(Word):
    DEBT = "debt"
    FAIL = "fail"


class Payment(Model):
    """Gold that the inn gains or pays."""

    gold: Change = Field(description="Gold gained; a negative number is paid.")
    category: LedgerCategory | None = Field(
        None, description="Its line in the day's accounts. Left out, a gain is `revenue` and a payment `cost_of_goods`."
    )
    if_short: IfShort = Field(IfShort.DEBT, description="What the inn cannot pay becomes `debt`, or makes this `fail`.")


class AddLedgerEntry(Keyed):
    add_ledger_entry: Payment = Field(description="Gains or pays gold.")


class ItemChange(Model):
    """Goods that the inn gains or loses."""

    item: ItemId = Field(description="The item.")
    count: Annotated[int, Field(ge=-10_000, le=10_000)] = Field(
        description="How many are gained; a negative number takes away."
    )


class AddOrRemoveItem(Keyed):
    add_or_remove_item: ItemChange = Field(description="Changes the inn's stock. It fails if the stock is short.")


class IfUnmet(Word):
    DROP = "drop"
    WAIT = "wait"


class Appointment(Model):
    """An event and when it falls due. With no delay it is due at once."""

    event: EventId = Field(description="The event. It inherits this event's roles.")
    after_minutes: Minutes = Field(0, description="Game minutes from now.")
    after_days: Days = Field(0, description="Days from now.")
    at: TimeOfDay | None = Field(
        None, description="The time on the day that `after_days` gives; alone, the next time that the clock shows it."
    )
    if_unmet: IfUnmet = Field(IfUnmet.DROP, description="If its conditions fail when it is due: `drop` it or `wait`.")
    repeat: bool = Field(False, description="Marks a loop of scheduled events as intended.")

    @model_validator(mode="after")
    def _one_way_of_timing(self) -> Self:
        if self.at is not None and self.after_minutes:
            raise Mistake("`at` and `after_minutes` both set the time", at=("at",), mend="use `at` with `after_days`")
        return self

    def due_minute(self, now: int) -> int:
        later = now + self.after_days * MINUTES_PER_DAY + self.after_minutes
        if self.at is None:
            return later
        due = later - later % MINUTES_PER_DAY + self.at
        return due if due > now else due + MINUTES_PER_DAY


class ScheduleEvent(Keyed):
    schedule_event: Appointment = Field(description="Starts an event later.")


class CancelEvent(Keyed):
    cancel_event: EventId = Field(description="Drops whatever is scheduled of this event.")


class ModifierTarget(Word):
    ARRIVALS = "arrivals"
    DEMAND = "demand"
    PRICES = "prices"


class Modifier(Model):
    """A timed percentage. Several on one target multiply."""

    target: ModifierTarget = Field(description="What it scales.")
    percent: Factor = Field(description="100 changes nothing, 150 adds half, and 50 halves.")
    tag: Tag | None = Field(None, description="Only for guests (arrivals) or facilities (the others) with this tag.")
    for_minutes: Minutes = Field(0, description="How many game minutes it lasts.")
    for_days: Days = Field(0, description="How many days it lasts, on top of `for_minutes`.")

    @model_validator(mode="after")
    def _lasts(self) -> Self:
        if not self.minutes:
            raise Mistake("this modifier lasts no time", mend="add `for_days` or `for_minutes`", code="missing-field")
        return self

    @property
    def minutes(self) -> int:
        return self.for_days * MINUTES_PER_DAY + self.for_minutes


class AddModifier(Keyed):
    add_modifier: Modifier = Field(description="Scales arrivals, demand or prices for a while.")


class FacilityOrder(Word):
    OPEN = "open"
    CLOSED = "closed"
    BROKEN = "broken"
    REPAIRED = "repaired"


class FacilityChange(Model):
    """What befalls a facility. It fails if none is built."""

    facility: FacilityId = Field(description="Every built facility of this kind.")
    state: FacilityOrder = Field(description="`closed`, `open` (which ends a closure), `broken` or `repaired`.")
    for_minutes: Duration | None = Field(
        None, description="How long a closure lasts, whatever the player wants. Left out, the player may reopen it."
    )

    @model_validator(mode="after")
    def _only_a_closure_lasts(self) -> Self:
        if self.for_minutes and self.state is not FacilityOrder.CLOSED:
            raise Mistake("`for_minutes` goes only with `state: closed`", at=("for_minutes",))
        return self


class SetFacilityState(Keyed):
    set_facility_state: FacilityChange = Field(description="Closes, reopens, breaks or mends a facility.")


class Mishap(Model):
    """An incident, and where and to whom it happens."""

    incident: IncidentId = Field(description="The incident.")
    facility: FacilityId | None = Field(None, description="Where; it fails if none is built. Left out, at its victim.")
    victim: RoleName | None = Field(None, alias="with", description="The role of whoever it happens to.")


class CreateIncident(Keyed):
    create_incident: Mishap = Field(description="Makes an incident happen: a fire, a brawl, a theft.")


class Chore(Model):
    """Work for whichever of the staff is free and permitted `chore` tasks."""

    facility: FacilityId | None = Field(None, description="Where; it fails if none is built. Left out, the entrance.")
    minutes: Duration = Field(description="Game minutes of work.")
    priority: Percent = Field(50, description="Higher is done first.")
    role: RoleId | None = Field(None, description="Only staff of this role may do it.")
    skill: Skill = Field(Skill.OPERATION, description="The skill that it uses and trains.")
    required_skill_min: Annotated[int, Field(ge=0, le=999)] = Field(0, description="The least skill that will do.")
    dangerous: bool = Field(False, description="It earns hazard pay, risks an accident, and is not for the exhausted.")
    then_event: EventId | None = Field(None, description="An event to schedule when it is done.")


class CreateTask(Keyed):
    create_task: Chore = Field(description="Gives the staff a piece of work.")


class Recovery(Model):
    """Whom to move."""

    actor: RoleName = Field(alias="with", description="The role of a guest or one of the staff.")


class TeleportEntityForRecovery(Keyed):
    teleport_entity_for_recovery: Recovery = Field(
        description="Moves someone to the entrance, and logs it. It fails if they are not at the inn."
    )


class Branch(Model):
    """Two lists of actions, and the conditions that pick one."""

    conditions: Conditions = Field(description="All must hold for `then`.")
    then: "tuple[Action, ...]" = Field((), description="Applied if they hold.")
    otherwise: "tuple[Action, ...]" = Field((), alias="else", description="Applied if they do not.")


class If(Keyed):
    branch: Branch = Field(alias="if", description="Applies `then` if the conditions hold, and `else` if not.")


class Outcome(Model):
    """One way that a `random` can fall."""

    weight: Count = Field(1, description="Its share of the odds.")
    actions: "tuple[Action, ...]" = Field((), description="Applied if it falls this way.")
    result: StoryText | None = Field(None, description="What the player then reads.")


class Random(Keyed):
    random: dict[Name, Outcome] = Field(min_length=1, description="Draws one of these named outcomes, by weight.")


Action = Annotated[
    SetFlag
    | ClearFlag
    | AddCounter
    | SetCounter
    | AddValue
    | AddLedgerEntry
    | AddOrRemoveItem
    | ScheduleEvent
    | CancelEvent
    | AddModifier
    | SetFacilityState
    | CreateIncident
    | CreateTask
    | TeleportEntityForRecovery
    | If
    | Random,
    ByKey("action"),
]
Actions = tuple[Action, ...]
