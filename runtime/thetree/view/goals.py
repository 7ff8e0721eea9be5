"""What stays in sight beside the inn: any alarm, the terms of victory, and the current goal."""

from functools import partial

from thetree.projections import law as law_projection
from thetree.projections import progress as projection
from thetree.projections import terms as terms_projection
from thetree.projections.progress import Requirement, UndertakingLine
from thetree.projections.terms import TermsView
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext
from thetree.view.panels import law, progress, terms
from thetree.view.ui import parts
from thetree.view.ui.widgets import SMALL, Button, Column, Icon, Parts, Row, TextBlock, Widget

_MOST_GOALS = 4
_DESCRIPTION_LINES = 7


def alarms(ctx: PanelContext) -> Parts:
    return [
        Button(_line(ctx.kit.interface.icons.law, text), partial(ctx.nav.open, Panel.LAW), on=True)
        for text in law.alarms(ctx, ctx.game.project(law_projection.visitors))
    ]


def goals(ctx: PanelContext) -> Parts:
    """The terms of victory, the latest quest, which is the step at hand, and the next rank."""
    say, icon = ctx.say, ctx.kit.interface.icons.progress
    victory, rank = ctx.game.project(terms_projection.terms), ctx.game.project(projection.next_rank)
    restated = victory.restated_by if victory else frozenset()
    quests = [
        it for it in ctx.game.project(projection.quests) if it.state == "active" and it.definition_id not in restated
    ]
    to_goals, to_rank = (
        partial(ctx.nav.open, Panel.PROGRESS),
        partial(ctx.nav.open, Panel.PROGRESS, tab="progress.rank"),
    )
    growth: Parts = None
    if rank and not rank.can_advance:
        wanted = terms.checklist(ctx, _foremost(rank.requirements), 2)
        growth = Button(Column(_line(icon, say("progress.grow", rank=rank.rank)), wanted, gap=3), to_rank)
    return [
        victory is not None and Button(_terms(ctx, victory), to_goals, tip=victory.description),
        rank is not None
        and rank.can_advance
        and Button(_line(icon, say("progress.can_grow", rank=rank.rank)), to_rank, on=True),
        [Button(summary(ctx, it, described=True), to_goals) for it in quests[:1]],
        growth,
        len(quests) > 1 and Button(say("progress.more", count=len(quests) - 1), to_goals, padding=(6, 3)),
    ]


def _terms(ctx: PanelContext, it: TermsView) -> Widget:
    return Column(
        Row(
            TextBlock(ctx.say("terms.to_win"), SMALL + 1, "accent", bold=True, most_lines=1),
            TextBlock(terms.time_left(ctx, it), SMALL, bold=True, snug=True),
        ),
        terms.checklist(ctx, _foremost(it.goals), 2),
        [TextBlock(ctx.say("terms.defeat", what=text), SMALL - 1, "accent", most_lines=2) for text in it.defeats[:1]],
        gap=2,
    )


def summary(ctx: PanelContext, quest: UndertakingLine, described: bool) -> Widget:
    return Column(
        _line(ctx.kit.interface.icons.progress, quest.name),
        described and TextBlock(quest.description, SMALL - 1, most_lines=_DESCRIPTION_LINES),
        terms.checklist(ctx, _foremost(quest.goals), 3),
        parts.note(progress.deadline(ctx, quest), "accent"),
        gap=3,
    )


def _foremost(goals: tuple[Requirement, ...]) -> tuple[Requirement, ...]:
    """Where there are too many to show, those that are met make way."""
    return goals if len(goals) <= _MOST_GOALS else tuple(sorted(goals, key=lambda it: it.met)[:_MOST_GOALS])


def _line(icon: str, text: str) -> Widget:
    return Row(Icon(icon), TextBlock(text, SMALL + 1, "accent", bold=True, most_lines=3))
