"""The one formatter of text, for the story and the interface: keys and messages into the player's language."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache

from packschema.expressions import LARGEST_NUMBER
from packschema.languages import base_language
from packschema.rendering import Renderer, Styled, styled
from packschema.text import Form, has_braces
from thetree.bundles import find_text, nearest_language
from thetree.projections.numbers import Numbers
from thetree.state.message import Message, Quotes
from thetree.systems.story.settling import holds, option_key, reading_key
from treeschema.arithmetic import evaluate
from treeschema.bundle import Bundle
from treeschema.controls import KEY_PLACEHOLDERS, Control
from treeschema.kinds.phrases import Phrases
from treeschema.scalars import Gender
from treeschema.story_text import Placeholder, meaning_of, variables_in
from treeschema.terms import Junction, Predicate
from treeschema.variables import Variable

_UNSPACED = r"\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
_BREAK_IN_UNSPACED_SCRIPT = re.compile(rf"(?<=[{_UNSPACED}])\n|\n(?=[{_UNSPACED}])")
_CATALOGUES = ("interface.", "phrases.", "island.")
_EMPTY_LINE = re.compile(r"\n\n+")
_REMEMBERED_FORMATS = 1024


class Translator:
    """Its results are plain text. Those with emphasis are `Styled`, and know where it is."""

    def __init__(self, bundle: Bundle, language: str, quotes: Quotes | None = None) -> None:
        """`quotes` has the words of lines that the bundle may have lost."""
        self._bundle, self._quotes = bundle, quotes or Quotes()
        self._language = language
        self.numbers = Numbers(language)
        self.key_labels: Mapping[Control, str] = {}
        (self._phrases_id,) = bundle.registry.all(Phrases)
        self._templates: dict[tuple[str, str], tuple[str, str, str]] = {}
        self._lines: dict[str, str] = {}
        self._formatted = lru_cache(_REMEMBERED_FORMATS)(self._format)

    def label_keys(self, labels: Mapping[Control, str]) -> None:
        """Says what `{key.NAME}` shows. Until then, it shows the usual key of a US keyboard."""
        self.key_labels = labels
        self._lines.clear()
        self._formatted.cache_clear()

    def key_label(self, control: Control) -> str:
        return self.key_labels.get(control) or control.value.key.title()

    def text(self, key: str) -> str:
        if key not in self._lines:
            self._lines[key] = styled(self.marked(Message(key)))
        return self._lines[key]

    def phrase(self, key: str, /, **arguments: int | str | Message) -> str:
        """Words a key of the `phrases` catalogue, such as `refusal.busy`, on one line."""
        key = f"{self._phrases_id}.{key}"
        return self.say(Message(key, arguments)) if arguments else self.text(key)

    def say(self, message: Message) -> str:
        """Words a message on one line."""
        return styled(self.marked(message)) if message.arguments or message.readings else self.text(message.key)

    def paragraphs(self, message: Message) -> list[str]:
        """A single line break is reflowed, and an empty line starts a paragraph."""
        return [it for it in Styled.each_of(self._reflowed(message)) if it]

    def format(self, key: str, arguments: Mapping[str, object]) -> str:
        """Fills in the placeholders of a text, and leaves its line breaks."""
        # Values of other types may be equal and yet read differently, as a text does with emphasis.
        is_plain = all(type(it) in (int, str) for it in arguments.values())
        return (self._formatted if is_plain else self._format)(key, *arguments.items())

    def _format(self, key: str, *arguments: tuple[str, object]) -> str:
        return styled(self._render(key, dict(arguments), None))

    def marked(self, message: Message) -> str:
        """Words a message on one line, as a part of another."""
        return " ".join(self._reflowed(message))

    def name(self, key: str) -> str:
        """A name is never read as story text, so it cannot name someone in its turn."""
        text, _, language = self._template(key, self._language)
        return Renderer(language, {}).render(text).strip()

    def pronoun(self, name_key: str, form: str, language: str) -> str:
        key = f"pronoun.{self.gender(name_key)}.{form.lower()}"
        word = self._template(f"{self._phrases_id}.{key}", language)[0]
        return word[:1].upper() + word[1:] if form[0].isupper() else word

    def name_key(self, person: str) -> str:
        """Returns a character's name, and for anyone else the word for someone unknown."""
        character = self._bundle.registry.characters.get(person)
        return character.display_name if character else f"{self._phrases_id}.story.someone"

    def gender(self, name_key: str) -> Gender:
        return self._genders.get(name_key, Gender.OTHER)

    @cached_property
    def _genders(self) -> dict[str, Gender]:
        """A person's gender goes with their name, which outlasts their stay."""
        content = self._bundle.registry
        peoples = [(it.names, it.genders) for it in content.guests.values()]
        peoples += [(it.names, it.genders) for it in content.races.values()]
        spelt = self._bundle.source_text
        named = {key: genders.get(spelt[key], Gender.OTHER) for names, genders in peoples for key in names.values()}
        return named | {it.display_name: it.gender for it in content.characters.values()}

    def _reflowed(self, message: Message) -> list[str]:
        filled = self._render(message.key, message.arguments, message.readings.entries if message.readings else None)
        lines = "\n".join(line.strip(" \t") for line in filled.strip().split("\n"))
        return [_BREAK_IN_UNSPACED_SCRIPT.sub("", part).replace("\n", " ") for part in _EMPTY_LINE.split(lines)]

    def _render(self, key: str, arguments: Mapping[str, object], readings: Mapping[str, int] | None) -> str:
        """Whatever the player reads comes by here."""
        text, version, language = self._template(key, self._language)
        if not has_braces(text):
            return text
        if version and readings is not None and not all(reading_key(it) in readings for it in variables_in(text)):
            # The translation came after the line was shown, and asks for something that was not noted then.
            text, version, language = self._template(key, "")
        renderer = StoryRenderer(self, language, version, arguments, readings or {})
        # The game's own words stand among its figures, so their numbers are the player's even where they are English.
        if key.startswith(_CATALOGUES) or base_language(language) == base_language(self._language):
            renderer.numbers = self.numbers
        return renderer.render(text)

    def _template(self, key: str, wanted: str) -> tuple[str, str, str]:
        """Returns a text, the translation that it is from or "" for the source, and its language."""
        if (key, wanted) not in self._templates:
            # A save can outlive the text that it quotes.
            text, version, language = "…", "", "en"
            if found := find_text(self._bundle, key):
                versions = found[0].versions(found[1])
                # The compiler has done this for the bundle's own texts, and it alone knew their packs' languages.
                nearest = wanted if found[0] is self._bundle else nearest_language(wanted, versions)
                version = nearest if nearest in versions else ""
                text, language = versions[version], version or found[0].source_languages.get(found[1], "en")
            elif "" in (quoted := self._quotes.entries.get(key, {})):
                version = nearest_language(wanted, quoted) or ""
                text, language = quoted[version], version or language
            self._templates[key, wanted] = text, version, language
        return self._templates[key, wanted]


