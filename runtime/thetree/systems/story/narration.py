"""An event's words, with their placeholders fixed at the moment that they are told."""

from collections.abc import Sequence

from thetree.engine.digest import append_to_log
from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.story import Actor, EventInstance, Page
from thetree.systems.story import conditions
from thetree.systems.story.values import Placeholders, placeholders
from treeschema.kinds.event import Event
from treeschema.scalars import ContentFilter

_KEPT_PAGES = 100


def cast_list(roles: dict[str, Actor]) -> str:
    """Encodes a cast for a domain event, which holds only plain values and may outlive the event."""
    return " ".join(f"{role}={roles[role].name_key}" for role in sorted(roles))


def names_in(cast: str) -> Placeholders:
    return {role: Message(name_key) for role, _, name_key in (part.partition("=") for part in cast.split())}


def is_faded(sim: Simulation, event: Event) -> bool:
    return event.adult_content and sim.state.standing.content_filter is not ContentFilter.NONE


def opening_text_key(sim: Simulation, event: Event, roles: dict[str, Actor]) -> str:
    holding = (
        variant.text for variant in event.variants.values() if conditions.all_hold(sim, variant.conditions, roles)
    )
    return next(holding, event.text)


def tell(sim: Simulation, instance: EventInstance, keys: Sequence[str | Message]) -> list[Message]:
    """Nobody reads a background event."""
    if not keys or not sim.content.events[instance.event_id].foreground:
        return []
    return filled_in(sim, keys, instance.roles)


def filled_in(sim: Simulation, keys: Sequence[str | Message], roles: dict[str, Actor]) -> list[Message]:
    arguments = placeholders(sim, roles)
    return [Message(key, arguments) if isinstance(key, str) else key for key in keys]


def add_page(sim: Simulation, instance: EventInstance, texts: list[Message]) -> None:
    event = sim.content.events[instance.event_id]
    if texts and event.foreground:
        (title,) = tell(sim, instance, [event.title])
        write_page(sim, instance.event_id, title, texts, instance.roles)


def add_choice_page(sim: Simulation, instance: EventInstance, choice_key: str, results: list[Message]) -> None:
    """The journal keeps what was asked and answered, though the player need read only what came of it."""
    title, answer = (
        tell(sim, instance, [sim.content.events[instance.event_id].title, choice_key]) or [Message(choice_key)] * 2
    )
    page = Page(
        sim.state.pages.count + 1,
        sim.now,
        instance.event_id,
        title,
        results,
        dict(instance.roles),
        instance.texts,
        answer,
    )
    append_to_log(sim.journal, sim.state.pages, page, keep=_KEPT_PAGES)
    sim.pause_requested |= bool(results)


def write_page(sim: Simulation, source_id: str, title: Message, texts: list[Message], roles: dict[str, Actor]) -> None:
    page = Page(sim.state.pages.count + 1, sim.now, source_id, title, texts, dict(roles))
    append_to_log(sim.journal, sim.state.pages, page, keep=_KEPT_PAGES)
    sim.pause_requested = True
