"""Keeps typed definitions between runs, which spares parsing their files and building their models' validators."""

import io
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum

from packc.cache import Memo
from packschema.model import Definition, Model


class _ModelUnpickler(pickle.Unpickler):
    """Makes only models, their words and records, so that a planted cache can run no code."""

    def find_class(self, module: str, name: str) -> type:
        found = vars(sys.modules[module]).get(name) if module in sys.modules else None
        is_record = isinstance(found, type) and found.__bases__ == (tuple,) and hasattr(found, "_fields")
        if isinstance(found, type) and (is_record or (issubclass(found, (Model, Enum)) and _is_final(found))):
            return found
        raise pickle.UnpicklingError(name)


def _is_final(kind: type) -> bool:
    """Calling an enumeration that has no members makes a class."""
    return not issubclass(kind, Enum) or bool(kind.__members__)


def recall(memo: Memo[bytes], fingerprint: bytes, make: Callable[[], Definition | None]) -> Definition | None:
    """A definition that holds anything but plain values is made afresh each time."""
    if stored := memo.get(fingerprint):
        with suppress(pickle.UnpicklingError):
            definition: Definition = _ModelUnpickler(io.BytesIO(stored)).load()
            return definition
    made = make()
    if stored is None and (stored := pickled(made)):
        memo.put(fingerprint, stored)
    return made


def pickled(definition: Definition | None) -> bytes | None:
    with suppress(pickle.PicklingError, AttributeError, TypeError):
        return None if definition is None else pickle.dumps(definition)
    return None
