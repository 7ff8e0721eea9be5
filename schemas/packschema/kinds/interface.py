"""The window's own words."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Text
from packschema.model import Definition, Model
from packschema.scalars import Label


class BarWords(Model):
    """The top bar."""

    day: Annotated[str, Text(("day",))]
    speed: Annotated[str, Text(("speed",))]
    debt: Annotated[str, Text(("gold",))]
    paused: Label


class DialogWords(Model):
    """Events and the day's summary."""

    carry_on: Label
    cost: Annotated[str, Text(("cost",))]
    next_day: Label


class RoomWords(Model):
    """The panel of a room."""

    serving: Annotated[str, Text(("count", "capacity"))]
    waiting: Annotated[str, Text(("count",))]
    price: Annotated[str, Text(("gold",))]
    free: Label
    open: Label
    close: Label


class HaltWords(Model):
    """The screens on which the game stops."""

    bankrupt: Label
    unsettled: Label
    retry: Label
    look_around: Label
    quit: Label


class Interface(Definition):
    """The window's own words. A game has one; override it to reword it."""

    title: Label = Field(description="The window's title.")
    person: Annotated[str, Text(("name", "kind"))] = Field(description="Names the person under the pointer.")
    bar: BarWords = Field(description="The top bar.")
    dialog: DialogWords = Field(description="Events and the day's summary.")
    room: RoomWords = Field(description="The panel of a room.")
    halt: HaltWords = Field(description="The screens on which the game stops.")
