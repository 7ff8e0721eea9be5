"""The state as bytes: MessagePack, compressed."""

import zlib
from collections.abc import Mapping
from typing import Any

import msgspec

from thetree.engine.digest import canonical_bytes
from thetree.saves.errors import SaveError
from thetree.state.game import GameState

MAX_WORLD_BYTES = 256 * 2**20


def copy_state(state: GameState, renamed: Mapping[str, str] | None = None) -> GameState:
    return _decode(canonical_bytes(state), renamed or {})


def pack_world(state: GameState) -> bytes:
    return zlib.compress(canonical_bytes(state), level=3)


def unpack_world(packed: bytes, renamed: Mapping[str, str]) -> GameState:
    inflater = zlib.decompressobj()
    try:
        encoded = inflater.decompress(packed, MAX_WORLD_BYTES)
        if inflater.unconsumed_tail:
            raise SaveError(f"holds a world larger than the limit of {MAX_WORLD_BYTES // 2**20} MiB")
        return _decode(encoded, renamed)
    except (zlib.error, msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise SaveError(f"is damaged: its world cannot be read ({error})") from error


def _decode(encoded: bytes, renamed: Mapping[str, str]) -> GameState:
    if not renamed:
        return msgspec.msgpack.decode(encoded, type=GameState)
    return msgspec.convert(_rename(msgspec.msgpack.decode(encoded), renamed), GameState)


def _rename(value: Any, renamed: Mapping[str, str]) -> Any:
    """A string that equals a definition ID is one, so IDs can be mapped without knowing which fields hold them."""
    if isinstance(value, dict):
        return {_rename(key, renamed): _rename(item, renamed) for key, item in value.items()}
    if isinstance(value, list):
        return [_rename(item, renamed) for item in value]
    if isinstance(value, str) and "." in value:
        return " ".join(renamed.get(word, word) for word in value.split(" "))
    return value
