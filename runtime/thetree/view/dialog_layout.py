"""Arranges a dialog's page as widgets."""

from pygame import Rect

from thetree.view.dialog_page import DialogOption, DialogPage
from thetree.view.transcript import Transcript
from thetree.view.ui import parts
from thetree.view.ui.kit import Ink, Kit
from thetree.view.ui.pane import Surround
from thetree.view.ui.widgets import (
    BODY,
    MIDDLE,
    PLAIN,
    RIGHT,
    SMALL,
    TITLE,
    Act,
    Button,
    Card,
    Centred,
    Column,
    Icon,
    Row,
    Space,
    TextBlock,
    TopRow,
    Widget,
)

NUMBERED_CHOICES = 9
_COLUMN = 580
_PORTRAIT = 144
_FACE_WIDTH = _PORTRAIT + 2 * parts.MOUNT + 1
_GAP = 22
_BUTTON_PADDING = 9
_PICTURE_ABOVE = (_COLUMN - 2 * parts.MOUNT, 216)
_PICTURE_BESIDE = (320, 216)
_PICTURE_SMALL = (_PORTRAIT, 108)
_CONVERSATION_HEIGHT = 576


def inner_width(page: DialogPage) -> int:
    return _COLUMN + (side + _GAP if (side := _side_width(page)) else 0)


def whole_page(kit: Kit, page: DialogPage, time_ms: int, numbers: Ink, is_tall: bool) -> Widget:
    """Arranges a page that is shown all at once. On a tall one, the picture makes way for the choices."""
    is_small = is_tall and bool(page.choices)
    size = _PICTURE_SMALL if is_small else _PICTURE_ABOVE
    picture = page.picture is not None and parts.illustration(kit, page.picture, size, time_ms)
    is_beside = is_small and bool(page.speaker)
    column = Column(
        parts.title(page.title),
        not is_beside and picture,
        bool(page.text) and TextBlock(page.text, BODY),
        page.extra,
        Column(choices(kit, page, numbers), page.carry_on is not None and Row(Space(), _way_on(page.carry_on)), gap=8),
        gap=12,
    )
    if not page.speaker:
        return column
    name = TextBlock(page.speaker, SMALL + 1, "faint_ink", bold=True)
    face = parts.portrait(kit, page.portrait, _PORTRAIT, time_ms, name, page.figure)
    return TopRow(Column(face, picture, gap=12, width=_FACE_WIDTH) if is_beside and picture else face, column, gap=_GAP)


def standing_way_on(option: DialogOption, space: Rect) -> Surround:
    """A page that is too tall for its space scrolls above its button."""
    return Surround(Column(), 0, 0, Column(Space(2), Row(Space(), _way_on(option))), space.height)


def conversation_head(page: DialogPage) -> Widget:
    return Column(TextBlock(page.title, TITLE, "accent", bold=True, most_lines=2), parts.RULE, Space(9), gap=3)


def conversation_surround(
    kit: Kit, page: DialogPage, transcript: Transcript, time_ms: int, advance: Act, skip: Act
) -> Surround:
    """Arranges what stands still round a conversation's lines. No choice ever appears where **Next** was."""
    foot: Widget
    if not transcript.is_finished:
        foot = Row(
            Button(kit.say("dialog.show_all"), skip, wide=False, padding=(14, _BUTTON_PADDING)),
            Space(),
            _way_on(DialogOption(kit.say("dialog.next"), advance)),
        )
    elif page.carry_on:
        foot = Row(Space(), _way_on(page.carry_on))
    else:
        prompt = TextBlock(kit.say("dialog.choose"), PLAIN - 1, "faint_ink", across=RIGHT, most_lines=1)
        foot = Card(prompt, None, padding=(0, _BUTTON_PADDING))
    side = Column(
        page.picture is not None and parts.illustration(kit, page.picture, _PICTURE_BESIDE, time_ms),
        _has_faces(page) and _face(kit, page, transcript, time_ms),
        gap=12,
    )
    return Surround(side, _side_width(page), _GAP, Column(Space(2), foot), _CONVERSATION_HEIGHT)


def choices(kit: Kit, page: DialogPage, numbers: Ink) -> list[Widget]:
    return [_choice(kit, number, option, numbers) for number, option in enumerate(page.choices, 1)]


def _has_faces(page: DialogPage) -> bool:
    return bool(page.speaker or (page.conversation and page.conversation.has_speakers))


def _side_width(page: DialogPage) -> int:
    if page.conversation and page.picture:
        return _PICTURE_BESIDE[0] + 2 * parts.MOUNT
    return _FACE_WIDTH if _has_faces(page) else 0


def _face(kit: Kit, page: DialogPage, transcript: Transcript, time_ms: int) -> Widget:
    """The event's own speaker is shown until somebody speaks. Narration dims whoever spoke last."""
    spoken = transcript.last_spoken
    who = spoken or page
    if not who.speaker:
        return Space()
    is_silent = spoken is not None and spoken is not transcript.newest
    name = TextBlock(who.speaker, PLAIN, "faint_ink" if is_silent else "accent", True, MIDDLE, most_lines=2)
    return Column(Centred(parts.portrait(kit, who.portrait, _PORTRAIT, time_ms, None, who.figure, is_silent)), name)


def _way_on(option: DialogOption) -> Widget:
    return Button(option.text, option.act, wide=False, padding=(36, _BUTTON_PADDING))


def _choice(kit: Kit, number: int, option: DialogOption, numbers: Ink) -> Widget:
    key = Column(TextBlock(str(number) if number <= NUMBERED_CHOICES else "", BODY, numbers, bold=True), width=18)
    lines = Column(
        TextBlock(option.text, BODY, "faint_ink" if option.refusal else "ink"),
        [TextBlock(text, SMALL, "faint_ink" if option.refusal else ink, bold=True) for text, ink in option.details],
        parts.note(option.refusal, "accent"),
        gap=0,
    )
    face = TopRow(key, lines, option.taken_before and Icon(kit.interface.icons.met))
    return Button(face, option.act, option.refusal, padding=(14, 8))
