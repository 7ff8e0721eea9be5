"""The locale keys of a set's texts, and what has become of a key that is made of a text's words."""

import re
from collections.abc import Iterable, Iterator, Mapping

from packc.analysis.content import Content
from packc.analysis.facts import TextUse
from packc.diagnostics.text import sanitize
from packc.diagnostics.wording import dotted
from packc.link.outline import record_for
from packc.link.reading import Mark, Reading
from packc.link.renames import rename_steps
from packc.link.shapes import record_of
from packc.read.nodes import Scalar
from packc.read.source_comments import comments_above
from packschema.markers import Text

_OF_WORDS = re.compile(r"(.*)\.((?:[a-z0-9]+_)*)[0-9a-f]{8}")
_LIKENESS = 60


def is_retired(definition_id: str, text: TextUse) -> bool:
    return not text.key.startswith(f"{definition_id}.")


def live_texts(content: Content) -> dict[str, TextUse]:
    """Returns the game's texts by key, without those that are retired. An edit may write a retired key again."""
    return {it.key: it for key, it in content.texts_in_game() if not is_retired(key, it)}


def is_made_of_words(key: str) -> bool:
    return bool(_OF_WORDS.fullmatch(key))


def stems(key: str) -> Iterator[str]:
    """Yields each start of a key that could be an ID, the longest first."""
    parts = key.split(".")
    return (".".join(parts[:length]) for length in range(len(parts) - 1, 1, -1))


def owner_of(content: Content, key: str) -> str | None:
    return next((it for it in stems(key) if it in content.ids or it in content.library.inactive), None)


def text_marks(content: Content, definition_id: str) -> list[Mark]:
    return [it for it in content.linked(definition_id).marks if isinstance(it.marker, Text)]


def keys_ever(content: Content, definition_id: str) -> list[str]:
    return [mark.text_key(definition_id) for mark in marks_ever(content, definition_id)]


def marks_ever(content: Content, definition_id: str) -> list[Mark]:
    """Returns each text that any pack has written for a definition, replaced or not, in a fixed order."""
    if not content.game.schema.knows(definition_id):
        return []  # A patch has no texts under its own ID.
    library, shape = content.library, record_for(content.game.schema, definition_id)
    trees = [it.fields for it in library.dormant if it.header.id == definition_id]
    if definition_id in content.ids:
        trees += [it.fields for it in library.overrides.get(definition_id, ())]
        trees += [it.tree for it in content.linker.link(definition_id).stages]
    return [mark for tree in trees for mark in Reading(tree, shape).marks if isinstance(mark.marker, Text)]


def is_text_key(content: Content, name: str) -> bool:
    """Whether an entry of `renamed` is for a text: an ID, today's or a former one, and then a path of its fields."""
    model = content.game.schema.model_for(name)
    if name in content.ids or model is None:
        return False
    known = (it for it in stems(name) if it in content.ids or it in rename_steps(content.pack_set))
    paths = (name.removeprefix(f"{it}.").split(".") for it in known)
    return any(path[0] in record_of(model).fields for path in paths)


def former_keys(content: Content) -> dict[str, str]:
    """Returns today's key for each text's key that `renamed` lists, unless that text has since been edited."""
    steps, found = rename_steps(content.pack_set), {}
    listed = [it for it in steps if is_text_key(content, steps[it])]
    live = live_texts(content) if listed else {}
    for old in listed:
        key, trail = old, set()
        while key not in live and key not in trail:
            trail.add(key)
            stem = next((it for it in (key, *stems(key)) if it in steps), "")
            key = steps.get(stem, "") + key.removeprefix(stem)
        found.update({old: key} if key != old and key in live else {})
    return found


def context_of(mark: Mark) -> str:
    """Returns a line on one row, after the speaker or the field that has it."""
    last_index = max((at for at, step in enumerate(mark.path) if isinstance(step, int)), default=-1)
    owner = dotted(mark.path[last_index + 1 :])
    return sanitize(f"{owner}: " * bool(owner) + " ".join(mark.node.text.split()))


def successors(stale: Iterable[Scalar], lines: Mapping[str, str], words: Mapping[str, str]) -> dict[str, str]:
    """Pairs each key that no line has any more with the one of `lines`, contexts by key, that is most like it.

    The old `words` that are not given are in the comment above the key, if `packc locale` wrote it. Else only the
    first few are known.
    """
    from rapidfuzz.fuzz import ratio

    scores = []
    for old in stale:
        comments = [words[old.text]] if old.text in words else comments_above(old)[1]
        for key, context in lines.items():
            by_key = ratio(_first_words(old.text), _first_words(key)) if _first_words(key) else 0
            scores.append((-max([by_key * 0.9, *(ratio(it, context) for it in comments)]), old.text, key))
    found: dict[str, str] = {}
    for score, old_key, key in sorted(scores):
        if -score >= _LIKENESS and old_key not in found and key not in found.values():
            found[old_key] = key
    return found


def _first_words(key: str) -> str:
    return found[2] if (found := _OF_WORDS.fullmatch(key)) else ""
