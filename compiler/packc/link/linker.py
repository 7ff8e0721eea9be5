"""Turns the entries for an ID into one typed definition, on demand."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from packc.cache import Keeper
from packc.diagnostics.finding import Finding, Place, Related, caused_by, has_errors
from packc.diagnostics.wording import code
from packc.link.edits import ConflictResolver, Dispute, Edit, Winners
from packc.link.library import Library
from packc.link.outline import Entry, record_for
from packc.link.reading import Mark
from packc.link.safety import weakenings
from packc.link.validation import Heading, validate
from packc.link.winners import without_losers
from packc.read.disk import digest
from packc.read.nodes import NodePath, Table, bare, descend, spot
from packschema.model import Definition


class MergeStage(Struct, frozen=True):
    """A definition's fields at one step of merging."""

    id: str
    tree: Table
    edits: tuple[Entry, ...] = ()
    """The entries that made it from the step before."""


class Merged(NamedTuple):
    stages: tuple[MergeStage, ...]
    """The stages lead from its furthest ancestor as written to its own final value."""
    findings: tuple[Finding, ...]
    disputes: tuple[Dispute, ...] = ()


class Linked(Struct, frozen=True):
    id: str
    entry: Entry
    stages: tuple[MergeStage, ...]
    definition: Definition | None
    """The typed model, with text still in place of keys. A template or a definition with a mistake has none."""
    marks: list[Mark]
    keyed_paths: dict[str, list[NodePath]]
    findings: list[Finding]

    @property
    def tree(self) -> Table:
        return self.stages[-1].tree

    def place(self, path: NodePath = (), *, key: bool = False) -> Place:
        """Where a value, or its `key`, was written. With no path, or one that was left out, it is the ID."""
        name, node = descend(self.tree, path)
        if node is self.tree:
            return self.entry.key.place
        return name.place if key and name else spot(name, node)


def _typed(key: str, entry: Entry, merged: Merged, *, partial: bool) -> Linked:
    game, heading = entry.file.game, Heading(entry.key, code(key))
    model = record_for(game.schema, key).model
    definition, reading, findings = validate(game, model, merged.stages[-1].tree, heading, partial=partial)
    typed = definition if isinstance(definition, Definition) and not partial else None
    return Linked(key, entry, merged.stages, typed, reading.marks, reading.keyed_paths, [*merged.findings, *findings])


def fingerprint_of(entries: Sequence[Entry], context: str = "") -> bytes:
    if len(entries) == 1 and not context:
        return _stamp(entries[0])
    return digest(b"".join([context.encode(), *map(_stamp, entries)]))


def _stamp(entry: Entry) -> bytes:
    return f"{entry.file.pack_id} {entry.header.id} ".encode() + entry.header.digest


def link_alone(entry: Entry) -> Linked:
    """A definition that extends nothing, as it is if nothing edits it."""
    key = entry.header.id
    return _typed(key, entry, Merged((MergeStage(key, entry.fields),), ()), partial=False)


def _breaking_edits(linked: Linked) -> tuple[Entry, ...]:
    """The entries of the last step of merging, if the definition was sound until then."""
    game = linked.entry.file.game
    heading, model = Heading(linked.entry.key, ""), record_for(game.schema, linked.id).model
    if len(linked.stages) > 1 and validate(game, model, linked.stages[-2].tree, heading)[0] is not None:
        return linked.stages[-1].edits
    return ()


def _at_the_edit(finding: Finding, culprits: Sequence[Entry]) -> Finding:
    """A value may become wrong without being touched, as when an edit removes what it names."""
    removing = [entry for entry in culprits if entry.removals]
    if not removing or finding.code != "invalid-value" or any(entry.holds(finding.place) for entry in culprits):
        return finding
    return caused_by(finding, removing[-1].removals[0].place)


