"""How people stand towards one another, and the owner's dealings with them."""

from msgspec import Struct

from thetree.state.story import Actor
from treeschema.scalars import RouteLock


class Stance(Struct):
    """How one of a pair stands towards the other."""

    feelings: dict[str, int] = {}
    shield_damage: int = 0
    """The shield is kept as damage, so that it grows with the rank and with a retuned definition."""


class Relationship(Struct):
    """What stands between one pair of people, whose IDs are in order."""

    actor_a: str
    actor_b: str
    a_to_b: Stance
    b_to_a: Stance
    route_lock: RouteLock = RouteLock.NONE
    route_group: str = ""
    last_event_at: int = 0
    uses_today: dict[str, int] = {}
    """Today's uses by owner action, which is also the key of `last_used`."""
    last_used: dict[str, int] = {}


class Exchange(Struct, frozen=True):
    round: int
    by_owner: bool
    damage: int | None
    """The damage dealt, or None for a miss."""


class Duel(Struct):
    opponent: Actor
    roles: dict[str, Actor]
    won_event: str
    lost_event: str
    move_by: int
    round: int = 1
    owner_guarded: bool = False
    exchanges: list[Exchange] = []
    result: str = ""
    """`won`, `lost`, `surrendered`, `fled` or `draw`, once it is over."""


class Society(Struct):
    relationships: dict[str, Relationship] = {}
    """The relationships, by the pair's IDs with a space between."""
    action_points: int = 0
    wounds: dict[str, int] = {}
    """Health that the owner and characters have lost in duels."""
    duel: Duel | None = None
    """The duel that is being fought, or the last."""
