"""What in a bundle moves each variable, and what each event needs in order to start."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from treec.analysis.flow import START, Edge, Flow, path_of_actions
from treeschema import variables as var
from treeschema.actions import Actions
from treeschema.conditions import Conditions, all_of
from treeschema.formulas import extent
from treeschema.kinds import TARGET
from treeschema.kinds.event import Event
from treeschema.kinds.progress import Starter, Undertaking
from treeschema.registry import Registry
from treeschema.scalars import Intent
from treeschema.script import Cost
from treeschema.terms import Junction, Predicate, Term, contains
from treeschema.triggers import trigger_filter
from treeschema.variables import Variable
from treeschema.writes import Write

REPLACED = "the `replace` filter is on"


# Told apart by identity, since hashing its guards at every look-up would be slow.
@dataclass(frozen=True, eq=False)
class Effect:
    """One way in which a variable is moved."""

    source: str
    """The definition that does it."""
    choice: str = ""
    """The key of the last choice that must be taken for it."""
    guards: tuple[Term, ...] = ()
    person: str = ""
    """The character at whom an owner action is aimed."""
    write: Write | None = None
    only_if: str = ""
    """What else must happen, in a writer's words."""
    is_in_a_branch: bool = False
    """Whether an `if`, among actions or in a script, decides it."""

    @property
    def amount(self) -> int:
        return self.write.direction if self.write else 1

    def helps(self, test: Predicate, reading: int) -> bool:
        """Whether it moves that reading the way that it must go."""
        if (goal := test.nearest(reading)) is None:
            return False
        if self.write and self.write.sets:
            value = extent(self.write.amount).clamp(goal)
            return test.passes(value) or abs(goal - value) < abs(goal - reading)
        return self.amount * (goal - reading) >= 0


