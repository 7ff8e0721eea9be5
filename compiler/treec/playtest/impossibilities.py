"""What the compiler can prove that no game comes to."""

from collections.abc import Collection
from functools import cache, cached_property
from typing import NamedTuple, cast

from packc.diagnostics.wording import code, listed
from packschema.model import Definition
from treec.analysis.content import Content
from treec.analysis.fixed_point import Gating, attainable, blockers, unmet
from treec.analysis.flow import Edge, Flow
from treec.analysis.needs import need_of
from treec.analysis.story import events_among
from treec.playtest.targets import Spot, Target
from treeschema.kinds.event import Event
from treeschema.terms import Junction
from treeschema.variables import DueVar, HappenedVar, Variable


class Proof(NamedTuple):
    reason: str
    by_disabling: bool = False
    """It could come if nothing were disabled, so a writer has meant it."""


def edges_to(flow: Flow, spot: Spot) -> list[Edge] | None:
    """Returns the guards and choices on every way to a place in a script, or None if no way leads there."""
    if isinstance(spot, int):
        return flow.passed(spot) if spot in flow.reached else None
    return next(([*flow.passed(it.source), it] for it in flow.edges if it.entry and it.entry.key == spot), None)


class Impossibilities:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._flow = cache(lambda key: Flow(cast(Event, content.get(key, Event))))
        self._of_event = cache(self._prove)

    @cached_property
    def _story(self) -> tuple[Gating, Collection[Variable]]:
        gating = self._content.story.gating()
        return gating, attainable(gating)

    def of(self, target: Target) -> Proof | None:
        proof = self._of_event(target.event)
        if target.kind == "event":
            return proof
        if proof:
            return proof._replace(reason="its event cannot start")
        ways = [way for spot in target.spots if (way := edges_to(self._flow(target.event), spot)) is not None]
        if not ways:
            return Proof("no way through the script leads to it")
        guards = [Junction(False, [*(it.guard for it in way if it.guard), *target.needs]) for way in ways]
        if not (lacking := unmet(*self._story, need := need_of(Junction(True, guards)))):
            return None
        return self._because(lacking, by_disabling=not unmet(*self._content.story.possible, need))

    def _prove(self, key: str) -> Proof | None:
        if self._content.events[key].disabled:
            return Proof("it is disabled", by_disabling=True)
        if (start := HappenedVar(key)) in self._story[1]:
            return None
        lacking, by_disabling = blockers(*self._story, start), start in self._content.story.possible[1]
        if lacking == [DueVar(key)] and not by_disabling:
            return Proof("no trigger of its own can start it, and nothing that can happen schedules it")
        # Being scheduled is only another way in, for an event that has a trigger of its own.
        lacking = lacking if by_disabling else [it for it in lacking if it != DueVar(key)]
        return self._because(lacking, by_disabling=by_disabling)

    def is_disabled(self, key: str) -> bool:
        """Whether a definition other than an event is disabled, or waits for something that is."""
        source, (gating, reached) = self._content.sources.get(key), self._story
        if getattr(self._content.get(key, Definition), "disabled", False):
            return True
        start = source and source.start
        return start in gating and start not in reached and start in self._content.story.possible[1]

    def _because(self, milestones: list[Variable], *, by_disabling: bool) -> Proof:
        causes, waiting = set(), [*milestones]
        while waiting:
            if (milestone := waiting.pop()) not in causes:
                causes.add(milestone)
                waiting += blockers(*self._story, milestone)
        off = [name for name in events_among(causes) if self._content.events[name].disabled]
        if off and by_disabling:
            return Proof(f"it can come only by way of what is disabled: {listed(off, most=len(off))}", by_disabling)
        if not milestones:
            return Proof("the compiler has proved that what it needs can never hold at once", by_disabling)
        needs = "; ".join(it.describe(code) for it in milestones)
        return Proof(f"it waits for what no game can bring about: {needs}", by_disabling)
