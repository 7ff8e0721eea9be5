"""When the owner can speak to someone, and what is remembered of it."""

from thetree.engine.grid import FLOOR
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal, ResultCode
from thetree.state.message import Message
from thetree.state.staff import OWNER_ID
from thetree.state.story import Actor
from thetree.state.talk import Memory, MemoryKind
from thetree.systems.place.facilities import terms
from thetree.systems.social import memories, presence
from treeschema.scalars import Intent
from treeschema.triggers import Fact


def refusal_of(sim: Simulation, person_id: str) -> Refusal | None:
    """Says why the owner cannot speak to someone: they are not to be found, are out of range, or are unavailable."""
    name_key = presence.name_key_of(sim, person_id)
    if name_key is None or not presence.is_here(sim, person_id):
        return Refusal(ResultCode.NOT_FOUND, sim.phrase("refusal.not_found"), person_id)
    name = Message(name_key)
    if not is_in_earshot(sim, person_id):
        return Refusal(
            ResultCode.INVALID_LOCATION,
            sim.phrase("refusal.out_of_earshot", name=name),
            person_id,
            sim.phrase("refusal.go_nearer"),
        )
    if presence.is_asleep(sim, person_id):
        return Refusal(ResultCode.OCCUPIED, sim.phrase("refusal.asleep", name=name), person_id)
    if presence.is_chatting(sim, person_id):
        return Refusal(ResultCode.OCCUPIED, sim.phrase("refusal.chatting", name=name), person_id)
    return None


def is_in_earshot(sim: Simulation, person_id: str) -> bool:
    """Whether someone is in the owner's room, or a few cells along the floor. A character comes over when called."""
    owner, body = sim.state.movement.bodies.get(OWNER_ID), sim.state.movement.bodies.get(person_id)
    if owner is None or body is None:
        return owner is not None
    room = presence.room_of(sim, person_id)
    if room and terms.owner_is_at(sim, room) and body.node in (*room.doors, *room.staff_doors):
        return True
    near = abs(body.node - owner.node) <= sim.content.society_balance.chats.range_cells
    return near and body.node // FLOOR == owner.node // FLOOR


def record(sim: Simulation, target: Actor, intent: Intent | None, line_key: str, mood: int) -> None:
    memories.record(sim, target.id, Memory(MemoryKind.DIALOGUE, sim.now, OWNER_ID, line_key, mood, str(intent or "")))
    if intent:
        sim.emit(
            Fact.OWNER_SPOKE, "society", target.id, intent=intent.value, character=target.id, name_key=target.name_key
        )
