"""Edits a YAML translation in place, and keeps above each entry the words that it translates."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from packc.analysis.content import Content
from packc.analysis.source_texts import SourceText, SourceTexts
from packc.analysis.text_keys import context_of, is_made_of_words, keys_ever, owner_of, text_marks
from packc.diagnostics.text import sanitize
from packc.edit.scalars import in_brackets, reworded
from packc.edit.script_lines import NEARLY, OBSOLETE, relaid
from packc.edit.splices import Splice, addition, as_yaml, spliced
from packc.edit.translation import Translation
from packc.read.nodes import Scalar, Table
from packc.read.parser import parse
from packc.read.source_comments import SourceNote, is_stale_mark, record_of, stale_mark, stamp, starts_its_line
from packschema.text import digest_of_words

_MOST_SOURCE_LINES = 200
_COMMENT = re.compile(r"(?:^|\s)#(.*)")


class _Comments(NamedTuple):
    record: SourceNote
    own: slice
    """Which of the record's comments show the source. The others are the translator's."""


class YamlFile:
    def __init__(self, texts: SourceTexts, language: str, path: str, content: bytes) -> None:
        self.path, self.content = path, content
        self._texts, self._language = texts, language
        self._source, root, _ = parse(path, content, texts.pack.id)
        self._root = root if isinstance(root, Table) else None
        self._keys = self._root.keys if self._root else {}
        self._values = {
            key: it for key, it in (self._root.values if self._root else {}).items() if isinstance(it, Scalar)
        }

    @cached_property
    def entries(self) -> dict[str, Translation]:
        keys = [*self._values]
        loose = {key: self._loose_comments(key, after) for key, after in zip(keys, [*keys[1:], None], strict=False)}
        opening = _COMMENT.findall(self._source.text, 0, self._comments(keys[0]).record.start) if keys else []
        found = {}
        for key in keys:
            (record, own), text = self._comments(key), self._texts.get(key)
            source = "\n".join(record.comments[own])
            if text and (text.label or record.source == digest_of_words(text.words) or source == _shown(text)):
                source = text.words
            above = (*record.comments[: own.start], *record.comments[own.stop :])
            notes = tuple(it.strip() for it in (*opening, *above, *loose[key][0]) if it != OBSOLETE[2:-1])
            source = source or "…" * (record.source is not None)
            found[key], opening = (
                Translation(key, self._values[key].text, source, record.previous, notes),
                loose[key][1],
            )
        if keys and opening:
            found[keys[-1]] = found[keys[-1]]._replace(notes=(*found[keys[-1]].notes, *map(str.strip, opening)))
        return found

    def relisted(self, key: str, words: str) -> list[Splice]:
        """Returns the edit that puts other words above an entry, and leaves it as fresh or as stale as it is."""
        record, own = self._comments(key)
        if record.source is None and (own.start == own.stop or is_made_of_words(key)):
            return []
        return self._commented(key, self.entries[key]._replace(source=words), None)

    def edited(self, changes: Mapping[str, Translation]) -> bytes:
        """Each change takes the place of the entry whose key it is under, or is added."""
        file = self._with(self._additions([key for key in changes if key not in self._keys]))
        bracketed, splices = set(in_brackets(file._root)), []
        for key, it in changes.items():
            name, value = file._keys[key], file._values[key]
            splices += file._commented(key, it, self._texts.get(it.key))
            splices += [Splice(name.source, name.start, name.end, it.key)] * (it.key != key)
            if it.text != value.text:
                splices.append(reworded(value, it.text.strip("\n"), is_in_brackets=value.start in bracketed))
        return file._with(splices).content

    def updated(self) -> bytes:
        """Returns the file with a blank entry for each text that it lacks, and each entry under today's source."""
        asked = self._texts.asked(self._language, self._keys)
        added = {it.key: None for it in asked if it.key not in self._keys}
        splices, placed = [], set[str]()
        if self._root and _can_be_reordered(self._root):
            for lines, gone in _scripts(self._texts.content, self._root):
                splices += relaid(self._root, lines, set(added), gone)
                placed |= lines.keys()
        file = self._with(splices)
        file = file._with(file._additions([key for key in added if key not in placed]))
        edits = (
            file._commented(it.key, file.entries[it.key].under(it.words), it) for it in asked if it.key in file.entries
        )
        return file._with([it for each in edits for it in each]).content

    def written(
        self, entries: Iterable[Translation], credits: Iterable[str], set_aside: Iterable[Translation]
    ) -> bytes:
        """Returns a new file with all that a PO file held. What that had set aside is commented out."""
        own = {it.key: it for it in entries}
        blanks = "".join(_lines(it.notes) + as_yaml({key: ""}) for key, it in own.items())
        head = _lines(credits)
        spare = (line for it in set_aside for line in (*it.notes, f"{it.key}: {sanitize(it.text)}"))
        start = (head + "\n" * bool(head) + blanks + "\n" + _lines(spare)).strip("\n") + "\n"
        return YamlFile(self._texts, self._language, self.path, start.encode()).edited(own)

    def _with(self, splices: list[Splice]) -> "YamlFile":
        return YamlFile(self._texts, self._language, self.path, spliced(self.content, splices)) if splices else self

    def _additions(self, keys: list[str]) -> list[Splice]:
        entries, end = dict.fromkeys(keys, ""), len(self._source.text)
        if not entries:
            return []
        return [addition(self._root, entries) if self._root else Splice(self._source, end, end, as_yaml(entries))]

    def _comments(self, key: str) -> _Comments:
        record, text = record_of(self._keys[key], self._values[key].text), self._texts.get(key)
        end = len(record.comments) if record.source is None else record.source_ends
        runs = {
            size: "\n".join(record.comments[end - size : end]) for size in range(1, min(end, _MOST_SOURCE_LINES) + 1)
        }
        shown = _shown(text) if text else ""
        if record.source is not None:
            size = next((n for n, run in runs.items() if run == shown or digest_of_words(run) == record.source), 1)
        elif is_made_of_words(key):
            size = int(bool(runs) and (not text or ratio(runs[1], shown) >= NEARLY))
        else:
            # The source used to be written above an entry without its digest.
            likeness, size = max(((ratio(run[:2000], shown[:2000]), n) for n, run in runs.items()), default=(0, 0))
            size *= bool(shown) and likeness >= NEARLY
        return _Comments(record, slice(end - size, end))

    def _loose_comments(self, key: str, following: str | None) -> tuple[list[str], list[str]]:
        """Returns the comment at the end of an entry's line, and those before the next entry's own."""
        value, text = self._values[key], self._source.text
        end = self._comments(following).record.start if following else len(text)
        start = max(self._keys[key].end, value.start + len(value.as_typed.rstrip()))
        header = value.as_typed.partition("\n")[0] if value.as_typed.startswith(("|", ">")) else ""
        beside, _, below = text[start:end].partition("\n")
        return _COMMENT.findall(header or beside), _COMMENT.findall(below)

    def _commented(self, key: str, it: Translation, text: SourceText | None) -> list[Splice]:
        name, (record, own) = self._keys[key], self._comments(key)
        row = self._source.line_span(name.start)[0] if starts_its_line(name) else name.start
        before = self._source.text[record.start : row]
        typed = [line + "\n" for line in before.split("\n")[:-1] if not is_stale_mark(line[1:].strip())]
        mark = (
            [stale_mark(it.text, sanitize(" ".join(it.previous.split())))]
            if it.previous is not None and it.text
            else []
        )
        if is_made_of_words(it.key):
            source = [text.label if text else " ".join(it.source.split())]
        else:
            source = f"{_comment_of(it.source)} {stamp(it.source)}".split("\n")
        lines = [*typed[: own.start], _lines([*mark, *source]), *typed[own.stop :]]
        after = "".join(line for line in lines if line != OBSOLETE or not text)
        after = after if starts_its_line(name) else f"\n{after}  "
        return [Splice(self._source, record.start, row, after)] * (after != before)


