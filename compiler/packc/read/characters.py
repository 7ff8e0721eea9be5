"""Decoding of files, and the characters that pass for others."""

import codecs
import re
import unicodedata

from packc.diagnostics.finding import Finding
from packc.read.nodes import Source

ODD_SPACES = "\u00a0\u2000-\u200b\u2028\u2029\u202f\u205f\u2060\u3000\ufeff"
_CONFUSING = re.compile(f"[{ODD_SPACES}‘’“”„０-９：]")
_CONFUSING_IN_STRUCTURE = re.compile(f"[ -~\\s]*?(?:{_CONFUSING.pattern}|[！-～、。ー−–—])", re.ASCII)
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_HARMLESS_BYTES = bytes({*b"\t\n\r", *range(0x20, 0xFE)} - {0x7F, 0xC2, 0xEF})
"""A file of only these is not UTF-16, and holds none of those. To see that takes a sixth of the time of a search."""
# Ordering a run of accents takes quadratic time, and no script stacks more than a few.
_DECOMPOSED = re.compile(".[\u0300-\u036f\u1160-\u11ff\u3099\u309a]{1,30}")
_PLAIN_FORMS = dict(zip("‘’“”„−–—ー、。", '\'\'"""----,.', strict=True))
_NAMES = {"ー": "long vowel mark"}
_SAVE_AS_UTF8 = "save the file as UTF-8; most editors offer it under Save As, or at the bottom of the window"


def decode(path: str, content: bytes, pack_id: str) -> tuple[Source, Finding | None]:
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        source = Source(path, _unix_lines(content.decode(encoding)), pack_id)
    except UnicodeDecodeError as error:
        source = Source(path, _unix_lines(content.decode(encoding, "replace")), pack_id)
        at = len(_unix_lines(error.object[: error.start].decode(error.encoding).removeprefix("\ufeff") + "?")) - 2
        message = f"this file is not saved as UTF-8: the byte 0x{error.object[error.start]:02X} here is no character"
        return source, Finding("encoding", message, source.place(at, at + 1), _SAVE_AS_UTF8)
    if source.text.startswith("{\\rtf"):
        help = "save it as plain text; in TextEdit, choose Format, then Make Plain Text"
        return source, Finding("encoding", "this file is saved as rich text", source.place(0, 5), help)
    control = CONTROL.search(source.text) if content.translate(None, _HARMLESS_BYTES) else None
    if control is None:
        return source, None
    place = source.place(*control.span())
    if control[0] == "\x00":
        message = "this file holds zero bytes, so it is not text saved as UTF-8, or as UTF-16 with a byte-order mark"
        return source, Finding("encoding", message, place, _SAVE_AS_UTF8)
    return source, Finding(
        "encoding", f"there is a control character here (U+{ord(control[0]):04X})", place, "delete it"
    )


def _unix_lines(text: str) -> str:
    """The last line is ended too, or a `|` text there would depend on the editor."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text + "\n" if text and not text.endswith("\n") else text


def composed(text: str) -> str:
    """Joins letters and their accents, which some systems save apart. Plain NFC would also swap variant kanji."""
    if unicodedata.is_normalized("NFC", text):
        return text
    return _DECOMPOSED.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def confusing_character(source: Source, start: int, end: int, *, is_free: bool = False) -> Finding | None:
    """The first character in a stretch that is not prose, which looks like one that YAML or a name would use.

    A tag or a file's name `is_free` to hold any script and its punctuation. Elsewhere, a word of another script shows
    that the stretch is prose in the wrong place, and then no character after it is to blame.
    """
    find = _CONFUSING.search if is_free else _CONFUSING_IN_STRUCTURE.match
    match = find(source.text, start, end)
    return match and misplaced_character(source, match.end() - 1)


def misplaced_character(source: Source, at: int) -> Finding:
    character = source.text[at]
    name = _NAMES.get(character) or unicodedata.name(character).lower()
    name = re.sub("ideographic|fullwidth", "full-width", name)
    plain = _PLAIN_FORMS.get(character) or unicodedata.normalize("NFKC", character)
    if character in "‘’“”„":
        name, help = "curly quote", f"type a straight quote, {plain}, or leave the quotes out"
    elif plain == " ":
        help = "type an ordinary space, or delete it"
    elif plain == ":":
        help = "type a plain `:`, with a space after it if it ends a field's name"
    else:
        help = f"type a plain `{plain}`" if plain.isascii() else "delete it"
    name = re.sub(r"(?:latin \w+ )?(digit|letter) \w+", r"\1", name)
    message = f"the {name} here (U+{ord(character):04X}) belongs only in text that the player reads"
    return Finding("confusing-character", message, source.place(at, at + 1), help)
