"""The digest of a game, and the rolling hashes that keep it from slowing down with the days."""

from hashlib import blake2b, sha256

import msgspec
from msgspec.structs import astuple

from thetree.engine.journal import Journal
from thetree.state.game import GameState
from thetree.state.log import Entry, Log
from thetree.state.message import Undigested


def as_plain(value: object) -> object:
    if not isinstance(value, Undigested):
        raise TypeError(type(value).__name__)
    return value.entries


canonical_bytes = msgspec.msgpack.Encoder(order="deterministic", enc_hook=as_plain).encode
_digested_bytes = msgspec.msgpack.Encoder(order="deterministic", enc_hook=lambda _: None).encode


def digest_of(state: GameState) -> str:
    digest = sha256()
    # Part by part, since growing one buffer to hold it all takes as long as hashing it.
    for part in (*astuple(state), state.history.entries):
        digest.update(_digested_bytes((part.count, part.hash) if isinstance(part, Log) else part))
    return digest.hexdigest()[:32]


def rolled(rolling_hash: int, news: object) -> int:
    return int.from_bytes(blake2b(_digested_bytes((rolling_hash, news)), digest_size=8).digest())


def append_to_log(journal: Journal, log: Log[Entry], entry: Entry, *, keep: int | None = None) -> None:
    """Adds an entry to a log. With `keep`, the log holds between that many entries and twice as many."""
    journal.edit(log)
    journal.append(log.entries, entry)
    log.count += 1
    log.hash = rolled(log.hash, entry)
    if keep and len(log.entries) >= 2 * keep:
        log.entries = log.entries[-keep:]
