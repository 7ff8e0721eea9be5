"""Every character of every text can be drawn, by a font of the game or of the packs."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache

from packc.analysis.text_keys import text_marks
from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import counted, joined
from packc.read.nodes import Scalar
from packschema.kinds import TEST, kind_of
from treec.analysis.content import Content
from treeschema.font_files import MAX_FONTS
from treeschema.kinds.font import Font
from treeschema.typefaces import BUILT_IN, NOT_PLAIN, UNSEEN, brought_by_packs

_SHOWN_OF_A_MANIFEST = ("name", "author", "description")
_MOST_IN_A_FILE = 10
_MOST_NAMED = 3


def check(content: Content) -> Iterator[Finding]:
    fonts = dict(content.all(Font))
    for key in list(fonts)[MAX_FONTS : MAX_FONTS + 1]:
        yield Finding("limit-exceeded", f"with this one, the set has more than {MAX_FONTS} fonts", content.place(key))

    def read(key: str, field: str) -> bytes:
        return content.read_asset(next(it for it in content.assets[key] if it.path == (field,)))

    brought = brought_by_packs(fonts, read)
    is_drawn = cache(
        lambda character: not content.check(_not_built_in, character) or any(it.has(character) for it in brought)
    )

    def lacking(text: str) -> list[str]:
        return [it for it in NOT_PLAIN.findall("".join(dict.fromkeys(text))) if not is_drawn(it)]

    by_file: dict[str, dict[int, Scalar]] = defaultdict(dict)
    for node in _texts(content, lacking):
        if lacking(node.text):
            by_file[node.source.path][node.start] = node
    # A font that is at fault has its own finding, and may well have these characters.
    if by_file and (_has_broken_font(content) or not all(it.file(style) for it in brought for style in it.styles)):
        return
    for found in by_file.values():
        nodes = [found[it] for it in sorted(found)]
        for number, node in enumerate(nodes[:_MOST_IN_A_FILE], 1):
            yield _finding(node, lacking(node.text), len(nodes) - number if number == _MOST_IN_A_FILE else 0)


def _not_built_in(_: Content, character: str) -> Iterator[str]:
    """It is a rule by itself, so that what an earlier run found spares this one from opening any font."""
    # The East Asian typefaces have the most characters, and need no unpacking.
    faces = sorted(BUILT_IN, key=lambda it: not it.languages)
    if not (UNSEEN.match(character) or any(it.has(character) for it in faces)):
        yield character


def _has_broken_font(content: Content) -> bool:
    return "font" in map(kind_of, content.doubts.broken_ids)


def _texts(content: Content, lacking: Callable[[str], list[str]]) -> Iterator[Scalar]:
    """Yields the texts that could be at fault. Only their files are parsed, which keeps a cached run quick."""
    given = content.given
    for key in content.ids if lacking(content.characters) else ():
        if kind_of(key) != TEST and not given.isdisjoint(content.authors(key)) and lacking(content.characters_of(key)):
            yield from (it.node for it in text_marks(content, key) if it.node.source.pack_id in given)
    for locale in (it for name in content.pack_set.packs if name in given for it in content.locales_of(name)):
        if lacking("".join(it.text for it in locale.texts.values())):
            yield from locale.texts.values()
    for name, pack in content.pack_set.packs.items():
        shown = map(pack.tree.values.get, _SHOWN_OF_A_MANIFEST if name in given else ())
        yield from (it for it in shown if isinstance(it, Scalar))


def _finding(node: Scalar, characters: list[str], later_texts: int) -> Finding:
    named = [f"U+{ord(it):04X} {unicodedata.name(it, '')}".rstrip() for it in characters[:_MOST_NAMED]]
    others = [counted(more, "other character")] if (more := len(characters) - len(named)) else []
    message = f"no font has {joined([*named, *others], 'or')}, so players will see a box"
    message += f"; the same goes for {counted(later_texts, 'later text')} in this file" if later_texts else ""
    help = "write it another way, or bring a font that has it: `font.my_pack.letters: {file: fonts/Letters.ttf}`"
    at = node.text.index(characters[0])
    return Finding("missing-glyph", message, node.place_of(at, at + 1), help, severity="warning")
