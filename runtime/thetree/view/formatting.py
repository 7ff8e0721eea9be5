"""Words amounts, times and names for the panels."""

from collections import Counter

from thetree.game import Game
from thetree.projections.snapshot import Snapshot
from thetree.projections.terms import setup_names
from thetree.view.ui.kit import Kit
from treeschema.scalars import MINUTES_PER_DAY, clock_face


class Formatter:
    def __init__(self, game: Game, kit: Kit) -> None:
        self._game, self._say = game, kit.say
        self._named: tuple[Snapshot | None, dict[str, str]] = None, {}

    def name_of(self, entity_id: str) -> str:
        """Gives the name of a room or a person. Rooms of one kind are numbered."""
        if (snapshot := self._game.snapshot()) is not self._named[0]:
            names = {person.id: person.name for person in snapshot.people}
            alike, seen = Counter(room.name for room in snapshot.rooms), Counter[str]()
            for room in snapshot.rooms:
                seen[room.name] += 1
                names[room.id] = f"{room.name} {seen[room.name]}" if alike[room.name] > 1 else room.name
            self._named = snapshot, names
        return self._named[1].get(entity_id, "")

    def when(self, minute: int) -> str:
        """The time, with its day unless that is today."""
        day = minute // MINUTES_PER_DAY + 1
        today = day == self._game.snapshot().top_bar.day
        return clock_face(minute) if today else self._say("common.when", day=day, time=clock_face(minute))

    def span(self, minutes: int) -> str:
        (hours, rest) = divmod(minutes, 60)
        if minutes > MINUTES_PER_DAY and not minutes % MINUTES_PER_DAY:
            return self._say("common.days", count=minutes // MINUTES_PER_DAY)
        return self._say(
            "common.minutes" if not hours else "common.hours_minutes" if rest else "common.hours", h=hours, m=rest
        )

    def setup(self) -> str:
        """The game's scenario, difficulty and seed."""
        return " · ".join([*self._game.project(setup_names), self._say("terms.seed", seed=str(self._game.seed))])

    def gold(self, gold: int) -> str:
        return self._say("common.gold", gold=gold)

    def cost(self, gold: int, materials: int = 0, minutes: int = 0) -> str:
        counted = materials and self._say("common.materials", count=materials)
        return " · ".join(it for it in (self.gold(gold), counted, minutes and self.span(minutes)) if it)
