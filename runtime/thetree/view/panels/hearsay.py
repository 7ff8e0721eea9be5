"""What is being said, who told whom, and how the characters stand with one another."""

from functools import partial

from thetree.projections import hearsay
from thetree.projections.hearsay import TellingLine, TopicLine
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.kit import Ink
from thetree.view.ui.widgets import MIDDLE, SMALL, Card, Column, Parts, Row, Space, TextBlock, Widget

_DEEPEST_INDENT = 6
_COLUMNS = 6
_NAME_WIDTH, _OWNER_WIDTH = 136, 48


def rumours(ctx: PanelContext) -> Parts:
    say = ctx.say
    topics, demand = ctx.game.project(hearsay.topics), ctx.game.project(hearsay.word_of_mouth)

    def line(it: TopicLine) -> Widget:
        return parts.link(partial(ctx.nav.go, Panel.RUMOUR, it.key), _summary(ctx, it))

    return [
        parts.note(say("talk.rumours_tip")),
        bool(demand)
        and ctx.widgets.fold(
            "demand",
            parts.strong(say("talk.word_of_mouth")),
            lambda: [parts.signed(room or say("talk.everything"), points) for room, points in demand],
        ),
        ctx.widgets.paged("rumours", topics, line, 5) if topics else parts.note(say("talk.no_rumours"), "ink"),
    ]


def rumour(ctx: PanelContext, key: str) -> Sheet | None:
    if (it := next((it for it in ctx.game.project(hearsay.topics) if it.key == key), None)) is None:
        return None
    strength = parts.gauge(ctx.say("talk.strength"), it.strength, most=it.full_strength)
    links = ctx.widgets.paged("links", ctx.game.project(hearsay.chains, key), partial(_link, ctx), 9)
    return Sheet(it.name, [parts.card(_summary(ctx, it), strength), links])


def relations(ctx: PanelContext) -> Parts:
    """A wide table is shown some columns at a time."""
    say, it = ctx.say, ctx.game.project(hearsay.relations)

    def cell(regard: int | None) -> Widget:
        ink: Ink = "faint_ink" if abs(regard or 0) < it.close_from else "gain" if (regard or 0) > 0 else "accent"
        return Card(
            TextBlock("" if regard is None else ctx.numbers.whole(regard), SMALL, ink=ink, bold=True, across=MIDDLE),
            None if regard is None else "button_off",
            padding=(0, 3),
        )

    def sized(column: int, content: Widget) -> Widget:
        return content if column else Column(content, width=_OWNER_WIDTH)

    def table(first: int) -> Parts:
        columns = range(first, min(first + _COLUMNS, len(it.names)))
        heads = (
            sized(n, TextBlock(str(n or it.names[0]), SMALL, bold=True, across=MIDDLE, most_lines=1)) for n in columns
        )
        rows = (
            Row(
                Column(TextBlock(f"{n} {it.names[n]}", SMALL, most_lines=2), width=_NAME_WIDTH),
                [sized(c, cell(row[c])) for c in columns],
                gap=3,
            )
            for n, row in enumerate(it.regard, 1)
        )
        return parts.table(Row(Column(Space(), width=_NAME_WIDTH), heads, gap=3), rows)

    return [
        parts.note(say("talk.relations_tip")),
        ctx.widgets.paged("columns", list(range(0, len(it.names), _COLUMNS)), table, 1),
        parts.note(say("talk.friends_and_foes", friends=it.friends, foes=it.foes), "ink"),
    ]


def _summary(ctx: PanelContext, it: TopicLine) -> Widget:
    say = ctx.say
    demand = "talk.raises_demand" if it.demand_tenths > 0 else "talk.lowers_demand"
    return Column(
        TextBlock(it.text, bold=True),
        parts.note(say("talk.reach", count=it.hearers, here=it.hearers_here)),
        bool(it.demand_tenths) and parts.note(say(demand), "gain" if it.demand_tenths > 0 else "accent"),
        it.is_damning and parts.note(say("talk.testified" if it.reached_the_law else "talk.damning"), "accent"),
        gap=0,
    )


def _link(ctx: PanelContext, it: TellingLine) -> Widget:
    say = ctx.say
    who = say("talk.told", teller=it.teller, name=it.name) if it.teller else say("talk.saw_it", name=it.name)
    remarks = [ctx.format.when(it.minute), *[say("talk.hushed")] * it.hushed, *[say("talk.gone")] * (not it.is_here)]
    ink: Ink = "accent" if it.leads_to_the_law else "ink" if it.is_here else "faint_ink"
    face = Column(TextBlock(who, ink=ink, bold=not it.teller), parts.note(" · ".join(remarks)), gap=0)
    indent = bool(it.depth) and Column(
        TextBlock("›", ink="button_edge", bold=True, across=1), width=14 * min(it.depth, _DEEPEST_INDENT)
    )
    return ctx.nav.visiting(it.person_id, indent, face)
