"""Why an event or a choice was not seen, in numbers."""

from functools import cached_property

from msgspec.structs import astuple

from packc.diagnostics.wording import code, counted, listed
from treec.analysis.content import Content
from treec.analysis.effects import Effect, EffectIndex
from treec.analysis.events import need_of
from treec.analysis.predicates import Extremes, describe, is_number, never_met
from treec.analysis.story import Rules, attainable, blockers, events_among, unmet
from treec.playtest.records import Coverage
from treeschema.conditions import all_of
from treeschema.kinds.event import Event
from treeschema.terms import Predicate
from treeschema.triggers import Timing, trigger_filter, trigger_name
from treeschema.variables import (
    DueVar,
    HappenedVar,
    ValueVar,
    Variable,
)

_MOST_EFFECTS = 4


class Impossibilities:
    """What the compiler can prove. A pack that validates has these only where something is disabled."""

    def __init__(self, content: Content) -> None:
        self._content = content

    @cached_property
    def _story(self) -> tuple[Rules, set[Variable]]:
        rules = self._content.story.rules()
        return rules, attainable(rules)

    def of_event(self, key: str) -> str | None:
        if self._content.events[key].disabled:
            return "it is disabled"
        return None if HappenedVar(key) in self._story[1] else self._because(blockers(*self._story, HappenedVar(key)))

    def of_choice(self, key: str, event: Event, name: str) -> str | None:
        if self.of_event(key):
            return "its event cannot start"
        rules, reached = self._story
        needed = need_of(all_of(event.choices[name].conditions, ()))
        lacking = unmet(rules, reached, needed)
        return self._because(lacking) if lacking else None

    def _because(self, milestones: list[Variable]) -> str:
        causes, waiting = set(), [*milestones]
        while waiting:
            if (milestone := waiting.pop()) not in causes:
                causes.add(milestone)
                waiting += blockers(*self._story, milestone)
        names = events_among(causes)
        off = [name for name in names if self._content.events[name].disabled]
        return f"it can come only by way of what is disabled: {listed(off or names)}"


class Blockers:
    def __init__(self, effects: EffectIndex, coverage: Coverage) -> None:
        self._effects, self._coverage = effects, coverage
        self._games = counted(coverage.games, "game")

    def of_event(self, key: str) -> list[str]:
        event, extremes = self._effects.content.events[key], self._coverage.extremes
        found = [self._shortfall(it, extremes) for it in never_met(self._effects.to_start(key), extremes)]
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

    def of_choice(self, key: str, name: str) -> list[str]:
        coverage = self._coverage
        if not coverage.starts[key]:
            return ["its event was not seen"]
        if (key, name) in coverage.offered:
            return [f"it was on offer only {counted(coverage.offered[key, name], 'time')}, and was passed over"]
        extremes = coverage.extremes_when_open.get(key, {})
        unmet = never_met(self._effects.to_choose(key, name), extremes)
        shown = coverage.greyed_out.get((key, name))
        otherwise = f"it was greyed out: {shown}" if shown else "its conditions never all held while its event was open"
        return [self._shortfall(test, extremes, " with its event open") for test in unmet] or [otherwise]

    def _shortfall(self, test: Predicate, extremes: Extremes, when: str = "") -> str:
        best, goal = self._best(test, extremes), test.nearest(self._best(test, extremes))
        sentence = f"needs {describe(test)}; "
        if test.variable == ValueVar("day") and goal and goal > best:
            return f"{sentence}no game went beyond day {best}{when}"
        if is_number(test):
            sentence += f"the best of {self._games} reached {best:,}{when}"
        else:
            sentence += f"that was never so in {self._games}{when}"
        effects = sorted(self._effects.toward(test, best), key=lambda it: -abs(it.amount))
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
