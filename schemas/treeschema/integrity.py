"""What the game relies on in a bundle, checked again on loading because anyone can make a zip file."""

from collections.abc import Container, Mapping

from packschema.markers import Asset, Ref, RefOrRole, Text
from packschema.model import Definition
from packschema.walk import Marked, marked_values
from treeschema.kinds import KINDS, kind_of
from treeschema.kinds.balance import BALANCE_TABLES
from treeschema.kinds.facility import Facility
from treeschema.kinds.layout import Layout
from treeschema.space import FARTHEST, Cell, Layer

NAME_SPACES = ("flag", "counter")
"""Flags and counters have no definitions. In `renamed` they are written `flag.NAME` and `counter.NAME`."""


def first_fault(definitions: Mapping[str, Definition], texts: Container[str], assets: Container[str]) -> str | None:
    for table in BALANCE_TABLES:
        if table not in definitions:
            return f"it lacks {table}"
    kinds = [kind_of(key) for key in definitions]
    for name, kind in KINDS.items():
        if kind.single and kinds.count(name) != 1:
            return f"it must have one {name} definition, and has {kinds.count(name)}"
    for key, definition in definitions.items():
        for marked in marked_values(definition):
            if not _resolves(marked, definitions, texts, assets):
                return f"{key!r} names {marked.value!r}, which it does not hold"
        if isinstance(definition, Layout) and not _can_stand(definition, definitions):
            return f"the rooms of {key!r} overlap, or are off the map"
    return None


def first_wrong_rename(renamed: Mapping[str, str], definitions: Container[str]) -> str | None:
    for old, new in renamed.items():
        is_there = new in definitions or kind_of(new) in NAME_SPACES
        if kind_of(old) != kind_of(new) or old in definitions or new in renamed or not is_there:
            return f"it renames {old!r} to {new!r}, which a save cannot follow"
    return None


def _can_stand(layout: Layout, definitions: Mapping[str, Definition]) -> bool:
    taken: set[tuple[Layer, Cell]] = set()
    for room in layout.rooms.values():
        facility = definitions[room.facility]
        assert isinstance(facility, Facility)
        shape = facility.shape_at(room.x, room.y, room.rotation)
        for cell in shape._replace(height=shape.height * room.floors).cells():
            if max(cell) > FARTHEST or (facility.layer, cell) in taken:
                return False
            taken.add((facility.layer, cell))
    return True


def _resolves(marked: Marked, definitions: Container[str], texts: Container[str], assets: Container[str]) -> bool:
    match marked.marker:
        case RefOrRole() if "." not in marked.value:
            return True
        case Ref(kinds, words):
            return marked.value in words or (marked.value in definitions and kind_of(marked.value) in kinds)
        case Text():
            return marked.value in texts
        case Asset():
            return marked.value in assets
    return True
