"""What people have heard, said, traded and remembered, and the inn's annals."""

from enum import StrEnum, auto

from msgspec import Struct

from thetree.state.message import Message

SAW_IT = -1


class Telling(Struct, array_like=True, gc=False):
    """One person's share in a rumour."""

    hearer_id: str
    name_key: str
    teller: int
    """The place in the same rumour of the one who told them, which is always an earlier one; or `SAW_IT`."""
    minute: int
    strength: int
    """What the tellings have left of it, before any fading."""
    hushed: bool = False


class Rumour(Struct, gc=False):
    """All that has come of one witness. It is dropped whole, so that every telling can be traced to the first."""

    id: str
    definition_id: str
    facility_id: str
    place_id: str
    """That facility's definition, which outlasts it."""
    tellings: list[Telling]
    abroad: int = 0
    """The strengths of those who have left the inn with it, added up."""


class MemoryKind(StrEnum):
    CHAT = auto()
    DIALOGUE = auto()
    INCIDENT = auto()
    RUMOUR = auto()


class Memory(Struct, frozen=True, array_like=True, gc=False):
    kind: MemoryKind
    minute: int
    other_id: str
    """Whom its mood is towards."""
    name_key: str
    """The name of what it is about."""
    mood: int = 0
    intent: str = ""


class AnnalEntry(Struct, frozen=True):
    minute: int
    weight: int
    text: Message


class Talk(Struct):
    rumours: dict[str, Rumour] = {}
    word_of_mouth: dict[str, int] = {}
    """Tenths of a point of demand in this hour, by tag. Those under the empty tag are for all."""
    chatting_until: dict[str, int] = {}
    acquainted: list[str] = []
    """The characters whom the owner knew at the last hour."""
    memories: dict[str, list[Memory]] = {}
    """The memories of each character, oldest first."""
    traded: dict[str, dict[str, int]] = {}
    """How many of each item each guest has bought or sold."""
    annals: list[AnnalEntry] = []
    annals_written: dict[str, int] = {}
