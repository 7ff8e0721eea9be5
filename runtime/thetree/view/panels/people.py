"""The people whom the owner knows, and what can be done with each."""

from functools import partial

from thetree.projections import relationships
from thetree.projections.relationships import Acquaintance, ActionLine
from thetree.view.navigation import Panel
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import hearsay, talk
from thetree.view.ui import parts
from thetree.view.ui.kit import sentence
from thetree.view.ui.widgets import Column, Parts, TopRow, Widget
from treeschema.commands import QueuePersonalAction
from treeschema.scalars import RouteLock


def people(ctx: PanelContext, _: str) -> Sheet:
    others = {"talk.rumours": hearsay.rumours, "talk.relations": hearsay.relations}
    tab, tabs = ctx.widgets.pick("tab", {key: ctx.say(key) for key in ("people.characters", "dock.staff", *others)}, 2)
    if tab in others:
        return Sheet(ctx.say("dock.people"), others[tab](ctx), tabs)
    known = [it for it in ctx.game.project(relationships.acquaintances) if it.is_staff == (tab != "people.characters")]

    def line(it: Acquaintance) -> Widget:
        feelings = " · ".join(f"{sentence(name)} {ctx.numbers.whole(points)}" for name, points in it.feelings if points)
        about = Column(
            parts.strong(it.name), parts.note(feelings or ctx.say("people.indifferent")), _route(ctx, it), gap=0
        )
        return parts.link(partial(ctx.nav.go, Panel.CHARACTER, it.id), _face(ctx, it, 48), about)

    lines = ctx.widgets.paged(tab, known, line, 7) if known else parts.note(ctx.say("people.nobody"))
    return Sheet(ctx.say("dock.people"), [action_points(ctx), lines], tabs)


def character(ctx: PanelContext, person_id: str) -> Sheet | None:
    it = next((it for it in ctx.game.project(relationships.acquaintances) if it.id == person_id), None)
    if it is None:
        return None
    reserve = ctx.phrase("feeling.shield")
    return Sheet(
        it.name,
        [
            TopRow(_face(ctx, it, 96), Column(parts.note(it.description, "ink"), _route(ctx, it)), gap=12),
            parts.table(
                bool(it.shield_max)
                and parts.meter(
                    reserve,
                    it.shield,
                    high_is_good=False,
                    most=it.shield_max,
                    shown=ctx.numbers.out_of(it.shield, it.shield_max),
                ),
                [parts.pair(name, points) for name, points in it.feelings if points],
            ),
            bool(it.shield_max) and parts.note(ctx.say("people.reserve_tip")),
            talk.opener(ctx, it.id),
            action_points(ctx),
            [
                _action(ctx, it, action)
                for action in sorted(it.actions, key=lambda it: (bool(it.unavailable_because), it.gold))
            ],
        ],
    )


def action_points(ctx: PanelContext) -> Widget:
    return parts.total(parts.pair(ctx.say("people.points_left"), ctx.game.snapshot().top_bar.action_points))


def terms(ctx: PanelContext, success_percent: int, **costs: int) -> str:
    """The odds of an attempt, and each of the game's values that it spends."""
    say = ctx.say
    spent = (f"{ctx.kit.value_name(name)} {ctx.numbers.whole(count)}" for name, count in costs.items() if count)
    return " · ".join((say("people.odds", percent=success_percent), *spent))


def _action(ctx: PanelContext, it: Acquaintance, action: ActionLine) -> Parts:
    changes = [
        *action.effects,
        (ctx.phrase("feeling.shield"), -action.shield_damage),
        (ctx.kit.value_name("heat"), action.heat),
    ]
    effects = " · ".join(f"{sentence(name)} {ctx.numbers.signed(points)}" for name, points in changes if points)
    cost = terms(ctx, action.success_percent, action_points=action.action_points, gold=action.gold)
    return ctx.orders.explained(
        action.name, QueuePersonalAction(action=action.action_id, target_id=it.id), f"{cost}\n{effects}".strip()
    )


def _route(ctx: PanelContext, it: Acquaintance) -> Parts:
    return it.route_lock is not RouteLock.NONE and parts.note(ctx.say("people.route", state=it.route), "accent")


def _face(ctx: PanelContext, it: Acquaintance, side: int) -> Parts:
    return not it.is_staff and parts.portrait(ctx.kit, it.portrait, side)