class StoryRenderer(Renderer):
    """Fills in story text from what was read when it was shown."""

    def __init__(
        self,
        words: Translator,
        language: str,
        version: str,
        arguments: Mapping[str, object],
        readings: Mapping[str, int],
    ) -> None:
        super().__init__(language, arguments)
        self._words, self._version, self._readings = words, version, readings
        self.numbers = Numbers(language)

    def number(self, value: int) -> str:
        return self.numbers.whole(value)

    def value(self, form: Form) -> int | str:
        assert form.expr
        if (given := self.arguments.get(form.expr.word)) is not None and form.expr.op == "word":
            return self._words.marked(self._counted(given)) if isinstance(given, Message) else super().value(form)
        if control := KEY_PLACEHOLDERS.get(form.expr.word):
            return self._words.key_label(control)
        meaning = meaning_of(form.kind, form.expr)
        if isinstance(meaning, Placeholder):
            return int(meaning.name[:15]) if meaning.name.isdigit() else self._person(meaning)
        assert not isinstance(meaning, Predicate | Junction)
        return max(-LARGEST_NUMBER, min(LARGEST_NUMBER, evaluate(meaning, self._read)))

    def option(self, form: Form) -> int:
        if form.expr:
            return 0 if holds(meaning_of("if", form.expr), self._read) else 1
        return self._readings.get(option_key(self._version, form), 0) % len(form.options)

    def _counted(self, name: Message) -> Message:
        """The name of one of the game's numbers agrees with the count that it stands beside."""
        if isinstance(count := self.arguments.get("count"), int) and ".value." in name.key and not name.arguments:
            return Message(name.key, {"count": count})
        return name

    def _read(self, variable: Variable) -> int:
        """A save that is older than readings has the game's values and counters among the arguments."""
        found = self._readings.get(key := reading_key(variable), self.arguments.get(key))
        return found if isinstance(found, int) else 0

    def _person(self, asked: Placeholder) -> str:
        given = self.arguments.get(asked.name)
        name_key = given.key if isinstance(given, Message) else self._words.name_key(asked.name)
        if asked.part == "gender":
            return self._words.gender(name_key)
        return self._words.pronoun(name_key, asked.part, self.language) if asked.part else self._words.name(name_key)
