"""The table of the building, and the ways through it."""

from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from packschema.markers import Ref
from packschema.model import Mistake, Model
from packschema.scalars import Amount, Percent, Range
from treeschema.kinds.balance.table import BalanceTable, Positive, Weight
from treeschema.places import Bounds
from treeschema.scalars import Duration, Factor, Minutes, Speed

Cost = Annotated[int, Range(1, 10_000)]


class Dig(Model):
    """What one cell of one hardness takes to dig."""

    gold: Amount = Field(description="Gold.")
    materials: Amount = Field(description="Materials.")
    minutes: Duration = Field(description="Game minutes of work.")


class Excavation(Model):
    """Digging."""

    by_hardness: tuple[Dig, Dig, Dig, Dig] = Field(description="For hardness 0 to 3.")
    floors_per_hardness: Positive = Field(description="The ground gets one step harder every so many floors down.")
    hardness_variation_percent: Percent = Field(
        description="The share of cells that are a step harder or softer than their depth."
    )
    shoring_hardness: Annotated[int, Range(0, 4)] = Field(
        description="Cells this hard need shoring once enough lie open side by side."
    )
    shoring_span: Annotated[int, Range(2, 200)] = Field(description="That many.")


class WorksRules(Model):
    """Building work."""

    deposit_percent: Percent = Field(description="Paid on ordering; the rest is paid when a builder arrives.")
    stalled_warning_minutes: Duration = Field(
        description="The player is warned of work that has not started after this."
    )
    max_builders: Annotated[int, Range(1, 20)] = Field(
        description="The most at one facility. A fixture or a cell takes one."
    )
    reach_cells: Annotated[int, Range(1, 4)] = Field(description="How far from the work a builder may stand.")
    awkward_reach_percent: Speed = Field(description="Their speed from another floor.")
    early_refund_percent: Percent = Field(
        description="Unused Materials returned on cancelling work that has just begun."
    )
    middle_refund_from: Percent = Field(25, description="The percent done at which the early refund ends.")
    middle_refund_percent: Percent = Field(description="Unused Materials returned from then on.")
    late_refund_from: Percent = Field(75, description="The percent done from which only the late refund is given.")
    late_refund_percent: Percent = Field(description="All the Materials' share that is returned then.")
    demolition_minutes_percent: Speed = Field(description="Demolition takes this much of the time that building did.")
    demolition_refund_percent: Percent = Field(description="Materials returned by it.")
    emergency_reputation: Percent = Field(description="Reputation lost by an emergency demolition.")
    emergency_loss_percent: Percent = Field(description="Goods lost by it.")
    repair_percent: Percent = Field(
        description="Repair from nothing costs this much of the gold, Materials and time of building."
    )
    degraded_durability: Percent = Field(description="Below this durability a facility is degraded.")
    degraded_quality: Percent = Field(description="Points of quality that it then loses.")


class Walking(Model):
    """The costs by which routes are chosen, and the pace along them."""

    cost_per_minute: Cost = Field(description="Cost that a walker covers in a minute.")
    corridor_cost: Cost = Field(description="One cell along a floor.")
    stairs_cost: Cost = Field(description="One floor by the stairs.")
    staff_door_cost: Cost = Field(description="From one layer to the other.")
    dirt_cost_percent: Factor = Field(description="Added to a cell, for each 100 points that it is short of clean.")
    safe_security: Percent = Field(description="Each point of security below this adds one.")
    crowding_cost: Weight = Field(description="Added for each person over a cell's capacity.")
    cell_capacity: Positive = Field(description="The capacity of a way that does not give its own.")
    slowest_percent: Annotated[Percent, Field(ge=1)] = Field(description="No crowd slows anyone below this.")
    back_speed_percent: Annotated[int, Range(100, 1000)] = Field(description="The pace of staff in the back layer.")
    no_back_way_quality: tuple[Percent, Percent, Percent, Percent, Percent, Percent, Percent] = Field(
        (0, 0, 0, 0, 0, 0, 0),
        description="Points of quality that a room for guests loses at ranks 1 to 7, unless it has a hatch or a staff "
        "door onto a back corridor that leads to back stairs or a hoist.",
    )
    laden_stairs_percent: Annotated[Percent, Field(ge=1)] = Field(description="The pace of a carrier on stairs.")
    replan_minutes: Duration = Field(description="Nobody looks for a new route more often than this.")
    stuck_minutes: Duration = Field(description="Someone who has not changed cell for this long is stuck.")
    max_path_failures: Positive = Field(description="A guest who finds no way this often is brought out.")


class Lifts(Model):
    """Lifts."""

    door_minutes: Minutes = Field(description="Opening and closing the doors.")
    boarding_minutes: Minutes = Field(description="For each person who gets in or out.")
    stuck_minutes: Duration = Field(description="Someone who has waited this long looks for another way.")
    starvation_minutes: Duration = Field(description="Someone who has waited this long goes before VIPs.")


class EnvironmentRules(Model):
    """Cleanliness, beauty, noise, security and concealment."""

    base: Percent = Field(description="Each of them, where nothing affects it.")
    other_layer_percent: Percent = Field(description="How much of a source reaches the other layer.")
    other_floor_percent: Percent = Field(description="How much passes each floor.")
    noise_radius: Annotated[int, Range(0, 8)] = Field(description="How far the noise of services carries.")
    noise_falloff_percent: Percent = Field(30, description="How much of it is lost with each cell.")
    noise_kept_percent: Annotated[Percent, Field(le=99)] = Field(
        50, description="How much of a facility's noise is left after each hour."
    )


class ManaRules(Model):
    """Mana."""

    tree_output: tuple[Amount, Amount, Amount, Amount, Amount, Amount, Amount] = Field(
        description="What the tree gives every ten minutes, at ranks 1 to 7."
    )
    brownout_percent: Annotated[Percent, Field(ge=1)] = Field(
        description="With less than this share of what it needs, a consumer stops."
    )
    brownout_speed_percent: Speed = Field(description="With less than all of it, it works at this pace.")
    min_outage_minutes: Minutes = Field(description="Once stopped, it stays so for at least this long.")


class ConstructionBalance(BalanceTable):
    """The building, and the ways through it."""

    opening_layout: Annotated[str, Ref(("layout",))] = Field(description="The inn as a new game finds it.")
    rank_bounds: Annotated[tuple[Bounds, ...], Field(min_length=7, max_length=7)] = Field(
        description="How far the inn may reach at ranks 1 to 7."
    )
    works: WorksRules = Field(description="Building work.")
    excavation: Excavation = Field(description="Digging.")
    walking: Walking = Field(description="Routes and pace.")
    lifts: Lifts = Field(description="Lifts.")
    environment: EnvironmentRules = Field(description="Cleanliness, beauty, noise, security and concealment.")
    mana: ManaRules = Field(description="Mana.")

    @model_validator(mode="after")
    def _the_map_never_shrinks(self) -> Self:
        for rank, (lower, higher) in enumerate(pairwise(self.rank_bounds), start=1):
            for name, reach in lower:
                if getattr(higher, name) < reach:
                    raise Mistake(
                        f"the map would shrink from rank {rank} to rank {rank + 1}",
                        at=("rank_bounds", rank, name),
                        help=f"make `{name}` at least {reach}",
                    )
        return self
