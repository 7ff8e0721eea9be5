"""The mods that a save or a replay was played with, against those that the player has."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from thetree import bundles
from thetree.mods.choice import Choice, switch_off, switch_on
from thetree.mods.library import Library
from thetree.saves.manifest import SavedPack


class Needs(NamedTuple):
    choice: Choice
    """What to build for it: those of its mods that are there, with the winners that it was played with."""
    missing: list[SavedPack]
    """The mods without which it does not open."""
    dropped: list[SavedPack]
    """The missing mods that it opens without. `Saver.losses` then says what is lost."""


class Effect(StrEnum):
    NONE = "none"
    LOOKS = "looks"
    """It plays the same, without the mod's art and words."""
    LOSES = "loses"
    """It opens as a copy, without what the mod has added."""
    REFUSED = "refused"
    """It does not open until the mod is back."""


def mods_of(packs: Sequence[SavedPack]) -> list[SavedPack]:
    """Gives those of a save's `content_packs` that are not the built-in game's."""
    own = {it.pack_id for it in bundles.built_in_packs()}
    return [it for it in packs if it.pack_id not in own]


def needs_of(library: Library, packs: Sequence[SavedPack]) -> Needs:
    """A save that a whole bundle made says nothing of what its player switched off, so it gets every built-in pack."""
    ids = [it.pack_id for it in packs]
    if not any(it.combined for it in packs):
        ids += [it.pack_id for it in bundles.built_in_packs()]
    winners = frozenset((it.pack_id, loser) for it in packs for loser in it.wins_over)
    choice = switch_on(library, Choice(frozenset(), winners), *ids)
    known = {*library.mods, *(it.pack_id for it in bundles.built_in_packs())}
    # A mod whose dependency has gone cannot play either.
    choice = switch_off(library, choice, *(it for it in ids if it not in known))
    lacking = [it for it in mods_of(packs) if it.pack_id not in choice.on]
    dropped = [it for it in lacking if it.cosmetic or it.removable]
    needed = [it for it in lacking if it not in dropped]
    absent = [it for it in lacking if it.pack_id not in known]
    causes = {name for it in needed for name in switch_on(library, Choice(frozenset()), it.pack_id).on}
    wanted = {name for it in causes for name in library.mods[it].about.dependencies}
    missing = [it for it in absent if it in needed or it.pack_id in wanted]
    return Needs(choice, missing, [it for it in dropped if it not in missing])


def effect_of_removing(library: Library, mod_id: str, packs: Sequence[SavedPack]) -> Effect:
    """Says what would become of a save with these `content_packs`, if the mod were taken out of the folder."""
    playing = needs_of(library, packs).choice
    gone = playing.on - switch_off(library, playing, mod_id).on
    lost = [it for it in packs if it.pack_id in gone]
    if any(not (it.cosmetic or it.removable) for it in lost):
        return Effect.REFUSED
    return Effect.LOSES if any(not it.cosmetic for it in lost) else Effect.LOOKS if lost else Effect.NONE


def as_recorded(library: Library, packs: Sequence[SavedPack]) -> Library:
    """Gives the library with the very versions of these packs in play, where the folder still has them."""
    versions = {(it.pack_id, it.version) for it in packs}
    versions -= {(it.id, it.about.version) for it in library.mods.values()}
    return library.with_mods([it for it in library.superseded if (it.id, it.about.version) in versions])
