"""Opens bundles, and finds in the built-in one the words that another lacks."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Self
from zipfile import ZipFile

from packschema import bundle as common
from packschema.languages import closest, language_tag
from treeschema.bundle import Bundle, PackEntry, read_bundle
from treeschema.kinds import kind_of

BUILT_IN_BUNDLE = Path(__file__).parent / "builtin.bundle"

_CATALOGUES = ("interface", "phrases", "legends", "island")
_read_once = cache(read_bundle)
_read_texts_once = cache(common.read_texts)


@dataclass(frozen=True)
class Combination(Bundle):
    """A bundle of the built-in game and any mods. Unlike a whole game from a file, it can be made again for a save."""

    winners: tuple[tuple[str, str], ...] = ()
    """Each winner of a clash, with its loser."""

    @classmethod
    def marking(cls, bundle: Bundle, winners: Iterable[tuple[str, str]] = ()) -> Self:
        return cls(**{it.name: getattr(bundle, it.name) for it in fields(Bundle)}, winners=tuple(winners))


@cache
def built_in_game() -> Combination:
    """Gives the game with no mods, or raises `BundleError`."""
    return Combination.marking(_read_once(BUILT_IN_BUNDLE))


@cache
def built_in_packs() -> tuple[PackEntry, ...]:
    """Lists the built-in game's packs, without the cost of opening it."""
    with ZipFile(BUILT_IN_BUNDLE) as archive:
        return common.BundleManifest.model_validate_json(archive.read("manifest.json")).packs


def open_bundle(path: Path) -> Bundle:
    """Opens a bundle, or raises `BundleError`. An older one takes what it lacks from the built-in game."""
    return read_bundle(path, lambda: _read_once(BUILT_IN_BUNDLE))


def nearest_language(typed: str, available: Iterable[str]) -> str | None:
    """Gives the language that best serves a reader of `typed`, as it is spelt among those available."""
    spelt = {language_tag(it): it for it in available if it}
    return spelt.get(closest(typed, spelt) or "")


def find_text(bundle: Bundle, key: str) -> tuple[common.Bundle, str] | None:
    """Gives the bundle that holds a text, and its key there. A word that a catalogue lacks is the built-in game's."""
    if key in bundle.source_text:
        return bundle, key
    for owner in bundle.registry.definitions if kind_of(key) in _CATALOGUES else ():
        if key.startswith(f"{owner}."):
            built_in, ids = _read_texts_once(BUILT_IN_BUNDLE)
            for counterpart in (it for it in ids if kind_of(it) == kind_of(key)):
                if (theirs := counterpart + key.removeprefix(owner)) in built_in.source_text:
                    return built_in, theirs
    return None
