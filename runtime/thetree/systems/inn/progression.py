"""The record of ranks, research, investments and quests. Their conditions and actions are the story's to run."""

from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.progress import Advance, Quest, QuestState
from thetree.systems.inn.logistics import purchasing, wants
from thetree.systems.place import changes
from thetree.systems.place.facilities import status
from thetree.systems.records import ledger, notices, standing
from treeschema.scalars import MINUTES_PER_DAY, LedgerCategory
from treeschema.triggers import Fact


def note_rank(sim: Simulation) -> None:
    state = sim.state
    advance = Advance(state.standing.rank, sim.now, state.standing.faith_lifetime, state.economy.guests_lifetime)
    sim.journal.append(state.progress.advances, advance)


def advance_rank(sim: Simulation) -> None:
    """Raises the rank, wholly or not at all. The map's bounds follow from the rank, so no cell moves."""
    with sim.transaction():
        rank = sim.journal.edit(sim.state.standing).rank = sim.state.standing.rank + 1
        changes.review_everything(sim)
        note_rank(sim)
        sim.emit(Fact.WORLD_TREE_RANK_ADVANCED, "progression", rank=rank)
        notices.notify(sim, Severity.INFO, "rank", sim.phrase("notice.rank", rank=rank))


def start_research(sim: Simulation, research_id: str) -> None:
    research = sim.content.research[research_id]
    standing.add_value(sim, "faith", -research.faith)
    sim.journal.put(sim.state.progress.researching, research_id, sim.now + research.minutes)


def is_taken_up(sim: Simulation, investment_id: str) -> bool:
    """Whether an investment is under way, or has been made and cannot be repeated."""
    progress, repeatable = sim.state.progress, sim.content.investments[investment_id].repeatable
    return investment_id in progress.investing or (investment_id in progress.matured and not repeatable)


def start_investment(sim: Simulation, investment_id: str) -> None:
    investment = sim.content.investments[investment_id]
    ledger.pay(sim, investment.gold, LedgerCategory.CONSTRUCTION_CASH_FLOW, source=investment_id)
    sim.journal.put(sim.state.progress.investing, investment_id, sim.now + investment.days * MINUTES_PER_DAY)


def take_finished(sim: Simulation) -> list[str]:
    """The research and investments whose time has come."""
    progress = sim.state.progress
    finished = sorted(
        key for key, due in (*progress.researching.items(), *progress.investing.items()) if due <= sim.now
    )
    for key in finished:
        if key in progress.researching:
            sim.journal.put(progress.researched, key, sim.now)
            _learn(sim, key)
        else:
            sim.journal.add(progress.matured, key, 1)
        sim.journal.discard(progress.researching, key)
        sim.journal.discard(progress.investing, key)
    return finished


def _learn(sim: Simulation, research_id: str) -> None:
    """Wakes what waits for this research, and has stations want and order what their new recipes use."""
    sim.naps.announce(research_id)
    wants.recipes_changed(sim)
    for recipe in sim.content.recipes.values():
        for station in status.built(sim, recipe.station) if research_id in recipe.research_requirements else ():
            purchasing.order_for_new_facility(sim, station)


def start_quest(sim: Simulation, quest_id: str, title: Message) -> None:
    definition = sim.content.quests[quest_id]
    deadline_at = definition.deadline_minutes and sim.now + definition.deadline_minutes
    sim.journal.put(sim.state.progress.quests, quest_id, Quest(QuestState.ACTIVE, sim.now, deadline_at))
    sim.naps.announce(quest_id)
    notices.notify(sim, Severity.INFO, "quest", sim.phrase("notice.quest_started", name=title), quest_id)


def end_quest(sim: Simulation, quest_id: str, state: QuestState) -> None:
    quest = sim.state.progress.quests[quest_id]
    sim.journal.put(sim.state.progress.quests, quest_id, Quest(state, quest.started_at, quest.deadline_at))
    sim.naps.announce(quest_id)


def quest_state(sim: Simulation, quest_id: str) -> QuestState | None:
    quest = sim.state.progress.quests.get(quest_id)
    return quest.state if quest else None
