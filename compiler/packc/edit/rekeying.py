"""Gives translations the keys that a rename has given their texts."""

from collections.abc import Mapping, Sequence

from packc.analysis.content import Content
from packc.analysis.text_keys import keys_ever
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import shown_path
from packc.diagnostics.wording import code
from packc.edit.splices import Splice


def new_keys(before: Content, after: Content, files: set[str], ids: Mapping[str, str]) -> dict[str, str]:
    """Returns the new key of each text whose key has changed. A rename moves nothing, so they pair off in order."""
    touched = [key for key in before.facts if any(it.file.path in files for it in before.linker.entries(key))]
    touched += [key for key, entry in before.library.inactive.items() if entry.file.path in files]
    pairs = (
        pair
        for key in touched
        for pair in zip(keys_ever(before, key), keys_ever(after, ids.get(key, key)), strict=True)
    )
    return {old: new for old, new in pairs if old != new}


def rekeyed(content: Content, splices: Sequence[Splice], keys: Mapping[str, str]) -> list[Splice]:
    """Returns the splices with those that rewrite whole keys, which take the place of any at a key's start."""
    whole = {}
    for locale in (it for it in content.locales if it.pack_id in content.library.given):
        for old in locale.keys.keys() & keys.keys():
            if keys[old] in locale.keys and keys[old] not in keys:
                raise RefusalError(f"`{shown_path(locale.start.file)}` still has the key {code(keys[old])}; delete it")
            node = locale.keys[old]
            start = node.start + node.as_typed.find(old)
            whole[node.source.path, start] = Splice(node.source, start, start + len(old), keys[old])
    return [*(it for it in splices if (it.source.path, it.start) not in whole), *whole.values()]
