"""What the player works towards: quests, the next rank, research and investments."""

from collections.abc import Callable

from thetree.projections import progress as projection
from thetree.projections.progress import UndertakingLine
from thetree.projections.terms import terms
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import outlook
from thetree.view.panels.terms import checklist, in_full
from thetree.view.ui import parts
from thetree.view.ui.widgets import Parts
from treeschema.commands import AdvanceRank, Payload, StartInvestment, StartQuest, StartResearch

_STATES = ("active", "open", "done", "failed")


def progress(ctx: PanelContext, _: str) -> Sheet:
    pages = {
        "progress.quests": _quests,
        "progress.rank": _rank,
        "progress.guests": outlook.guests,
        "progress.outlook": outlook.forecast,
        "progress.research": _research,
        "progress.investments": _investments,
    }
    tab, tabs = ctx.widgets.pick("tab", {key: ctx.say(key) for key in pages}, 3)
    return Sheet(ctx.say("dock.progress"), pages[tab](ctx), tabs)


def deadline(ctx: PanelContext, line: UndertakingLine) -> str:
    return ctx.say("progress.by", time=ctx.format.when(line.ends_at)) if line.ends_at and line.state == "active" else ""


def _quests(ctx: PanelContext) -> Parts:
    victory, quests = ctx.game.project(terms), ctx.game.project(projection.quests)
    quests = [it for it in quests if not (victory and it.definition_id in victory.restated_by)]
    return (
        victory is not None and in_full(ctx, victory),
        bool(quests or not victory)
        and _undertakings(ctx, quests, "progress.take_on", lambda key: StartQuest(quest=key)),
        parts.note(ctx.format.setup()),
    )


def _research(ctx: PanelContext) -> Parts:
    lines = ctx.game.project(projection.research)
    return parts.note(ctx.say("progress.research_tip")), _undertakings(
        ctx, lines, "progress.study", lambda key: StartResearch(research=key)
    )


def _investments(ctx: PanelContext) -> Parts:
    lines = ctx.game.project(projection.investments)
    return _undertakings(ctx, lines, "progress.invest", lambda key: StartInvestment(investment=key))


def _rank(ctx: PanelContext) -> Parts:
    say, rank = ctx.say, ctx.game.project(projection.next_rank)
    now = parts.pair(say("progress.rank_now"), ctx.game.snapshot().top_bar.rank)
    if rank is None:
        return now, parts.note(say("progress.full_grown"))
    grow = ctx.orders.order(say("progress.grow", rank=rank.rank), AdvanceRank(rank=rank.rank))
    return now, parts.note(say("progress.rank_tip"), "ink"), parts.card(checklist(ctx, rank.requirements), grow)


def _undertakings(ctx: PanelContext, lines: list[UndertakingLine], verb: str, start: Callable[[str], Payload]) -> Parts:
    say = ctx.say

    def entry(line: UndertakingLine) -> Parts:
        if line.state in ("done", "failed"):
            state = parts.pair(line.name, say(f"progress.{line.state}"), "gain" if line.state == "done" else "accent")
            return ctx.widgets.fold(line.definition_id, state, lambda: parts.note(line.description, "ink"))
        terms = " · ".join(filter(None, (line.cost, ctx.format.span(line.minutes) if line.minutes else "")))
        return parts.card(
            parts.strong(line.name),
            parts.note(line.description, "ink"),
            checklist(ctx, line.goals),
            ctx.orders.explained(f"{say(verb)} · {terms}" if terms else say(verb), start(line.definition_id))
            if line.state == "open"
            else parts.note(" · ".join(filter(None, (say("progress.active"), deadline(ctx, line)))), "accent"),
        )

    ordered = sorted(lines, key=lambda it: (_STATES.index(it.state), it.unavailable_because is not None))
    return ctx.widgets.paged(verb, ordered, entry) if lines else parts.note(say("journal.nothing"))
