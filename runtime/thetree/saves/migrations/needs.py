"""From five needs to six. Format 1 already has six, so this step is in no chain; it is the model for those to come."""

from typing import Any

from thetree.saves.migrations import World

_FROM_FIVE = {"hunger": "hunger", "rest": "sleep", "fun": "leisure", "social": "intimacy", "safety": "medical"}
"""`safety` is not `medical`, but it is the need that loses least of an old game by standing for it."""


def five_needs_to_six(world: World) -> World:
    guests = {
        key: {**guest, **{field: _six(key, guest[field]) for field in ("needs", "need_rates")}}
        for key, guest in world["guests"].items()
    }
    return {**world, "guests": guests}


def _six(guest_id: str, five: dict[str, Any]) -> dict[str, int]:
    """A map of any other needs is refused, never guessed at."""
    if missing := sorted(_FROM_FIVE.keys() - five.keys()):
        raise ValueError(f"{guest_id} lacks {', '.join(missing)}")
    if unknown := sorted(five.keys() - _FROM_FIVE.keys()):
        raise ValueError(f"{guest_id} has {', '.join(unknown)} beside the five needs")
    if any(type(level) is not int for level in five.values()):
        raise ValueError(f"{guest_id} has a need that is not a whole number")
    return {"hygiene": 0, **{new: five[old] for old, new in _FROM_FIVE.items()}}
