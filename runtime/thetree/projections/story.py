"""Event dialogs, and the pages that need no answer."""

from dataclasses import dataclass

from thetree.engine.simulation import Simulation
from thetree.projections import previews
from thetree.projections.words import Translator
from thetree.state.message import Message
from thetree.state.story import Actor, Page
from thetree.systems.story import narration, resolution, values
from treeschema.kinds.event import Cost


@dataclass(frozen=True, slots=True)
class ChoiceView:
    name: str
    text: str
    cost: str
    """The cost in words, which is empty if the choice is free."""
    unavailable_because: str | None
    effects: tuple[str, ...]
    """What it is known to do."""


@dataclass(frozen=True, slots=True)
class DialogView:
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


@dataclass(frozen=True, slots=True)
class PageView:
    """An event without choices, or what came of a choice. The game does not wait for it to be read."""

    number: int
    minute: int
    event_id: str
    title: str
    paragraphs: tuple[str, ...]
    portrait: str | None
    speaker: str


@dataclass(frozen=True, slots=True)
class JournalEntry:
    page: PageView
    question: tuple[str, ...]
    """The text of an event with choices; `page` then holds what came of the `answer`."""
    answer: str


def dialog_view(sim: Simulation, words: Translator) -> DialogView | None:
    instance = sim.state.story.open
    if instance is None:
        return None
    event, arguments = sim.content.events[instance.event_id], values.placeholders(sim, instance.roles)
    choices = []
    for name, choice in event.choices.items():
        refusal = resolution.refusal_of(sim, choice, instance.roles)
        if not (refusal and choice.hidden_if_unavailable):
            text, cost = words.say(Message(choice.text, arguments)), choice.cost or Cost()
            reason = words.say(refusal.reason) if refusal else None
            effects = previews.effects_of(sim, words, choice.actions, instance.roles)
            choices.append(ChoiceView(name, text, _cost_text(sim, words, cost), reason, effects))
    portrait, speaker = _face(sim, words, instance.event_id, instance.roles)
    return DialogView(
        instance_id=instance.id,
        revision=instance.revision,
        event_id=instance.event_id,
        title=words.say(Message(event.title, arguments)),
        paragraphs=_paragraphs(sim, words, instance.event_id, instance.texts),
        portrait=portrait,
        speaker=speaker,
        choices=tuple(choices),
    )


def journal(sim: Simulation, words: Translator) -> list[JournalEntry]:
    """The recent story, latest first."""
    return [
        JournalEntry(
            page_view(sim, words, page),
            _paragraphs(sim, words, page.event_id, page.question),
            words.say(page.answer) if page.answer else "",
        )
        for page in reversed(sim.state.pages.entries)
    ]


def page_view(sim: Simulation, words: Translator, page: Page) -> PageView:
    paragraphs = _paragraphs(sim, words, page.event_id, page.texts)
    face = _face(sim, words, page.event_id, page.roles)
    return PageView(page.number, page.minute, page.event_id, words.say(page.title), paragraphs, *face)


def _paragraphs(sim: Simulation, words: Translator, event_id: str, texts: list[Message]) -> tuple[str, ...]:
    event = sim.content.events.get(event_id)
    if texts and event and narration.is_faded(sim, event):
        texts = [sim.phrase("story.faded")]
    return tuple(paragraph for text in texts for paragraph in words.paragraphs(text))


def _face(sim: Simulation, words: Translator, source_id: str, roles: dict[str, Actor]) -> tuple[str | None, str]:
    """The portrait and name of the first of an event's own roles that has a portrait, or else the first one's name."""
    event = sim.content.events.get(source_id)
    actors = [roles[role] for role in (event.participants if event else sorted(roles)) if role in roles]
    for actor in actors:
        if (character := sim.content.characters.get(actor.id)) and character.portrait:
            return character.portrait, words.text(actor.name_key)
    return None, words.text(actors[0].name_key) if actors else ""


def _cost_text(sim: Simulation, words: Translator, cost: Cost) -> str:
    amounts = [(values.value_name(sim, name), getattr(cost, name)) for name in ("gold", *resolution.SPENT_VALUES)]
    amounts += [(Message(sim.content.items[item_id].display_name), count) for item_id, count in cost.items.items()]
    counted = (words.phrase("story.cost", name=name, count=count) for name, count in amounts if count)
    return ", ".join(counted)
