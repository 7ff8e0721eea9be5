"""Gathers what one definition's lists of actions bring about, and what each thing takes."""

from collections.abc import Iterable, Mapping
from typing import Any

from packc.read.nodes import NodePath
from treec.analysis.constraints import clash
from treec.analysis.facts import NOTHING, Ban, Barrier, Call, Delay, Grant, Prerequisite, Selector, Summons
from treec.analysis.milestones import WILDCARD, AbleVar, BeatenVar, OccurredVar, RankVar, UsedVar
from treec.analysis.needs import CLOCK, RANK, ROUTE, after, all_needed, later, leaves, need_of, values_of
from treec.analysis.start_needs import OCCURRENCES
from treeschema import actions as schema
from treeschema import variables as var
from treeschema.actions import Actions, BaseAction, ModifierTarget
from treeschema.formulas import extent
from treeschema.scalars import MINUTES_PER_DAY, TaskType
from treeschema.terms import Predicate, Spans, Term
from treeschema.triggers import Fact, Trigger, trigger_filter, trigger_name
from treeschema.values import ENDLESS, FEELINGS
from treeschema.variables import MovedBy, Variable
from treeschema.writes import Write

Terms = Mapping[NodePath, Term]
"""Each list of conditions that can hold, by its path. One that cannot is reported already, and blocks nothing."""

SOME_TIME = Delay(0, ENDLESS)

_ONLY_MOVE_NUMBERS = (schema.AddValue, schema.AddLedgerEntry, schema.AddOrRemoveItem)
_LASTING = (var.FlagVar, var.HappenedVar, var.ResearchedVar, var.QuestDoneVar)
_GIVEN_WAYS = frozenset({*_LASTING, var.PresentVar, var.QuestActiveVar, var.AwayVar, var.DueVar, UsedVar, RankVar})
"""The definitions that bring these about say so themselves."""
_TAGGED: dict[ModifierTarget, Any] = {
    ModifierTarget.ARRIVALS: "guest",
    ModifierTarget.DEMAND: "service",
    ModifierTarget.PRICES: "service",
}


