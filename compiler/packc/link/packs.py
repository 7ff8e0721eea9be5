"""Which packs make up a set, and in what order they load."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from msgspec import Struct, field

from packc import typed_cache
from packc.cache import Cache, Memo
from packc.diagnostics.finding import UNKNOWN_GAME, Finding, Place, RefusalError, Related
from packc.diagnostics.wording import code, did_you_mean, listed
from packc.game import Game
from packc.link.precedence import without_outranked
from packc.link.validation import Heading, snake_case, validate
from packc.plugins import GameError, Games
from packc.read.discovery import manifests_archived_in, manifests_beside
from packc.read.disk import Disk, digest
from packc.read.folders import leaves_pack, link_out, read_document
from packc.read.names import archive_of
from packc.read.nodes import Scalar, Source, Table, descend, spot
from packschema.manifest import LISTING_FIELDS, PackManifest

_MAY_BE_BLANK = ("dependencies", "optional_dependencies", "renamed", "name", *LISTING_FIELDS)


class Pack(Struct, frozen=True, dict=True):
    manifest_path: Path
    manifest: PackManifest
    tree: Table
    findings: tuple[Finding, ...]
    """The manifest's own. If there are any, `manifest` holds only what could be made out."""

    @property
    def id(self) -> str:
        return self.manifest.pack_id

    @property
    def folder(self) -> Path:
        return self.manifest_path.parent

    @cached_property
    def archive(self) -> Path | None:
        """The `.pack` or `.zip` that it is read from."""
        return Path(found) if (found := archive_of(str(self.manifest_path))) else None

    def place(self, *path: str, key: bool = False) -> Place:
        name, node = descend(self.tree, path)
        return name.place if key and name else spot(name, node)


class PackSet(Struct):
    game: Game
    packs: dict[str, Pack] = field(default_factory=dict)
    """The packs, in load order. There are none if it is not clear which game they are for."""
    visible: dict[str, frozenset[str]] = field(default_factory=dict)
    """What each pack may name: itself and the packs that it depends on, directly or not."""
    incomplete: set[str] = field(default_factory=set)
    """Packs that lack a dependency, a file or a sound manifest. What they name may be in what is missing."""
    findings: list[Finding] = field(default_factory=list)

    def sees(self, pack_id: str, other: str) -> bool:
        return other in self.visible[pack_id]

    def lacks_part_of(self, pack_id: str) -> None:
        self.incomplete.update(other for other, seen in self.visible.items() if pack_id in seen)


def _load(disk: Disk, path: Path, games: Games, cache: Cache) -> Pack:
    source, root, findings = Source(str(path), ""), None, [link_out(str(path))]
    if not leaves_pack(disk, str(path), path.parent):
        source, root, findings = read_document(disk, str(path))
    tree = root if isinstance(root, Table) else Table(source, 0, 0, {}, {})
    tree = tree.without(
        n for n, v in tree.values.items() if n in _MAY_BE_BLANK and isinstance(v, Scalar) and v.is_blank
    )
    manifest = None
    if root is not None or not findings:
        heading = Heading(Table(source, 0, 0, {}, {}), code(path.name))
        game = Game()
        with suppress(GameError):
            game = games.get(_typed(tree, "game"))
        memo, key = cache.memo("manifests", game, bytes), digest(source.text.encode())
        if (manifest := typed_cache.loads(memo.get(key) or b"", PackManifest)) is None:
            manifest, _, faults = validate(
                game, PackManifest, tree if isinstance(root, Table | None) else root, heading
            )
            findings = [*findings, *faults]
            if manifest and not findings:
                memo.put(key, typed_cache.dumps(manifest))
    return Pack(path, manifest or _salvage(tree, path), tree, tuple(findings))


def _typed(tree: Table, name: str) -> str:
    """The name that a field holds, even in a manifest that is broken."""
    node, line = tree.values.get(name), re.search(rf"^{name}\b([^#\n]*)", tree.source.text, re.MULTILINE)
    return snake_case(node.text if isinstance(node, Scalar) else line[1] if line else "")


