"""What has gone wrong lately."""

from msgspec import Struct

from thetree.state.world import Node


class Incident(Struct, frozen=True):
    id: str
    definition_id: str
    node: Node
    facility_id: str
    victim_id: str
    created_at: int
    ends_at: int
