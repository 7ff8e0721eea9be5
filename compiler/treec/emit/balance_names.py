"""What the balance page calls each ID, and the icon that it shows for it."""

from functools import cache
from typing import NamedTuple

from treec.analysis.content import Content
from treec.economy.definitions import Definitions
from treec.economy.process import FOOD, INN, MANA, MATERIALS, MEAL, MERCHANTS, OVERALL
from treec.economy.tables.consumption import GUESTS, OWNER, WORKER
from treec.emit.icons import SvgIcon, SvgIcons
from treeschema.kinds.art import Scenery
from treeschema.kinds.phrases import Phrases
from treeschema.kinds.progress import Research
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
_THINGS = ("facility.", "item.", "gear.", "tile.", "creature.", "guest.", MATERIALS, MANA)


class StandIn(NamedTuple):
    """A lettered tile, for what has no picture."""

    letter: str


class Label(NamedTuple):
    text: str
    key: str
    icon: SvgIcon | StandIn | None = None
    card: str = ""
    """The ID of the card that it opens."""
    is_shared: bool = False
    """Something else has the same name, so the ID goes beside it."""


class Names:
    def __init__(self, definitions: Definitions, content: Content) -> None:
        self._definitions, self.icons = definitions, SvgIcons(content)
        it = definitions
        kinds = (it.items, it.suppliers, it.facilities, it.guests, it.islands, it.tiles, it.gear, it.creatures)
        self._texts = _WORDS | {key: each.display_name for kind in kinds for key, each in kind.items()}
        self._texts |= {key: each.display_name for key, each in it.all(Research).items()}
        # A tile has the card of the gear that is put down as it.
        self._cards = {each.places: key for key, each in it.gear.items() if each.places}
        self._cards |= {key: key for key in (*it.items, MATERIALS, *it.gear, *it.facilities)}
        self._bearers: dict[str, set[str]] = {}
        for key in (*it.items, *it.gear, *it.facilities, *it.suppliers, *it.guests):
            self._bearers.setdefault(self._texts[key], set()).add(key)
        pictured = (it.guests, it.tiles, it.gear, it.facilities)
        self._sprites = {key: each.sprite for kind in pictured for key, each in kind.items()}
        self._sprites |= {key: each.figure.down for key, each in it.creatures.items() if each.figure}
        # An item has no picture of its own, but may have one as gear.
        for gear in it.gear.values():
            if gear.at_the_inn:
                self._sprites[gear.at_the_inn.item or MATERIALS] = gear.sprite
        signs, needs = it.only(Scenery).icons, it.only(Phrases).model_dump(exclude_none=True).get("need", {})
        self._sprites |= {MEAL: signs.hunger, FOOD: signs.hunger, GUESTS: signs.guests}
        for need in Need:
            self._texts[need.value], self._sprites[need.value] = needs.get(need, need.title()), getattr(signs, need)
        self.of = cache(self._label)

    def _label(self, key: str) -> Label:
        island, _, region = key.partition("/")
        if region:
            group, _, name = region.partition(".")
            words = _REGIONS.get(group, "{}").format(name.replace("_", " ") or group)
            return Label(f"{self._texts[island]}: {words}", key)
        text, size = self._texts.get(key, key), None
        if room := self._definitions.facilities.get(key):
            size = (room.footprint.width * CELL_WIDTH, room.footprint.height * CELL_HEIGHT)
        stand_in = StandIn(text.lstrip()[:1].upper()) if key.startswith(_THINGS) else None
        icon, card = self.icons.of(self._sprites.get(key), size) or stand_in, self._cards.get(key, "")
        bearers = self._bearers.get(text, set())
        return Label(text, key, icon, card, key in bearers and len(bearers) > 1)
