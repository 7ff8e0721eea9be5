"""Renames an ID or a name wherever the given packs write it, and records that for saves."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from packc.analysis.content import Content
from packc.analysis.mentions import Mention, mentions
from packc.analysis.text_keys import is_retired, live_texts, owner_of, stems, text_marks
from packc.cache import Cache
from packc.diagnostics.finding import Finding, RefusalError
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import a, code, counted, did_you_mean, joined, listed
from packc.edit.local_names import LocalName
from packc.edit.rekeying import rekeyed, text_changes
from packc.edit.splices import Splice, addition, as_yaml, refuse_archived, spliced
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
    own = {text.key for text in content.texts_of(symbol)} if symbol in content.facts else set()
    # One ID may be the start of another, whose texts are not this one's.
    retired = {it.key for key, texts in content.texts.items() for it in texts.uses if is_retired(key, it)}
    keys = (key for it in content.locales for key in it.keys if key.startswith(f"{symbol}.") and key not in retired)
    text_keys = frozenset(key for key in keys if key in own or not any(key.startswith(f"{it}.") for it in owners))
    return [*mentions(content, packs, symbol, text_keys)]


class Renaming(NamedTuple):
    splices: list[Splice]
    effect_on_saves: str


def plan_rename(
    paths: Sequence[Path], old: str, new: str, unsaved: dict[str, bytes], cache: Cache | None = None
) -> Renaming:
    """The edits that a rename takes. Raises `RefusalError` unless the packs would be the same game afterwards."""
    cache = cache or Cache(keeps_objects=True)
    content, findings = compile_packs(paths, Disk(unsaved), cache)
    _refuse_errors(findings, "a rename could miss something while the packs have errors")
    if local := _local_name(content, old):
        new = _new_local_name(content, local, new)
        owner, found, word = _owner(content, local.owner), _local_mentions(content, local, new), new
        renamed, effect = {}, content.game.local_names.effect_on_saves(local)
    else:
        old, new = _symbols(content, old, new)
        packs = [pack for pack in content.pack_set.packs.values() if pack.id in content.library.given]
        owner, found = _owner(content, old), mentions_of(content, old, packs)
        word = new.partition(".")[2] if kind_of(new) in content.game.schema.name_spaces else new
        renamed = {old: new} if old in content.in_game or old not in content.facts else {}
        effect = "Saves follow it, by `renamed` in `pack.yaml`." if renamed else "No save holds it."
    # The entry of `renamed` that a name is taken back from is rewritten whole.
    splices = [Splice(it.source, it.start, it.end, word) for it in found if it.path != ("renamed", new)]
    refuse_archived([str(owner.manifest_path), *(it.source.path for it in found)])
    recorded = [*splices, *_record(content.disk, owner, renamed)]
    after, findings = compile_packs(paths, Disk(unsaved | rewritten(content.disk, recorded)), cache)
    _refuse_errors(findings, "the packs would have errors afterwards")
    patches = [
        {it.header.id for it in each.library.patches.get(key, ())} for each, key in ((content, old), (after, new))
    ]
    if differing := sorted(patches[0] ^ patches[1]):
        raise RefusalError(f"{code(differing[0])} selects only one of the two IDs, so the game would change")
    changes = text_changes(content, after, {it.source.path for it in found}, {} if local else {old: new})
    keys = {it.old_key: it.new_key for it in changes if it.old_key != it.new_key}
    live = live_texts(content)
    quoted = {key: it for key, it in keys.items() if key in live and (local or it != new + key.removeprefix(old))}
    # A save has what a text read under the old local name, so the new words could tell it wrongly.
    quoted = {key: it for key, it in quoted.items() if not local or _words(content, key) == _words(after, it)}
    if quoted:
        effect += f" `renamed` lists the former key of {counted(len(quoted), 'text')}, for the saves that quote them."
    return Renaming([*rekeyed(content, splices, changes), *_record(content.disk, owner, renamed | quoted)], effect)


def _words(content: Content, key: str) -> str:
    owners = (it for it in stems(key) if it in content.facts)
    return next(mark.node.text for it in owners for mark in text_marks(content, it) if mark.text_key(it) == key)


def _local_name(content: Content, typed: str) -> LocalName | None:
    """Reads `ID.SPACE.NAME`, or `ID.NAME` where just one space has the name."""
    names, owner = content.game.local_names, owner_of(content, typed)
    if owner is None or typed in symbols_of(content):
        return None
    space, _, name = typed.removeprefix(f"{owner}.").rpartition(".")
    known = [LocalName(owner, it, each) for it in names.spaces for each in names.declared(content, owner, it)]
    meant = [it for it in known if it.name == name and names.aliases.get(space, space) in ("", it.space)]
    if meant[1:]:
        raise RefusalError(f"{code(typed)} could be {listed(map('.'.join, meant), 'or')}; write one of those")
    if known and not meant:
        help = did_you_mean(typed, [*map(".".join, known), *symbols_of(content)])
        help = help or f"it has {listed(sorted(f'{it.space}.{it.name}' for it in known))}"
        raise RefusalError(f"{code(owner)} has no {joined([*names.spaces], 'or')} {code(name)} to rename; {help}")
    return meant[0] if meant else None


def _new_local_name(content: Content, local: LocalName, typed: str) -> str:
    name = typed.rpartition(".")[2] if typed.startswith(f"{local.owner}.") else typed
    if not re.fullmatch(NAME_PATTERN, name):
        raise RefusalError(f"{code(typed)} cannot name {a(local.space)}: write it like {code(local.name)}")
    return name


def _local_mentions(content: Content, local: LocalName, new: str) -> list[Mention]:
    """An alias is its anchor's node again, so each place is taken once."""
    found = {(it.source.path, it.start): it for it in content.game.local_names.mentions(content, local, new)}
    if others := sorted({it.source.pack_id for it in found.values()} - content.library.given):
        raise RefusalError(
            f"the pack {code(others[0])}, which is not among those given, shares the {local.space} {code(local.name)}"
        )
    return [*found.values()]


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


def _record(disk: Disk, pack: Pack, names: dict[str, str]) -> Iterator[Splice]:
    path = str(pack.manifest_path)
    source, root, _ = parse(path, disk.read(path, MAX_FILE_BYTES))
    assert isinstance(root, Table)
    renamed, added = root.values.get("renamed"), dict(names)
    for old, new in names.items():
        if isinstance(renamed, Table) and (former := renamed.keys.get(new)):
            # It takes back a former name, so that entry is turned round.
            yield Splice(source, former.start, former.end, old)
            yield Splice(source, renamed.values[new].start, renamed.values[new].end, added.pop(old))
    if not added:
        return
    if renamed is None:
        yield addition(root, {"renamed": added})
    elif isinstance(renamed, Table):
        yield addition(renamed, added)
    else:
        after = source.line_span(root.keys["renamed"].start)[1] + 1
        yield Splice(source, after, after, textwrap.indent(as_yaml(added), "  "))
