"""The saves in the user's data folder, for a screen that offers them."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from operator import itemgetter
from pathlib import Path

from thetree.saves import folder
from thetree.saves.errors import SaveError
from thetree.saves.manifest import SaveManifest

_LONGEST_NAME = 48
_UNFIT_FOR_A_FOLDER = re.compile(r'[\x00-\x1f\x7f-\x9f\ud800-\udfff<>:"/\\|?*\s]+')
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class SaveSlot:
    path: Path
    """What `Game.load` and `Saver.save` take."""
    is_autosave: bool
    manifest: SaveManifest | None
    """The manifest, or None if it cannot be read, and then `error` says why."""
    thumbnail: bytes | None
    """A PNG of modest size, though perhaps a damaged one."""
    error: SaveError | None = field(default=None, compare=False)

    @property
    def problem(self) -> str:
        return str(self.error or "")


def slots_root() -> Path:
    # Imported here so that a game which is never saved does not wait for it.
    from platformdirs import user_data_path

    return user_data_path("the-tree", appauthor=False) / "saves"


def autosave_root() -> Path:
    return slots_root().with_name("autosaves")


def list_slots() -> list[SaveSlot]:
    """The newest first, and those that cannot be read last. No world is opened, so a load may still refuse one."""
    slots = [slot_at(path) for root in (slots_root(), autosave_root()) for path in _within(root)]
    return sorted(slots, key=lambda slot: slot.manifest.updated_at_real if slot.manifest else "", reverse=True)


def latest(slots: list[SaveSlot]) -> SaveSlot | None:
    """The one that was written last. If that is damaged, the player is to know, and not be given an older one."""
    return max((slot for slot in slots if _written_at(slot)), key=_written_at, default=None)


def furthest(slots: list[SaveSlot]) -> list[SaveSlot]:
    """The furthest point of each game that has been saved at an earlier point since. `slots` are newest first."""
    games: dict[str, list[tuple[tuple[int, str], SaveSlot]]] = {}
    for slot in slots:
        if slot.manifest:
            games.setdefault(slot.manifest.save_id, []).append((slot.manifest.progress, slot))
    return [best[1] for saves in games.values() if (best := max(saves, key=itemgetter(0))) is not saves[0]]


def new_slot(name: str) -> Path:
    """A free place, named as nearly as every file system allows to what the player typed. Nothing is written."""
    stem = _UNFIT_FOR_A_FOLDER.sub(" ", unicodedata.normalize("NFC", name)).strip(". ")[:_LONGEST_NAME].strip(". ")
    if not stem or _WINDOWS_DEVICE.fullmatch(stem):
        stem = f"Inn {stem}".strip()
    taken = {path.name.casefold() for path in _within(slots_root())}
    names = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
    return slots_root() / next(name for name in names if name.casefold() not in taken)


def _within(root: Path) -> list[Path]:
    try:
        return folder.places_in(root)
    except OSError:
        return []


def _written_at(slot: SaveSlot) -> float:
    if slot.manifest:
        return datetime.fromisoformat(slot.manifest.updated_at_real).timestamp()
    with suppress(OSError):
        return (slot.path / folder.WORLD).stat().st_mtime
    return 0


def slot_at(path: Path) -> SaveSlot:
    is_autosave = path.parent == autosave_root()
    try:
        return SaveSlot(path, is_autosave, folder.read_manifest(path), folder.read_thumbnail(path))
    except SaveError as error:
        return SaveSlot(path, is_autosave, None, None, error)
