"""The one way in which both programs rename a file or a folder."""

import time
from pathlib import Path

_PAUSES_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def rename(source: Path, target: Path) -> Path:
    """It replaces the target, and is patient: Windows refuses while a virus scanner has either of them open."""
    for pause in _PAUSES_SECONDS:
        try:
            return source.replace(target)
        except PermissionError:
            time.sleep(pause)
    return source.replace(target)
