"""What a game asks of `packc query`, and the answers. Each travels as one JSON value."""

from msgspec import Struct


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
