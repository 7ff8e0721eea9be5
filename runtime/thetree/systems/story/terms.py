"""A scenario's start, and the judging of its terms."""

from thetree.engine.clock import FIRST_MINUTE
from thetree.engine.simulation import Simulation
from thetree.systems.records import standing
from thetree.systems.story import conditions, endings, values
from treeschema.kinds.scenario import Scenario
from treeschema.scalars import MINUTES_PER_DAY


def begin(sim: Simulation) -> None:
    """Sets what the balance tables have no starting value for."""
    for offered in filter(None, (sim.difficulty, sim.scenario)):
        for flag in offered.flags:
            standing.set_flag(sim, flag, on=True)
    for name in ("faith", "influence", "heat", "suspicion"):
        if sim.scenario and (amount := getattr(sim.scenario.start, name)):
            values.add(sim, name, amount)


def deadline_of(scenario: Scenario) -> int | None:
    return scenario.days and FIRST_MINUTE + scenario.days * MINUTES_PER_DAY


def judge(sim: Simulation) -> None:
    is_open = sim.now > FIRST_MINUTE and not sim.state.progress.ending
    if (scenario := sim.scenario) and is_open and (ending_id := _verdict(sim, scenario)):
        endings.end_game(sim, ending_id)


def _verdict(sim: Simulation, scenario: Scenario) -> str | None:
    for defeat in scenario.defeats.values():
        if conditions.all_hold(sim, defeat.conditions):
            return defeat.ending
    deadline = deadline_of(scenario)
    is_due = deadline is not None and sim.now >= deadline
    may_win = is_due or deadline is None or scenario.wins_early
    if scenario.won_ending and may_win and conditions.all_hold(sim, scenario.goals):
        return scenario.won_ending
    return scenario.lost_ending if is_due else None
