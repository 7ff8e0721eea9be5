"""Where the Build panel lists each room, and what would unlock it."""

from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from treeschema.kinds.build_category import BuildCategory, category_of


def categories(sim: Simulation, words: Translator) -> dict[str, str]:
    """Gives their names by ID, in order."""
    return {key: words.text(it.display_name) for key, it in sim.cached(_categories).items()}


def room_categories(sim: Simulation, _: Translator) -> dict[str, str]:
    """Gives each room's category, or an empty ID if none will have it."""
    return sim.cached(_room_categories)


def research_lacking(sim: Simulation, words: Translator, definition_id: str) -> list[str]:
    content, done = sim.content, sim.state.progress.researched
    wanted = (content.facilities.get(definition_id) or content.fixtures[definition_id]).research_requirements
    return [words.text(content.research[key].display_name) for key in wanted if key not in done]


def _categories(sim: Simulation) -> dict[str, BuildCategory]:
    return dict(sorted(sim.content.all(BuildCategory).items(), key=lambda it: it[1].order))


def _room_categories(sim: Simulation) -> dict[str, str]:
    return {key: category_of(key, it, sim.cached(_categories)) for key, it in sim.content.facilities.items()}
