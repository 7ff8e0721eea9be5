"""Plays a pack test on the real kernel."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory

from packc.diagnostics.wording import code, counted, listed
from packc.read.nodes import NodePath
from packschema.languages import closest
from packschema.model import Definition, Keyed
from thetree.autopilot import Autopilot, play_minute
from thetree.game import DEFAULT_LANGUAGE
from thetree.harness import HarnessGame
from thetree.projections import probes, progress
from thetree.projections.story import DialogView, PageView
from thetree.projections.transcript import open_menu
from treec.analysis.predicates import describe, is_number, never_met
from treec.playtest.records import day_of
from treec.playtest.workers import unpack
from treeschema.actions import Actions
from treeschema.bundle import Bundle
from treeschema.conditions import Conditions, all_of
from treeschema.kinds import pack_test as steps
from treeschema.kinds.pack_test import PackTest
from treeschema.kinds.progress import Starter
from treeschema.registry import Registry
from treeschema.scalars import clock_face
from treeschema.triggers import Timing

_LONGEST_QUOTATION = 400


@dataclass(frozen=True)
class PackTestCase:
    id: str
    test: PackTest
    language: str
    """The language of the test's pack."""
    foreign: frozenset[str]
    """Definitions that must not start by themselves."""


@dataclass(frozen=True)
class Failure:
    path: NodePath
    message: str
    help: str | None


@dataclass(frozen=True)
class PackTestResult:
    failure: Failure | None
    seconds: float


class _StepError(Exception):
    def __init__(self, message: str, help: str | None = None, at: NodePath = ()) -> None:
        self.message, self.help, self.at = message, help, at


def run_case(shipment: bytes, case: PackTestCase) -> PackTestResult:
    began = time.perf_counter()
    player = _Player(case, HarnessGame.staged(hushed(unpack(shipment), case.foreign), case.test.seed, case.test.given))
    for index, step in enumerate(case.test.steps):
        try:
            getattr(player, step.key)(step.answer if isinstance(step, steps.Choose) else step.body)
            if broken := player.game.violations():
                raise _StepError(f"the game broke a rule of its own: {broken[0]}", "this is our fault, not the pack's")
        except _StepError as error:
            message = f"on {when(player.game.minute)}, {error.message}"
            failure = Failure(("steps", index, step.key, *error.at), message, error.help)
            return PackTestResult(failure, time.perf_counter() - began)
    return PackTestResult(None, time.perf_counter() - began)


def when(minute: int) -> str:
    return f"day {day_of(minute)} at {clock_face(minute)}"


def hushed(bundle: Bundle, foreign: frozenset[str]) -> Bundle:
    content = bundle.registry
    edits: dict[str, dict[str, object]] = {key: {"disabled": True} for key in content.events}
    edits |= {key: {"daily_chance": 0} for key in content.raids}
    edits |= {k: {"started_by": Starter.PLAYER} for k, it in content.quests.items() if it.started_by is Starter.ITSELF}
    quiet: dict[str, Definition] = {k: content.definitions[k].model_copy(update=edits[k]) for k in foreign & {*edits}}
    return replace(bundle, registry=Registry(content.definitions | quiet))


def _by_state(dialog: DialogView) -> dict[str, list[str]]:
    return {
        "available": [it.name for it in dialog.choices if it.unavailable_because is None],
        "unavailable": [it.name for it in dialog.choices if it.unavailable_because is not None],
        "hidden": [*dialog.hidden_choices],
    }


def _states(dialog: DialogView) -> str:
    states = [f"{state}: {listed(names, most=len(names))}" for state, names in _by_state(dialog).items() if names]
    reasons = [f"{code(it.name)} says “{it.unavailable_because}”" for it in dialog.choices if it.unavailable_because]
    return f"{code(dialog.event_id)} has these choices here, " + "; ".join((*states, *reasons))


