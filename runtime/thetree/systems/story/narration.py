"""The lines of an event's dialog, and the pages of the journal."""

from collections.abc import Iterable

from thetree.engine.digest import append_to_log
from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.staff import OWNER_ID
from thetree.state.story import Actor, EventInstance, Line, Page
from thetree.systems.story import conditions, readers
from treeschema.kinds.event import Event
from treeschema.scalars import ContentFilter
from treeschema.script import OWNER, Choice

KEPT_PAGES = 100
_KEPT_LINES = 4000


def cast_list(roles: dict[str, Actor]) -> str:
    """Encodes a cast for a domain event, which holds only plain values and may outlive the event."""
    return " ".join(f"{role}={roles[role].name_key}" for role in sorted(roles))


def cast_from(cast: str) -> dict[str, Actor]:
    return {role: Actor("", "", name_key) for role, _, name_key in (part.partition("=") for part in cast.split())}


def is_faded(sim: Simulation, event: Event) -> bool:
    return event.adult_content and sim.state.standing.content_filter is not ContentFilter.NONE


def opening_text_keys(sim: Simulation, event: Event, roles: dict[str, Actor]) -> list[str]:
    """Returns the text of an event that has no script, or the first of its variants that holds."""
    holding = (it.text for it in event.variants.values() if conditions.all_hold(sim, it.conditions, roles))
    return [next(holding, event.text)] if event.text else []


def lines(sim: Simulation, texts: Iterable[str | Message], roles: dict[str, Actor], speaker: str = "") -> list[Line]:
    """Shows story texts by their keys, and messages that are filled in already."""
    owner = Actor(OWNER_ID, OWNER_ID, sim.phrase("story.owner").key)
    someone = Actor("", "", sim.phrase("story.someone").key)
    actor = roles.get(speaker, owner if speaker == OWNER else someone) if speaker else None
    messages = (readers.story_text(sim, it, roles, is_shown=True) if isinstance(it, str) else it for it in texts)
    return [Line(it.key, it.arguments, it.readings, actor) for it in messages]


def tell(sim: Simulation, instance: EventInstance, texts: Iterable[str | Message], speaker: str = "") -> None:
    """Adds lines to an event's dialog. Nobody reads a background event."""
    if sim.content.events[instance.event_id].foreground:
        add_lines(sim, instance, lines(sim, texts, instance.roles, speaker))


def add_lines(sim: Simulation, instance: EventInstance, more: list[Line]) -> None:
    """A dialog that goes round and round forgets its oldest answers, and what led to them."""
    for line in more:
        sim.journal.append(instance.texts, line)
    if len(instance.texts) > _KEPT_LINES and any(it.is_answer for it in more):
        sim.journal.edit(instance).texts = instance.texts[-_KEPT_LINES // 2 :]


def shown(sim: Simulation, instance: EventInstance, key: str) -> Message:
    """Returns a title or a choice's text as it was settled, or else as it reads now."""
    return instance.shown.get(key) or readers.story_text(sim, key, instance.roles)


def settle_offers(sim: Simulation, instance: EventInstance, choices: Iterable[Choice]) -> None:
    title = sim.content.events[instance.event_id].title
    keys = dict.fromkeys(key for it in choices for key in (it.text, it.unavailable_text) if key)
    settled = {key: readers.story_text(sim, key, instance.roles, is_shown=True) for key in keys}
    sim.journal.edit(instance).shown = {title: _title(sim, instance), **settled}


def _title(sim: Simulation, instance: EventInstance) -> Message:
    key = sim.content.events[instance.event_id].title
    return instance.shown.get(key) or readers.story_text(sim, key, instance.roles, is_shown=True)


def start_of_latest(texts: list[Line]) -> int:
    """Returns the index of the first line after the last answer."""
    return next((at + 1 for at in reversed(range(len(texts))) if texts[at].is_answer), 0)


def add_page(sim: Simulation, instance: EventInstance, *, is_read: bool = True) -> None:
    """The journal keeps all of an event's dialog, though the player need read only what follows the last answer."""
    texts, at = instance.texts, start_of_latest(instance.texts)
    if not texts:
        return
    before, answer, after = (texts[: at - 1], texts[at - 1], texts[at:]) if at else ([], None, texts)
    if not is_read:
        before, answer, after = texts, None, []
    page = Page(
        sim.state.pages.count + 1,
        sim.now,
        instance.event_id,
        _title(sim, instance),
        after,
        dict(instance.roles),
        before,
        answer,
        instance.first_id,
    )
    _keep(sim, page)


def write_page(sim: Simulation, source_id: str, title: Message, texts: list[Line], roles: dict[str, Actor]) -> None:
    _keep(sim, Page(sim.state.pages.count + 1, sim.now, source_id, title, texts, dict(roles)))


def _keep(sim: Simulation, page: Page) -> None:
    append_to_log(sim.journal, sim.state.pages, page, keep=KEPT_PAGES)
    sim.pause_requested |= bool(page.texts)
