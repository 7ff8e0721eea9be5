"""Renames an ID or a name wherever the given packs write it, and records that for saves."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from packc.analysis.content import Content
from packc.analysis.mentions import Mention, mentions
from packc.cache import Cache
from packc.diagnostics.finding import Finding, RefusalError
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import a, code, did_you_mean, joined
from packc.edit.splices import Splice, addition, as_yaml, spliced
from packc.link.packs import Pack
from packc.pipeline import compile_packs
from packc.read.disk import Disk
from packc.read.nodes import Table
from packc.read.parser import MAX_FILE_BYTES, parse
from packschema.kinds import kind_of
from packschema.scalars import ID_PATTERN, NAME_PATTERN


def symbols_of(content: Content) -> set[str]:
    names = (f"{space}.{name}" for space in content.game.schema.name_spaces for name in content.names.get(space, ()))
    return {*content.facts, *content.library.inactive, *names}


def mentions_of(content: Content, symbol: str, packs: Sequence[Pack]) -> list[Mention]:
    owners = sorted((it for it in symbols_of(content) if it.startswith(f"{symbol}.")), reverse=True)
    own = {text.key for text in content.facts[symbol].texts} if symbol in content.facts else set()
    # One ID may be the start of another, whose texts are not this one's.
    keys = (key for locale in content.locales for key in locale.keys if key.startswith(f"{symbol}."))
    text_keys = frozenset(key for key in keys if key in own or not any(key.startswith(f"{it}.") for it in owners))
    return [*mentions(content, packs, symbol, text_keys)]


def plan_rename(paths: Sequence[Path], old: str, new: str, unsaved: dict[str, bytes]) -> list[Splice]:
    """The edits that a rename takes. Raises `RefusalError` unless the packs would be the same game afterwards."""
    cache = Cache()
    content, findings = compile_packs(paths, Disk(unsaved), cache)
    _refuse_errors(findings, "a rename could miss something while the packs have errors")
    old, new = _symbols(content, old, new)
    packs = [pack for pack in content.pack_set.packs.values() if pack.id in content.library.given]
    owner, found = _owner(content, old), mentions_of(content, old, packs)
    word = new.partition(".")[2] if kind_of(new) in content.game.schema.name_spaces else new
    splices = [Splice(it.source, it.start, it.end, word) for it in found]
    if old in content.in_game or old not in content.facts:
        splices += _record(content.disk, owner, old, new)
    after, findings = compile_packs(paths, Disk(unsaved | rewritten(content.disk, splices)), cache)
    _refuse_errors(findings, "the packs would have errors afterwards")
    patches = [
        {it.header.id for it in each.library.patches.get(key, ())} for each, key in ((content, old), (after, new))
    ]
    if differing := sorted(patches[0] ^ patches[1]):
        raise RefusalError(f"{code(differing[0])} selects only one of the two IDs, so the game would change")
    return splices


def rewritten(disk: Disk, splices: Sequence[Splice]) -> dict[str, bytes]:
    by_file: dict[str, list[Splice]] = {}
    for splice in splices:
        by_file.setdefault(splice.source.path, []).append(splice)
    return {path: spliced(disk.read(path, MAX_FILE_BYTES), own) for path, own in by_file.items()}


def _refuse_errors(findings: list[Finding], why: str) -> None:
    if first := next((it for it in findings if it.severity == "error"), None):
        raise RefusalError(f"{why}; the first is at {shown_path(first.place.file)}:{first.place.line}: {first.message}")


def _symbols(content: Content, old: str, new: str) -> tuple[str, str]:
    known = symbols_of(content)
    meant = [it for it in (old, *(f"{space}.{old}" for space in content.game.schema.name_spaces)) if it in known]
    if meant[1:]:
        one, other = (a(kind_of(it)) for it in meant[:2])
        raise RefusalError(f"{code(old)} is both {one} and {other}; write {code(meant[0])} or {code(meant[1])}")
    if not meant:
        help = did_you_mean(old, known if "." in old else {name for it in content.names.values() for name in it})
        sorts = joined(["ID", *content.game.schema.name_spaces], "or")
        raise RefusalError(f"these packs have no {sorts} {code(old)}" + (f"; {help}" if help else ""))
    old, kind = meant[0], kind_of(meant[0])
    if kind in content.game.schema.name_spaces:
        name = new.removeprefix(f"{kind}.")
        is_sound, new = re.fullmatch(NAME_PATTERN, name), f"{kind}.{name}"
    else:
        is_sound = re.fullmatch(ID_PATTERN, new) if kind_of(new) == kind else None
    if not is_sound:
        raise RefusalError(f"{code(new)} cannot name {a(kind)}: write it like {code(old)}")
    if new in known:
        raise RefusalError(f"there is already {a(kind)} {code(new)}")
    return old, new


def _owner(content: Content, symbol: str) -> Pack:
    """A name belongs to the first pack that uses it."""
    kind, _, name = symbol.partition(".")
    entry = content.library.definitions.get(symbol) or content.library.inactive.get(symbol)
    uses = (use for facts in content.facts.values() for use in facts.names)
    users = {entry.pack_id} if entry else {use.pack_id for use in uses if (use.space, use.value) == (kind, name)}
    if others := sorted(users - content.library.given):
        raise RefusalError(f"{code(symbol)} belongs to the pack {code(others[0])}, which is not among those given")
    return next(pack for pack in content.pack_set.packs.values() if pack.id in users)


def _record(disk: Disk, pack: Pack, old: str, new: str) -> Iterator[Splice]:
    path = str(pack.manifest_path)
    source, root, _ = parse(path, disk.read(path, MAX_FILE_BYTES))
    assert isinstance(root, Table)
    renamed = root.values.get("renamed")
    if renamed is None:
        yield addition(root, {"renamed": {old: new}})
    elif not isinstance(renamed, Table):
        after = source.line_span(root.keys["renamed"].start)[1] + 1
        yield Splice(source, after, after, f"  {as_yaml({old: new})}")
    elif new in renamed.keys:
        # It takes back a former name, so that entry is turned round.
        yield Splice(source, renamed.keys[new].start, renamed.keys[new].end, old)
    else:
        yield addition(renamed, {old: new})
