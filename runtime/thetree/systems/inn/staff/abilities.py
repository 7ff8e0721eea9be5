"""How fast and how well someone works."""

from msgspec import Struct

from thetree.engine.arithmetic import clamp, scale
from thetree.engine.simulation import Simulation
from thetree.state.staff import HUNDREDTHS, Staff
from treeschema.kinds.staff import HIGHEST_OPERATION, HIGHEST_SKILL, task_speed_percent
from treeschema.scalars import Skill

_OPERATION = Skill.OPERATION


class Modifiers(Struct, frozen=True):
    work_speed_percent: int
    walk_speed_percent: int
    fatigue_percent: int
    night_fatigue_percent: int
    stress_percent: int
    wage_percent: int
    quality: int


class ModifiersByTraits(dict[tuple[str, ...], Modifiers]):
    """A cache of the modifiers of each set of race and traits. One that has vanished modifies nothing."""

    def __init__(self, sim: Simulation) -> None:
        super().__init__()
        self._traits = sim.content.traits

    def __missing__(self, trait_ids: tuple[str, ...]) -> Modifiers:
        traits = [self._traits[key] for key in trait_ids if key in self._traits]
        percents = (scale(100, [getattr(trait, name) for trait in traits]) for name in Modifiers.__struct_fields__[:-1])
        combined = self[trait_ids] = Modifiers(*[*percents, sum(trait.quality for trait in traits)])
        return combined


def modifiers(sim: Simulation, staff: Staff) -> Modifiers:
    return sim.cached(ModifiersByTraits)[staff.traits]


def facts_about(staff: Staff) -> dict[str, int | str]:
    return {"staff": staff.role_id, "unit": staff.id, "name_key": staff.name_key}


def operation(staff: Staff) -> int:
    """Gives someone's Operation: a tenth of the skill, whose last point rounds it up to the full hundred."""
    skill = staff.skills.get(_OPERATION, 0)
    return skill // 10 if skill < HIGHEST_SKILL else HIGHEST_OPERATION


def carry_weight(sim: Simulation, operation: int) -> int:
    balance = sim.content.staff_balance
    least, most = balance.carry_weight, balance.max_carry_weight
    return clamp(least + operation // balance.operation_per_weight, 0, most if most > least else least)


def pace_percent(sim: Simulation, staff: Staff) -> int:
    """Gives someone's pace at any work."""
    fatigue, percent = sim.content.staff_balance.fatigue, modifiers(sim, staff).work_speed_percent
    if staff.fatigue >= fatigue.tired * HUNDREDTHS:
        percent = percent * fatigue.tired_speed_percent // 100
    return percent or 1


def work_speed_percent(sim: Simulation, staff: Staff) -> int:
    """Gives someone's pace at a task, where Operation counts too."""
    return task_speed_percent(
        pace_percent(sim, staff), operation(staff), sim.content.staff_balance.operation_speed_percent
    )


def work_quality(sim: Simulation, staff: Staff, skill: Skill, *, level: int, difficulty: int = 0) -> int:
    balance = sim.content.staff_balance
    weights = balance.work_quality
    quality = (
        weights.base
        + staff.skills.get(skill, 0) * weights.skill_percent // HIGHEST_SKILL
        + (level - 1) * weights.level_points
        + (staff.morale - balance.morale.starting) * weights.morale_percent // 100
        - staff.fatigue * weights.fatigue_percent // (100 * HUNDREDTHS)
        - staff.stress * weights.stress_percent // (100 * HUNDREDTHS)
        - difficulty
        + modifiers(sim, staff).quality
    )
    return clamp(quality, 0, 100)


def add_stress(sim: Simulation, staff: Staff, points: int) -> None:
    gained = points * modifiers(sim, staff).stress_percent
    sim.journal.edit(staff).stress = clamp(staff.stress + gained, 0, 100 * HUNDREDTHS)


def learn(sim: Simulation, staff: Staff, task_type: str, skill: Skill) -> None:
    """Adds skill for finished work, and only so much a day, so that nobody is trained by being left alone."""
    table, level = sim.content.roles[staff.role_id].skill_growth_table, staff.skills.get(skill, 0)
    room = sim.content.staff_balance.daily_skill_cap - staff.today.learned.get(task_type, 0)
    gain = min(table[level * len(table) // (HIGHEST_SKILL + 1)], room, HIGHEST_SKILL - level)
    sim.journal.edit(staff.today).tasks_done += 1
    if gain > 0:
        sim.journal.add(staff.skills, str(skill), gain)
        sim.journal.add(staff.today.learned, task_type, gain)
