"""The player's keyboard: where a key is, and what is printed on it."""

import sys
import unicodedata
from collections.abc import Mapping

import pygame
from pygame import Event

from thetree.view.ui.kit import Kit

Layout = Mapping[str, str]
"""The character that the key at each position types."""

CTRL = "ctrl+"

_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_SCANCODES = 512
_FROM_SCANCODE = 1 << 30
"""SDL makes the key code of a key that types nothing from its scancode and this bit."""
_CHARACTERS = (*range(0x21, 0x7F), *range(0xA1, 0x2100))
# Of two names for one scancode, the later stands: `kp_0` and not `kp0`.
_POSITIONS = {
    getattr(pygame, name): name.removeprefix("KSCAN_").lower()
    for name in sorted(dir(pygame))
    if name.startswith("KSCAN_")
}
_SCANCODE_AT = {position: scancode for scancode, position in _POSITIONS.items()}
_KEPT = {pygame.KSCAN_UNKNOWN, pygame.KSCAN_ESCAPE, pygame.KSCAN_F11, pygame.KSCAN_MODE}
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
_LABELS = {"up": "↑", "left": "←", "down": "↓", "right": "→", "return": "Enter"}


def read_layout() -> Layout:
    """Reads the layout that is in use now. It needs a display that has been started."""
    return {
        _POSITIONS[code]: chr(it) for it, code in _scancodes_of(*_CHARACTERS).items() if code and code in _POSITIONS
    }


def position_of(event: Event) -> str:
    """An event that a program has posted may name only a character."""
    scancode = event.scancode if hasattr(event, "scancode") else _scancodes_of(event.key)[event.key]
    return _POSITIONS.get(scancode, "unknown")


def key_of(event: Event) -> str:
    """Names the key that has gone down, as a keymap does. A modifier has no name, nor has a key with Alt."""
    if event.mod & pygame.KMOD_LALT or event.key ^ _FROM_SCANCODE in _MODIFIERS:
        return ""
    return CTRL * bool(event.mod & _COMMAND_KEYS) + position_of(event)


def can_be_bound(key: str) -> bool:
    scancode = _SCANCODE_AT.get(key.removeprefix(CTRL), pygame.KSCAN_UNKNOWN)
    return scancode not in _KEPT and scancode not in _MODIFIERS


def toggles_full_screen(event: Event) -> bool:
    is_enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
    return bool(event.key == pygame.K_F11 or (is_enter and event.mod & pygame.KMOD_ALT))


def label_of(kit: Kit, layout: Layout, key: str) -> str:
    if not key:
        return kit.say("keys.none")
    if key.startswith(CTRL):
        plain = label_of(kit, layout, key.removeprefix(CTRL))
        return kit.say("keys.with_command" if sys.platform == "darwin" else "keys.with_ctrl", key=plain)
    # A vowel sign or an accent cannot stand alone, and such a keyboard has Latin labels too.
    if (character := layout.get(key)) and unicodedata.category(character)[0] not in "MC":
        return character.upper() if len(character.upper()) == 1 else character
    if key == "space":
        return kit.say("keys.space")
    name = _LABELS.get(key) or pygame.key.name(_SCANCODE_AT[key] | _FROM_SCANCODE, use_compat=False) or key
    return kit.say("keys.keypad", key=name.removeprefix("Keypad ")) if key.startswith("kp_") else name


def _scancodes_of(*key_codes: int) -> dict[int, int]:
    # pygame gives the layout in only one way: this tuple, which is in order of scancode, is indexed by key code.
    scancodes = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    return {it: scancodes[it] for it in key_codes}
