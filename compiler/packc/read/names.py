"""What a file's name says about it."""

import os
import re

from packschema.pack_files import MANIFEST_NAMES, PO_ENDING

PACKAGE_ENDING = ".pack"
ARCHIVE_ENDINGS = (PACKAGE_ENDING, ".zip")

_LEFTOVER_ENDINGS = ("~", ".bak", ".swp", ".orig")
_ARCHIVE_STEP = re.compile(f"({'|'.join(map(re.escape, ARCHIVE_ENDINGS))})(?={re.escape(os.sep)}|$)", re.IGNORECASE)


def is_skipped(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower().endswith(_LEFTOVER_ENDINGS) or name == "__MACOSX"


def is_archive_name(name: str) -> bool:
    return name.lower().endswith(ARCHIVE_ENDINGS)


def is_po(name: str) -> bool:
    return name.lower().endswith(PO_ENDING)


def is_misnamed_manifest(name: str) -> bool:
    lowered = name.lower()
    return lowered.startswith(MANIFEST_NAMES) and lowered not in MANIFEST_NAMES and not is_skipped(name)


def archive_of(path: str) -> str | None:
    """The archive that a path names or leads into."""
    starts = (path[: match.end()] for match in _ARCHIVE_STEP.finditer(path))
    return next(filter(os.path.isfile, starts), None)
