"""The table of money, goods and demand."""

from typing import Annotated

from pydantic import Field

from packschema.markers import Ref
from packschema.model import Model
from packschema.scalars import Amount, Count, Percent, Range, Tag
from treeschema.conditions import Conditions
from treeschema.kinds.balance.table import BalanceTable, Day, Positive
from treeschema.scalars import Days, Duration, Factor, ItemId, ResearchId


class Loan(Model):
    """The one loan that is offered."""

    gold: Amount = Field(description="How much.")
    daily_interest_percent: Percent = Field(description="Of what is still owed, at each settlement.")


class DemandRules(Model):
    """Demand for each tag, from 0 to 200, where 100 is neutral. It is worked out each hour."""

    by_hour: dict[Tag, Day] = Field(
        description="For a tag, its base demand in each hour from 00:00. Other tags stand at 100."
    )
    reputation_percent: Factor = Field(description="Points gained for each 100 of Reputation above where it started.")
    unmet_need_points: Percent = Field(
        description="Points for each recent guest who left with a need that the tag serves."
    )
    price_rise_percent: Factor = Field(description="Points lost for each 100% of recent price rises.")
    wait_percent: Factor = Field(description="Points lost for each 100 minutes of recent waiting.")
    recent_kept_percent: Annotated[Percent, Field(le=99)] = Field(
        50, description="How much of recent unmet needs, price rises and waiting still counts after each hour."
    )
    fashion_points: Percent = Field(description="Points for the tag that is in fashion today.")
    price_percent: Percent = Field(description="How much of demand's swing shows in prices.")
    arrivals_percent: Percent = Field(description="How much of it shows in arrivals.")
    utility_percent: Factor = Field(description="Utility for each 100 points above neutral.")


class GoodsRules(Model):
    """Stock and hauling."""

    waste_item: ItemId = Field(
        description="What spoiled goods turn into. It is carried to the entrance and thrown out."
    )
    neutral_quality: Percent = Field(
        description="The quality of goods from nowhere in particular, which neither helps nor harms."
    )
    quality_percent: Factor = Field(
        description="How much of the goods' quality above neutral shows in what is made of them."
    )
    stock_rounds: Positive = Field(
        description="A facility keeps the goods for this many services in each of its places."
    )
    fuel_hours: Positive = Field(description="A furnace keeps fuel for this long.")
    restock_at_percent: Annotated[Percent, Field(ge=50)] = Field(
        50, description="A facility is filled up when it is down to this share of what it keeps."
    )
    new_order_percent: Annotated[int, Range(100, 1000)] = Field(
        200, description="A new facility's standing orders buy up to this much of what it keeps."
    )
    homemade_first: bool = Field(False, description="A standing order takes what the inn has made before it buys any.")
    reservation_minutes: Duration = Field(
        description="Goods set aside for a haul that has not begun are freed after this."
    )
    restock_priority: Percent = Field(
        description="The priority of a haul to a facility that has run out; others have the task's own."
    )
    put_away_priority: Percent = Field(description="The priority of a haul to a store, or of waste.")


class Rise(Model):
    """A figure that grows as the game goes on: the day's entry plus the rank's. A list's last entry holds for ever."""

    by_day: tuple[Amount, ...] = Field((), max_length=1000, description="For each business day, from the first.")
    by_rank: tuple[Amount, ...] = Field((), max_length=7, description="For each rank, from 1.")

    def at(self, day: int, rank: int) -> int:
        return sum(steps[min(at, len(steps)) - 1] for steps, at in ((self.by_day, day), (self.by_rank, rank)) if steps)


class Rises(Model):
    """What gets harder. The player sees each step ahead of time, and is told again on the morning before."""

    expectations: Rise = Field(Rise(), description="Points added to each guest's `expected_quality`.")
    wages: Rise = Field(Rise(), description="Percent added to wages, each morning.")
    goods: Rise = Field(Rise(), description="Percent added to suppliers' prices.")
    rent: Rise = Field(Rise(), description="Gold that is due at each settlement.")


class EconomyBalance(BalanceTable):
    """Money, goods and standing."""

    starting_gold: Amount = Field(description="Cash in a new game.")
    starting_materials: Amount = Field(description="Materials in a new game.")
    starting_reputation: Percent = Field(description="Reputation in a new game.")
    materials_price: Amount = Field(description="Gold for one of Materials.")
    mana_price_per_thousand: Amount = Field(description="Gold for each 1,000 Mana drawn from the tree.")
    tax_percent: Percent = Field(description="The share of each day's declared profit that is paid as tax.")
    built_asset_percent: Percent = Field(description="The share of building costs that counts in the inn's assets.")
    bankrupt_after_settlements: Count = Field(description="Settlements in a row with debt unpaid that end the game.")
    bankruptcy_ending: Annotated[str, Ref(("ending",))] | None = Field(
        None, description="Told then, unless an ending has been reached already."
    )
    neutral_satisfaction: Percent = Field(description="The day's mean satisfaction that leaves Reputation as it is.")
    satisfaction_per_reputation: Count = Field(description="Points of mean satisfaction for one point of Reputation.")
    max_daily_reputation: Percent = Field(description="The most that guests can move Reputation in a day.")
    faith_satisfaction: Percent = Field(description="A guest who leaves at least this satisfied gives Faith.")
    faith_per_guest: Percent = Field(1, description="The Faith that each such guest gives.")
    quality_price_percent: Factor = Field(
        description="Percent added to a price for each 100 points of quality above the service's own."
    )
    debt_due_days: Annotated[Days, Field(ge=1)] = Field(
        description="Days after leaving at which a guest's debt is paid or written off, and lost property given away."
    )
    debt_repaid_percent: Percent = Field(description="The odds that it is paid.")
    rank_requirements: Annotated[tuple[Conditions, ...], Field(min_length=6, max_length=6)] = Field(
        description="What must hold for the tree to be raised to ranks 2 to 7."
    )
    auto_order_research: ResearchId | None = Field(None, description="The player can set standing orders after this.")
    loan: Loan = Field(description="The one loan that is offered.")
    rises: Rises = Field(Rises(), description="Expectations and costs that grow with the days and the rank.")
    demand: DemandRules = Field(description="What guests are in the mood for.")
    goods: GoodsRules = Field(description="Stock and hauling.")
