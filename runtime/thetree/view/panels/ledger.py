"""The books: today, the days so far, each entry, and the loan."""

from thetree.projections import books
from thetree.projections.books import Books
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import journal
from thetree.view.ui import parts
from thetree.view.ui.chart import Chart
from thetree.view.ui.widgets import SMALL, Column, Parts, Row, TextBlock
from treeschema.commands import RepayLoan, TakeLoan

_REPAYMENT_STEP = 250


def ledger(desk: PanelContext, _: str) -> Sheet:
    words = desk.words.ledger
    pages = {words.today: _today, words.charts: _charts, words.entries: _entries, words.loan: _loan}
    tab, tabs = desk.tabs(*pages)
    return Sheet(desk.say(desk.words.dock.ledger), pages[tab](desk, desk.game.project(books.books)), tabs)


def _today(desk: PanelContext, it: Books) -> Parts:
    say, words, summary = desk.say, desk.words.ledger, desk.kit.phrases.summary
    lines = (*it.today, (say(summary.profit), it.profit_today))
    rooms = sorted(
        ((gold, key) for key, gold in it.profit_today_by_facility.items() if desk.name_of(key)), reverse=True
    )
    return [
        parts.table(journal.accounts(desk, [(name, f"{gold:+,}") for name, gold in lines])),
        parts.table(
            parts.pair(desk.kit.value_name("gold"), it.cash),
            parts.pair(say(summary.assets), it.assets),
            bool(it.owed_by_guests) and parts.pair(say(words.owed_by_guests), it.owed_by_guests),
            bool(it.loan) and parts.pair(say(words.loan), it.loan, "accent"),
            bool(it.arrears) and parts.pair(say(words.arrears), it.arrears, "accent"),
        ),
        bool(rooms) and parts.heading(say(words.by_room)),
        Column(
            desk.paged(
                "rooms", rooms, lambda room: desk.visiting(room[1], parts.signed(desk.name_of(room[1]), room[0])), 8
            ),
            gap=3,
        ),
    ]


def _charts(desk: PanelContext, it: Books) -> Parts:
    say, summary = desk.say, desk.kit.phrases.summary
    if not it.days:
        return parts.note(say(desk.words.ledger.no_days))
    return [
        parts.heading(say(summary.profit)),
        Chart(tuple((str(day.day), day.profit) for day in it.days)),
        parts.heading(desk.kit.value_name("gold")),
        Chart(tuple((str(day.day), day.gold) for day in it.days), "button_edge"),
        parts.heading(say(summary.assets)),
        Chart(tuple((str(day.day), day.assets) for day in it.days), "button_edge"),
    ]


def _entries(desk: PanelContext, it: Books) -> Parts:
    def line(entry: books.EntryLine) -> Parts:
        name = " · ".join(filter(None, (entry.category, desk.name_of(entry.source_id))))
        return Row(
            TextBlock(desk.when(entry.minute), SMALL, "faint_ink", snug=True), parts.signed(name, entry.gold), gap=10
        )

    return (
        parts.table(desk.paged("page", list(it.entries), line, 16))
        if it.entries
        else parts.note(desk.say(desk.words.ledger.no_entries))
    )


def _loan(desk: PanelContext, it: Books) -> Parts:
    say, words = desk.say, desk.words.ledger
    percent = desk.game.bundle.registry.economy_balance.loan.daily_interest_percent
    interest = parts.pair(say(words.interest), f"{percent}%")
    if it.loan_on_offer:
        offer = say(words.borrow, gold=it.loan_on_offer)
        return TextBlock(say(words.loan_tip)), interest, desk.grave_order(offer, TakeLoan(), say(words.loan_warning))
    if not it.loan:
        return TextBlock(say(words.repaid))
    gold, dial = desk.dial("gold", say(words.amount), it.loan, _REPAYMENT_STEP, (1, it.loan))
    return (
        parts.pair(say(words.loan), desk.gold(it.loan), "accent"),
        interest,
        dial,
        desk.explained(say(words.repay, gold=gold), RepayLoan(gold=gold)),
    )
