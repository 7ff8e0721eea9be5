"""Which pack a file is part of, and which other packs may name what that one defines."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from packc.diagnostics.finding import RefusalError
from packc.link.packs import PackResolver, PackSet
from packc.plugins import installed
from packc.read.discovery import find_manifests, manifests_beside
from packc.read.disk import Disk
from packc.read.folders import entries_of, is_environment
from packc.read.names import is_skipped
from packschema.pack_files import YAML_ENDINGS


def manifest_of(file: Path) -> Path | None:
    """There is none for what the compiler would not read, such as a workflow in a pack's `.github`."""
    if not file.is_absolute() or not file.name.lower().endswith(YAML_ENDINGS):
        return None
    with suppress(RefusalError, ValueError):
        manifest = find_manifests(disk := Disk(), [file])[0]
        inner = file.relative_to(manifest.parent)
        folders = (entries_of(disk, manifest.parent / it) for it in inner.parents[:-1])
        if not any(map(is_skipped, inner.parts)) and not any(map(is_environment, folders)):
            return manifest
    return None


def with_dependents(disk: Disk, manifest: Path, folders: Iterable[Path]) -> list[Path]:
    """The pack, and those beside it or in these folders that depend on it, directly or not."""
    near = {manifest, *manifests_beside(disk, manifest.parent.parent)}
    for folder in folders:
        with suppress(RefusalError):
            near.update(find_manifests(disk, [folder], archives=False))
    sets = {it: _alone(disk, it) for it in near}
    sets = {path: it for path, it in sets.items() if it.game is sets[manifest].game}
    found = [manifest]
    for path in found:
        names = {pack.id for pack in sets[path].packs.values() if pack.manifest_path == path}
        found += [other for other, it in sets.items() if other not in found and _uses(it, path, names)]
    return sorted(found)


def _alone(disk: Disk, manifest: Path) -> PackSet:
    resolver = PackResolver(disk, [manifest], installed())
    return resolver.gather(resolver.given)


def _uses(pack_set: PackSet, manifest: Path, names: set[str]) -> bool:
    """A set that has found another pack of that name, such as a copy beside it, has no use for this one."""
    packs = pack_set.packs.values()
    wanted = {name for it in packs for name in (*it.manifest.dependencies, *it.manifest.optional_dependencies)}
    return any(it.manifest_path == manifest for it in packs) or bool(names & (wanted - pack_set.packs.keys()))
