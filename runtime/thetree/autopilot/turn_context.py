"""What an autopilot has before it at one move."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from thetree.game import Game
from thetree.projections import observations
from treeschema.commands import Payload
from treeschema.kinds.strategy import ConditionalStep, Strategy

SOURCE = "autopilot"

R = TypeVar("R", bound=ConditionalStep)


class TurnContext:
    """A game and a strategy for one move only, so that nothing is remembered that a save would lose."""

    def __init__(self, game: Game, strategy: Strategy) -> None:
        self.game, self.strategy = game, strategy

    @cached_property
    def affairs(self) -> observations.Affairs:
        """The inn's affairs, as they stood when they were first looked at."""
        return self.game.project(observations.affairs)

    @property
    def spare_gold(self) -> int:
        reserve = self.strategy.reserve_gold + self.strategy.reserve_per_room * len(self.affairs.rooms)
        return self.value("gold") - reserve

    def value(self, name: str) -> int:
        return self.game.project(observations.value, name)

    def may_build(self, definition_id: str) -> bool:
        return self.game.project(observations.is_unlocked, definition_id)

    def rooms(self, definition_id: str) -> list[observations.RoomSummary]:
        return self._rooms_by_kind.get(definition_id, [])

    @cached_property
    def _rooms_by_kind(self) -> dict[str, list[observations.RoomSummary]]:
        found: dict[str, list[observations.RoomSummary]] = {}
        for room in self.affairs.rooms:
            found.setdefault(room.definition_id, []).append(room)
        return found

    def holds(self, rule: ConditionalStep) -> bool:
        return not rule.conditions or self.game.project(observations.all_hold, rule.conditions)

    def holding(self, rules: Mapping[str, R]) -> Iterator[R]:
        return filter(self.holds, rules.values())

    def order(self, payload: Payload) -> bool:
        """Gives an order, and says whether the game took it. A refused order leaves no trace."""
        return self.game.submit(payload, source=SOURCE).ok
