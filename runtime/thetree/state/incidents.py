"""What has gone wrong lately."""

from msgspec import Struct

from thetree.state.numbers import Whole
from thetree.state.world import Node


class Incident(Struct):
    id: str
    definition_id: str
    node: Node
    facility_id: str
    victim_id: str
    created_at: int
    ends_at: int
    force: Whole = 100
    """Percent of its definition's harm, before what its room adds or takes away."""
    next_round_at: int = 0
    """When it next does harm and may spread; 0 once it has stopped."""
    task_id: str = ""
    """The chore that will stop it."""
