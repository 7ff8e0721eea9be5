"""Follows texts through an edit of their files, so that their translations get their new keys and words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from packc.analysis.content import Content
from packc.analysis.source_texts import SourceTexts, same_words
from packc.analysis.text_keys import marks_ever
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import code
from packc.edit.splices import Splice
from packc.read.nodes import Scalar


class TextChange(NamedTuple):
    old_key: str
    new_key: str
    old: Scalar
    new: Scalar


def text_changes(before: Content, after: Content, files: set[str], ids: Mapping[str, str]) -> list[TextChange]:
    """Returns each text whose key or words have changed. The edit has moved none, so they pair off in order.

    Raises ValueError if they do not.
    """
    touched = [key for key in before.facts if any(it.file.path in files for it in before.linker.entries(key))]
    touched += [key for key, entry in before.library.inactive.items() if entry.file.path in files]
    pairs = (
        TextChange(old.text_key(key), new.text_key(ids.get(key, key)), old.node, new.node)
        for key in touched
        for old, new in zip(marks_ever(before, key), marks_ever(after, ids.get(key, key)), strict=True)
    )
    return [it for it in pairs if it.old_key != it.new_key or it.old.text != it.new.text]


def rekeyed(content: Content, splices: Sequence[Splice], changes: Sequence[TextChange]) -> list[Splice]:
    """Returns the splices with those that rewrite whole keys, which take the place of any at a key's start.

    A new name in a source's braces changes no sense, so a translation that was made for the old one stays fresh.
    """
    keys = {it.old_key: it.new_key for it in changes if it.old_key != it.new_key}
    whole, relisted = {}, []
    for locale in (it for it in content.locales if it.pack_id in content.library.given):
        for old in locale.keys.keys() & keys.keys():
            if keys[old] in locale.keys and keys[old] not in keys:
                raise RefusalError(f"`{shown_path(locale.start.file)}` still has the key {code(keys[old])}; delete it")
            node = locale.keys[old]
            at = node.as_typed.find(old)
            start, end = (node.start + at, node.start + at + len(old)) if at >= 0 else (node.start, node.end)
            whole[node.source.path, start] = Splice(node.source, start, end, keys[old] if at >= 0 else f'"{keys[old]}"')
        if reworded := [it for it in changes if it.old.text != it.new.text and it.old_key in locale.keys]:
            from packc.edit.locale import open_translation

            file = open_translation(SourceTexts(content, content.pack_set.packs[locale.pack_id]), locale.language)
            listed = {it.old_key: it for it in reworded if same_words(file.entries[it.old_key].source, it.old.text)}
            relisted += [each for key, it in listed.items() for each in file.relisted(key, it.new.text.strip("\n"))]
    covered = {(path, at) for (path, _), it in whole.items() for at in range(it.start, it.end)}
    return [*(it for it in splices if (it.source.path, it.start) not in covered), *whole.values(), *relisted]
