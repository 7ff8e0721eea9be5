"""The Mods screen: a list and the details of one mod, which scroll apart."""

import unicodedata
from functools import partial
from pathlib import Path

import pygame
from pygame import Event, Rect

from thetree.mods import BrokenFile, Mod
from thetree.view.menus import mod_details
from thetree.view.menus.mod_details import pick
from thetree.view.mod_words import about_of, short
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.kit import Kit
from thetree.view.ui.pane import Pane, Surround
from thetree.view.ui.segments import initial
from thetree.view.ui.widgets import (
    SMALL,
    TITLE,
    Button,
    Card,
    Column,
    Parts,
    Row,
    Space,
    Switch,
    TextBlock,
    Thumbnail,
    Widget,
)

Entry = Mod | BrokenFile | Path
"""A path is a whole bundle."""

_SIZE = (1120, 900)
_LIST_WIDTH, _GAP, _SCROLL_BAR = 420, 26, 12
_PICTURE, _FIELD_HEIGHT = 44, 40
_LONGEST_SEARCH = 40


class ModsScreen:
    """It lays its two panes over the menu's, which has the frame, the head and the foot."""

    def __init__(self, session: Session, kit: Kit) -> None:
        self.list, self.details = Pane(kit, margin=(_SCROLL_BAR, 0)), Pane(kit, margin=(_SCROLL_BAR, 0))
        self._session = session
        self._shown: object = None
        self.search_field: Rect | None = None
        """It has the focus for as long as the screen is shown."""

    def hide(self) -> None:
        self.list.hide()
        self.details.hide()
        self._shown = self.search_field = None

    def show(self, frame: Pane, space: Rect, message: Parts) -> None:
        session, kit, notes = self._session, self._session.kit, self._session.notes
        entries = self._entries()
        if notes.get("picked") not in entries:
            pick(session, next(iter(entries), ""))
        around = Surround(Column(), 0, 0, self._foot(message), _SIZE[1])
        frame.show(Column(), space, kit.px(_SIZE[0]), (0.5, 0.5), self._head(), around)
        inside = frame.window.inflate(2 * kit.px(_SCROLL_BAR), 0)
        left = inside.move_to(width=kit.px(_LIST_WIDTH))
        self.search_field = left.move_to(height=kit.px(_FIELD_HEIGHT)).move_to(bottom=left.top)
        right = inside.move_to(width=inside.width - left.width - kit.px(_GAP - 2 * _SCROLL_BAR)).move_to(
            right=inside.right
        )
        self.list.show(Column(self._rows(entries), gap=3), left, left.width)
        picked = entries.get(notes["picked"])
        self.details.show(Column(mod_details.details(session, picked) if picked else None, gap=8), right, right.width)
        if (shown := (notes["picked"], notes.get("search"))) != self._shown:
            self._shown = shown
            self.details.scroll_to(0)
            if row := next((it for it in self.list.targets() if getattr(it.widget, "on", False)), None):
                self.list.reveal(row.area)

    def handle(self, event: Event) -> bool:
        """Takes the keys that are its own. Whatever is typed is searched for."""
        session, search = self._session, self._session.notes.get("search", "")
        if event.type == pygame.TEXTINPUT:
            session.notes["search"] = (search + event.text).lstrip()[:_LONGEST_SEARCH]
        if event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            session.notes["composing"] = event.text if event.type == pygame.TEXTEDITING else ""
            return True
        if event.type != pygame.KEYDOWN:
            return False
        if session.notes.get("composing"):
            # Enter, Esc and the arrows are the input method's until its word is done.
            return True
        entries, picked = self._entries(), session.notes.get("picked")
        if event.key == pygame.K_ESCAPE and session.notes.get("asking"):
            session.notes["asking"] = None
        elif event.key in (pygame.K_BACKSPACE, pygame.K_ESCAPE) and search:
            session.notes["search"] = search[:-1] if event.key == pygame.K_BACKSPACE else ""
        elif event.key in (pygame.K_UP, pygame.K_DOWN) and picked in entries:
            place = [*entries].index(picked) + (1 if event.key == pygame.K_DOWN else -1)
            pick(session, [*entries][max(0, min(len(entries) - 1, place))])
        elif event.key == pygame.K_RETURN and picked in entries and isinstance(mod := entries[picked], Mod):
            mod_details.toggle(session, mod)
        else:
            return self.list.scroll_by_key(event.key)
        return True

    def _entries(self) -> dict[str | Path, Entry]:
        library, words = self._session.mods.library, _folded(self._session.notes.get("search", "")).split()

        kit = self._session.kit

        def fits(*texts: str) -> bool:
            return not words or all(word in _folded(" ".join(texts)) for word in words)

        return {
            **{
                it.id: it
                for it in library.mods.values()
                if not words or fits(about_of(kit, library, it).name, it.id, it.about.author)
            },
            **{it.path: it for it in library.broken if fits(it.path.name)},
            **{it: it for it in library.bundles if fits(it.name)},
        }

    def _head(self) -> Widget:
        session, say, manager = self._session, self._session.kit.say, self._session.mods
        search, ids = session.notes.get("search", ""), manager.library.mods.keys()
        typed = search + session.notes.get("composing", "")
        field = Row(
            TextBlock(f"{typed}|" if typed else say("mods.search"), ink="ink" if typed else "faint_ink", most_lines=1),
            bool(search) and Button("×", partial(session.notes.__setitem__, "search", ""), wide=False, padding=(7, 0)),
        )
        tools = Row(
            Column(Card(field, "bar_ink", "button_edge", (8, 4)), width=_LIST_WIDTH - 2 * _SCROLL_BAR),
            Column(width=_GAP - 12),
            TextBlock(
                say("mods.count", count=len(manager.choice.on & ids), total=len(ids)), SMALL, "faint_ink", most_lines=1
            ),
            parts.small_button(say("mods.all_on"), partial(manager.switch_on, *ids)),
            parts.small_button(say("mods.all_off"), self._all_off, tip=say("mods.all_off_tip")),
            parts.small_button(say("mods.open_folder"), manager.open_folder),
        )
        return Column(
            TextBlock(say("menu.mods"), TITLE, "accent", bold=True, most_lines=1), parts.RULE, tools, Space(2)
        )

    def _all_off(self) -> None:
        manager = self._session.mods
        manager.switch_off(*(it.id for it in manager.library.mods.values() if it.path))
        self._session.message = self._session.message or self._session.kit.say("mods.all_off_tip")

    def _foot(self, message: Parts) -> Widget:
        session, say, manager = self._session, self._session.kit.say, self._session.mods
        hint = "mods.hint_apart" if not manager.in_play else "mods.hint_in_game" if session.game else "mods.hint"
        buttons = Row(
            TextBlock(say(hint), SMALL, "faint_ink", most_lines=2),
            not manager.in_play and Button(say("bundles.built_in"), manager.to_built_in_game, wide=False),
            Button(say("mods.done"), session.back, wide=False, padding=(36, 5)),
            gap=10,
        )
        return Column(Space(2), message, parts.RULE, buttons)

    def _rows(self, entries: dict[str | Path, Entry]) -> Parts:
        say, every = self._session.kit.say, entries.values()
        broken = [self._file_row(it.path, "!", say("mods.broken")) for it in every if isinstance(it, BrokenFile)]
        whole = [self._file_row(it, initial(it.name), "") for it in every if isinstance(it, Path)]
        return [
            [self._row(it) for it in every if isinstance(it, Mod)],
            bool(broken) and [parts.heading(say("mods.broken_files")), broken],
            bool(whole) and [parts.heading(say("mods.whole_games")), whole],
            not entries and parts.note(say("mods.no_match")),
        ]

    def _row(self, mod: Mod) -> Widget:
        session, say = self._session, self._session.kit.say
        is_on = mod.id in session.mods.choice.on
        troubled = is_on and not all(
            mod_details.is_settled(session, it) for it in mod_details.problems_of(session, mod)
        )
        remark = say("mods.has_problem") if troubled else "" if mod.path else say("mods.built_in")
        about = " · ".join(filter(None, (short(mod.about.version), remark)))
        switch = Button(Switch(is_on), partial(mod_details.toggle, session, mod), wide=False, flat=True, padding=(5, 7))
        face = Column(
            TextBlock(
                about_of(session.kit, session.mods.library, mod).name,
                ink="ink" if is_on else "faint_ink",
                bold=True,
                most_lines=1,
            ),
            TextBlock(about, SMALL, "accent" if troubled else "faint_ink", most_lines=1),
            gap=0,
        )
        return self._line(mod.id, mod_details.picture(mod, _PICTURE, dimmed=not is_on), face, switch)

    def _file_row(self, path: Path, letter: str, remark: str) -> Widget:
        face = Column(TextBlock(short(path.name), bold=True, most_lines=1), parts.note(remark, "accent"), gap=0)
        return self._line(path, Thumbnail(None, letter, _PICTURE), face)

    def _line(self, key: str | Path, *face: Widget) -> Widget:
        is_picked = key == self._session.notes["picked"]
        return Button(Row(face, gap=10), partial(pick, self._session, key), on=is_picked, flat=True, padding=(6, 4))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
