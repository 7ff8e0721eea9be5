"""What a game relies on in a bundle, checked again on loading because anyone can make a zip file."""

from collections.abc import Container, Mapping

from packschema.kinds import Schema, kind_of
from packschema.markers import Asset, Expression, Ref, RefOrRole, Text
from packschema.model import Definition
from packschema.walk import Marked, marked_values


def first_fault(
    schema: Schema, definitions: Mapping[str, Definition], texts: Container[str], assets: Container[str]
) -> str | None:
    for table in schema.tables:
        if table not in definitions:
            return f"it lacks {table}"
    kinds = [kind_of(key) for key in definitions]
    for name, kind in schema.kinds.items():
        if kind.single and kinds.count(name) != 1:
            return f"it must have one {name} definition, and has {kinds.count(name)}"
    for key, definition in definitions.items():
        for marked in marked_values(definition):
            if not _resolves(marked, definitions, texts, assets):
                return f"{key!r} names {marked.value!r}, which it does not hold"
    return None


def first_wrong_rename(schema: Schema, renamed: Mapping[str, str], definitions: Container[str]) -> str | None:
    for old, new in renamed.items():
        is_there = new in definitions or kind_of(new) in schema.name_spaces
        if kind_of(old) != kind_of(new) or old in definitions or new in renamed or not is_there:
            return f"it renames {old!r} to {new!r}, which a save cannot follow"
    return None


def _resolves(marked: Marked, definitions: Container[str], texts: Container[str], assets: Container[str]) -> bool:
    match marked.marker:
        case RefOrRole() if "." not in marked.value:
            return True
        case Ref(kinds, words):
            return marked.value in words or (marked.value in definitions and kind_of(marked.value) in kinds)
        case Text():
            return marked.value in texts
        case Expression(mentions):
            inner = (marked._replace(marker=it, value=marked.value[a:b]) for it, a, b in mentions(marked.value))
            return all(_resolves(it, definitions, texts, assets) for it in inner)
        case Asset():
            return marked.value in assets
    return True
