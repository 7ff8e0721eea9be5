"""Which files on a disk are a pack's own, so that no command writes over them."""

import os
from pathlib import Path

MANIFEST_NAMES = ("pack.yaml", "pack.yml")
YAML_ENDINGS = (".yaml", ".yml")
ASSET_ENDINGS = (".png", ".ogg", ".wav", ".ttf", ".otf")
PO_ENDING = ".po"
SOURCE_ENDINGS = (*YAML_ENDINGS, PO_ENDING)


def owning_pack(path: Path) -> Path | None:
    """The folder of the pack whose YAML or asset the path leads to, through any links. New YAML would join it too."""
    real = Path(os.path.realpath(path))
    for folder in filter(_holds_manifest, real.parents):
        # A pack may know the file by another name, through a link of its own.
        sources = (it for it in folder.rglob("*") if it.name.lower().endswith((*SOURCE_ENDINGS, *ASSET_ENDINGS)))
        is_source = real.is_file() and any(it.is_file() and it.samefile(real) for it in sources)
        if is_source or real.name.lower().endswith(SOURCE_ENDINGS):
            return folder
    return None


def _holds_manifest(folder: Path) -> bool:
    try:
        return any(it.name.lower() in MANIFEST_NAMES for it in folder.iterdir())
    except OSError:
        return False
