"""An event from its start to its close: its actions under its policy, its choices, and the ways it ends early."""

from thetree.engine.errors import RefusedError
from thetree.engine.randomness import Stream, pick
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.story import Actor, EventInstance
from thetree.systems.records import inventory, ledger, notices, standing
from thetree.systems.story import actions, casting, narration, queue, reasons, values
from treeschema.actions import Actions
from treeschema.kinds.event import Choice, Cost, Event, MissingActorPolicy, TransactionPolicy
from treeschema.scalars import LedgerCategory
from treeschema.triggers import Fact
from treeschema.variables import HappenedVar

SPENT_VALUES = ("materials", "faith", "influence")


def start(sim: Simulation, instance: EventInstance) -> None:
    event = sim.content.events[instance.event_id]
    sim.journal.edit(instance).started = True
    instance.present_roles = sorted(role for role, actor in instance.roles.items() if casting.is_present(sim, actor))
    about = {"event": instance.event_id, "category": event.category or "", "cast": narration.cast_list(instance.roles)}
    sim.emit(Fact.EVENT_INSTANCE_READY, "events", instance.id, **about)
    run, _ = _run(sim, instance, event.automatic_actions)
    instance.payments = run.payments
    instance.texts = narration.tell(
        sim, instance, [narration.opening_text_key(sim, event, instance.roles), *run.results]
    )
    if event.choices:
        present(sim, instance)
    else:
        narration.add_page(sim, instance, instance.texts)
        _mark_happened(sim, instance)


def present(sim: Simulation, instance: EventInstance) -> None:
    if queue.waits_for_calm(sim, sim.content.events[instance.event_id]):
        # The clock would have stood for its dialog, so nobody who leaves meanwhile can call it off.
        sim.journal.edit(instance).present_roles = []
        queue.add(sim, instance)
        return
    sim.journal.edit(sim.state.story).open = instance
    sim.pause_requested = True
    _autosave_if_important(sim, instance)
    review_open(sim)


def review_open(sim: Simulation) -> None:
    """Closes the open event if it can no longer be answered."""
    instance = sim.state.story.open
    if instance is None:
        return
    event = sim.content.events[instance.event_id]
    if event.adult_content and not standing.rated_content_allowed(sim):
        _cancel(sim, instance, "EVENT_FILTERED_OUT")
    elif not _cast_is_whole(sim, event, instance):
        if event.missing_actor_policy is MissingActorPolicy.BRANCH_FAILURE:
            close_with(sim, instance, event.failure_actions)
        else:
            _cancel(sim, instance, "EVENT_ACTOR_MISSING")
    elif has_expired(sim, event, instance) or all(
        refusal_of(sim, choice, instance.roles) for choice in event.choices.values()
    ):
        close_with(sim, instance, event.fallback_actions)


def has_expired(sim: Simulation, event: Event, instance: EventInstance) -> bool:
    deadline = queue.deadline_of(event, instance)
    return deadline is not None and sim.now >= deadline


def refusal_of(sim: Simulation, choice: Choice, roles: dict[str, Actor]) -> Refusal | None:
    refusal, cost = reasons.refusal_unless(sim, choice.conditions, roles), choice.cost
    if refusal or cost is None:
        return refusal
    amounts = {name: amount for name in ("gold", *SPENT_VALUES) if (amount := getattr(cost, name))}
    return reasons.shortage(sim, **amounts) or inventory.shortage(sim, cost.items)


def choose(sim: Simulation, instance: EventInstance, choice: Choice) -> None:
    sim.journal.edit(sim.state.story).open = None
    run, failure = _run(sim, instance, choice.actions, choice.cost)
    keys = [choice.result, *run.results] if choice.result and not failure else run.results
    texts = narration.tell(sim, instance, keys)
    if failure and not texts:
        texts = [sim.phrase("story.came_to_nothing", reason=failure.reason)]
    narration.add_choice_page(sim, instance, choice.text, texts)
    _mark_happened(sim, instance)