def _salvage(tree: Table, path: Path) -> PackManifest:
    """Enough of a broken manifest for the pack's other files to be checked."""

    def names(section: str) -> dict[str, str]:
        node = tree.values.get(section)
        return dict.fromkeys(node.values, "") if isinstance(node, Table) else {}

    return PackManifest.model_construct(
        pack_id=_typed(tree, "pack_id") or path.parent.name,
        game=_typed(tree, "game") or None,
        version="0",
        dependencies=names("dependencies"),
        optional_dependencies=names("optional_dependencies"),
    )


class PackResolver:
    """The packs that were given, and the places where their dependencies are looked for."""

    def __init__(self, disk: Disk, manifests: Sequence[Path], games: Games, cache: Cache | None = None) -> None:
        self._cache = cache or Cache()
        self._games = games
        self._disk = disk
        self._loaded: dict[Path, Pack] = {}
        self._folders: dict[Path, list[Pack]] = {}
        self._archived: dict[Path, list[Pack]] = {}
        self.found = [self._pack(path) for path in manifests]
        self.given = self._best(self.found)
        """Those found, without any that another of the same ID outranks."""

    def _best(self, packs: Sequence[Pack]) -> list[Pack]:
        return without_outranked(self._disk, packs, self._games.default)

    def _pack(self, path: Path) -> Pack:
        if path not in self._loaded:
            self._loaded[path] = _load(self._disk, path, self._games, self._cache)
        return self._loaded[path]

    def _inside(self, folder: Path) -> list[Pack]:
        if folder not in self._folders:
            self._folders[folder] = [self._pack(path) for path in manifests_beside(self._disk, folder)]
        return self._folders[folder]

    def game_name(self, pack: Pack) -> str:
        return pack.manifest.game or self._games.default

    def built_in(self, game: Game) -> list[Pack]:
        return self._inside(game.packs)

    def _archived_in(self, folder: Path) -> list[Pack]:
        if folder not in self._archived:
            self._archived[folder] = [self._pack(path) for path in manifests_archived_in(self._disk, folder)]
        return self._archived[folder]

    @cached_property
    def _parents(self) -> list[Path]:
        """The folders that hold the packs that were given, or their archives."""
        parents = {pack.folder.parent for pack in self.found}
        return sorted(parents | {pack.archive.parent for pack in self.found if pack.archive})

    def _places(self, *games: Game) -> Iterator[list[Pack]]:
        """Archives that were not given come last, so that no download takes a built-in pack's place."""
        yield [*(pack for pack in self.found if not pack.archive), *(pack for pack in self.given if pack.archive)]
        beside = [pack for parent in self._parents for pack in self._inside(parent)]
        yield [pack for pack in beside if not pack.archive]
        yield from map(self.built_in, games)
        yield [*beside, *(pack for parent in self._parents for pack in self._archived_in(parent))]

    def _find(self, pack_id: str, wanted_by: Pack, game: Game) -> list[Pack]:
        for packs in self._places(game):
            fitting = {it.manifest_path: it for it in packs if it.id == pack_id and self.game_name(it) == game.name}
            if found := [*fitting.values()]:
                return self._best([pack for pack in found if pack.folder.parent == wanted_by.folder.parent] or found)
        return []

    def gather(self, roots: Sequence[Pack]) -> PackSet:
        """The set that these packs make with their dependencies and their game's base pack."""
        name, *others = sorted(set(map(self.game_name, roots)))
        if others:
            raise RefusalError(f"these packs are for the games {listed([name, *others])}; name those of one game")
        try:
            return self._gather(roots, self._games.get(name))
        except GameError as error:
            help = "a game is a Python package; install it where `packc` is, or correct the name"
            findings = [Finding(UNKNOWN_GAME, str(error), it.place("game"), help) for it in roots]
            return PackSet(Game(), findings=findings)

    def _gather(self, roots: Sequence[Pack], game: Game) -> PackSet:
        result = PackSet(game)
        members: dict[str, Pack] = {}
        waiting = list(roots)
        for pack in waiting:
            if (first := members.setdefault(pack.id, pack)) is not pack:
                result.findings.append(_twice(first, pack))
                continue
            result.findings += pack.findings
            for name in dict.fromkeys([*pack.manifest.dependencies, *filter(None, [game.base_pack])]):
                if any(other.id == name for other in waiting):
                    continue
                waiting += (found := self._find(name, pack, game))
                if not found and name == game.base_pack:
                    raise RefusalError(f"the built-in pack `{name}` is missing; install the toolkit again")
                if not found and (foreign := self._foreign(pack, name)):
                    return PackSet(Game(), findings=[*result.findings, foreign])
                if not found:
                    result.incomplete.add(pack.id)
                    result.findings += [] if pack.findings else [self._missing(pack, name, game)]
        _order(members, result, self._cache.memo("versions", game, bool))
        return result

    def _foreign(self, pack: Pack, name: str) -> Finding | None:
        """A dependency that is for another game. Read as this game's, all of the pack might seem wrong."""
        other = next((it for packs in self._places(*self._games) for it in packs if it.id == name), None)
        if other is None:
            return None
        own, theirs = self.game_name(pack), self.game_name(other)
        message = f"{code(name)} is a pack for the game {code(theirs)}, and this one is for {code(own)}"
        help = f"write {code(f'game: {theirs}')} in this file, or delete this dependency"
        return Finding("missing-dependency", message, pack.place("dependencies", name, key=True), help)

    def _missing(self, pack: Pack, name: str, game: Game) -> Finding:
        known = {other.id for packs in self._places(game) for other in packs}
        help = did_you_mean(name, known - {pack.id}) or "put it beside this pack, or name it in the command"
        place = pack.place("dependencies", name, key=True)
        return Finding("missing-dependency", f"the pack {code(name)} cannot be found", place, help)


