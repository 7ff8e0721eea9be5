"""An event's words, with their placeholders fixed at the moment that they are told."""

from packschema.kinds.event import Event
from packschema.placeholders import COUNTER_PREFIX
from packschema.scalars import ContentFilter
from packschema.values import VALUE_RANGES
from thetree.engine.digest import append_to_log
from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.story import Actor, EventInstance, Page
from thetree.systems.story import conditions

_KEPT_PAGES = 100


def placeholders(sim: Simulation, roles: dict[str, Actor]) -> dict[str, int | str | Message]:
    """All that story text may name, since any translation may name something that the source does not."""
    return {
        **{name: conditions.game_value(sim, name) for name in VALUE_RANGES},
        **{COUNTER_PREFIX + name: number for name, number in sim.state.standing.counters.items()},
        **{role: Message(actor.name_key) for role, actor in roles.items()},
    }


def is_faded(sim: Simulation, event: Event) -> bool:
    return event.adult_content and sim.state.standing.content_filter is not ContentFilter.NONE


def opening_text_key(sim: Simulation, event: Event) -> str:
    holding = (variant.text for variant in event.variants.values() if conditions.all_hold(sim, variant.conditions))
    return next(holding, event.text)


def tell(sim: Simulation, instance: EventInstance, keys: list[str]) -> list[Message]:
    arguments = placeholders(sim, instance.roles)
    return [Message(key, arguments) for key in keys]


def add_page(sim: Simulation, instance: EventInstance, texts: list[Message]) -> None:
    event = sim.content.events[instance.event_id]
    if texts and event.foreground:
        (title,) = tell(sim, instance, [event.title])
        page = Page(sim.state.pages.count + 1, sim.now, instance.event_id, title, texts, dict(instance.roles))
        append_to_log(sim.journal, sim.state.pages, page, keep=_KEPT_PAGES)
        sim.pause_requested = True
