"""The pages that stop the clock. `turn` puts away one that asks nothing."""

from functools import partial

from thetree.projections import books
from thetree.projections.expedition import DefeatView
from thetree.projections.hearsay import AnnalLine
from thetree.projections.progress import EndingView, Epilogue
from thetree.projections.relationships import DuelView, RouteQuestion
from thetree.projections.reports import DayView
from thetree.projections.story import ChoiceView, DialogView, PageView
from thetree.view.dialog import Option, Page
from thetree.view.island.gear import Kitbag
from thetree.view.panel_context import Desk
from thetree.view.panels import journal
from thetree.view.ui import parts
from thetree.view.ui.chart import Chart
from thetree.view.ui.kit import Ink, sentence
from thetree.view.ui.widgets import Act, Column, Parts, Row, Text, TopRow
from treeschema.commands import ChooseEventOption, ConfirmRoute, DuelMove, Move, RetryBoundary
from treeschema.scalars import MINUTES_PER_DAY

_LATEST_BLOWS = 3
_RECKONED = ("rank", "gold", "reputation", "faith", "influence", "heat")


def event(desk: Desk, dialog: DialogView) -> Page:
    def option(choice: ChoiceView) -> Option:
        order = ChooseEventOption(instance_id=dialog.instance_id, choice=choice.name)
        cost = desk.say(desk.words.dialog.cost, cost=choice.cost) if choice.cost else ""
        details: list[tuple[str, Ink]] = [(cost, "accent"), (" · ".join(map(sentence, choice.effects)), "faint_ink")]
        act, refusal = partial(desk.submit, order, revision=dialog.revision), sentence(choice.unavailable_because or "")
        return Option(choice.text, act, tuple(it for it in details if it[0]), refusal)

    choices = tuple(map(option, dialog.choices))
    return Page(dialog.title, "\n\n".join(dialog.paragraphs), dialog.portrait, dialog.speaker, choices=choices)


def told(desk: Desk, page: PageView, turn: Act) -> Page:
    return Page(page.title, "\n\n".join(page.paragraphs), page.portrait, page.speaker, carry_on=_carry_on(desk, turn))


def day(desk: Desk, summary: DayView, turn: Act) -> Page:
    words, others = desk.words.dialog, (parts.pair(*row) for row in summary.trade + summary.standing)
    rooms = ((gold, name) for key, gold in summary.profit_by_facility.items() if (name := desk.name_of(key)))
    gold, name = max(rooms, default=(0, ""))
    extra = Column(
        TopRow(parts.table(journal.accounts(desk, summary.accounts)), parts.table(others), gap=34),
        gold > 0 and parts.note(desk.say(words.best_room, name=name, gold=gold), "gain"),
        _profits(desk),
    )
    caption = desk.say(words.carry_on if desk.game.halted else words.next_day)
    return Page(summary.heading, extra=extra, carry_on=Option(caption, turn))


def defeat(desk: Desk, it: DefeatView, turn: Act) -> Page:
    bag = Kitbag(desk, it.island)
    lost = [Row(bag.icon(key), parts.signed(bag.name(key), -count), gap=8) for key, count in it.lost]
    return Page(it.title, it.text, extra=parts.table(lost) if lost else None, carry_on=_carry_on(desk, turn))


def halt(desk: Desk, set_aside: Act, leave: Act) -> Page:
    say, words, bar = desk.say, desk.words.halt, desk.game.snapshot().top_bar
    others = Option(say(words.look_around), set_aside), Option(say(words.quit), leave)
    if bar.outcome == "bankrupt":
        return Page(say(words.bankrupt), bar.warning, extra=Column(_profits(desk)), choices=others)
    retry = Option(say(words.retry), partial(desk.submit, RetryBoundary()))
    return Page(say(words.unsettled), bar.warning, choices=(retry, *others))


def route(desk: Desk, question: RouteQuestion) -> Page:
    say, words = desk.say, desk.words.people
    closes: tuple[tuple[str, Ink], ...] = tuple((say(words.closes, name=name), "accent") for name in question.closes)
    choices = (
        Option(
            say(words.commit, name=question.name),
            partial(desk.submit, ConfirmRoute(target_id=question.target_id, accept=True)),
            closes,
        ),
        Option(say(words.hold_back), partial(desk.submit, ConfirmRoute(target_id=question.target_id, accept=False))),
    )
    return Page(say(words.route_title), question.warning, question.portrait, question.name, choices=choices)


def duel(desk: Desk, fight: DuelView, turn: Act) -> Page:
    say, words = desk.say, desk.words.people
    state = Column(
        parts.meter(say(desk.kit.phrases.story.owner), fight.owner_health),
        parts.meter(fight.name, fight.opponent_health),
        [parts.note(blow, "ink") for blow in fight.blows[-_LATEST_BLOWS:]],
        gap=3,
    )
    title = say(words.duel, round=fight.round, rounds=fight.max_rounds)
    if fight.result:
        return Page(title, fight.result, fight.portrait, fight.name, state, carry_on=_carry_on(desk, turn))
    moves = tuple(
        Option(
            say(getattr(words, move)),
            partial(desk.submit, DuelMove(round=fight.round, move=move)),
            ((say(getattr(words, f"{move}_tip")), "faint_ink"),),
        )
        for move in Move
    )
    return Page(title, "", fight.portrait, fight.name, state, moves)


def ending(desk: Desk, end: EndingView, turn: Act) -> Page:
    return Page(end.title, "\n\n".join(end.paragraphs), carry_on=_carry_on(desk, turn))


def epilogue(desk: Desk, end: EndingView, it: Epilogue, turn: Act) -> Page:
    title = desk.say(desk.words.ending.epilogue, name=it.name) if it.name else end.title
    return Page(title, "\n\n".join(it.paragraphs), it.portrait, it.name, carry_on=_carry_on(desk, turn))


def annals(desk: Desk, lines: list[AnnalLine], turn: Act) -> Page:
    def line(it: AnnalLine) -> Parts:
        day = desk.say(desk.words.bar.day, day=it.minute // MINUTES_PER_DAY + 1)
        return TopRow(Column(parts.strong(day, "accent"), width=76), Text(it.text))

    return Page(desk.say(desk.words.ending.annals), extra=Column(map(line, lines)), carry_on=_carry_on(desk, turn))


def reckoning(desk: Desk, end: EndingView, turn: Act, leave: Act) -> Page:
    say, words, bar = desk.say, desk.words.ending, desk.game.snapshot().top_bar
    figures = [parts.pair(desk.kit.value_name(name), getattr(bar, name)) for name in _RECKONED]
    half = len(figures) // 2
    extra = Column(TopRow(parts.table(figures[:half]), parts.table(figures[half:]), gap=34), _profits(desk))
    choices = (
        Option(say(desk.words.dialog.carry_on if bar.halt else words.play_on), turn),
        Option(say(desk.words.halt.quit), leave),
    )
    return Page(say(getattr(words, end.outcome)), say(words.summary, title=end.title), extra=extra, choices=choices)


def _carry_on(desk: Desk, turn: Act) -> Option:
    return Option(desk.say(desk.words.dialog.carry_on), turn)


def _profits(desk: Desk) -> Parts:
    profits = tuple((str(it.day), it.profit) for it in desk.game.project(books.books).days)
    return len(profits) > 1 and [parts.heading(desk.say(desk.kit.phrases.summary.profit)), Chart(profits)]
