"""Keeps the lines of one script together in a translation file, in the script's order."""

from collections.abc import Mapping
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from packc.analysis.text_keys import successors
from packc.edit.splices import Splice
from packc.read.nodes import Scalar, Table
from packc.read.source_comments import comments_above, is_stale_mark

OBSOLETE = "# OBSOLETE: this line has been edited or deleted. Move the translation to its new line, or delete it.\n"
NEARLY = 80


class _Block(NamedTuple):
    """An entry's whole lines in the file."""

    start: int
    end: int
    comments: str
    entry: str


def is_blank(root: Table, key: str) -> bool:
    return isinstance(value := root.values[key], Scalar) and not value.text


def relaid(root: Table, lines: Mapping[str, str], wanted: set[str], stale: list[str]) -> list[Splice]:
    """Returns the edits to a file that has some of a script's `lines`, which are contexts by key, or `stale` ones.

    A translation whose line has gone is marked, and stands below the line that is most like it.
    """
    blocks = {key: _block(root, key) for key in root.keys if key in lines or key in stale}
    kept = [key for key in stale if not is_blank(root, key)]
    open_lines = {key: it for key, it in lines.items() if key not in blocks or is_blank(root, key)}
    before = {new: old for old, new in successors(map(root.keys.__getitem__, kept), open_lines, {}).items()}

    def obsolete(key: str) -> str:
        return OBSOLETE + blocks[key].comments.replace(OBSOLETE, "") + blocks[key].entry

    laid = []
    for key, context in lines.items():
        if block := blocks.get(key):
            laid.append(_with_context(block.comments.replace(OBSOLETE, ""), f"# {context}\n") + block.entry)
        elif key in wanted:
            laid.append(f"# {context}\n{key}: ''\n")
        laid += [obsolete(before[key])] if key in before else []
    laid += [obsolete(key) for key in kept if key not in before.values()]
    # Of a line that went untranslated, only the translator's own notes are worth keeping.
    notes = ["".join(blocks[key].comments.splitlines(keepends=True)[:-1]) for key in stale if key not in kept]
    text, (first, *others) = "".join([*notes, *laid]), blocks.values()
    if text == "".join(it.comments + it.entry for it in blocks.values()):
        return []
    return [Splice(root.source, first.start, first.end, text), *(Splice(root.source, *it[:2], "") for it in others)]


def _with_context(comments: str, context: str) -> str:
    """A comment that is nearly the context is the one that was written before a rename."""
    *notes, last = comments.splitlines(keepends=True) or [""]
    if context in comments:
        return comments
    return "".join([*notes, last * (ratio(last, context) < NEARLY), context])


def _block(root: Table, key: str) -> _Block:
    source, name, value = root.source, root.keys[key], root.values[key]
    (start, comments), row = comments_above(name), source.line_span(name.start)[0]
    # The comment that opens a file is about the file, unless it is the only one above its entry.
    for _ in comments[: -1 - any(map(is_stale_mark, comments[-2:]))] if start == 0 else ():
        start = source.line_span(start)[1] + 1
    last = max(name.start, value.start + len(value.as_typed.rstrip()) - 1) if value.as_typed else name.start
    end = min(source.line_span(last)[1] + 1, len(source.text))
    return _Block(start, end, source.text[start:row], source.text[row:end])
