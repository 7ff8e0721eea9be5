"""The translation files of a set of packs."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, field

from packc.cache import Cache, Keeper
from packc.diagnostics.finding import Finding, Place, Related
from packc.diagnostics.wording import code
from packc.game import Wording
from packc.link.language_names import is_left_out, unknown_language
from packc.link.library import Library
from packc.link.packs import Pack
from packc.link.reading import Reading
from packc.link.shapes import Leaf, MapOf
from packc.read.characters import CONTROL, confusing_character
from packc.read.disk import Disk
from packc.read.folders import cannot_read
from packc.read.misreadings import misread_text
from packc.read.names import is_po
from packc.read.nodes import Node, Scalar, Table
from packc.read.parser import MAX_FILE_BYTES, parse
from packc.read.source_comments import ANY_RECORD, record_of
from packschema.languages import is_known, language_tag
from packschema.markers import Text
from packschema.text import digest_of_words

if TYPE_CHECKING:
    from packc.read.po import PoEntry

MAX_LANGUAGES = 200

_TRANSLATIONS = MapOf(Leaf("string"), Leaf("string", Text()))
_MOST_FAULTS_TOLD = 100


class Locale(Struct, frozen=True):
    pack_id: str
    language: str
    start: Place
    keys: dict[str, Scalar] = field(default_factory=dict)
    texts: dict[str, Scalar] = field(default_factory=dict)
    """An entry that is blank, fuzzy or marked as stale is not among these."""
    sound: bool = True
    sources: dict[str, int] = field(default_factory=dict)
    """The digest of the words that a text was translated from, if the file records them."""
    marked_stale: dict[str, Scalar] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    """A translator's comments in a PO file, where a warning is silenced."""
    msgids: dict[str, str] = field(default_factory=dict)

    def has(self, key: str, source: int) -> bool:
        """Whether it translates the words with this digest under this key."""
        return key in self.texts and self.sources.get(key, source) == source


class LocaleFile:
    """A translation file, which is parsed only when a rule reads it."""

    def __init__(self, wording: Wording, path: str, content: bytes, pack_id: str) -> None:
        self._wording = wording
        self.path, self.content, self.pack_id = path, content, pack_id
        self.language = language_tag(Path(path).stem)

    @cached_property
    def _parsed(self) -> tuple[Locale, list[Finding]]:
        return read_locale(self._wording, self.path, self.content, self.pack_id)

    @property
    def locale(self) -> Locale:
        return self._parsed[0]

    @property
    def findings(self) -> list[Finding]:
        return self._parsed[1]


def find_locales(disk: Disk, library: Library, cache: Cache) -> tuple[list[LocaleFile], list[Finding]]:
    """The files come in load order, and the findings leave out their own."""
    files: dict[tuple[str, str], LocaleFile] = {}
    findings: list[Finding] = []
    game = library.pack_set.game
    keep: Keeper = cache.kept("locales", game)
    known = cache.memo("languages", game, bool)
    for pack_id, paths in library.locale_files.items():
        for path in translation_files(library.pack_set.packs[pack_id], paths, findings):
            tag = language_tag(Path(path).stem)
            if pack_id in library.given and not known.get_or_make(ascii(tag).encode(), partial(is_known, tag)):
                findings.append(unknown_language(path))
            try:
                read = path, disk.read(path, MAX_FILE_BYTES), pack_id
            except OSError as error:
                findings.append(cannot_read(path, error))
                continue
            file = keep(read, partial(LocaleFile, game.wording, *read))
            if (first := files.setdefault((pack_id, file.language), file)) is not file:
                message = f"this pack has two files for {code(file.language)}"
                related = (Related(first.locale.start, "the other one"),)
                findings += file.findings
                findings.append(Finding("duplicate-id", message, file.locale.start, "join them into one", related))
    return list(files.values()), findings


def translation_files(pack: Pack, paths: Sequence[str], findings: list[Finding]) -> list[str]:
    """Returns those of the files in `locales` that are read, and adds to the findings for the others."""
    found = []
    for path in paths:
        if Path(path).parent.parent != pack.folder:
            message = "a translation is one file, directly in `locales`, named by its language's code"
            help = f"name it like `ja{Path(path).suffix}` or `pt-BR{Path(path).suffix}`"
            findings.append(
                Finding("invalid-value", message, Place(path), help, severity="warning" if is_po(path) else "error")
            )
        elif is_left_out(Path(path).stem):
            findings.append(unknown_language(path))
        else:
            found.append(path)
    if found[MAX_LANGUAGES:]:
        message = f"this pack has more than the limit of {MAX_LANGUAGES} translation files"
        findings.append(Finding("limit-exceeded", message, Place(found[MAX_LANGUAGES])))
    return found[:MAX_LANGUAGES]


