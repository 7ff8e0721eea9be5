"""What `explore` looks for and reports: the events and other definitions of the given packs."""

from functools import cached_property

from thetree.projections.why_unused import KINDS
from treec.analysis.content import Content
from treec.playtest.impossibilities import Impossibilities
from treec.playtest.targets import Target, choices_of, lines_of
from treec.viability import unworkable
from treeschema.bundle import Bundle
from treeschema.kinds import kind_of


class Scope:
    def __init__(self, content: Content, bundle: Bundle, *, everything: bool = False) -> None:
        """Packs that write nothing of those kinds, such as one of balance values, get every event."""
        self.content, self.bundle, self.impossibilities = content, bundle, Impossibilities(content)
        every = [key for key in bundle.registry.definitions if kind_of(key) in ("event", *KINDS)]
        self.own = frozenset(key for key in every if content.authors(key) & content.library.given)
        keys = [key for key in every if everything or key in self.own] or [*bundle.registry.events]
        self.events = [key for key in keys if kind_of(key) == "event"]
        self.usables = [key for key in keys if kind_of(key) != "event"]
        """The rooms, guests, recipes, undertakings, roles, owner actions and islands."""

    @cached_property
    def targets(self) -> list[Target]:
        """The events, choices, lines and branches to which a game might come."""
        bundle = self.bundle
        every = (
            it
            for key in self.events
            for it in (Target(key), *choices_of(bundle, key).values(), *lines_of(bundle, key).values())
        )
        return [it for it in every if not self.impossibilities.of(it)]

    @cached_property
    def hopeless(self) -> set[str]:
        """The usables that are disabled, or that the compiler has proved cannot work."""
        return {*filter(self.impossibilities.is_disabled, self.usables), *unworkable(self.content)}
