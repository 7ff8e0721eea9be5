"""Read, link, check: the one way in, for every command."""

import gc
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

from packc.analysis.content import Content
from packc.analysis.facts import Facts
from packc.cache import Cache, Keeper, Memo
from packc.checks import SET_RULES
from packc.diagnostics.finding import Finding, RefusalError, has_errors, sorted_unique
from packc.diagnostics.wording import listed
from packc.link.edits import Winners
from packc.link.library import Library
from packc.link.linker import Linker
from packc.link.locales import read_locales
from packc.link.packs import Pack, PackResolver
from packc.plugins import Games, installed
from packc.prefetch import Prefetcher
from packc.read.discovery import find_manifests
from packc.read.disk import Disk
from packc.rules import Rules
from packschema.kinds import kind_of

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
    disk = disk or Disk()
    resolver, skipped = _resolve(disk, paths, games or installed())
    return compile_set(disk, resolver, resolver.given, cache or Cache(), skipped, winners=winners)


def map_sets(
    use: Callable[[Compilation], T], paths: Sequence[Path], disk: Disk, cache: Cache, *, each: bool
) -> list[T]:
    """Uses the packs at these paths, one set at a time: `each` alone with its dependencies, or a set for each game."""
    (resolver, skipped), sets = _resolve(disk, paths, installed()), defaultdict(list)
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
    resolver, _ = _resolve(disk, [path], installed())
    packs = [pack for pack in resolver.found if pack.folder == path.resolve()] or resolver.given
    if packs[1:]:
        raise RefusalError(f"there are several packs here; name one of {listed(sorted(it.id for it in packs), 'or')}")
    content, findings = compile_set(disk, resolver, packs, cache)
    absent = set(content.game.default_packs) - content.pack_set.packs.keys()
    if absent and not has_errors(findings):
        others = [pack for pack in resolver.built_in(content.game) if pack.id in absent]
        findings = sorted_unique([*findings, *compile_set(disk, resolver, packs, cache, beside=others).findings])
    return packs[0], Compilation(content, findings)


def _resolve(disk: Disk, paths: Sequence[Path], games: Games) -> tuple[PackResolver, list[Finding]]:
    skipped: list[Finding] = []
    return PackResolver(disk, find_manifests(disk, paths, skipped), games), skipped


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
    library = Library(disk, pack_set, Prefetcher(cache, game), {pack.id for pack in given}, cache.kept("files", game))
    linker = Linker(library, cache.kept("linked", game), winners)
    locales, findings = read_locales(disk, library, cache.kept("locales", game))
    findings += [*pack_set.findings, *library.findings]
    keep: Keeper = cache.kept("facts", game)
    facts, memo = {}, cache.memo("facts", game, rules.facts)
    for key in library.definitions:
        facts[key], found, is_broken = keep(linker.identity(key), partial(_survey, linker, key, rules, memo))
        findings += found
        for entry in linker.entries(key) if is_broken else ():
            library.doubt(entry.body.as_typed)
    for linked in filter(None, map(linker.link_dormant, library.dormant)):
        findings += rules.survey(linked).findings()
    typed = cache.memo("typed", game, bytes) if cache.only_checks and cache.is_stored else None
    content = rules.content(disk, library, linker, facts, locales, cache.memo("passed", game, bool), typed)
    findings += _check_kinds(content)
    for rule in (*SET_RULES, *rules.per_set):
        findings += rule(content)
    return Compilation(content, sorted_unique([*skipped, *_reportable(findings, resolver.found)]))


def _check_kinds(content: Content) -> Iterator[Finding]:
    for rule, kinds in content.game.rules.per_kind.items():
        if not content.passed.get(fingerprint := content.fingerprint(rule, kinds)):
            found = list(rule(content))
            content.passed.put(fingerprint, not found)
            yield from found


def _survey(linker: Linker, key: str, rules: Rules, memo: Memo[Facts]) -> tuple[Facts, list[Finding], bool]:
    """A definition's facts, its findings, and whether its form is at fault."""
    fingerprint = linker.fingerprint(key)
    if (known := memo.get(fingerprint)) is not None:
        return known, [], False
    survey = rules.survey(
        linked := linker.link_once(key) if kind_of(key) in rules.prefetched_kinds else linker.link(key)
    )
    found = survey.findings()
    facts = survey.facts()
    if not found:
        memo.put(fingerprint, facts)
    return facts, found, bool(found) and not facts.sound and has_errors(linked.findings)


def _reportable(findings: list[Finding], given: Sequence[Pack]) -> list[Finding]:
    """Leaves out warnings that lie wholly in packs that were not given, where the writer can do nothing."""
    folders = {pack.folder for pack in given}

    @lru_cache
    def is_given(file: str) -> bool:
        return not folders.isdisjoint(Path(file).parents)

    def touches_given(finding: Finding) -> bool:
        return is_given(finding.place.file) or any(is_given(related.place.file) for related in finding.related)

    return [finding for finding in findings if finding.severity == "error" or touches_given(finding)]
