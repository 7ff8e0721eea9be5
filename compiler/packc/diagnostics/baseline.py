"""A file of the warnings that a pack is known to have, so that a check can fail on new ones alone."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from packc.diagnostics.finding import RefusalError
from packc.diagnostics.fingerprints import Identified
from packc.read.disk import Disk

_MOST_BYTES = 64 * 2**20


class _Entry(msgspec.Struct):
    fingerprint: str
    severity: str = "warning"


class _File(msgspec.Struct):
    """What `--format json` prints has this shape too."""

    diagnostics: list[_Entry]


class Sifted(NamedTuple):
    new: list[Identified]
    known: int
    gone: int


def sift(findings: Sequence[Identified], baseline: frozenset[str]) -> Sifted:
    """Takes the known warnings out. An error is never excused."""
    new = [it for it in findings if it.finding.severity == "error" or it.fingerprint not in baseline]
    known = len(findings) - len(new)
    return Sifted(new, known, len(baseline) - known)


def read_baseline(disk: Disk, path: Path) -> frozenset[str]:
    """Returns the fingerprints of its warnings, or raises `RefusalError`."""
    try:
        content = disk.read(str(path.absolute()), _MOST_BYTES)
        if len(content) <= _MOST_BYTES:
            # This also reads the UTF-16 that `>` writes in Windows PowerShell.
            entries = msgspec.convert(json.loads(content), _File).diagnostics
            return frozenset(it.fingerprint for it in entries if it.severity == "warning")
        fault = f"is larger than the limit of {_MOST_BYTES // 2**20} MiB"
    except FileNotFoundError:
        fault = "does not exist"
    except OSError as error:
        raise RefusalError(f"the baseline `{path}` cannot be read: {(error.strerror or '').lower()}") from None
    except json.JSONDecodeError as error:
        fault = f"is not valid JSON at line {error.lineno}" if content.strip() else "is empty"
    except (ValueError, RecursionError, msgspec.ValidationError):
        fault = "is not a list of warnings with their fingerprints, as `packc validate` writes"
    raise RefusalError(f"the baseline `{path}` {fault}; add `--update-baseline` to write it from today's warnings")


def may_be_replaced(path: Path) -> bool:
    """Whether nothing but a baseline would be lost, though it may be damaged, as by a merge."""
    if not path.is_file():
        return not path.exists()
    with path.open("rb") as file:
        opening = file.read(200).replace(b"\0", b"")
    return b'"diagnostics"' in opening or not opening.strip()


def render_baseline(warnings: Sequence[Identified]) -> str:
    """Gives each warning a line of its own, in an order that no edit of the packs disturbs."""
    ordered = sorted(warnings, key=lambda it: it.subject)
    lines = [json.dumps({**it.subject._asdict(), "fingerprint": it.fingerprint}) for it in ordered]
    return '{"diagnostics": [' + ",".join(f"\n  {line}" for line in lines) + "\n]}\n"
