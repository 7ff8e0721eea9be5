"""An event from its start to its close: its actions under its policy, its choices, and the ways it ends early."""

from msgspec.structs import replace

from thetree.engine.errors import RefusedError
from thetree.engine.randomness import Stream, pick
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.story import Actor, EventInstance, Line
from thetree.systems.records import inventory, ledger, notices, standing
from thetree.systems.story import (
    actions,
    casting,
    conditions,
    conversation,
    limits,
    narration,
    queue,
    readers,
    reasons,
    values,
)
from treeschema.actions import Actions
from treeschema.formulas import REMEMBERED
from treeschema.kinds.event import Event, MissingActorPolicy, TransactionPolicy
from treeschema.program import Do, Jump, Menu, MenuEntry, Say, Unless
from treeschema.scalars import LedgerCategory
from treeschema.script import Choice, Cost
from treeschema.triggers import Fact
from treeschema.variables import HappenedVar


def start(sim: Simulation, instance: EventInstance) -> None:
    event = sim.content.events[instance.event_id]
    sim.journal.edit(instance).started = True
    instance.present_roles = sorted(role for role, actor in instance.roles.items() if casting.is_present(sim, actor))
    about = {"event": instance.event_id, "category": event.category or "", "cast": narration.cast_list(instance.roles)}
    sim.emit(Fact.EVENT_INSTANCE_READY, "events", instance.id, **about)
    instance.first_id = instance.id
    for role, participant in event.participants.items():
        if participant.remember_as:
            sim.journal.put(sim.state.story.persons, participant.remember_as, instance.roles[role])
    sim.diagnostics.trace("EVENT_STEP", event=instance.event_id)
    run, _ = _run(sim, instance, event.automatic_actions)
    sim.diagnostics.trace("EVENT_STEP", event=instance.event_id)
    instance.payments = run.payments
    narration.tell(sim, instance, [*narration.opening_text_keys(sim, event, instance.roles), *run.results])
    _go_on(sim, instance, 0)


def _go_on(sim: Simulation, instance: EventInstance, address: int) -> None:
    """Runs an event's script until it waits for an answer, or ends."""
    program = sim.content.events[instance.event_id].program
    passed: set[int] = set()
    while address < len(program.steps):
        step, address = program.steps[address], address + 1
        sim.diagnostics.trace("EVENT_STEP", event=instance.event_id)
        match step:
            case Say():
                narration.tell(sim, instance, [step.text], step.speaker)
            case Do() if (fingerprint := conversation.fingerprint(step)) not in instance.spent:
                sim.journal.edit(instance).applied = sorted({*instance.applied, fingerprint})
                _apply(sim, instance, step.actions)
            case Unless() if not conditions.all_hold(sim, step.conditions, instance.roles):
                address = step.target
            case Jump():
                address = step.target
            case Menu() if step.is_the_events_own or _can_be_answered(sim, instance, step):
                return _wait(sim, instance, address - 1)
            case Menu():
                # A loop that comes round to choices which are still all closed would never end.
                if address in passed:
                    break
                passed.add(address)
                _trace_closed_menu(sim, instance, step)
                address = step.after
    return close_with(sim, instance, ())


def _wait(sim: Simulation, instance: EventInstance, address: int) -> None:
    program = sim.content.events[instance.event_id].program
    sim.journal.edit(instance).place = conversation.bookmark_of(program, address)
    instance.spent = conversation.left_behind(program, address, instance.applied)
    narration.settle_offers(sim, instance, [it.choice for it in offered(instance, program.menus[address]).values()])
    present(sim, instance)


def present(sim: Simulation, instance: EventInstance) -> None:
    story = sim.state.story
    if queue.waits_for_calm(sim, sim.content.events[instance.event_id]):
        # The clock would have stood for its dialog, so nobody who leaves meanwhile can call it off.
        sim.journal.edit(instance).present_roles = []
        queue.add(sim, instance)
        return
    if story.open:
        queue.add(sim, story.open)
    sim.journal.edit(story).open = instance
    sim.pause_requested = True
    if instance.id == instance.first_id or not instance.first_id:
        _autosave_if_important(sim, instance)
    review_open(sim)


