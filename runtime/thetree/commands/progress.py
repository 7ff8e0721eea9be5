"""Ranks, research, investments and quests."""

from thetree.commands.handler import Handler, already_so, not_found
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.systems.inn import progression
from thetree.systems.records import unlocks
from thetree.systems.story import readers, reasons
from treeschema.commands import AdvanceRank, StartInvestment, StartQuest, StartResearch
from treeschema.conditions import Conditions
from treeschema.kinds.progress import Starter


def requirements_of(sim: Simulation, rank: int) -> Conditions:
    return sim.content.economy_balance.rank_requirements[rank - 2]


def _check_rank(sim: Simulation, order: AdvanceRank) -> Refusal | None:
    if order.rank != sim.state.standing.rank + 1:
        return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.one_rank_at_a_time"))
    return reasons.refusal_unless(sim, requirements_of(sim, order.rank))


def _check_research(sim: Simulation, order: StartResearch) -> Refusal | None:
    research, progress = sim.content.research.get(order.research), sim.state.progress
    if research is None:
        return not_found(sim, order.research)
    if order.research in progress.researched or order.research in progress.researching:
        return already_so(sim, order.research)
    unmet = unlocks.lacking_research(sim, research.research_requirements) or reasons.refusal_unless(
        sim, research.conditions
    )
    busy = Refusal(ResultCode.CONFLICT, sim.phrase("refusal.one_research_at_a_time")) if progress.researching else None
    return unmet or busy or reasons.shortage(sim, faith=research.faith)


def _check_investment(sim: Simulation, order: StartInvestment) -> Refusal | None:
    investment = sim.content.investments.get(order.investment)
    if investment is None:
        return not_found(sim, order.investment)
    if progression.is_taken_up(sim, order.investment):
        return already_so(sim, order.investment)
    return reasons.refusal_unless(sim, investment.conditions) or reasons.shortage(sim, gold=investment.gold)


def _check_quest(sim: Simulation, order: StartQuest) -> Refusal | None:
    quest = sim.content.quests.get(order.quest)
    if quest is None or quest.started_by is not Starter.PLAYER:
        return not_found(sim, order.quest)
    return (
        already_so(sim, order.quest)
        if order.quest in sim.state.progress.quests
        else reasons.refusal_unless(sim, quest.conditions)
    )


HANDLERS = (
    Handler(AdvanceRank, _check_rank, lambda sim, _: progression.advance_rank(sim)),
    Handler(StartResearch, _check_research, lambda sim, it: progression.start_research(sim, it.research)),
    Handler(
        StartInvestment,
        _check_investment,
        lambda sim, it: progression.start_investment(sim, it.investment),
        moves_gold=True,
    ),
    Handler(
        StartQuest,
        _check_quest,
        lambda sim, it: progression.start_quest(sim, it.quest, readers.title_of(sim, it.quest)),
    ),
)
