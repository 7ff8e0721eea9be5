"""Every rule's code, with what it finds, why, and examples that the tests run. They are written in `rules/`."""

from functools import cache
from pathlib import Path

import msgspec

LINK_TO = "link to "
"""An example file whose content starts with this is a symbolic link."""


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    what: str
    why: str
    bad: dict[str, str]
    good: dict[str, str]
    """Files by path. A pack whose `pack.yaml` is not shown has a plain one, and depends on core."""
    severity: str = "error"


@cache
def rules() -> dict[str, Rule]:
    families = sorted(Path(__file__).with_name("rules").glob("*.toml"))
    return msgspec.toml.decode(b"\n".join(path.read_bytes() for path in families), type=dict[str, Rule])
