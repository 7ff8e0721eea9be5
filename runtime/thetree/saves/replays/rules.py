"""Tells one version of the game's rules from another, which the package's version does not."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

import packschema
import thetree
import treeschema

_NOT_RULES = {"autopilot", "cli", "invariants", "mods", "playback.py", "projections", "saver.py", "saves", "view"}
"""These only watch a game or give it orders, so they cannot change what a replay's orders lead to."""


@cache
def rules_digest() -> str:
    return digest_of_source(Path(package.__path__[0]) for package in (packschema, treeschema, thetree))


def digest_of_source(packages: Iterable[Path]) -> str:
    """A hash of the code itself needs nobody to remember to raise it. It is the same with any line endings."""
    digest = sha256()
    for package in packages:
        for parts in sorted(file.relative_to(package).parts for file in package.rglob("[!.]*.py")):
            if parts[0] not in _NOT_RULES:
                digest.update(package.joinpath(*parts).read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:16]
