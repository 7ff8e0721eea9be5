"""The score at an ending."""

from thetree.engine.simulation import Simulation
from thetree.state.progress import ScoreLine
from thetree.systems.story import conditions, readers
from treeschema.kinds.progress import Outcome
from treeschema.rounding import scale
from treeschema.setup import DEFAULT_SETUP


def itemise(sim: Simulation, outcome: Outcome) -> list[ScoreLine]:
    """The difficulty's share comes last, so that the score is the sum of the lines."""
    scenarios = filter(None, (sim.scenario, DEFAULT_SETUP.scenario_in(sim.content)))
    lines = [
        ScoreLine(readers.story_text(sim, item.text), points)
        for item in next((it.score for it in scenarios if it.score), {}).values()
        if (outcome is Outcome.WON or not item.won)
        and conditions.all_hold(sim, item.conditions)
        and (points := readers.number(sim, item.points))
    ]
    earned = max(0, sum(it.points for it in lines))
    if (difficulty := sim.difficulty) and (bonus := scale(earned, [difficulty.score_percent]) - earned):
        lines.append(ScoreLine(sim.phrase("story.score_share", percent=difficulty.score_percent), bonus))
    return lines
