"""Builds exactly the packs that a player has chosen."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path

from packaging.specifiers import SpecifierSet

from packc.cache import Cache
from packc.diagnostics.finding import Finding, RefusalError, has_errors
from packc.diagnostics.text import render_text, sanitize, shown_path
from packc.diagnostics.wording import code
from packc.emit.bundle import make_bundle
from packc.files import write_atomically
from packc.link.packs import Pack, PackResolver
from packc.link.precedence import without_outranked
from packc.pipeline import Compilation, compile_set
from packc.plugins import installed
from packc.queries.describing import in_a_line, pack_at
from packc.queries.problems import Blame
from packc.read.disk import Disk
from packschema.bundle import encode_bundle
from packschema.queries import Broken, Build, MissingDependency, Outcome, WrongVersion


def build(query: Build) -> Outcome:
    disk, games = Disk(), installed()
    game, resolver = games.get(query.game), PackResolver(disk, [], games)
    found, refusals = {}, []
    for path in sorted(Path(it).absolute() for it in query.paths):
        try:
            pack = pack_at(disk, path, game, games)
            found[pack.manifest_path] = pack
        except RefusalError as refusal:
            refusals.append(f"{shown_path(str(path))} cannot be played: {refusal}")
    if refusals:
        return _refused(*refusals)
    added = without_outranked(disk, [*found.values()], games.default)
    wanted = {*query.built_in, game.base_pack} - {None, *(it.id for it in added)}
    own = [it for it in resolver.built_in(game) if it.id in wanted]
    if len(own) < len(wanted):
        return _refused("a built-in pack is missing; install the game again")
    # Every dependency is then in the set, so none is looked for among packs that the player has not chosen.
    if unmet := list(_unmet_dependencies([*own, *added])):
        return Outcome(tuple(problem for problem, _ in unmet), render_text([finding for _, finding in unmet]))

    # Most of the set is the built-in packs, which are the same from one choice to the next.
    cache = Cache([game.packs])

    def compile_with(packs: Sequence[Pack]) -> Compilation:
        # Only packs that are given have their tests read.
        return compile_set(disk, resolver, [], cache, beside=[*own, *packs], winners=frozenset(query.winners))

    content, findings = compile_with(added)
    cache.save()
    blame = Blame(content, {it.id for it in added})
    if not (errors := [it for it in findings if it.severity == "error"]):
        write_atomically(Path(query.output), encode_bundle(make_bundle(content), game.schema))
        return Outcome(settled=blame.settled())
    problems = blame.problems(errors)
    if not problems:
        # The errors show only in built-in packs, so the cause is the first pack whose joining brings any.
        order = [it for it in content.pack_set.packs.values() if it.id in blame.suspects]
        sound = bisect_left(range(len(order)), True, key=lambda count: has_errors(compile_with(order[:count]).findings))
        culprit = order[sound - 1] if sound else None
        problems = (Broken(culprit.id, in_a_line(errors[0], culprit)) if culprit else Broken("", errors[0].message),)
    return Outcome(problems, render_text(errors), blame.settled())


def _refused(*reasons: str) -> Outcome:
    shown = [*map(sanitize, reasons)]
    return Outcome(tuple(Broken("", it) for it in shown), "".join(f"error: {it}\n" for it in shown))


def _unmet_dependencies(packs: Sequence[Pack]) -> Iterator[tuple[MissingDependency | WrongVersion, Finding]]:
    present = {it.id: it.manifest.version for it in packs}
    for pack in sorted(packs, key=lambda it: it.id):
        required = pack.manifest.dependencies
        for name, versions in (pack.manifest.optional_dependencies | required).items():
            needs = f"the pack {code(pack.id)} needs {code(name)} {versions}".strip()
            place = pack.place("dependencies" if name in required else "optional_dependencies", name, key=True)
            if name not in present and name in required:
                finding = Finding("missing-dependency", f"{needs}, which is not among these packs", place)
                yield MissingDependency(pack.id, name, versions), finding
            elif name in present and not SpecifierSet(versions).contains(present[name], prereleases=True):
                finding = Finding("dependency-version", f"{needs}, but the one here is {present[name]}", place)
                yield WrongVersion(pack.id, name, versions, present[name]), finding
