"""Where autosaves go."""

from pathlib import Path

from thetree.saves.errors import SaveError
from thetree.saves.folder import check_replaceable, read_save
from thetree.saves.listing import autosave_root

GENERATIONS = 3


def next_autosave_folder(save_id: str) -> Path:
    """A free slot of this game's, or else its oldest. A damaged slot is left alone, and another takes its place."""
    usable: list[tuple[str, Path]] = []
    number = 0
    while len(usable) < GENERATIONS:
        number += 1
        folder = autosave_root() / f"{save_id}-{number}"
        if not folder.exists():
            return folder
        try:
            check_replaceable(folder)
            usable.append((read_save(folder).manifest.updated_at_real, folder))
        except SaveError:
            continue
    return min(usable)[1]