class EffectIndex:
    def __init__(self, content: Registry) -> None:
        self.content = content
        self._by_variable: dict[Variable, list[Effect]] = defaultdict(list)
        self.callers: dict[str, list[Effect]] = defaultdict(list)
        """What sets going each definition that is not an event, such as an ending."""
        self._choice_guards: dict[tuple[str, str], list[Term]] = {}
        players = defaultdict(set)
        for event in content.events.values():
            for role, participant in event.participants.items():
                players[role].add(participant.fixed_character)
        # A scheduled event inherits its roles, which writers give the same name wherever one character plays them.
        self._usual_cast = {role: one for role, (one, *others) in players.items() if one and not others}
        for key, event in content.events.items():
            self._of_event(key, event)
        self._of_undertakings()
        self._of_owner_actions()
        self._of_the_inn()

    def cast(self, source: str, person: str = "") -> dict[str, str]:
        """Returns the character who plays each role, where that is known."""
        own = event.participants if (event := self.content.events.get(source)) else {}
        usual = self._usual_cast | {role: one for role, it in own.items() if (one := it.fixed_character)}
        return {TARGET: person} if person else usual

    def on(self, variable: Variable) -> list[Effect]:
        room = variable.facility if isinstance(variable, var.RoomsVar) else None
        return self._by_variable.get(var.PresentVar(room) if room else variable, [])

    def __iter__(self) -> Iterator[tuple[Variable, list[Effect]]]:
        return iter(self._by_variable.items())

    def toward(self, test: Predicate, reading: int) -> list[Effect]:
        return [it for it in self.on(test.variable) if it.helps(test, reading)]

    def to_start(self, source: str) -> Junction:
        """Returns its conditions and, for an event, whatever its trigger, place and roles ask for."""
        conditions: Conditions = getattr(self.content.definitions[source], "conditions", ())
        parts = [*(it.term for it in conditions), *self.implied_by(source)]
        return Junction(False, [*map(self._with_admission, parts)]).cast(self.cast(source))

    def implied_by(self, source: str) -> list[Predicate]:
        """Returns what an event's trigger, place and roles ask for."""
        if not (event := self.content.events.get(source)):
            return []
        wanted = {name: str(value) for name, value in trigger_filter(event.trigger).items()}
        present = [wanted.get("facility"), wanted.get("staff"), event.location_rule]
        present += [it.staff or it.guest for it in event.participants.values() if not it.source]
        parts = [Predicate.of(var.PresentVar(it)) for it in present if it and it in self.content.definitions]
        parts += [_at_least("rank", int(wanted["rank"]))] if "rank" in wanted else []
        parts += [Predicate.of(var.HearersVar(wanted["rumour"]), ("gt", 0))] if "rumour" in wanted else []
        if wanted.get("feeling") == "shield" and "character" in wanted:
            parts.append(Predicate.of(var.PersonVar(wanted["character"], "shield"), ("eq", 0)))
        if "intent" in wanted and "character" in wanted:
            parts.append(Predicate.of(var.MemoryVar(wanted["character"], Intent(wanted["intent"]))))
        return parts

    def _with_admission(self, term: Term) -> Term:
        """A guest or a facility that is wanted must be there already, or else its own conditions must hold."""
        if isinstance(term, Junction):
            return Junction(term.any, [*map(self._with_admission, term.parts)])
        it = term.variable
        key = it.key if isinstance(it, var.PresentVar) else it.facility if isinstance(it, var.RoomsVar) else None
        kind = self.content.guests.get(key or "") or self.content.facilities.get(key or "")
        if kind is None or not kind.conditions or contains(term.allowed, 0):
            return term
        return Junction(False, [term, Junction(True, [term, all_of(kind.conditions)])])

    def to_choose(self, event_id: str, key: str, *, with_items: bool = False) -> Junction:
        """Returns what holds when a choice can be taken: its conditions, its cost, and the guards on the way to it."""
        choice = self.content.events[event_id].program.entries[key].choice
        guards = self._choice_guards.get((event_id, key), [])
        items = choice.cost.items if choice.cost and with_items else {}
        stock = [Predicate.of(var.StockVar(item), ("gte", extent(it).lowest)) for item, it in items.items()]
        return Junction(False, [*guards, all_of(choice.conditions), *_affordable(choice.cost), *stock]).cast(
            self.cast(event_id)
        )

    def _add(self, effect: Effect, write: Write) -> None:
        self._by_variable[write.variable].append(replace(effect, write=write))

    def _of_event(self, key: str, event: Event) -> None:
        self._add(Effect(key), Write(var.HappenedVar(key)))
        self._follow(event.automatic_actions, Effect(key))
        for name in ("fallback_actions", "failure_actions"):
            self._follow(getattr(event, name), Effect(key, only_if=f"its `{name}` are applied"))
        flow = Flow(event)
        for edge in (it for it in flow.edges if path_of_actions(flow, it)):
            way = flow.passed(edge.source)
            if edge.entry:
                self._choice_guards[key, edge.entry.key] = [it.guard for it in flow.standing(edge.source) if it.guard]
                way.append(edge)
            last_choice = next((it.entry.key for it in reversed(way) if it.entry), "")
            guards = tuple(_to_take(it).cast(self.cast(key)) for it in way)
            is_in_a_branch = any(it.guard and it.source != START and it.source not in flow.program.menus for it in way)
            effect = Effect(key, last_choice, guards, is_in_a_branch=is_in_a_branch)
            self._follow(edge.actions, effect)
            for price in _affordable(edge.entry.choice.cost) if edge.entry else ():
                self._add(effect, Write(price.variable, -price.bounds[0][1]))
        if event.replacement_event_id in self.content.events:
            replaced = Effect(key, only_if=REPLACED)
            self._add(replaced, Write(var.DueVar(event.replacement_event_id)))

    def _of_undertakings(self) -> None:
        content = self.content
        for key, undertaking in content.all(Undertaking).items():
            effect = Effect(key)
            if quest := content.quests.get(key):
                self._follow(quest.failure_actions, replace(effect, only_if="its deadline passes"))
                if quest.started_by is not Starter.ACTION:
                    self._add(effect, Write(var.QuestActiveVar(key)))
                self._add(effect := Effect(key, guards=(all_of(quest.goals),)), Write(var.QuestDoneVar(key)))
            elif research := content.research.get(key):
                guards = (*_researched(research.research_requirements), *_affordable(Cost(faith=research.faith)))
                self._add(effect := Effect(key, guards=guards), Write(var.ResearchedVar(key)))
            self._follow(undertaking.actions, effect)

    def _of_owner_actions(self) -> None:
        for key, action in self.content.owner_actions.items():
            people = action.target_filter.characters
            answers = (step for reply in action.replies.values() for step in reply.actions)
            steps = (*action.actions, *action.failure_actions, *answers)
            for person in self.content.characters if people is None else people:
                guards = (all_of(self.content.characters[person].conditions), all_of(action.conditions))
                self._follow(steps, effect := Effect(key, guards=guards, person=person))
                changes = [*action.effects, ("shield", -action.base_damage)]
                changes += [it for reply in action.replies.values() for it in (*reply.effects, ("mood", reply.mood))]
                for name, points in changes:
                    if points:
                        self._add(effect, Write(var.PersonVar(person, name), points))
                if action.intent:
                    self._add(effect, Write(var.MemoryVar(person, action.intent)))
            if action.target_filter.staff or action.target_filter.guests:
                self._follow(steps, Effect(key))

    def _of_the_inn(self) -> None:
        for key, response in self.content.responses.items():
            self._follow(response.actions, Effect(key, guards=(all_of(response.conditions),)))
        for key, raid in self.content.raids.items():
            for event_id in filter(None, (raid.repelled_event, raid.succeeded_event)):
                self._add(Effect(key), Write(var.DueVar(event_id)))
        for key, room in self.content.facilities.items():
            guards: tuple[Term, ...] = (
                *_researched(room.research_requirements),
                _at_least("rank", room.unlock_rank),
                all_of(room.conditions),
            )
            self._add(Effect(key, guards=guards), Write(var.PresentVar(key)))
        for key in self.content.roles:
            self._add(Effect(key), Write(var.PresentVar(key)))

    def _follow(self, actions: Actions, effect: Effect) -> None:
        cast = self.cast(effect.source, effect.person)
        for action in actions:
            for write in action.writes():
                self._by_variable[write.variable.cast(cast)].append(replace(effect, write=write))
            if called := action.calls_for():
                self.callers[called].append(effect)
            for path, inner, guard in action.nested():
                if guard:
                    self._follow(inner, replace(effect, guards=(*effect.guards, guard), is_in_a_branch=True))
                else:
                    self._follow(inner, replace(effect, only_if=f"a `random` falls on `{path[0]}`"))


def _at_least(name: str, amount: int) -> Predicate:
    return Predicate.of(var.ValueVar(name), ("gte", amount))


def _affordable(cost: Cost | None) -> list[Predicate]:
    """Returns the tests that the inn can pay a cost, leaving out its items."""
    return [_at_least(name, least) for name, it in cost or () if name != "items" and (least := extent(it).lowest)]


def _to_take(edge: Edge) -> Junction:
    if choice := edge.entry and edge.entry.choice:
        return Junction(False, [all_of(choice.conditions), *_affordable(choice.cost)])
    return Junction(False, [edge.guard] if edge.guard else [])


def _researched(research_ids: tuple[str, ...]) -> list[Predicate]:
    return [Predicate.of(var.ResearchedVar(key)) for key in research_ids]