class Linker:
    def __init__(self, library: Library, keep: Keeper, winners: Winners = frozenset()) -> None:
        self._keep = keep
        self._winners = winners
        self.library = library
        self._game = library.pack_set.game
        self._linked: dict[str, Linked] = {}
        self._merged: dict[tuple[str, frozenset[Entry]], Merged] = {}
        packs = library.pack_set
        self._positions = {name: position for position, name in enumerate(packs.packs)}
        order = [(name, pack.manifest.load_order, sorted(packs.visible[name])) for name, pack in packs.packs.items()]
        self._context = digest(repr((order, sorted(winners))).encode()).hex()

    def entries(self, key: str) -> list[Entry]:
        """Everything that has a part in a definition."""
        library = self.library
        own = [library.definitions[key], *library.overrides.get(key, ()), *library.patches.get(key, ())]
        parent = own[0].header.extends
        return own if parent is None or key in library.orphans else [*self.entries(parent), *own]

    def fingerprint(self, key: str, entries: Sequence[Entry]) -> bytes:
        """Changes whenever linking this ID, which has these `entries`, could give another result."""
        is_orphan = key in self.library.orphans
        if len(entries) == 1 and not is_orphan:
            return fingerprint_of(entries)
        # What one pack makes by itself is the same in every set.
        is_contested = self._winners or len({it.pack_id for it in entries}) > 1
        return fingerprint_of(entries, f"{is_orphan}{self._context if is_contested else ''}")

    def identity(self, key: str) -> Hashable:
        """A key like `fingerprint`, but quicker, and good only while the entries themselves are kept."""
        return key, self._context, key in self.library.orphans, *self.entries(key)

    def tree(self, key: str) -> Table:
        """The fields after merging, without the cost of typing them."""
        return self._merge(key, frozenset()).stages[-1].tree

    def disputes(self, key: str) -> tuple[Dispute, ...]:
        """The clashes between packs over a definition itself, and not what it extends, settled or not."""
        return () if key in self.library.orphans else self._merge(key, frozenset()).disputes

    def link(self, key: str) -> Linked:
        if key not in self._linked:
            self._linked[key] = self._keep(self.identity(key), partial(self.link_once, key))
        return self._linked[key]

    def link_once(self, key: str) -> Linked:
        """Keeps nothing. Typed definitions are most of a large pack's memory, and few are wanted twice."""
        entry = self.library.definitions[key]
        if key in self.library.orphans:
            return Linked(key, entry, (MergeStage(key, entry.fields),), None, [], {}, [])
        merged = self._merge(key, frozenset())
        linked = _typed(key, entry, merged, partial=entry.header.abstract or has_errors(merged.findings))
        culprits = _breaking_edits(linked) if linked.findings and not merged.findings else ()
        traced = (self._at_its_source(key, _at_the_edit(finding, culprits)) for finding in linked.findings)
        linked.findings[:] = [self._naming_the_match(key, finding) for finding in traced]
        return linked

    def link_dormant(self, entry: Entry) -> Linked | None:
        """An entry whose `if_pack` is absent, alone. None for a patch that does not say which kind it edits."""
        header = entry.header
        key = header.id if header.select is None else header.select
        if not self._game.schema.knows(key):
            return None
        tree, resolver = entry.fields, ConflictResolver(self.library.pack_set, knows_target=False)
        is_edit = header.override or header.extends is not None or header.select is not None
        shape = record_for(self._game.schema, key)
        merged = self._game.merge(resolver, shape, None, [Edit(entry.key, tree)]) if is_edit else tree
        assert isinstance(merged, Table)
        partial = is_edit or header.abstract
        return _typed(key, entry, Merged((MergeStage(key, merged),), tuple(resolver.findings)), partial=partial)

    def _at_its_source(self, key: str, finding: Finding) -> Finding:
        """A field that a parent in the game lacks is the parent's mistake, however many children it has."""
        definitions = self.library.definitions
        parent = definitions[key].header.extends
        if parent is None or (finding.code, finding.place) != ("missing-field", definitions[key].key.place):
            return finding
        lacks = (each for each in self.link(parent).findings if each.code == "missing-field")
        return next(lacks, finding)

    def _naming_the_match(self, key: str, finding: Finding) -> Finding:
        """A patch's own lines do not say which definition it failed on."""
        if not any(patch.holds(finding.place) for patch in self.library.patches.get(key, ())):
            return finding
        match = Related(self.library.definitions[key].key.place, "as the patch is applied to this")
        return replace(finding, related=(*finding.related, match))

    def _merge(self, key: str, later: frozenset[Entry]) -> Merged:
        """Leaves out the patches that a descendant will apply `later`, so that each applies once."""
        if (key, later) in self._merged:
            return self._merged[key, later]
        entry = self.library.definitions[key]
        patches = [patch for patch in self.library.patches.get(key, ()) if patch not in later]
        if (parent := entry.header.extends) is None:
            merged = Merged((MergeStage(key, entry.fields),), ())
        else:
            is_own = self.library.definitions[parent].pack_id == entry.pack_id
            inherited = self._merge(parent, later.union(patches))._replace(disputes=())
            merged = self._apply(key, inherited, [entry], is_own=is_own)
        for entries in (self._in_order(self.library.overrides.get(key, [])), patches):
            merged = self._apply(key, merged, entries) if entries else merged
        self._merged[key, later] = merged
        return merged

    def _in_order(self, overrides: list[Entry]) -> list[Entry]:
        """Two in one pack are ordered by what they say, since file names must not count."""
        return sorted(overrides, key=lambda entry: (self._positions[entry.pack_id], repr(bare(entry.body))))

    def _apply(self, key: str, merged: Merged, entries: Sequence[Entry], *, is_own: bool = False) -> Merged:
        edits = []
        for entry in entries:
            edits += [Edit(item, None, item.text) for item in entry.removals if item.text]
            edits.append(Edit(entry.key, entry.fields))
        shape, base = record_for(self._game.schema, key), merged.stages[-1].tree
        standing, settled = edits, list[Dispute]()
        while True:
            resolver = ConflictResolver(self.library.pack_set, winners=self._winners)
            tree = self._game.merge(resolver, shape, base, standing)
            if (fewer := without_losers(standing, resolver.disputes)) is None:
                break
            standing, settled = fewer, [*settled, *(it for it in resolver.disputes if it.loser)]
        assert isinstance(tree, Table)
        disputes = (*merged.disputes, *settled, *(it._replace(loser=None) for it in resolver.disputes))
        # Guards judge the edits as they were written, so that to win a clash is no way round one.
        findings = [
            *resolver.findings,
            *weakenings(self._game.rules.guards, resolver, shape, base, edits, is_own=is_own),
        ]
        if self.library.definitions[key].header.abstract:
            # A template may leave to its children the very field that a pattern's patch edits.
            patterns = [entry for entry in entries if "*" in (entry.header.select or "")]
            findings = [
                f for f in findings if f.code != "override-target" or not any(p.holds(f.place) for p in patterns)
            ]
        return Merged((*merged.stages, MergeStage(key, tree, tuple(entries))), (*merged.findings, *findings), disputes)
