"""Read, link, check: the one way in, for every command."""

import gc
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

from packc.analysis.content import Content
from packc.analysis.inputs import Inputs
from packc.analysis.surveys import Surveys
from packc.cache import Cache
from packc.diagnostics.finding import Finding, RefusalError, has_errors, sorted_unique
from packc.diagnostics.wording import listed
from packc.link.edits import Winners
from packc.link.library import Library
from packc.link.linker import Linker
from packc.link.locales import find_locales
from packc.link.packs import Pack, PackResolver
from packc.plugins import Games, installed
from packc.prefetch import Prefetcher
from packc.read.discovery import find_manifests
from packc.read.disk import Disk
from packc.set_checks import check_set

T = TypeVar("T")


class Compilation(NamedTuple):
    content: Content
    findings: list[Finding]


def compile_packs(
    paths: Sequence[Path],
    disk: Disk | None = None,
    cache: Cache | None = None,
    games: Games | None = None,
    *,
    winners: Winners = frozenset(),
) -> Compilation:
    """The packs at these paths as one set. Raises RefusalError if there are none, or they are for several games."""
    disk, cache = disk or Disk(), cache or Cache()
    resolver, skipped = _resolve(disk, paths, games or installed(), cache)
    return compile_set(disk, resolver, resolver.given, cache, skipped, winners=winners)


def map_sets(
    use: Callable[[Compilation], T], paths: Sequence[Path], disk: Disk, cache: Cache, *, each: bool
) -> list[T]:
    """Uses the packs at these paths, one set at a time: `each` alone with its dependencies, or a set for each game."""
    (resolver, skipped), sets = _resolve(disk, paths, installed(), cache), defaultdict(list)
    for pack in resolver.given:
        sets[pack.manifest_path if each else resolver.game_name(pack)].append(pack)
    for pack in resolver.found if each else ():
        sets.update({} if pack.archive else {pack.manifest_path: [pack]})
    results: list[T] = []
    for packs in sets.values():
        # The command runs with the collector off, and a set's content is full of cycles.
        if results:
            gc.collect(0)
        results.append(use(compile_set(disk, resolver, packs, cache, skipped)))
    return results


def check_sets(paths: Sequence[Path], disk: Disk, cache: Cache, *, each: bool) -> list[Finding]:
    return sorted_unique(
        it for found in map_sets(attrgetter("findings"), paths, disk, cache, each=each) for it in found
    )


def compile_for_players(path: Path) -> tuple[Pack, Compilation]:
    """The one pack at a path, checked with just its dependencies and again with the whole built-in game."""
    disk, cache = Disk(), Cache()
    resolver, _ = _resolve(disk, [path], installed(), cache)
    packs = [pack for pack in resolver.found if pack.folder == path.resolve()] or resolver.given
    if packs[1:]:
        raise RefusalError(f"there are several packs here; name one of {listed(sorted(it.id for it in packs), 'or')}")
    content, findings = compile_set(disk, resolver, packs, cache)
    absent = set(content.game.default_packs) - content.pack_set.packs.keys()
    if absent and not has_errors(findings):
        others = [pack for pack in resolver.built_in(content.game) if pack.id in absent]
        findings = sorted_unique([*findings, *compile_set(disk, resolver, packs, cache, beside=others).findings])
    return packs[0], Compilation(content, findings)


def _resolve(disk: Disk, paths: Sequence[Path], games: Games, cache: Cache) -> tuple[PackResolver, list[Finding]]:
    skipped: list[Finding] = []
    return PackResolver(disk, find_manifests(disk, paths, skipped), games, cache), skipped


def compile_set(
    disk: Disk,
    resolver: PackResolver,
    given: list[Pack],
    cache: Cache,
    skipped: Sequence[Finding] = (),
    *,
    beside: Sequence[Pack] = (),
    winners: Winners = frozenset(),
) -> Compilation:
    """The packs `beside` join the set as a dependency would. The findings of the search, `skipped`, are passed on."""
    pack_set = resolver.gather([*given, *beside])
    game, rules = pack_set.game, pack_set.game.rules
    prefetcher = Prefetcher(cache, pack_set)
    library = Library(disk, pack_set, prefetcher, {pack.id for pack in given}, cache.kept("files", game))
    linker = Linker(library, cache.kept("linked", game), winners)
    locales, findings = find_locales(disk, library, cache)
    findings += [*pack_set.findings, *library.findings]
    surveys = Surveys(linker, cache)
    for key, surveyed in surveys.by_id.items():
        findings += surveyed.findings
        for entry in linker.entries(key) if surveyed.is_malformed else ():
            library.doubt(entry.body.as_typed)
    findings += surveys.dormant_findings()
    is_given = _lies_in(resolver.found)
    reported = {key for key, pack in pack_set.packs.items() if is_given(str(pack.manifest_path))}
    content = rules.content(inputs := Inputs(disk, linker, surveys, locales, reported, cache))
    findings += check_set(content, inputs, with_help=prefetcher.has_shared)
    return Compilation(content, sorted_unique([*skipped, *_reportable(findings, is_given)]))


def _lies_in(packs: Sequence[Pack]) -> Callable[[str], bool]:
    folders = {pack.folder for pack in packs}
    return lru_cache(lambda file: not folders.isdisjoint(Path(file).parents))


def _reportable(findings: list[Finding], is_given: Callable[[str], bool]) -> list[Finding]:
    """Leaves out warnings that lie wholly in packs that were not given, where the writer can do nothing."""

    def touches_given(finding: Finding) -> bool:
        return is_given(finding.place.file) or any(is_given(related.place.file) for related in finding.related)

    return [finding for finding in findings if finding.severity == "error" or touches_given(finding)]