def _lines(comments: Iterable[str]) -> str:
    return "".join(f"# {it}".rstrip() + "\n" for it in comments)


def _comment_of(words: str) -> str:
    return "\n".join(sanitize(it.strip()) for it in words.strip().splitlines())


def _shown(text: SourceText) -> str:
    return text.label or _comment_of(text.words)


def _can_be_reordered(root: Table) -> bool:
    """Each entry must have whole lines of its own, which an alias has not."""
    keys = root.keys.values()
    return all(it.place.column == 1 and root.values[it.text].start >= it.start for it in keys) and bool(keys)


def _scripts(content: Content, root: Table) -> Iterator[tuple[dict[str, str], list[str]]]:
    """Yields the lines of each definition that the file has lines of, and the keys there that no line has any more."""
    by_owner: dict[str | None, list[str]] = {}
    for key in filter(is_made_of_words, root.keys):
        by_owner.setdefault(owner_of(content, key), []).append(key)
    known = {text.key for texts in content.texts.values() for text in texts.uses}
    for owner, keys in by_owner.items():
        if owner and owner in content.facts:
            marks = sorted(text_marks(content, owner), key=lambda it: (it.node.source.path, it.node.start))
            lines = {key: context_of(it) for it in marks if is_made_of_words(key := it.text_key(owner))}
            ever = set(keys_ever(content, owner))
            stale = [key for key in keys if key not in known and key not in ever]
            if stale or lines.keys() & keys:
                yield lines, stale
