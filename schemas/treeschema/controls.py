"""What the keys do. This one table drives the input, the Controls screen, and `{key.NAME}` in any text."""

from enum import Enum, Flag, auto
from typing import NamedTuple


class KeyContext(Flag):
    """Two controls may share a key only if they have no context in common."""

    INN = auto()
    ISLAND = auto()
    EVERYWHERE = INN | ISLAND


class Usual(NamedTuple):
    context: KeyContext
    key: str
    """A key is named by its position: after what a US keyboard has there."""
    second_key: str = ""
    characters: str = ""
    """The key is remembered by its label, so it moves to wherever a layout has one of these."""


def _lettered(context: KeyContext, key: str) -> Usual:
    return Usual(context, key, characters=key[-1])


class Control(Enum):
    UP = Usual(KeyContext.EVERYWHERE, "w", "up")
    LEFT = Usual(KeyContext.EVERYWHERE, "a", "left")
    DOWN = Usual(KeyContext.EVERYWHERE, "s", "down")
    RIGHT = Usual(KeyContext.EVERYWHERE, "d", "right")
    PAUSE = Usual(KeyContext.EVERYWHERE, "space")
    SAVE = _lettered(KeyContext.EVERYWHERE, "ctrl+s")

    SPEED_1 = Usual(KeyContext.INN, "1")
    SPEED_2 = Usual(KeyContext.INN, "2")
    SPEED_3 = Usual(KeyContext.INN, "3")
    SPEED_4 = Usual(KeyContext.INN, "4")
    SPEED_5 = Usual(KeyContext.INN, "5")
    SKIP = _lettered(KeyContext.INN, "n")
    ZOOM_IN = Usual(KeyContext.INN, "equals", "kp_plus", "+=")
    ZOOM_OUT = Usual(KeyContext.INN, "minus", "kp_minus", "-")
    OPENING_VIEW = Usual(KeyContext.INN, "home")
    LAYER = Usual(KeyContext.INN, "tab")
    TURN = _lettered(KeyContext.INN, "r")
    UNDO = _lettered(KeyContext.INN, "ctrl+z")
    BUILD = _lettered(KeyContext.INN, "b")
    STAFF = _lettered(KeyContext.INN, "t")
    STOCK = _lettered(KeyContext.INN, "g")
    LEDGER = _lettered(KeyContext.INN, "l")
    GOALS = _lettered(KeyContext.INN, "q")
    PEOPLE = _lettered(KeyContext.INN, "p")
    LAW = _lettered(KeyContext.INN, "k")
    JOURNAL = _lettered(KeyContext.INN, "j")
    OVERLAYS = _lettered(KeyContext.INN, "o")
    ISLAND = _lettered(KeyContext.INN, "x")

    # These three are under the fingers of the hand that walks.
    USE = Usual(KeyContext.ISLAND, "f")
    PACK = Usual(KeyContext.ISLAND, "e")
    CRAFT = Usual(KeyContext.ISLAND, "r")
    GO_HOME = _lettered(KeyContext.ISLAND, "h")
    SLOT_1 = Usual(KeyContext.ISLAND, "1")
    SLOT_2 = Usual(KeyContext.ISLAND, "2")
    SLOT_3 = Usual(KeyContext.ISLAND, "3")
    SLOT_4 = Usual(KeyContext.ISLAND, "4")
    SLOT_5 = Usual(KeyContext.ISLAND, "5")
    SLOT_6 = Usual(KeyContext.ISLAND, "6")
    SLOT_7 = Usual(KeyContext.ISLAND, "7")
    SLOT_8 = Usual(KeyContext.ISLAND, "8")
    SLOT_9 = Usual(KeyContext.ISLAND, "9")
    SLOT_10 = Usual(KeyContext.ISLAND, "0")

    @property
    def word(self) -> str:
        """Its name in texts and in the settings file."""
        return self.name.lower()

    def meets(self, other: "Control") -> bool:
        return bool(self.value.context & other.value.context)


SPEEDS = tuple(it for it in Control if it.name.startswith("SPEED_"))
SLOTS = tuple(it for it in Control if it.name.startswith("SLOT_"))
KEY_PLACEHOLDERS = {f"key.{it.word}": it for it in Control}
