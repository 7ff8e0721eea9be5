"""Finds an open event's place in its script, even after the script has been edited."""

from hashlib import blake2b

from pydantic_core import to_json

from thetree.engine.simulation import Simulation
from thetree.state.story import Bookmark, EventInstance
from treeschema.program import Do, Menu, Program, Say


def bookmark_of(program: Program, address: int) -> Bookmark:
    menu = program.menus[address]
    alike = _alike(program, [*menu.within], [*menu.entries])
    lines = _hash([step.text for step in program.steps if isinstance(step, Say)])
    return Bookmark([*menu.within], menu.label, [*menu.entries], alike.index(address), len(alike), lines)


def address_of(program: Program, place: Bookmark | None) -> int | None:
    """Returns the address of the menu at which an event waits, or None if it has gone or cannot be told."""
    if place is None:
        return 0 if 0 in program.menus and program.menus[0].is_the_events_own else None
    if len(alike := _alike(program, place.within, place.choices)) == place.twins > place.twin >= 0:
        return alike[place.twin]

    def likeness(address: int) -> tuple[int, bool, bool]:
        menu = program.menus[address]
        return len(menu.entries.keys() & place.choices), [*menu.within] == place.within, menu.label == place.label

    first, second, *_ = [*sorted(program.menus, key=likeness, reverse=True), None, None]
    if first is None or not (likeness(first)[0] or program.menus[first].is_the_events_own > bool(place.within)):
        return None
    # One of several that were alike may be the one that has gone, and to go back to its twin would repeat actions.
    is_in_doubt = (second is not None and likeness(second) == likeness(first)) or (place.twins > 1 and not place.label)
    return None if is_in_doubt or (place.twins > 1 and not likeness(first)[2]) else first


def menu_of(sim: Simulation, instance: EventInstance) -> Menu | None:
    program = sim.content.events[instance.event_id].program
    address = address_of(program, instance.place)
    if address is None and instance.place is None:
        address = _address_of_former_choices(sim, instance.event_id)
    return None if address is None else program.menus[address]


def _address_of_former_choices(sim: Simulation, event_id: str) -> int | None:
    """Finds the menu for a save that is older than scripts, and whose event has become one.

    Such a save does not name its choices, but a pack that has retired their texts does. Failing that, they can only be
    those of the script's one outermost menu.
    """
    program = sim.content.events[event_id].program
    former = [
        name for menu in program.menus.values() for name in menu.entries if sim.versions_of(_own_key(event_id, name))
    ]
    if former:
        return address_of(program, Bookmark([], "", former, twin=-1, twins=0, lines_hash=""))
    outermost = [at for at, menu in program.menus.items() if not menu.within]
    return outermost[0] if len(outermost) == 1 else None


def _own_key(event_id: str, choice: str) -> str:
    return f"{event_id}.choices.{choice}.text"


def fingerprint(step: Do) -> str:
    return _hash(step.actions)


def left_behind(program: Program, address: int, applied: list[str]) -> list[str]:
    """Returns those of the applied steps that cannot come again from that address, as the script now stands."""
    ahead = [program.steps[it] for it in program.reachable_from(address) if applied and it < len(program.steps)]
    return sorted(set(applied) - {fingerprint(step) for step in ahead if isinstance(step, Do)})


def _alike(program: Program, within: list[str], choices: list[str]) -> list[int]:
    return [at for at, it in program.menus.items() if it.entries.keys() == set(choices) and [*it.within] == within]


def _hash(value: object) -> str:
    return blake2b(to_json(value), digest_size=6).hexdigest()
