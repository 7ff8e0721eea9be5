"""The people whom the owner knows."""

from functools import partial

from thetree.projections import relationships
from thetree.projections.relationships import Acquaintance
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import hearsay, talk
from thetree.view.panels.talk import action_points
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import Column, Widget

__all__ = ["action_points", "people", "terms"]


def people(ctx: PanelContext, _: str) -> Sheet:
    others = {"talk.rumours": hearsay.rumours, "talk.relations": hearsay.relations}
    tab, tabs = ctx.widgets.pick("tab", {key: ctx.say(key) for key in ("people.characters", "dock.staff", *others)}, 2)
    if tab in others:
        return Sheet(ctx.say("dock.people"), others[tab](ctx), tabs)
    known = [it for it in ctx.game.project(relationships.acquaintances) if it.is_staff == (tab != "people.characters")]

    def line(it: Acquaintance) -> Widget:
        feelings = " · ".join(f"{sentence(name)} {ctx.numbers.whole(points)}" for name, points in it.feelings if points)
        about = Column(
            parts.strong(it.name), parts.note(feelings or ctx.say("people.indifferent")), talk.route(ctx, it), gap=0
        )
        return parts.link(partial(ctx.nav.go, Panel.TALK, it.id), talk.face(ctx, it, 48), about)

    lines = ctx.widgets.paged(tab, known, line, 7) if known else parts.note(ctx.say("people.nobody"))
    return Sheet(ctx.say("dock.people"), [action_points(ctx), lines], tabs)


def terms(ctx: PanelContext, success_percent: int, **costs: int) -> str:
    """The odds of an attempt, and each of the game's values that it spends."""
    say = ctx.say
    spent = (f"{ctx.kit.value_name(name)} {ctx.numbers.whole(count)}" for name, count in costs.items() if count)
    return " · ".join((say("people.odds", percent=success_percent), *spent))
