"""The words of the expedition's screen."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Text
from packschema.model import Model
from packschema.scalars import Label

Goods = Annotated[str, Text(("goods",))]


class SettingOutWords(Model):
    """The inn's panel of destinations, and the crossing."""

    title: Label
    nowhere: Label
    cost: Annotated[str, Text(("points", "left"))]
    go: Label
    crossing: Annotated[str, Text(("name",))]


class GearWords(Model):
    """What a piece of gear is good for."""

    tool: Annotated[str, Text(("tier", "speed"))]
    weapon: Annotated[str, Text(("damage", "seconds"))]
    food: Annotated[str, Text(("points",))]
    places: Label
    light: Label
    at_the_inn: Annotated[str, Text(("per", "goods"))]


class PackWords(Model):
    """The window of the pack."""

    title: Label
    hotbar: Label
    how: Label
    empty: Label
    throw_nothing: Label
    throw_away: Goods


class CraftWords(Model):
    """The window of crafts."""

    title: Label
    how: Label
    batches: Annotated[str, Text(("count",))]
    all: Label
    needs: Goods
    at: Annotated[str, Text(("name",))]
    takes: Annotated[str, Text(("seconds",))]
    making: Goods


class HomecomingWords(Model):
    """The window of going home."""

    title: Label
    cargo: Label
    nothing: Label
    keep: Label
    kept: Label
    rest: Label
    go: Label
    abandon: Label
    warning: Annotated[str, Text(("percent",))]


class IslandControlsWords(Model):
    """Each topic, and how it is done."""

    title: Label
    walk: Label
    walk_how: Label
    work: Label
    work_how: Label
    place: Label
    place_how: Label
    use: Label
    use_how: Label
    hold: Label
    hold_how: Label
    windows: Label
    windows_how: Label
    game: Label
    game_how: Label


class ScreenWords(Model):
    """The words of the expedition's screen."""

    expedition: Label = Field(description="On the inn's dock, where there is room for about eight letters.")
    counted: Annotated[str, Text(("name", "count"))] = Field(description="So many of something.")
    health: Label = Field(description="Explains the health bar.")
    food: Label = Field(description="Explains the food bar.")
    air: Label = Field(description="Explains the air bar.")
    hungry: Label = Field(description="Shown while food is low.")
    indoors: Label = Field(description="Shown while the owner is in a house.")
    bare_hands: Label = Field(description="What is in hand when nothing is.")
    chest: Label = Field(description="Heads what a chest held.")
    setting_out: SettingOutWords = Field(description="The inn's panel of destinations, and the crossing.")
    gear: GearWords = Field(description="What a piece of gear is good for.")
    pack: PackWords = Field(description="The window of the pack.")
    crafts: CraftWords = Field(description="The window of crafts.")
    homecoming: HomecomingWords = Field(description="The window of going home.")
    controls: IslandControlsWords = Field(description="The list of controls.")
