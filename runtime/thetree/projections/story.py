"""Event dialogs, and the pages that need no answer."""

from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from thetree.engine.simulation import Simulation
from thetree.projections import looks, previews
from thetree.projections.words import Translator
from thetree.state.staff import OWNER_ID
from thetree.state.story import Actor, Line, Page
from thetree.systems.place import world
from thetree.systems.story import conversation, limits, narration, resolution, values
from treeschema.kinds.event import Event
from treeschema.program import Say


class ChoiceView(Struct, frozen=True):
    name: str
    text: str
    cost: str
    """The cost in words, which is empty if the choice is free."""
    unavailable_because: str | None
    effects: tuple[str, ...]
    """What it is known to do."""
    key: str = ""
    """What tells it from any other choice of the event."""
    times_taken: int = 0
    """How often it has been taken in this conversation."""


class LineView(Struct, frozen=True):
    """Narration, someone's speech, or the player's own answer."""

    paragraphs: tuple[str, ...]
    speaker: str = ""
    portrait: str | None = None
    is_answer: bool = False
    text_key: str = ""
    figure: str | None = None
    """The sprite that the speaker walks about in, which can stand in for a portrait."""


class DialogView(Struct, frozen=True):
    """An event that is waiting for `ChooseEventOption`. At least one of its choices can be taken."""

    instance_id: str
    revision: int
    event_id: str
    title: str
    paragraphs: tuple[str, ...]
    portrait: str | None
    speaker: str
    """The name of whoever the portrait would show, or empty if nobody takes part."""
    choices: tuple[ChoiceView, ...]
    hidden_choices: tuple[str, ...] = ()
    conversation_id: str = ""
    """It stays the same from answer to answer, and is that of the page at the end."""
    earlier: tuple[LineView, ...] = ()
    """The lines up to and including the last answer."""
    lines: tuple[LineView, ...] = ()
    """The lines since then, which `paragraphs` has as plain text."""
    picture: str | None = None
    figure: str | None = None
    is_scripted: bool = False
    """The event or one of its choices has a script."""
    has_speakers: bool = False
    """Somebody speaks in its script, whether or not they have yet."""
    way_out: ChoiceView | None = None
    """The game's own choice, in a dialog that keeps going round."""


class PageView(Struct, frozen=True):
    """An event without choices, or what came of a choice. The game does not wait for it to be read."""

    number: int
    minute: int
    event_id: str
    title: str
    paragraphs: tuple[str, ...]
    portrait: str | None
    speaker: str
    conversation_id: str = ""
    earlier: tuple[LineView, ...] = ()
    lines: tuple[LineView, ...] = ()
    picture: str | None = None
    figure: str | None = None
    is_scripted: bool = False
    has_speakers: bool = False


class JournalHeading(Struct, frozen=True):
    number: int
    minute: int
    title: str
    answer: str
    """It is empty unless the player gave exactly one."""
    line_count: int


class JournalEntry(Struct, frozen=True):
    page: PageView
    question: tuple[str, ...]
    """The text of an event with choices; `page` then holds what came of the `answer`."""
    answer: str


class _Look(NamedTuple):
    name: str = ""
    portrait: str | None = None
    figure: str | None = None


class _History:
    """The lines of the open dialog up to its last answer, so that each answer words only what it has added."""

    def __init__(self, _: Simulation) -> None:
        self._reader: tuple[Translator, bool] | None = None
        self._texts: list[Line] = []
        self._views: tuple[LineView, ...] = ()

    def worded(self, sim: Simulation, words: Translator, event_id: str, texts: list[Line]) -> tuple[LineView, ...]:
        reader = words, narration.is_faded(sim, sim.content.events[event_id])
        if reader != self._reader or texts[: len(self._texts)] != self._texts:
            self._reader, self._texts, self._views = reader, [], ()
        self._views += _lines(sim, words, event_id, texts[len(self._texts) :])
        self._texts = texts
        return self._views


def dialog_view(sim: Simulation, words: Translator) -> DialogView | None:
    instance = sim.state.story.open
    if instance is None or (menu := conversation.menu_of(sim, instance)) is None:
        return None
    event, choices = sim.content.events[instance.event_id], {}
    for name, entry in resolution.offered(instance, menu).items():
        choice = entry.choice
        refusal = resolution.refusal_in(sim, instance, choice)
        if not (refusal and choice.hidden_if_unavailable):
            choices[name] = ChoiceView(
                name=name,
                text=words.say(narration.shown(sim, instance, choice.text)),
                cost=_cost_text(sim, words, *resolution.price_of(sim, choice.cost, instance.roles)),
                unavailable_because=words.say(refusal.reason) if refusal else None,
                effects=previews.effects_of(sim, words, choice, instance.roles),
                key=entry.key,
                times_taken=instance.taken.get(entry.key, 0),
            )
    face = _face(sim, words, instance.event_id, instance.roles)
    at = narration.start_of_latest(instance.texts)
    lines = _lines(sim, words, instance.event_id, instance.texts[at:])
    way_out = None
    if limits.may_walk_away(sim, instance):
        way_out = ChoiceView(limits.WALK_AWAY, words.say(sim.phrase("story.walk_away")), "", None, ())
    return DialogView(
        instance_id=instance.id,
        revision=instance.revision,
        event_id=instance.event_id,
        title=words.say(narration.shown(sim, instance, event.title)),
        paragraphs=_paragraphs(lines),
        portrait=face.portrait,
        speaker=face.name,
        choices=tuple(choices.values()),
        hidden_choices=tuple(name for name in menu.entries if name not in choices),
        conversation_id=instance.first_id or instance.id,
        earlier=sim.cached(_History).worded(sim, words, instance.event_id, instance.texts[:at]),
        lines=lines,
        picture=None if narration.is_faded(sim, event) else event.picture,
        figure=face.figure,
        is_scripted=_is_scripted(event),
        has_speakers=_has_speakers(event),
        way_out=way_out,
    )