def review_open(sim: Simulation) -> None:
    """Closes the open event, or takes its script on, if it can no longer be answered."""
    instance = sim.state.story.open
    if instance is None:
        return
    event, menu = sim.content.events[instance.event_id], conversation.menu_of(sim, instance)
    if event.adult_content and not standing.rated_content_allowed(sim):
        _cancel(sim, instance, "EVENT_FILTERED_OUT")
    elif menu is None:
        close_with(sim, instance, ())
    elif not _cast_is_whole(sim, event, instance):
        if event.missing_actor_policy is MissingActorPolicy.BRANCH_FAILURE:
            close_with(sim, instance, event.failure_actions)
        else:
            _cancel(sim, instance, "EVENT_ACTOR_MISSING")
    elif has_expired(sim, event, instance):
        close_with(sim, instance, event.fallback_actions)
    elif not _can_be_answered(sim, instance, menu):
        _trace_closed_menu(sim, instance, menu)
        if menu.is_the_events_own:
            close_with(sim, instance, event.fallback_actions)
        else:
            _leave_menu(sim, instance)
            _go_on(sim, instance, menu.after)


def _trace_closed_menu(sim: Simulation, instance: EventInstance, menu: Menu) -> None:
    """A hub whose choices have been used up has done its work, and is not traced."""
    if sim.diagnostics.listener and not any(it.key in instance.taken for it in menu.entries.values()):
        for entry in menu.entries.values():
            sim.diagnostics.trace("CHOICE_CLOSED", event=instance.event_id, choice=entry.key)
        sim.diagnostics.trace("EVENT_NO_CHOICE", event=instance.event_id, own=menu.is_the_events_own)


def offered(instance: EventInstance, menu: Menu) -> dict[str, MenuEntry]:
    """Returns a menu's choices, without those that can be taken once and have been."""
    spent = (it for it in menu.entries.values() if it.key in instance.taken or it.full_key in instance.used_up)
    gone = {it.key for it in spent if it.choice.once}
    return {name: it for name, it in menu.entries.items() if it.key not in gone}


def _can_be_answered(sim: Simulation, instance: EventInstance, menu: Menu) -> bool:
    return not all(refusal_of(sim, it.choice, instance.roles) for it in offered(instance, menu).values())


def has_expired(sim: Simulation, event: Event, instance: EventInstance) -> bool:
    deadline = queue.deadline_of(event, instance)
    return deadline is not None and sim.now >= deadline


def refusal_of(sim: Simulation, choice: Choice, roles: dict[str, Actor]) -> Refusal | None:
    refusal = reasons.refusal_unless(sim, choice.conditions, roles)
    if refusal or choice.cost is None:
        return refusal
    amounts, items = price_of(sim, choice.cost, roles)
    return reasons.shortage(sim, **amounts) or inventory.shortage(sim, items)


def refusal_in(sim: Simulation, instance: EventInstance, choice: Choice) -> Refusal | None:
    """Returns why a choice is greyed out, in the writer's words if there are any."""
    refusal = refusal_of(sim, choice, instance.roles)
    if refusal and choice.unavailable_text:
        return replace(refusal, reason=narration.shown(sim, instance, choice.unavailable_text))
    return refusal


def price_of(sim: Simulation, cost: Cost | None, roles: dict[str, Actor]) -> tuple[dict[str, int], dict[str, int]]:
    """Works out what a cost comes to now, in the inn's values and in items."""
    amounts = {name: readers.number(sim, it, roles) for name, it in cost or () if name != "items"}
    items = {key: readers.number(sim, it, roles) for key, it in (cost.items if cost else {}).items()}
    return {name: amount for name, amount in amounts.items() if amount}, items


def choose(sim: Simulation, instance: EventInstance, menu: Menu, name: str) -> None:
    entry, choice = menu.entries[name], menu.entries[name].choice
    _leave_menu(sim, instance)
    sim.journal.add(instance.taken, entry.key, 1)
    if choice.once:
        sim.journal.append(instance.used_up, entry.full_key)
    instance.answered_at = (instance.place, name) if instance.place else None
    answer = narration.shown(sim, instance, choice.text)
    narration.add_lines(sim, instance, [Line(answer.key, answer.arguments, answer.readings, is_answer=True)])
    succeeds = _apply(sim, instance, choice.actions, choice.cost, choice.result)
    _go_on(sim, instance, entry.target if succeeds else menu.after)


