"""Brings the lines that are in view up to date, when the script of an open event has been edited."""

from msgspec.structs import replace

from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.story import EventInstance, Line
from thetree.systems.story import conditions, conversation, narration, readers
from thetree.systems.story.settling import reading_key
from treeschema.actions import Random, every_action
from treeschema.program import Do, Jump, Menu, MenuEntry, Program, Say, Unless
from treeschema.story_text import variables_in


def retell(sim: Simulation, instance: EventInstance) -> None:
    """Tells again the lines since the last answer, as the edit has left them. No action is applied."""
    event, kept = sim.content.events[instance.event_id], narration.start_of_latest(instance.texts)
    if (goal := conversation.address_of(event.program, instance.place)) is None:
        return
    place = conversation.bookmark_of(event.program, goal)
    earlier, latest = instance.texts[:kept], instance.texts[kept:]
    still_there = [it for it in latest if sim.versions_of(it.key) or it.readings is None]
    answered = _last_answer(event.program, instance)
    if earlier and answered and not sim.versions_of(earlier[-1].key):
        earlier[-1] = replace(narration.lines(sim, [answered[1].choice.text], instance.roles)[0], is_answer=True)
    if len(still_there) < len(latest) or (instance.place and instance.place.lines_hash != place.lines_hash):
        said = _steps_on_the_way(sim, instance, event.program, goal)
        is_opening_lost = not earlier and len(still_there) < len(latest) and still_there[:1] != latest[:1]
        opening = narration.opening_text_keys(sim, event, instance.roles) if is_opening_lost else []
        latest = still_there if said is None else _merged(sim, instance, event.program, still_there, said)
        latest, instance.place = narration.lines(sim, opening, instance.roles) + latest, place
    instance.texts = earlier + [_with_speaker(sim, instance, event.program, it) for it in latest]


def read_what_is_new(sim: Simulation) -> None:
    """Settles again the texts of open events that an edit has made read something new. The digest stays as it is."""
    story = sim.state.story
    for instance in filter(None, (story.open, *story.waiting.values())):
        for text in (*instance.texts[narration.start_of_latest(instance.texts) :], *instance.shown.values()):
            if text.readings and _asks_for_more(sim, text):
                now = readers.story_text(sim, text.key, instance.roles).readings or text.readings
                text.readings.entries = now.entries | text.readings.entries


def _last_answer(program: Program, instance: EventInstance) -> tuple[Menu, MenuEntry] | None:
    if instance.answered_at and (at := conversation.address_of(program, instance.answered_at[0])) is not None:
        menu, name = program.menus[at], instance.answered_at[1]
        return (menu, menu.entries[name]) if name in menu.entries else None
    return None


def _merged(
    sim: Simulation, instance: EventInstance, program: Program, old: list[Line], steps: list[Say | Do]
) -> list[Line]:
    """A line that was not edited reads as it did, and what the actions told is kept."""
    lines, scripted = list[Line](), {it.text for it in (*program.steps, *steps) if isinstance(it, Say)}
    for step in steps:
        if isinstance(step, Say):
            kept = [it for it in old if it.key == step.text]
            lines += kept[:1] or narration.lines(sim, [step.text], instance.roles, step.speaker)
        else:
            draws = (it.random.values() for it in every_action(step.actions) if isinstance(it, Random))
            results = {outcome.result for outcomes in draws for outcome in outcomes}
            lines += [it for it in old if it.key in results and it not in lines]
    at = 0
    for line in old:
        if line.key not in scripted and line not in lines:
            lines.insert(at, line)
        at = lines.index(line) + 1 if line in lines else at
    return lines


def _with_speaker(sim: Simulation, instance: EventInstance, program: Program, line: Line) -> Line:
    """Gives a line to whoever now says it."""
    roles = [it.speaker for it in program.steps if isinstance(it, Say) and it.text == line.key]
    speakers = [narration.lines(sim, [line], instance.roles, role)[0].speaker for role in roles]
    return line if line.speaker in speakers or not speakers else replace(line, speaker=speakers[0])


def _asks_for_more(sim: Simulation, text: Message) -> bool:
    wanted = variables_in(sim.versions_of(text.key).get("", ""))
    return text.readings is not None and any(reading_key(it) not in text.readings.entries for it in wanted)


def _steps_on_the_way(sim: Simulation, instance: EventInstance, program: Program, goal: int) -> list[Say | Do] | None:
    """Returns the steps from the last answer to the menu at `goal`, or None if the script no longer leads there."""
    address, said, seen = 0, list[Say | Do](), set()
    shown = {it.key for it in instance.texts[narration.start_of_latest(instance.texts) :]}
    if instance.answered_at:
        if (answered := _last_answer(program, instance)) is None:
            return None
        menu, entry = answered
        has_failed = sim.phrase("story.came_to_nothing", reason="").key in shown
        address = menu.after if has_failed else entry.target
        said = [Say(entry.path, entry.choice.result)] if entry.choice.result and not has_failed else []
        said.append(Do(entry.path, entry.choice.actions))
    while address != goal:
        if address in seen or address >= len(program.steps):
            return None
        seen.add(address)
        match step := program.steps[address]:
            case Jump():
                address = step.target
            case Unless() if not _took_then(sim, instance, program, step, shown):
                address = step.target
            case Menu():
                address = step.after
            case _:
                said += [step] if isinstance(step, Say | Do) else []
                address += 1
    return said


def _took_then(sim: Simulation, instance: EventInstance, program: Program, test: Unless, shown: set[str]) -> bool:
    """A branch may have undone its own condition, so what it showed or applied counts before what holds now."""
    at, answered = test.path[:-1], _last_answer(program, instance)
    # In a later round of a hub, an applied step may be from an earlier one.
    is_first_time = answered is None or (
        instance.taken.get(answered[1].key) == 1 and at[: len(answered[1].path)] == answered[1].path
    )

    def traces(branch: str) -> tuple[int, int]:
        steps = [it for it in program.steps if it.path[: len(at) + 1] == (*at, branch)]
        applied = (isinstance(it, Do) and conversation.fingerprint(it) in instance.applied for it in steps)
        return sum(isinstance(it, Say) and it.text in shown for it in steps), is_first_time and any(applied)

    then, otherwise = traces("then"), traces("else")
    return then > otherwise if then != otherwise else conditions.all_hold(sim, test.conditions, instance.roles)
