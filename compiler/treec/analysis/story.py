"""Which events a game can come to: a fixed point over events, flags, counters and schedules.

It errs towards "can": it leaves out order, numbers and `clear_flag`. So what it calls unreachable is so for certain.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property

from packc.analysis.content import Content
from treec.analysis.facts import NOTHING, EventFacts, Gate, Prerequisite, named_variable
from treeschema.integrity import NAME_SPACES
from treeschema.kinds import KINDS, kind_of
from treeschema.variables import (
    DueVar,
    HappenedVar,
    Variable,
)

Rules = dict[Variable, list[Prerequisite]]
"""For each milestone, the ways to it."""


class _Waiting:
    __slots__ = ("missing", "then")

    def __init__(self, missing: int, then: "_Waiting | Variable") -> None:
        self.missing = missing
        self.then = then


def attainable(rules: Rules) -> set[Variable]:
    """Returns the milestones that can be reached, in linear time. One that has no entry is taken as given."""
    watchers: dict[Variable, list[_Waiting | Variable]] = defaultdict(list)
    met: list[_Waiting | Variable] = []

    def watch(need: Prerequisite, then: _Waiting | Variable) -> None:
        if isinstance(need, Variable):
            (watchers[need] if need in rules else met).append(then)
        elif need.any or need.parts:
            gate = _Waiting(1 if need.any else len(need.parts), then)
            for part in need.parts:
                watch(part, gate)
        else:
            met.append(then)

    for milestone, ways in rules.items():
        for need in ways:
            watch(need, milestone)
    reached: set[Variable] = set()
    while met:
        done = met.pop()
        if not isinstance(done, Variable):
            done.missing -= 1
            met += [done.then] if done.missing == 0 else []
        elif done not in reached:
            reached.add(done)
            met += watchers.get(done, ())
    return reached


class StoryAnalysis:
    def __init__(self, content: Content, events: dict[str, EventFacts], free_milestones: list[Variable]) -> None:
        self.content = content
        self.events = events
        self.free_milestones = free_milestones

    @cached_property
    def loosely_called(self) -> set[str]:
        """Events that something may schedule where the analysis cannot follow, or was meant to but for a typo."""
        content = self.content
        loose = {it.key for it in self.free_milestones if isinstance(it, DueVar)}
        targets = {call.event for event in self.events.values() for call in event.calls}
        targets |= {event.replacement for event in self.events.values() if event.replacement}
        typos = (targets | loose) - content.facts.keys()
        loose.update(filter(None, (content.library.likeliest(typo, ("event",)) for typo in sorted(typos))))
        unsure = content.pack_set.incomplete
        loose.update(key for key in self.events if content.library.definitions[key].pack_id in unsure)
        return loose | (content.library.doubtful & self.events.keys())

    def rules(self, *, barred: Collection[Variable] = (), replacing: bool = True, heed_disabled: bool = True) -> Rules:
        """Returns the ways to each milestone, with the `barred` ones made impossible.

        Without `heed_disabled` a disabled event counts as started, so that disabling one is never an error.
        """
        rules: Rules = defaultdict(list)
        for key, event in self.events.items():
            start, is_off = HappenedVar(key), event.disabled and heed_disabled
            due: Prerequisite = event.needs
            if event.opening != NOTHING:
                rules[DueVar(key)] += [NOTHING] if key in self.loosely_called else []
                due = Gate(False, (due, Gate(True, (event.opening, DueVar(key)))))
            rules[start].append(NOTHING if event.disabled else due)
            if event.replacement in self.events and replacing and not is_off:
                rules[HappenedVar(event.replacement)].append(NOTHING if event.disabled else due)
            for effect in event.effects:
                rules[effect.milestone].append(start if effect.guard == NOTHING else Gate(False, (start, effect.guard)))
        free = [*self.free_milestones]
        doubtful = self.content.library.doubtful
        free += [each for word in doubtful for space in NAME_SPACES if (each := named_variable(space, word)) in rules]
        for milestone in free:
            rules[milestone].append(NOTHING)
        off = [HappenedVar(key) for key, event in self.events.items() if event.disabled and heed_disabled]
        return {**rules, **{milestone: [] for milestone in [*barred, *off]}}

    @cached_property
    def possible(self) -> tuple[Rules, set[Variable]]:
        """The rules, and what they can come to, if nothing were disabled."""
        rules = self.rules(heed_disabled=False)
        return rules, attainable(rules)

    @cached_property
    def callers(self) -> dict[str, list[str]]:
        """The events that hand each event their roles."""
        callers = defaultdict(list)
        for key, event in self.events.items():
            for target in [*(call.event for call in event.calls), event.replacement]:
                if target in self.events:
                    callers[target].append(key)
        return dict(callers)

    def roles(self, key: str) -> set[str] | None:
        """Returns the roles that an event can have, its own and inherited, or None if they cannot be known."""
        if key in self.events:
            return self._roles[key] if key in self.callers else self._own_roles(key)
        return None if kind_of(key) in ("event", "retired") else set(KINDS[kind_of(key)].roles)

    def _own_roles(self, key: str) -> set[str] | None:
        is_orphan = self.events[key].obstacle == "scheduled" and key not in self.callers
        return None if is_orphan or key in self.loosely_called else set(self.events[key].roles)

    @cached_property
    def _roles(self) -> dict[str, set[str] | None]:
        """Those of the events that hand roles on, or are handed any."""
        heirs = defaultdict(list)
        for key in filter(self.callers.__contains__, self.events):
            for caller in self.callers[key]:
                heirs[caller].append(key)
        roles = {key: self._own_roles(key) for key in (*heirs, *self.callers)}
        # Starting from the heads of chains, each link is passed once.
        waiting = sorted(heirs, key=lambda key: key not in self.callers)
        while waiting:
            given = roles[caller := waiting.pop()]
            for heir in heirs.get(caller, ()):
                if (had := roles[heir]) is not None and (given is None or not given <= had):
                    roles[heir] = None if given is None else had | given
                    waiting.append(heir)
        return roles


def blockers(rules: Rules, reached: Collection[Variable], milestone: Variable) -> list[Variable]:
    """Returns the unreached milestones that stand in the way of one."""
    return list(dict.fromkeys(it for need in rules[milestone] for it in unmet(rules, reached, need) or ()))


def unmet(rules: Rules, reached: Collection[Variable], need: Prerequisite) -> list[Variable] | None:
    """Returns the unreached milestones in a prerequisite, or None if it is met."""
    if isinstance(need, Variable):
        return [need] if need in rules and need not in reached else None
    found = [unmet(rules, reached, part) for part in need.parts]
    is_met = None in found if need.any else all(each is None for each in found)
    return None if is_met else [it for each in found for it in each or ()]


def events_among(milestones: Iterable[Variable]) -> list[str]:
    return sorted(it.event for it in milestones if isinstance(it, HappenedVar))
