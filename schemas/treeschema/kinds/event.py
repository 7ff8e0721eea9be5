"""Events: the story that writers tell."""

from functools import cached_property
from operator import attrgetter
from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import Ordered, Ref
from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import Name, Percent
from treeschema.actions import Actions
from treeschema.conditions import Conditions
from treeschema.program import Program
from treeschema.scalars import (
    CharacterId,
    ContentTag,
    Duration,
    FacilityId,
    Minutes,
    PersonName,
    RoleName,
    SpriteId,
    StoryText,
    TimeWindow,
)
from treeschema.script import STEP_KEYS, Choice, Script
from treeschema.triggers import Timing, Trigger, payload_keys, trigger_name
from treeschema.values import VALUE_RANGES

ANYONE = "any"
NO_REPLACEMENT = "none"
NO_SPEAKER = "none"
_SCRIPT = attrgetter("script")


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
    """Who plays a role: one of `character`, `guest`, `staff` and `remembered`."""

    character: CharacterId | Annotated[tuple[CharacterId, ...], Field(min_length=1)] | None = Field(
        None, description="This named character, or one who is drawn from these."
    )
    guest: Annotated[str, Ref(("guest",), words=(ANYONE,))] | None = Field(
        None, description="A guest of this kind who is at the inn, or `any`."
    )
    staff: Annotated[str, Ref(("role",), words=(ANYONE,))] | None = Field(
        None, description="One of the staff of this role who is at the inn, or `any`."
    )
    remembered: PersonName | None = Field(None, description="Whoever was last remembered by this name, here or not.")
    source: CastFrom | None = Field(None, alias="from", description="`trigger` takes the one who caused the trigger.")
    remember_as: PersonName | None = Field(
        None, description="Keeps whoever plays it, for `remembered` and for `person.NAME` in texts and expressions."
    )

    @model_validator(mode="after")
    def _is_one_person(self) -> Self:
        given = [name for name in ("character", "remembered", "staff", "guest") if getattr(self, name)]
        if given[1:] or (self.source and (self.character or self.remembered)):
            raise Mistake(
                "a role is played by just one of `character`, `guest`, `staff` and `remembered`", at=(given[0],)
            )
        if not (given or self.source):
            raise Mistake("nobody plays this role", help="write `{guest: any}`, for example", code="missing-field")
        return self

    @property
    def characters(self) -> tuple[str, ...]:
        return (self.character,) if isinstance(self.character, str) else self.character or ()

    @property
    def fixed_character(self) -> str | None:
        """The character who is sure to play it, if there is one."""
        return self.characters[0] if len(self.characters) == 1 else None

    def can_cause(self, trigger: Trigger) -> bool:
        """Whether the person who causes that trigger could play this role."""
        sorts = {"guest"} if self.guest else {"staff"} if self.staff else {"guest", "staff"}
        return bool(sorts & payload_keys(trigger))


class Variant(Model):
    """Another text for the event."""

    conditions: Conditions = Field(description="All must hold for this text to be shown.")
    text: StoryText = Field(description="Shown in place of the event's text.")


class Event(Definition):
    """Something that happens at the inn, told to the player, often with a choice."""

    title: StoryText = Field(description="The heading of its dialog.")
    text: StoryText | None = Field(
        None,
        description="What the player reads. It may hold `{day}`, `{counter.rats}`, a role and so on.",
        json_schema_extra={"usual": True},
    )
    script: Annotated[Script, Field(min_length=1)] | None = Field(
        None, description="A conversation, in place of `text`, `variants` and `choices`."
    )
    speaker: RoleName | None = Field(
        None,
        description="The role whose name and portrait it shows, or `none`. Left out, the first that has a portrait.",
    )
    picture: SpriteId | None = Field(None, description="An illustration.")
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
    variants: Annotated[dict[Name, Variant], Ordered()] = Field(
        default_factory=dict, description="Named alternative texts. The first that holds replaces `text`."
    )
    choices: Annotated[dict[Name, Choice], Ordered(dotted_keys=True)] = Field(
        default_factory=dict,
        description="The player's answers, in display order. In an edit, it also reaches the choices of a script.",
    )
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
        self._check_telling()
        # This also makes the program of any script, which finds the mistakes in its labels.
        if self.choice_names and not self.foreground:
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

    def _check_telling(self) -> None:
        if self.script is None and self.text is None:
            raise Mistake("this event needs `text`, or a `script`", code="missing-field")
        for name in ("text", "variants", "choices") if self.script else ():
            if getattr(self, name):
                help = "make it a step of the script" + " with an `if`" * (name == "variants")
                raise Mistake(f"an event has `{name}` or a `script`, and not both", at=(name,), help=help)
        for role in self.participants.keys() & STEP_KEYS if self.script else ():
            message = f"`{role}` is a step of a script, so no role here can have that name"
            raise Mistake(message, at=("participants", role))

    @cached_property
    def program(self) -> Program:
        return Program(self.script, self.choices)

    @property
    def has_script(self) -> bool:
        return bool(self.script) or any(map(_SCRIPT, self.choices.values()))

    @cached_property
    def choice_names(self) -> tuple[str, ...]:
        """Nested ones count too. Most events have no script, and are spared the making of a program."""
        if not self.has_script:
            return (*self.choices,)
        return (*dict.fromkeys(name for menu in self.program.menus.values() for name in menu.entries),)

    @property
    def scope(self) -> OnceScope:
        return self.once_scope or (OnceScope.NONE if self.trigger is Timing.SCHEDULED else OnceScope.PER_SAVE)
