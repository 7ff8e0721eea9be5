"""Turns the entries for an ID into one typed definition, on demand."""

from dataclasses import dataclass

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code
from packc.link.library import Library
from packc.link.outline import KEYWORDS
from packc.link.reading import Reading
from packc.link.validation import Heading, validate
from packc.read.nodes import Table
from packschema.kinds import model_for
from packschema.model import Definition


@dataclass(frozen=True, slots=True)
class Linked:
    id: str
    tree: Table
    definition: Definition | None
    reading: Reading
    findings: list[Finding]


class Linker:
    def __init__(self, library: Library) -> None:
        self.library = library

    def link(self, key: str) -> Linked:
        entry = self.library.definitions[key]
        model = model_for(key)
        assert model
        tree = entry.body.without(KEYWORDS)
        definition, reading, findings = validate(model, tree, Heading(entry.key, code(key)))
        return Linked(key, tree, definition, reading, findings)
