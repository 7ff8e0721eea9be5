"""One definition after merging, with who wrote each part of it."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from packc.analysis.content import Content
from packc.analysis.text_keys import text_marks
from packc.diagnostics.text import sanitize, shown_path, width_of
from packc.diagnostics.wording import dotted
from packc.read.nodes import Node, NodePath, Scalar, Table, bare, every_node, history

_WIDEST_COLUMN = 64


class Write(NamedTuple):
    pack: str
    file: str
    line: int


class Shown(NamedTuple):
    id: str
    definition: dict[str, Any]
    sources: dict[str, list[Write]]
    """The writes of each value and list that was written, oldest first."""
    alone: frozenset[NodePath] = frozenset()
    """The paths of the lists that were written as one expression."""
    runs: frozenset[NodePath] = frozenset()
    """The paths of the lists that hold lines."""


def show(content: Content, key: str, language: str | None = None) -> Shown:
    """A template, or a definition with a mistake, is shown as it was typed."""
    linked = content.linker.link(key)
    fields: Any = (
        linked.definition.model_dump(mode="json", exclude_none=True) if linked.definition else bare(linked.tree)
    )
    written: dict[NodePath, Node] = {
        path: node for path, node in every_node(linked.tree) if not isinstance(node, Table)
    }
    sources = {dotted(path): writes for path, node in written.items() if (writes := list(map(_write, history(node))))}
    texts = {text.key: text for text in content.texts_of(key)}
    for mark in text_marks(content, key) if language else ():
        if language and (translation := content.shown_translation(texts[mark.text_key(key)], language)):
            _replace(fields, mark.path, translation.text)
            sources.setdefault(dotted(mark.path), []).append(_write(translation))
    lists = (mark.path[:-1] for mark in linked.marks if mark.path[-1] == 0 and linked.definition)
    alone = frozenset(it for it in lists if isinstance(written.get(it), Scalar))
    lines = [it.path for it in linked.marks if it.content_key]
    runs = frozenset(path[:at] for path in lines for at, step in enumerate(path) if isinstance(step, int))
    return Shown(key, fields, sources, alone, runs)


def _write(node: Node) -> Write:
    return Write(node.source.pack_id, shown_path(node.source.path), node.place.line)


def _replace(fields: Any, path: NodePath, text: str) -> None:
    for step in path[:-1]:
        fields = fields[step]
    fields[path[-1]] = text


def render_json(shown: Shown) -> str:
    sources = {path: [write._asdict() for write in writes] for path, writes in shown.sources.items()}
    return json.dumps({"id": shown.id, "definition": shown.definition, "sources": sources}, indent=2) + "\n"


def render_text(shown: Shown) -> str:
    rows = [(f"{shown.id}:", ""), *_rows(shown, shown.definition, (), "  ")]
    width = max((cells for line, note in rows if note and (cells := width_of(line)) <= _WIDEST_COLUMN), default=0)
    lines = (f"{line}{' ' * (width - width_of(line))}  # {note}" if note else line for line, note in rows)
    return "".join(sanitize(line) + "\n" for line in lines)


def _rows(shown: Shown, value: Any, path: NodePath, indent: str) -> Iterator[tuple[str, str]]:
    # Lines come last, since other fields would be lost below them.
    entries = sorted(value.items(), key=lambda it: (*path, it[0]) in shown.runs) if isinstance(value, dict) else None
    for step, whole in entries or enumerate(value):
        at = (*path, step)
        inner = whole[0] if at in shown.alone and len(whole) == 1 else whole
        lead = f"{indent}{_scalar(step)}:" if isinstance(step, str) else f"{indent}-"
        writes = shown.sources.get(dotted(at), [])
        note = ", over ".join(f"{write.pack} ({write.file}:{write.line})" for write in reversed(writes)) or "default"
        # The defaults of every item of a list would bury what was written.
        if not (writes or isinstance(inner, dict | list)) and any(isinstance(each, int) for each in path):
            continue
        if isinstance(inner, str) and "\n" in inner:
            yield f"{lead} |", note
            yield from ((f"{indent}  {_unlike_a_command(line)}".rstrip(), "") for line in inner.splitlines())
        elif isinstance(inner, list) and inner and at not in shown.runs and all(map(_is_word, inner)):
            yield f"{lead} [{', '.join(map(_scalar, inner))}]", note
        elif isinstance(inner, dict | list) and (below := list(_rows(shown, inner, at, indent + "  "))):
            (first, first_note), *rest = below
            yield from (
                [(lead, ""), (first, first_note)]
                if isinstance(step, str)
                else [(f"{lead} {first.lstrip()}", first_note)]
            )
            yield from rest
        elif writes or inner not in ([], {}) or len(value) == 1:
            yield f"{lead} {_scalar({} if isinstance(inner, dict) else inner)}", note


def _is_word(value: object) -> bool:
    return not isinstance(value, dict | list) and not re.search(r"[\s,\[\]{}]", str(value))


def _scalar(value: object) -> str:
    is_plain = isinstance(value, str) and re.fullmatch(r"[\w(]([^\n#:]|:(?=\S)|(?<=\S)#)*(?<!\s)", value)
    if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable() and not is_plain:
        return f"'{value}'"
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def _unlike_a_command(line: str) -> str:
    """A CI log obeys a line that starts with two colons."""
    return re.sub(r"^(\s*)::", r"\1:\\x3a", line)
