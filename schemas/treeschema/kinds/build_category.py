"""The categories of the Build panel."""

from typing import Annotated

from pydantic import Field

from packschema.model import Definition, Word
from packschema.scalars import Label, Range, Tag
from treeschema.kinds.facility import Facility
from treeschema.scalars import FacilityId


class RoomSort(Word):
    LODGING = "lodging"
    FOR_GUESTS = "for_guests"
    MANA = "mana"
    FOR_WORK = "for_work"


class BuildCategory(Definition):
    """A tab of rooms in the Build panel. A room goes where it is named, or else by its tags, or else by its sort."""

    display_name: Label = Field(description="Its name, which should be one short word.")
    order: Annotated[int, Range(0, 1000)] = Field(100, description="The lower are listed first.")
    facilities: tuple[FacilityId, ...] = Field((), description="Rooms that go here, whatever their tags.")
    tags: tuple[Tag, ...] = Field((), description="A room goes by the first of its tags that some category has.")
    sorts: tuple[RoomSort, ...] = Field(
        (),
        description="Of the other rooms: those with beds for guests, any others `for_guests`, those that give or "
        "keep `mana`, and any others, `for_work`.",
    )


def category_of(key: str, room: Facility, categories: dict[str, BuildCategory]) -> str:
    """Gives the ID of a room's category, or an empty one."""
    if room.capacity:
        sorts = [RoomSort.LODGING] * room.lodging + [RoomSort.FOR_GUESTS]
    else:
        sorts = [RoomSort.MANA] * bool(room.mana_output or room.mana_storage) + [RoomSort.FOR_WORK]
    found = [name for name, it in categories.items() if key in it.facilities]
    found += [name for tag in room.tags for name, it in categories.items() if tag in it.tags]
    found += [name for sort in sorts for name, it in categories.items() if sort in it.sorts]
    return next(iter(found), "")
