"""Why an event or a choice was not seen, in numbers."""

from functools import cache, cached_property
from typing import cast

from msgspec.structs import astuple

from packc.diagnostics.wording import code, counted, joined, listed
from treec.analysis.content import Content
from treec.analysis.effects import Effect, EffectIndex
from treec.analysis.events import need_of
from treec.analysis.flow import Edge, Flow
from treec.analysis.predicates import Extremes, describe, is_number, never_met
from treec.analysis.story import Rules, attainable, blockers, events_among, unmet
from treec.playtest.heuristic import helping
from treec.playtest.records import Coverage
from treec.playtest.targets import LineKey, Spot, Target
from treeschema.kinds.event import Event
from treeschema.terms import Junction, Predicate, Term
from treeschema.triggers import Timing, trigger_filter, trigger_name
from treeschema.variables import (
    DueVar,
    HappenedVar,
    ValueVar,
    Variable,
)

_MOST_EFFECTS = 4
_NO_GAME = "no game came that way through the script"


def edges_to(flow: Flow, spot: Spot) -> list[Edge] | None:
    """Returns the guards and choices on every way to a place in a script, or None if no way leads there."""
    if isinstance(spot, int):
        return flow.passed(spot) if spot in flow.reached else None
    return next(([*flow.passed(it.source), it] for it in flow.edges if it.entry and it.entry.key == spot), None)


