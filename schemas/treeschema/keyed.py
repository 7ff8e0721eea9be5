"""Derives one-key models from tables, so that no list is kept by hand."""

import sys
from typing import Any

from pydantic import Field, create_model

from packschema.model import Keyed


def define(base: type[Keyed], key: str, body: Any, description: str | None) -> None:
    name, field = key.title().replace("_", "") + base.__name__, Field(description=description)
    fields: dict[str, Any] = {key: (body, field)}
    # A pack test is sent to the process that plays it, which finds these classes by name.
    setattr(sys.modules[base.__module__], name, create_model(name, __base__=base, __module__=base.__module__, **fields))
