"""A pack's thumbnail is a whole PNG of its own, small enough for a list of packs."""

from collections.abc import Iterator

from packc.analysis.assets import read_thumbnail
from packc.analysis.content import Content
from packc.diagnostics.finding import Finding
from packschema.model import Mistake


def check(content: Content) -> Iterator[Finding]:
    for pack in content.pack_set.packs.values():
        if pack.manifest.thumbnail:
            try:
                read_thumbnail(content.disk, pack.folder, pack.manifest.thumbnail)
            except Mistake as mistake:
                yield Finding(mistake.code, mistake.message, pack.place("thumbnail"), mistake.help)
