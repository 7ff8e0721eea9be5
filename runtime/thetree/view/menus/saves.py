"""The saves, with their thumbnails."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from thetree.saves import listing
from thetree.saves.listing import SaveSlot
from thetree.view import mod_words
from thetree.view.causes import cause_of
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import (
    SMALL,
    Act,
    Button,
    Card,
    Column,
    Enlarging,
    FittedImage,
    Parts,
    Row,
    Space,
    Switch,
    TextBlock,
    Widget,
)
from treeschema.scalars import clock_face

_THUMBNAIL = (144, 81)
_AT_A_TIME = 8
_MOST_LOSSES = 100


def load(session: Session) -> Sheet:
    say = session.kit.say
    furthest = {slot.path for slot in listing.furthest(session.slots)}
    adding, manager = session.notes.get("adding", False), session.mods
    saved = ({it.pack_id for it in slot.manifest.content_packs} for slot in session.slots if slot.manifest)
    can_add = manager.in_play and (manager.choice.winners or any(manager.choice.on - it for it in saved))
    offer = bool(can_add) and parts.link(
        partial(session.notes.__setitem__, "adding", not adding), Switch(adding), TextBlock(say("saves.add_mods"))
    )

    def line(slot: SaveSlot) -> Widget:
        remark = say("saves.furthest") if slot.path in furthest else ""
        return _slot(session, slot, partial(session.load, slot.path, adding_mods=adding), remark=remark)

    slots = _slots(session, session.slots, line)
    return Sheet(say("menu.load"), [offer, slots] if session.slots else parts.note(say("saves.none")))


def recovery(session: Session) -> Sheet:
    say, backups = session.kit.say, session.notes["backups"]

    def line(slot: SaveSlot) -> Widget:
        name = "" if slot.path.parent == listing.slots_root() else say("saves.backup")
        return _slot(session, slot, partial(session.load, slot.path, session.notes["filter"]), name)

    advice = TextBlock(say("saves.choose_backup" if backups else "saves.no_backup"))
    return Sheet(say("saves.recovery"), [advice, _slots(session, backups, line)])


def losses(session: Session) -> Sheet:
    say, lost = session.kit.say, session.notes["losses"]
    more = len(lost) > _MOST_LOSSES and parts.note(say("saves.more_losses", count=len(lost) - _MOST_LOSSES))
    answers = Row(
        Button(say("saves.open_anyway"), session.notes["go_on"], padding=(10, 8)),
        Button(say("common.cancel"), session.back, padding=(10, 8)),
    )
    listed = parts.card([TextBlock(it, bold=True) for it in lost[:_MOST_LOSSES]], more)
    return Sheet(say("saves.losses"), [listed, TextBlock(say("saves.losses_about")), answers])


def save(session: Session) -> Sheet:
    say = session.kit.say

    def ask(slot: SaveSlot | None) -> Act:
        return partial(session.notes.__setitem__, "asking", slot)

    def line(slot: SaveSlot) -> Widget:
        if session.notes.get("asking") != slot:
            return _slot(session, slot, ask(slot))
        answers = Row(
            Button(say("common.confirm"), partial(session.save, slot.path)),
            Button(say("common.cancel"), ask(None)),
        )
        return Card(Column(TextBlock(say("saves.replace", name=slot.path.name), ink="accent"), answers), edge="accent")

    assert session.game
    save_id = session.game.saver.identity.save_id
    own = [it for it in session.slots if not it.is_autosave and it.manifest and it.manifest.save_id == save_id]
    return Sheet(
        say("menu.save"), [Button(say("saves.new"), session.save, padding=(10, 9)), _slots(session, own, line)]
    )


def moment(session: Session, slot: SaveSlot) -> str:
    kit, manifest = session.kit, slot.manifest
    return kit.say("common.when", day=manifest.day, time=clock_face(manifest.absolute_minute)) if manifest else ""


def _slots(session: Session, slots: list[SaveSlot], line: Callable[[SaveSlot], Widget]) -> Parts:
    shown = session.notes.get("shown", _AT_A_TIME)
    more = Button(session.kit.say("saves.more"), partial(session.notes.__setitem__, "shown", shown + _AT_A_TIME))
    return parts.grid(2, map(line, slots[:shown])), len(slots) > shown and more


def _slot(session: Session, slot: SaveSlot, act: Act, name: str = "", remark: str = "") -> Widget:
    say = session.kit.say
    image = session.thumbnail(slot.thumbnail) if slot.thumbnail else None
    about = Column(
        TextBlock(say("saves.autosave") if slot.is_autosave else name or slot.path.name, bold=True, most_lines=1),
        parts.note(moment(session, slot), "ink"),
        parts.note(_local_time(slot.manifest.updated_at_real))
        if slot.manifest
        else parts.note(say("saves.damaged"), "accent"),
        parts.note(remark, "accent"),
        gap=0,
    )
    picture = (
        FittedImage(image, _THUMBNAIL, Enlarging.BY_WHOLE_PIXELS)
        if image
        else Column(Space(_THUMBNAIL[1]), width=_THUMBNAIL[0])
    )
    mods = mod_words.summary(session.kit, slot.manifest.content_packs) if slot.manifest else ""
    face = Column(Row(picture, about, gap=10), bool(mods) and TextBlock(mods, SMALL, most_lines=3), gap=3)
    refusal = cause_of(session.kit, slot.error, slot.path.name) if slot.error else ""
    return Button(face, act, refusal, padding=(6, 6))


def _local_time(timestamp: str) -> str:
    try:
        return f"{datetime.fromisoformat(timestamp).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):
        return ""