class Impossibilities:
    """What the compiler can prove. A pack that validates has these only where something is disabled."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._flow = cache(lambda key: Flow(cast(Event, content.get(key, Event))))

    @cached_property
    def _story(self) -> tuple[Rules, set[Variable]]:
        rules = self._content.story.rules()
        return rules, attainable(rules)

    def of_event(self, key: str) -> str | None:
        if self._content.events[key].disabled:
            return "it is disabled"
        return None if HappenedVar(key) in self._story[1] else self._because(blockers(*self._story, HappenedVar(key)))

    def of(self, target: Target) -> str | None:
        if target.kind == "event":
            return self.of_event(target.event)
        if self.of_event(target.event):
            return "its event cannot start"
        flow = self._flow(target.event)
        ways = [way for spot in target.spots if (way := edges_to(flow, spot)) is not None]
        guards = [Junction(False, [*(it.guard for it in way if it.guard), *target.needs]) for way in ways]
        if not guards:
            return "no way through the script leads to it"
        lacking = unmet(*self._story, need_of(Junction(True, guards)))
        return self._because(lacking) if lacking else None

    def _because(self, milestones: list[Variable]) -> str:
        causes, waiting = set(), [*milestones]
        while waiting:
            if (milestone := waiting.pop()) not in causes:
                causes.add(milestone)
                waiting += blockers(*self._story, milestone)
        names = events_among(causes)
        off = [name for name in names if self._content.events[name].disabled]
        if not names:
            return f"it needs {joined([it.describe(code) for it in milestones], 'and')}, which nothing brings about"
        return f"it can come only by way of what is disabled: {listed(off or names)}"


class Blockers:
    def __init__(self, effects: EffectIndex, coverage: Coverage) -> None:
        self._effects, self._coverage = effects, coverage
        self._games = counted(coverage.games, "game")
        self._flow = cache(lambda key: Flow(effects.content.events[key]))

    def of(self, target: Target) -> list[str]:
        if target.kind == "event":
            return self.of_event(target.event)
        if not self._coverage.starts[target.event]:
            return ["its event was not seen"]
        return self._of_choice(target.event, target.name) if target.kind == "choice" else self._of_line(target)

    def of_event(self, key: str) -> list[str]:
        event, extremes = self._effects.content.events[key], self._coverage.extremes
        lacking = never_met(self._effects.to_start(key), extremes)
        found = [*dict.fromkeys(self._shortfall(it, extremes) for it in lacking)]
        callers = [it for it in self._effects.on(DueVar(key)) if it.amount > 0]
        if event.trigger is Timing.SCHEDULED:
            applied = [it for it in callers if self._was_applied(it)]
            if not applied:
                return [f"it waits to be brought about by {self._listed(callers)}", *found]
            return found or [f"{self._listed(applied)} can bring it about, but {self._other_causes(event)}"]
        if not found and self._coverage.held_at_once.get(key) is False:
            return ["each of its conditions held at some time, but never all at once at a full hour"]
        return found or [("its conditions could hold, but " if event.conditions else "") + self._other_causes(event)]

    def upstream_of(self, key: str) -> list[str]:
        """Returns the unseen events that would bring about what this one waits for."""
        extremes, events = self._coverage.extremes, self._effects.content.events
        effects = [*self._effects.on(DueVar(key))]
        for test in never_met(self._effects.to_start(key), extremes):
            effects += self._effects.toward(test, self._best(test, extremes)) if not is_number(test) else []
        return [*dict.fromkeys(it.source for it in effects if it.source in events and not self._was_seen(it))]

    def _of_choice(self, key: str, name: str) -> list[str]:
        coverage = self._coverage
        if (key, name) in coverage.offered:
            return [f"it was on offer only {counted(coverage.offered[key, name], 'time')}, and was passed over"]
        shown = coverage.greyed_out.get((key, name))
        otherwise = f"it was greyed out: {shown}" if shown else "its conditions never all held while its event was open"
        way = (edges_to(self._flow(key), name) or [])[:-1]
        return self._untaken(key, way) or self._unmet(key, [self._effects.to_choose(key, name)]) or [otherwise]

    def _of_line(self, target: Target) -> list[str]:
        key, flow = target.event, self._flow(target.event)
        is_in_view = target.line and LineKey(key, target.line.text_key) in self._coverage.shown
        way = [] if is_in_view else next(filter(None, (edges_to(flow, it) for it in target.spots)), [])
        tests = [*(it.guard for it in way if it.guard and not it.entry), *target.needs]
        if found := self._untaken(key, way) or self._unmet(key, tests):
            return found
        if target.luck:
            return [f"it is shown only when {target.luck}"]
        wanted = [describe(it) for term in tests for it in term.predicates()][:_MOST_EFFECTS]
        return [f"its conditions never all held as the event came to it: {', '.join(wanted)}" if wanted else _NO_GAME]

    def _untaken(self, key: str, way: list[Edge]) -> list[str]:
        untaken = [it.entry.key for it in way if it.entry and not self._coverage.taken[key, it.entry.key]]
        return [f"it comes after the choice {code(it)}, which was not taken" for it in untaken[:1]]

    def _unmet(self, key: str, terms: list[Term]) -> list[str]:
        extremes = self._coverage.extremes_when_open.get(key, {})
        unmet = never_met(Junction(False, terms).cast(self._effects.cast(key)), extremes)
        return [*dict.fromkeys(self._shortfall(test, extremes, " with its event open") for test in unmet)]

    def _shortfall(self, test: Predicate, extremes: Extremes, when: str = "") -> str:
        best, goal = self._best(test, extremes), test.nearest(self._best(test, extremes))
        sentence = f"needs {describe(test)}; "
        if test.variable == ValueVar("day") and goal and goal > best:
            return f"{sentence}no game went beyond day {best}{when}"
        if is_number(test):
            sentence += f"the best of {self._games} reached {best:,}{when}"
        else:
            sentence += f"that was never so in {self._games}{when}"
        effects = sorted(helping(self._effects, test, best), key=lambda it: -abs(it.amount))
        effects = [it for it in effects if it.source not in astuple(test.variable)]
        verb = ("raised" if goal and goal > best else "lowered") if is_number(test) else "brought about"
        return f"{sentence}; it is {verb} by {self._listed(effects)}" if effects else sentence

    @staticmethod
    def _best(test: Predicate, extremes: Extremes) -> int:
        return min(extremes[test.variable], key=lambda it: abs((test.nearest(it) or 0) - it))

    def _other_causes(self, event: Event) -> str:
        causes = []
        if event.trigger is Timing.SCHEDULED:
            causes.append("luck, a duel or a branch went another way, or it was not due before the end")
            causes += ["its conditions failed when it was due"] if event.conditions else []
        elif not isinstance(event.trigger, Timing):
            wanted = "".join(f", {name}: {value}" for name, value in trigger_filter(event.trigger).items())
            name = code(trigger_name(event.trigger))
            causes.append(f"its trigger ({name}{wanted}) did not come{' then' * bool(event.conditions)}")
        elif event.trigger is Timing.MORNING and event.conditions:
            causes.append("they did not at 06:00")
        causes += [f"its chance of {event.chance}% did not come up"] if event.chance is not None else []
        roles = [role for role, participant in event.participants.items() if not participant.character]
        causes += [f"nobody could play {listed(roles)}"] if roles else []
        causes += ["it expired behind other events"] if event.expires_after else []
        return ", or ".join(causes or ["other events were always ahead of it"])

    def _was_seen(self, effect: Effect) -> bool:
        return effect.source not in self._effects.content.events or self._coverage.starts[effect.source] > 0

    def _was_applied(self, effect: Effect) -> bool:
        is_event = effect.source in self._effects.content.events
        return is_event and self._was_seen(effect) and (not effect.choice or self._is_taken(effect))

    def _is_taken(self, effect: Effect) -> bool:
        return self._coverage.taken[effect.source, effect.choice] > 0

    def _listed(self, effects: list[Effect]) -> str:
        def words(effect: Effect) -> str:
            notes = [f"choice {code(effect.choice)}"] if effect.choice else []
            if not self._was_seen(effect):
                notes.append("not seen")
            elif effect.choice and not self._is_taken(effect):
                notes.append("not taken")
            return code(effect.source) + (f" ({', '.join(notes)})" if notes else "")

        names = [*dict.fromkeys(map(words, effects))]
        more = len(names) - _MOST_EFFECTS
        return ", ".join(names[:_MOST_EFFECTS]) + (f" and {more:,} more" if more > 0 else "")