def walk_away(sim: Simulation, instance: EventInstance) -> None:
    limits.note_walking_away(sim, instance.event_id)
    _cancel(sim, instance, "EVENT_WALKED_AWAY_FROM")


def _leave_menu(sim: Simulation, instance: EventInstance) -> None:
    sim.journal.edit(sim.state.story).open = None
    sim.journal.edit(instance).first_id = instance.first_id or instance.id
    instance.id = sim.next_id("evt")


def _apply(
    sim: Simulation, instance: EventInstance, steps: Actions, cost: Cost | None = None, result: str | None = None
) -> bool:
    """Applies actions, tells what came of them, and says whether they stand."""
    run, failure = _run(sim, instance, steps, cost)
    texts = [result, *run.results] if result and not failure else run.results
    narration.tell(
        sim, instance, texts or ([sim.phrase("story.came_to_nothing", reason=failure.reason)] if failure else [])
    )
    return failure is None


def close_with(sim: Simulation, instance: EventInstance, closing_actions: Actions) -> None:
    """Ends an event, after any last actions. One that had started has then happened."""
    if sim.state.story.open is instance:
        sim.journal.edit(sim.state.story).open = None
    if closing_actions:
        narration.tell(sim, instance, _run(sim, instance, closing_actions)[0].results)
    narration.add_page(sim, instance)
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
            _report_error(sim, event, instance)
    return run, failure


def _report_error(sim: Simulation, event: Event, instance: EventInstance) -> None:
    sim.log(Severity.CRITICAL, "events", "EVENT_ERROR", instance.id, event=instance.event_id)
    try:
        limits.summon(sim, instance.event_id)
    except limits.LimitError as error:
        limits.note_failure(sim, error, instance.event_id)
        return
    title_key = event.title if event.foreground else sim.phrase("story.something").key
    notice = sim.phrase("notice.event_failed", name=readers.story_text(sim, title_key, instance.roles))
    notices.notify(sim, Severity.CRITICAL, "event_error", notice, instance.id)


def _attempt(sim: Simulation, steps: Actions, run: actions.ActionRun, cost: Cost | None = None) -> Refusal | None:
    try:
        with sim.transaction():
            if cost:
                amounts, items = price_of(sim, cost, run.roles)
                ledger.pay(sim, amounts.pop("gold", 0), LedgerCategory.COST_OF_GOODS, source=run.event_id)
                inventory.take(sim, items)
                for name, amount in amounts.items():
                    values.add(sim, name, -amount)
            actions.apply_all(sim, steps, run)
    except RefusedError as error:
        limits.note_failure(sim, error, run.event_id)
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
        _recast(sim, instance, role, pick(sim, Stream.EVENT, instance.id, understudies))
    return True


def _recast(sim: Simulation, instance: EventInstance, role: str, understudy: Actor) -> None:
    """The dialog that is in view names the understudy. What came before the last answer stays as it was said."""
    gone, names = instance.roles[role], {role: Message(understudy.name_key)}
    sim.journal.put(instance.roles, role, understudy)
    if remembered := sim.content.events[instance.event_id].participants[role].remember_as:
        sim.journal.put(sim.state.story.persons, remembered, understudy)
        names[REMEMBERED + remembered] = names[role]
    at = narration.start_of_latest(instance.texts)
    sim.journal.edit(instance).revision += 1
    instance.texts = instance.texts[:at] + [
        replace(it, arguments=it.arguments | names, speaker=understudy if it.speaker == gone else it.speaker)
        for it in instance.texts[at:]
    ]
    instance.shown = {key: replace(it, arguments=it.arguments | names) for key, it in instance.shown.items()}


def _cancel(sim: Simulation, instance: EventInstance, code: str) -> None:
    if instance.taken:
        narration.add_page(sim, instance, is_read=False)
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
    sim.touch(HappenedVar(instance.event_id))
    if instance.event_id not in sim.state.story.happened:
        sim.journal.put(sim.state.story.happened, instance.event_id, sim.now)
