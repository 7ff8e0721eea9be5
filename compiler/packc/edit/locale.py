"""Starts or updates a translation file: a blank entry for each text that it lacks, under the source's words."""

import os
from typing import NamedTuple

from ruamel.yaml.comments import CommentedMap

from packc.analysis.content import Content
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import sanitize, shown_path
from packc.diagnostics.wording import dotted
from packc.edit.splices import Splice, addition, as_yaml, spliced
from packc.link.packs import Pack
from packc.read.folders import list_pack
from packc.read.nodes import Scalar, Table, every_node
from packc.read.parser import MAX_FILE_BYTES, parse


class Update(NamedTuple):
    path: str
    content: bytes | None
    """The new content, or None if the file is as it should be."""
    added: int
    blank: int
    """The number of blank entries, including those added."""


def update_locale(content: Content, pack: Pack, language: str) -> Update:
    locale = next((it for it in content.locales if (it.pack_id, it.language) == (pack.id, language)), None)
    path = locale.start.file if locale else str(pack.folder / "locales" / f"{language}.yaml")
    untranslated = _untranslated(content, pack, language)
    entries = CommentedMap((key, "") for key in untranslated if not locale or key not in locale.keys)
    for key in entries:
        entries.yaml_set_comment_before_after_key(key, before=untranslated[key])
    if not entries:
        return Update(path, None, 0, len(untranslated))
    _check_is_translation(content, pack, path)
    before = content.disk.read(path, MAX_FILE_BYTES) if locale else b""
    source, root, _ = parse(path, before)
    end = len(source.text)
    splice = addition(root, entries) if isinstance(root, Table) else Splice(source, end, end, as_yaml(entries))
    return Update(path, spliced(before, [splice]), len(entries), len(untranslated))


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
    found: dict[str, Scalar] = {}
    for key, facts in content.in_game.items():
        texts = [it for it in facts.texts if it.pack_id == pack.id and not content.translation(it, language)]
        nodes = {dotted((key, *path)): node for path, node in every_node(content.linker.tree(key))} if texts else {}
        for text in texts:
            if isinstance(node := nodes.get(text.key), Scalar):
                found[text.key if text.moved else (text.earlier_keys or (text.key,))[-1]] = node
    in_order = sorted(found.items(), key=lambda it: (it[1].source.path, it[1].start))
    return {key: "\n".join(map(sanitize, node.text.strip().splitlines())) for key, node in in_order}
