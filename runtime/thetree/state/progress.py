"""Ranks, research, investments, quests and the ending."""

from enum import StrEnum, auto

from msgspec import Struct

from thetree.state.message import Message
from treeschema.kinds.progress import Outcome


class Advance(Struct, frozen=True):
    """A rank that was reached, and the running totals at that moment."""

    rank: int
    minute: int
    faith_lifetime: int
    guests_lifetime: int


class QuestState(StrEnum):
    ACTIVE = auto()
    DONE = auto()
    FAILED = auto()


class Quest(Struct, frozen=True):
    state: QuestState
    started_at: int
    deadline_at: int | None


class ScoreLine(Struct, frozen=True):
    text: Message
    points: int


class Ending(Struct, frozen=True):
    definition_id: str
    outcome: Outcome
    minute: int
    title: Message
    text: Message
    epilogues: list[tuple[str, Message]]
    """The epilogues that were told, each with its character's ID or an empty one."""
    score: list[ScoreLine] = []


class Progress(Struct):
    advances: list[Advance] = []
    """The ranks reached. The first is the one at which the game began."""
    researching: dict[str, int] = {}
    """When the research under way will be done. There is at most one."""
    researched: dict[str, int] = {}
    investing: dict[str, int] = {}
    """When each investment matures."""
    matured: dict[str, int] = {}
    """How often each investment has matured."""
    quests: dict[str, Quest] = {}
    ending: Ending | None = None
