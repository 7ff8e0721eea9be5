"""Quicker writes to the records that change in every minute."""

from typing import Any, TypeVar

from msgspec import Struct

Record = TypeVar("Record", bound=type[Struct])


def plainly_written(record: Record) -> Record:
    """Gives a record with `gc=False` the ordinary setter, which CPython specialises. msgspec's only serves the GC."""
    assert not (record.__struct_config__.gc or record.__struct_config__.frozen)
    untyped: Any = record
    untyped.__setattr__, untyped.__delattr__ = object.__setattr__, object.__delattr__
    return record
