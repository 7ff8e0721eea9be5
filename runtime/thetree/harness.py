"""Games for a writer's tools: to watch what the rules decide, to read an event, or for a test to set up."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Concatenate, ParamSpec, Self, TypeVar

from thetree.engine.errors import RefusedError
from thetree.engine.simulation import Simulation
from thetree.game import DEFAULT_LANGUAGE, Game
from thetree.projections.reports import Receipt
from thetree.projections.words import Translator
from thetree.systems.story import actions, events
from thetree.systems.story.given import arrange
from thetree.timetable import TIMETABLE, Rule, Stage, Step
from treeschema.actions import Actions
from treeschema.bundle import Bundle
from treeschema.commands import ChooseEventOption
from treeschema.kinds.pack_test import ChosenOption, Given
from treeschema.registry import Registry
from treeschema.scalars import ContentFilter
from treeschema.setup import Setup
from treeschema.triggers import Fact, Timing

P = ParamSpec("P")
View = TypeVar("View")
Key = TypeVar("Key")


class Probe:
    """A look at a game from inside one of its minutes."""

    def __init__(self, sim: Simulation, words: Translator) -> None:
        self._sim, self._words, self.minute = sim, words, sim.now

    def project(
        self, projection: Callable[Concatenate[Simulation, Translator, P], View], *args: P.args, **kwargs: P.kwargs
    ) -> View:
        return projection(self._sim, self._words, *args, **kwargs)

    def count(self, counter: Counter[Key], key: Key) -> None:
        """Adds one, and takes it back if the transaction that is open is undone."""
        counter[key] += 1
        self._sim.journal.on_rollback(counter.subtract, [key])


class Watcher:
    """Hears what a game decides, and changes nothing."""

    def on_fact(self, probe: Probe, fact: Fact, payload: Mapping[str, int | str]) -> None:
        """Hears a domain event, once the events that it triggers have been queued."""

    def on_trace(self, probe: Probe, code: str, entity_ids: Sequence[str], context: Mapping[str, int | str]) -> None:
        """Hears a record or a trace of the diagnostic log."""

    def before_morning(self, probe: Probe) -> None:
        """Runs just before the `morning` events are looked at."""

    def before_events(self, probe: Probe) -> None:
        """Runs in each minute, just before the other events are looked at."""


class WatchedGame(Game):
    """An ordinary game, which tells its watchers what happens in it and in its forks."""

    _tap: Callable[[Simulation], None]

    @classmethod
    def watched(cls, bundle: Bundle, seed: int, content_filter: ContentFilter, watchers: Sequence[Watcher]) -> Self:
        words = Translator(bundle, DEFAULT_LANGUAGE)

        def tell(sim: Simulation, hook: str, *arguments: object) -> None:
            probe = Probe(sim, words)
            for watcher in watchers:
                getattr(watcher, hook)(probe, *arguments)

        def tap(sim: Simulation) -> None:
            sim.diagnostics.listener = partial(tell, sim, "on_trace")

        def preceding(rules: tuple[Rule, ...], rule: Rule, hook: str) -> tuple[Rule, ...]:
            return (*rules[: rules.index(rule)], partial(tell, hook=hook), *rules[rules.index(rule) :])

        stages, steps = {**TIMETABLE.stages}, {**TIMETABLE.steps}
        stages[Stage.INCIDENTS] = preceding(stages[Stage.INCIDENTS], events.run_minute, "before_events")
        steps[Step.MORNING_EVENTS] = preceding(steps[Step.MORNING_EVENTS], events.run_morning, "before_morning")
        timetable = replace(
            TIMETABLE,
            new_game=(tap, *TIMETABLE.new_game),
            stages=stages,
            steps=steps,
            subscribers=(lambda sim, it: tell(sim, "on_fact", it.event_type, it.payload),),
        )
        game = cls.new(bundle, seed, content_filter=content_filter, timetable=timetable)
        game._tap = tap
        return game

    def fork(self) -> Self:
        copy = super().fork()
        copy._tap = self._tap
        self._tap(copy._sim)
        return copy

    def probe(self) -> Probe:
        return Probe(self._sim, self._driver.words)


def unwatched_copy(game: Game) -> Game:
    return Game(game.bundle, game.fork()._sim.state)


def for_reading(bundle: Bundle, event_id: str) -> Bundle:
    """A game that opens with that event. Others start only if it schedules them, and only characters are cast."""
    content = bundle.registry
    edits: dict[str, dict[str, object]] = {key: {"trigger": Timing.SCHEDULED} for key in content.events}
    if event := content.events.get(event_id):
        edits[event_id] = dict.fromkeys(("chance", "start_window", "location_rule", "once_scope", "expires_after"))
        edits[event_id] |= {"trigger": Timing.MORNING, "conditions": (), "foreground": True, "disabled": False}
        edits[event_id]["participants"] = {role: it for role, it in event.participants.items() if it.character}
    edits |= {key: {"story": (*it.story, event_id)} for key, it in content.scenarios.items()}
    edited = {key: content.definitions[key].model_copy(update=edit) for key, edit in edits.items()}
    return replace(bundle, registry=Registry(content.definitions | edited))


class HarnessGame(Game):
    """A game that can be changed in ways that no player can, so its recording is of no use."""

    @classmethod
    def staged(cls, bundle: Bundle, seed: int, given: Given) -> Self:
        timetable = replace(TIMETABLE, new_game=(*TIMETABLE.new_game, partial(arrange, given)))
        setup = Setup(given.difficulty or "", given.scenario or "")
        return cls.new(
            bundle, seed, setup=setup, content_filter=given.content_filter, timetable=timetable, day=given.day
        )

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
