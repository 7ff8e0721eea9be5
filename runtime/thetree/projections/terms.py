"""What kind of game this is, its terms of victory, and its score."""

from msgspec import Struct

from thetree.commands.progress import requirements_of
from thetree.engine.simulation import Simulation
from thetree.projections.progress import Requirement, word_requirements
from thetree.projections.words import Translator
from thetree.systems.story import readers
from thetree.systems.story.terms import deadline_of
from treeschema.kinds.progress import WordedGoal
from treeschema.terms import Predicate
from treeschema.variables import ValueVar


class TermsView(Struct, frozen=True):
    name: str
    description: str
    goals: tuple[Requirement, ...]
    defeats: tuple[str, ...]
    deadline: int | None
    rank_wanted: int
    """The rank that a goal asks for, or 0."""
    restated_by: frozenset[str]
    """The quests that ask for nothing but what these goals do."""


def terms(sim: Simulation, words: Translator) -> TermsView | None:
    """Gives None if the game has none, or has reached its ending."""
    it = sim.scenario
    if it is None or sim.state.progress.ending or not (it.goals or it.days or it.defeats):
        return None
    tests = [goal.term for goal in it.goals if not isinstance(goal, WordedGoal)]
    ranks = [test.allowed[0][0] for test in tests if isinstance(test, Predicate) and _asks_for_rank(test)]
    active = sim.state.progress.quests.keys() & sim.content.quests.keys()
    return TermsView(
        words.text(it.display_name),
        words.text(it.description),
        word_requirements(sim, words, it.goals),
        tuple(words.say(readers.story_text(sim, defeat.text)) for defeat in it.defeats.values()),
        deadline_of(it),
        max(ranks, default=0),
        frozenset(key for key in active if all(goal in it.goals for goal in sim.content.quests[key].goals)),
    )


def days_allowed(sim: Simulation, _: Translator) -> int | None:
    return sim.scenario.days if sim.scenario and not sim.state.progress.ending else None


def ranks_ahead(sim: Simulation, words: Translator, up_to: int) -> dict[int, tuple[Requirement, ...]]:
    ranks = range(sim.state.standing.rank + 1, up_to + 1)
    return {rank: word_requirements(sim, words, requirements_of(sim, rank)) for rank in ranks}


def setup_names(sim: Simulation, words: Translator) -> list[str]:
    """Names the scenario and the difficulty, as far as the game has them."""
    return [words.text(it.display_name) for it in (sim.scenario, sim.difficulty) if it]


class ScoreView(Struct, frozen=True):
    lines: tuple[tuple[str, int], ...]
    total: int


def score(sim: Simulation, words: Translator) -> ScoreView | None:
    if not (ending := sim.state.progress.ending) or not ending.score:
        return None
    lines = tuple((words.say(it.text), it.points) for it in ending.score)
    return ScoreView(lines, max(0, sum(points for _, points in lines)))


def _asks_for_rank(test: Predicate) -> bool:
    return test.variable == ValueVar("rank") and bool(test.allowed)
