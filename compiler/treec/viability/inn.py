"""The definitions and tables that decide what can work, and what the story can add to them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

from packc.analysis.content import Cause
from packc.diagnostics.finding import Finding
from packc.link.shapes import value_at
from packc.read.nodes import NodePath, Scalar, every_node
from treec.analysis.content import Content
from treeschema.actions import Modifier, ModifierTarget
from treeschema.formulas import extent
from treeschema.kinds import BALANCE_TABLES
from treeschema.kinds.balance import (
    BalanceTable,
    ConstructionBalance,
    EconomyBalance,
    GuestBalance,
    RelationshipBalance,
    SocietyBalance,
    StaffBalance,
)
from treeschema.kinds.facility import Facility
from treeschema.kinds.guest import Guest
from treeschema.kinds.item import Item
from treeschema.kinds.layout import Layout
from treeschema.kinds.scenario import Scenario
from treeschema.kinds.staff import Race, Role, Trait
from treeschema.rounding import scale
from treeschema.scalars import TaskType

RULE = "unworkable"
_CORNER = "impractical"


class Inn:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.building = next(content.all(ConstructionBalance))[1]
        self.economy = next(content.all(EconomyBalance))[1]
        self.guest_balance = next(content.all(GuestBalance))[1]
        self.relationships = next(content.all(RelationshipBalance))[1]
        self.society = next(content.all(SocietyBalance))[1]
        self.staff_balance = next(content.all(StaffBalance))[1]
        self.rooms, self.items = dict(content.all(Facility)), dict(content.all(Item))
        self.roles, self.layouts = dict(content.all(Role)), dict(content.all(Layout))
        self.guests = {key: it for key, it in content.all(Guest) if not it.disabled}
        self.traits: dict[str, Trait] = dict([*content.all(Trait), *content.all(Race)])
        self.dead: set[str] = set()
        """What the rules so far have found never to exist or work."""

    @classmethod
    def of(cls, content: Content) -> Self | None:
        """Gives None if something is missing, which another rule reports."""
        if not all(content.get(key, BalanceTable) for key in BALANCE_TABLES):
            return None
        inn = cls(content)
        uses = (use for key in (*inn.rooms, *inn.layouts) for use in content.facts_of(key).references)
        needed = {use.value for use in uses if use.kinds in (("item",), ("role",))}
        is_whole = needed <= {*inn.items, *inn.roles} and inn.building.opening_layout in inn.layouts
        return inn if is_whole else None

    @cached_property
    def openings(self) -> list[Layout]:
        """Each inn with which some game begins."""
        keys = (self.building.opening_layout, *(it.start.layout for _, it in self.content.all(Scenario)))
        return [self.layouts[key] for key in dict.fromkeys(keys) if key in self.layouts]

    def is_hired(self, role_id: str) -> bool:
        return bool(self.roles[role_id].hiring_weight and self.staff_balance.candidates_per_day)

    def at_the_opening(self, role_ids: Iterable[str]) -> int:
        """Counts the most staff of these roles with whom any game begins."""
        wanted = set(role_ids)
        return max(sum(it.count for it in inn.staff.values() if it.role in wanted) for inn in self.openings)

    def roles_for(self, task: TaskType) -> list[str]:
        return [key for key, role in self.roles.items() if task in role.permitted_task_tags]

    @cached_property
    def best_pace_percent(self) -> int:
        """The pace of the quickest worker that there can be. A candidate has a race and at most one trait."""
        speeds = {key: it.work_speed_percent for key, it in self.traits.items()}
        race = max([100, *(speeds[key] for key, it in self.traits.items() if isinstance(it, Race))])
        own = [[key] for key, it in self.traits.items() if not isinstance(it, Race)]
        own += [[*it.traits] for inn in self.openings for it in inn.staff.values()]
        rested = max([race, *(scale(race, [speeds.get(key, 100) for key in traits]) for traits in own)])
        return max(rested, rested * self.staff_balance.fatigue.tired_speed_percent // 100)

    def is_spawned(self, guest_id: str) -> bool:
        return guest_id in self._spawned

    @cached_property
    def _spawned(self) -> set[str]:
        uses = (use for facts in self.content.in_game.values() for use in facts.references)
        return {use.value for use in uses if "spawn_guest" in use.path} | self.content.doubts.words

    def can_be_discounted(self, tags: Iterable[str]) -> bool:
        """Whether some modifier lowers such a price. Modifiers multiply, so there is then no floor to it."""
        return not self._discounted.isdisjoint((None, *tags))

    @cached_property
    def _discounted(self) -> set[str | None]:
        """This parses the whole story, so it is asked only about a price that nobody could otherwise pay."""
        tags: set[str | None] = set()
        for linked in map(self.content.linked, self.content.in_game):
            for path, node in every_node(linked.tree):
                is_target = path[-2:] == ("add_modifier", "target") and isinstance(node, Scalar)
                if is_target and linked.definition is None:
                    tags.add(None)
                elif is_target:
                    modifier: Modifier = value_at(linked.definition, path[:-1])
                    if modifier.target is ModifierTarget.PRICES and extent(modifier.percent).lowest < 100:
                        tags.add(modifier.tag)
        return tags

    def is_edited(self, key: str, field: str) -> bool:
        """Whether an override or a patch has set the field. One that sets it to 0 means to switch the thing off."""
        return any(entry.edit_at((field,)) for entry in self.content.linker.entries(key)[1:])

    def never(self, key: str, path: NodePath, message: str, help: str, *causes: Cause, rule: str = RULE) -> Finding:
        """It is a warning, since the rest of the game plays, and another pack may bring what is lacking."""
        finding = Finding(rule, message, self.content.place(key, path), help, severity="warning")
        return self.content.traced(finding, causes)

    def hardly(self, key: str, path: NodePath, message: str, help: str, *causes: Cause) -> Finding:
        return self.never(key, path, message, help, *causes, rule=_CORNER)
