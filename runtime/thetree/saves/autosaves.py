"""Where autosaves go."""

import os
from itertools import count
from pathlib import Path

from thetree.saves.errors import SaveError
from thetree.saves.folder import read_manifest
from thetree.saves.listing import autosave_root
from thetree.saves.manifest import SaveManifest
from thetree.saves.writing import check_replaceable

GENERATIONS = 3


def next_autosave_folder(save_id: str) -> Path:
    """A free slot of this game's, or else the oldest that is not its furthest. A damaged slot is left alone."""
    usable: dict[Path, SaveManifest] = {}
    for number in count(1):
        folder = autosave_root() / f"{save_id}-{number}"
        if not os.path.lexists(folder):
            return folder
        try:
            check_replaceable(folder, save_id)
            usable[folder] = read_manifest(folder)
        except SaveError:
            continue
        if len(usable) == GENERATIONS:
            break
    del usable[max(usable, key=lambda it: usable[it].progress)]
    return min(usable, key=lambda it: usable[it].updated_at_real)