def _twice(first: Pack, second: Pack) -> Finding:
    related = (Related(first.place("pack_id"), "the other is here"),)
    help = "give one another `pack_id`, or name only one of them in the command"
    return Finding("duplicate-id", f"two packs are called {code(first.id)}", second.place("pack_id"), help, related)


def _entry_for(pack: Pack, name: str) -> tuple[str, str]:
    return "dependencies" if name in pack.manifest.dependencies else "optional_dependencies", name


def _accepts(versions: str, version: str) -> bool:
    from packaging.specifiers import SpecifierSet

    return SpecifierSet(versions).contains(version, prereleases=True)


def _order(members: dict[str, Pack], result: PackSet, accepted: Memo[bool]) -> None:
    """Which versions are `accepted` is remembered, since the library that says so is slow to load."""
    needs: dict[str, list[str]] = {}
    for pack_id, pack in sorted(members.items()):
        wanted = {**pack.manifest.optional_dependencies, **pack.manifest.dependencies}
        needs[pack_id] = sorted(name for name in wanted if name in members)
        result.incomplete.update([pack_id] if pack.findings else [])
        for name in needs[pack_id]:
            other = members[name]
            asked = wanted[name], other.manifest.version
            if not (other.findings or accepted.get_or_make(ascii(asked).encode(), partial(_accepts, *asked))):
                message = f"this pack needs {code(name)} {wanted[name]}, but the one found is {other.manifest.version}"
                related = (Related(other.place("version"), "the version that was found"),)
                place = pack.place(*_entry_for(pack, name))
                result.findings.append(Finding("dependency-version", message, place, None, related))
    sorter = _without_cycles(needs, members, result)
    ready: list[str] = []
    while sorter.is_active():
        ready += sorter.get_ready()
        pack_id = min(ready, key=lambda name: (members[name].manifest.load_order, name))
        ready.remove(pack_id)
        sorter.done(pack_id)
        result.packs[pack_id] = members[pack_id]
        result.visible[pack_id] = frozenset({pack_id}.union(*(result.visible[name] for name in needs[pack_id])))
        result.incomplete.update([pack_id] if result.visible[pack_id] & result.incomplete else [])


def _without_cycles(needs: dict[str, list[str]], members: dict[str, Pack], result: PackSet) -> TopologicalSorter[str]:
    while True:
        sorter = TopologicalSorter(needs)
        try:
            sorter.prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            pack = members[loop[0]]
            message = f"packs depend on each other in a loop: {' → '.join(map(code, loop))}"
            place = pack.place(*_entry_for(pack, loop[1]), key=True)
            help = "move what they share into a pack of its own" if len(loop) > 2 else "delete this line"
            result.findings.append(Finding("dependency-cycle", message, place, help))
            result.incomplete.add(pack.id)
            needs[loop[0]].remove(loop[1])
        else:
            return sorter
