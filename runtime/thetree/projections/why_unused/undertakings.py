"""What keeps a quest, research, an investment, a hiring or an order from being carried through."""

from collections.abc import Iterator

from thetree.engine.simulation import Simulation
from thetree.projections.why_unused.holdups import Hitch, Holdup
from thetree.state.progress import QuestState
from thetree.systems.records import ledger
from thetree.systems.story import values
from treeschema.scalars import MINUTES_PER_DAY


def of_quest(sim: Simulation, key: str) -> Iterator[Holdup]:
    if (quest := sim.state.progress.quests.get(key)) is None:
        yield Holdup(Hitch.NOT_ORDERED)
    elif quest.state is QuestState.FAILED:
        yield Holdup(Hitch.DEADLINE, needs=sim.content.quests[key].deadline_minutes or 0)
    else:
        yield Holdup(Hitch.UNDER_WAY, had=sim.now - quest.started_at)


def of_research(sim: Simulation, key: str) -> Iterator[Holdup]:
    research, under_way, faith = (
        sim.content.research[key],
        sim.state.progress.researching,
        values.game_value(sim, "faith"),
    )
    if key in under_way:
        yield Holdup(Hitch.UNDER_WAY, needs=research.minutes, had=research.minutes - (under_way[key] - sim.now))
    elif faith < research.faith:
        yield Holdup(Hitch.FAITH, needs=research.faith, had=faith)
    else:
        yield from [Holdup(Hitch.BUSY, it) for it in under_way] or [Holdup(Hitch.NOT_ORDERED)]


def of_investment(sim: Simulation, key: str) -> Iterator[Holdup]:
    investment, matures_at = sim.content.investments[key], sim.state.progress.investing.get(key)
    minutes, gold = investment.days * MINUTES_PER_DAY, ledger.cash(sim)
    if matures_at is not None:
        yield Holdup(Hitch.UNDER_WAY, needs=minutes, had=minutes - (matures_at - sim.now))
    else:
        yield Holdup(Hitch.GOLD if gold < investment.gold else Hitch.NOT_ORDERED, needs=investment.gold, had=gold)


def of_role(sim: Simulation, key: str) -> Iterator[Holdup]:
    wages, gold = [it.wage for it in sim.state.workforce.candidates.values() if it.role_id == key], ledger.cash(sim)
    if wages:
        yield Holdup(Hitch.GOLD if gold < min(wages) else Hitch.NOT_ORDERED, needs=min(wages), had=gold)
    else:
        roles = (it for it in sim.content.roles.values() if it.unlock_rank <= sim.state.standing.rank)
        total = sum(it.hiring_weight for it in roles)
        yield Holdup(Hitch.NO_CANDIDATE, needs=total, had=sim.content.roles[key].hiring_weight)


def of_order(_: Simulation, __: str) -> Iterator[Holdup]:
    """Only whoever gives the order learns why it is refused."""
    yield Holdup(Hitch.NOT_STARTED)
