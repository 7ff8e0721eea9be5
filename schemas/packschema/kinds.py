"""A game's schema: the kinds of definition that its packs and bundles hold."""

from collections.abc import Callable, Mapping
from functools import cached_property
from importlib import import_module
from typing import Any, get_args

from msgspec import Struct, field

from packschema.markers import Named
from packschema.model import Definition, Keyed, Model, field_types

TEST = "test"
"""A kind of this name lives in a pack's `tests` folder, and stays out of the bundle."""

ModelOrName = type[Definition] | str
"""A model, or its name as `module:Class`, which is imported only when a definition needs it."""


class Kind(Struct, frozen=True, dict=True):
    defined_by: ModelOrName
    single: bool = False
    """A game has exactly one, which the runtime finds by its kind."""
    cosmetic: bool = False
    """It has no part in the simulation, so a cosmetic pack may define or override it."""
    tables: Mapping[str, ModelOrName] = field(default_factory=dict)
    """If there are any, these are the kind's only IDs, each with its own model, and a game has them all."""
    refine: Callable[[], type[Definition]] | None = None
    """Builds a stricter subclass of the model, by which packs are read. It is called only when one is needed."""

    @cached_property
    def model(self) -> type[Definition]:
        return _imported(self.defined_by)

    @cached_property
    def table_models(self) -> dict[str, type[Definition]]:
        return {key: _imported(it) for key, it in self.tables.items()}

    @cached_property
    def strict_model(self) -> type[Definition]:
        return self.refine() if self.refine else self.model


class Schema:
    def __init__(
        self, kinds: Mapping[str, Kind], name_spaces: tuple[str, ...] | None = None, format_version: int = 1
    ) -> None:
        self.kinds = kinds
        self.tables = tuple(key for kind in kinds.values() for key in kind.tables)
        self.name_spaces = _spaces_in(self.models) if name_spaces is None else name_spaces
        """The `Named` spaces that all packs share, by default every one. `renamed` writes a name as `SPACE.NAME`."""
        self.format_version = format_version
        """The version of the game's bundles. Newer ones are refused."""
        self._kinds_of: dict[type[Definition], list[str]] = {}

    @property
    def models(self) -> list[type[Definition]]:
        return [it for kind in self.kinds.values() for it in (kind.model, *kind.table_models.values())]

    def knows(self, definition_id: str) -> bool:
        """Whether an ID is of a known kind, and is one of that kind's tables if it has any. It imports no model."""
        kind = self.kinds.get(kind_of(definition_id))
        return kind is not None and (not kind.tables or definition_id in kind.tables)

    def model_for(self, definition_id: str, *, strict: bool = False) -> type[Definition] | None:
        """The model of an ID, if the schema knows it."""
        kind = self.kinds.get(kind_of(definition_id))
        if kind is None:
            return None
        return kind.table_models.get(definition_id) if kind.tables else kind.strict_model if strict else kind.model

    def kinds_of(self, model: type[Definition]) -> list[str]:
        """The kinds that this model, or one of its name, defines. It imports no model."""
        if model not in self._kinds_of:
            named = ((key, it) for key, kind in self.kinds.items() for it in (kind.defined_by, *kind.tables.values()))
            found = {key for key, it in named if it is model or str(it).endswith(f":{model.__name__}")}
            self._kinds_of[model] = sorted(found)
        return self._kinds_of[model]


def _imported(model: ModelOrName) -> type[Definition]:
    if not isinstance(model, str):
        return model
    module, _, name = model.partition(":")
    found: type[Definition] = getattr(import_module(module), name)
    return found


def kind_of(definition_id: str) -> str:
    return definition_id.partition(".")[0]


def _spaces_in(models: list[type[Definition]]) -> tuple[str, ...]:
    parts: list[Any] = [*models]
    for part in parts:
        if isinstance(part, type) and issubclass(part, Model):
            hints = field_types(part)
            parts += [hints[name] for name in part.model_fields if hints[name] not in parts]
            members = part.members().values() if issubclass(part, Keyed) else ()
            parts += [it for make in members if (it := make()) not in parts]
        else:
            parts += get_args(part)
    return tuple(sorted({part.space for part in parts if isinstance(part, Named)}))
