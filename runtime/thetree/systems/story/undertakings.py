"""What comes of research, investments and quests, and the raids that come by chance."""

from thetree.engine.randomness import Stream, passes
from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.state.progress import QuestState
from thetree.state.story import Actor
from thetree.systems.inn import progression
from thetree.systems.law import inspections, raids
from thetree.systems.records import notices
from thetree.systems.story import actions, conditions, lulls, narration, readers
from treeschema.actions import Actions
from treeschema.kinds.progress import Starter
from treeschema.values import ENDLESS

_QUEST_CHECK_MINUTES = 5


def play_out(
    sim: Simulation, source_id: str, steps: Actions, *result_keys: str | None, roles: dict[str, Actor] | None = None
) -> None:
    """Actions that belong to no event. One that fails is skipped, since nothing could take the rest back."""
    run = actions.ActionRun(source_id, roles or {}, skips_failures=True, results=[key for key in result_keys if key])
    with sim.transaction():
        actions.apply_all(sim, steps, run)
        if run.results:
            texts = narration.lines(sim, run.results, run.roles)
            narration.write_page(sim, source_id, readers.title_of(sim, source_id), texts, run.roles)


def run_minute(sim: Simulation) -> None:
    """Each quest sleeps under its ID, until the condition that it waits for may have come to hold."""
    progress, content = sim.state.progress, sim.content
    for key in progression.take_finished(sim) if progress.researching or progress.investing else ():
        done = content.research.get(key) or content.investments[key]
        _announce(sim, sim.phrase("notice.finished", name=readers.title_of(sim, key)), key)
        play_out(sim, key, done.actions, done.result)
    unstarted = [key for key in sim.cached(_self_starting) if key not in progress.quests]
    for key in unstarted:
        if not sim.naps.is_asleep(key, sim.now):
            _offer_quest(sim, key)
    active = sorted([key for key, quest in progress.quests.items() if quest.state is QuestState.ACTIVE])
    for key in active:
        if not sim.naps.is_asleep(key, sim.now):
            _judge_quest(sim, key)
    finishes_at = min([ENDLESS, *progress.researching.values(), *progress.investing.values()])
    sim.naps.sleep_while(run_minute, [*unstarted, *active], until=finishes_at)


def _self_starting(sim: Simulation) -> list[str]:
    return [key for key, quest in sim.content.quests.items() if quest.started_by is Starter.ITSELF]


def _offer_quest(sim: Simulation, key: str) -> None:
    if wait_minutes := (1 - sim.now) % _QUEST_CHECK_MINUTES:
        sim.naps.sleep(key, until=sim.now + wait_minutes)
    elif unmet := conditions.first_unmet(sim, sim.content.quests[key].conditions):
        lulls.sleep_on_term(sim, key, unmet)
    else:
        progression.start_quest(sim, key, readers.title_of(sim, key))


def draw_raid(sim: Simulation) -> None:
    for key, raid in sim.content.raids.items():
        possible = raid.daily_chance and not sim.state.authority.raid and conditions.all_hold(sim, raid.conditions)
        if possible and passes(sim, Stream.AUTHORITY, key, raid.daily_chance):
            raids.schedule(sim, key, inspections.some_time_in(sim, sim.content.authority_balance.defense.hours))


def _judge_quest(sim: Simulation, key: str) -> None:
    quest, deadline_at = sim.content.quests[key], sim.state.progress.quests[key].deadline_at
    if (unmet := conditions.first_unmet(sim, quest.goals)) is None:
        progression.end_quest(sim, key, QuestState.DONE)
        _announce(sim, sim.phrase("notice.finished", name=readers.title_of(sim, key)), key)
        play_out(sim, key, quest.actions, quest.result)
    elif deadline_at is not None and sim.now >= deadline_at:
        progression.end_quest(sim, key, QuestState.FAILED)
        _announce(sim, sim.phrase("notice.quest_failed", name=readers.title_of(sim, key)), key)
        play_out(sim, key, quest.failure_actions, quest.failure_result)
    else:
        lulls.sleep_on_term(sim, key, unmet, deadline_at or ENDLESS)


def _announce(sim: Simulation, message: Message, key: str) -> None:
    notices.notify(sim, Severity.INFO, message.key, message, key)