class Consequences:
    def __init__(self, terms: Terms, characters: Mapping[str, str | None]) -> None:
        """`characters` are those who are sure to play its roles."""
        self.terms = terms
        self.characters = characters
        self.effects: list[Grant] = []
        self.calls: list[Call] = []
        self.summonses: list[Summons] = []
        self.barriers: list[Barrier] = []
        self.selectors: list[Selector] = []
        self.awaited: list[Variable] = []
        self.bans: list[Ban] = []
        self.clears: list[Variable] = []
        self.counts = False
        """Whether any of its actions changes a counter."""
        self.draws = False
        """Whether any of its actions is a `random`."""
        self.followed: set[NodePath] = set()
        """The paths of the actions and fields whose meaning has been taken into account."""

    def waits_for(self, need: Prerequisite) -> Prerequisite:
        if need is not NOTHING and type(need) not in _GIVEN_WAYS:
            self.awaited += [it for it in leaves(need) if type(it) not in _GIVEN_WAYS]
        return need

    def need(self, *path: str | int) -> Prerequisite:
        """Returns what the conditions at that path need."""
        return self.waits_for(need_of(self.terms.get(path)))

    def bar(self, path: NodePath, need: Prerequisite, hours: Spans | None = None) -> Prerequisite:
        if need is not NOTHING or hours:
            self.barriers.append(Barrier(path, self.waits_for(need), hours))
        return need

    def barrier(self, *path: str | int) -> Prerequisite:
        """Returns what the conditions at that path need, which stand before only a part of the definition."""
        term = self.terms.get(path)
        return self.bar(path, need_of(term), values_of(term, CLOCK))

    def ban(self, target: Variable, tests: Iterable[Predicate]) -> None:
        """The tests must all hold for the target to be reached."""
        for test in tests:
            if type(test.variable) in _LASTING:
                self.bans += [] if test.passes(1) else [Ban(target, test.variable, test.path)]
            elif test.variable == RANK and test.allowed and test.allowed[-1][1] < RANK.range.highest:
                self.bans.append(Ban(target, RankVar(test.allowed[-1][1] + 1), test.path))

    def note_tags(self, tests: Iterable[Predicate]) -> None:
        for test in tests:
            if type(test.variable) is var.RoomsVar and test.variable.tag:
                self.selectors.append(Selector((*test.path, "tag"), "facility", test.variable.tag))

    def note_category(self, trigger: Trigger) -> None:
        if trigger_name(trigger) is Fact.EVENT_INSTANCE_READY and (word := trigger_filter(trigger).get("category")):
            self.selectors.append(
                Selector(("trigger", Fact.EVENT_INSTANCE_READY.value, "category"), "event", str(word))
            )

    def grant(self, milestone: Variable, guard: Prerequisite) -> None:
        self.effects.append(Grant(milestone, guard))

    def summon(self, summons: Summons, guard: Prerequisite) -> None:
        delay = summons.delay
        self.followed.add(summons.path)
        self.summonses.append(summons)
        minutes = delay.least if delay.at is None else max(0, delay.least - MINUTES_PER_DAY)
        self.grant(var.DueVar(summons.target), later(guard, minutes))

    def feel(self, people: Iterable[str], feelings: Iterable[tuple[str, object]], guard: Prerequisite) -> None:
        for feeling in (name for name, points in feelings if points):
            for person in people:
                self.grant(OccurredVar(person, feeling, Fact.RELATIONSHIP_THRESHOLD_CROSSED.value), guard)

    def follow(
        self,
        listed: Actions,
        at: NodePath,
        guard: Prerequisite,
        *,
        at_once: bool = False,
        is_prompt: bool = True,
        may_recur: bool = False,
    ) -> None:
        for index, action in enumerate(listed):
            if type(action) in _ONLY_MOVE_NUMBERS:
                continue
            path = (*at, index, action.key)
            for write in action.writes():
                self._write(write, path, guard)
            if type(action) is schema.SetFlag:
                continue
            for target, field, delay, need in self._summoned(action, path):
                patient = type(action) is schema.ScheduleEvent and action.schedule_event.if_unmet is schema.IfUnmet.WAIT
                flags = tuple(it.set_flag for it in listed if type(it) is schema.SetFlag)
                summons = Summons(target, (*path, *field), delay, is_prompt, may_recur, patient, flags)
                self.summon(summons, after(guard, need))
                if type(action) is schema.ScheduleEvent:
                    body = action.schedule_event
                    self.calls.append(Call(target, summons.path, body.repeat, at_once and body.is_at_once, patient))
            self._note(action, path, guard)
            for inner, actions, term in action.nested():
                need = NOTHING if term is None or clash(term) is not None else self.waits_for(need_of(term))
                if inner == ("then",):
                    self.bar((*path, "conditions"), need)
                how = {"at_once": at_once, "is_prompt": is_prompt, "may_recur": may_recur}
                self.follow(actions, (*path, *inner), after(guard, need), **how)

    def _note(self, action: BaseAction, path: NodePath, guard: Prerequisite) -> None:
        """Takes in the tag that an action reads, and the facts that it may emit."""
        if type(action) is schema.StrikeRooms:
            strike = action.strike_rooms
            self.selectors += [Selector((*path, "tag"), "facility", strike.tag)] if strike.tag else []
            self.grant(OccurredVar(strike.incident, strike.facility or WILDCARD, Fact.INCIDENT_CREATED.value), guard)
        if type(action) is schema.AddModifier and (tag := action.add_modifier.tag):
            self.selectors.append(Selector((*path, "tag"), _TAGGED.get(action.add_modifier.target, "facility"), tag))
        self.draws = self.draws or type(action) is schema.Random
        for emission in action.emits():
            if emission.fact in OCCURRENCES:
                about, detail = (emission.payload.get(it, WILDCARD) for it in OCCURRENCES[emission.fact])
                self.grant(OccurredVar(about, detail, emission.fact.value), guard)

    def _person(self, person: str) -> str:
        return person if person.startswith("character.") else self.characters.get(person) or WILDCARD

    def _write(self, write: Write, path: NodePath, guard: Prerequisite) -> None:
        variable = write.variable
        if write.clears:
            self.clears.append(variable)
        elif variable.moved_by is MovedBy.STORY:
            self.followed.add(path)
            self.grant(variable, guard)
            self.counts = self.counts or type(variable) is var.CounterVar
        elif isinstance(variable, var.PersonVar) and variable.name in FEELINGS:
            self.feel([self._person(variable.person)], [(variable.name, True)], guard)
        elif isinstance(variable, var.RouteVar):
            self.grant(OccurredVar(self._person(variable.person), variable.lock.value, ROUTE), guard)
        elif isinstance(variable, var.HearersVar) and write.direction > 0 and not write.relays:
            self.grant(var.DueVar(variable.rumour), guard)
        elif isinstance(variable, var.AnnalsVar):
            self.grant(var.DueVar(variable.annal), guard)

    def _summoned(self, action: BaseAction, path: NodePath) -> list[tuple[str, NodePath, Delay, Prerequisite]]:
        """Returns what an action sets going, each with the field that names it, its delay, and what else it takes."""
        if isinstance(action, schema.ScheduleEvent):
            return [(action.schedule_event.event, ("event",), delay_of(action.schedule_event), NOTHING)]
        if isinstance(action, schema.CreateTask):
            chore = action.create_task
            place = var.PresentVar(chore.facility) if chore.facility else NOTHING
            need = self.bar(path, all_needed([AbleVar(chore.role or "", TaskType.CHORE.value), place]))
            return [(chore.then_event, ("then_event",), SOME_TIME, need)] if chore.then_event else []
        if isinstance(action, schema.StartDuel):
            duel, opponent = action.start_duel, self._person(action.start_duel.person)
            victory = self.bar((*path, "won_event"), BeatenVar(opponent)) if duel.won_event else NOTHING
            ends = ((duel.won_event, "won_event", victory), (duel.lost_event, "lost_event", NOTHING))
            return [(event, (field,), SOME_TIME, need) for event, field, need in ends if event]
        return [(target, (), Delay(), NOTHING)] if (target := action.calls_for()) else []

    def fields(self) -> dict[str, Any]:
        """Returns what it has gathered, as fields of a `Source`."""
        return {
            "effects": tuple(self.effects),
            "summonses": tuple(self.summonses),
            "barriers": tuple(self.barriers),
            "selectors": tuple(self.selectors),
            "awaited": tuple(dict.fromkeys(self.awaited)),
            "bans": tuple(self.bans),
            "clears": tuple(self.clears),
        }


def delay_of(body: schema.ScheduleEventArgs) -> Delay:
    days, minutes = extent(body.after_days), extent(body.after_minutes)
    least, most = (whole * MINUTES_PER_DAY + part for whole, part in zip(days, minutes, strict=True))
    return Delay(least, most, body.at)
