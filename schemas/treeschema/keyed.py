"""Derives one-key models from tables, and their unions from their base classes, so that no list is kept by hand."""

import sys
from typing import Annotated, Any, TypeVar, Union

from pydantic import Field, create_model

from packschema.model import ByKey, Keyed

K = TypeVar("K", bound=Keyed)


def define(base: type[Keyed], key: str, body: Any, description: str | None) -> None:
    name, field = key.title().replace("_", "") + base.__name__, Field(description=description)
    fields: dict[str, Any] = {key: (body, field)}
    # A pack test is sent to the process that plays it, which finds these classes by name.
    setattr(sys.modules[base.__module__], name, create_model(name, __base__=base, __module__=base.__module__, **fields))


def members_of(base: type[K]) -> list[type[K]]:
    return [it for child in base.__subclasses__() for it in ([child] if child.model_fields else members_of(child))]


def union_of(base: type[Keyed], noun: str, *others: Any) -> Any:
    return Annotated[Union[(*others, *members_of(base))], ByKey(noun)]
