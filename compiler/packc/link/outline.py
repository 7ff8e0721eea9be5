"""What a content file defines, without the fields. It is small enough to cache, so an unchanged file is not parsed."""

import re
from functools import cached_property
from itertools import pairwise
from unicodedata import normalize

from msgspec import Struct
from msgspec.structs import replace

from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import a, code, did_you_mean, dotted, listed, nearest
from packc.game import Game
from packc.link.shapes import Record, record_of
from packc.link.validation import Heading, snake_case, validate
from packc.link.wrong_keys import MOST_UNKNOWN_FIELDS, MOVE_ID_BACK, unknown_field
from packc.read.characters import confusing_character
from packc.read.disk import digest
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, descend, spot
from packc.read.parser import Document, parse
from packschema.kinds import Schema, kind_of
from packschema.manifest import Keywords, Patch
from packschema.scalars import ID_PATTERN, LONGEST_NAME

PATCH = "patch"
KEYWORDS = frozenset(Keywords.model_fields)

_ID = re.compile(ID_PATTERN)
_START_WITH_AN_ID = "start with an ID and a colon, as in `{}:`, and indent its fields below"


class EntryHeader(Struct, frozen=True, array_like=True):
    id: str
    extends: str | None = None
    abstract: bool = False
    override: bool = False
    if_pack: str | None = None
    select: str | None = None
    broken: bool = False
    digest: bytes = b""
    """It changes with all that the entry is read from."""

    @property
    def has_no_keyword(self) -> bool:
        return self == EntryHeader(self.id, digest=self.digest)


class ContentFile:
    def __init__(self, path: str, content: bytes, digest: bytes, pack_id: str, game: Game) -> None:
        self.game = game
        self.path = path
        self.pack_id = pack_id
        self.content = content
        self.digest = digest

    @cached_property
    def document(self) -> Document:
        return parse(self.path, self.content, self.pack_id)

    @property
    def root(self) -> Table:
        assert isinstance(self.document.root, Table)
        return self.document.root


class Entry(Struct, frozen=True, eq=False):
    """One top-level entry of a content file: a definition, an override or a patch."""

    header: EntryHeader
    file: ContentFile

    @property
    def pack_id(self) -> str:
        return self.file.pack_id

    @property
    def key(self) -> Scalar:
        return self.file.root.keys[self.header.id]

    @property
    def body(self) -> Table:
        body = self.file.root.values[self.header.id]
        assert isinstance(body, Table)
        return body

    @property
    def fields(self) -> Table:
        """What it writes, without its keywords."""
        table, keywords = self._writing, KEYWORDS if self.header.select is None else {"remove"}
        return table if table.values.keys().isdisjoint(keywords) else table.without(keywords)

    @property
    def removals(self) -> list[Scalar]:
        named = self._writing.values.get("remove")
        return [item for item in named.items if isinstance(item, Scalar)] if isinstance(named, Items) else []

    @property
    def _writing(self) -> Table:
        table = self.body if self.header.select is None else self.body.values["edit"]
        assert isinstance(table, Table)
        return table

    def edit_at(self, path: NodePath) -> Place | None:
        """Where it writes or removes the value at a path, or a part of it."""
        stem = f"{dotted(path)}."
        if removal := next((r for r in self.removals if f"{r.text}.".startswith(stem) or not path), None):
            return removal.place
        key, _ = descend(self.fields, path)
        is_written = not path or (key is not None and key.text == path[-1])
        return (key or self.key).place if is_written else None

    def holds(self, place: Place) -> bool:
        last = self.body.source.place(self.body.end - 1, self.body.end)
        return place.file == self.file.path and self.key.place.line <= place.line <= last.line

    def place_of(self, keyword: str) -> Place:
        return spot(self.body.keys[keyword], self.body.values[keyword])


