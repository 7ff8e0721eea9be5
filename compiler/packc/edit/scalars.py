"""Puts other words in a YAML value, in the style in which it was written if that can hold them."""

import json
import re
import textwrap
from collections.abc import Iterator

from packc.edit.splices import Splice
from packc.read.nodes import Items, Node, Scalar, Table

_ANCHOR = re.compile(r"(&\S+\s+)?")
_PLAIN = re.compile(r"[\w(“‘«「『¿¡…—](?:[^:#]|:(?=\S)|(?<=\S)#)*+(?<!\s)")
# An editor's YAML reader takes these for something else than text.
_TYPED = re.compile(r"[\d_.:eE+-]+|0[xo]\w+|true|false|yes|no|on|off|null", re.IGNORECASE)
_UNWRITABLE = re.compile("[\u2028\u2029\ufeff]")
_NARROWEST_FOLD = 80


def in_brackets(node: Node | None, is_inside: bool = False) -> Iterator[int]:
    """Yields the start of each value that stands inside `{}` or `[]`, where a comma would end it."""
    if isinstance(node, Scalar):
        yield from [node.start] * is_inside
    elif isinstance(node, Items | Table):
        anchor = _ANCHOR.match(node.source.text, node.start)
        is_inside = is_inside or node.source.text.startswith(("{", "["), anchor.end() if anchor else node.start)
        for inner in node.items if isinstance(node, Items) else node.values.values():
            yield from in_brackets(inner, is_inside)


def reworded(node: Scalar, words: str, *, is_in_brackets: bool) -> Splice:
    """A block keeps its last line end, or its lack of one."""
    source, anchor = node.source, _ANCHOR.match(node.as_typed)
    start = node.start + (anchor.end() if anchor else 0)
    typed = source.text[start : node.end]
    header, _, body = typed.partition("\n")
    fits_a_block = words.strip() == words != "" and not _UNWRITABLE.search(words) and not is_in_brackets
    if typed.startswith(("|", ">")):
        end = start + len(typed.rstrip())
        indent = re.search(r"^( +)\S", body, re.MULTILINE)
        if fits_a_block and indent and not re.match(r".[-+]?\d", header) and not re.search(r"\n[ \t]|\s\n\n", words):
            lines = _folded(words, body, len(indent[1])) if header[0] == ">" else words
            return Splice(
                source, start, end, f"{header}\n{textwrap.indent(lines, indent[1], lambda it: it != chr(10))}"
            )
        comment = header[len(header.partition("#")[0].rstrip()) :]
        return Splice(source, start, end, _quoted(words + "\n" * node.text.endswith("\n") * bool(words)) + comment)
    gap = " " * (not typed and source.text[start - 1] == ":")
    line_start, line_end = source.line_span(start)[0], source.line_span(node.end)[1]
    if "\n" in words and fits_a_block and not source.text[node.end : line_end].strip():
        lead = source.text[line_start:start]
        block = textwrap.indent(words, " " * (len(lead) - len(lead.lstrip(" -")) + 2), lambda it: it != "\n")
        return Splice(source, start, line_end, f"{gap}|-\n{block}")
    is_one_line = not re.search("[\n\t]", words) and not _UNWRITABLE.search(words)
    is_plain = _PLAIN.fullmatch(words) and not _TYPED.fullmatch(words)
    if (
        is_one_line
        and is_plain
        and (node.plain or not node.text)
        and not (is_in_brackets and re.search(r"[][{},:?]", words))
    ):
        return Splice(source, start, node.end, gap + words)
    if is_one_line and typed.startswith("'") and "'" not in words:
        return Splice(source, start, node.end, f"'{words}'")
    return Splice(source, start, node.end, gap + _quoted(words))


def _quoted(words: str) -> str:
    return _UNWRITABLE.sub(lambda it: f"\\u{ord(it[0]):04x}", json.dumps(words, ensure_ascii=False))


def _folded(words: str, body: str, indent: int) -> str:
    """Under `>` a line end stands for one space, and an empty line for a line end."""
    width = max(_NARROWEST_FOLD, *map(len, body.split("\n"))) - indent
    spread = re.sub(r"\n+", lambda run: run[0] + "\n", words)
    return re.sub(
        rf"(?=[^\n]{{{width + 1}}})([^\n]{{0,{width - 1}}}\S) (?=\S)|([^\n]+)", lambda it: it[2] or it[1] + "\n", spread
    )
