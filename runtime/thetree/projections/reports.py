"""The day's summary, notices, and the answer to a command."""

from msgspec import Struct

from thetree.engine.grid import cell_of, layer_of
from thetree.engine.simulation import Simulation
from thetree.projections import diagnosis
from thetree.projections.words import Translator
from thetree.state.commands import Command, CommandRecord, ResultCode
from thetree.state.economy import DaySummary
from thetree.state.notices import Notice
from thetree.systems.records import notices
from treeschema.scalars import LedgerCategory
from treeschema.space import Cell, Layer


class DayView(Struct, frozen=True):
    """A closed day's summary. Each row is a label and its figure, ready to show."""

    day: int
    heading: str
    trade: tuple[tuple[str, str], ...]
    accounts: tuple[tuple[str, str], ...]
    """Ends with the profit."""
    standing: tuple[tuple[str, str], ...]
    profit_by_facility: dict[str, int]
    costliest: str
    """The costliest problem, with its cost and what would mend it; "" if there was none."""


class NoticeView(Struct, frozen=True):
    number: int
    minute: int
    severity: str
    """The severity is `info`, `warning` or `critical`."""
    text: str
    count: int
    entity_id: str
    expires_at: int
    place: tuple[Cell, Layer] | None
    """Where its subject is, or was last known to be."""
    read: bool


class Receipt(Struct, frozen=True):
    command: Command
    """The command as it was accepted. Sending it again returns this answer and does nothing more."""
    pending: bool
    code: str
    target_id: str
    reason: str
    mend: str

    @property
    def ok(self) -> bool:
        return self.code == ResultCode.OK


def day_view(sim: Simulation, words: Translator, summary: DaySummary) -> DayView:
    whole, signed = words.numbers.whole, words.numbers.signed

    def rows(*figures: tuple[str, str | None]) -> tuple[tuple[str, str], ...]:
        return tuple((label[:1].upper() + label[1:], figure) for label, figure in figures if figure is not None)

    totals = [
        (words.phrase(f"category.{category}"), signed(summary.totals[category]))
        for category in LedgerCategory
        if category in summary.totals
    ]
    diagnosed = diagnosis.diagnosis(sim, words, summary.day, 1)
    worst = diagnosed.problems[0] if diagnosed and diagnosed.problems else None
    return DayView(
        costliest=words.phrase("summary.costliest", what=worst.title, gold=worst.gold, advice=worst.advice)
        if worst
        else "",
        day=summary.day,
        profit_by_facility=dict(summary.profit_by_facility),
        heading=words.phrase("summary.heading", day=summary.day),
        trade=rows(
            (words.phrase("summary.guests"), whole(summary.guests)),
            (words.phrase("summary.services"), whole(summary.services)),
            (
                words.phrase("summary.satisfaction"),
                None if summary.mean_satisfaction is None else whole(summary.mean_satisfaction),
            ),
        ),
        accounts=rows(*totals, (words.phrase("summary.profit"), signed(summary.profit))),
        standing=rows(
            (words.phrase("value.gold"), whole(summary.gold)),
            (words.phrase("summary.debt"), whole(summary.debt) if summary.debt else None),
            (words.phrase("summary.assets"), whole(summary.assets)),
            (words.phrase("value.reputation"), f"{whole(summary.reputation)} ({signed(summary.reputation_change)})"),
        ),
    )


def notice_view(sim: Simulation, words: Translator, notice: Notice) -> NoticeView:
    text, node = words.say(notice.message), notices.whereabouts(sim, notice.entity_id) or notice.node
    place = (cell_of(node), layer_of(node)) if node else None
    return NoticeView(
        notice.number,
        notice.created_at,
        notice.severity.value,
        text,
        notice.count,
        notice.entity_id,
        notice.expires_at,
        place,
        notice.read,
    )


def unread_count(sim: Simulation, _: Translator) -> int:
    return len(notices.unread(sim))


def receipt(words: Translator, record: CommandRecord) -> Receipt:
    refusal = record.refusal
    if refusal is None:
        return Receipt(record.command, not record.processed, ResultCode.OK, "", "", "")
    mend = words.say(refusal.mend) if refusal.mend else ""
    return Receipt(record.command, False, refusal.code, refusal.target_id, words.say(refusal.reason), mend)
