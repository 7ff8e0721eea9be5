"""Writes that can be undone. A rollback costs what the transaction touched, and nothing is noted outside one."""

from bisect import bisect
from collections.abc import Callable
from operator import delitem, setitem
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

Record = TypeVar("Record", bound=Struct)
Value = TypeVar("Value")


class Journal:
    def __init__(self) -> None:
        self._undo: list[tuple[Callable[..., Any], tuple[Any, ...]]] = []
        self.marks: list[int] = []
        """Where the notes of each open transaction begin."""

    def begin(self) -> None:
        self.marks.append(len(self._undo))

    def commit(self) -> None:
        """Ends the outermost transaction. An inner one just drops its mark, as the outer one can still fail."""
        self.marks.clear()
        self._undo.clear()

    def roll_back(self) -> None:
        mark = self.marks.pop()
        while len(self._undo) > mark:
            undo, arguments = self._undo.pop()
            undo(*arguments)

    def on_rollback(self, undo: Callable[..., Any], *arguments: Any) -> None:
        if self.marks:
            self._undo.append((undo, arguments))

    def edit(self, record: Record) -> Record:
        """Notes a record's fields before they are assigned to. Its lists and maps change through the methods below."""
        if self.marks:
            self._undo.append((_restore_fields, (record, astuple(record))))
        return record

    def put(self, mapping: dict[str, Value], key: str, value: Value) -> None:
        if self.marks:
            self._undo.append((setitem, (mapping, key, mapping[key])) if key in mapping else (delitem, (mapping, key)))
        mapping[key] = value

    def put_in_order(self, mapping: dict[str, Value], key: str, value: Value) -> None:
        """Adds an entry whose ID may not be the highest to a map that is walked in ID order."""
        self.on_rollback(mapping.__delitem__, key)
        _put_back(mapping, key, value)

    def pop(self, mapping: dict[str, Value], key: str) -> Value:
        value = mapping.pop(key)
        if self.marks:
            self._undo.append((_put_back, (mapping, key, value)))
        return value

    def add(self, counts: dict[str, int], key: str, amount: int) -> int:
        """Adds to a count. A count of 0 is left out, so that equal states are equal maps."""
        before = counts.get(key)
        total = counts[key] = (before or 0) + amount
        if not total:
            del counts[key]
        if self.marks:
            self._undo.append((dict.pop, (counts, key, 0)) if before is None else (setitem, (counts, key, before)))
        return total

    def discard(self, mapping: dict[str, Value], key: str) -> None:
        """Removes any such entry from a map whose order means nothing."""
        if key in mapping:
            self.on_rollback(mapping.__setitem__, key, mapping.pop(key))

    def append(self, items: list[Value], item: Value) -> None:
        items.append(item)
        if self.marks:
            self._undo.append((list.pop, (items,)))

    def insert(self, items: list[Value], index: int, item: Value) -> None:
        items.insert(index, item)
        self.on_rollback(items.pop, index)

    def remove(self, items: list[Value], item: Value) -> None:
        self.remove_at(items, items.index(item))

    def remove_at(self, items: list[Value], index: int) -> None:
        self.on_rollback(items.insert, index, items.pop(index))


def _restore_fields(record: Struct, values: tuple[Any, ...]) -> None:
    for name, value in zip(record.__struct_fields__, values, strict=True):
        setattr(record, name, value)


def _put_back(mapping: dict[str, Value], key: str, value: Value) -> None:
    """Restores an entry to its place. Systems walk maps in ID order, so it must not simply go last."""
    is_last = not mapping or key > next(reversed(mapping))
    mapping[key] = value
    if not is_last:
        keys = sorted(mapping)
        for later in keys[bisect(keys, key) :]:
            mapping[later] = mapping.pop(later)