def read_locale(wording: Wording, path: str, content: bytes, pack_id: str) -> tuple[Locale, list[Finding]]:
    return _read_po(path, content, pack_id) if is_po(path) else _read_yaml(wording, path, content, pack_id)


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not (node.text or misread_text(node))


def _is_nested(key: Scalar, node: Node) -> bool:
    """Text that opens with a brace is a map too, but one on its key's line."""
    return isinstance(node, Table) and node.start > key.source.line_span(key.start)[1]


def _read_yaml(wording: Wording, path: str, content: bytes, pack_id: str) -> tuple[Locale, list[Finding]]:
    help = f"write each on a line, as in `{wording.id}.{wording.text_field}: …`"
    source, root, faults = parse(path, content, pack_id)
    keys: dict[str, Scalar] = {}
    texts: dict[str, Scalar] = {}
    if isinstance(root, Table):
        keys = root.keys
        blank = [key for key, node in root.values.items() if _is_blank(node)]
        nested = [key for key, node in root.values.items() if _is_nested(keys[key], node)]
        reading = Reading(root.without([*blank, *nested]), _TRANSLATIONS)
        faults = [*faults, *reading.findings]
        if nested:
            message = "a translation file has no levels: each text stands beside its whole key"
            faults.append(Finding("invalid-value", message, keys[nested[0]].place, help))
        texts = {str(mark.path[0]): mark.node for mark in reading.marks}
    elif root is not None:
        odd = confusing_character(source, root.start, source.line_span(root.start)[1])
        faults = [odd or Finding("invalid-value", "a translation file maps keys to text", root.place, help)]
    records = (
        {key: record_of(keys[key], it.text) for key, it in texts.items()} if ANY_RECORD.search(source.text) else {}
    )
    sources = {key: it.source for key, it in records.items() if it.source is not None}
    stale = {key: texts.pop(key) for key, it in records.items() if it.previous is not None}
    language = language_tag(Path(path).stem)
    return Locale(pack_id, language, source.place(0, 0), keys, texts, not faults, sources, stale), faults


def _read_po(path: str, content: bytes, pack_id: str) -> tuple[Locale, list[Finding]]:
    from packc.read.po import parse_po

    file = parse_po(path, content, pack_id)
    faults = [*file.findings, *_po_faults(file.entries)][:_MOST_FAULTS_TOLD]
    sound = all(it.severity == "warning" for it in faults)
    locale = Locale(pack_id, language_tag(Path(path).stem), file.source.place(0, 0), sound=sound)
    for key, entry in file.keyed.items():
        locale.keys[key], locale.msgids[key] = entry.strings["msgctxt"], entry.text("msgid")
        if "#" in entry.comments:
            locale.notes[key] = "".join(f"# {it}\n" for it in entry.comments["#"])
        if entry.text("msgstr") and "fuzzy" not in entry.marks:
            locale.texts[key], locale.sources[key] = entry.strings["msgstr"], digest_of_words(entry.text("msgid"))
        elif entry.text("msgstr") and entry.previous is not None:
            locale.marked_stale[key] = entry.strings["msgstr"]
    return locale, faults


def _po_faults(entries: "list[PoEntry]") -> Iterator[Finding]:
    first: dict[str, Scalar] = {}
    keyless = []
    for entry in (it for it in entries if not (it.is_obsolete or it.is_header)):
        key, strings = entry.text("msgctxt"), entry.strings
        if not key:
            keyless.append(strings["msgid"])
        elif first.setdefault(key, strings["msgctxt"]) is not strings["msgctxt"]:
            related = (Related(first[key].place, "first written here"),)
            yield Finding(
                "duplicate-key", f"{code(key)} has two entries", strings["msgctxt"].place, "keep one", related
            )
        elif "msgid_plural" in strings:
            help = "give it one `msgstr`, with the forms inside: `{count, plural, one {…} other {…}}`"
            yield Finding("invalid-value", "no text has a `msgid_plural`", strings["msgid_plural"].place, help)
        elif control := CONTROL.search(entry.text("msgstr")):
            message = f"a backslash here makes a control character (U+{ord(control[0]):04X})"
            yield Finding(
                "encoding", message, strings["msgstr"].place_of(*control.span()), "write `\\\\` for a backslash"
            )
    if keyless:
        others = f"; nor have {len(keyless) - 1:,} more" if keyless[1:] else ""
        message = f"this entry has no `msgctxt`, which holds a text's key, so it is never shown{others}"
        help = "run `packc locale`, which gives it the key of the text with these words"
        yield Finding("unknown-translation", message, keyless[0].place, help, severity="warning")
