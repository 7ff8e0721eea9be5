"""Reduces a linked definition to its facts."""

import re
from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from packc.analysis import braces
from packc.analysis.facts import AssetUse, Facts, NameUse, Reference, Texts, TextUse
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import dotted
from packc.link.linker import Linked
from packc.link.reading import Mark
from packc.read.nodes import NodePath, Scalar, every_node
from packschema.markers import Asset, Named, Ref, Text
from packschema.scalars import NAME_PATTERN
from packschema.text import digest_of_words

_NAME = re.compile(NAME_PATTERN.replace("$", r"\Z"))


class Survey:
    """One definition, as the rules that need no other see it."""

    def __init__(self, linked: Linked) -> None:
        self.linked = linked
        self.rules = linked.entry.file.game.rules
        self.text_marks = [(it, it.marker) for it in linked.marks if type(it.marker) is Text]

    def facts(self) -> Facts:
        linked, mentions = self.linked, self.rules.mentions
        references, names = [], []
        for mark in linked.marks:
            text = mark.node.text
            if type(mark.marker) is Text and "{" not in text:
                continue
            for marker, start, end in mentions(mark.marker, text):
                path, word, pack_id = mark.path, text[start:end], mark.node.source.pack_id
                if isinstance(marker, Ref):
                    role = self.reference_role(mark)
                    references.append(Reference(path, word, pack_id, marker.kinds, mark.is_key, role))
                elif isinstance(marker, Named) and (linked.definition or marker != mark.marker or _NAME.match(word)):
                    names.append(NameUse(path, word, pack_id, marker.space, self.name_role(mark, marker, word)))
        sound, distinct = linked.definition is not None, tuple(dict.fromkeys(names) if names[1:] else names)
        return Facts(sound, tuple(references), distinct)

    def texts(self) -> Texts:
        uses = {}
        for mark, marker in self.text_marks:
            use = self._text(mark, marker)
            uses[use.key] = use
        return Texts(tuple(uses.values()), self._former_keys())

    def assets(self) -> list[AssetUse]:
        return [
            AssetUse(it.path, it.node.text, it.node.source.pack_id, it.marker.suffixes)
            for it in self.linked.marks
            if type(it.marker) is Asset
        ]

    def findings(self) -> list[Finding]:
        """All that is wrong with the definition by itself."""
        found = [*self.linked.findings]
        for mark, marker in self.text_marks:
            if braces.has_braces(mark.node.text):
                found += self.text_faults(mark.node, marker)
        for check in self.rules.per_definition:
            found += check(self)
        return found

    def name_role(self, mark: Mark, marker: Named, name: str) -> str:
        return "sets"

    def reference_role(self, mark: Mark) -> str:
        return "names"

    def text_faults(self, node: Scalar, marker: Text) -> Iterable[Finding]:
        return braces.faults(node, marker.placeholders)

    def _text(self, mark: Mark, marker: Text) -> TextUse:
        key, pack_id, text = mark.text_key(self.linked.id), mark.node.source.pack_id, mark.node.text
        use = TextUse(key, pack_id, digest_of_words(text), text * ("{" in text), marker.story, marker.placeholders)
        return use if len(self.linked.stages) == 1 else self._with_history(use, mark)

    def _with_history(self, use: TextUse, mark: Mark) -> TextUse:
        key, author = use.key, mark.node
        # To write the same words again changes nothing, so their translations stay.
        writes = [author]
        for write in reversed(author.earlier):
            if not (isinstance(write, Scalar) and write.text == author.text):
                break
            writes.append(write)
        earlier = [
            (stage_id, path)
            for stage_id, paths in reversed(self._paths_by_stage)
            for write in writes
            if (found := paths.get((write.source, write.start)))
            for path in ([mark.path] if mark.path in found else found[:1])
        ]
        earlier = [(stage_id, mark.path if mark.content_key else path) for stage_id, path in earlier]
        others = dict.fromkeys(dotted((stage_id, *(mark.content_key or path))) for stage_id, path in earlier)
        others.pop(key, None)
        moved = any(stage_id == self.linked.id and path != mark.path for stage_id, path in earlier)
        return replace(use, pack_id=writes[-1].source.pack_id, earlier_keys=tuple(others), moved=moved)

    @cached_property
    def _paths_by_stage(self) -> list[tuple[str, dict[tuple[object, int], list[NodePath]]]]:
        """The paths at which each written value stood, for each step of merging but the last."""
        stages = []
        for stage in self.linked.stages[:-1]:
            paths: dict[tuple[object, int], list[NodePath]] = {}
            for path, node in every_node(stage.tree):
                if isinstance(node, Scalar):
                    paths.setdefault((node.source, node.start), []).append(path)
            stages.append((stage.id, paths))
        return stages

    def _former_keys(self) -> tuple[str, ...]:
        linked = self.linked
        if len(linked.stages) == 1 or not any(stage.id == linked.id for stage in linked.stages[:-1]):
            return ()
        # A map's layers hold what overrides added and later ones removed.
        trees = [*(stage.tree for stage in linked.stages if stage.id == linked.id), *linked.tree.earlier]
        present = {path for path, _ in every_node(linked.tree)}
        gone = {path for tree in trees for path, node in every_node(tree) if isinstance(node, Scalar)} - present
        return tuple(sorted(dotted((linked.id, *path)) for path in gone))
