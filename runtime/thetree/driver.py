"""A simulation with its bundle, kernel and language: what the parts of a `Game` share."""

from collections.abc import Callable

from thetree.engine.simulation import Simulation
from thetree.kernel import Kernel
from thetree.projections.words import Translator
from thetree.state.game import GameState
from thetree.timetable import Timetable
from treeschema.bundle import Bundle

DEFAULT_LANGUAGE = "en"


class Driver:
    def __init__(self, bundle: Bundle, state: GameState, timetable: Timetable) -> None:
        self.bundle, self.timetable = bundle, timetable
        self.sim = Simulation(state, bundle.registry, bundle.versions)
        self.kernel = Kernel(self.sim, timetable)
        self.inside_a_minute = False
        self.version = 0
        """A number that goes up whenever a snapshot may have gone stale."""
        self.language, self.words = DEFAULT_LANGUAGE, Translator(bundle, DEFAULT_LANGUAGE, state.story.quotes)

    def run(self, rules: Callable[[], None]) -> None:
        """Runs rules. If they raise, the game is left inside its minute, and can no longer be saved."""
        self.inside_a_minute = True
        rules()
        self.inside_a_minute = False
