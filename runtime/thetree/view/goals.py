"""What stays in sight beside the inn: any alarm, and the current goal."""

from functools import partial

from thetree.projections import law as law_projection
from thetree.projections import progress as projection
from thetree.projections.progress import UndertakingLine
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext
from thetree.view.panels import law, progress
from thetree.view.ui import parts
from thetree.view.ui.widgets import SMALL, Button, Column, Icon, Parts, Row, TextBlock, Widget

_MOST_GOALS = 4
_DESCRIPTION_LINES = 7


def alarms(ctx: PanelContext) -> Parts:
    return [
        Button(_line(ctx.kit.interface.icons.law, text), partial(ctx.nav.open, Panel.LAW), on=True)
        for text in law.alarms(ctx, ctx.game.project(law_projection.law))
    ]


def goals(ctx: PanelContext) -> Parts:
    """The latest quest, which is the step at hand, and the oldest, which is the long aim. With fewer, the next rank."""
    say, icon = ctx.say, ctx.kit.interface.icons.progress
    quests = [it for it in ctx.game.project(projection.quests) if it.state == "active"]
    cards = [_quest(ctx, it, described=it is quests[0]) for it in (*quests[:1], *quests[1:][-1:])]
    rank, to_rank = ctx.game.project(projection.next_rank), partial(ctx.nav.open, Panel.PROGRESS, tab="progress.rank")
    if rank and rank.can_advance:
        return Button(_line(icon, say("progress.can_grow", rank=rank.rank)), to_rank, on=True), cards
    if rank and len(quests) < 2:
        wanted = progress.checklist(ctx, rank.requirements[:_MOST_GOALS], 2)
        return cards, Button(Column(_line(icon, say("progress.grow", rank=rank.rank)), wanted, gap=3), to_rank)
    more = len(quests) - len(cards)
    return cards, bool(more) and Button(
        say("progress.more", count=more), partial(ctx.nav.open, Panel.PROGRESS), padding=(6, 3)
    )


def summary(ctx: PanelContext, quest: UndertakingLine, described: bool) -> Widget:
    return Column(
        _line(ctx.kit.interface.icons.progress, quest.name),
        described and TextBlock(quest.description, SMALL - 1, most_lines=_DESCRIPTION_LINES),
        progress.checklist(ctx, quest.goals[:_MOST_GOALS], 3),
        parts.note(progress.deadline(ctx, quest), "accent"),
        gap=3,
    )


def _quest(ctx: PanelContext, quest: UndertakingLine, described: bool) -> Widget:
    return Button(
        summary(ctx, quest, described),
        partial(ctx.nav.open, Panel.PROGRESS),
        tip="" if described else quest.description,
    )


def _line(icon: str, text: str) -> Widget:
    return Row(Icon(icon), TextBlock(text, SMALL + 1, "accent", bold=True, most_lines=3))
