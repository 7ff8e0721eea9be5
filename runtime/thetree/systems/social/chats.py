"""Chats between those who share a room."""

from enum import StrEnum, auto

from thetree.engine.arithmetic import divide_towards_zero
from thetree.engine.randomness import Stream, draw_bits, pick
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.state.facilities import Facility
from thetree.state.talk import Memory, MemoryKind
from thetree.systems.place.facilities import status
from thetree.systems.records import personality
from thetree.systems.social import memories, presence, rumours
from treeschema.kinds.personality import MIDDLING
from treeschema.scalars import Axis

_SOCIABILITY = Axis.SOCIABILITY.value


class ChatResult(StrEnum):
    PASSED_NEWS = auto()
    NOTHING_NEW = auto()
    NARRATOR_NOT_FOUND = auto()
    RECEIVER_NOT_FOUND = auto()
    SAME_PARTICIPANT = auto()
    PARTICIPANT_NOT_CHATABLE = auto()


def chat(sim: Simulation, narrator_id: str, receiver_id: str) -> ChatResult:
    """Has each of two tell the other one thing. A chat with no news in it is remembered all the same."""
    if not presence.is_here(sim, narrator_id):
        return ChatResult.NARRATOR_NOT_FOUND
    if not presence.is_here(sim, receiver_id):
        return ChatResult.RECEIVER_NOT_FOUND
    if narrator_id == receiver_id:
        return ChatResult.SAME_PARTICIPANT
    for person_id in (narrator_id, receiver_id):
        if presence.is_chatting(sim, person_id) or presence.is_asleep(sim, person_id):
            return ChatResult.PARTICIPANT_NOT_CHATABLE
    result, until = ChatResult.NOTHING_NEW, sim.now + sim.content.society_balance.chats.minutes
    for one, other in ((narrator_id, receiver_id), (receiver_id, narrator_id)):
        sim.journal.put(sim.state.talk.chatting_until, one, until)
        if rumours.tell_news(sim, one, other):
            result = ChatResult.PASSED_NEWS
        if one in sim.content.characters:
            _remember(sim, one, other)
    return result


def on_service_started(sim: Simulation, fact: DomainEvent) -> None:
    facility = sim.state.facilities.get(fact.entity_ids[0])
    if facility and not sim.content.facilities[facility.definition_id].lodging:
        _maybe_chat(sim, fact.entity_ids[1], facility)


def pass_hour(sim: Simulation) -> None:
    """Each character who is at the inn looks in at one of their haunts."""
    talk = sim.journal.edit(sim.state.talk)
    talk.chatting_until = {key: until for key, until in talk.chatting_until.items() if until > sim.now}
    for key, character in sim.content.characters.items():
        if key in talk.acquainted and (rooms := [it for place in character.haunts for it in status.built(sim, place)]):
            _maybe_chat(sim, key, pick(sim, Stream.TALK, key, rooms))


def _maybe_chat(sim: Simulation, person_id: str, facility: Facility) -> None:
    others = presence.in_room(sim, facility)
    if person_id in others:
        others.remove(person_id)
    if others:
        bits, roll = divmod(draw_bits(sim, Stream.TALK, person_id), 100 * 2 * MIDDLING)
        other_id = others[bits % len(others)]
        sociability = personality.of(sim, person_id)[_SOCIABILITY] + personality.of(sim, other_id)[_SOCIABILITY]
        if roll < sim.content.society_balance.chats.chance * sociability:
            chat(sim, person_id, other_id)


def _remember(sim: Simulation, character_id: str, other_id: str) -> None:
    balance, kinder = sim.content.society_balance.memories, personality.of(sim, other_id)[Axis.KINDNESS] - MIDDLING
    mood = balance.chat_mood + divide_towards_zero(kinder * balance.kindness_percent, 100)
    name_key = presence.name_key_of(sim, other_id) or sim.phrase("story.someone").key
    memories.record(sim, character_id, Memory(MemoryKind.CHAT, sim.now, other_id, name_key, mood))
