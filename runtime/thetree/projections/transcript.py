"""A conversation in keys and numbers, for those who play without reading: autopilots and playtests."""

from collections.abc import Iterator

from msgspec import Struct

from packschema.text import Form
from thetree.engine.simulation import Simulation
from thetree.projections.words import StoryRenderer, Translator
from thetree.state.message import Message
from thetree.state.story import Line
from thetree.systems.story import conversation, narration, resolution
from treeschema.program import Program

Branch = tuple[int, int]
"""The first character of an `{if}` in its text, and the option that it shows."""


class Offer(Struct, frozen=True):
    name: str
    key: str
    times_taken: int


class OpenMenu(Struct, frozen=True):
    """The choices at which the game waits. Unlike a dialog, it costs no more as the conversation grows."""

    instance_id: str
    conversation_id: str
    event_id: str
    address: int
    offers: tuple[Offer, ...]
    """The choices that can be taken."""
    taken: dict[str, int]
    """How often each of the event's choices has been taken in this conversation, by its key."""


class Showing(Struct, frozen=True):
    event_id: str
    text_key: str
    branches: tuple[Branch, ...]
    words: str
    """The line as the player read it."""


class ReadingMark(Struct, frozen=True):
    """How much of the story has been read: pages, and the lines and last menu of each conversation under way."""

    pages: int = 0
    conversations: tuple[tuple[str, int, str], ...] = ()


def open_menu(sim: Simulation, _: Translator) -> OpenMenu | None:
    if (instance := sim.state.story.open) is None:
        return None
    program = sim.content.events[instance.event_id].program
    if (address := conversation.address_of(program, instance.place)) is None:
        return None
    offers = tuple(
        Offer(name, it.key, instance.taken.get(it.key, 0))
        for name, it in resolution.offered(instance, program.menus[address]).items()
        if not resolution.refusal_of(sim, it.choice, instance.roles)
    )
    first_id = instance.first_id or instance.id
    return OpenMenu(instance.id, first_id, instance.event_id, address, offers, dict(instance.taken))


def read_on(sim: Simulation, words: Translator, mark: ReadingMark) -> tuple[list[Showing], ReadingMark]:
    """Returns the lines that have been shown since a bookmark, and the reasons of greyed choices, with a new one."""
    pages, instance = sim.state.pages, sim.state.story.open
    if pages.count == mark.pages and instance is None:
        return [], mark
    read = {key: (count, menu_id) for key, count, menu_id in mark.conversations}
    fresh: list[tuple[str, Message]] = []
    for page in (it for it in pages.entries if it.number > mark.pages):
        lines = [*page.question, *filter(None, [page.answer]), *page.texts]
        fresh += [(page.event_id, it) for it in lines[read.pop(page.first_id, (0, ""))[0] :]]
    if instance and (was := read.get(instance.first_id, (0, "")))[1] != instance.id:
        fresh += [(instance.event_id, it) for it in (*instance.texts[was[0] :], *_reasons(sim))]
        read[instance.first_id] = len(instance.texts), instance.id
    mark = ReadingMark(pages.count, tuple((key, *it) for key, it in read.items()))
    return [_showing(sim, words, *it) for it in fresh if _is_read(sim, *it)], mark


def _reasons(sim: Simulation) -> Iterator[Message]:
    instance = sim.state.story.open
    if instance and (menu := conversation.menu_of(sim, instance)):
        for choice in (it.choice for it in resolution.offered(instance, menu).values()):
            is_worded = choice.unavailable_text and not choice.hidden_if_unavailable
            if is_worded and (refusal := resolution.refusal_in(sim, instance, choice)):
                yield refusal.reason


def _is_read(sim: Simulation, event_id: str, line: Message) -> bool:
    event = sim.content.events.get(event_id)
    return bool(event and not narration.is_faded(sim, event)) and not (isinstance(line, Line) and line.is_answer)


def _showing(sim: Simulation, words: Translator, event_id: str, line: Message) -> Showing:
    tracer = _BranchTracer(words, line)
    if "{" in (text := sim.versions_of(line.key).get("", "")) and line.readings:
        tracer.render(text)
    return Showing(event_id, line.key, tuple(tracer.branches), words.say(line))


class _BranchTracer(StoryRenderer):
    """A renderer of a line's source text that notes which way each `{if}` goes."""

    def __init__(self, words: Translator, line: Message) -> None:
        super().__init__(words, "en", "", line.arguments, line.readings.entries if line.readings else {})
        self.branches: list[Branch] = []

    def option(self, form: Form) -> int:
        taken = super().option(form)
        self.branches += [(form.start, taken)] if form.expr else []
        return taken


def menu_after_edit(old: Program, address: int, new: Program) -> int | None:
    """Returns the menu from which a save that waits at one of an older script goes on, if any."""
    return conversation.address_of(new, conversation.bookmark_of(old, address))
