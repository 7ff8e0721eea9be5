"""What a player can go back to when a save will not open. Nothing is opened for them unasked."""

import os
from contextlib import suppress
from pathlib import Path

from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.saves import folder, listing, loading
from thetree.saves.errors import SaveError
from thetree.saves.listing import SaveSlot
from thetree.timetable import TIMETABLE
from treeschema.bundle import Bundle

_MOST_OFFERED = 6


def has_remains(path: Path) -> bool:
    """Says whether there is or was a save there, and the path is not just mistyped."""
    return any(os.path.lexists(path / name) for name in (folder.MANIFEST, folder.WORLD)) or bool(
        folder.backups_in(path)
    )


def usable_backups(path: Path, bundle: Bundle) -> list[SaveSlot]:
    """The newest of its backups and of its game's other saves. Each has been opened with this bundle, as a trial."""
    backups = [listing.slot_at(it) for it in folder.backups_in(path)]
    save_id = _game_of([listing.slot_at(path.absolute()), *backups])
    others = [it for it in listing.list_slots() if it.manifest and it.manifest.save_id == save_id]
    dated = {it.path: (it.manifest.updated_at_real, it) for it in (*backups, *others) if it.manifest}
    usable: list[SaveSlot] = []
    for _, slot in sorted(dated.values(), key=lambda it: it[0], reverse=True):
        if len(usable) < _MOST_OFFERED and _opens(slot.path, bundle):
            usable.append(slot)
    return usable


def _game_of(versions: list[SaveSlot]) -> str:
    """An autosave's folder is named for its game, which is thus known even with no manifest."""
    known = (it.manifest.save_id for it in versions if it.manifest)
    return next(known, versions[0].path.name.partition("-")[0] if versions[0].is_autosave else "")


def _opens(path: Path, bundle: Bundle) -> bool:
    with suppress(SaveError):
        files = folder.read_save(path)
        sim = Simulation(loading.state_of(files, bundle), bundle.registry, bundle.versions)
        loading.settle_in(sim, Kernel(sim, TIMETABLE), files, bundle)
        return True
    return False
