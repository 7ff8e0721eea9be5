"""Where autosaves go."""

import os
from itertools import count
from pathlib import Path

from thetree.saves.errors import SaveError
from thetree.saves.folder import read_manifest
from thetree.saves.listing import autosave_root
from thetree.saves.writing import check_replaceable

GENERATIONS = 3


def next_autosave_folder(save_id: str) -> Path:
    """A free slot of this game's, or else its oldest. A damaged slot is left alone, and another takes its place."""
    usable: list[tuple[str, Path]] = []
    for number in count(1):
        folder = autosave_root() / f"{save_id}-{number}"
        if not os.path.lexists(folder):
            return folder
        try:
            check_replaceable(folder)
            usable.append((read_manifest(folder).updated_at_real, folder))
        except SaveError:
            continue
        if len(usable) == GENERATIONS:
            break
    return min(usable)[1]
