"""The table of staff."""

from typing import Annotated

from pydantic import Field

from packschema.model import Model
from packschema.scalars import Count, Percent, Range
from treeschema.kinds.balance.table import BalanceTable, Positive, Weight
from treeschema.kinds.item import LIGHTEST_LOAD
from treeschema.scalars import Duration, Factor, IncidentId, ItemId, Minutes, Points, Speed


class TaskRules(Model):
    """How one type of task is handled."""

    priority: Percent = Field(description="Higher is dealt out first.")
    interrupt_level: Annotated[int, Range(0, 3)] = Field(
        description="0 never gives way; 1 only to an emergency; 2 to a higher priority, or an equal one that is "
        "overdue; 3 to anything overdue too."
    )
    keeps_progress: bool = Field(
        False, description="Whether work done on it survives an interruption. Serving, hauling and guarding leave none."
    )
    dangerous: bool = Field(description="It earns hazard pay, risks an accident, and is not for the exhausted.")
    deadline_minutes: Duration = Field(description="After this it is overdue.")


class Tasks(Model):
    """The rules for each type of task."""

    serve: TaskRules = Field(description="Standing at a facility's post.")
    haul: TaskRules = Field(description="Carrying goods. Once laden, a carrier gives way only to an emergency.")
    craft: TaskRules = Field(description="A batch of a recipe.")
    clean: TaskRules = Field(description="A dirty facility, or used beds.")
    build: TaskRules = Field(description="Building, digging, repairing and demolishing.")
    rescue: TaskRules = Field(description="First aid.")
    guard: TaskRules = Field(description="Holding off raiders.")
    chore: TaskRules = Field(description="Work that an event asks for. The event may set its own priority and danger.")


class Dispatch(Model):
    """How the best person for a task is found."""

    urgent_priority: Percent = Field(description="A task of this priority is an emergency.")
    skill_weight: Weight = Field(description="For each ten points of the task's skill. Not for hauls.")
    role_weight: Weight = Field(description="If the task is their trade, or at their own facility.")
    travel_weight: Weight = Field(description="Against, for each minute away.")
    fatigue_weight: Weight = Field(description="Against, for each point of fatigue. Not for hauls.")
    interrupt_cost: Weight = Field(description="Against someone who would have to drop a task.")
    overtime_cost: Weight = Field(description="Against someone whose shift would end first. Not for hauls.")
    detour_weight: Weight = Field(
        description="Against a carrier, for each minute of the delivery that they must finish first."
    )
    haul_priority_weight: Weight = Field(10, description="For a haul, for each point of its priority.")
    haul_deadline_weight: Weight = Field(
        100, description="For a haul that has reached its deadline. It grows evenly from 0, and goes on growing."
    )
    max_retries: Positive = Field(description="A carrier who finds no way this often gives the haul up.")
    blocked_minutes: Duration = Field(
        description="A task that cannot be reached or supplied is tried again after this."
    )


class Fatigue(Model):
    """Hundredths of a point a minute, and the thresholds in points."""

    working: Weight = Field(description="Gained at work.")
    walking: Weight = Field(description="Gained on the move.")
    idle: Weight = Field(description="Gained while waiting for work.")
    night_percent: Factor = Field(description="Those gains at night.")
    resting: Positive = Field(description="Lost on a break.")
    off_duty: Positive = Field(description="Lost off duty, away from the inn.")
    in_bed: Positive = Field(description="Lost in the staff's own beds.")
    tired: Percent = Field(description="From here, work is slower.")
    tired_speed_percent: Speed = Field(description="By this much.")
    exhausted: Annotated[Percent, Field(ge=1)] = Field(
        description="From here, they must take a break, and are given nothing dangerous."
    )
    break_minutes: Duration = Field(description="The length of that break.")


class Stress(Model):
    """What gets to staff."""

    crowding: Weight = Field(description="Hundredths of a point a minute in an overcrowded cell.")
    danger: Weight = Field(description="Hundredths a minute at a dangerous task.")
    relief: Weight = Field(description="Hundredths lost a minute when not working.")
    unpaid: Percent = Field(description="Points at a settlement that leaves them unpaid.")
    high: Percent = Field(description="From here, accidents are likelier and they think of leaving.")


