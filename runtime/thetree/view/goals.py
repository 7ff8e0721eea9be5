"""What stays in sight beside the inn: any alarm, and the current goal."""

from functools import partial

from thetree.projections import law as law_projection
from thetree.projections import progress as projection
from thetree.view.desk import Desk, Panel
from thetree.view.panels import law, progress
from thetree.view.ui import parts
from thetree.view.ui.widgets import SMALL, Button, Column, Icon, Parts, Row, Text, Widget

_MOST_GOALS = 4
_MOST_OTHERS = 2


def alarms(desk: Desk) -> Parts:
    return [
        Button(_line(desk.words.icons.law, text), partial(desk.open, Panel.LAW), on=True)
        for text in law.alarms(desk, desk.game.project(law_projection.law))
    ]


def goal(desk: Desk) -> Parts:
    """The latest quest in full and the others by name; with no quest, the next rank."""
    say, words, icon = desk.say, desk.words.progress, desk.words.icons.progress
    quests = [it for it in desk.game.project(projection.quests) if it.state == "active"]
    rank, to_rank = desk.game.project(projection.next_rank), partial(desk.open, Panel.PROGRESS, tab=words.rank)
    if rank and rank.can_advance:
        growth: Parts = Button(_line(icon, say(words.can_grow, rank=rank.rank)), to_rank, on=True)
    elif rank and not quests:
        wanted = progress.checklist(desk, rank.requirements[:_MOST_GOALS], 2)
        growth = Button(Column(_line(icon, say(words.grow, rank=rank.rank)), wanted, gap=3), to_rank)
    else:
        growth = None
    if not quests:
        return growth
    first, *others = quests
    face = Column(
        _line(icon, first.name),
        progress.checklist(desk, first.goals[:_MOST_GOALS], 3),
        parts.note(progress.deadline(desk, first), "accent"),
        bool(others) and parts.RULE,
        [Text(it.name, SMALL - 1, "faint_ink", most_lines=1) for it in others[-_MOST_OTHERS:]],
        gap=3,
    )
    return growth, Button(face, partial(desk.open, Panel.PROGRESS), tip=first.description)


def _line(icon: str, text: str) -> Widget:
    return Row(Icon(icon), Text(text, SMALL + 1, "accent", bold=True, most_lines=3))
