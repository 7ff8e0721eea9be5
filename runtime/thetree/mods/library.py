"""The mods that a player has: the game's own removable packs, and what is in the mods folder."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from platformdirs import user_data_path

from packschema.queries import Describe, Description, Unreadable
from thetree import bundles
from thetree.mods import cache
from thetree.mods.compiler import ModError, ask
from thetree.saves.folder import is_litter

ARCHIVE_ENDINGS = (".pack", ".zip")

_ANSWER: Any = Description | Unreadable


class Mod(NamedTuple):
    about: Description
    path: Path | None = None
    """Its archive or folder. A pack of the built-in game has none."""
    fingerprint: str = ""

    @property
    def id(self) -> str:
        return self.about.pack_id


class BrokenFile(NamedTuple):
    path: Path
    reason: str


@dataclass(frozen=True)
class Library:
    mods: dict[str, Mod]
    """The version of each mod that plays, by ID. The built-in ones come first, and the rest in order of name."""
    superseded: list[Mod] = field(default_factory=list)
    """The other versions, which are still in the folder."""
    broken: list[BrokenFile] = field(default_factory=list)
    bundles: list[Path] = field(default_factory=list)
    """The whole games that have been put in the folder."""

    def with_mods(self, mods: Sequence[Mod]) -> "Library":
        """Gives a library in which these play in place of any of the same ID."""
        return Library(self.mods | {it.id: it for it in mods}, self.superseded, self.broken, self.bundles)


def mods_folder() -> Path:
    """The folder may not exist yet."""
    return user_data_path("the-tree", appauthor=False) / "mods"


def built_in_library() -> Library:
    """The library of a player who has no mods, with no more said of each pack than a bundle says."""
    packs = (it for it in bundles.built_in_packs() if it.removable)
    return Library({it.pack_id: Mod(Description(it.pack_id, it.version, it.name)) for it in packs})


def scan(stop: Event | None = None, *, guessing: bool = False) -> Library:
    """Only what has changed since an earlier scan is described anew or, if `guessing`, taken to be a sound new mod."""
    own, paths = built_in_library().mods, paths_in_folder()
    reserved = {it.pack_id for it in bundles.built_in_packs()}
    described = describe([it for it in paths if it.suffix.lower() != ".bundle"], stop, list(own), guessing=guessing)
    found, broken = [], []
    for it in described:
        if isinstance(it, BrokenFile):
            broken.append(it)
        elif it.path is None:
            own[it.id] = it
        elif it.id in reserved:
            broken.append(BrokenFile(it.path, reserved_reason(it.id)))
        else:
            found.append(it)
    playing = sorted(newest(found), key=lambda it: (it.about.name.casefold(), it.id))
    mods = own | {it.id: it for it in playing}
    superseded = [it for it in found if mods[it.id] is not it]
    return Library(mods, superseded, broken, [it for it in paths if it.suffix.lower() == ".bundle"])


def paths_in_folder() -> list[Path]:
    with suppress(OSError):
        shown = (it for it in mods_folder().iterdir() if not it.name.startswith((".", "~$")) and not is_litter(it))
        return sorted(it for it in shown if it.suffix.lower() in (*ARCHIVE_ENDINGS, ".bundle") or os.path.isdir(it))  # noqa: PTH112 - never raises
    return []


def reserved_reason(pack_id: str) -> str:
    return f"its `pack_id` is `{pack_id}`, which belongs to the built-in game"


def newest(mods: Sequence[Mod]) -> list[Mod]:
    """Gives one mod of each ID: the highest version, and of equal ones a folder, or else the file put there last."""
    by_id: dict[str, Mod] = {}
    for mod in mods:
        by_id[mod.id] = max(by_id[mod.id], mod, key=_rank) if mod.id in by_id else mod
    return list(by_id.values())


def _rank(mod: Mod) -> tuple[object, bool, int]:
    from packaging.version import Version

    assert mod.path
    with suppress(OSError):
        return Version(mod.about.version), mod.path.is_dir(), mod.path.stat().st_mtime_ns
    return Version(mod.about.version), False, 0


def describe(
    paths: Sequence[Path], stop: Event | None = None, built_in: Sequence[str] = (), *, guessing: bool = False
) -> list[Mod | BrokenFile]:
    """One process describes all that the cache does not know. A built-in pack that cannot be read is left out."""
    marks = {path: cache.fingerprint(path) for path in paths}
    keys: dict[Path | str, str] = {it: cache.key_of("built-in", it) for it in built_in}
    # A reason may name the file.
    keys |= {path: cache.key_of(path.name, mark) for path, mark in marks.items()}
    answers = {it: cache.recall(key, _ANSWER) for it, key in keys.items()}
    unknown = [it for it, answer in answers.items() if answer is None]
    if guessing:
        answers |= {it: Description(str(it), "0", it.name) for it in unknown if isinstance(it, Path)}
    elif unknown:
        files = [it for it in unknown if isinstance(it, Path)]
        query = Describe([str(it.absolute()) for it in files], [it for it in unknown if isinstance(it, str)])
        try:
            answers |= zip(unknown, ask(query, list[Description | Unreadable], stop), strict=True)
        except ModError as error:
            answers |= dict.fromkeys(unknown, Unreadable(str(error)))
        else:
            changed = {it for it in files if cache.fingerprint(it) != marks[it]}
            cache.keep_answers({keys[it]: answers[it] for it in unknown if it not in changed})
    described: list[Mod | BrokenFile] = [Mod(own) for it in built_in if isinstance(own := answers[it], Description)]
    for path, mark in marks.items():
        answer = answers[path]
        assert answer is not None
        described.append(
            Mod(answer, path, mark) if isinstance(answer, Description) else BrokenFile(path, answer.reason)
        )
    return described
