"""The state as bytes: MessagePack, compressed."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Struct

from thetree.engine.digest import canonical_bytes
from thetree.saves import limits, migrations
from thetree.saves.errors import SaveError
from thetree.saves.renames import Renamer
from thetree.state.game import GameState
from thetree.state.message import Undigested
from treeschema.bundle import Bundle

_UNWRITABLE = (TypeError, OverflowError, UnicodeEncodeError, msgspec.EncodeError)


def encode(state: GameState) -> bytes:
    try:
        return canonical_bytes(state)
    except _UNWRITABLE as error:
        raise SaveError(f"cannot be saved to: {next(_unwritable(state, 'the game', ''))}", "unsound") from error


def compress(encoded: bytes) -> bytes:
    return zlib.compress(encoded, level=3)


def inflate(packed: bytes) -> bytes:
    inflater, limit = zlib.decompressobj(), limits.largest_world(len(packed))
    try:
        encoded = inflater.decompress(packed, limit + 1)
    except zlib.error as error:
        raise SaveError(f"is damaged: its world cannot be read ({error})") from error
    if len(encoded) > limit:
        raise SaveError(
            f"holds a world that unpacks to more than the limit of {limit // 2**20} MiB",
            "too_large",
            limit=limit // 2**20,
        )
    if not inflater.eof:
        raise SaveError("is damaged: its world is cut short")
    return encoded


def decode(encoded: bytes) -> GameState:
    with _reading():
        return msgspec.msgpack.decode(encoded, type=GameState, dec_hook=_undigested)


def _undigested(kind: type[Undigested[Any]], entries: object) -> Undigested[Any]:
    return kind(msgspec.convert(entries, kind.saved_as))


def bring_up_to_date(encoded: bytes, format_version: int, bundle: Bundle) -> bytes:
    """Converts a state to today's format, and to the bundle's IDs."""
    if not bundle.renamed and format_version == migrations.current_format():
        return encoded
    with _reading():
        world = migrations.migrate(msgspec.msgpack.decode(encoded, type=dict[str, Any]), format_version)
        return canonical_bytes(Renamer(bundle).world(world))


def unpack(packed: bytes, format_version: int, bundle: Bundle) -> GameState:
    return decode(bring_up_to_date(inflate(packed), format_version, bundle))


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, RecursionError, ValueError, *_UNWRITABLE) as error:
        raise SaveError(f"is damaged: its world cannot be read ({error})") from error


def _unwritable(value: object, entity_id: str, path: str) -> Iterator[str]:
    """The innermost first."""
    try:
        canonical_bytes(value)
    except _UNWRITABLE:
        parts: dict[Any, object] = {}
        if isinstance(value, Struct):
            parts = msgspec.structs.asdict(value)
            if "id" in parts:
                entity_id, path = f"{type(value).__name__} {parts['id']}", ""
        elif isinstance(value, dict | list | tuple):
            parts = value if isinstance(value, dict) else dict(enumerate(value))
        for key, part in parts.items():
            yield from _unwritable(part, entity_id, f"{path}.{key}")
        yield f"{entity_id} holds a value of type {type(value).__name__} at `{path[1:]}` that cannot be written"
