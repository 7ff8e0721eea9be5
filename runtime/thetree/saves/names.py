"""What players call the definitions in their game. A save keeps these names, since a later bundle may lack them."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from thetree.bundles import nearest_language
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.saves import references
from thetree.saves.manifest import SavedPack
from treeschema.bundle import Bundle, BundleError
from treeschema.kinds.expedition.gear import Craft

# Between them, these keep a manifest within its limit.
_LONGEST_NAME = 80
_MOST_NAMES = 500


def in_use(sim: Simulation, bundle: Bundle, language: str) -> dict[str, str]:
    return _named(sorted(references.definitions_in_use(sim) - unmet(sim)), bundle, language)


def unmet(sim: Simulation) -> set[str]:
    """The parts of the story under way whose names would give something away."""
    story = sim.state.story
    events = {it.event_id for it in (*story.scheduled.values(), *story.waiting.values())}
    only_remembered = references.remembered(sim) - references.definitions_in_use(sim)
    return events | only_remembered | {it.definition_id for it in sim.state.talk.rumours.values()}


@dataclass(frozen=True)
class Glossary:
    """The names of what a bundle no longer has."""

    saved: Mapping[str, str] = field(default_factory=dict)
    language: str = ""
    built_in: Callable[[], Bundle] | None = None
    """A save of the first release has no names, and the built-in game knows most of what it can have lost."""

    def of_definitions(self, ids: list[str]) -> dict[str, str]:
        unknown = [it for it in ids if it not in self.saved]
        lent = _named(unknown, self._lender, self.language) if unknown and self._lender else {}
        return {it: self.saved.get(it) or lent.get(it) or it for it in ids}

    def of_pack(self, pack: SavedPack) -> str:
        lent = self._lender.packs if not pack.name and self._lender else ()
        return next((it.name for it in lent if it.pack_id == pack.pack_id), pack.name or pack.pack_id)[:_LONGEST_NAME]

    @cached_property
    def _lender(self) -> Bundle | None:
        with suppress(BundleError):
            return self.built_in() if self.built_in else None
        return None


def of_definition(bundle: Bundle, definition_id: str) -> str | None:
    """The key of its name's text."""
    definition = bundle.registry.definitions.get(definition_id)
    if isinstance(definition, Craft):
        return of_definition(bundle, definition.output)
    return getattr(definition, "display_name", None) or getattr(definition, "title", None)


def _named(ids: Iterable[str], bundle: Bundle, language: str) -> dict[str, str]:
    words = Translator(bundle, nearest_language(language, bundle.languages) or language)
    named = ((it, words.text(key)[:_LONGEST_NAME]) for it in ids if (key := of_definition(bundle, it)))
    return dict(islice(named, _MOST_NAMES))
