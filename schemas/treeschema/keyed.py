"""Derives one-key models from tables, so that no list is kept by hand."""

import sys
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pydantic import Field, create_model

from packschema.model import Keyed

_makers: dict[tuple[str, str], Callable[[], type[Keyed]]] = {}


class Later(partial[Any]):
    """A call that gives a body's type, for one that would be slow to import with the rest."""


def define(base: type[Keyed], key: str, body: Any, description: str | None, **class_variables: object) -> None:
    """A pack uses few of the keys, so each model is made only when it is first needed. `body` may be a `Later`."""
    module, name = base.__module__, key.title().replace("_", "") + base.__name__

    @cache
    def make() -> type[Keyed]:
        fields: dict[str, Any] = {key: (body() if isinstance(body, Later) else body, Field(description=description))}
        model = create_model(name, __base__=base, __module__=module, **fields)
        for variable, value in class_variables.items():
            setattr(model, variable, value)
        return model

    base.defer(key, make)
    # Whatever unpickles a definition finds these classes by name.
    _makers[module, name] = make
    vars(sys.modules[module]).setdefault("__getattr__", partial(_model_named, module))


def _model_named(module: str, name: str) -> type[Keyed]:
    if (module, name) not in _makers:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return _makers[module, name]()
