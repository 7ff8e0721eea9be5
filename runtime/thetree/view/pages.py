"""The pages that stop the clock. `turn` puts away one that asks nothing."""

from dataclasses import replace
from functools import partial

from thetree.projections import books, terms
from thetree.projections.expedition import DefeatView
from thetree.projections.hearsay import AnnalLine
from thetree.projections.progress import EndingView, EpilogueView
from thetree.projections.relationships import DuelView, RouteQuestion
from thetree.projections.reports import DayView
from thetree.projections.story import ChoiceView, DialogView, PageView
from thetree.view.dialog_page import DialogOption, DialogPage
from thetree.view.island.gear import Kitbag
from thetree.view.panel_context import PanelContext
from thetree.view.panels import journal, problems
from thetree.view.transcript import Conversation
from thetree.view.ui import parts
from thetree.view.ui.chart import Chart
from thetree.view.ui.emphasis import joined
from thetree.view.ui.kit import Ink, sentence
from thetree.view.ui.widgets import Act, Column, Parts, Row, TextBlock, TopRow
from treeschema.commands import ChooseEventOption, ConfirmRoute, DuelMove, Move, RetryBoundary
from treeschema.scalars import MINUTES_PER_DAY

_LATEST_BLOWS = 3
_RECKONED = ("rank", "gold", "reputation", "faith", "influence", "heat")


def event(ctx: PanelContext, dialog: DialogView) -> DialogPage:
    def option(choice: ChoiceView) -> DialogOption:
        order = ChooseEventOption(instance_id=dialog.instance_id, choice=choice.name)
        cost = ctx.say("dialog.cost", cost=choice.cost) if choice.cost else ""
        details: list[tuple[str, Ink]] = [(cost, "accent"), (joined(" · ", map(sentence, choice.effects)), "faint_ink")]
        act, refusal = (
            partial(ctx.orders.submit, order, revision=dialog.revision),
            sentence(choice.unavailable_because or ""),
        )
        return DialogOption(choice.text, act, tuple(it for it in details if it[0]), refusal, choice.times_taken > 0)

    choices = (*dialog.choices, dialog.way_out) if dialog.way_out else dialog.choices
    return replace(_story(dialog, dialog.instance_id), choices=tuple(map(option, choices)))


def told(ctx: PanelContext, page: PageView, turn: Act) -> DialogPage:
    return replace(_story(page, str(page.number)), carry_on=_carry_on(ctx, turn))


def _story(it: DialogView | PageView, source_id: str) -> DialogPage:
    return DialogPage(
        it.title,
        joined("\n\n", it.paragraphs),
        it.portrait,
        it.speaker,
        figure=it.figure,
        picture=it.picture,
        conversation=Conversation(it.earlier, it.lines, it.has_speakers) if it.is_scripted else None,
        source_id=source_id,
    )


def day(ctx: PanelContext, summary: DayView, turn: Act) -> DialogPage:
    others = (parts.pair(*row) for row in summary.trade + summary.standing)
    rooms = ((gold, name) for key, gold in summary.profit_by_facility.items() if (name := ctx.format.name_of(key)))
    gold, name = max(rooms, default=(0, ""))
    extra = Column(
        # On a small screen the accounts, which end in it, are below the fold.
        journal.profit(ctx, summary.accounts),
        problems.summary(ctx, summary.day, turn),
        TopRow(parts.table(journal.accounts(ctx, summary.accounts)), parts.table(others), gap=34),
        gold > 0 and parts.note(ctx.say("dialog.best_room", name=name, gold=gold), "gain"),
    )
    caption = ctx.say("dialog.carry_on" if ctx.game.halted else "dialog.next_day")
    return DialogPage(summary.heading, extra=extra, carry_on=DialogOption(caption, turn))


def defeat(ctx: PanelContext, it: DefeatView, turn: Act) -> DialogPage:
    bag = Kitbag(ctx, it.island_id)
    lost = [Row(bag.icon(key), parts.signed(bag.name(key), -count), gap=8) for key, count in it.lost]
    return DialogPage(it.title, it.text, extra=parts.table(lost) if lost else None, carry_on=_carry_on(ctx, turn))


def halt(ctx: PanelContext, set_aside: Act, leave: Act) -> DialogPage:
    say, bar = ctx.say, ctx.game.snapshot().top_bar
    others = DialogOption(say("halt.look_around"), set_aside), DialogOption(say("halt.quit"), leave)
    if bar.outcome == "bankrupt":
        return DialogPage(say("halt.bankrupt"), bar.warning, extra=Column(_profits(ctx)), choices=others)
    retry = DialogOption(say("halt.retry"), partial(ctx.orders.submit, RetryBoundary()))
    return DialogPage(say("halt.unsettled"), bar.warning, choices=(retry, *others))