def close_with(sim: Simulation, instance: EventInstance, closing_actions: Actions) -> None:
    """Ends an event without a choice. One that had started has then happened."""
    if sim.state.story.open is instance:
        sim.journal.edit(sim.state.story).open = None
    run, _ = _run(sim, instance, closing_actions)
    narration.add_page(sim, instance, [*instance.texts, *narration.tell(sim, instance, run.results)])
    if instance.started:
        _mark_happened(sim, instance)


def _run(
    sim: Simulation, instance: EventInstance, steps: Actions, cost: Cost | None = None
) -> tuple[actions.ActionRun, Refusal | None]:
    """Applies the cost and the actions under the event's transaction policy."""
    event = sim.content.events[instance.event_id]
    skips_failures = event.transaction_policy is TransactionPolicy.SKIP_FAILED
    run = actions.ActionRun(instance.event_id, instance.roles, skips_failures, instance_id=instance.id)
    failure = _attempt(sim, steps, run, cost)
    if failure:
        sim.log(Severity.WARNING, "events", "EVENT_ACTIONS_UNDONE", instance.id, event=instance.event_id)
        if event.transaction_policy is TransactionPolicy.BRANCH_FAILURE and _attempt(sim, event.failure_actions, run):
            sim.log(Severity.CRITICAL, "events", "EVENT_ERROR", instance.id, event=instance.event_id)
            title_key = event.title if event.foreground else sim.phrase("story.something").key
            title = Message(title_key, values.placeholders(sim, instance.roles))
            notice = sim.phrase("notice.event_failed", name=title)
            notices.notify(sim, Severity.CRITICAL, "event_error", notice, instance.id)
    return run, failure


def _attempt(sim: Simulation, steps: Actions, run: actions.ActionRun, cost: Cost | None = None) -> Refusal | None:
    try:
        with sim.transaction():
            if cost:
                ledger.pay(sim, cost.gold, LedgerCategory.COST_OF_GOODS, source=run.event_id)
                inventory.take(sim, cost.items)
                for name in SPENT_VALUES:
                    values.add(sim, name, -getattr(cost, name))
            actions.apply_all(sim, steps, run)
    except RefusedError as error:
        return error.refusal
    return None


def _cast_is_whole(sim: Simulation, event: Event, instance: EventInstance) -> bool:
    """Recasts, or goes on without, where the event allows it."""
    for role in [role for role in instance.present_roles if not casting.is_present(sim, instance.roles[role])]:
        if event.missing_actor_policy is MissingActorPolicy.CONTINUE_WITHOUT:
            sim.journal.remove(instance.present_roles, role)
            continue
        participant = event.participants.get(role)
        if event.missing_actor_policy is not MissingActorPolicy.REPLACE_WITH_ROLE or participant is None:
            return False
        understudies = casting.candidates(sim, event, participant, None)
        if not understudies:
            return False
        sim.journal.put(instance.roles, role, pick(sim, Stream.EVENT, instance.id, understudies))
        sim.journal.edit(instance).texts = narration.tell(sim, instance, [text.key for text in instance.texts])
        instance.revision += 1
    return True


def _cancel(sim: Simulation, instance: EventInstance, code: str) -> None:
    sim.journal.edit(sim.state.story).open = None
    for payment in reversed(instance.payments):
        reverse = ledger.pay_or_owe if payment.gold > 0 else ledger.earn
        reverse(sim, abs(payment.gold), payment.category, source=instance.event_id, related=payment.transaction_id)
    sim.log(Severity.INFO, "events", code, instance.id, event=instance.event_id)


def _autosave_if_important(sim: Simulation, instance: EventInstance) -> None:
    sim.autosave_requested |= (
        sim.content.events[instance.event_id].priority >= sim.content.time_balance.important_priority
    )


def _mark_happened(sim: Simulation, instance: EventInstance) -> None:
    _autosave_if_important(sim, instance)
    sim.touched.add(HappenedVar(instance.event_id))
    if instance.event_id not in sim.state.story.happened:
        sim.journal.put(sim.state.story.happened, instance.event_id, sim.now)
