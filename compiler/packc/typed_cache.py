"""Keeps typed models between runs, which spares parsing their files and building their validators."""

import io
import pickle
import sys
from contextlib import suppress
from enum import Enum
from typing import TypeVar

from packschema.model import Model

M = TypeVar("M", bound=Model)


class _ModelUnpickler(pickle.Unpickler):
    """Makes only models, their words and records, so that a planted cache can run no code."""

    def find_class(self, module: str, name: str) -> type:
        found = getattr(sys.modules.get(module), name, None)
        is_record = isinstance(found, type) and found.__bases__ == (tuple,) and hasattr(found, "_fields")
        if isinstance(found, type) and (is_record or (issubclass(found, (Model, Enum)) and _is_final(found))):
            return found
        raise pickle.UnpicklingError(name)


def _is_final(kind: type) -> bool:
    """Calling an enumeration that has no members makes a class."""
    return not issubclass(kind, Enum) or bool(kind.__members__)


def dumps(typed: Model) -> bytes:
    """One that holds anything but plain values may give no bytes, or bytes that do not load."""
    with suppress(pickle.PicklingError, AttributeError, TypeError):
        return pickle.dumps(typed)
    return b""


def loads(stored: bytes, model: type[M]) -> M | None:
    with suppress(pickle.UnpicklingError):
        return found if stored and isinstance(found := _ModelUnpickler(io.BytesIO(stored)).load(), model) else None
    return None
