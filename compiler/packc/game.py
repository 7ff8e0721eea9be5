"""The description of a game, which is all that `packc` knows of it. See docs/your-game.md."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from packc.edit.local_names import LocalNames
    from packc.link.edits import ConflictResolver, Edit
    from packc.link.shapes import Record
    from packc.read.nodes import Node, Table
    from packc.rules import Rules
    from packschema.kinds import Schema


class Wording(NamedTuple):
    """The game's own examples and words, for messages and `--help`."""

    title: str = "a game"
    pack: str = "my_pack"
    other_pack: str = "other_pack"
    id: str = "kind.name"
    new_id: str = "kind.new_name"
    shown_id: str = "kind.name"
    text_field: str = "title"
    symbols: str = "an ID or a name"
    renaming_inside: str = ""
    """A paragraph for the help of `packc rename`, about the game's `local_names`."""
    starter: str = "a manifest"
    next_step: str = "To check it: packc validate {folder}"


class Game:
    """An entry point in the group `packc.games` names a subclass.

    Any attribute may be a `cached_property`, so that a large game imports its models only for commands that need them.
    """

    wording = Wording()
    base_pack: str | None = None
    """The built-in pack that is part of every set."""
    default_packs: Sequence[str] = ()
    """The other built-in packs that players have switched on. `packc package` checks a pack with them too."""
    starter: Mapping[str, str] = {}
    """The files that `packc new` adds to a manifest, by path. `PACK` in them stands for the pack's ID."""
    catalogue: Path | None = None
    """A folder of TOML files that describe the game's rules for `packc explain`, and may add to the toolkit's."""
    primer: Path | None = None
    """A file from `api.build_primer`, which spares a first run from checking the built-in packs."""
    title_fields: Sequence[str] = ("title", "name")
    """The fields that may name a definition in an editor's hover text."""
    outline_field = ""
    """The map whose keys stand under a definition in an editor's outline."""

    def __init__(self, name: str = "") -> None:
        self.name = name

    def __reduce__(self) -> tuple[type["Game"], tuple[str]]:
        return type(self), (self.name,)

    @cached_property
    def schema(self) -> "Schema":
        from packschema.kinds import Schema

        return Schema({})

    @cached_property
    def schema_files(self) -> Sequence[Path]:
        """Any data files that `schema` is made from. The cache is dropped when one changes."""
        return ()

    @cached_property
    def rules(self) -> "Rules":
        from packc.rules import Rules

        return Rules()

    @cached_property
    def local_names(self) -> "LocalNames":
        """What `packc rename` can rename inside a definition."""
        from packc.edit.local_names import LocalNames

        return LocalNames()

    def merge(
        self, resolver: "ConflictResolver", shape: "Record", base: "Table | None", edits: "Sequence[Edit]"
    ) -> "Node | None":
        """Applies edits to a definition. A game may let them reach parts that have no path of names."""
        from packc.link.merge import merge

        return merge(resolver, shape, base, edits)

    @cached_property
    def commands(self) -> Sequence[Callable[..., None]]:
        """Functions for typer to make into more commands of `packc`."""
        return ()

    @cached_property
    def packs(self) -> Path:
        """The folder of built-in packs: `packs` in the game's package or, in a checkout, just above it."""
        places = [
            folder / "packs" for folder in Path(sys.modules[type(self).__module__].__file__ or "").resolve().parents[:3]
        ]
        return next(filter(Path.is_dir, places), places[0])

    @cached_property
    def packages(self) -> tuple[str, ...]:
        """The top-level packages that hold its code. The cache is dropped when their source changes."""
        rules = self.rules
        parts = (type(self), *self.schema.models, *rules.per_definition, *rules.per_set)
        modules = (it.partition(":")[0] if isinstance(it, str) else it.__module__ for it in parts)
        return tuple(sorted({it.partition(".")[0] for it in modules}))
