"""What the keys do. This one table drives the input, the Controls screen, and `{key.NAME}` in any text."""

from enum import Enum, Flag, auto
from typing import NamedTuple


class Place(Flag):
    """Two controls may share a key only if they have no place in common."""

    INN = auto()
    ISLAND = auto()
    EVERYWHERE = INN | ISLAND


class Usual(NamedTuple):
    place: Place
    key: str
    """A key is named by its position: after what a US keyboard has there."""
    second_key: str = ""
    characters: str = ""
    """The key is remembered by its label, so it moves to wherever a layout has one of these."""


def _lettered(place: Place, key: str) -> Usual:
    return Usual(place, key, characters=key[-1])


class Control(Enum):
    UP = Usual(Place.EVERYWHERE, "w", "up")
    LEFT = Usual(Place.EVERYWHERE, "a", "left")
    DOWN = Usual(Place.EVERYWHERE, "s", "down")
    RIGHT = Usual(Place.EVERYWHERE, "d", "right")
    PAUSE = Usual(Place.EVERYWHERE, "space")
    SAVE = _lettered(Place.EVERYWHERE, "ctrl+s")

    SPEED_1 = Usual(Place.INN, "1")
    SPEED_2 = Usual(Place.INN, "2")
    SPEED_3 = Usual(Place.INN, "3")
    SPEED_4 = Usual(Place.INN, "4")
    SPEED_5 = Usual(Place.INN, "5")
    SKIP = _lettered(Place.INN, "n")
    ZOOM_IN = Usual(Place.INN, "equals", "kp_plus", "+=")
    ZOOM_OUT = Usual(Place.INN, "minus", "kp_minus", "-")
    OPENING_VIEW = Usual(Place.INN, "home")
    LAYER = Usual(Place.INN, "tab")
    TURN = _lettered(Place.INN, "r")
    UNDO = _lettered(Place.INN, "ctrl+z")
    BUILD = _lettered(Place.INN, "b")
    STAFF = _lettered(Place.INN, "t")
    STOCK = _lettered(Place.INN, "g")
    LEDGER = _lettered(Place.INN, "l")
    GOALS = _lettered(Place.INN, "q")
    PEOPLE = _lettered(Place.INN, "p")
    LAW = _lettered(Place.INN, "k")
    JOURNAL = _lettered(Place.INN, "j")
    OVERLAYS = _lettered(Place.INN, "o")
    ISLAND = _lettered(Place.INN, "x")

    # These three are under the fingers of the hand that walks.
    USE = Usual(Place.ISLAND, "f")
    PACK = Usual(Place.ISLAND, "e")
    CRAFT = Usual(Place.ISLAND, "r")
    GO_HOME = _lettered(Place.ISLAND, "h")
    SLOT_1 = Usual(Place.ISLAND, "1")
    SLOT_2 = Usual(Place.ISLAND, "2")
    SLOT_3 = Usual(Place.ISLAND, "3")
    SLOT_4 = Usual(Place.ISLAND, "4")
    SLOT_5 = Usual(Place.ISLAND, "5")
    SLOT_6 = Usual(Place.ISLAND, "6")
    SLOT_7 = Usual(Place.ISLAND, "7")
    SLOT_8 = Usual(Place.ISLAND, "8")
    SLOT_9 = Usual(Place.ISLAND, "9")
    SLOT_10 = Usual(Place.ISLAND, "0")

    @property
    def word(self) -> str:
        """Its name in texts and in the settings file."""
        return self.name.lower()

    def meets(self, other: "Control") -> bool:
        return bool(self.value.place & other.value.place)


SPEEDS = tuple(it for it in Control if it.name.startswith("SPEED_"))
SLOTS = tuple(it for it in Control if it.name.startswith("SLOT_"))
KEY_PLACEHOLDERS = {f"key.{it.word}": it for it in Control}
