"""The seven balance tables: every number that tunes the simulation."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Ref
from packschema.model import Definition, Model
from packschema.scalars import Amount, Count, Duration, Factor, Minutes, Name, Percent, TimeOfDay, TimeWindow

Weight = Annotated[int, Field(ge=0, le=1000)]


class BalanceTable(Definition):
    balance_version: Count = Field(
        description="Raise it when you retune the table; a loaded game then tells the player."
    )


class TimeBalance(BalanceTable):
    """The pace of the game."""

    real_ms_per_minute: Annotated[int, Field(ge=1, le=60_000)] = Field(
        description="Real milliseconds for one game minute at normal speed."
    )
    max_ticks_per_frame: Annotated[int, Field(ge=1, le=1000)] = Field(description="Game minutes that a frame may run.")
    backlog_limit_minutes: Duration = Field(description="The game pauses when it falls further behind than this.")
    chance_events_per_day: Amount = Field(description="How many events that have a `chance` may open in one day.")
    deadline_extension_minutes: Minutes = Field(
        description="How long an uninterruptible event can put off the expiry of those waiting behind it."
    )


class EconomyBalance(BalanceTable):
    """Money and standing."""

    starting_gold: Amount = Field(description="Cash in a new game.")
    starting_reputation: Percent = Field(description="Reputation in a new game.")
    tax_percent: Percent = Field(description="The share of each day's profit that is paid as tax.")
    built_asset_percent: Percent = Field(description="The share of building costs that counts in the inn's assets.")
    bankrupt_after_settlements: Count = Field(description="Settlements in a row with debt unpaid that end the game.")
    neutral_satisfaction: Percent = Field(description="The day's mean satisfaction that leaves Reputation as it is.")
    satisfaction_per_reputation: Count = Field(description="Points of mean satisfaction for one point of Reputation.")
    max_daily_reputation: Percent = Field(description="The most that guests can move Reputation in a day.")
    faith_satisfaction: Percent = Field(description="A guest who leaves at least this satisfied gives one Faith.")


class UtilityWeights(Model):
    """What one point of each thing is worth when a guest chooses a facility."""

    need_relief: Weight = Field(description="For each point of need that it would relieve.")
    preference: Weight = Field(description="For each point of liking for its tags.")
    quality: Weight = Field(description="For each point of quality.")
    novelty: Weight = Field(description="Once, if the guest has not been there yet.")
    price_burden: Weight = Field(description="Against, for each percent of the guest's purse that it costs.")
    travel_minutes: Weight = Field(description="Against, for each minute of walking.")
    wait_minutes: Weight = Field(description="Against, for each minute of expected waiting.")
    repetition: Weight = Field(description="Against, for each earlier visit.")


class GuestBalance(BalanceTable):
    """How guests arrive, choose and feel."""

    population_cap: Annotated[int, Field(ge=1, le=10_000)] = Field(description="The most guests in the inn at once.")
    schedule_profiles: dict[Name, Annotated[tuple[Weight, ...], Field(min_length=24, max_length=24)]] = Field(
        min_length=1, description="For each profile, the share of a day's arrivals in each hour from 00:00."
    )
    arrivals_base_percent: Factor = Field(
        description="Arrivals at Reputation 0, as a percentage of `arrivals_per_day`."
    )
    arrivals_percent_per_reputation: Percent = Field(description="What each point of Reputation adds to that.")
    arrivals_percent_at_full_heat: Percent = Field(description="The share of guests who still come at Heat 100.")
    starting_need_spread: Percent = Field(description="Points by which a guest's needs on arrival vary either way.")
    night: TimeWindow = Field(description="When guests think of nightlife.")
    utility: UtilityWeights = Field(description="How a guest weighs facilities.")
    utility_jitter: Percent = Field(description="Points by which whim moves a utility either way.")
    exit_threshold: Annotated[int, Field(ge=-10_000, le=10_000)] = Field(
        description="A guest whose best choice is worth less than this leaves."
    )
    checkout_at: TimeOfDay = Field(description="When a night's lodging ends.")
    stay_after_checkout_minutes: Minutes = Field(description="How long a guest may linger after getting up.")
    wait_penalty_percent: Factor = Field(description="Satisfaction lost for each 100 minutes in a queue.")
    price_penalty_percent: Factor = Field(description="Satisfaction lost if a service costs the guest's whole purse.")
    let_down_satisfaction: Percent = Field(description="How a guest rates giving up on a queue, or finding nothing.")


class StaffBalance(BalanceTable):
    """The staff."""


class AuthorityBalance(BalanceTable):
    """The attention of the law."""

    heat_decay_per_day: Percent = Field(description="Points that Heat falls at each settlement.")
    suspicion_follow_percent: Percent = Field(description="How much of the way to Heat suspicion moves each day.")


class RelationshipBalance(BalanceTable):
    """Relationships."""


class ConstructionBalance(BalanceTable):
    """The building, and the ways through it."""

    opening_layout: Annotated[str, Ref(("layout",))] = Field(description="The inn as a new game finds it.")
    walk_cost_per_minute: Annotated[int, Field(ge=1, le=10_000)] = Field(
        description="Cost that a walker covers a minute."
    )
    walkway_cost: Annotated[int, Field(ge=1, le=10_000)] = Field(description="Cost of one cell along a floor.")
    stairs_cost: Annotated[int, Field(ge=1, le=10_000)] = Field(description="Cost of one floor by the stairs.")


BALANCE_TABLES: dict[str, type[BalanceTable]] = {
    "balance.time": TimeBalance,
    "balance.economy": EconomyBalance,
    "balance.guest": GuestBalance,
    "balance.staff": StaffBalance,
    "balance.authority": AuthorityBalance,
    "balance.relationship": RelationshipBalance,
    "balance.construction": ConstructionBalance,
}