def _quoted(shown: list[str], sought: str) -> str:
    """Quotes what was shown or, if that is long, the part of it that is most like the words that were sought."""
    text = " / ".join(" ".join(it.split()) for it in shown)
    nearest = SequenceMatcher(None, text, sought, autojunk=False).find_longest_match().a
    start = max(0, min(nearest - _LONGEST_QUOTATION // 4, len(text) - _LONGEST_QUOTATION))
    return "…" * bool(start) + text[start : start + _LONGEST_QUOTATION] + "…" * (len(text) > start + _LONGEST_QUOTATION)


class _Player:
    """A method for each kind of step."""

    def __init__(self, case: PackTestCase, game: HarnessGame) -> None:
        self.case, self.game = case, game
        self._met: dict[str, int] = {}
        """When each event started that a step has waited for."""
        self._held_open, self._has_chosen = "", False
        self._pages_read = 0

    def wait_for(self, awaited: steps.Awaited) -> None:
        key, since = awaited.event, self.game.minute
        for minutes_left in range(awaited.within_minutes, -1, -1):
            dialog, started_at = self.game.dialog(), self.game.project(probes.last_start, key)
            is_fresh = started_at is not None and started_at >= since and started_at != self._met.get(key)
            if is_fresh or (dialog and dialog.event_id == key):
                self._met[key], self._held_open = started_at or 0, dialog.conversation_id if dialog else ""
                return
            if not minutes_left or self.game.halted or self._is_over(key, started_at):
                break
            play_minute(self.game, Autopilot.NONE)
        waited = counted(self.game.minute - since, "minute")
        raise _StepError(f"{code(key)} has not started, after {waited}", self._why_not(key), ("event",))

    def _is_over(self, key: str, started_at: int | None) -> bool:
        if started_at is None or self.game.minute % 60:
            return False
        prospects = self.game.project(probes.prospects)
        return key in prospects.over - prospects.coming

    def _why_not(self, key: str) -> str | None:
        event, prospects = self.game.bundle.registry.events[key], self.game.project(probes.prospects)
        if self.game.halted:
            return f"the game has stopped: {self.game.top_bar().warning}"
        if event.disabled:
            return "it is disabled"
        if key in prospects.over:
            return "it happens only once, and had happened before this step"
        if event.trigger is Timing.SCHEDULED and key not in prospects.coming:
            return "it is not scheduled; or it was, and its conditions failed when it fell due"
        unmet = self._unmet(event.conditions)
        otherwise = "it is not due yet" if key in prospects.coming else "its trigger, chance or cast has not come"
        return f"it needs {unmet}" if unmet else otherwise

    def wait_minutes(self, minutes: int) -> None:
        """The event that was waited for stays open, so that a test can see it expire."""
        for _ in range(minutes):
            if self.game.halted:
                raise _StepError(f"the game has stopped: {self.game.top_bar().warning}")
            if (dialog := self.game.dialog()) and dialog.conversation_id == self._held_open:
                self.game.step()
            else:
                play_minute(self.game, Autopilot.NONE)

    def choose(self, answer: steps.ChosenOption) -> None:
        dialog = self.game.dialog()
        if dialog is None:
            raise self._no_dialog()
        if answer.choice in dialog.hidden_choices and (taken := self._spent(answer.choice)):
            raise _StepError(f"{code(answer.choice)} cannot be taken: {taken}", _states(dialog))
        if answer.choice not in (*(it.name for it in dialog.choices), *dialog.hidden_choices):
            message = f"the open event is {code(dialog.event_id)}, which has no choice {code(answer.choice)} here"
            raise _StepError(message, _states(dialog))
        self._has_chosen = True
        self._pages_read = max((it.number for it in self.game.history.pages()), default=0)
        if not (receipt := self.game.answer(dialog.instance_id, answer)).ok:
            raise _StepError(f"{code(answer.choice)} cannot be taken: {receipt.reason}")

    def _spent(self, name: str) -> str:
        menu = self.game.project(open_menu)
        assert menu
        entry = self.game.bundle.registry.events[menu.event_id].program.menus[menu.address].entries[name]
        return "it has `once`, and has been taken" if entry.choice.once and entry.key in menu.taken else ""

    def _no_dialog(self) -> _StepError:
        pages = self.game.history.pages()
        if pages and pages[-1].minute == self.game.minute and pages[-1].event_id in self.game.bundle.registry.events:
            last = pages[-1]
            read = f", with “{_quoted([*last.paragraphs[-1:]], '')}”" if last.paragraphs else ""
            return _StepError("no event is open", f"{code(last.event_id)} has just ended{read}")
        return _StepError("no event is open", "put a `wait_for` before this step")

    def save_and_load(self, _: bool) -> None:
        with TemporaryDirectory() as scratch:
            self.game.saver.save(slot := Path(scratch, "save"))
            loaded = HarnessGame.load(self.game.bundle, slot)
        if loaded.digest() != self.game.digest():
            raise _StepError("the loaded game differs from the saved one", "this is our fault, not the pack's")
        self.game = loaded

    def expect(self, conditions: Conditions) -> None:
        for index, condition in enumerate(conditions):
            if not self.game.project(probes.holds, condition.term):
                dialog = self.game.dialog()
                help = f"{code(dialog.event_id)} is open, and has yet to be answered" if dialog else None
                unmet = self._unmet((condition,)) or "this to hold, but nobody plays its role"
                raise _StepError(f"it expected {unmet}", help, (index,))

    def _unmet(self, conditions: Conditions) -> str:
        term = all_of(conditions)
        now = self.game.project(probes.readings, [it.variable for it in term.predicates()])
        unmet = never_met(term, {variable: (it, it) for variable, it in now.items()})
        return "; ".join(describe(it) + f" (it is {now[it.variable]:,})" * is_number(it) for it in unmet)

    def expect_text(self, wording: steps.Wording) -> None:
        wanted = wording.lang or self.case.language
        self.game.set_language(closest(wanted, self.game.bundle.languages) or wanted)
        shown = [it for it in self._shown() if it]
        self.game.set_language(DEFAULT_LANGUAGE)
        if not (shown or self._has_chosen):
            raise _StepError("nothing has been shown to the player", "put a `wait_for` before this step")
        for field, words in (("contains", wording.contains), ("not_contains", wording.not_contains)):
            if words and (" ".join(words.split()) in " ".join(" ".join(shown).split())) != (field == "contains"):
                message = f"the text {'does not hold' if field == 'contains' else 'holds'} {code(words)}"
                help = (
                    f"it reads: {_quoted(shown, words)}" if shown else "nothing has been shown since the last `choose`"
                )
                raise _StepError(message, help, (field,))

    def _shown(self) -> Iterator[str]:
        """Yields what was shown in the latest minute in which anything was, since the last answer."""
        dialog, pages, ending = self.game.dialog(), self.game.history.pages(), self.game.project(progress.ending)
        latest = self.game.minute if dialog else max((it.minute for it in (*pages, ending) if it), default=0)
        fresh = [it for it in pages if it.number > self._pages_read and it.minute == latest]
        views: list[PageView | DialogView] = [*fresh, *([dialog] if dialog else [])]
        for view in views:
            yield from (view.title, "" if any(it.speaker for it in (*view.earlier, *view.lines)) else view.speaker)
            yield from (it for line in view.lines for it in (line.speaker, *line.paragraphs))
        for choice in dialog.choices if dialog else ():
            yield from (choice.text, choice.cost, *choice.effects, choice.unavailable_because or "")
        # An ending that comes in the middle of a conversation is still to be read after its last answer.
        if ending and ending.minute == latest:
            yield from (ending.title, *ending.paragraphs)
            yield from (it for epilogue in ending.epilogues for it in (epilogue.name, *epilogue.paragraphs))

    def expect_choices(self, wanted: steps.ChoiceLists) -> None:
        if (dialog := self.game.dialog()) is None:
            raise self._no_dialog()
        actual = _by_state(dialog)
        for state, names in wanted:
            if names is not None and set(names) != set(actual[state]):
                message = f"the {state} choices are {listed(actual[state]) if actual[state] else 'none'}"
                raise _StepError(message, _states(dialog), (state,))

    def expect_ending(self, ending_id: str) -> None:
        ending, dialog = self.game.project(progress.ending), self.game.dialog()
        if ending and ending.definition_id != ending_id:
            raise _StepError(f"the game has reached {code(ending.definition_id)}, and not {code(ending_id)}")
        if ending is None:
            help = f"{code(dialog.event_id)} is open, and has yet to be answered" if dialog else None
            raise _StepError("the game has reached no ending", help)

    def do(self, actions: Actions) -> None:
        if reason := self.game.apply(actions, self.case.id):
            raise _StepError(f"these actions failed: {reason}")

    def command(self, order: Keyed) -> None:
        instances = {
            name: self.game.project(probes.first_of, name, value) or value
            for name, value in order.body
            if isinstance(value, str)
        }
        if not (receipt := self.game.submit(order.body.model_copy(update=instances))).ok:
            raise _StepError(f"{code(order.key)} was refused: {receipt.reason}", receipt.mend or None)
