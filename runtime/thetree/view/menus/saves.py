"""The saves, with their thumbnails."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from packschema.scalars import clock_face
from thetree.saves.listing import Slot
from thetree.view.desk import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.widgets import Act, Button, Card, Column, Parts, Picture, Row, Space, Text, Widget

_THUMBNAIL = (144, 81)
_AT_A_TIME = 8


def load(session: Session) -> Sheet:
    say, words = session.kit.say, session.kit.words
    slots = _slots(session, session.slots, lambda slot: _slot(session, slot, partial(session.load, slot.path)))
    return Sheet(say(words.menu.load), slots if session.slots else parts.note(say(words.saves.none)))


def save(session: Session) -> Sheet:
    say, words = session.kit.say, session.kit.words

    def ask(slot: Slot | None) -> Act:
        return partial(session.notes.__setitem__, "asking", slot)

    def line(slot: Slot) -> Widget:
        if session.notes.get("asking") != slot:
            return _slot(session, slot, ask(slot))
        answers = Row(
            Button(say(words.common.confirm), partial(session.save, slot.path)),
            Button(say(words.common.cancel), ask(None)),
        )
        return Card(Column(Text(say(words.saves.replace, name=slot.path.name), ink="accent"), answers), edge="accent")

    own = [slot for slot in session.slots if not slot.is_autosave]
    return Sheet(
        say(words.menu.save), [Button(say(words.saves.new), session.save, padding=(10, 9)), _slots(session, own, line)]
    )


def moment(session: Session, slot: Slot) -> str:
    kit, manifest = session.kit, slot.manifest
    return (
        kit.say(kit.words.common.when, day=manifest.day, time=clock_face(manifest.absolute_minute)) if manifest else ""
    )


def _slots(session: Session, slots: list[Slot], line: Callable[[Slot], Widget]) -> Parts:
    shown = session.notes.get("shown", _AT_A_TIME)
    more = Button(
        session.kit.say(session.kit.words.saves.more), partial(session.notes.__setitem__, "shown", shown + _AT_A_TIME)
    )
    return parts.grid(2, map(line, slots[:shown])), len(slots) > shown and more


def _slot(session: Session, slot: Slot, act: Act) -> Widget:
    say, words = session.kit.say, session.kit.words.saves
    image = session.thumbnail(slot.thumbnail) if slot.thumbnail else None
    about = Column(
        Text(say(words.autosave) if slot.is_autosave else slot.path.name, bold=True, most_lines=1),
        parts.note(moment(session, slot), "ink"),
        parts.note(_local_time(slot.manifest.updated_at_real))
        if slot.manifest
        else parts.note(say(words.damaged), "accent"),
        gap=0,
    )
    picture = Picture(image, _THUMBNAIL) if image else Column(Space(_THUMBNAIL[1]), width=_THUMBNAIL[0])
    return Button(Row(picture, about, gap=10), act, slot.problem and f"{slot.path.name} {slot.problem}", padding=(6, 6))


def _local_time(timestamp: str) -> str:
    try:
        return f"{datetime.fromisoformat(timestamp).astimezone():%Y-%m-%d %H:%M}"
    except (ValueError, OverflowError, OSError):
        return ""
