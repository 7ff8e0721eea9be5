"""What the player works towards: quests, the next rank, research and investments."""

from collections.abc import Callable

from thetree.projections import progress as projection
from thetree.projections.progress import Requirement, UndertakingLine
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import SMALL, Icon, Parts, Row, TextBlock
from treeschema.commands import AdvanceRank, Payload, StartInvestment, StartQuest, StartResearch

_STATES = ("active", "open", "done", "failed")


def progress(desk: PanelContext, _: str) -> Sheet:
    words = desk.words.progress
    pages = {words.quests: _quests, words.rank: _rank, words.research: _research, words.investments: _investments}
    tab, tabs = desk.tabs(*pages)
    return Sheet(desk.say(desk.words.dock.progress), pages[tab](desk), tabs)


def checklist(desk: PanelContext, requirements: tuple[Requirement, ...], most_lines: int | None = None) -> Parts:
    icons = desk.words.icons
    return [
        Row(
            Icon(icons.met if it.met else icons.unmet),
            TextBlock(sentence(it.text), SMALL, "gain" if it.met else "ink", most_lines=most_lines),
        )
        for it in requirements
    ]


def deadline(desk: PanelContext, line: UndertakingLine) -> str:
    return (
        desk.say(desk.words.progress.by, time=desk.when(line.ends_at))
        if line.ends_at and line.state == "active"
        else ""
    )


def _quests(desk: PanelContext) -> Parts:
    return _undertakings(
        desk, desk.game.project(projection.quests), desk.words.progress.take_on, lambda key: StartQuest(quest=key)
    )


def _research(desk: PanelContext) -> Parts:
    words, lines = desk.words.progress, desk.game.project(projection.research)
    return parts.note(desk.say(words.research_tip)), _undertakings(
        desk, lines, words.study, lambda key: StartResearch(research=key)
    )


def _investments(desk: PanelContext) -> Parts:
    lines = desk.game.project(projection.investments)
    return _undertakings(desk, lines, desk.words.progress.invest, lambda key: StartInvestment(investment=key))


def _rank(desk: PanelContext) -> Parts:
    say, words, rank = desk.say, desk.words.progress, desk.game.project(projection.next_rank)
    now = parts.pair(say(words.rank_now), desk.game.snapshot().top_bar.rank)
    if rank is None:
        return now, parts.note(say(words.full_grown))
    grow = desk.order(say(words.grow, rank=rank.rank), AdvanceRank(rank=rank.rank))
    return now, parts.note(say(words.rank_tip), "ink"), parts.card(checklist(desk, rank.requirements), grow)


def _undertakings(
    desk: PanelContext, lines: list[UndertakingLine], verb: str, start: Callable[[str], Payload]
) -> Parts:
    say, words = desk.say, desk.words.progress

    def entry(line: UndertakingLine) -> Parts:
        if line.state in ("done", "failed"):
            state = parts.pair(line.name, say(getattr(words, line.state)), "gain" if line.state == "done" else "accent")
            return desk.fold(line.definition_id, state, lambda: parts.note(line.description, "ink"))
        terms = " · ".join(filter(None, (line.cost, desk.span(line.minutes) if line.minutes else "")))
        return parts.card(
            parts.strong(line.name),
            parts.note(line.description, "ink"),
            checklist(desk, line.goals),
            desk.explained(f"{say(verb)} · {terms}" if terms else say(verb), start(line.definition_id))
            if line.state == "open"
            else parts.note(" · ".join(filter(None, (say(words.active), deadline(desk, line)))), "accent"),
        )

    ordered = sorted(lines, key=lambda it: (_STATES.index(it.state), it.unavailable_because is not None))
    return desk.paged(verb, ordered, entry) if lines else parts.note(say(desk.words.journal.nothing))
