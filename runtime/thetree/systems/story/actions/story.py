"""The actions on flags, counters, events, quests, endings and sounds, and those that hold other actions."""

from thetree.engine.errors import RefusedError
from thetree.engine.randomness import Stream, pick_weighted
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.systems.inn import progression
from thetree.systems.records import standing
from thetree.systems.story import annal_writer, conditions, endings, readers, schedule
from thetree.systems.story.actions.executor import ActionRun, apply, apply_all
from treeschema import actions as schema


@apply.register
def _set_flag(action: schema.SetFlag, sim: Simulation, run: ActionRun) -> None:
    standing.set_flag(sim, action.set_flag, on=True)


@apply.register
def _clear_flag(action: schema.ClearFlag, sim: Simulation, run: ActionRun) -> None:
    standing.set_flag(sim, action.clear_flag, on=False)


@apply.register
def _add_counter(action: schema.AddCounter, sim: Simulation, run: ActionRun) -> None:
    change = action.add_counter
    standing.set_counter(sim, change.name, standing.counter(sim, change.name) + run.number(sim, change.amount))


@apply.register
def _set_counter(action: schema.SetCounter, sim: Simulation, run: ActionRun) -> None:
    standing.set_counter(sim, action.set_counter.name, run.number(sim, action.set_counter.value))


@apply.register
def _schedule_event(action: schema.ScheduleEvent, sim: Simulation, run: ActionRun) -> None:
    schedule.add(sim, action.schedule_event, run.roles, run.instance_id)


@apply.register
def _cancel_event(action: schema.CancelEvent, sim: Simulation, run: ActionRun) -> None:
    schedule.cancel(sim, action.cancel_event)


@apply.register
def _write_annal(action: schema.WriteAnnal, sim: Simulation, run: ActionRun) -> None:
    annal_writer.write(sim, action.write_annal)


@apply.register
def _start_quest(action: schema.BeginQuest, sim: Simulation, run: ActionRun) -> None:
    quest_id = action.start_quest
    if progression.quest_state(sim, quest_id):
        raise RefusedError(Refusal(ResultCode.CONFLICT, sim.phrase("refusal.already_so"), quest_id))
    progression.start_quest(sim, quest_id, readers.title_of(sim, quest_id))


@apply.register
def _end_game(action: schema.EndGame, sim: Simulation, run: ActionRun) -> None:
    endings.end_game(sim, action.end_game)


@apply.register
def _play_sound(action: schema.PlaySound, sim: Simulation, run: ActionRun) -> None:
    sim.play_sound(action.play_sound)


@apply.register
def _branch(action: schema.If, sim: Simulation, run: ActionRun) -> None:
    holds = conditions.all_hold(sim, action.branch.conditions, run.roles)
    apply_all(sim, action.branch.then if holds else action.branch.otherwise, run)


@apply.register
def _random(action: schema.Random, sim: Simulation, run: ActionRun) -> None:
    outcomes = action.random
    weights = {name: run.number(sim, outcome.weight) for name, outcome in outcomes.items()}
    drawn = pick_weighted(sim, Stream.EVENT, run.event_id, weights)
    outcome = outcomes.get(sim.fixed_outcome or drawn) or outcomes[drawn]
    if outcome.result:
        sim.journal.append(run.results, outcome.result)
    apply_all(sim, outcome.actions, run)
