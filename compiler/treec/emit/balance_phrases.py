"""How the balance page words a process, so that it says its batch and no two read alike."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from treec.economy.amounts import Amounts
from treec.economy.process import MANA, MATERIALS
from treec.economy.tables.supply import SupplyRow
from treec.emit.balance_figures import figure
from treec.emit.balance_names import Label, Names

Phrase = list[str | Label]
_MOST_GOODS = 3
_COUNTED = ("recipe", "craft", "produce", "haul", "burn")
_PLAINER = {
    r"serve (\S+) (\S+)": r"serve in \1 (\2)",
    r"serve (\S+)": r"serve in \1",
    r"sell (\S+)": r"sell \1 at the market",
    r"gift (\S+)": r"be given \1",
    r"gift (\S+) from (\S+)": r"be given \1 by \2",
    r"(place \S+) as \S+": r"\1",
}


class Phrases:
    def __init__(self, names: Names, supply: Sequence[SupplyRow]) -> None:
        self._names, rows = names, {row.process: row for row in supply}
        self._known = {name: self._of_process(row) for name, row in rows.items()}
        for name in self._alike():
            if self.says_count(name) and rows[name].uses_count:
                self._known[name] += ["from", *self._goods(rows[name].uses_count)]
        for name in self._alike():
            self._known[name].append(f"({name})")

    def of(self, words: str) -> Phrase:
        """A process or a condition, with each ID in it put into words."""
        return self._known.get(words) or self._word_for_word(words)

    def says_count(self, process: str) -> bool:
        return _verb(process) in _COUNTED

    def _alike(self) -> list[str]:
        readings = {name: tuple(getattr(it, "key", it) for it in parts) for name, parts in self._known.items()}
        counts = Counter(readings.values())
        return [name for name, reading in readings.items() if counts[reading] > 1]

    def _of_process(self, row: SupplyRow) -> Phrase:
        verb = _verb(row.process)
        if not (verb in _COUNTED and row.makes_count):
            return self._word_for_word(row.process)
        made, source = self._goods(row.makes_count), self._names.of(row.process.rpartition(" ")[2])
        if verb == "produce":
            return ["collect", *made, "from", source]
        if verb == "haul":
            return ["bring home", *self._goods(row.uses_count), "as", *made]
        stations = [it for it in row.prerequisites[:1] if it.startswith(("facility.", "tile."))]
        where: Phrase = ["at" if verb == "craft" else "in", self._names.of(stations[0])] if stations else []
        return ["craft" if verb == "craft" else "make", *made, *where]

    def _goods(self, amounts: Amounts) -> Phrase:
        parts: Phrase = []
        for key, count in islice(amounts.items(), _MOST_GOODS):
            parts += [f"{'and ' * bool(parts)}{figure(count)}", self._names.of(key)]
        return [*parts, "…"] if len(amounts) > _MOST_GOODS else parts

    def _word_for_word(self, words: str) -> Phrase:
        plain = next((it.expand(new) for old, new in _PLAINER.items() if (it := re.fullmatch(old, words))), words)
        return [
            self._names.of(it) if "." in it or it in (MATERIALS, MANA) else it.replace("_", " ") for it in plain.split()
        ]


def _verb(process: str) -> str:
    return re.split(r"[. ]", process, maxsplit=1)[0]