def outline(file: ContentFile) -> tuple[list[EntryHeader], list[Finding]]:
    game, root, findings = file.game, file.document.root, list(file.document.findings)
    if root is None:
        return [], findings
    if not isinstance(root, Table):
        written = "a list" if isinstance(root, Items) else "loose text"
        odd = confusing_character(root.source, root.start, root.source.line_span(root.start)[1])
        message = f"a content file maps IDs to definitions, but this is {written}"
        return [], [odd or Finding("invalid-value", message, root.place, _START_WITH_AN_ID.format(game.wording.id))]
    if foreign := _not_content(game, root):
        return [], [foreign]
    headers = []
    strays = _stray_fields(game.schema, root)
    for name, body in root.values.items():
        header, faults = (
            (EntryHeader(name, broken=True), []) if name in strays else _header(game, root.keys[name], body)
        )
        headers.append(header)
        findings += faults
    for owner, name in {owner: name for name, owner in reversed(strays.items())}.items():
        message = f"{code(name)} is a field, but it is not indented under an ID"
        help = f"indent the fields of {code(owner)}" if owner else f"put an ID above it, as in `{game.wording.id}:`"
        findings.append(Finding("invalid-id", message, root.keys[name].place, help))
    owners = set(strays.values())
    blamed = {root.keys[owner].place for owner in owners if owner}
    # The fields below an indented ID repeat those of the definition above it.
    if any(finding.code == "unknown-field" and finding.help == MOVE_ID_BACK for finding in findings):
        findings = [finding for finding in findings if finding.code != "duplicate-key"]
    digests = _digests(file)
    headers = [
        EntryHeader(it.id, broken=True) if it.id in owners else replace(it, digest=digests[it.id]) for it in headers
    ]
    return headers, [finding for finding in findings if finding.place not in blamed]


def _digests(file: ContentFile) -> dict[str, bytes]:
    """An entry is read from its ID up to the next, unless an anchor may tie it to the rest of its file."""
    text, keys = file.root.source.text, file.root.keys
    if "&" in text:
        return dict.fromkeys(keys, file.digest)
    ends = dict(pairwise([*sorted(it.start for it in keys.values()), len(text)]))
    return {name: digest(text[it.start : ends[it.start]].encode()) for name, it in keys.items()}


def _not_content(game: Game, root: Table) -> Finding | None:
    """A file of another sort is one mistake, however many keys it has."""
    loose = [name for name, body in root.values.items() if isinstance(body, Scalar) and body.text]
    if not loose:
        return None
    place = next(iter(root.keys.values())).place
    if len(loose) == len(root.values) and all(
        name.count(".") > 1 and kind_of(name) in game.schema.kinds for name in loose
    ):
        message = "this looks like a translation, but it is not in the pack's `locales` folder"
        return Finding("invalid-value", message, place, "move it there; if it is an ID, indent its fields below it")
    if any("." in name for name in root.values):
        return None
    if "pack_id" in root.values:
        return Finding("invalid-id", "this looks like a second manifest", place, "keep only the pack's own `pack.yaml`")
    start = _START_WITH_AN_ID.format(game.wording.id)
    help = f"{start}; if it is another program's file, move it out of the pack or into a hidden folder"
    return Finding("invalid-id", "every YAML file in a pack is read as content, and this one has no ID", place, help)


def _stray_fields(schema: Schema, root: Table) -> dict[str, str]:
    """Each field that stands where an ID should, and the ID above it, if any."""
    strays, owner = {}, ""
    for name in root.values:
        if "." in name:
            owner = name
            continue
        models = (
            [model]
            if (model := schema.model_for(owner, strict=True))
            else [kind.model for kind in schema.kinds.values()]
        )
        if name in KEYWORDS or any(name in each.model_fields for each in models):
            strays[name] = owner
    return strays


def _header(game: Game, key: Scalar, body: Node) -> tuple[EntryHeader, list[Finding]]:
    name = key.text
    broken = EntryHeader(name, broken=True)
    if fault := _id_fault(game, key):
        return broken, [fault]
    if not isinstance(body, Table):
        odd = isinstance(body, Scalar) and confusing_character(body.source, body.start, body.end)
        help = "write them below it, indented, each as `name: value` with no `-` in front"
        return broken, [odd or Finding("invalid-value", f"{code(name)} needs its fields", key.place, help)]
    if kind_of(name) == PATCH:
        return _patch_header(game, key, body)
    if mistake := _root_mistake(game.schema, body, record_for(game.schema, name)):
        return broken, [mistake]
    if KEYWORDS.isdisjoint(body.values):
        return EntryHeader(name), []
    keywords, _, faults = validate(
        game, Keywords, body.without(body.values.keys() - KEYWORDS), Heading(key, code(name))
    )
    if keywords is None or (faults := _misused(keywords, body)):
        return broken, faults
    return EntryHeader(name, keywords.extends, keywords.abstract, keywords.override, keywords.if_pack), []


