"""Every file that a definition names is in its pack, and all of them fit in a bundle."""

from collections.abc import Iterator

from packc.analysis.assets import asset_name
from packc.analysis.content import Content
from packc.diagnostics.finding import Finding
from packschema.model import Mistake

MAX_TOTAL_BYTES = 256 * 2**20


def check(content: Content) -> Iterator[Finding]:
    seen: set[tuple[str, str]] = set()
    total = 0
    for key, uses in content.assets.items():
        for use in uses:
            if (name := (use.pack_id, asset_name(use.value))) in seen:
                continue
            try:
                total += len(content.read_asset(use))
            except Mistake as mistake:
                yield Finding(mistake.code, mistake.message, content.place(key, use.path), mistake.help)
                continue
            seen.add(name)
            if total > MAX_TOTAL_BYTES:
                message = f"with this file, the images, sounds and fonts of the set pass {MAX_TOTAL_BYTES // 2**20} MiB"
                yield Finding("limit-exceeded", message, content.place(key, use.path))
                return
