"""The structured log, for whoever has to find out why a game went wrong. It is no part of the state."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime

from msgspec import Struct

from thetree.state.notices import Severity

_KEPT_INFO = 200
_KEPT_PROBLEMS = 2000


class LogRecord(Struct, frozen=True, kw_only=True):
    """An entry of the diagnostic log. It holds IDs and numbers, never names or story text."""

    real_timestamp: str
    absolute_minute: int
    severity: Severity
    subsystem: str
    code: str
    entity_ids: list[str]
    command_id: int
    message: str
    context: dict[str, int | str]


class DiagnosticLog:
    """The log of diagnostics. Routine records are thinned apart from problems, so that they never push one out."""

    def __init__(self) -> None:
        self._info: deque[LogRecord] = deque(maxlen=_KEPT_INFO)
        self._problems: deque[LogRecord] = deque(maxlen=_KEPT_PROBLEMS)
        self.listener: Callable[[str, Sequence[str], Mapping[str, int | str]], None] | None = None
        """A playtest's, which hears the code, entities and context of each record and trace as it is made."""

    def add(self, record: LogRecord) -> None:
        (self._info if record.severity is Severity.INFO else self._problems).append(record)
        self.trace(record.code, *record.entity_ids, **record.context)

    def trace(self, code: str, /, *entity_ids: str, **context: int | str) -> None:
        """Tells the listener of something that is too common to keep."""
        if self.listener:
            self.listener(code, entity_ids, context)

    def records(self) -> list[LogRecord]:
        return sorted([*self._info, *self._problems], key=lambda record: record.real_timestamp)


def real_timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
