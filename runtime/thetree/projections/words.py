"""The one formatter of text, for the story and the interface: keys and messages into the player's language."""

import re
from collections.abc import Mapping

from packschema.placeholders import fill
from thetree.bundles import find_text
from thetree.state.message import Message
from treeschema.bundle import Bundle
from treeschema.kinds.phrases import Phrases
from treeschema.values import COUNTER_PREFIX

_UNSPACED = r"\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
_BREAK_IN_UNSPACED_SCRIPT = re.compile(rf"(?<=[{_UNSPACED}])\n|\n(?=[{_UNSPACED}])")
_EMPTY_LINE = re.compile(r"\n\n+")


class Translator:
    def __init__(self, bundle: Bundle, language: str) -> None:
        self._bundle = bundle
        self._language = language
        (self._phrases_id,) = bundle.registry.all(Phrases)
        self._templates: dict[str, str] = {}
        self._lines: dict[str, str] = {}

    def text(self, key: str) -> str:
        if key not in self._lines:
            self._lines[key] = " ".join(self.paragraphs(Message(key)))
        return self._lines[key]

    def phrase(self, key: str, /, **arguments: int | str | Message) -> str:
        """Words a key of the `phrases` catalogue, such as `refusal.busy`, on one line."""
        return self.say(Message(f"{self._phrases_id}.{key}", arguments))

    def say(self, message: Message) -> str:
        """Words a message on one line."""
        return " ".join(self.paragraphs(message)) if message.arguments else self.text(message.key)

    def paragraphs(self, message: Message) -> list[str]:
        """A single line break is reflowed, and an empty line starts a paragraph."""
        filled = self.format(message.key, message.arguments)
        lines = "\n".join(line.strip(" \t") for line in filled.strip().split("\n"))
        return [_BREAK_IN_UNSPACED_SCRIPT.sub("", part).replace("\n", " ") for part in _EMPTY_LINE.split(lines)]

    def format(self, key: str, arguments: Mapping[str, object]) -> str:
        """Fills in the placeholders of a text, and leaves its line breaks. Whatever the player reads comes by here."""
        return fill(self._template(key), lambda name: self._argument(name, arguments.get(name)))

    def _template(self, key: str) -> str:
        if key not in self._templates:
            found = find_text(self._bundle, key)
            # A save can outlive the text that it quotes.
            self._templates[key] = found[0].text(found[1], self._language) if found else "…"
        return self._templates[key]

    def _argument(self, name: str, value: object) -> str:
        match value:
            case Message():
                return self.say(value)
            case int():
                return f"{value:,}"
            case None:
                return "0" if name.startswith(COUNTER_PREFIX) else self._template(f"{self._phrases_id}.story.someone")
        return str(value)
