"""A replay as a file: lines of JSON, with a start, then orders and hours as they came, then an end."""

import codecs
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from thetree.engine.clock import FIRST_MINUTE, SUBSTEPS_PER_MINUTE
from thetree.saves import disk, limits, migrations
from thetree.saves.errors import ReplayError, SaveError
from thetree.saves.folder import real_path
from thetree.saves.manifest import SavedPack, Short
from thetree.state.commands import Command
from treeschema.scalars import MINUTES_PER_DAY, ContentFilter
from treeschema.setup import DEFAULT_SETUP, Setup

FORMAT_VERSION = 2
MAX_REPLAY_BYTES = 64 * 2**20
MAX_REPLAY_DAYS = 366

Minute = Annotated[int, Meta(ge=FIRST_MINUTE, le=2**53)]
Substep = Annotated[int, Meta(ge=0, lt=SUBSTEPS_PER_MINUTE)]
"""On an expedition, how many of the minute's had run."""


class _Header(Struct):
    replay_format: int


class Start(_Header, kw_only=True, omit_defaults=True):
    game_version: Short
    rules_digest: Short = ""
    """Format 1 has none, and its rules are earlier than any that have one."""
    content_digest: Short
    content_packs: list[SavedPack]
    seed: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
    setup: Setup = DEFAULT_SETUP
    content_filter: ContentFilter
    minute: Minute
    save_format: int = 0
    world: bytes | None = None
    """The state as a save holds it, if the game did not start new."""


class Order(Struct, frozen=True, tag_field="is", tag="order", omit_defaults=True):
    minute: Minute
    command: Command
    """The command as it was sent. One that was refused changed nothing, and is left out."""
    queued: bool = False
    """The game was running, so it took effect in the next tick and not at once."""
    substep: Substep = 0


class Hour(Struct, frozen=True, tag_field="is", tag="hour"):
    minute: Minute
    digest: Short


class End(Struct, frozen=True, tag_field="is", tag="end", omit_defaults=True):
    minute: Minute
    digest: Short | None = None
    """The last digest, or None if the game broke off inside this minute."""
    hand_over_at: Minute | None = None
    """Where a player takes over, if that is before the end."""
    substep: Substep = 0
    save_format: int = 0
    world: bytes | None = None
    """The last state, as in a save. Format 1 has none, and nor has a game that broke off."""


@dataclass(frozen=True)
class Replay:
    start: Start
    entries: tuple[Order | Hour, ...]
    end: End


def write_replay(path: Path, replay: Replay) -> None:
    check_replaceable(path)
    content = msgspec.json.Encoder().encode_lines([replay.start, *replay.entries, replay.end])
    try:
        _check_size(content)
        _check_times(replay)
    except ReplayError as error:
        raise ReplayError(f"was not written, because the recording {error}") from error
    try:
        disk.replace_file(real_path(path), content)
    except OSError as error:
        raise ReplayError(f"cannot be written: {disk.explain(error, path, len(content))}") from error


def check_replaceable(path: Path) -> None:
    try:
        if path.is_dir():
            raise ReplayError("is a folder, and a replay is a file")
        if path.exists() and not (
            path.is_file() and (path.stat().st_size == 0 or _starts_a_replay(_read(path, MAX_REPLAY_BYTES)))
        ):
            raise ReplayError("is not a replay, and has been left as it is; choose another name")
        disk.require_writable(real_path(path))
    except OSError as error:
        raise ReplayError(f"cannot be written: {disk.explain(error, path)}") from error


def read_replay(path: Path) -> Replay:
    try:
        if path.is_dir():
            raise ReplayError("is a folder, and a replay is a file; `--load` opens a save")
        content = _read(path, MAX_REPLAY_BYTES + 1)
    except OSError as error:
        raise ReplayError(f"cannot be read: {error.strerror}") from error
    _check_size(content)
    if not _starts_a_replay(content):
        raise ReplayError("is not a replay; `thetree run --record` makes one")
    start, entries = _parse(content)
    if not entries or not isinstance(end := entries.pop(), End):
        raise ReplayError("is cut short: its last line is not its end")
    if any(isinstance(entry, End) for entry in entries):
        raise ReplayError("is damaged: it goes on after its end")
    replay = Replay(start, tuple(entry for entry in entries if not isinstance(entry, End)), end)
    _check_times(replay)
    try:
        limits.check_data(replay.entries, "command", {})
        for line in (start, end):
            if line.world is not None:
                migrations.require_known(line.save_format)
    except SaveError as error:
        raise ReplayError(str(error)) from error
    return replay


def _read(path: Path, most_bytes: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most_bytes)


def _starts_a_replay(content: bytes) -> bool:
    first_line = content.removeprefix(codecs.BOM_UTF8).lstrip().partition(b"\n")[0]
    return first_line.startswith(b"{") and b'"replay_format"' in first_line


def _parse(content: bytes) -> tuple[Start, list[Order | Hour | End]]:
    decoder = msgspec.json.Decoder(Order | Hour | End)
    start, entries = None, list[Order | Hour | End]()
    for number, line in enumerate(content.splitlines(), 1):
        try:
            if not (text := line.decode("utf-8-sig").strip()):
                continue
            if start:
                entries.append(decoder.decode(text))
            elif not 1 <= (version := msgspec.json.decode(text, type=_Header).replay_format) <= FORMAT_VERSION:
                raise ReplayError(f"has format {version}, and this game reads formats 1 to {FORMAT_VERSION}")
            else:
                start = msgspec.json.decode(text, type=Start)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise ReplayError(f"is damaged: line {number} cannot be read ({error})") from error
    assert start, "the content has been seen to start a replay"
    return start, entries


def _check_size(content: bytes) -> None:
    if len(content) > MAX_REPLAY_BYTES:
        raise ReplayError(f"is larger than the limit of {MAX_REPLAY_BYTES // 2**20} MiB")


def _check_times(replay: Replay) -> None:
    minutes = [replay.start.minute, *(entry.minute for entry in replay.entries), replay.end.minute]
    if minutes != sorted(minutes) or not minutes[0] <= (replay.end.hand_over_at or minutes[0]) <= minutes[-1]:
        raise ReplayError("is damaged: its minutes are out of order")
    if minutes[-1] - minutes[0] > MAX_REPLAY_DAYS * MINUTES_PER_DAY:
        raise ReplayError(f"is longer than the limit of {MAX_REPLAY_DAYS} days")
