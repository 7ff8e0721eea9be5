"""How to play, and the keys, which the player may change."""

from functools import partial

import pygame
from pygame import Event

from thetree.view import hud, keyboard
from thetree.view.island.manual import controls_table
from thetree.view.panel_context import Sheet
from thetree.view.session import Session
from thetree.view.ui import parts
from thetree.view.ui.kit import Kit
from thetree.view.ui.widgets import SMALL, Button, Column, Parts, Row, TextBlock, TopRow, Widget
from treeschema.controls import SLOTS, SPEEDS, Control, KeyContext

_TOPICS = ("look", "inspect", "time", "build", "layer", "undo", "talk", "back")
_HEADINGS = {
    KeyContext.EVERYWHERE: "keys.everywhere",
    KeyContext.INN: "keys.at_the_inn",
    KeyContext.ISLAND: "keys.on_an_island",
}
_FIRST_COLUMN, _KEY_WIDTH = 170, 150


def controls(session: Session) -> Sheet:
    say, shows_keys = session.kit.say, session.notes.get("keys", False)
    names = {False: say("controls.how_to_play"), True: say("keys.title")}
    tabs = parts.options(names, shows_keys, partial(session.notes.__setitem__, "keys"))
    if not shows_keys:
        return Sheet(say("menu.controls"), _how_to_play(session), tabs)
    is_listening, news = "listening" in session.notes, session.notes.get("news")
    status = TextBlock(
        say("keys.listening") if is_listening else news or say("keys.how"),
        SMALL,
        "accent" if is_listening or news else "faint_ink",
        most_lines=3,
    )
    refusal = "" if session.settings.keys else say("keys.are_usual")
    reset = parts.small_button(say("keys.reset"), partial(_reset, session), refusal)
    return Sheet(say("menu.controls"), _keys(session), Column(tabs, Row(status, reset, gap=10)))


def listen(session: Session, event: Event) -> bool:
    """Takes the key that the player has been asked for, and says whether the event is spent."""
    if "listening" not in session.notes:
        return False
    if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
        del session.notes["listening"]
    if event.type != pygame.KEYDOWN:
        return False
    if event.key == pygame.K_ESCAPE:
        del session.notes["listening"]
    elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
        _bind(session, "")
    elif keyboard.can_be_bound(key := keyboard.key_of(event)):
        _bind(session, key)
    return True


def _how_to_play(session: Session) -> Parts:
    say = session.kit.say
    at_home = [
        TopRow(
            Column(parts.strong(say(f"controls.{it}")), width=_FIRST_COLUMN),
            TextBlock(say(f"controls.{it}_how")),
        )
        for it in _TOPICS
    ]
    island_id = next(iter(session.bundle.registry.islands), None)
    abroad: Parts = island_id is not None and [
        parts.heading(session.kit.island_say(island_id, "controls.title")),
        controls_table(session.kit, island_id, _FIRST_COLUMN),
        parts.RULE,
    ]
    return [abroad, at_home] if session.game and session.game.is_away else [at_home, abroad]


def _keys(session: Session) -> Parts:
    kit, has_islands = session.kit, bool(session.bundle.registry.islands)

    def line(control: Control) -> Widget:
        return Row(TextBlock(_name(kit, control)), [_key_button(session, control, slot) for slot in (0, 1)])

    return [
        [
            [
                parts.heading(kit.say(heading)),
                Column((line(it) for it in Control if it.value.context is context), gap=3),
            ]
            for context, heading in _HEADINGS.items()
            if has_islands or context is not KeyContext.ISLAND
        ],
        parts.note(kit.say("keys.fixed")),
    ]


def _key_button(session: Session, control: Control, slot: int) -> Widget:
    kit, keymap = session.kit, session.keymap
    key, is_asked = keymap.keys[control][slot], session.notes.get("listening") == (control, slot)
    is_lacking = not (slot or any(keymap.keys[control]))
    label = keyboard.label_of(kit, keymap.layout, key) if key or is_lacking else "–"
    ask = partial(session.notes.__setitem__, "listening", (control, slot))
    button = Button(kit.say("keys.press") if is_asked else label, ask, on=is_asked, flat=not key, padding=(4, 2))
    return Column(button, width=_KEY_WIDTH)


def _name(kit: Kit, control: Control) -> str:
    if control in hud.PANEL_KEYS:
        return kit.say(f"dock.{hud.PANEL_KEYS[control]}")
    if control in SPEEDS:
        return kit.say("keys.speed", speed=hud.SPEEDS[SPEEDS.index(control)])
    if control in SLOTS:
        return kit.say("keys.slot", number=SLOTS.index(control) + 1)
    return kit.say(f"keys.{control.word}")


def _bind(session: Session, key: str) -> None:
    control, slot = session.notes.pop("listening")
    chosen, losers = session.keymap.rebind(control, slot, key)
    session.change(keys=chosen)
    kit, keymap = session.kit, session.keymap
    taken, labels = keyboard.label_of(kit, keymap.layout, key), keymap.labels(kit)
    session.notes["news"] = "\n".join(
        kit.say(
            "keys.swapped" if any(keymap.keys[it]) else "keys.taken", key=taken, name=_name(kit, it), now=labels[it]
        )
        for it in losers
    )


def _reset(session: Session) -> None:
    session.change(keys={})
    session.notes["news"] = session.kit.say("keys.are_usual")
