"""The words that a game gives to its expressions, its braces and its roles."""

import sys
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from packc.analysis.content import Content
from packc.diagnostics.finding import Place
from packc.diagnostics.wording import a
from packc.game import Game
from packc.lsp.slots import Operand
from packschema.markers import Span

if TYPE_CHECKING:
    from packc.lsp.site import Site


class Offer(NamedTuple):
    word: str
    meaning: str = ""
    sequel: str = ""
    """What must follow the word, and is put in with it: a key's colon, or a function's bracket."""


class Declaration(NamedTuple):
    """A name that is good only inside some definitions, such as a role."""

    name: str
    meaning: str
    place: Place | None = None
    """Where it is declared, unless the game itself supplies it."""


class Vocabulary:
    """A game subclasses this, under the same name, in a module `lsp` beside that of its `Game`."""

    declaring_fields: Mapping[str, str] = {}
    """The fields whose keys or values declare local names, each with the space of those names."""

    def operands(self, site: "Site", slot: Operand, stem: str) -> Iterable[Offer]:
        """Returns the words that may stand in an expression. The `stem` is what has been typed up to the last dot."""
        return ()

    def cases(self, subject: str) -> Iterable[Offer]:
        """Returns the cases of a `select` on this subject, or none if it is a number."""
        return ()

    def name_in(self, site: "Site", slot: Operand, word: str) -> Span | None:
        """Returns the ID or the name in one word of an expression."""
        return None

    def reserved(self, site: "Site", space: str) -> Iterable[Offer]:
        """Returns the words that the field under the cursor takes besides the names of a space."""
        return ()

    def declarations(self, content: Content, key: str, space: str) -> Iterable[Declaration]:
        """Returns the names that a definition may use, of a space that is not among the schema's `name_spaces`."""
        for use in content.facts[key].names:
            if (use.space, use.role) == (space, "sets"):
                yield Declaration(use.value, f"{a(space).capitalize()} of {key}.", content.place(key, use.path))


@cache
def vocabulary_of(game: Game) -> Vocabulary:
    package = sys.modules[type(game).__module__].__package__
    module = import_module(f"{package}.lsp") if package and find_spec(f"{package}.lsp") else None
    found: Vocabulary = getattr(module, "Vocabulary", Vocabulary)()
    return found
