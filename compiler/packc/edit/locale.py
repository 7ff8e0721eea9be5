"""Starts or updates a pack's translation file, or the template from which translators start theirs."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from packc.analysis.content import Content
from packc.analysis.source_texts import SourceTexts
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import code
from packc.edit.po_file import PoFile
from packc.edit.translation import Translation
from packc.edit.yaml_file import YamlFile
from packc.link.packs import Pack
from packc.read.folders import entries_of, list_pack
from packc.read.names import is_po
from packc.read.parser import MAX_FILE_BYTES

TranslationFile = PoFile | YamlFile


class Update(NamedTuple):
    path: str
    content: bytes | None
    """The new content, or None if the file is as it should be."""
    added: int
    blank: int
    """The number of blank entries, including those added."""
    obsolete: int
    """The number of translations whose texts have gone."""
    stale: int = 0
    replaced: str | None = None
    """The file in the other format that this one is to replace."""


def open_translation(texts: SourceTexts, language: str, wanted: str | None = None) -> TranslationFile:
    """Returns the pack's file for a language, or else an empty one in the format of its others."""
    content, pack = texts.content, texts.pack
    own = {it.language: it.start.file for it in content.locales if it.pack_id == pack.id}
    if language in own and wanted in (None, "po" if is_po(own[language]) else "yaml"):
        return _opened(texts, language, own[language], content.disk.read(own[language], MAX_FILE_BYTES))
    uses_po = any(map(is_po, own.values())) or template_path(content, pack).exists()
    return _opened(
        texts, language, str(_folder(content, pack) / f"{language}.{wanted or ('po' if uses_po else 'yaml')}"), b""
    )


def template_path(content: Content, pack: Pack) -> Path:
    return _folder(content, pack) / f"{pack.id}.pot"


def update_locale(
    content: Content, pack: Pack, language: str, wanted: str | None = None, others: tuple[str, ...] = ()
) -> Update:
    """The `wanted` format is `yaml` or `po`. For the texts' own language, this updates the template."""
    texts = SourceTexts(content, pack, others)
    old = open_translation(texts, language)
    if language == texts.language and not (old.content and wanted is None) and not texts.asked(language):
        return _update_template(texts, wanted)
    file = open_translation(texts, language, wanted)
    if isinstance(file, PoFile):
        after = file.updated(old.entries.values())
    elif isinstance(old, PoFile) and old.content:
        merged = PoFile(texts, language, old.path, old.updated(old.entries.values()))
        after = file.written(merged.entries.values(), merged.credits, merged.set_aside)
    else:
        after = file.updated()
    if after != file.content:
        check_writable(content, pack, file.path, after)
    new = _opened(texts, language, file.path, after)
    live = [it for key, it in new.entries.items() if texts.get(key)]
    spare = [
        *(new.set_aside if isinstance(new, PoFile) else ()),
        *(it for it in new.entries.values() if texts.is_gone(it.key)),
    ]
    return Update(
        file.path,
        after if after != file.content else None,
        added=sum(not it.text and it.key not in old.entries for it in live),
        blank=sum(not it.text for it in live),
        obsolete=sum(bool(it.text) for it in spare),
        stale=sum(it.is_stale for it in live),
        replaced=old.path if old.path != file.path and Path(old.path).exists() else None,
    )


def with_sources_recorded(texts: SourceTexts) -> dict[str, bytes]:
    """Returns the pack's files in which a translation lacks the comment by which it can go stale, with those added."""
    files = {}
    for locale in (it for it in texts.content.locales if it.pack_id == texts.pack.id):
        bare = (texts.get(key) for key in locale.texts if key not in locale.sources)
        if unrecorded := [it for it in bare if it and not it.label]:
            file = open_translation(texts, locale.language)
            files[file.path] = file.edited({it.key: file.entries[it.key].under(it.words) for it in unrecorded})
            check_writable(texts.content, texts.pack, file.path, files[file.path])
    return files


def updated_templates(content: Content) -> dict[str, bytes]:
    """Returns those of the given packs' templates that are out of date, as they should be."""
    packs = (content.pack_set.packs[it] for it in sorted(content.library.given))
    updates = (_update_template(SourceTexts(content, it), "po") for it in packs if template_path(content, it).exists())
    return {it.path: it.content for it in updates if it.content}


def _update_template(texts: SourceTexts, wanted: str | None) -> Update:
    content, path, before = texts.content, str(template_path(texts.content, texts.pack)), b""
    if wanted == "yaml" or not (wanted or Path(path).exists()):
        raise RefusalError(
            f"this pack is written in {code(texts.language)}, so that needs no translation;"
            " `--format po` writes the template for translators"
        )
    check_writable(content, texts.pack, path, b"")
    with suppress(FileNotFoundError):
        before = content.disk.read(path, MAX_FILE_BYTES)
    # A merge with the template would drop the translation of a text that it lacks, such as a retired one.
    translated = (key for it in content.locales if it.pack_id == texts.pack.id for key in it.texts)
    after = PoFile(texts, "", path, b"").updated(Translation(it) for it in translated if texts.get(it))
    old, new = (PoFile(texts, "", path, it).entries.keys() for it in (before, after))
    return Update(path, after if after != before.replace(b"\r\n", b"\n") else None, len(new - old), len(new), 0)


def _opened(texts: SourceTexts, language: str, path: str, content: bytes) -> TranslationFile:
    return (PoFile if is_po(path) else YamlFile)(texts, language, path, content)


def _folder(content: Content, pack: Pack) -> Path:
    names = (it.name for it in entries_of(content.disk, pack.folder) if it.name.lower() == "locales")
    return pack.folder / next(names, "locales")


def check_writable(content: Content, pack: Pack, path: str, new: bytes) -> None:
    """A link can make the translation's name stand for another of the pack's files."""
    files, real = list_pack(content.disk, pack.manifest_path), os.path.realpath(path)
    is_there = content.disk.resolve(path) and not path.endswith(".pot")
    is_unread = path not in files.locales and (real != path or is_there)
    if is_unread or real in map(os.path.realpath, (*files.content, *files.tests)):
        raise RefusalError(
            f"`{shown_path(path)}` leads to `{shown_path(real)}`, which is not a translation of this pack;"
            " make `locales` a plain folder of translations"
        )
    if len(new) > MAX_FILE_BYTES:
        raise RefusalError(f"`{shown_path(path)}` would be larger than the limit of {MAX_FILE_BYTES // 2**20} MiB")
