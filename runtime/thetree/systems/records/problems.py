"""The day's tally of what has gone wrong. No rule reads it, so it changes nothing but what players know."""

from thetree.engine.clock import MINUTES_PER_HOUR
from thetree.engine.simulation import Simulation
from thetree.state.problems import Trouble
from treeschema.problems import Cause
from treeschema.scalars import MINUTES_PER_DAY


def note(
    sim: Simulation,
    cause: Cause,
    place_id: str = "",
    *,
    definition_id: str = "",
    subject: str = "",
    text_key: str = "",
    count: int = 1,
    gold: int = 0,
    points: int = 0,
    guests: int = 0,
) -> None:
    """Adds to the tally, which has one entry for each cause, place and subject however often it happens."""
    if facility := sim.state.facilities.get(place_id):
        definition_id = facility.definition_id
    key, troubles = f"{cause}/{place_id or definition_id}/{subject}", sim.state.troubles
    if (trouble := troubles.get(key)) is None:
        sim.journal.put(troubles, key, trouble := Trouble(cause, place_id, definition_id, subject, text_key))
    sim.journal.edit(trouble).count += count
    trouble.gold += gold
    trouble.points += points
    trouble.guests += guests
    sim.journal.add(trouble.by_hour, str(sim.now % MINUTES_PER_DAY // MINUTES_PER_HOUR), count)
