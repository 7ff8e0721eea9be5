"""What the balance tables charge for labour, repairs, cleaning and Mana."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

from treec.economy.amounts import EconomicCost, Number
from treec.economy.definitions import Definitions
from treeschema.kinds.balance import ConstructionBalance, EconomyBalance, StaffBalance
from treeschema.kinds.facility import FULL_DURABILITY, Facility
from treeschema.kinds.staff import Role
from treeschema.scalars import MINUTES_PER_DAY, TaskType

MANA_PERIOD_MINUTES = 10


class Rates(Struct, frozen=True):
    """Left out, all is free, which is enough to tell what can be had."""

    wages: Mapping[str, Number] = {}
    """Gold a minute: for each role that can serve, and for each type of task, the lowest."""
    materials_gold: int = 0
    mana_gold: Number = 0
    repair_share: Number = 0
    clean_minutes: int = 0
    clean_at_tenths: int = 1
    meal_item: str | None = None

    def work(self, task: TaskType, minutes: Number) -> EconomicCost:
        return EconomicCost(minutes, minutes * self.wages.get(task, 0))

    def posts(self, room: Facility) -> EconomicCost:
        """The cost of a room's least staff for a day."""
        named = () if room.allow_substitutes else room.required_roles
        wage = min((self.wages[it] for it in named if it in self.wages), default=self.wages.get(TaskType.SERVE, 0))
        minutes = room.staff_min * room.open_minutes
        return EconomicCost(minutes, minutes * wage)

    def mana_per_day(self, room: Facility) -> Number:
        """A room that is shut draws none."""
        return Fraction(room.mana_draw * room.open_minutes, MANA_PERIOD_MINUTES)

    def standing(self, room: Facility) -> EconomicCost:
        """What a day costs, whether or not it is used."""
        return self.posts(room).plus(EconomicCost(0, room.maintenance_gold + self.mana_per_day(room) * self.mana_gold))

    def construction(self, room: Facility) -> EconomicCost:
        """The cost of building, with the Materials bought."""
        paid = EconomicCost(0, room.build_gold + room.build_materials * self.materials_gold)
        return self.builders(room).plus(paid)

    def builders(self, room: Facility) -> EconomicCost:
        return self.work(TaskType.BUILD, Fraction(room.build_minutes * 100, 100 - room.build_difficulty))

    def wear(self, room: Facility, tenths: Number) -> EconomicCost:
        """The cost of wear: that share of a repair from nothing."""
        if not self.repair_share:
            return EconomicCost()
        return self.construction(room).times(Fraction(self.repair_share * tenths, FULL_DURABILITY))

    def use(self, room: Facility) -> EconomicCost:
        """The wear and dirt of one service or batch. One cleaning makes all of a room's beds."""
        if not (self.repair_share or self.clean_minutes):
            return EconomicCost()
        cleanings = min(Fraction(1), Fraction(room.dirt_per_service, self.clean_at_tenths))
        if room.lodging and room.capacity:
            cleanings = Fraction(1, room.capacity)
        cleaning = self.work(TaskType.CLEAN, cleanings * self.clean_minutes)
        return self.wear(room, room.wear_per_service).plus(cleaning)


def rates_of(definitions: Definitions) -> Rates:
    economy, staff = definitions.only(EconomyBalance), definitions.only(StaffBalance)
    wages: dict[str, Number] = {}
    for key, role in definitions.all(Role).items():
        wage = Fraction(role.base_wage, staff.shift_minutes)
        for name in (*role.permitted_task_tags, *[key] * (TaskType.SERVE in role.permitted_task_tags)):
            wages[name] = min(wage, wages.get(name, wage))
    return Rates(
        wages,
        economy.materials_price,
        Fraction(economy.mana_price_per_thousand, 1000),
        Fraction(definitions.only(ConstructionBalance).works.repair_percent, 100),
        staff.clean_minutes,
        max(1, staff.clean_at_dirt * 10),
        staff.meal_item if staff.meal_after_minutes < min(staff.shift_minutes, MINUTES_PER_DAY) else None,
    )
