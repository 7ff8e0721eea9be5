"""Messages into the player's language."""

import re

from packschema.placeholders import COUNTER_PREFIX, fill
from thetree.state.message import Message
from treeschema.bundle import Bundle
from treeschema.kinds.phrases import Phrases

_UNSPACED = r"\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef"
_BREAK_IN_UNSPACED_SCRIPT = re.compile(rf"(?<=[{_UNSPACED}])\n|\n(?=[{_UNSPACED}])")
_EMPTY_LINE = re.compile(r"\n\n+")


class Translator:
    def __init__(self, bundle: Bundle, language: str) -> None:
        self._bundle = bundle
        self._language = language
        self.phrases = bundle.registry.only(Phrases)
        self._lines: dict[str, str] = {}

    def text(self, key: str) -> str:
        if key not in self._lines:
            self._lines[key] = " ".join(self.paragraphs(Message(key)))
        return self._lines[key]

    def say(self, message: Message) -> str:
        """One line."""
        return " ".join(self.paragraphs(message)) if message.arguments else self.text(message.key)

    def paragraphs(self, message: Message) -> list[str]:
        """A single line break is reflowed, and an empty line starts a paragraph."""
        # A save can outlive the text that it quotes.
        known = message.key in self._bundle.source_text
        text = self._bundle.text(message.key, self._language) if known else "…"
        filled = fill(text, lambda name: self._argument(message, name))
        lines = "\n".join(line.strip(" \t") for line in filled.strip().split("\n"))
        return [_BREAK_IN_UNSPACED_SCRIPT.sub("", part).replace("\n", " ") for part in _EMPTY_LINE.split(lines)]

    def _argument(self, message: Message, name: str) -> str:
        match message.arguments.get(name):
            case Message() as inner:
                return self.say(inner)
            case int() as number:
                return f"{number:,}"
            case str() as text:
                return text
        return "0" if name.startswith(COUNTER_PREFIX) else self._bundle.text(self.phrases.story.someone, self._language)
