"""The books: today, what problems have cost, the days so far, each entry, and the loan."""

from thetree.projections import books
from thetree.projections.books import Books
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import journal, problems
from thetree.view.ui import parts
from thetree.view.ui.chart import Chart
from thetree.view.ui.widgets import SMALL, Column, Parts, Row, TextBlock
from treeschema.commands import RepayLoan, TakeLoan

_REPAYMENT_STEP = 250


def ledger(ctx: PanelContext, _: str) -> Sheet:
    pages = {
        "ledger.today": _today,
        "ledger.problems": _problems,
        "ledger.charts": _charts,
        "ledger.entries": _entries,
        "ledger.loan": _loan,
    }
    tab, tabs = ctx.widgets.tabs(*pages)
    return Sheet(ctx.say("dock.ledger"), pages[tab](ctx, ctx.game.project(books.books)), tabs)


def _today(ctx: PanelContext, it: Books) -> Parts:
    say = ctx.say
    lines = (*it.today, (ctx.phrase("summary.profit"), it.profit_today))
    rooms = sorted(
        ((gold, key) for key, gold in it.profit_today_by_facility.items() if ctx.format.name_of(key)), reverse=True
    )
    return [
        parts.table(journal.accounts(ctx, [(name, ctx.numbers.signed(gold)) for name, gold in lines])),
        parts.table(
            parts.pair(ctx.kit.value_name("gold"), it.cash),
            parts.pair(ctx.phrase("summary.assets"), it.assets),
            bool(it.owed_by_guests) and parts.pair(say("ledger.owed_by_guests"), it.owed_by_guests),
            bool(it.loan) and parts.pair(say("ledger.loan"), it.loan, "accent"),
            bool(it.arrears) and parts.pair(say("ledger.arrears"), it.arrears, "accent"),
        ),
        bool(rooms) and parts.heading(say("ledger.by_room")),
        Column(
            ctx.widgets.paged(
                "rooms",
                rooms,
                lambda room: ctx.nav.visiting(room[1], parts.signed(ctx.format.name_of(room[1]), room[0])),
                8,
            ),
            gap=3,
        ),
    ]


def _problems(ctx: PanelContext, _: Books) -> Parts:
    return problems.page(ctx)


def _charts(ctx: PanelContext, it: Books) -> Parts:
    say = ctx.say
    if not it.days:
        return parts.note(say("ledger.no_days"))
    return [
        parts.heading(ctx.phrase("summary.profit")),
        Chart(tuple((str(day.day), day.profit) for day in it.days)),
        parts.heading(ctx.kit.value_name("gold")),
        Chart(tuple((str(day.day), day.gold) for day in it.days), "button_edge"),
        parts.heading(ctx.phrase("summary.assets")),
        Chart(tuple((str(day.day), day.assets) for day in it.days), "button_edge"),
    ]


def _entries(ctx: PanelContext, it: Books) -> Parts:
    def line(entry: books.EntryLine) -> Parts:
        name = " · ".join(filter(None, (entry.category, ctx.format.name_of(entry.source_id))))
        return Row(
            TextBlock(ctx.format.when(entry.minute), SMALL, "faint_ink", snug=True),
            parts.signed(name, entry.gold),
            gap=10,
        )

    return (
        parts.table(ctx.widgets.paged("page", list(it.entries), line, 16))
        if it.entries
        else parts.note(ctx.say("ledger.no_entries"))
    )


def _loan(ctx: PanelContext, it: Books) -> Parts:
    say = ctx.say
    percent = ctx.game.bundle.registry.economy_balance.loan.daily_interest_percent
    interest = parts.pair(say("ledger.interest"), ctx.numbers.percent(percent))
    if it.loan_on_offer:
        offer = say("ledger.borrow", gold=it.loan_on_offer)
        return (
            TextBlock(say("ledger.loan_tip")),
            interest,
            ctx.orders.grave_order(offer, TakeLoan(), say("ledger.loan_warning")),
        )
    if not it.loan:
        return TextBlock(say("ledger.repaid"))
    gold, dial = ctx.widgets.dial("gold", say("ledger.amount"), it.loan, _REPAYMENT_STEP, (1, it.loan))
    return (
        parts.pair(say("ledger.loan"), ctx.format.gold(it.loan), "accent"),
        interest,
        dial,
        ctx.orders.explained(say("ledger.repay", gold=gold), RepayLoan(gold=gold)),
    )
