"""The shape of a command's rules."""

from collections.abc import Callable
from typing import Generic, TypeVar

from msgspec import Struct

from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.facilities import Facility
from treeschema.commands import FacilityPayload, Payload

P = TypeVar("P", bound=Payload)


class Handler(Struct, Generic[P], frozen=True):
    payload: type[P]
    check: Callable[[Simulation, P], Refusal | None]
    """The check changes nothing. It runs when the command is issued, and again before it is applied."""
    apply: Callable[[Simulation, P], None]
    revision: Callable[[Simulation, P], int | None] = lambda sim, payload: None
    """The target's revision, for a command that has a target and can find it."""
    moves_gold: bool = False
    needs_the_owner: bool = False
    """Whether the command is refused during an expedition."""
    is_fleeting: bool = False
    """Whether it is a key press. There are thousands, so the replay keeps them and the state does not."""


def not_found(sim: Simulation, target_id: str) -> Refusal:
    return Refusal(ResultCode.NOT_FOUND, sim.phrase("refusal.not_found"), target_id, sim.phrase("refusal.look_again"))


def facility_revision(sim: Simulation, order: FacilityPayload) -> int | None:
    facility = sim.state.facilities.get(order.facility_id)
    return facility.revision if facility else None


def defined_facility(sim: Simulation, order: FacilityPayload) -> Facility | None:
    facility = sim.state.facilities.get(order.facility_id)
    return facility if facility and facility.definition_id in sim.content.facilities else None


def already_so(sim: Simulation, target_id: str = "") -> Refusal:
    return Refusal(ResultCode.CONFLICT, sim.phrase("refusal.already_so"), target_id)
