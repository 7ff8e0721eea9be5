"""What in a bundle moves each number that a condition can read, and what each event needs in order to start."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from treec.analysis.predicates import Predicate, PredicateGroup, needs_of
from treeschema import actions as act
from treeschema import conditions as ask
from treeschema.actions import Action, Actions
from treeschema.conditions import Comparison, Conditions
from treeschema.kinds.character import TARGET
from treeschema.kinds.event import Cost, Event
from treeschema.kinds.progress import Starter, Undertaking
from treeschema.registry import Registry
from treeschema.scalars import RouteLock
from treeschema.triggers import trigger_filter
from treeschema.values import FEELING_RANGES

EITHER_WAY = 0


# Told apart by identity, since hashing its conditions at every look-up would be slow.
@dataclass(frozen=True, eq=False)
class Lever:
    source: str
    """The definition that does it."""
    choice: str = ""
    guards: Conditions = ()
    person: str = ""
    """At whom an owner action is aimed."""
    by_losing: bool = False
    """It takes losing a duel."""
    amount: int = 1


def called(event_id: str) -> str:
    """The subject of the levers that start an event, whatever its trigger."""
    return f"called {event_id}"


class Levers:
    def __init__(self, content: Registry) -> None:
        self.content = content
        self.by_subject: dict[str, list[Lever]] = defaultdict(list)
        players = defaultdict(set)
        for event in content.events.values():
            for role, participant in event.participants.items():
                players[role].add(participant.character)
        # A scheduled event inherits its roles, which writers give the same name wherever one character plays them.
        self._usual_cast = {role: one for role, (one, *others) in players.items() if one and not others}
        for key, event in content.events.items():
            self._of_event(key, event)
        self._of_undertakings()
        self._of_owner_actions()
        self._of_the_inn()

    def cast(self, source: str) -> dict[str, str]:
        own = event.participants if (event := self.content.events.get(source)) else {}
        return self._usual_cast | {role: it.character for role, it in own.items() if it.character}

    def all_for(self, need: Predicate) -> list[Lever]:
        room = need.condition.facilities.facility if isinstance(need.condition, ask.FacilitiesIs) else None
        return self.by_subject.get(f"entity_exists {room}" if room else need.subject, [])

    def toward(self, need: Predicate, reading: int) -> list[Lever]:
        """Those that move the reading the way that it must go."""
        goal = need.nearest(reading)
        return [it for it in self.all_for(need) if goal is not None and it.amount * (goal - reading) >= 0]

    def to_start(self, source: str) -> PredicateGroup:
        """Its conditions and, for an event, whatever its trigger, place and roles ask for."""
        conditions: Conditions = getattr(self.content.definitions[source], "conditions", ())
        if event := self.content.events.get(source):
            wanted = trigger_filter(event.trigger)
            present = [wanted.get("facility"), wanted.get("staff"), event.location_rule]
            present += [it.staff or it.guest for it in event.participants.values() if not it.source]
            conditions += tuple(ask.EntityExists(entity_exists=it) for it in present if it in self.content.definitions)
            conditions += (ask.RankIs(rank=Comparison(gte=int(wanted["rank"]))),) if "rank" in wanted else ()
            if wanted.get("feeling") == "shield" and "character" in wanted:
                conditions += (ask.ShieldIs.model_validate({"shield": {"with": wanted["character"], "eq": 0}}),)
            if "rumour" in wanted:
                conditions += (ask.HearersIs.model_validate({"rumour_hearers": {"rumour": wanted["rumour"], "gt": 0}}),)
            if "intent" in wanted and "character" in wanted:
                said = {"with": wanted["character"], "intent": wanted["intent"]}
                conditions += (ask.Remembers.model_validate({"remembers": said}),)
        return needs_of(conditions, self.cast(source))

    def _add(self, subject: str, lever: Lever, amount: int = 1) -> None:
        self.by_subject[subject].append(replace(lever, amount=amount))

    def _of_event(self, key: str, event: Event) -> None:
        self._add(f"happened {key}", Lever(key))
        self._follow((*event.automatic_actions, *event.fallback_actions, *event.failure_actions), Lever(key))
        for name, choice in event.choices.items():
            lever = Lever(key, name, (*choice.conditions, *affordable(choice.cost)))
            self._follow(choice.actions, lever)
            for price in affordable(choice.cost):
                self._add(price.key, lever, -price.body.gte)
        if event.replacement_event_id in self.content.events:
            self._add(called(event.replacement_event_id), Lever(key))

    def _of_undertakings(self) -> None:
        content = self.content
        for key, undertaking in content.all(Undertaking).items():
            lever = Lever(key)
            if quest := content.quests.get(key):
                self._follow(quest.failure_actions, lever)
                if quest.started_by is not Starter.ACTION:
                    self._add(f"quest_active {key}", lever)
                self._add(f"quest_done {key}", lever := Lever(key, guards=quest.goals))
            elif research := content.research.get(key):
                guards = (*_researched(research.research_requirements), *affordable(Cost(faith=research.faith)))
                self._add(f"researched {key}", lever := Lever(key, guards=guards))
            self._follow(undertaking.actions, lever)

    def _of_owner_actions(self) -> None:
        for key, action in self.content.owner_actions.items():
            people = action.target_filter.characters
            answers = (step for reply in action.replies.values() for step in reply.actions)
            steps = (*action.actions, *action.failure_actions, *answers)
            for person in self.content.characters if people is None else people:
                lever = Lever(key, guards=self.content.characters[person].conditions, person=person)
                self._follow(steps, lever)
                changes = [*action.effects, ("shield", -action.base_damage)]
                changes += [it for reply in action.replies.values() for it in (*reply.effects, ("mood", reply.mood))]
                for name, points in changes:
                    if points:
                        self._add(f"{name} {person}", lever, points)
                if action.intent:
                    self._add(f"remembers {person} {action.intent}", lever)
            if action.target_filter.staff or action.target_filter.guests:
                self._follow(steps, Lever(key))

    def _of_the_inn(self) -> None:
        for key, raid in self.content.raids.items():
            for event_id in filter(None, (raid.repelled_event, raid.succeeded_event)):
                self._add(called(event_id), Lever(key))
        for key, room in self.content.facilities.items():
            guards = (*_researched(room.research_requirements), ask.RankIs(rank=Comparison(gte=room.unlock_rank)))
            self._add(f"entity_exists {key}", Lever(key, guards=guards))
        for key in self.content.roles:
            self._add(f"entity_exists {key}", Lever(key))

    def _follow(self, actions: Actions, lever: Lever) -> None:
        for action in actions:
            match action:
                case act.If(branch=branch):
                    otherwise = ask.Not.model_validate({"not": ask.AllOf(all=branch.conditions)})
                    self._follow(branch.then, replace(lever, guards=(*lever.guards, *branch.conditions)))
                    self._follow(branch.otherwise, replace(lever, guards=(*lever.guards, otherwise)))
                case act.Random(random=outcomes):
                    self._follow(tuple(it for outcome in outcomes.values() for it in outcome.actions), lever)
                case act.StartDuel(start_duel=duel):
                    for event_id, by_losing in ((duel.won_event, False), (duel.lost_event, True)):
                        self._add(called(event_id or ""), replace(lever, by_losing=by_losing))
                case _:
                    cast = {TARGET: lever.person} if lever.person else self.cast(lever.source)
                    for subject, amount in _changes(action, cast):
                        self._add(subject, lever, amount)


def _changes(action: Action, cast: dict[str, str]) -> Iterator[tuple[str, int]]:
    """Each by the `subject` of the needs that read it."""
    body = action.body
    person = cast.get(role := getattr(body, "person", ""), role)
    match action.key:
        case "add_value":
            yield from ((name, amount) for name, amount in body if amount)
        case "add_relationship_value":
            yield from ((f"{name} {person}", points) for name, points in body if name in FEELING_RANGES and points)
        case "start_rumour" | "pass_rumour" | "hush_rumour" if body.rumour:
            amount = -1 if action.key == "hush_rumour" else 1
            yield from ((f"{key} {body.rumour}", amount) for key in ("rumour_hearers", "rumour_strength"))
            if hearer := cast.get(role := getattr(body, "hearer", None) or person, role):
                yield from ((f"has_heard {hearer}{which}", amount) for which in ("", f" {body.rumour}"))
        case "set_route_lock":
            is_asked = body.lock is RouteLock.EXCLUSIVE_PENDING or body.lock is RouteLock.EXCLUSIVE_LOCKED
            for lock in RouteLock:
                yield f"route {person} {lock}", 1 if lock is body.lock or (is_asked and "exclusive" in lock) else -1
        case key if key in _PLAIN_CHANGES:
            yield _PLAIN_CHANGES[key](body, person)


_PLAIN_CHANGES: dict[str, Callable[[Any, str], tuple[str, int]]] = {
    "set_flag": lambda flag, _: (f"has_flag {flag}", 1),
    "clear_flag": lambda flag, _: (f"has_flag {flag}", -1),
    "add_counter": lambda it, _: (f"counter {it.name}", it.amount),
    "set_counter": lambda it, _: (f"counter {it.name}", EITHER_WAY),
    "add_ledger_entry": lambda it, _: ("gold", it.gold),
    "damage_shield": lambda it, person: (f"shield {person}", -it.amount),
    "schedule_event": lambda it, _: (called(it.event), 1),
    "cancel_event": lambda event_id, _: (called(event_id), -1),
    "create_task": lambda it, _: (called(it.then_event or ""), 1),
    "start_quest": lambda quest_id, _: (f"quest_active {quest_id}", 1),
    "write_annal": lambda annal_id, _: (f"annals {annal_id}", 1),
    "give_gear": lambda it, _: (f"carrying {it.gear}", it.count),
    "start_raid": lambda raid_id, _: (called(raid_id), 1),
}


def affordable(cost: Cost | None) -> Conditions:
    """All of a cost but its items."""
    tests = {"gold": ask.GoldIs, "materials": ask.MaterialsIs, "faith": ask.FaithIs, "influence": ask.InfluenceIs}
    return tuple(tests[name](**{name: Comparison(gte=it)}) for name, it in cost or () if name in tests and it)


def _researched(research_ids: tuple[str, ...]) -> Conditions:
    return tuple(ask.Researched(researched=key) for key in research_ids)
