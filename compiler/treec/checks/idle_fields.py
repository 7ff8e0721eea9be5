"""A field that the rest of its definition leaves with nothing to do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from packc.diagnostics.finding import Finding
from packc.link.linker import Linked
from packc.read.nodes import NodePath, descend
from packschema.kinds import kind_of
from packschema.model import Model
from treec.analysis.survey import Survey
from treeschema.kinds.event import Event, InterruptPolicy, MissingActorPolicy, OnceScope
from treeschema.script import Choice

# A check of one definition loads no other kind's models.
if TYPE_CHECKING:
    from treeschema.kinds.balance import StaffBalance
    from treeschema.kinds.character import OwnerAction
    from treeschema.kinds.facility import Facility
    from treeschema.kinds.item import Supplier
    from treeschema.kinds.law import Raid, Response
    from treeschema.kinds.progress import Quest

RULE = "no-effect"
Idle = tuple[NodePath, str, str]
"""A field, why it does nothing, and the mend."""

_FOR_GUESTS = (
    "base_price",
    "need_effects",
    "inventory_inputs",
    "inventory_outputs",
    "service_profiles",
    "lodging",
    "guidance",
    "allows_credit",
    "addiction",
    "risk_level",
    "faith_per_service",
    "heat_per_service",
)


def check(survey: Survey) -> Iterator[Finding]:
    linked = survey.linked
    find = _FINDERS.get(kind_of(linked.id)) or _FINDERS.get(linked.id)
    found = [*find(linked.definition)] if find and linked.definition else []
    found += _of_choices(survey, linked.definition) if isinstance(linked.definition, Event) else ()
    for path, reason, help in found:
        if is_written_here(linked, path):
            message = f"`{path[-1]}` does nothing here, since {reason}"
            yield Finding(RULE, message, linked.place(path, key=True), help, severity="warning")


def is_written_here(linked: Linked, path: NodePath) -> bool:
    """Whether a key was written for this very definition: a template or a pattern has to suit many."""
    writers = [it for it in linked.stages[-1].edits or (linked.entry,) if "*" not in (it.header.select or "")]
    return any((key := descend(it.fields, path)[0]) and key.text == path[-1] for it in writers)


def _given(definition: Model, names: tuple[str, ...], reason: str, help: str) -> list[Idle]:
    return [((name,), reason, help) for name in names if getattr(definition, name)]


def _of_event(event: Event) -> Iterator[Idle]:
    if event.cooldown_minutes and event.scope is OnceScope.PER_SAVE:
        yield ("cooldown_minutes",), "the event happens only once", "add `once_scope: none`"
    if event.choice_names:
        if event.script and event.fallback_actions and not event.expires_after:
            reason = "a script goes on to its next step when no choice can be taken"
            yield ("fallback_actions",), reason, "put them in a `do` step, or add `expires_after`"
        return
    reason, help = "an event with no choices is over as it starts", "add `choices`, or remove it"
    if event.fallback_actions and not event.expires_after:
        yield ("fallback_actions",), reason, "use `automatic_actions`, or add `choices` or `expires_after`"
    if event.missing_actor_policy is not MissingActorPolicy.CANCEL:
        yield ("missing_actor_policy",), reason, help
    if event.interrupt_policy is InterruptPolicy.UNINTERRUPTIBLE:
        yield ("interrupt_policy",), reason, help


def _of_choices(survey: Survey, event: Event) -> Iterator[Idle]:
    in_doubt = survey.flow or any(it.once or it.unavailable_text or it.hide_effects for it in event.choices.values())
    for address, menu in event.program.menus.items() if in_doubt else ():
        comes_again = survey.flow is not None and address in survey.flow.in_a_loop
        for entry in menu.entries.values():
            if entry.choice.once and not comes_again and not survey.has_misspelt_step:
                help = "lead back to them with a `label` and a `goto`; to offer it once in a game, test a flag"
                yield (*entry.path, "once"), "the conversation never comes back to these choices", help
            if entry.choice.unavailable_text or entry.choice.hide_effects:
                yield from (((*entry.path, name), reason, help) for name, reason, help in _of_choice(entry.choice))


def _of_choice(choice: Choice) -> Iterator[tuple[str, str, str]]:
    if choice.unavailable_text and not (choice.conditions or choice.cost):
        yield "unavailable_text", "the choice is never greyed out", "add `conditions` or a `cost`, or remove it"
    elif choice.unavailable_text and choice.hidden_if_unavailable:
        yield "unavailable_text", "the choice is hidden, and not greyed out", "remove it, or `hidden_if_unavailable`"
    if choice.hide_effects and not choice.actions:
        yield "hide_effects", "the choice has no `actions`, and only those are previewed", "remove it"


def _of_facility(facility: Facility) -> Iterator[Idle]:
    from treeschema.kinds.policy import PolicyOption

    if not facility.capacity:
        yield from _given(facility, _FOR_GUESTS, "the facility serves no guests", "give it a `capacity`, or remove it")
    if facility.base_price > facility.max_price:
        yield ("base_price",), f"`max_price` holds it to {facility.max_price:,}", "raise `max_price`, or lower this"
    if "policy_schema" in facility.model_fields_set:
        highest, schema = len(facility.upgrades) + 1, facility.policy_schema
        options: dict[NodePath, object] = {(name,): option for name, option in schema}
        options |= {("modes", name): mode for name, mode in schema.modes.items()}
        for path, option in options.items():
            if isinstance(option, PolicyOption) and option.unlock_level > highest:
                reason = f"the facility never gets past level {highest}, and so this policy can never be set"
                yield ("policy_schema", *path, "unlock_level"), reason, "add `upgrades`, or lower it"


def _of_owner_action(action: OwnerAction) -> Iterator[Idle]:
    if action.owner_stat and not action.base_damage:
        yield ("owner_stat",), "the action does no damage to a shield", "add `base_damage`"
    odds = action.success
    if not (odds.base or odds.affinity_percent or odds.trust_percent or odds.fear_percent):
        help = "raise the `base` of its `success`"
        yield from _given(action, ("actions", "result", "replies", "base_damage"), "the action never works", help)
    # Of the feelings that count, only affinity can be below 0.
    if action.success.base == 100 and not action.success.affinity_percent:
        help = "lower the `base` of its `success`"
        yield from _given(action, ("failure_actions", "failure_result"), "the action always works", help)


def _of_quest(quest: Quest) -> Iterator[Idle]:
    from treeschema.kinds.progress import Starter

    if quest.deadline_minutes is None:
        yield from _given(quest, ("failure_actions", "failure_result"), "it cannot fail", "add `deadline_minutes`")
    if quest.started_by is Starter.ACTION:
        help = "put them in an `if` around the `start_quest`"
        yield from _given(quest, ("conditions",), "`start_quest` starts a quest whatever they are", help)


def _of_raid(raid: Raid) -> Iterator[Idle]:
    if not raid.daily_chance:
        yield from _given(raid, ("conditions",), "the raid never comes by chance", "add `daily_chance`")


def _of_response(response: Response) -> Iterator[Idle]:
    from treeschema.kinds.law import ResponseEffect

    if response.effect in (ResponseEffect.ASK_TO_LEAVE, ResponseEffect.PAY_OFF):
        yield ("power",), f"`{response.effect}` works wholly or not at all", "use `success_percent`"
    if response.effect not in (ResponseEffect.REMEDY, ResponseEffect.SHUT_ROOMS):
        yield from _given(response, ("closure_minutes",), f"`{response.effect}` shuts no room", "remove it")
    if response.effect is not ResponseEffect.RESIST:
        yield from _given(response, ("levy_percent",), "only `resist` brings a raid", "remove it")
    if response.effect.answers_a_raid or response.effect in (ResponseEffect.ASK_TO_LEAVE, ResponseEffect.RESIST):
        yield from _given(response, ("ends_inspection",), f"`{response.effect}` leaves no patrol to end", "remove it")


def _of_supplier(supplier: Supplier) -> Iterator[Idle]:
    if not (supplier.items or supplier.sells_all_legal_items):
        yield ("delivery_times",), "they sell nothing", "add `items`, or `sells_all_legal_items: true`"


def _of_staff_balance(balance: StaffBalance) -> Iterator[Idle]:
    for name in ("serve", "haul", "guard"):
        if getattr(balance.tasks, name).keeps_progress:
            yield ("tasks", name, "keeps_progress"), f"a `{name}` task leaves no work half done", "remove it"


_FINDERS: dict[str, Callable[[Any], Iterator[Idle]]] = {
    "event": _of_event,
    "facility": _of_facility,
    "owner_action": _of_owner_action,
    "quest": _of_quest,
    "raid": _of_raid,
    "response": _of_response,
    "balance.staff": _of_staff_balance,
    "supplier": _of_supplier,
}
"""The finder for each kind, or for the ID of a table."""
