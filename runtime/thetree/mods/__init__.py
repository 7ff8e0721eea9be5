"""The player's mods, and the bundles that `packc` makes of them. See docs/architecture.md.

A function that takes `stop` may start `packc` and wait for it. A window runs it as a `BackgroundJob`.
"""

from packschema.queries import Broken, Clash, MissingDependency, Problem, WrongVersion
from thetree.mods.building import Built, build, build_what_works, bundle_to_start_with, library_to_play
from thetree.mods.choice import Choice, has_chosen, remember, remembered, switch_off, switch_on
from thetree.mods.compiler import BackgroundJob, CancelledError, ModError
from thetree.mods.installing import Installed, install, remove
from thetree.mods.library import BrokenFile, Library, Mod, mods_folder, scan
from thetree.mods.needs import Effect, Needs, effect_of_removing, mods_of, needs_of

__all__ = [
    "BackgroundJob",
    "Broken",
    "BrokenFile",
    "Built",
    "CancelledError",
    "Choice",
    "Clash",
    "Effect",
    "Installed",
    "Library",
    "MissingDependency",
    "Mod",
    "ModError",
    "Needs",
    "Problem",
    "WrongVersion",
    "build",
    "build_what_works",
    "bundle_to_start_with",
    "effect_of_removing",
    "has_chosen",
    "install",
    "library_to_play",
    "mods_folder",
    "mods_of",
    "needs_of",
    "remember",
    "remembered",
    "remove",
    "scan",
    "switch_off",
    "switch_on",
]
