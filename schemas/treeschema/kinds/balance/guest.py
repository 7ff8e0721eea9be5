"""The table of guests."""

from typing import Annotated

from pydantic import Field

from packschema.model import Model
from packschema.scalars import Name, Percent, Range
from treeschema.kinds.balance.table import BalanceTable, Day, Positive, Weight
from treeschema.scalars import Duration, Factor, IncidentId, Minutes, Need, TimeOfDay

Rates = dict[Need, Weight]


class Arrivals(Model):
    """How many come, as percentages of each guest's `arrivals_per_day`."""

    base_percent: Factor = Field(description="At Reputation 0.")
    percent_per_reputation: Percent = Field(description="What each point of Reputation adds to that.")
    percent_at_full_heat: Percent = Field(description="The share who still come at Heat 100.")
    percent_when_full: Percent = Field(description="The share who still come when every place and queue is taken.")
    wealth_percent_at_full_influence: Factor = Field(description="What they bring at Influence 100.")
    max_failures: Positive = Field(description="A group that cannot get in this many times in a row goes away.")


class NeedRates(Model):
    """Tenths of a point by which needs grow each minute."""

    moving: Rates = Field(description="While walking.")
    waiting: Rates = Field(description="While standing or queuing.")
    served: Rates = Field(description="While being served.")
    asleep: Rates = Field(description="In bed.")
    hygiene_at_full_dirt: Weight = Field(description="Hygiene, in a facility whose dirt is 100.")
    medical_at_full_harm: Weight = Field(description="Medical, for each 100 of injury and illness.")
    intimacy_day: Weight = Field(description="Nightlife by day, for house members only.")
    intimacy_night: Weight = Field(description="Nightlife by night, for house members only.")


class UtilityWeights(Model):
    """What one point of each thing is worth when a guest chooses a service."""

    need_relief: Weight = Field(description="For each point of need that it would relieve.")
    preference: Weight = Field(description="For each point of liking for its tags.")
    wish: Weight = Field(0, description="On their first visit, if it might grant a wish that they still have.")
    quality: Weight = Field(description="For each point of quality.")
    novelty: Weight = Field(description="Once, if the guest has not been there yet.")
    group_fit: Weight = Field(description="For each companion who is there or on the way.")
    craving: Weight = Field(description="For each point of craving for its tags.")
    price_burden: Weight = Field(description="Against, for each percent of the guest's purse that it costs.")
    travel_minutes: Weight = Field(description="Against, for each minute of walking.")
    wait_minutes: Weight = Field(description="Against, for each minute of expected waiting.")
    risk: Weight = Field(description="Against, for each point of risk, in a guest who tolerates none.")
    illegality: Weight = Field(description="Against an illicit facility, for each point of `legal_sensitivity`.")
    repetition: Weight = Field(description="Against, for each earlier visit.")


class Patience(Model):
    """Minutes added to or taken from a guest's `base_patience` in a queue."""

    comfort_percent: Factor = Field(description="Added, for each 100 points of comfort at the door.")
    guided_minutes: Minutes = Field(description="Added, if they have had guidance.")
    crowding_minutes: Minutes = Field(description="Taken, for each person ahead.")
    tiredness_percent: Factor = Field(description="Taken, for each 100 points of need for sleep.")
    failure_minutes: Minutes = Field(description="Taken, for each earlier let-down.")
    craving_percent: Factor = Field(description="Added, for each 100 points of craving for the place.")
    progress_minutes: Minutes = Field(description="Added each time that the queue moves.")


