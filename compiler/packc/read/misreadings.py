"""Strings that YAML reads without complaint, but not as they were meant."""

import re

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, quote_it
from packc.read.characters import CONTROL, confusing_character, misplaced_character
from packc.read.nodes import Scalar

_CUTTING_COMMENT = re.compile(r" #\S")


def misread_text(node: Scalar) -> Finding | None:
    source = node.source
    if not node.plain:
        return _escaped_control(node)
    if node.text.startswith(("｜", "＞")) and source.rest_of_line(node.start) in ("｜", "＞") and node.text[1:]:
        return misplaced_character(source, node.start)
    if _CUTTING_COMMENT.match(source.text, node.end):
        message = "YAML takes ` #` for the start of a comment, so the rest of this text would be lost"
        help = f"{quote_it(source.rest_of_line(node.start))} (or, for a comment, put a space after the `#`)"
        return Finding("cut-text", message, source.place(node.end + 1, len(source.text)), help)
    if node.start in source.unused_anchors:
        anchor = node.as_typed.split()[0]
        message = f"YAML takes {code(anchor)} for an anchor, so it would be lost from this text"
        return Finding("cut-text", message, source.place(node.start, node.start + len(anchor)), quote_it(node.as_typed))
    return None


def _escaped_control(node: Scalar) -> Finding | None:
    if (control := CONTROL.search(node.text)) is None:
        return None
    message = f"a backslash inside these double quotes makes a control character (U+{ord(control[0]):04X})"
    return Finding("encoding", message, node.place, "write `\\\\` for a backslash, or put the text in single quotes")


def misread_name(node: Scalar, *, is_tag: bool) -> Finding | None:
    """The finding for a string other than prose that YAML would silently change."""
    if node.text.isascii() or "\n" in node.text:
        return None if node.plain else _escaped_control(node)
    if is_tag and node.plain and (comma := re.search("[、，]", node.as_typed)):
        return misplaced_character(node.source, node.start + comma.start())
    return confusing_character(node.source, node.start, node.end, is_free=True) or _escaped_control(node)
