"""The terms of victory: in brief beside the inn, and in full among the goals."""

from thetree.projections import terms as projection
from thetree.projections.progress import Requirement
from thetree.projections.terms import TermsView
from thetree.view.panel_context import PanelContext
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import SMALL, Bar, Column, Icon, Parts, Row, TextBlock
from treeschema.scalars import MINUTES_PER_DAY


def checklist(ctx: PanelContext, requirements: tuple[Requirement, ...], most_lines: int | None = None) -> Parts:
    icons = ctx.kit.interface.icons
    return [
        Row(
            Icon(icons.met if it.met else icons.unmet),
            Column(
                TextBlock(sentence(it.text), SMALL, "gain" if it.met else "ink", most_lines=most_lines),
                it.percent is not None and not it.met and Bar(it.percent, height=4),
                gap=1,
            ),
        )
        for it in requirements
    ]


def time_left(ctx: PanelContext, it: TermsView) -> str:
    if it.deadline is None:
        return ""
    minutes = max(0, it.deadline - ctx.game.minute)
    if minutes > MINUTES_PER_DAY:
        return ctx.say("terms.days_left", count=-(-minutes // MINUTES_PER_DAY))
    return ctx.say("terms.hours_left", count=-(-minutes // 60))


def in_full(ctx: PanelContext, it: TermsView) -> Parts:
    say, ahead = ctx.say, ctx.game.project(projection.ranks_ahead, it.rank_wanted)
    judged = it.deadline and say("terms.deadline", time=ctx.format.when(it.deadline), left=time_left(ctx, it))
    return parts.card(
        parts.strong(say("terms.title", name=it.name), "accent"),
        parts.note(it.description, "ink"),
        checklist(ctx, it.goals),
        [(parts.note(say("terms.for_rank", rank=rank)), checklist(ctx, wanted)) for rank, wanted in ahead.items()],
        [parts.note(say("terms.defeat", what=text), "accent") for text in it.defeats],
        parts.note(judged or "", "accent"),
    )
