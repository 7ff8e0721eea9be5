"""Writing a file so that a reader finds the old one or the new one, never a part."""

import os
from pathlib import Path

from packschema.renaming import rename


def write_atomically(path: Path, *content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines(content)
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)
