"""Derives one-key models from tables, so that no list is kept by hand."""

import sys
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from pydantic import Field, create_model

from packschema.model import Keyed

_makers: dict[tuple[str, str], Callable[[], type[Keyed]]] = {}


def define(base: type[Keyed], key: str, body: Any, description: str | None) -> None:
    """A pack uses few of a table's keys, so each model is made only when it is first needed."""
    module, name = base.__module__, key.title().replace("_", "") + base.__name__

    @cache
    def make() -> type[Keyed]:
        fields: dict[str, Any] = {key: (body, Field(description=description))}
        return create_model(name, __base__=base, __module__=module, **fields)

    base.defer(key, make)
    # Whatever unpickles a definition finds these classes by name.
    _makers[module, name] = make
    vars(sys.modules[module]).setdefault("__getattr__", partial(_model_named, module))


def _model_named(module: str, name: str) -> type[Keyed]:
    if (module, name) not in _makers:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return _makers[module, name]()
