"""The words around the inn: the bars, dialogs and the journal."""

from typing import Annotated

from packschema.markers import Text
from packschema.model import Model
from packschema.scalars import Label


class CommonWords(Model):
    """Words that many panels use."""

    gold: Annotated[str, Text(("gold",))]
    materials: Annotated[str, Text(("count",))]
    minutes: Annotated[str, Text(("m",))]
    hours: Annotated[str, Text(("h",))]
    hours_minutes: Annotated[str, Text(("h", "m"))]
    days: Annotated[str, Text(("count",))]
    when: Annotated[str, Text(("day", "time"))]
    page: Label
    back: Label
    close: Label
    confirm: Label
    cancel: Label
    enabled: Label
    disabled: Label


class BarWords(Model):
    """The top bar."""

    day: Annotated[str, Text(("day",))]
    speed: Annotated[str, Text(("speed",))]
    speed_tip: Annotated[str, Text(("key",))]
    pause_tip: Label
    debt: Annotated[str, Text(("gold",))]
    paused: Label
    menu: Label
    menu_tip: Label


class MeterWords(Model):
    """What each number on the top bar means."""

    gold: Label
    materials: Label
    guests: Label
    reputation: Label
    faith: Label
    influence: Label
    heat: Label


class DockWords(Model):
    """The buttons along the bottom."""

    build: Label
    staff: Label
    stock: Label
    ledger: Label
    progress: Label
    people: Label
    law: Label
    journal: Label
    overlays: Label
    key: Annotated[str, Text(("key",))]
    front: Label
    back: Label
    layer_tip: Label
    undo: Label
    undo_tip: Label


class DialogWords(Model):
    """Events and the day's summary."""

    carry_on: Label
    cost: Annotated[str, Text(("cost",))]
    next_day: Label
    best_room: Annotated[str, Text(("name", "gold"))]


class HaltWords(Model):
    """The screens on which the game stops."""

    bankrupt: Label
    unsettled: Label
    retry: Label
    look_around: Label
    quit: Label


class JournalWords(Model):
    """The journal and notices."""

    story: Label
    notices: Label
    days: Label
    annals: Label
    nothing: Label
    you_chose: Annotated[str, Text(("answer",))]
    go_there: Label
    unread: Annotated[str, Text(("count",))]
    mark_read: Label


class OverlaysWords(Model):
    """The choice of overlay."""

    none: Label
    debug: Label


class EndingWords(Model):
    """The end of the story."""

    epilogue: Annotated[str, Text(("name",))]
    annals: Label
    won: Label
    lost: Label
    summary: Annotated[str, Text(("title",))]
    play_on: Label