def record_for(schema: Schema, key: str) -> Record:
    model = schema.model_for(key, strict=True)
    assert model, "the outline lets no other ID through"
    return record_of(model)


def _root_mistake(schema: Schema, body: Table, shape: Record) -> Finding | None:
    """A misspelt keyword or an indented ID. Whatever else seems wrong in the entry may follow from it."""
    if body.values.keys() <= shape.fields.keys():
        return None
    unknown = [name for name in body.values if name not in shape.fields and name not in KEYWORDS]
    for name in unknown[:MOST_UNKNOWN_FIELDS]:
        finding, meant = unknown_field(body, name, shape, schema.kinds)
        if (len(meant) == 1 and meant[0][0] in KEYWORDS) or finding.help == MOVE_ID_BACK:
            return finding
    return None


def _patch_header(game: Game, key: Scalar, body: Table) -> tuple[EntryHeader, list[Finding]]:
    patch, _, faults = validate(game, Patch, body, Heading(key, code(key.text)))
    edit = body.values.get("edit")
    if patch and isinstance(edit, Table):
        faults = validate(game, Keywords, edit.without(edit.values.keys() - {"remove"}), Heading(key, "`edit`"))[2]
    if patch is None or faults:
        return EntryHeader(key.text, broken=True), faults
    return EntryHeader(key.text, if_pack=patch.if_pack, select=patch.select), []


def _misused(keywords: Keywords, body: Table) -> list[Finding]:
    if keywords.override and (keywords.extends or keywords.abstract):
        name = "extends" if keywords.extends else "abstract"
        message = f"an override edits a definition that exists, so it cannot have `{name}`"
        return [
            Finding("invalid-value", message, body.keys[name].place, "give it an ID of its own, without `override`")
        ]
    if keywords.remove and not (keywords.override or keywords.extends):
        message = "a new definition has nothing to `remove`"
        return [Finding("override-target", message, body.keys["remove"].place, "add `override: true`, or `extends`")]
    return []


def _id_fault(game: Game, key: Scalar) -> Finding | None:
    name, schema = key.text, game.schema
    kind = kind_of(name)
    if len(name) > LONGEST_NAME:
        return Finding("limit-exceeded", f"this ID is longer than {LONGEST_NAME:,} characters", key.place)
    if not _ID.fullmatch(name):
        corrected = corrected_id(schema, name)
        help = (
            f"write {code(corrected)}"
            if _ID.fullmatch(corrected)
            else f"start with its kind, as in `{game.wording.id}`"
        )
        message = (
            f"{code(name)} is not an ID: that is small letters a to z, digits and `_`, with dots between its parts"
        )
        odd = confusing_character(key.source, key.start, key.end) if _ID.fullmatch(normalize("NFKC", name)) else None
        return odd or Finding("invalid-id", message, key.place, help)
    if kind == PATCH or schema.knows(name):
        return None
    if kind not in schema.kinds:
        meant, kinds = corrected_id(schema, name), [*schema.kinds, PATCH]
        help = f"did you mean {code(meant)}?" if meant != name else f"the kinds are {listed(kinds, most=40)}"
        return Finding("invalid-id", f"an ID starts with its kind, and there is no kind {code(kind)}", key.place, help)
    tables = schema.kinds[kind].tables
    help = did_you_mean(name, tables) or f"the tables are {listed(tables)}"
    return Finding("invalid-id", f"{code(name)} is not {a(kind)} table that the game reads", key.place, help)


def corrected_id(schema: Schema, typed: str) -> str:
    """The ID that was probably meant."""
    kind, *rest = [part for part in map(snake_case, typed.split(".")) if part] or [""]
    return ".".join([nearest(kind, [*schema.kinds, PATCH]) or kind, *rest])
