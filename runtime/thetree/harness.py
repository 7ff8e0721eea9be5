"""Games for a writer's tools: to watch events start, to read one, or for a test to set up."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Self

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.game import Game
from thetree.projections.reports import Receipt
from thetree.state.domain_events import DomainEvent
from thetree.systems.story import actions, scenario_setup
from thetree.timetable import TIMETABLE
from treeschema.actions import Actions
from treeschema.bundle import Bundle
from treeschema.commands import ChooseEventOption
from treeschema.kinds.scenario import ChosenOption, Given
from treeschema.registry import Registry
from treeschema.scalars import ContentFilter
from treeschema.triggers import Fact, Timing


def watched_game(
    bundle: Bundle, seed: int, content_filter: ContentFilter, on_start: Callable[[str, int], object]
) -> Game:
    """An ordinary game. `on_start` gets the ID and minute of each event that starts in it, or in a fork of it."""

    def listen(_: Simulation, fact: DomainEvent) -> None:
        if fact.event_type is Fact.EVENT_INSTANCE_READY:
            on_start(str(fact.payload["event"]), fact.absolute_minute)

    timetable = replace(TIMETABLE, subscribers=(listen,))
    return Game.new(bundle, seed, content_filter=content_filter, timetable=timetable)


def for_reading(bundle: Bundle, event_id: str) -> Bundle:
    """A game that opens with that event. Others start only if it schedules them, and only characters are cast."""
    content = bundle.registry
    edits: dict[str, dict[str, object]] = {key: {"trigger": Timing.SCHEDULED} for key in content.events}
    if event := content.events.get(event_id):
        edits[event_id] = dict.fromkeys(("chance", "start_window", "location_rule", "once_scope", "expires_after"))
        edits[event_id] |= {"trigger": Timing.MORNING, "conditions": (), "foreground": True, "disabled": False}
        edits[event_id]["participants"] = {role: it for role, it in event.participants.items() if it.character}
    edited = {key: content.events[key].model_copy(update=edit) for key, edit in edits.items()}
    return replace(bundle, registry=Registry(content.definitions | edited))


class HarnessGame(Game):
    """A game that can be changed in ways that no player can, so its recording is of no use."""

    @classmethod
    def staged(cls, bundle: Bundle, seed: int, given: Given) -> Self:
        timetable = replace(TIMETABLE, new_game=(*TIMETABLE.new_game, partial(scenario_setup.arrange, given)))
        return cls.new(bundle, seed, content_filter=given.content_filter, timetable=timetable, day=given.day)

    def apply(self, steps: Actions, source_id: str) -> str | None:
        """Applies all the actions, with the open event's roles, or else none. Returns why not."""
        opened = self._sim.state.story.open
        try:
            with self._sim.transaction():
                actions.apply_all(self._sim, steps, actions.ActionRun(source_id, opened.roles if opened else {}))
        except RefusedError as error:
            return self._driver.words.say(error.refusal.reason)
        self._driver.kernel.deliver()
        self._driver.version += 1
        return None

    def answer(self, instance_id: str, answer: ChosenOption) -> Receipt:
        self._sim.fixed_outcome = answer.outcome
        receipt = self.submit(ChooseEventOption(instance_id=instance_id, choice=answer.choice))
        self._sim.fixed_outcome = None
        return receipt
