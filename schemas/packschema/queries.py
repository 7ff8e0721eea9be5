"""What a game asks of `packc query`, and the answers. Each travels as one JSON value."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from packschema.languages import fallbacks, language_tag
from packschema.text import digest_of_words


class Describe(Struct, tag="describe", tag_field="query"):
    """The answer is a list with a `Description` or an `Unreadable` for each built-in pack, and then for each path."""

    paths: list[str]
    built_in: list[str] = []
    game: str | None = None


class Build(Struct, tag="build", tag_field="query"):
    """The set is exactly these packs, without their tests. The answer is an `Outcome`."""

    output: str
    paths: list[str]
    built_in: list[str] = []
    """The IDs of the game's own packs. A path that holds a pack of the same ID takes its place."""
    winners: list[tuple[str, str]] = []
    """Each winner of a clash, with its loser."""
    game: str | None = None


class ListingText(Struct, frozen=True):
    """A translation of a pack's name or description."""

    pack_id: str
    field: str
    language: str
    text: str
    source: int | None = None
    """The digest of the words that it was made for, if they are known."""


class Description(Struct, frozen=True, tag="pack", tag_field="is"):
    pack_id: str
    version: str
    name: str
    author: str = ""
    description: str = ""
    homepage: str = ""
    license: str = ""
    thumbnail: bytes | None = None
    dependencies: dict[str, str] = {}
    optional_dependencies: dict[str, str] = {}
    language: str = "en"
    translations: tuple[ListingText, ...] = ()
    """Those that it holds, for itself and for the packs that it depends on."""

    def in_language(self, language: str, beside: Iterable["Description"] = ()) -> "Description":
        """Returns it as a reader of the language sees it, with any translations of it that the packs `beside` hold."""
        own = [it for pack in (self, *beside) for it in pack.translations if it.pack_id == self.pack_id]
        changes = {}
        for field in {it.field for it in own}:
            words = getattr(self, field)
            texts = {
                it.language: it.text for it in own if it.field == field and it.source in (None, digest_of_words(words))
            }
            best = fallbacks(language_tag(language), {self.language, *texts})
            changes[field] = texts.get(best[0], words) if best else words
        return replace(self, **changes)


class Unreadable(Struct, frozen=True, tag="unreadable", tag_field="is"):
    reason: str


class MissingDependency(Struct, frozen=True, tag="missing_dependency", tag_field="is"):
    pack_id: str
    needs: str
    versions: str


class WrongVersion(Struct, frozen=True, tag="wrong_version", tag_field="is"):
    pack_id: str
    needs: str
    versions: str
    found: str


class Clash(Struct, frozen=True, tag="clash", tag_field="is"):
    """Two packs that disagree. `pack_id` is the one that loads later, unless that one is built in."""

    pack_id: str
    other: str
    definition: str
    """The ID that they disagree about. It is empty if the clash is not over a definition."""
    names: dict[str, str]
    """The definition's name by language, with its source text under "". It is empty if it has no name."""
    field: str
    """The path of the field, with dots. It is empty if the clash is over all of the definition."""
    can_be_won: bool
    """Naming a winner settles it. Otherwise only one of the two can be in the set."""
    reason: str


class Broken(Struct, frozen=True, tag="broken", tag_field="is"):
    pack_id: str
    """The pack at fault. It is empty if none is known to be."""
    reason: str


Problem = MissingDependency | WrongVersion | Clash | Broken


class Outcome(Struct, frozen=True):
    """The bundle has been written if there are no problems."""

    problems: tuple[Problem, ...] = ()
    report: str = ""
    """The errors, as `packc build` prints them."""
    settled: tuple[Clash, ...] = ()
    """The clashes that a winner has settled."""
