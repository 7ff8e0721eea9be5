"""What each kind of definition but an event waits for, and what it can bring about."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from packc.analysis.facts import Reference
from packc.read.nodes import NodePath
from packschema.model import Definition
from treec.analysis.consequences import SOME_TIME, Consequences, Terms
from treec.analysis.counter_gains import counter_changes
from treec.analysis.facts import NEVER, NOTHING, Obstacle, Pace, Prerequisite, Selector, Source, Summons
from treec.analysis.milestones import WILDCARD, OccurredVar, RankVar, UsedVar
from treec.analysis.needs import after, all_needed, any_needed, at_rank, later, must_hold
from treec.analysis.pace import calendar_of, goes_by_the_calendar
from treec.analysis.start_needs import need_to_fire, trigger_obstacle
from treeschema import variables as var
from treeschema.actions import Actions
from treeschema.kinds import kind_of
from treeschema.scalars import MINUTES_PER_DAY
from treeschema.triggers import Fact, Timing

# A check of one definition loads no other kind's models.
if TYPE_CHECKING:
    from treeschema.kinds.balance import BalanceTable
    from treeschema.kinds.character import Character, OwnerAction
    from treeschema.kinds.expedition.island import Island
    from treeschema.kinds.facility import Facility
    from treeschema.kinds.guest import Guest
    from treeschema.kinds.incident import Incident
    from treeschema.kinds.item import Recipe, Supplier
    from treeschema.kinds.law import Raid, Response
    from treeschema.kinds.layout import Layout
    from treeschema.kinds.progress import Ending, Investment, Quest, Research, Undertaking
    from treeschema.kinds.rumour import Annal, Rumour
    from treeschema.kinds.scenario import Scenario
    from treeschema.kinds.staff import Role

_AT_A_FACILITY = ("accident", "food_poisoning", "unpaid_bill")


class SourceSurvey(Consequences):
    """Each `_of_KIND` says how its kind differs from one that the player can use whenever its conditions hold."""

    def __init__(self, key: str, terms: Terms, references: Iterable[Reference]) -> None:
        super().__init__(terms, {})
        self.key, self.references = key, references
        self.start: var.Variable = UsedVar(key)
        self.conditions = terms.get(("conditions",))
        self.holds = self.need("conditions")
        self.needs: Prerequisite = NOTHING
        self.opening = self.holds
        self.obstacle: Obstacle = ""
        self.pace: dict[str, Any] = {}
        self.lists: list[Actions] = []

    def facts(self, definition: Definition) -> Source | None:
        survey = getattr(self, f"_of_{kind_of(self.key)}", None)
        if survey is None:
            return None
        survey(definition)
        self.ban(self.start, must_hold(self.conditions))
        opens, closes, hours = calendar_of(self.conditions, self.holds)
        pace = Pace(opens=opens, closes=closes, hours=hours, **self.pace)
        counted = (
            counter_changes(self.lists, lambda gain: sum(map(gain, self.lists)), self.start) if self.counts else ()
        )
        opening = NEVER if self.obstacle else self.opening
        return Source(
            self.start, self.needs, opening, self.obstacle, pace, counter_changes=counted, sets=(), **self.fields()
        )

    def _does(self, actions: Actions, at: NodePath, guard: Prerequisite) -> None:
        self.lists.append(actions)
        self.follow(actions, at, guard, is_prompt=False)

    def _also(self, *needs: Prerequisite) -> None:
        self.opening = after(all_needed(needs), self.opening)

    def _tags(self, field: NodePath, kind: Any, tags: Iterable[str]) -> None:
        is_map = isinstance(tags, dict)
        self.selectors += [Selector((*field, it if is_map else at), kind, it) for at, it in enumerate(tags)]

    def _undertaking(self, it: Undertaking, minutes: int, *, is_once: bool) -> None:
        self.opening, self.pace["scope"] = later(self.opening, minutes), "per_save" if is_once else "none"
        self.pace["cooldown"] = minutes
        self._does(it.actions, ("actions",), self.start)

    def _of_research(self, it: Research) -> None:
        self.start = var.ResearchedVar(self.key)
        self._also(*map(var.ResearchedVar, it.research_requirements))
        self._undertaking(it, it.minutes, is_once=True)

    def _of_investment(self, it: Investment) -> None:
        self._undertaking(it, it.days * MINUTES_PER_DAY, is_once=not it.repeatable)

    def _of_quest(self, it: Quest) -> None:
        from treeschema.kinds.progress import Starter

        self.start, done = var.QuestActiveVar(self.key), var.QuestDoneVar(self.key)
        self.obstacle = "uncalled" if it.started_by is Starter.ACTION else ""
        is_sure = it.started_by is Starter.ITSELF and goes_by_the_calendar(self.conditions)
        self.pace = {"scope": "per_save", "expires_after": it.deadline_minutes, "is_sure": is_sure}
        self.grant(done, after(self.start, self.need("goals")))
        self.ban(done, must_hold(self.terms.get(("goals",))))
        self._does(it.actions, ("actions",), done)
        self._does(it.failure_actions, ("failure_actions",), later(self.start, it.deadline_minutes or 0))

    def _of_owner_action(self, it: OwnerAction) -> None:
        aim = it.target_filter
        named = aim.characters if aim.characters is not None else (WILDCARD,)
        known = NOTHING if aim.staff or aim.guests or not aim.characters else any_needed(map(UsedVar, named))
        self._also(known, var.PresentVar(it.required_location) if it.required_location else NOTHING)
        # A filter names only characters, so a guest or one of the staff needs no name.
        people = (*named, "")
        self.feel(people, it.effects, self.start)
        for person in people if it.intent else ():
            self.grant(OccurredVar(person, str(it.intent), Fact.OWNER_SPOKE.value), self.start)
        self._does(it.actions, ("actions",), self.start)
        self._does(it.failure_actions, ("failure_actions",), self.start)
        for name, reply in it.replies.items():
            guard = after(self.start, self.barrier("replies", name, "conditions"))
            self.feel(people, reply.effects, guard)
            self._does(reply.actions, ("replies", name, "actions"), guard)

    def _of_facility(self, it: Facility) -> None:
        self.start = var.PresentVar(self.key)
        self._also(at_rank(it.unlock_rank), *map(var.ResearchedVar, it.research_requirements))
        self._tags(("addiction",), "service", it.addiction)
        if it.content_replacement_id:
            self.grant(var.DueVar(it.content_replacement_id), self.start)

    def _of_recipe(self, it: Recipe) -> None:
        self._also(var.PresentVar(it.station), *map(var.ResearchedVar, it.research_requirements))

    def _of_role(self, it: Role) -> None:
        self.start, self.obstacle = var.PresentVar(self.key), "" if it.hiring_weight else "uncalled"
        self._also(at_rank(it.unlock_rank))
        self._tags(("uniform_tags",), "liking", it.uniform_tags)

    def _of_guest(self, it: Guest) -> None:
        self.start, self.needs, self.opening = var.PresentVar(self.key), self.holds, at_rank(it.unlock_rank)
        self.obstacle = "" if it.arrivals_per_day and not it.disabled else "uncalled"
        self._tags(("preference_weights",), "taste", it.preference_weights)
        for name, wish in it.wishes.items():
            self.selectors.append(Selector(("wishes", name, "tag"), "service", wish.tag))
        for item in (*it.sells, *it.buys):
            self.grant(OccurredVar(item, self.key, Fact.GOODS_TRADED.value), self.start)

    def _of_raid(self, it: Raid) -> None:
        self.obstacle = trigger_obstacle(Timing.MORNING, self.conditions) if it.daily_chance else "uncalled"
        for field in ("repelled_event", "succeeded_event"):
            if event := getattr(it, field):
                self.summon(Summons(event, (field,), SOME_TIME, False, False), self.start)

    def _of_ending(self, it: Ending) -> None:
        self.obstacle = "uncalled"
        for name in it.epilogues:
            self.barrier("epilogues", name, "conditions")

    def _of_incident(self, _: Incident) -> None:
        self.obstacle = "uncalled"

    def _of_annal(self, it: Annal) -> None:
        self.needs = self.holds
        self.obstacle = trigger_obstacle(it.trigger, self.conditions) if it.trigger else "uncalled"
        if it.trigger:
            self.opening = self.waits_for(need_to_fire(it.trigger))
            self.note_category(it.trigger)

    def _of_rumour(self, it: Rumour) -> None:
        self.obstacle = "" if it.starts_from and it.chance else "uncalled"
        self.opening = any_needed(map(_need_to_see, it.starts_from))

    def _of_island(self, _: Island) -> None:
        self.start = var.AwayVar(self.key)

    def _of_supplier(self, it: Supplier) -> None:
        self._also(at_rank(it.unlock_rank))

    def _of_character(self, _: Character | Response) -> None:
        """Its conditions say it all."""

    _of_response = _of_character

    def _of_layout(self, it: Layout) -> None:
        for key in (*(room.facility for room in it.rooms.values()), *(one.role for one in it.staff.values())):
            self.grant(var.DueVar(key), NOTHING)
        for rank in range(2, it.rank + 1):
            self.grant(RankVar(rank), NOTHING)

    def _of_scenario(self, it: Scenario) -> None:
        """Its flags and its layout count as any game's, since what one game can come to is not unreachable."""
        # Whether its terms can be met is asked as it is of any condition.
        self.barrier("goals")
        endings: list[tuple[str | None, NodePath]] = [
            (it.won_ending, ("won_ending",)),
            (it.lost_ending, ("lost_ending",)),
        ]
        for name, defeat in it.defeats.items():
            self.barrier("defeats", name, "conditions")
            endings.append((defeat.ending, ("defeats", name, "ending")))
        for ending, path in endings:
            if ending:
                self.summon(Summons(ending, path, SOME_TIME, False, False), NOTHING)
        for name in it.score:
            self.barrier("score", name, "conditions")

    def _of_balance(self, it: BalanceTable) -> None:
        from treeschema.kinds.balance import EconomyBalance

        for use in self.references:
            if kind_of(use.value) in ("raid", "incident", "ending") and use.role == "gives":
                self.summon(Summons(use.value, use.path, SOME_TIME, False, True), NOTHING)
            if kind_of(use.value) == "incident":
                is_placed = use.path[0] == "defense" or (use.path[0] == "mishaps" and use.path[-1] in _AT_A_FACILITY)
                self.grant(OccurredVar(use.value, WILDCARD * is_placed, Fact.INCIDENT_CREATED.value), NOTHING)
        if isinstance(it, EconomyBalance):
            self._tags(("demand", "by_hour"), "service", it.demand.by_hour)
            for index in range(len(it.rank_requirements)):
                self.grant(RankVar(index + 2), after(at_rank(index + 1), self.need("rank_requirements", index)))


def _need_to_see(sight: object) -> Prerequisite:
    from treeschema.kinds.rumour import AfterIncident, AfterService

    if isinstance(sight, AfterService):
        return all_needed(var.PresentVar(it) for it in (sight.service.facility, sight.service.guest) if it)
    return UsedVar(sight.incident) if isinstance(sight, AfterIncident) else NOTHING
