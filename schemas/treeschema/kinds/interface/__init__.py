"""The window's own words and icons."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Text
from packschema.model import Definition, Model
from packschema.scalars import Label
from treeschema.kinds.interface import beyond, frame, inn, menus
from treeschema.scalars import SpriteId


class InterfaceIcons(Model):
    """The signs on buttons and meters, of about 11 by 11 pixels."""

    build: SpriteId = Field(description="The build palette.")
    staff: SpriteId = Field(description="The staff.")
    stock: SpriteId = Field(description="Stock.")
    ledger: SpriteId = Field(description="The ledger.")
    progress: SpriteId = Field(description="Goals, rank and research.")
    people: SpriteId = Field(description="Relationships.")
    law: SpriteId = Field(description="Inspections and raids.")
    journal: SpriteId = Field(description="The journal.")
    overlays: SpriteId = Field(description="Overlays.")
    layer: SpriteId = Field(description="The switch between the front and the back.")
    undo: SpriteId = Field(description="Undo.")
    dig: SpriteId = Field(description="Digging.")
    materials: SpriteId = Field(description="Materials.")
    faith: SpriteId = Field(description="Faith.")
    influence: SpriteId = Field(description="Influence.")
    heat: SpriteId = Field(description="Heat.")
    met: SpriteId = Field(description="A requirement that is met.")
    unmet: SpriteId = Field(description="A requirement that is not met yet.")


class Interface(Definition):
    """The window's own words. A game has one; override it to reword it."""

    title: Label = Field(description="The game's name, on the title screen and the window.")
    person: Annotated[str, Text(("name", "kind"))] = Field(description="Names a person and what they are.")
    icons: InterfaceIcons = Field(description="The signs on buttons and meters.")
    common: frame.CommonWords = Field(description="Words that many panels use.")
    bar: frame.BarWords = Field(description="The top bar.")
    meter: frame.MeterWords = Field(description="What each number on the top bar means.")
    dock: frame.DockWords = Field(description="The buttons along the bottom.")
    dialog: frame.DialogWords = Field(description="Events and the day's summary.")
    halt: frame.HaltWords = Field(description="The screens on which the game stops.")
    build: inn.BuildWords = Field(description="The build palette, the placement report and building work.")
    function: inn.FunctionWords = Field(description="What each sort of fixture is for.")
    zone: inn.ZoneWords = Field(description="Where a room may be built.")
    aspect: inn.AspectWords = Field(description="What a room does to its surroundings.")
    room: inn.RoomWords = Field(description="The panel of a room.")
    policy: inn.PolicyWords = Field(description="A room's policies.")
    guest: inn.GuestWords = Field(description="The panel of a guest.")
    staff: inn.StaffWords = Field(description="The staff, their shifts and hiring.")
    shift: inn.ShiftWords = Field(description="The kinds of shift.")
    stock: inn.StockWords = Field(description="Stock, the market, standing orders and hauling.")
    ledger: inn.LedgerWords = Field(description="The books.")
    journal: frame.JournalWords = Field(description="The journal and notices.")
    overlays: frame.OverlaysWords = Field(description="The choice of overlay.")
    menu: menus.MenuWords = Field(description="The title and the in-game menu.")
    saves: menus.SavesWords = Field(description="Saving and loading.")
    bundles: menus.BundlesWords = Field(description="Choosing a compiled bundle.")
    settings: menus.SettingsWords = Field(description="The settings.")
    controls: menus.ControlsWords = Field(description="The page that lists the controls.")
    progress: beyond.ProgressWords = Field(description="Quests, rank, research and investments.")
    people: beyond.PeopleWords = Field(description="Relationships, routes and duels.")
    talk: beyond.TalkWords = Field(description="Dialogue, trade, rumours, memories and relations.")
    law: beyond.LawWords = Field(description="Inspections, evidence and raids.")
    ending: frame.EndingWords = Field(description="The end of the story.")
