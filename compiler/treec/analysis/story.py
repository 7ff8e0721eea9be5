"""What a game can come to: one fixed point over events, quests, research, ranks, rooms, people, counters and days.

It errs towards "can": it leaves out `clear_flag`, `cancel_event`, and the numbers that play moves. So what it calls
unreachable is so for certain.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property

from packc.analysis.content import Content
from treec.analysis.amounts import Amounts
from treec.analysis.facts import NOTHING, EventFacts, Gate, Prerequisite, Source, named_variable
from treec.analysis.fixed_point import Gating, Reached, attainable
from treec.analysis.milestone_ways import Dead, Ways
from treec.analysis.milestones import CountVar, RankVar
from treec.analysis.needs import RANK, after, leaves
from treeschema.kinds import KINDS, NAME_SPACES, kind_of
from treeschema.kinds.scenario import Scenario
from treeschema.variables import DueVar, HappenedVar, Variable

_LOCKABLE = ("facility", "recipe", "role", "supplier")


class StoryAnalysis:
    def __init__(
        self,
        content: Content,
        events: dict[str, EventFacts],
        sources: Mapping[str, Source],
        free_milestones: list[Variable],
        unworkable: Callable[[], Iterable[Variable]],
    ) -> None:
        self.content = content
        self.events = events
        self.sources = sources
        """The events, and every other definition that waits for something or brings something about."""
        self.free_milestones = free_milestones
        self.amounts = Amounts(sources)
        self._unworkable = unworkable

    @cached_property
    def already_reported(self) -> set[Variable]:
        """The milestones that a room, a recipe, a role or a guest misses by its own numbers."""
        return {*self._unworkable()}

    @cached_property
    def loosely_called(self) -> set[str]:
        """Events that something may schedule where the analysis cannot follow, or was meant to but for a typo."""
        content = self.content
        loose = {it.key for it in self.free_milestones if isinstance(it, DueVar)}
        targets = {*self.amounts.summoners}
        targets |= {event.replacement for event in self.events.values() if event.replacement}
        typos = (targets | loose) - content.facts.keys()
        loose.update(filter(None, (content.library.likeliest(typo, ("event",)) for typo in sorted(typos))))
        unsure = content.doubts.incomplete_packs
        loose.update(key for key in self.events if content.owner(key) in unsure)
        return loose | (content.doubts.words & self.events.keys())

    @cached_property
    def derived(self) -> dict[Variable, Prerequisite | Dead]:
        """The way to each milestone that is worked out from several definitions, or why there is none."""
        ways, found = Ways(self.content, self.sources), {}
        waiting = [it for source in self.sources.values() for it in source.awaited if type(it) is not CountVar]
        while waiting:
            if (milestone := waiting.pop()) not in found:
                found[milestone] = way = ways.to(milestone)
                waiting += [] if isinstance(way, Dead) else [it for it in leaves(way) if type(it) in Ways.ANSWERS]
        return found

    @cached_property
    def _free(self) -> set[Variable]:
        doubtful = self.content.doubts.words
        named = (named_variable(space, word) for word in doubtful for space in NAME_SPACES)
        return {*self.free_milestones, *named, *map(DueVar, self.loosely_called), *self._unlocked()}

    def _unlocked(self) -> Iterator[Variable]:
        """What a scenario with `unlock_all` gives at once, if it has a story or terms that could rest on that."""
        if any(it.unlock_all and (it.story or it.goals or it.defeats) for _, it in self.content.all(Scenario)):
            yield from (DueVar(key) for key in self.sources if kind_of(key) in _LOCKABLE)
            yield from map(RankVar, range(2, RANK.range.highest + 1))

    def gating(
        self, *, barred: Collection[Variable] = (), replacing: bool = True, heed_disabled: bool = True
    ) -> Gating:
        """Returns the ways to each milestone, with the `barred` ones made impossible.

        Without `heed_disabled` a disabled event counts as started, so that disabling one is never an error.
        """
        ways: dict[Variable, list[Prerequisite]] = defaultdict(list)
        shut = {*barred, *self.already_reported}
        shut.update(it.start for it in self.events.values() if heed_disabled and it.disabled)
        for source, called, due in self._dues:
            if called:
                ways[called] += []
            if type(source) is EventFacts:
                due = NOTHING if source.disabled else due
                if source.replacement in self.events and replacing and not (source.disabled and heed_disabled):
                    ways[HappenedVar(source.replacement)].append(due)
            ways[source.start].append(due)
            is_shut = source.start in shut
            for effect in source.effects:
                ways[effect.milestone].append(source.start if is_shut else effect.guard)
        for milestone, way in self.derived.items():
            ways[milestone] += [] if isinstance(way, Dead) else [way]
        for milestone in self._free:
            if milestone in ways:
                ways[milestone].append(NOTHING)
        marks = [it for it in self._marks if it.counter in ways and it.counter not in self._free]
        gating = Gating(ways)
        gating.update({milestone: [] for milestone in (*marks, *shut)})
        gating.meters = self.amounts.meters(marks)
        return gating

    @cached_property
    def _dues(self) -> list[tuple[Source, DueVar | None, Prerequisite]]:
        """Each source, its being called for if that matters, and all that it needs in order to fall due."""
        dues: list[tuple[Source, DueVar | None, Prerequisite]] = []
        for key, source in self.sources.items():
            if source.opening == NOTHING:
                dues.append((source, None, source.needs))
            else:
                dues.append((source, called := DueVar(key), after(Gate(True, (source.opening, called)), source.needs)))
        return dues

    @cached_property
    def _marks(self) -> list[CountVar]:
        return [*dict.fromkeys(it for source in self.sources.values() for it in source.awaited if type(it) is CountVar)]

    @cached_property
    def possible(self) -> tuple[Gating, Reached]:
        """The gating, and what a game can come to, if nothing were disabled."""
        gating = self.gating(heed_disabled=False)
        return gating, attainable(gating)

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


def events_among(milestones: Iterable[Variable]) -> list[str]:
    return sorted(it.event for it in milestones if isinstance(it, HappenedVar))
