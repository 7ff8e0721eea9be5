"""Inspections, evidence and raids, and what can be tried against them."""

from functools import partial

from thetree.projections import law as projection
from thetree.projections.law import EvidenceLine, Law, RaidView, ResponseLine
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import people
from thetree.view.ui import parts
from thetree.view.ui.widgets import Column, Parts
from treeschema.commands import ScheduleInspectionResponse
from treeschema.kinds.law import ResponseEffect

_OVER = ("closed", "cancelled")


def law(ctx: PanelContext, _: str) -> Sheet:
    it = ctx.game.project(projection.law)
    pages = {"law.now": _now, "law.evidence": _evidence, "law.record": _record}
    tab, tabs = ctx.widgets.tabs(*pages)
    return Sheet(ctx.say("dock.law"), pages[tab](ctx, it), tabs)


def alarms(ctx: PanelContext, it: Law) -> list[str]:
    """What is under way, and calls for an answer."""
    say, raid = ctx.say, it.raid
    visit = it.inspection if _is_inspected(it) else None
    raids = [say("law.raid" if raid.has_begun else "law.raid_coming", name=raid.name)] if raid else []
    return raids + ([say("law.inspector", status=visit.status)] if visit else [])


def _is_inspected(it: Law) -> bool:
    return it.inspection is not None and it.inspection.state not in _OVER


def _now(ctx: PanelContext, it: Law) -> Parts:
    say, bar = ctx.say, ctx.game.snapshot().top_bar
    inspected, ends_at = _is_inspected(it), it.inspection and it.inspection.patrol_ends_at
    fitting = [line for line in it.responses if (it.raid if line.effect is ResponseEffect.PAY_OFF else inspected)]
    return [
        [parts.strong(alarm, "accent") for alarm in alarms(ctx, it)] or parts.strong(say("law.quiet"), "gain"),
        it.raid is not None and _raid(ctx, it.raid),
        inspected
        and parts.card(
            isinstance(ends_at, int) and parts.pair(say("law.patrol_ends"), ctx.format.when(ends_at)),
            parts.pair(say("law.points"), it.evidence_points),
            parts.note(say("law.likely", verdict=it.likely_verdict), "ink"),
        ),
        bool(fitting) and people.action_points(ctx),
        [_response(ctx, line) for line in sorted(fitting, key=_pressing_first)],
        parts.table(
            parts.meter(ctx.kit.value_name("heat"), bar.heat, high_is_good=False),
            parts.meter(ctx.kit.value_name("suspicion"), bar.suspicion, high_is_good=False),
            parts.pair(say("law.chance"), ctx.numbers.percent(it.chance_percent)),
            it.case_due_at is not None and parts.pair(say("law.case"), ctx.format.when(it.case_due_at), "accent"),
        ),
        parts.note(say("law.tip")),
    ]


def _pressing_first(line: ResponseLine) -> tuple[bool, bool]:
    return line.unavailable_because is not None, line.effect is not ResponseEffect.PAY_OFF


def _raid(ctx: PanelContext, raid: RaidView) -> Parts:
    say = ctx.say
    defense = parts.pair(say("law.defense", count=raid.defenders), sum(points for _, points in raid.defense))
    return [
        parts.card(
            parts.pair(
                say("law.retreating" if raid.retreating else "law.wave"), ctx.numbers.out_of(raid.wave, raid.waves)
            ),
            raid.has_begun
            and parts.meter(say("law.strength"), raid.strength, high_is_good=False, most=raid.full_strength),
            raid.has_begun and parts.pair(say("law.door"), raid.door),
            bool(raid.gold_lost) and parts.pair(say("law.lost"), ctx.format.gold(raid.gold_lost), "accent"),
        ),
        ctx.widgets.fold("defense", defense, lambda: [parts.signed(*part) for part in raid.defense]),
        bool(raid.facility_id)
        and ctx.nav.visiting(raid.facility_id, parts.pair(say("law.target"), ctx.format.name_of(raid.facility_id))),
    ]


def _response(ctx: PanelContext, line: ResponseLine) -> Parts:
    cost = people.terms(
        ctx, line.success_percent, action_points=line.action_points, gold=line.gold, influence=line.influence
    )
    risk = ctx.say("law.failure_heat", heat=line.failure_heat) if line.failure_heat else ""
    order = ScheduleInspectionResponse(response=line.response_id)
    return parts.card(
        ctx.orders.explained(line.name, order, " · ".join(filter(None, (cost, risk)))),
        parts.note(line.description, "ink"),
    )


def _evidence(ctx: PanelContext, it: Law) -> Parts:
    say = ctx.say

    def line(found: EvidenceLine) -> Parts:
        about = (
            ctx.format.when(found.found_at),
            ctx.format.name_of(found.facility_id),
            say("law.answered") if found.answered_for else "",
        )
        text = Column(parts.pair(found.text, found.points), parts.note(" · ".join(filter(None, about))), gap=0)
        return parts.link(partial(ctx.nav.look_at, found.cell, found.layer), text)

    if not it.evidence:
        return parts.note(say("law.no_evidence"))
    return [
        ctx.widgets.paged("evidence", list(it.evidence), line, 7),
        parts.total(parts.pair(say("law.points"), it.evidence_points)),
        parts.note(say("law.likely", verdict=it.likely_verdict), "ink"),
    ]


def _record(ctx: PanelContext, it: Law) -> Parts:
    say = ctx.say
    return [
        parts.table(
            parts.pair(ctx.kit.value_name("convictions"), it.convictions),
            parts.pair(say("law.level"), it.inspection_level),
        ),
        ctx.widgets.paged(
            "verdicts",
            list(it.verdicts),
            lambda past: parts.card(parts.note(ctx.format.when(past[0])), parts.strong(past[1])),
            6,
        ),
    ]
