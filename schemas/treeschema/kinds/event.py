"""Events: the story that writers tell."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import Ref
from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import Amount, Count, Name, Percent
from treeschema.actions import Actions
from treeschema.conditions import Conditions
from treeschema.scalars import CharacterId, ContentTag, Duration, FacilityId, ItemId, Minutes, StoryText, TimeWindow
from treeschema.triggers import Timing, Trigger, payload_keys, trigger_name
from treeschema.values import VALUE_RANGES

ANYONE = "any"
NO_REPLACEMENT = "none"


class OnceScope(Word):
    PER_SAVE = "per_save"
    PER_DAY = "per_day"
    PER_ACTOR_PAIR = "per_actor_pair"
    NONE = "none"


class TransactionPolicy(Word):
    ROLLBACK_ALL = "rollback_all"
    SKIP_FAILED = "skip_failed"
    BRANCH_FAILURE = "branch_failure"


class InterruptPolicy(Word):
    INTERRUPTIBLE = "interruptible"
    UNINTERRUPTIBLE = "uninterruptible"
    URGENT = "urgent"


class MissingActorPolicy(Word):
    CANCEL = "cancel"
    REPLACE_WITH_ROLE = "replace_with_role"
    CONTINUE_WITHOUT = "continue_without"
    BRANCH_FAILURE = "branch_failure"


class CastFrom(Word):
    TRIGGER = "trigger"


class Participant(Model):
    """Who plays a role: one of `character`, `guest` and `staff`."""

    character: CharacterId | None = Field(None, description="This named character.")
    guest: Annotated[str, Ref(("guest",), words=(ANYONE,))] | None = Field(
        None, description="A guest of this kind who is at the inn, or `any`."
    )
    staff: Annotated[str, Ref(("role",), words=(ANYONE,))] | None = Field(
        None, description="One of the staff of this role who is at the inn, or `any`."
    )
    source: CastFrom | None = Field(None, alias="from", description="`trigger` takes the one who caused the trigger.")

    @model_validator(mode="after")
    def _is_one_person(self) -> Self:
        if (self.character and (self.guest or self.staff or self.source)) or (self.guest and self.staff):
            at = ("character",) if self.character else ("staff",)
            raise Mistake("a role is played by just one of `character`, `guest` and `staff`", at=at)
        if not (self.character or self.guest or self.staff or self.source):
            raise Mistake("nobody plays this role", help="write `{guest: any}`, for example", code="missing-field")
        return self

    def can_cause(self, trigger: Trigger) -> bool:
        """Whether the person who causes that trigger could play this role."""
        sorts = {"guest"} if self.guest else {"staff"} if self.staff else {"guest", "staff"}
        return bool(sorts & payload_keys(trigger))


class Variant(Model):
    """Another text for the event."""

    conditions: Conditions = Field(description="All must hold for this text to be shown.")
    text: StoryText = Field(description="Shown in place of the event's text.")


class Cost(Model):
    """What a choice takes from the inn. The choice is unavailable while the inn has less."""

    gold: Amount = Field(0, description="Gold.")
    materials: Amount = Field(0, description="Building Materials.")
    faith: Amount = Field(0, description="Points of Faith.")
    influence: Percent = Field(0, description="Points of Influence.")
    items: dict[ItemId, Count] = Field(default_factory=dict, description="How many of each item.")


class Choice(Model):
    """One answer that the player can give."""

    text: StoryText = Field(description="What the button says.")
    result: StoryText | None = Field(None, description="What the player reads after choosing it.")
    conditions: Conditions = Field((), description="All must hold for it to be taken.")
    cost: Cost | None = Field(None, description="Paid when it is taken.")
    actions: Actions = Field((), description="Applied in order when it is taken.")
    hidden_if_unavailable: bool = Field(False, description="Hides it, where it would be greyed out with the reason.")


class Event(Definition):
    """Something that happens at the inn, told to the player, often with a choice."""

    title: StoryText = Field(description="The heading of its dialog.")
    text: StoryText = Field(
        description="What the player reads. It may hold `{day}`, `{counter.rats}`, a role and so on."
    )
    trigger: Trigger = Field(description="When it may start: `anytime`, `morning`, `scheduled`, or a fact of the game.")
    conditions: Conditions = Field((), description="All must hold for it to start.")
    chance: Percent | None = Field(None, description="Percent, rolled once per trigger (once a day for `anytime`).")
    priority: Percent = Field(50, description="Of events that are waiting, the higher starts first.")
    once_scope: OnceScope | None = Field(
        None, description="How often it can happen. Left out: `per_save`, but `none` for a `scheduled` event."
    )
    cooldown_minutes: Minutes = Field(0, description="Game minutes from one start until it may start again.")
    participants: dict[Name, Participant] = Field(
        default_factory=dict, description="Roles, and who plays each. It starts only when all can be cast."
    )
    variants: dict[Name, Variant] = Field(
        default_factory=dict, description="Named alternative texts. The first that holds replaces `text`."
    )
    choices: dict[Name, Choice] = Field(default_factory=dict, description="The player's answers, in display order.")
    automatic_actions: Actions = Field((), description="Applied when it starts, before its text is filled in.")
    fallback_actions: Actions = Field((), description="Applied if it expires, or if no choice can be taken.")
    transaction_policy: TransactionPolicy = Field(
        TransactionPolicy.ROLLBACK_ALL,
        description="If an action fails: undo its list, skip that action, or undo and apply `failure_actions`.",
    )
    failure_actions: Actions = Field((), description="Applied under `branch_failure`.")
    category: Name | None = Field(None, description="A word of your own, which `event_instance_ready` can wait for.")
    location_rule: FacilityId | None = Field(
        None, description="The facility where it takes place. It must be working, and guests are cast from those there."
    )
    start_window: TimeWindow | None = Field(None, description="Once triggered, it waits for this time of day.")
    expires_after: Duration | None = Field(
        None, description="Game minutes, from its trigger, after which it closes by its `fallback_actions`."
    )
    foreground: bool = Field(True, description="`false` shows no dialog and never waits for another event.")
    interrupt_policy: InterruptPolicy = Field(
        InterruptPolicy.INTERRUPTIBLE, description="An `urgent` event sets an open `interruptible` one aside."
    )
    missing_actor_policy: MissingActorPolicy = Field(
        MissingActorPolicy.CANCEL, description="What happens if a participant leaves while it waits for a choice."
    )
    adult_content: bool = Field(False, description="Marks it as rated, so that the player's content filter applies.")
    content_tags: tuple[ContentTag, ...] = Field((), description="Why it is rated.")
    replacement_event_id: Annotated[str, Ref(("event",), words=(NO_REPLACEMENT,))] | None = Field(
        None, description="The unrated event that starts in its place under the `replace` filter, or `none`."
    )
    disabled: bool = Field(False, description="It never starts. Its ID stays good for references and saves.")

    @model_validator(mode="after")
    def _fields_agree(self) -> Self:
        if self.choices and not self.foreground:
            raise Mistake("a background event has no dialog in which to offer its choices", at=("foreground",))
        if self.failure_actions and "branch_failure" not in (self.transaction_policy, self.missing_actor_policy):
            raise Mistake(
                "`failure_actions` would never be applied",
                at=("failure_actions",),
                help="add `transaction_policy: branch_failure`",
            )
        for role, participant in self.participants.items():
            if role in VALUE_RANGES:
                raise Mistake(
                    f"`{{{role}}}` is the game's own value, so no role can have that name", at=("participants", role)
                )
            if participant.source and not participant.can_cause(self.trigger):
                raise Mistake(
                    f"no such person causes the trigger `{trigger_name(self.trigger)}`",
                    at=("participants", role, "from"),
                    help="remove `from`, or use a trigger such as `guest_entered`",
                )
        return self

    @property
    def scope(self) -> OnceScope:
        return self.once_scope or (OnceScope.NONE if self.trigger is Timing.SCHEDULED else OnceScope.PER_SAVE)
