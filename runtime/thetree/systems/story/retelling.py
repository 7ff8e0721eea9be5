"""Brings the lines that are in view up to date, when the script of an open event has been edited."""

from thetree.engine.simulation import Simulation
from thetree.state.story import EventInstance
from thetree.systems.story import conditions, conversation, narration
from treeschema.program import Jump, Menu, Program, Say, Unless


def retell(sim: Simulation, instance: EventInstance) -> None:
    """Tells again the lines since the last answer, as the edit has left them. No action is applied."""
    event, kept = sim.content.events[instance.event_id], narration.start_of_latest(instance.texts)
    if (goal := conversation.address_of(event.program, instance.place)) is None:
        return
    place = conversation.place_of(event.program, goal)
    still_there = [it for it in instance.texts[kept:] if sim.versions_of(it.key) or it.readings is None]
    is_edited = instance.place is not None and instance.place.lines_hash != place.lines_hash
    if is_edited or len(still_there) < len(instance.texts) - kept:
        said = _lines_on_the_way(sim, instance, event.program, goal)
        instance.texts, instance.place = instance.texts[:kept] + (still_there if said is None else []), place
        narration.tell(sim, instance, [] if instance.texts else narration.opening_text_keys(sim, event, instance.roles))
        for step in said or ():
            narration.tell(sim, instance, [step.text], step.speaker)


def _lines_on_the_way(sim: Simulation, instance: EventInstance, program: Program, goal: int) -> list[Say] | None:
    """Returns the lines from the last answer to the menu at `goal`, or None if the script no longer leads there."""
    address, said, seen = 0, [], set()
    if instance.answered_at:
        place, name = instance.answered_at
        if (at := conversation.address_of(program, place)) is None or name not in program.menus[at].entries:
            return None
        address = program.menus[at].entries[name].target
    while address != goal:
        if address in seen or address >= len(program.steps):
            return None
        seen.add(address)
        match step := program.steps[address]:
            case Jump():
                address = step.target
            case Unless() if not conditions.all_hold(sim, step.conditions, instance.roles):
                address = step.target
            case Menu():
                address = step.after
            case _:
                said += [step] if isinstance(step, Say) else []
                address += 1
    return said
