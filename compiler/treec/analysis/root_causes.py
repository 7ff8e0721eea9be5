"""The root causes of all that a game cannot come to: the sinks in the graph of what blocks what."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from packc.diagnostics.finding import Place
from packc.read.nodes import NodePath
from treec.analysis.content import Content
from treec.analysis.facts import Gate, Prerequisite
from treec.analysis.fixed_point import blockers, earliest, ready_at, unmet
from treec.analysis.milestones import ECONOMY, CappedVar, CategoryVar, OccurredVar, RankVar
from treec.analysis.needs import RANK, leaves, need_of
from treec.analysis.survey import Survey
from treec.graphs import components, spread
from treeschema.formulas import REMEMBERED
from treeschema.variables import DueVar, QuestActiveVar, QuestDoneVar, Variable

_GATES = (
    "conditions",
    "trigger",
    "participants",
    "location_rule",
    "research_requirements",
    "station",
    "required_location",
    "target_filter",
    "starts_from",
    "unlock_rank",
    "chance",
)


class Wait(NamedTuple):
    """A place at which a definition waits for a milestone."""

    key: str
    awaited: Variable
    target: Variable | None
    """What it keeps from happening, unless that is only the part of the definition at `path`."""
    path: NodePath = ()


class Late(NamedTuple):
    """A gate that has closed before the last thing that it waits for can come."""

    closes: int
    ready: int
    last: Variable | None


class Roots:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._gating, self._reached = gating, reached = content.story.possible
        self.barred = {
            milestone: Wait(key, milestone, None, barrier.path)
            for key, source in reversed(content.sources.items())
            for barrier in reversed(source.barriers)
            for milestone in unmet(gating, reached, barrier.needs) or ()
        }
        starts = {it.start: key for key, it in content.sources.items() if it.start not in reached}
        ends = {QuestDoneVar(key): key for key, it in content.sources.items() if type(it.start) is QuestActiveVar}
        ranks = {RankVar(it + 1): ECONOMY for it in range(1, RANK.range.highest)}
        self.lost = {it: key for it, key in (starts | ends | ranks).items() if it in gating and it not in reached}
        """The definition of each milestone that ought to be reached, and is not."""
        self.waits_for = self._what_blocks([*self.lost, *self.barred])
        self.awaited_by: dict[Variable, list[Variable]] = defaultdict(list)
        for milestone, blocking in self.waits_for.items():
            for blocker in blocking:
                self.awaited_by[blocker].append(milestone)

    def _what_blocks(self, milestones: list[Variable]) -> dict[Variable, list[Variable]]:
        """Returns what each of these waits for, and what that waits for in turn."""
        gating, sources = self._gating, self._content.sources
        waits_for: dict[Variable, list[Variable]] = {milestone: [] for milestone in milestones}
        dead = [*waits_for]
        for milestone in dead:
            for blocker in blockers(gating, self._reached, milestone):
                # That nothing calls for a definition is a cause only if it has no other way to start.
                if isinstance(blocker, DueVar) and not gating[blocker] and not sources[blocker.key].obstacle:
                    continue
                dead += [] if blocker in waits_for else [blocker]
                waits_for.setdefault(blocker, [])
                waits_for[milestone].append(blocker)
        return waits_for

    def __iter__(self) -> Iterator[set[Variable]]:
        """Yields each root: one milestone that nothing blocks, or several that block only each other."""
        for members in map(set, components([*self.waits_for], self.waits_for.__getitem__)):
            if all(members.issuperset(self.waits_for[it]) for it in members):
                yield members

    def waits_on(self, root: Variable) -> list[Wait]:
        """Returns the nearest places that wait for a milestone; first those of the pack that loads last."""
        behind = spread([root], lambda it: () if it != root and it in self.lost else self.awaited_by[it])
        waits = [self.barred[it] for it in behind if it in self.barred]
        waits += [Wait(self.lost[it], way, it) for it, way in behind.items() if way and it in self.lost]
        order, definitions = [*self._content.pack_set.packs], self._content.library.definitions
        return sorted(waits, key=lambda it: -order.index(definitions[it.key].pack_id))

    def late(self, milestone: Variable) -> Late | None:
        return next((found for need in self._gating[milestone] if (found := self._late(need))), None)

    def _late(self, need: Prerequisite) -> Late | None:
        if not isinstance(need, Gate) or earliest(self._gating, self._reached, need) is not None:
            return None
        if (ready := ready_at(self._gating, self._reached, need)) is not None:
            return Late(need.closes, ready, last_to_come(self._content, need))
        return next(filter(None, map(self._late, need.parts)), None)


def last_to_come(content: Content, need: Prerequisite) -> Variable | None:
    """Returns the milestone that decides how soon a prerequisite can be met, or None if the calendar does."""
    while isinstance(need, Gate):
        times = [(at, it) for it in need.parts if (at := earliest(*content.story.possible, it)) is not None]
        minute, part = (min if need.any else max)(times, key=lambda it: it[0], default=(0, need))
        if minute <= need.opens:
            return None
        need = part
    return need


def place_of(content: Content, wait: Wait) -> Place:
    """Finds the ID, the name or the test by which a definition waits."""
    key, awaited, facts = wait.key, wait.awaited, content.facts[wait.key]
    if isinstance(wait.target, RankVar):
        starts: list[NodePath] = [("rank_requirements", wait.target.rank - 2)]
    else:
        starts = (
            [wait.path]
            if wait.path
            else [("goals",)]
            if type(wait.target) is QuestDoneVar
            else [(it,) for it in _GATES]
        )
    if awaited == DueVar(key):
        return content.place(key, ("trigger",))
    name = awaited.subject.removeprefix(REMEMBERED)
    uses = [it for it in (*facts.references, *(it for it in facts.names if it.role != "sets")) if it.value == name]
    for start in starts:
        if use := next((it for it in uses if it.path[: len(start)] == start), None):
            return content.place_of(key, use)
    survey = Survey(content.linked(key))
    for test in (it for start in starts for it in survey.predicates if it.path[: len(start)] == start):
        if awaited in leaves(need_of(test)):
            return survey.place_of_test(test.path)
    fields = survey.linked.tree.values
    if isinstance(awaited, RankVar | CappedVar | CategoryVar | OccurredVar) or wait.path or len(starts) == 1:
        usual = "chance" if isinstance(awaited, CappedVar) else "unlock_rank" if "unlock_rank" in fields else "trigger"
        return content.place(key, starts[0] if len(starts) == 1 else (usual,))
    return content.place(key, ("trigger",) if "trigger" in fields else ())
