"""Inspections, evidence and raids, and what can be tried against them."""

from functools import partial

from thetree.projections import law as projection
from thetree.projections.law import EvidenceLine, Law, LawVisits, RaidView, ResponseLine
from thetree.view.panel_context import PanelContext, Sheet
from thetree.view.panels import people
from thetree.view.ui import parts
from thetree.view.ui.widgets import Column, Parts
from treeschema.commands import ScheduleInspectionResponse

_OVER = ("closed", "cancelled")


def law(ctx: PanelContext, _: str) -> Sheet:
    it = ctx.game.project(projection.law)
    pages = {"law.now": _now, "law.evidence": _evidence, "law.record": _record}
    tab, tabs = ctx.widgets.tabs(*pages)
    return Sheet(ctx.say("dock.law"), pages[tab](ctx, it), tabs)


def alarms(ctx: PanelContext, it: Law | LawVisits) -> list[str]:
    """What is under way, and calls for an answer."""
    say, raid = ctx.say, it.raid
    visit = it.inspection if _is_inspected(it) else None
    raids = []
    if raid:
        coming = say("law.raid_at", name=raid.name, when=ctx.format.when(raid.comes_at))
        raids.append(say("law.raid", name=raid.name) if raid.has_begun else coming)
    return raids + ([say("law.inspector", status=visit.status)] if visit else [])


def _is_inspected(it: Law | LawVisits) -> bool:
    return it.inspection is not None and it.inspection.state not in _OVER


def _now(ctx: PanelContext, it: Law) -> Parts:
    say, bar = ctx.say, ctx.game.snapshot().top_bar
    inspected, ends_at = _is_inspected(it), it.inspection and it.inspection.patrol_ends_at
    fitting = [line for line in it.responses if (it.raid if line.effect.answers_a_raid else inspected)]
    return [
        [parts.strong(alarm, "accent") for alarm in alarms(ctx, it)] or parts.strong(say("law.quiet"), "gain"),
        it.raid is not None and _raid(ctx, it.raid),
        inspected
        and parts.card(
            isinstance(ends_at, int) and parts.pair(say("law.patrol_ends"), ctx.format.when(ends_at)),
            parts.pair(say("law.points"), it.evidence_points),
            parts.note(say("law.likely", verdict=it.likely_verdict), "ink"),
            parts.pair(say("law.at_stake"), ctx.format.gold(it.fine_at_stake)),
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
    return line.unavailable_because is not None, not line.effect.answers_a_raid


def _raid(ctx: PanelContext, raid: RaidView) -> Parts:
    say = ctx.say
    defense = parts.pair(say("law.defense", count=raid.defenders), sum(points for _, points in raid.defense))
    return [
        parts.card(
            parts.pair(
                say("law.retreating" if raid.retreating else "law.wave"), ctx.numbers.out_of(raid.wave, raid.waves)
            ),
            parts.meter(say("law.strength"), raid.strength, high_is_good=False, most=raid.full_strength)
            if raid.has_begun
            else parts.pair(say("law.strength"), raid.strength),
            parts.pair(
                say("law.likely_loss"), ctx.format.gold(raid.likely_loss), "accent" if raid.likely_loss else "gain"
            ),
            raid.has_begun and parts.pair(say("law.door"), raid.door),
            bool(raid.gold_lost) and parts.pair(say("law.lost"), ctx.format.gold(raid.gold_lost), "accent"),
        ),
        ctx.widgets.fold("defense", defense, lambda: [parts.signed(*part) for part in raid.defense]),
        bool(raid.facility_id)
        and ctx.nav.visiting(raid.facility_id, parts.pair(say("law.target"), ctx.format.name_of(raid.facility_id))),
    ]


def _response(ctx: PanelContext, line: ResponseLine) -> Parts:
    say, gold = ctx.say, ctx.format.gold
    price = {name: getattr(line, name) for name in ("action_points", "gold", "influence", "reputation")}
    consequences = (
        line.failure_heat and say("law.failure_heat", heat=line.failure_heat),
        line.failure_evidence and say("law.failure_evidence", points=line.failure_evidence),
        line.rooms_shut
        and line.shut_until
        and say("law.shuts", count=line.rooms_shut, when=ctx.format.when(line.shut_until)),
        line.levy and say("law.levy", gold=gold(line.levy)),
        line.loss_after is not None and say("law.loss_after", gold=gold(line.loss_after)),
    )
    terms = (people.terms(ctx, line.success_percent, **price), *(it for it in consequences if isinstance(it, str)))
    order = ScheduleInspectionResponse(response=line.response_id)
    return parts.card(
        ctx.orders.explained(line.name, order, " · ".join(terms)),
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
