"""Brings the world of an older save to today's format, one format at a time."""

from collections.abc import Callable
from typing import Any

from thetree.saves.errors import SaveError, describe

World = dict[str, Any]
"""A state as plain maps and lists, since the structs describe only today's."""

Step = Callable[[World], World]
"""Pure. It raises `ValueError`, naming the IDs at fault, for a world that is not of its format."""

FIRST_FORMAT = 1

CHAIN: tuple[Step, ...] = ()
"""The first step turns format 1 into format 2. Adding a step is what makes a new format."""


def current_format() -> int:
    return FIRST_FORMAT + len(CHAIN)


def require_known(format_version: int) -> None:
    if format_version > current_format():
        raise SaveError(
            f"has format {format_version}, and this game reads up to {current_format()}; update the game", "too_new"
        )
    if format_version < FIRST_FORMAT:
        raise SaveError(f"is damaged: there has never been a format {format_version}")


def migrate(world: World, format_version: int) -> World:
    for number, step in enumerate(CHAIN[format_version - FIRST_FORMAT :], format_version):
        try:
            world = step(world)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            cause = str(error) if type(error) is ValueError else describe(error)
            raise SaveError(
                f"could not be brought from format {number} to {number + 1}, and has been left as it is. "
                f"The step `{step.__name__}` failed: {cause}",
                "too_old",
            ) from error
    return world