def is_in_conversation(sim: Simulation, _: Translator) -> bool:
    """Says whether an event that has had an answer wants another, even if an urgent one has come before it."""
    story = sim.state.story
    return any(it and it.taken for it in (story.open, *story.waiting.values()))


def journal_headings(sim: Simulation, words: Translator) -> list[JournalHeading]:
    """Lists the recent story, latest first, and words none of its lines."""
    return [
        JournalHeading(
            page.number,
            page.minute,
            words.say(page.title),
            words.say(page.answer) if page.answer and not any(it.is_answer for it in page.question) else "",
            len(page.question) + bool(page.answer) + len(page.texts),
        )
        for page in reversed(sim.state.pages.entries)
    ]


def journal_lines(sim: Simulation, words: Translator, number: int, wanted: slice) -> tuple[LineView, ...]:
    page = next(it for it in sim.state.pages.entries if it.number == number)
    return _lines(sim, words, page.event_id, [*_earlier(page), *page.texts][wanted])


def journal(sim: Simulation, words: Translator) -> list[JournalEntry]:
    """The recent story, latest first."""
    return [
        JournalEntry(
            page_view(sim, words, page),
            _paragraphs(_lines(sim, words, page.event_id, page.question)),
            words.say(page.answer) if page.answer else "",
        )
        for page in reversed(sim.state.pages.entries)
    ]


def page_view(sim: Simulation, words: Translator, page: Page) -> PageView:
    event, lines = sim.content.events.get(page.event_id), _lines(sim, words, page.event_id, page.texts)
    face = _face(sim, words, page.event_id, page.roles)
    return PageView(
        page.number,
        page.minute,
        page.event_id,
        words.say(page.title),
        _paragraphs(lines),
        face.portrait,
        face.name,
        conversation_id=page.first_id,
        earlier=_lines(sim, words, page.event_id, _earlier(page)),
        lines=lines,
        picture=event.picture if event and not narration.is_faded(sim, event) else None,
        figure=face.figure,
        is_scripted=event is not None and _is_scripted(event),
        has_speakers=event is not None and _has_speakers(event),
    )


def _earlier(page: Page) -> list[Line]:
    return [*page.question, replace(page.answer, is_answer=True)] if page.answer else page.question


def _is_scripted(event: Event) -> bool:
    return bool(event.script) or any(it.script for it in event.choices.values())


def _has_speakers(event: Event) -> bool:
    return any(isinstance(it, Say) and it.speaker for it in event.program.steps)


def _lines(sim: Simulation, words: Translator, event_id: str, texts: list[Line]) -> tuple[LineView, ...]:
    """Under the `fade` filter, one neutral line stands for each run of a rated event's lines."""
    event, views = sim.content.events.get(event_id), []
    for is_answer, run in groupby(texts, key=lambda it: it.is_answer):
        if event and narration.is_faded(sim, event) and not is_answer:
            views.append(LineView(tuple(words.paragraphs(sim.phrase("story.faded")))))
            continue
        for line in run:
            name, portrait, figure = _look(sim, words, line.speaker)
            views.append(LineView(tuple(words.paragraphs(line)), name, portrait, is_answer, line.key, figure))
    return tuple(it for it in views if it.paragraphs)


def _paragraphs(lines: tuple[LineView, ...]) -> tuple[str, ...]:
    return tuple(paragraph for line in lines for paragraph in line.paragraphs)


def _look(sim: Simulation, words: Translator, actor: Actor | None) -> _Look:
    if actor is None:
        return _Look()
    content, name = sim.content, words.text(actor.name_key)
    if character := content.characters.get(actor.id):
        return _Look(name, character.portrait)
    if actor.id == OWNER_ID:
        return _Look(name, figure=sim.cached(world.opening_layout).owner_sprite)
    if staff := sim.state.workforce.staff.get(actor.id):
        return _Look(name, figure=looks.sprite_of(sim, words, staff))
    kind = content.guests.get(actor.definition_id) or content.roles.get(actor.definition_id)
    return _Look(name, figure=kind.sprite if kind else None)


def _face(sim: Simulation, words: Translator, source_id: str, roles: dict[str, Actor]) -> _Look:
    """Returns the look of an event's `speaker`: by default, the first of its own roles with a portrait."""
    event = sim.content.events.get(source_id)
    wanted = [event.speaker] if event and event.speaker else event.participants if event else sorted(roles)
    looks = [_look(sim, words, roles[role]) for role in wanted if role in roles]
    return next((it for it in looks if it.portrait), looks[0] if looks else _Look())


def _cost_text(sim: Simulation, words: Translator, amounts: dict[str, int], items: dict[str, int]) -> str:
    named = [(values.value_name(sim, name), count) for name, count in amounts.items()]
    named += [(values.name_of(sim, item_id), count) for item_id, count in items.items()]
    return ", ".join(words.phrase("story.cost", name=name, count=count) for name, count in named)
