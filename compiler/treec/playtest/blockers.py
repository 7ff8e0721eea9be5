"""Why an event or a choice was not seen, in numbers."""

from functools import cached_property

from packc.diagnostics.wording import code, counted, listed
from treec.analysis.constraints import all_of
from treec.analysis.content import Content
from treec.analysis.effects import Lever, Levers, called
from treec.analysis.events import need_of
from treec.analysis.facts import started, subject_of
from treec.analysis.predicates import Extremes, Predicate, never_met
from treec.analysis.story import Rules, attainable, blockers
from treec.playtest.records import Coverage, all_at_once, needs_of_choice
from treeschema.conditions import DayIs
from treeschema.kinds.event import Event
from treeschema.triggers import TriggerName, trigger_filter, trigger_name

_MOST_LEVERS = 4
_ALWAYS_COMING = (TriggerName.ANYTIME, TriggerName.MORNING, TriggerName.SCHEDULED)


class Impossibilities:
    """What the compiler can prove. A pack that validates has these only where something is disabled."""

    def __init__(self, content: Content) -> None:
        self._content = content

    @cached_property
    def _story(self) -> tuple[Rules, set[str]]:
        rules = self._content.story.rules()
        return rules, attainable(rules)

    def of_event(self, key: str) -> str | None:
        if self._content.events[key].disabled:
            return "it is disabled"
        return None if started(key) in self._story[1] else self._because(blockers(*self._story, started(key)))

    def of_choice(self, key: str, event: Event, name: str) -> str | None:
        if self.of_event(key):
            return "its event cannot start"
        rules, reached = self._story
        need = need_of(all_of(event.choices[name].conditions, ()))
        lacking = blockers({**rules, "choice": [need]}, reached, "choice")
        return self._because(lacking) if lacking else None

    def _because(self, milestones: list[str]) -> str:
        causes, waiting = set(), [*milestones]
        while waiting:
            if (milestone := waiting.pop()) not in causes:
                causes.add(milestone)
                waiting += blockers(*self._story, milestone)
        names = sorted({name for kind, name in map(subject_of, causes) if kind == "started"})
        off = [name for name in names if self._content.events[name].disabled]
        return f"it can come only by way of what is disabled: {listed(off or names)}"


class Blockers:
    def __init__(self, levers: Levers, evidence: Coverage) -> None:
        self._levers, self._evidence = levers, evidence
        self._games = counted(evidence.games, "game")

    def of_event(self, key: str) -> list[str]:
        event, extremes = self._levers.content.events[key], self._evidence.extremes
        found = [self._shortfall(it, extremes) for it in never_met(self._levers.to_start(key), extremes)]
        callers = [it for it in self._levers.by_subject.get(called(key), ()) if it.amount > 0]
        if event.trigger is TriggerName.SCHEDULED:
            pulled = [it for it in callers if self._was_pulled(it)]
            if not pulled:
                return [f"it waits to be brought about by {self._listed(callers)}", *found]
            return found or [f"{self._listed(pulled)} can bring it about, but {self._other_causes(event)}"]
        if not found and extremes.get(all_at_once(key)) == (0, 0):
            return ["each of its conditions held at some time, but never all at once at a full hour"]
        return found or [("its conditions could hold, but " if event.conditions else "") + self._other_causes(event)]

    def upstream_of(self, key: str) -> list[str]:
        """The unseen events that would bring about what this one waits for."""
        extremes, events = self._evidence.extremes, self._levers.content.events
        levers = [*self._levers.by_subject.get(called(key), ())]
        for need in never_met(self._levers.to_start(key), extremes):
            levers += self._levers.toward(need, self._best(need, extremes)) if not need.is_number else []
        return [*dict.fromkeys(it.source for it in levers if it.source in events and not self._was_seen(it))]

    def of_choice(self, key: str, name: str) -> list[str]:
        evidence = self._evidence
        if not evidence.starts[key]:
            return ["its event was not seen"]
        if (key, name) in evidence.offered:
            return [f"it was on offer only {counted(evidence.offered[key, name], 'time')}, and was passed over"]
        extremes = evidence.extremes_when_open.get(key, {})
        unmet = never_met(needs_of_choice(self._levers, key, name), extremes)
        shown = evidence.greyed_out.get((key, name))
        otherwise = f"it was greyed out: {shown}" if shown else "its conditions never all held while its event was open"
        return [self._shortfall(need, extremes, " with its event open") for need in unmet] or [otherwise]

    def _shortfall(self, need: Predicate, extremes: Extremes, when: str = "") -> str:
        best, goal = self._best(need, extremes), need.nearest(self._best(need, extremes))
        sentence = f"needs {need.words()}; "
        if isinstance(need.condition, DayIs) and goal and goal > best:
            return f"{sentence}no game went beyond day {best}{when}"
        if need.is_number:
            sentence += f"the best of {self._games} reached {best:,}{when}"
        else:
            sentence += f"that was never so in {self._games}{when}"
        levers = sorted(self._levers.toward(need, best), key=lambda it: -abs(it.amount))
        levers = [it for it in levers if it.source != need.condition.body]
        verb = ("raised" if goal and goal > best else "lowered") if need.is_number else "brought about"
        return f"{sentence}; it is {verb} by {self._listed(levers)}" if levers else sentence

    @staticmethod
    def _best(need: Predicate, extremes: Extremes) -> int:
        return min(extremes[need.subject], key=lambda it: abs((need.nearest(it) or 0) - it))

    def _other_causes(self, event: Event) -> str:
        causes = []
        if event.trigger is TriggerName.SCHEDULED:
            causes.append("luck, a duel or a branch went another way, or it was not due before the end")
            causes += ["its conditions failed when it was due"] if event.conditions else []
        elif trigger_name(event.trigger) not in _ALWAYS_COMING:
            wanted = "".join(f", {name}: {value}" for name, value in trigger_filter(event.trigger).items())
            name = code(trigger_name(event.trigger))
            causes.append(f"its trigger ({name}{wanted}) did not come{' then' * bool(event.conditions)}")
        elif event.trigger is TriggerName.MORNING and event.conditions:
            causes.append("they did not at 06:00")
        causes += [f"its chance of {event.chance}% did not come up"] if event.chance is not None else []
        roles = [role for role, participant in event.participants.items() if not participant.character]
        causes += [f"nobody could play {listed(roles)}"] if roles else []
        causes += ["it expired behind other events"] if event.expires_after else []
        return ", or ".join(causes or ["other events were always ahead of it"])

    def _was_seen(self, lever: Lever) -> bool:
        return lever.source not in self._levers.content.events or self._evidence.starts[lever.source] > 0

    def _was_pulled(self, lever: Lever) -> bool:
        is_event = lever.source in self._levers.content.events
        return is_event and self._was_seen(lever) and (not lever.choice or self._is_taken(lever))

    def _is_taken(self, lever: Lever) -> bool:
        return self._evidence.taken[lever.source, lever.choice] > 0

    def _listed(self, levers: list[Lever]) -> str:
        def words(lever: Lever) -> str:
            notes = [f"choice {code(lever.choice)}"] if lever.choice else []
            if not self._was_seen(lever):
                notes.append("not seen")
            elif lever.choice and not self._is_taken(lever):
                notes.append("not taken")
            return code(lever.source) + (f" ({', '.join(notes)})" if notes else "")

        names = [*dict.fromkeys(map(words, levers))]
        more = len(names) - _MOST_LEVERS
        return ", ".join(names[:_MOST_LEVERS]) + (f" and {more:,} more" if more > 0 else "")
