"""What guests ask for, and what is about to get harder."""

from thetree.projections import outlook
from thetree.projections.outlook import KindLine, WishLine
from thetree.view.panel_context import PanelContext
from thetree.view.ui import parts
from thetree.view.ui.widgets import SMALL, Column, Icon, Parts, Row, TextBlock


def guests(ctx: PanelContext) -> Parts:
    def entry(kind: KindLine) -> Parts:
        expects = kind.expected_quality is not None and parts.note(
            ctx.say("outlook.expects", count=kind.expected_quality)
        )
        figure = parts.sprite(ctx.kit, kind.sprite, ctx.kit.atlas.scenery.stand_ins.person, parts.FIGURE)
        return parts.card(Row(figure, Column(parts.strong(kind.name), expects, gap=0)), wish_list(ctx, kind.wishes))

    delight = ctx.say("outlook.delight", count=ctx.game.bundle.registry.economy_balance.faith_satisfaction)
    return (
        parts.note(ctx.say("outlook.tip")),
        parts.note(delight, "ink"),
        ctx.widgets.paged("kinds", ctx.game.project(outlook.clientele), entry),
    )


def forecast(ctx: PanelContext) -> Parts:
    say, it = ctx.say, ctx.game.project(outlook.forecast)
    sections = {
        say("outlook.today"): it.today,
        **{say("outlook.from_day", day=day): lines for day, lines in it.by_day.items()},
        say("outlook.at_rank", rank=it.next_rank): it.at_next_rank,
    }
    return parts.listed(
        (
            parts.card(parts.strong(heading), [parts.note(line, "ink") for line in lines])
            for heading, lines in sections.items()
            if lines
        ),
        say("outlook.steady"),
    )


def wish_list(ctx: PanelContext, wishes: tuple[WishLine, ...]) -> Parts:
    icons = ctx.kit.interface.icons
    return [
        Row(
            Icon(icons.met if it.met else icons.unmet),
            Column(
                TextBlock(ctx.say("outlook.asks", asks=it.asks, count=it.points), SMALL, "gain" if it.met else "ink"),
                bool(it.terms) and parts.note(it.terms),
                gap=0,
            ),
        )
        for it in wishes
    ]