class Satisfaction(Model):
    """Points added to or taken from a service's quality in a guest's verdict."""

    hospitality_percent: Factor = Field(
        description="Added, for each 100 points by which the staff's work is above neutral."
    )
    uniform_percent: Factor = Field(description="Added, for each 100 points of liking for the staff's uniform.")
    comfort_percent: Factor = Field(description="Added, for each 100 points of comfort.")
    price_percent: Factor = Field(
        description="Taken, for each 100% that the price is above the base price; added if below."
    )
    wait_percent: Factor = Field(description="Taken, for each 100 minutes in the queue.")
    expectation_percent: Factor = Field(
        0, description="Added, for each 100 points of quality above what the guest expects; taken if below."
    )
    wear_percent: Factor = Field(0, description="Taken, for each 100 points of durability that the room has lost.")
    interruption: Percent = Field(description="Taken, if the service was cut short.")
    danger: Percent = Field(description="Taken, if an incident happened there meanwhile.")
    let_down: Percent = Field(
        description="The whole verdict on giving up on a queue, being turned out, or finding nothing."
    )


class Lodging(Model):
    """A night's stay."""

    bedtime: TimeOfDay = Field(description="Lodgers who are still up go to bed.")
    sleepy_need: Percent = Field(description="They go sooner if their need for sleep reaches this.")
    checkout_at: TimeOfDay = Field(description="When a night ends.")
    stay_after_checkout_minutes: Minutes = Field(description="How long a guest may linger after getting up.")
    rest_minutes: Duration = Field(description="How long a lodger with nothing to do rests in their room.")
    extend_satisfaction: Percent = Field(description="Only lodgers this satisfied think of staying on.")


class Mishaps(Model):
    """The incidents that guests meet with."""

    accident: IncidentId = Field(description="At a risky facility.")
    accident_percent_at_full_risk: Percent = Field(
        description="The odds of that for a service whose `risk_level` is 100."
    )
    food_poisoning: IncidentId = Field(description="From spoiled goods.")
    food_poisoning_percent: Percent = Field(description="The odds of that.")
    unpaid_bill: IncidentId = Field(description="When a guest can neither pay nor owe.")
    collapse: IncidentId = Field(description="When anyone's health reaches 0.")


class GuestBalance(BalanceTable):
    """How guests arrive, choose and feel."""

    population_cap: Annotated[int, Range(1, 10_000)] = Field(description="The most guests in the inn at once.")
    schedule_profiles: Annotated[dict[Name, Day], Field(min_length=1)] = Field(
        description="For each profile, the share of a day's arrivals in each hour from 00:00."
    )
    arrivals: Arrivals = Field(description="How many come.")
    starting_need_spread: Percent = Field(description="Points by which a guest's needs on arrival vary either way.")
    need_rates: NeedRates = Field(description="How fast needs grow.")
    unmet_need: Percent = Field(description="A need this strong counts as unmet, and a medical one as an emergency.")
    utility: UtilityWeights = Field(description="How a guest weighs services.")
    utility_jitter: Percent = Field(description="Points by which whim moves a utility either way.")
    exit_threshold: Annotated[int, Range(-10_000, 10_000)] = Field(
        description="A guest whose best choice is worth less than this leaves."
    )
    max_wait_minutes: Duration = Field(description="Nobody sets off for a queue that is expected to take this long.")
    shorter_wait_minutes: Duration = Field(
        description="A walker turns to a nearer facility of the same kind if its wait is this much shorter."
    )
    look_elsewhere_percent: Annotated[int, Range(100, 1000)] = Field(
        200,
        description="A guest who has queued for over this much of the wait that they expected looks elsewhere.",
    )
    overstay_minutes: Minutes = Field(description="A guest walks out of a service this long after they meant to leave.")
    craving_decay_per_hour: Percent = Field(description="Points by which cravings fade.")
    rating_services: Positive = Field(
        4, description="A facility's rating and recent wait are running means over about this many services."
    )
    stand_in_minutes: Duration = Field(
        description="A service whose staff are lost fails if nobody takes over within this."
    )
    outage_minutes: Duration = Field(description="A service that loses its Mana fails if it is not back within this.")
    patience: Patience = Field(description="How long guests queue.")
    satisfaction: Satisfaction = Field(description="How guests judge a service.")
    lodging: Lodging = Field(description="A night's stay.")
    mishaps: Mishaps = Field(description="The incidents that guests meet with.")
