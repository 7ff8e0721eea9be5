"""The pages of the menu."""

from enum import Enum, auto


class Menu(Enum):
    MAIN = auto()
    NEW_GAME = auto()
    RESULTS = auto()
    SAVE = auto()
    LOAD = auto()
    SETTINGS = auto()
    LANGUAGES = auto()
    BUNDLES = auto()
    HELP = auto()
    RECOVERY = auto()
    LOSSES = auto()
    MODS = auto()
    MOD_PROBLEMS = auto()
    MISSING_MODS = auto()