class Morale(Model):
    """Morale and loyalty, which change at each settlement."""

    starting: Percent = Field(description="Morale when hired. Each day it drifts towards this.")
    drift_percent: Percent = Field(description="How much of the way it drifts.")
    paid: Points = Field(description="If they are paid in full.")
    unpaid: Points = Field(description="If they are not.")
    fed: Points = Field(description="If they had a meal.")
    hungry: Points = Field(description="If they went without.")
    housed: Points = Field(description="If they slept in the inn.")
    successful: Points = Field(description="If they finished any task.")
    overtime: Points = Field(description="If they worked past a standard shift.")
    overworked: Points = Field(0, description="For each full hour that they worked while `tired`.")
    reckless_policy: Points = Field(description="If their facility is run at high risk, or serves spoiled goods.")
    low: Percent = Field(description="Below this they may come late, and strike if they are owed wages.")
    strike_percent: Percent = Field(description="The odds of that strike.")
    overwork_strike_percent: Percent = Field(
        0, description="The odds that someone below `low` who was overworked strikes for a day, though paid."
    )
    late_percent: Percent = Field(description="The odds of coming late.")
    late_minutes: Duration = Field(description="By how much.")
    starting_loyalty: Percent = Field(description="Loyalty when hired.")
    loyalty_step: Percent = Field(description="The most that loyalty moves towards morale in a day.")
    resign_percent: Percent = Field(
        description="The odds that someone stressed or striking resigns, if they have no loyalty at all."
    )


class Health(Model):
    """Accidents and recovery. These hold for guests who collapse, too."""

    accident: IncidentId = Field(description="What befalls staff.")
    accident_per_thousand: Weight = Field(description="Its odds at the end of a dangerous task.")
    stressed_accident_per_thousand: Weight = Field(description="Added at the end of any task under high stress.")
    unfit: Annotated[Percent, Field(ge=1)] = Field(description="Below this health, staff seek care and do not work.")
    recovery_per_hour: Annotated[Percent, Field(ge=1)] = Field(description="Points regained while resting.")
    first_aid_minutes: Duration = Field(description="The work of bringing someone round.")
    revived: Annotated[Percent, Field(ge=1)] = Field(description="Their health then.")
    unaided_minutes: Duration = Field(description="With no help, they come round by themselves after this.")
    stranded_minutes: Duration = Field(
        description="Staff who are cut off from the entrance are brought out after this."
    )
    flee_minutes: Duration = Field(description="How long staff stay away after fleeing.")


class WorkQuality(Model):
    """The quality of someone's work."""

    base: Percent = Field(description="Before anything else. Work of this quality neither helps nor harms.")
    skill_percent: Factor = Field(description="Points at the highest skill.")
    level_points: Percent = Field(description="For each level of the facility above the first.")
    morale_percent: Factor = Field(description="Points for each 100 of morale above its start.")
    fatigue_percent: Factor = Field(description="Points lost at fatigue 100.")
    stress_percent: Factor = Field(description="Points lost at stress 100.")


class StaffBalance(BalanceTable):
    """The staff."""

    candidates_per_day: Annotated[int, Range(0, 20)] = Field(description="Candidates who turn up each morning.")
    trait_percent: Percent = Field(description="The odds that one has a trait.")
    shift_minutes: Duration = Field(description="The shift that `base_wage` pays for. Work beyond it is overtime.")
    overtime_percent: Factor = Field(description="Pay for overtime.")
    hazard_percent: Factor = Field(description="Extra pay for time at dangerous tasks.")
    commute_minutes: Annotated[int, Range(0, 60)] = Field(description="How long before a shift they come in.")
    late_after_minutes: Minutes = Field(description="After this they count as late.")
    meal_item: ItemId = Field(description="What they eat.")
    meal_after_minutes: Duration = Field(description="How far into a shift.")
    meal_minutes: Duration = Field(description="For how long.")
    carry_weight: Annotated[int, Range(LIGHTEST_LOAD, 1000)] = Field(description="What anyone can carry.")
    operation_per_weight: Count = Field(description="Points of Operation, a tenth of the skill, for one more.")
    max_carry_weight: Annotated[int, Range(LIGHTEST_LOAD, 1000)] = Field(description="The most that anyone can.")
    operation_speed_percent: Factor = Field(description="How much faster work goes at Operation 100.")
    daily_skill_cap: Weight = Field(description="The most skill that one type of task teaches in a day.")
    clean_at_dirt: Annotated[Percent, Field(ge=1)] = Field(description="A facility is cleaned when it is this dirty.")
    clean_minutes: Duration = Field(description="The work of that.")
    tasks: Tasks = Field(description="The rules for each type of task.")
    dispatch: Dispatch = Field(description="How the best person for a task is found.")
    fatigue: Fatigue = Field(description="Tiredness.")
    stress: Stress = Field(description="What gets to staff.")
    morale: Morale = Field(description="Morale and loyalty.")
    health: Health = Field(description="Accidents and recovery.")
    work_quality: WorkQuality = Field(description="The quality of someone's work.")
