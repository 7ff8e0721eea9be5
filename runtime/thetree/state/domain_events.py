"""Facts that have happened."""

from msgspec import Struct

from treeschema.triggers import Fact


class DomainEvent(Struct, frozen=True, array_like=True, gc=False):
    domain_event_id: int
    event_type: Fact
    absolute_minute: int
    source_service: str
    entity_ids: list[str]
    payload: dict[str, int | str]
    causation_command_id: int
    """The command that caused it, or 0 if none did."""