def route(ctx: PanelContext, question: RouteQuestion) -> DialogPage:
    say = ctx.say
    closes: tuple[tuple[str, Ink], ...] = tuple((say("people.closes", name=name), "accent") for name in question.closes)
    choices = (
        DialogOption(
            say("people.commit", name=question.name),
            partial(ctx.orders.submit, ConfirmRoute(target_id=question.target_id, accept=True)),
            closes,
        ),
        DialogOption(
            say("people.hold_back"),
            partial(ctx.orders.submit, ConfirmRoute(target_id=question.target_id, accept=False)),
        ),
    )
    return DialogPage(say("people.route_title"), question.warning, question.portrait, question.name, choices=choices)


def duel(ctx: PanelContext, fight: DuelView, turn: Act) -> DialogPage:
    say = ctx.say
    state = Column(
        parts.meter(ctx.phrase("story.owner"), fight.owner_health),
        parts.meter(fight.name, fight.opponent_health),
        [parts.note(blow, "ink") for blow in fight.blows[-_LATEST_BLOWS:]],
        gap=3,
    )
    title = say("people.duel", round=fight.round, rounds=fight.max_rounds)
    if fight.result:
        return DialogPage(title, fight.result, fight.portrait, fight.name, state, carry_on=_carry_on(ctx, turn))
    moves = tuple(
        DialogOption(
            say(f"people.{move}"),
            partial(ctx.orders.submit, DuelMove(round=fight.round, move=move)),
            ((say(f"people.{move}_tip"), "faint_ink"),),
        )
        for move in Move
    )
    return DialogPage(title, "", fight.portrait, fight.name, state, moves)


def ending(ctx: PanelContext, end: EndingView, turn: Act) -> DialogPage:
    return DialogPage(end.title, joined("\n\n", end.paragraphs), picture=end.picture, carry_on=_carry_on(ctx, turn))


def epilogue(ctx: PanelContext, end: EndingView, it: EpilogueView, turn: Act) -> DialogPage:
    title = ctx.say("ending.epilogue", name=it.name) if it.name else end.title
    return DialogPage(title, joined("\n\n", it.paragraphs), it.portrait, it.name, carry_on=_carry_on(ctx, turn))


def annals(ctx: PanelContext, lines: list[AnnalLine], turn: Act) -> DialogPage:
    def line(it: AnnalLine) -> Parts:
        day = ctx.say("bar.day", day=it.minute // MINUTES_PER_DAY + 1)
        return TopRow(Column(parts.strong(day, "accent"), width=76), TextBlock(it.text))

    return DialogPage(ctx.say("ending.annals"), extra=Column(map(line, lines)), carry_on=_carry_on(ctx, turn))


def reckoning(ctx: PanelContext, end: EndingView, turn: Act, leave: Act) -> DialogPage:
    say, bar = ctx.say, ctx.game.snapshot().top_bar
    figures = [parts.pair(ctx.kit.value_name(name), getattr(bar, name)) for name in _RECKONED]
    half = len(figures) // 2
    extra = Column(TopRow(parts.table(figures[:half]), parts.table(figures[half:]), gap=34), _profits(ctx))
    if score := ctx.game.project(terms.score):
        lines = [parts.signed(text, points) for text, points in score.lines]
        half = -(-len(lines) // 2)
        columns = TopRow(parts.table(lines[:half]), parts.table(lines[half:]), gap=34)
        extra = Column(
            columns, parts.total(parts.pair(say("ending.score"), score.total)), parts.note(ctx.format.setup())
        )
    choices = (
        DialogOption(say("dialog.carry_on" if bar.halt else "ending.play_on"), turn),
        DialogOption(say("halt.quit"), leave),
    )
    return DialogPage(
        say(f"ending.{end.outcome}"), say("ending.summary", title=end.title), extra=extra, choices=choices
    )


def _carry_on(ctx: PanelContext, turn: Act) -> DialogOption:
    return DialogOption(ctx.say("dialog.carry_on"), turn)


def _profits(ctx: PanelContext) -> Parts:
    profits = tuple((str(it.day), it.profit) for it in ctx.game.project(books.books).days)
    return len(profits) > 1 and [parts.heading(ctx.phrase("summary.profit")), Chart(profits)]
