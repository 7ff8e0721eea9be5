"""What the balance page calls each ID, and the icon that it shows for it."""

import re
from typing import NamedTuple
from zlib import crc32

from treec.analysis.content import Content
from treec.economy.definitions import Definitions
from treec.economy.process import FOOD, INN, MANA, MATERIALS, MEAL, MERCHANTS, OVERALL
from treec.economy.tables.consumption import GUESTS, OWNER, WORKER
from treec.emit.icons import SvgIcon, SvgIcons
from treeschema.kinds.art import Scenery
from treeschema.kinds.phrases import Phrases
from treeschema.pixels import CELL_HEIGHT, CELL_WIDTH
from treeschema.scalars import Need

_WORDS = {
    OVERALL: "Overall",
    INN: "The inn",
    MERCHANTS: "Visiting merchants",
    MATERIALS: "Materials",
    MANA: "Mana",
    MEAL: "A worker's meal",
    FOOD: "The owner's food",
    GUESTS: "A day's guests",
    WORKER: "One worker",
    OWNER: "The owner",
}
_REGIONS = {"woods": "{} woods", "ruins": "ruined {}"}
_THINGS = ("item.", "gear.", "tile.", "creature.", "guest.", MATERIALS, MANA)


class StandIn(NamedTuple):
    """A lettered tile, for what has no picture."""

    letter: str
    hue: int


class Label(NamedTuple):
    text: str
    icon: SvgIcon | StandIn | None = None
    key: str = ""


class Names:
    def __init__(self, definitions: Definitions, content: Content) -> None:
        self._definitions, self.icons = definitions, SvgIcons(content)
        it = definitions
        kinds = (it.items, it.suppliers, it.facilities, it.guests, it.islands, it.tiles, it.gear, it.creatures)
        self._texts = _WORDS | {key: each.display_name for kind in kinds for key, each in kind.items()}
        self._sprites = {key: each.sprite for kind in (it.guests, it.tiles, it.gear) for key, each in kind.items()}
        self._sprites |= {key: each.figure.down for key, each in it.creatures.items() if each.figure}
        # An item has no picture of its own, but may have one as gear.
        for gear in it.gear.values():
            if gear.at_the_inn:
                self._sprites[gear.at_the_inn.item or MATERIALS] = gear.sprite
        signs, needs = it.only(Scenery).icons, it.only(Phrases).model_dump(exclude_none=True).get("need", {})
        self._sprites |= {MEAL: signs.hunger, FOOD: signs.hunger, GUESTS: signs.guests}
        for need in Need:
            self._texts[need.value], self._sprites[need.value] = needs.get(need, need.title()), getattr(signs, need)

    def of(self, key: str) -> Label:
        definitions = self._definitions
        if room := definitions.facilities.get(key):
            size = (room.footprint.width * CELL_WIDTH, room.footprint.height * CELL_HEIGHT)
            return Label(room.display_name, self.icons.of(room.sprite, size) or _stand_in(key, room.display_name), key)
        if key in definitions.crafts:
            return self._made("craft", definitions.crafts[key].output, key)
        if key in definitions.recipes:
            return self._made("make", next(iter(definitions.recipes[key].outputs)), key)
        island, _, region = key.partition("/")
        if region:
            group, _, name = region.partition(".")
            words = _REGIONS.get(group, "{}").format(name.replace("_", " ") or group)
            return Label(f"{self._texts[island]}: {words}", None, key)
        text, icon = self._texts.get(key, key), self.icons.of(self._sprites.get(key))
        return Label(text, _stand_in(key, text) if not icon and key.startswith(_THINGS) else icon, key)

    def phrase(self, words: str) -> Label:
        """A process or a condition, with each ID in it put into words. It has the icon of the first."""
        worded = re.sub(r"^(serve|produce|burn) (?=\w+\.)", r"\1 in ", words)
        worded = worded.partition(" as ")[0]
        labels = [self.of(word) if "." in word or word in (MATERIALS, MANA) else Label(word) for word in worded.split()]
        text = " ".join(label.text if label.key else label.text.replace("_", " ") for label in labels)
        return Label(text, next((label.icon for label in labels if label.key), None), words)

    def _made(self, verb: str, product: str, key: str) -> Label:
        label = self.of(product)
        return Label(f"{verb} {label.text}", label.icon, key)


def _stand_in(key: str, name: str) -> StandIn:
    """Things of one family, such as `item.food`, have one colour."""
    return StandIn(name.lstrip()[:1].upper(), crc32(key.rpartition(".")[0].encode()) % 360)
