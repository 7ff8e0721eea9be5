"""Read, link, check: the one way in, for every command."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from packc.analysis.content import Content
from packc.analysis.facts import Facts
from packc.analysis.survey import Survey
from packc.cache import Cache, Keeper
from packc.checks import KIND_RULES, SET_RULES, judge
from packc.diagnostics.finding import Finding, has_errors, sorted_unique
from packc.link.library import Library
from packc.link.linker import Linker
from packc.link.locales import read_locales
from packc.link.packs import Pack, PackResolver
from packc.prefetch import Prefetcher
from packc.read.disk import Disk, digest
from packc.read.folders import find_manifests
from treeschema.kinds import kind_of


class Compilation(NamedTuple):
    content: Content
    findings: list[Finding]


def compile_packs(paths: Sequence[Path], disk: Disk | None = None, cache: Cache | None = None) -> Compilation:
    """The packs at these paths as one set. Raises RefusalError if there are none."""
    disk = disk or Disk()
    shelf = PackResolver(disk, find_manifests(disk, paths))
    content, findings = _compile(disk, shelf, shelf.given, cache or Cache())
    return Compilation(content, _worth_telling(findings, shelf.given))


def compile_each(paths: Sequence[Path], disk: Disk, cache: Cache) -> Iterator[Compilation]:
    """Every pack at these paths, each alone with its dependencies."""
    shelf = PackResolver(disk, find_manifests(disk, paths))
    for pack in shelf.given:
        content, findings = _compile(disk, shelf, [pack], cache)
        yield Compilation(content, _worth_telling(findings, shelf.given))


def check_each(paths: Sequence[Path], disk: Disk, cache: Cache) -> list[Finding]:
    return sorted_unique(finding for each in compile_each(paths, disk, cache) for finding in each.findings)


def _compile(disk: Disk, shelf: PackResolver, given: list[Pack], cache: Cache) -> Compilation:
    pack_set = shelf.gather(given)
    library = Library(disk, pack_set, Prefetcher(cache), {pack.id for pack in given}, cache.kept("files"))
    linker = Linker(library, cache.kept("linked"))
    locales, findings = read_locales(disk, library, cache.kept("locales"))
    findings += [*pack_set.findings, *library.findings]
    keep: Keeper = cache.kept("facts")
    facts = {}
    for key in library.definitions:
        facts[key], found, is_broken = keep(linker.identity(key), partial(_survey, linker, key, cache))
        findings += found
        for entry in linker.entries(key) if is_broken else ():
            library.doubt(entry.body.as_typed)
    for linked in filter(None, map(linker.link_dormant, library.dormant)):
        findings += judge(Survey(linked))
    content = Content(disk, library, linker, facts, locales)
    findings += _judge_kinds(content, cache)
    for rule in SET_RULES:
        findings += rule(content)
    return Compilation(content, findings)


def _judge_kinds(content: Content, cache: Cache) -> Iterator[Finding]:
    passed, by_kind = cache.memo("passed", bool), defaultdict(list)
    for key in content.facts:
        by_kind[kind_of(key)].append(key)
    for rule, kinds in KIND_RULES.items():
        seen = [(key, content.linker.fingerprint(key)) for kind in kinds for key in by_kind[kind]]
        fingerprint = digest(msgspec.msgpack.encode((rule.__module__, seen)))
        if not passed.get(fingerprint):
            found = list(rule(content))
            passed.put(fingerprint, not found)
            yield from found


def _survey(linker: Linker, key: str, cache: Cache) -> tuple[Facts, list[Finding], bool]:
    """Its facts, its findings, and whether its form is at fault."""
    memo, fingerprint = cache.memo("facts", Facts), linker.fingerprint(key)
    if (known := memo.get(fingerprint)) is not None:
        return known, [], False
    linked = linker.link_once(key)
    survey = Survey(linked)
    found = judge(survey)
    facts = survey.facts()
    if not found:
        memo.put(fingerprint, facts)
    return facts, found, bool(found) and not facts.sound and has_errors(linked.findings)


def _worth_telling(findings: list[Finding], given: Sequence[Pack]) -> list[Finding]:
    """Leaves out warnings that lie wholly in packs that were not given, where the writer can do nothing."""
    folders = {pack.folder for pack in given}

    @lru_cache
    def is_given(file: str) -> bool:
        return not folders.isdisjoint(Path(file).parents)

    def touches_given(finding: Finding) -> bool:
        return is_given(finding.place.file) or any(is_given(related.place.file) for related in finding.related)

    return sorted_unique(finding for finding in findings if finding.severity == "error" or touches_given(finding))
