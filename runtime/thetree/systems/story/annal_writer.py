"""Decides which annals are written, and words them."""

from msgspec.structs import replace

from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.message import Message
from thetree.systems.social import annals, presence, rumours
from thetree.systems.story import conditions, narration, readers, values
from treeschema.triggers import trigger_filter, trigger_name

_THINGS = ("rumour", "incident", "item")


def listeners(sim: Simulation) -> dict[str, list[tuple[str, dict[str, int | str]]]]:
    """Returns the annals that each trigger writes, with their filters, for `sim.cached`."""
    by_trigger: dict[str, list[tuple[str, dict[str, int | str]]]] = {}
    for key, annal in sim.content.annals.items():
        if annal.trigger:
            by_trigger.setdefault(trigger_name(annal.trigger).value, []).append((key, trigger_filter(annal.trigger)))
    return by_trigger


def on_domain_event(sim: Simulation, fact: DomainEvent) -> None:
    for key, wanted in sim.cached(listeners).get(fact.event_type, ()):
        if wanted.items() <= fact.payload.items():
            write(sim, key, fact)


def write(sim: Simulation, annal_id: str, fact: DomainEvent | None = None) -> None:
    annal = sim.content.annals[annal_id]
    if annals.times_written(sim, annal_id) < annal.most and conditions.all_hold(sim, annal.conditions):
        text = readers.story_text(sim, annal.text, is_shown=True)
        annals.write(
            sim, annal_id, replace(text, arguments=text.arguments | _subjects(sim, fact.payload if fact else {}))
        )


def _subjects(sim: Simulation, payload: dict[str, int | str]) -> dict[str, int | str | Message]:
    who = (
        payload.get("name_key")
        or presence.name_key_of(sim, str(payload.get("character")))
        or sim.phrase("story.someone").key
    )
    what = sim.phrase("story.something")
    if thing := next((str(payload[key]) for key in _THINGS if key in payload), None):
        what = values.name_of(sim, thing)
    elif event := sim.content.events.get(str(payload.get("event"))):
        what = readers.story_text(sim, event.title, narration.cast_from(str(payload.get("cast", ""))))
    return {"who": Message(str(who)), "what": what, "place": rumours.place_name(sim, str(payload.get("facility")))}
