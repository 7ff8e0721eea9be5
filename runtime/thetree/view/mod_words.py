"""Words mods, and what is wrong with them, by the names that a player knows."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce

from msgspec.structs import replace

from packschema.queries import Description
from thetree import bundles
from thetree.bundles import nearest_language
from thetree.mods import Broken, Clash, Library, MissingDependency, Mod, WrongVersion
from thetree.saves.manifest import SavedPack
from thetree.view.ui.kit import Kit
from thetree.view.ui.segments import shortened

_ROOTLANDS = "rootlands"
"""The interface has the name of the game's own mod, for where no mod has been read."""
_LONGEST_NAME = 60
_MOST_LISTED = 6
_AT_LEAST = re.compile(r">=\s*([\w.]+)")
_PARTS = {
    "mods.part_price": re.compile(r"gold|price|cost|wage|upkeep"),
    "mods.part_name": re.compile(r"^(display_name|name|title)$"),
    "mods.part_words": re.compile(r"^(description|text|script)$"),
    "mods.part_picture": re.compile(r"sprite|portrait|pixels|image"),
}
"""A field has no name of its own for players, so the usual ones are told by their last word."""


def short(name: str) -> str:
    """A stranger's name may be of any length, and of many lines."""
    return shortened(" ".join(name.split()), _LONGEST_NAME)


def title_of(kit: Kit, pack_id: str, name: str) -> str:
    return kit.say("mods.rootlands") if pack_id == _ROOTLANDS else short(name) or short(pack_id)


def about_of(kit: Kit, library: Library, mod: Mod) -> Description:
    """Gives a mod's description as it, or another mod, translates it. The name is fit for a list."""
    about = mod.about.in_language(kit.language, (it.about for it in library.mods.values()))
    return replace(about, name=title_of(kit, mod.id, about.name))


def with_version(kit: Kit, pack: SavedPack) -> str:
    return f"{title_of(kit, pack.pack_id, pack.name)} {short(pack.version)}"


def listed(kit: Kit, names: Iterable[str]) -> str:
    every = list(dict.fromkeys(names))
    text = reduce(lambda names, name: kit.say("mods.and", names=names, name=name), every[:_MOST_LISTED] or [""])
    more = len(every) - _MOST_LISTED
    return kit.say("mods.and_more", names=text, count=more) if more > 0 else text


def summary(kit: Kit, packs: Sequence[SavedPack]) -> str:
    """Says how a game differs from the built-in one, if it does."""
    own, present = {it.pack_id: it for it in bundles.built_in_packs()}, {it.pack_id for it in packs}
    added = [title_of(kit, it.pack_id, it.name) for it in packs if it.pack_id not in own]
    off = [
        title_of(kit, it.pack_id, it.name)
        for it in own.values()
        if it.pack_id not in present and any(pack.combined for pack in packs)
    ]
    lines = (
        added and kit.say("mods.with", names=listed(kit, added)),
        off and kit.say("mods.without", names=listed(kit, off)),
    )
    return "\n".join(it for it in lines if it)


class ModWords:
    def __init__(self, kit: Kit, library: Library, saved: Iterable[SavedPack] = ()) -> None:
        """A mod that is not installed may still have its name in a save."""
        self._kit, self._library = kit, library
        self._absent = {it.pack_id: it.name for it in saved}
        self._absent |= {it.pack_id: kit.say("title") for it in bundles.built_in_packs() if not it.removable}

    def name(self, mod_id: str) -> str:
        mod = self._library.mods.get(mod_id)
        if mod:
            return about_of(self._kit, self._library, mod).name
        return title_of(self._kit, mod_id, self._absent.get(mod_id, ""))

    def names(self, ids: Iterable[str]) -> str:
        return listed(self._kit, sorted(map(self.name, ids), key=str.casefold))

    def wanted(self, mod_id: str, versions: str) -> str:
        """Names a dependency, with the versions that will do."""
        name, versions = self.name(mod_id), versions.strip()
        if least := _AT_LEAST.fullmatch(versions):
            return self._kit.say("mods.at_least", name=name, version=short(least[1]))
        return name if versions in ("", "*") else f"{name} {short(versions.removeprefix('=='))}"

    def problem(self, problem: MissingDependency | WrongVersion | Broken) -> str:
        say, name = self._kit.say, self.name(problem.pack_id)
        if isinstance(problem, Broken):
            return say("mods.faulty", name=name) if problem.pack_id else say("mods.set_faulty")
        wanted = self.wanted(problem.needs, problem.versions)
        if isinstance(problem, WrongVersion):
            return say("mods.wrong_version", name=name, wanted=wanted, version=short(problem.found))
        is_installed = problem.needs in self._library.mods
        return say("mods.needs_unplayed" if is_installed else "mods.needs_absent", name=name, wanted=wanted)

    def clash(self, one: str, other: str, clashes: Sequence[Clash]) -> str:
        things = listed(self._kit, (self._thing(it) for it in clashes if it.definition))
        if not things:
            return self._kit.say("mods.clash", one=self.name(one), other=self.name(other))
        return self._kit.say("mods.clash_over", one=self.name(one), other=self.name(other), things=things)

    def _thing(self, clash: Clash) -> str:
        say, language = self._kit.say, self._kit.language
        name = clash.names.get(nearest_language(language, clash.names) or "", "")
        if not name:
            return say("mods.balance") if clash.definition.startswith("balance.") else short(clash.definition)
        part = next((key for key, it in _PARTS.items() if it.search(clash.field.rpartition(".")[2])), "mods.part_any")
        return say(part, name=short(name))
