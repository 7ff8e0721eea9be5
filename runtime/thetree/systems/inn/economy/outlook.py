"""What a later day or rank will bring: dearer living, and guests who ask for more."""

from thetree.engine.simulation import Simulation
from thetree.state.message import Message
from thetree.state.notices import Severity
from thetree.systems.records import notices, rises


def changes(sim: Simulation, before: tuple[int, int], after: tuple[int, int]) -> list[Message]:
    """Words what rises, and what is newly asked for, between two pairs of a day and a rank."""
    found = [
        sim.phrase(f"rise.{name}", count=level)
        for name in rises.NAMES
        if (level := rises.level_at(sim, name, *after)) != rises.level_at(sim, name, *before)
    ]
    for key, kind in sim.content.guests.items():
        # A kind that waits on conditions may be a secret, until it has started to come.
        is_known = (
            kind.arrivals_per_day and not kind.disabled and (not kind.conditions or key in sim.state.visitors.roads)
        )
        for wish in kind.wishes.values() if is_known else ():
            rank = max(kind.unlock_rank, wish.from_rank)
            was_asked, is_asked = (wish.from_day <= at[0] and rank <= at[1] for at in (before, after))
            if is_asked and not was_asked:
                found.append(sim.phrase("rise.wish", kind=Message(kind.display_name), asks=Message(wish.asks)))
    return found


def warn(sim: Simulation) -> None:
    """Tells the player what changes tomorrow."""
    day, rank = sim.business_day, sim.state.standing.rank
    for number, change in enumerate(changes(sim, (day, rank), (day + 1, rank))):
        notices.notify(sim, Severity.INFO, f"outlook_{number}", sim.phrase("notice.from_tomorrow", change=change))
