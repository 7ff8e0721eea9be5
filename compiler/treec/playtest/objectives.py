"""What a player would have to do, as a game stands, in order to use some definitions and see some events."""

from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from thetree.game import Game
from thetree.projections import observations, probes
from treec.analysis.effects import Effect, EffectIndex
from treec.playtest.heuristic import helping
from treec.playtest.targets import Target
from treeschema import variables as var
from treeschema.conditions import all_of
from treeschema.kinds import kind_of
from treeschema.kinds.facility import Facility
from treeschema.kinds.progress import Starter
from treeschema.scalars import TaskType
from treeschema.space import Zone
from treeschema.terms import Junction, Predicate, Term
from treeschema.triggers import Fact, Timing, trigger_filter, trigger_name

_MOST_EFFECTS = 3
"""How many of the ways to move one variable are pursued."""


@dataclass(frozen=True)
class Dealing:
    """An owner action on a person, or else a trade with a kind of guest. An empty field stands for any."""

    action: str = ""
    party: str = ""
    item: str = ""


class Objectives:
    """It works back from each goal, through conditions and effects, to orders. Every map is in order of urgency."""

    def __init__(
        self, effects: EffectIndex, game: Game, keys: Iterable[str], targets: Iterable[Target], goods: Mapping[str, int]
    ) -> None:
        self._effects, self._content, self._game = effects, effects.content, game
        self._prospects, self._affairs = game.project(probes.prospects), game.project(observations.affairs)
        self.rooms: dict[str, Zone] = {}
        """The facilities of which one more is to be built."""
        self.levels: dict[str, int] = {}
        self.tended: dict[str, None] = {}
        """The facilities that are to be kept working."""
        self.fixtures: dict[str, int] = {}
        self.goods: dict[str, int] = {}
        self.roles: dict[tuple[str, ...], None] = {}
        self.undertakings: dict[str, None] = {}
        self.dealings: dict[Dealing, None] = {}
        self.islands: dict[str, None] = {}
        self._waiting, self._known = deque[str](), set[str]()
        for key in keys:
            self._want(key)
        for item_id, count in goods.items():
            self._want_item(item_id, count)
        for target in (it for it in targets if it.event not in self._prospects.over):
            self._want(target.event)
            inner = (
                [effects.to_choose(target.event, target.name, with_items=True)]
                if target.kind == "choice"
                else target.needs
            )
            self._need(Junction(False, inner).cast(effects.cast(target.event)))
        while self._waiting:
            self._plan_for(self._waiting.popleft())

    def _want(self, key: str | None) -> None:
        if key and key not in self._known and key not in self._prospects.over:
            self._known.add(key)
            self._waiting.append(key)

    def _plan_for(self, key: str) -> None:
        kind, definition = kind_of(key), self._content.definitions[key]
        if kind == "event":
            self._plan_event(key)
        elif kind == "quest" and key in self._prospects.under_way:
            self._need(all_of(self._content.quests[key].goals))
        elif kind == "facility" and self._count(key):
            self._tend(key)
        elif key not in self._prospects.under_way:
            for research in getattr(definition, "research_requirements", ()):
                self._want(research)
            self._need(all_of(getattr(definition, "conditions", ())))
            self._plan_order(key)

    def _plan_order(self, key: str) -> None:
        content = self._content
        match kind_of(key):
            case "facility":
                self.rooms.setdefault(key, Zone.ANY)
            case "quest" if content.quests[key].started_by is not Starter.PLAYER:
                self._bring_about(self._effects.on(var.QuestActiveVar(key)))
            case "quest" | "research" | "investment":
                self.undertakings[key] = None
            case "recipe":
                self._want(content.recipes[key].station)
                self._employ(*(key for key, it in content.roles.items() if TaskType.CRAFT in it.permitted_task_tags))
            case "role":
                self._employ(key)
            case "guest":
                self._plan_guest(key)
            case "owner_action":
                self._want(content.owner_actions[key].required_location)
                if not any(it.action == key for it in self.dealings):
                    self.dealings[Dealing(key)] = None
            case "island":
                self.islands[key] = None

    def _plan_event(self, key: str) -> None:
        content, event = self._content, self._content.events[key]
        if event.disabled:
            return
        trigger, wanted = (
            trigger_name(event.trigger),
            {name: str(it) for name, it in trigger_filter(event.trigger).items()},
        )
        self._need(self._effects.to_start(key))
        for other in (event.location_rule, wanted.get("facility"), wanted.get("event")):
            self._want(other)
        if trigger is Timing.SCHEDULED and key not in self._prospects.coming:
            self._bring_about(it for it in self._effects.on(var.DueVar(key)) if it.amount > 0)
        if self._game.project(probes.holds, all_of(event.conditions)) is False:
            return
        if trigger is Fact.OWNER_SPOKE:
            lines = (
                it
                for it, line in content.owner_actions.items()
                if line.intent and wanted.get("intent", line.intent) == line.intent
            )
            self.dealings |= dict.fromkeys(Dealing(it, wanted.get("character", "")) for it in [*lines][:_MOST_EFFECTS])
        elif trigger is Fact.GOODS_TRADED:
            self._trade(wanted.get("guest", ""), wanted.get("item", ""))
        elif trigger in (Fact.EXPEDITION_STARTED, Fact.EXPEDITION_ENDED):
            for island in [wanted["island"]] if "island" in wanted else content.islands:
                self._want(island)
        elif trigger is Fact.CONSTRUCTION_COMPLETED and "facility" in wanted and self._count(wanted["facility"]) == 1:
            self.rooms.setdefault(wanted["facility"], Zone.ANY)

    def _plan_guest(self, key: str) -> None:
        guest = self._content.guests[key]
        if guest.sells or guest.buys:
            self._trade(key, "")
        good_enough = [
            name for name, it in self._rooms_on_offer if it.capacity and it.base_quality >= guest.min_quality
        ]
        if not any(map(self._count, good_enough)):
            self._want(next(iter(good_enough), None))

    def _trade(self, guest_id: str, item_id: str) -> None:
        self.dealings[Dealing("", guest_id, item_id)] = None
        merchants = [it for key, it in self._content.guests.items() if guest_id in ("", key)]
        if not any(item_id in ("", item) for it in merchants for item in it.sells):
            for item in [item for it in merchants for item in it.buys if item_id in ("", item)][:1]:
                self._need(Predicate.of(var.StockVar(item), ("gte", 1)))

    def _tend(self, key: str) -> None:
        room, self.tended[key] = self._content.facilities[key], None
        if (level := min((it.unlock_level for it in room.service_profiles.values()), default=1)) > 1:
            self.levels.setdefault(key, level)
        for recipe in (name for name, it in self._content.recipes.items() if it.station == key and not room.capacity):
            self._want(recipe)
        if key in self._game.project(observations.unpowered):
            sources = [name for name, it in self._rooms_on_offer if it.mana_output and name != key]
            for source in sources[:1]:
                self._want(source)

    def _employ(self, *roles: str) -> None:
        if not any(it.role_id in roles for it in self._affairs.staff):
            self.roles[roles] = None
        for item_id in self._content.roles[roles[0]].equipment_requirements if len(roles) == 1 else ():
            self._need(Predicate.of(var.StockVar(item_id), ("gte", 1)))

    def _want_item(self, item_id: str, count: int) -> None:
        content, self.goods[item_id] = self._content, max(count, self.goods.get(item_id, 0))
        if self._game.project(observations.is_sold, item_id):
            return
        makers = [key for key, it in content.recipes.items() if item_id in it.outputs]
        for key, room in content.facilities.items():
            makers += (
                [key] if item_id in room.inventory_outputs or (room.produces and room.produces.item == item_id) else []
            )
        for key in makers[:_MOST_EFFECTS]:
            self._want(key)
        if any(item_id in it.sells for it in content.guests.values()):
            self.dealings[Dealing(item=item_id)] = None
        self._bring_about(it for it in self._effects.on(var.StockVar(item_id)) if it.amount > 0)

    def _need(self, term: Term) -> None:
        if isinstance(term, Junction):
            for part in term.parts if not term.any or not self._game.project(probes.holds, term) else ():
                self._need(part)
            return
        reading = self._read(variable := term.variable)
        if reading is None or term.passes(reading) or (goal := term.nearest(reading)) is None:
            return
        if isinstance(variable, var.RoomsVar) and goal > reading:
            self._want_rooms(variable, goal)
        elif isinstance(variable, var.FixturesVar) and goal > reading:
            self.fixtures[variable.fixture] = goal - reading
        elif isinstance(variable, var.StockVar) and goal > reading:
            self._want_item(variable.item, goal - reading)
        elif isinstance(variable, var.PresentVar | var.AwayVar) and goal:
            self._want(variable.subject if kind_of(variable.subject) != "character" else None)
        elif not isinstance(variable, var.ValueVar):
            self._bring_about(helping(self._effects, term, reading))

    def _want_rooms(self, wanted: var.RoomsVar, goal: int) -> None:
        def suits(key: str, room: Facility) -> bool:
            in_zone = wanted.zone is Zone.ANY or not {wanted.zone, Zone.ANY}.isdisjoint(room.allowed_zones)
            is_named = wanted.facility in (None, key) and wanted.tag in (None, *room.tags)
            return (
                is_named
                and in_zone
                and wanted.layer in (None, room.layer)
                and len(room.upgrades) + 1 >= wanted.min_level
            )

        kinds = [key for key, it in (*self._rooms_on_offer, *self._content.facilities.items()) if suits(key, it)]
        if not kinds:
            return
        built = [it for it in kinds if self._count(it)]
        for key in built or kinds[:1]:
            self._want(key)
            self.levels |= {key: wanted.min_level} if wanted.min_level > 1 else {}
        if (self._read(replace(wanted, min_level=1, working=False)) or 0) < goal:
            self.rooms[kinds[0]] = wanted.zone

    def _bring_about(self, effects: Iterable[Effect]) -> None:
        possible = [it for it in effects if it.source not in self._prospects.over]
        for effect in sorted(possible, key=lambda it: -abs(it.amount))[:_MOST_EFFECTS]:
            if effect.person:
                self.dealings[Dealing(effect.source, effect.person)] = None
            if (name := f"{effect.source} {effect.choice} {effect.person}") not in self._known:
                self._known.add(name)
                self._want(effect.source)
                self._need(Junction(False, effect.guards).cast(self._effects.cast(effect.source, effect.person)))

    def _read(self, variable: var.Variable) -> int | None:
        return self._game.project(probes.readings, [variable], with_roles=False).get(variable)

    def _count(self, key: str) -> int:
        return self._affairs.planned_rooms.count(key) or sum(it.definition_id == key for it in self._affairs.rooms)

    @cached_property
    def _rooms_on_offer(self) -> list[tuple[str, Facility]]:
        """The facilities that the inn's rank allows, the cheapest first."""
        rank = self._game.top_bar().rank
        rooms = (it for it in self._content.facilities.items() if it[1].unlock_rank <= rank)
        return sorted(rooms, key=lambda it: (bool(it[1].research_requirements or it[1].conditions), it[1].build_gold))
