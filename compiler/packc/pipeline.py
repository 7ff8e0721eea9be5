"""Read, link, check."""

from collections.abc import Sequence
from pathlib import Path

from packc.diagnostics.finding import Finding, settled
from packc.link.library import Library
from packc.link.linker import Linker
from packc.link.outline import outline
from packc.link.packs import Shelf
from packc.read.disk import Disk
from packc.read.folders import find_manifests
from packschema.markers import Ref


def compile_packs(paths: Sequence[Path]) -> tuple[Linker, list[Finding]]:
    disk = Disk()
    shelf = Shelf(disk, find_manifests(disk, paths))
    pack_set = shelf.gather(shelf.given)
    library = Library(disk, pack_set, outline)
    linker = Linker(library)
    findings = [*pack_set.findings, *library.findings]
    for key in library.definitions:
        linked = linker.link(key)
        findings += linked.findings
        for mark in linked.reading.marks:
            if isinstance(mark.marker, Ref) and mark.node.text not in mark.marker.words:
                if fault := library.unknown(mark.node.text, mark.marker.kinds, mark.node.source.pack_id):
                    findings.append(Finding("unknown-reference", fault[0], mark.node.place, fault[1]))
    return linker, settled(findings)
