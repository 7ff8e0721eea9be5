"""What the cursor stands in: which definition, which sort of value, and on which ID or name."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from packc.analysis.content import Content
from packc.analysis.facts import whole_string
from packc.analysis.text_keys import owner_of
from packc.edit.rename import symbols_of
from packc.link.paths import markers_at, members, shapes_at
from packc.link.shapes import Leaf, Member, Shape
from packc.lsp import slots
from packc.lsp.cursor import Cursor
from packc.lsp.vocabulary import Declaration, Vocabulary, vocabulary_of
from packc.read.nodes import NodePath
from packschema.markers import Expression, Named, Span, Text


class Local(NamedTuple):
    """A name that means something only inside its definition."""

    space: str
    name: str


@dataclass(frozen=True)
class Site:
    content: Content
    """The packs as they last were when every file could be read, so that a half-typed line hides no ID."""
    draft: Content
    """The packs as they are now, which is where a definition's own names come from."""
    file: Path
    cursor: Cursor

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.content.game)

    @property
    def is_translation(self) -> bool:
        return self.file.parent.name.lower() == "locales"

    @property
    def path(self) -> NodePath:
        """The path of the value that the cursor is in, or on whose key it is."""
        return (*self.cursor.path, self.cursor.word) if self.cursor.is_key else self.cursor.path

    @cached_property
    def shapes(self) -> list[Shape]:
        return shapes_at(self.draft.library, self.file, self.cursor.path)

    @cached_property
    def fields(self) -> list[Member]:
        """What the last key of the path may be."""
        around = shapes_at(self.draft.library, self.file, self.path[:-1]) if self.path else []
        return [member for shape in around if (member := members(shape).get(str(self.path[-1])))]

    @cached_property
    def _translated(self) -> tuple[str, Text] | None:
        """The definition whose text this line translates, and what that text may hold."""
        uses = ((key, use) for key, texts in self.content.texts.items() for use in texts.uses)
        found = ((key, Text(use.placeholders, use.story)) for key, use in uses if self.path[:1] == (use.key,))
        return next(found, None) if self.is_translation else None

    @cached_property
    def owners(self) -> list[str]:
        """The definitions that the line belongs to. A patch may have many."""
        key = str(self.path[0]) if self.path else ""
        if self.is_translation:
            owner = self._translated[0] if self._translated else owner_of(self.content, key)
            return [owner] if owner else []
        patched = self.draft.library.patches.items()
        return [it for it, patches in patched if any(patch.header.id == key for patch in patches)] or [key]

    @cached_property
    def text(self) -> Text | None:
        """The marker of the value, if that is display text."""
        if self._translated:
            return self._translated[1]
        # A step's own key would also pass for the key of a map beside it.
        shapes = [it.shape for it in self.fields] or self.shapes
        return next((it.marker for it in shapes if isinstance(it, Leaf) and isinstance(it.marker, Text)), None)

    @cached_property
    def slot(self) -> slots.Slot | None:
        """The cursor's place in an expression or in braces, if it is in either."""
        if (before := self.cursor.before) is None:
            return None
        for shape in self.shapes:
            if isinstance(shape, Leaf) and isinstance(shape.marker, Expression):
                return slots.in_expression(before, "number" if shape.form == "number" else "truth")
        return slots.in_text(before) if self.text else None

    def is_shared(self, space: str) -> bool:
        return space in self.content.game.schema.name_spaces

    def shared_names(self, space: str) -> list[str]:
        """Leaves out a name that exists only because it is being typed."""
        uses = Counter(use.value for it in self.content.in_game.values() for use in it.names if use.space == space)
        return sorted(name for name, count in uses.items() if count > 1 or self.cursor.word != f"{space}.{name}")

    def declarations(self, space: str) -> list[Declaration]:
        """Returns the local names that every one of the owners has."""
        each = [[*self._declared(key, space)] for key in self.owners]
        common = set.intersection(*({it.name for it in own} for own in each)) if each else set()
        return [it for own in each for it in own if it.name in common]

    def _declared(self, key: str, space: str) -> Iterator[Declaration]:
        if content := next((it for it in (self.draft, self.content) if key in it.facts), None):
            yield from self.vocabulary.declarations(content, key, space)

    @cached_property
    def symbol(self) -> str | Local | None:
        """The ID or name under the cursor. A shared name is `SPACE.NAME`, and a translation's key stands for its ID."""
        word, candidates = self.cursor.word, []
        for marker, start, end in self._spans():
            if isinstance(marker, Named) and not self.is_shared(marker.space):
                return Local(marker.space, word[start:end])
            candidates.append(f"{marker.space}.{word[start:end]}" if isinstance(marker, Named) else word[start:end])
        candidates += [word, *(self.owners if self.is_translation and self.cursor.is_key else ())]
        known = symbols_of(self.content)
        return next((it for it in candidates if it in known), None)

    @property
    def full_name(self) -> str | None:
        """The symbol as `packc rename` takes it."""
        if isinstance(self.symbol, Local):
            return next((".".join((owner, *self.symbol)) for owner in self.owners), None)
        return self.symbol

    @property
    def short_name(self) -> str | None:
        """The part of the symbol that a rename replaces: all of an ID, or a name without its space."""
        if not isinstance(self.symbol, str):
            return self.symbol.name if self.symbol else None
        space, _, name = self.symbol.partition(".")
        return name if self.is_shared(space) else self.symbol

    def _spans(self) -> Iterator[Span]:
        word, is_key = self.cursor.word, self.cursor.is_key
        if isinstance(self.slot, slots.Operand):
            yield from filter(None, [self.vocabulary.name_in(self, self.slot, word)] if word else ())
        elif word and not (is_key and self.fields):
            for marker in markers_at(self.draft.library, self.file, self.path, is_key=is_key):
                yield from whole_string(marker, word)
            if is_key and (space := self.vocabulary.declaring_fields.get(str(self.path[-2:][0]))):
                yield Named(space), 0, len(word)
