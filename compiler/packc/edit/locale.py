"""Starts or updates a translation file: a blank entry for each text that it lacks, under the source's words."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from ruamel.yaml.comments import CommentedMap

from packc.analysis.content import Content
from packc.analysis.text_keys import context_of, is_made_of_words, is_retired, keys_ever, owner_of, text_marks
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import sanitize, shown_path
from packc.edit.script_lines import is_blank, relaid
from packc.edit.splices import Splice, addition, as_yaml, spliced
from packc.link.packs import Pack
from packc.link.reading import Mark
from packc.read.folders import list_pack
from packc.read.nodes import Table
from packc.read.parser import MAX_FILE_BYTES, parse


class Update(NamedTuple):
    path: str
    content: bytes | None
    """The new content, or None if the file is as it should be."""
    added: int
    blank: int
    """The number of blank entries, including those added."""
    obsolete: int
    """The number of translations whose lines have been edited or deleted."""


def update_locale(content: Content, pack: Pack, language: str) -> Update:
    locale = next((it for it in content.locales if (it.pack_id, it.language) == (pack.id, language)), None)
    path = locale.start.file if locale else str(pack.folder / "locales" / f"{language}.yaml")
    untranslated = _untranslated(content, pack, language)
    added = {key for key in untranslated if not locale or key not in locale.keys}
    before = content.disk.read(path, MAX_FILE_BYTES) if locale else b""
    source, root, _ = parse(path, before)
    splices, placed, obsolete = [], set[str](), 0
    if isinstance(root, Table) and _can_be_reordered(root):
        for lines, stale in _scripts(content, root):
            splices += relaid(root, lines, added, stale)
            placed |= lines.keys()
            obsolete += sum(not is_blank(root, it) for it in stale)
    entries = CommentedMap((key, "") for key in untranslated if key in added and key not in placed)
    for key in entries:
        entries.yaml_set_comment_before_after_key(key, before=untranslated[key])
    if entries:
        end = len(source.text)
        splices += [addition(root, entries) if isinstance(root, Table) else Splice(source, end, end, as_yaml(entries))]
    if splices:
        _check_is_translation(content, pack, path)
    return Update(path, spliced(before, splices) if splices else None, len(added), len(untranslated), obsolete)


def _can_be_reordered(root: Table) -> bool:
    """Each entry must have whole lines of its own, which an alias has not."""
    keys = root.keys.values()
    return all(it.place.column == 1 and root.values[it.text].start >= it.start for it in keys) and bool(keys)


def _check_is_translation(content: Content, pack: Pack, path: str) -> None:
    """A link can make the translation's name stand for another of the pack's files."""
    files, real = list_pack(content.disk, pack.manifest_path), os.path.realpath(path)
    is_unread = path not in files.locales and (real != path or content.disk.resolve(path))
    if is_unread or real in map(os.path.realpath, (*files.content, *files.tests)):
        raise RefusalError(
            f"`{shown_path(path)}` leads to `{shown_path(real)}`, which is not a translation of this pack;"
            " make `locales` a plain folder of translations"
        )


def _untranslated(content: Content, pack: Pack, language: str) -> dict[str, str]:
    """The source's words by key, in the order of the pack's files. A template's text stands for its children's."""
    found: dict[str, Mark] = {}
    for key, facts in content.in_game.items():
        own = [it for it in facts.texts if it.pack_id == pack.id and not is_retired(key, it)]
        texts = [it for it in own if not content.translation(it, language)]
        marks = {it.text_key(key): it for it in reversed(text_marks(content, key))} if texts else {}
        for text in texts:
            found[text.key if text.moved else (text.earlier_keys or (text.key,))[-1]] = marks[text.key]
    return {
        key: context_of(it) if is_made_of_words(key) else "\n".join(map(sanitize, it.node.text.strip().splitlines()))
        for key, it in sorted(found.items(), key=lambda it: (it[1].node.source.path, it[1].node.start))
    }


def _scripts(content: Content, root: Table) -> Iterator[tuple[dict[str, str], list[str]]]:
    """Yields the lines of each definition that the file has lines of, and the keys there that no line has any more."""
    by_owner: dict[str | None, list[str]] = {}
    for key in filter(is_made_of_words, root.keys):
        by_owner.setdefault(owner_of(content, key), []).append(key)
    known = {text.key for facts in content.facts.values() for text in facts.texts}
    for owner, keys in by_owner.items():
        if owner and owner in content.facts:
            marks = sorted(text_marks(content, owner), key=lambda it: (it.node.source.path, it.node.start))
            lines = {key: context_of(it) for it in marks if is_made_of_words(key := it.text_key(owner))}
            ever = set(keys_ever(content, owner))
            stale = [key for key in keys if key not in known and key not in ever]
            if stale or lines.keys() & keys:
                yield lines, stale
