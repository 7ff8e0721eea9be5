"""The games that the player has finished, one line each in a file that is only ever added to."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from thetree.saves import disk
from thetree.saves.listing import slots_root
from thetree.saves.manifest import Short, Whole
from treeschema.bundle import Bundle

MAX_READ_BYTES = 2**24


class Result(Struct, frozen=True):
    ending: Short
    scenario: Short
    difficulty: Short
    seed: int
    day: Whole
    score: Whole | None
    title: str = ""
    """The ending's, as the player read it."""


def results_path() -> Path:
    return slots_root().parent / "results.jsonl"


def read_results(bundle: Bundle) -> list[Result]:
    """Gives them by today's IDs, oldest first. A damaged line costs only itself, and stays in the file."""
    try:
        with results_path().open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - MAX_READ_BYTES))
            lines = file.read(MAX_READ_BYTES).splitlines()
    except OSError:
        return []
    found = []
    for line in lines:
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            it = msgspec.json.decode(line.decode("utf-8-sig"), type=Result)
            ids = {name: getattr(it, name) for name in ("ending", "scenario", "difficulty")}
            found.append(replace(it, **{name: bundle.renamed.get(key, key) for name, key in ids.items()}))
    return [*dict.fromkeys(found)]


def add_result(result: Result) -> None:
    """Adds one, or raises `OSError`. Two games may do so at once."""
    disk.append_line(results_path(), msgspec.json.encode(result))


def best_score(results: list[Result], scenario: str, difficulty: str) -> Result | None:
    scored = (it for it in results if (it.scenario, it.difficulty) == (scenario, difficulty) and it.score is not None)
    return max(scored, key=lambda it: it.score or 0, default=None)
