"""What guests come for and expect, and what having it or going without does to their stay."""

from thetree.engine.simulation import Simulation
from thetree.state.guests import Guest
from thetree.systems.records import rises
from treeschema.kinds.guest import Guest as GuestDefinition
from treeschema.kinds.guest import Wish
from treeschema.scalars import in_window


def is_current(sim: Simulation, wish: Wish) -> bool:
    return wish.from_day <= sim.business_day and wish.from_rank <= sim.state.standing.rank


def on_arrival(sim: Simulation, tastes: GuestDefinition) -> list[str]:
    """Names the wishes of someone who arrives now."""
    return [
        name
        for name, wish in sorted(tastes.wishes.items())
        if is_current(sim, wish) and (wish.arriving is None or in_window(sim.now, wish.arriving))
    ]


def held_by(sim: Simulation, guest: Guest) -> dict[str, Wish]:
    """Gives a guest's wishes, but for any that a changed pack has taken from their kind."""
    known = kind.wishes if (kind := sim.content.guests.get(guest.definition_id)) else {}
    return {name: known[name] for name in sorted(guest.wishes) if name in known}


def missed(sim: Simulation, guest: Guest) -> dict[str, Wish]:
    """Gives the wishes that have not been granted so far."""
    if all(guest.wishes.values()):
        return {}
    return {name: wish for name, wish in held_by(sim, guest).items() if not guest.wishes[name]}


def is_granted_by(wish: Wish, tags: tuple[str, ...], price: int, quality: int) -> bool:
    return wish.tag in tags and quality >= wish.min_quality and (wish.max_price is None or price <= wish.max_price)


def grant(sim: Simulation, guest: Guest, tags: tuple[str, ...], price: int, quality: int) -> None:
    for name, wish in missed(sim, guest).items():
        if is_granted_by(wish, tags, price, quality):
            sim.journal.put(guest.wishes, name, True)


def points(sim: Simulation, guest: Guest) -> int:
    """Gives what wishes add to a guest's satisfaction. One that is not granted costs nothing until they are leaving."""
    if not guest.wishes:
        return 0
    lost = -1 if guest.departure else 0
    return sum([wish.points * (1 if guest.wishes[name] else lost) for name, wish in held_by(sim, guest).items()])


def expected_quality(sim: Simulation, tastes: GuestDefinition) -> int | None:
    if tastes.expected_quality is None:
        return None
    return min(100, tastes.expected_quality + rises.level(sim, "expectations"))
