"""The settings."""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from thetree.game import AutoPause
from thetree.view.menus import languages
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.settings import SaveInterval, Scale
from thetree.view.ui import parts
from thetree.view.ui.widgets import Button, Column, TopRow, Widget
from treeschema.scalars import ContentFilter

_VOLUMES = range(0, 101, 20)
_PAUSES = (AutoPause.INSPECTION, AutoPause.RAID, AutoPause.INJURY, AutoPause.FACILITY_STOPPED, AutoPause.SAVE_FAILED)
"""The other kinds open a dialog, which stops the clock in any case."""


def preferences(session: Session) -> Sheet:
    kit, settings = session.kit, session.settings
    say = kit.say

    def setting(name: str, names: Mapping[Any, str], chosen: object, tip: str = "") -> Widget:
        return labelled(name, parts.options(names, chosen, partial(_change, session, name), 6), tip)

    def labelled(name: str, buttons: Widget, tip: str) -> Widget:
        return TopRow(Column(parts.strong(say(f"settings.{name}")), width=170), Column(buttons, parts.note(tip), gap=2))

    pauses = (
        Button(
            say(f"settings.pause_{it}"),
            partial(session.change, auto_pause=settings.auto_pause ^ {it}),
            on=it in settings.auto_pause,
            padding=(3, 4),
        )
        for it in _PAUSES
    )
    on_or_off = {True: say("common.enabled"), False: say("common.disabled")}
    content_filter = session.game.top_bar().content_filter if session.game else settings.content_filter
    return Sheet(
        say("menu.settings"),
        [
            labelled("language", languages.picker(session), ""),
            setting("full_screen", on_or_off, settings.full_screen, say("settings.full_screen_tip")),
            setting(
                "content_filter",
                {it: say(f"settings.filter_{it}") for it in ContentFilter},
                content_filter,
                say(f"settings.filter_{content_filter}_tip"),
            ),
            labelled("auto_pause", parts.grid(3, pauses), say("settings.pause_tip")),
            setting("day_summary", on_or_off, settings.day_summary),
            setting(
                "autosave_minutes",
                {it: say("common.minutes", m=it) if it else say("common.disabled") for it in get_args(SaveInterval)},
                settings.autosave_minutes,
                say("settings.autosave_tip"),
            ),
            setting(
                "volume_percent",
                {it: kit.numbers.percent(it) for it in _VOLUMES},
                settings.volume_percent,
                "" if session.sounds.audible else say("settings.no_audio"),
            ),
            setting("music_percent", {it: kit.numbers.percent(it) for it in _VOLUMES}, settings.music_percent),
            setting(
                "scale_percent",
                {it: kit.numbers.percent(it) if it else say("settings.automatic") for it in get_args(Scale)},
                settings.scale_percent,
                say("settings.scale_limited", percent=kit.scale_percent)
                if kit.scale_percent < settings.scale_percent
                else "",
            ),
        ],
    )


def _change(session: Session, name: str, value: object) -> None:
    session.change(**{name: value})
