"""A strategy's round of the inn."""

from thetree.autopilot import building, staffing
from thetree.autopilot.turn_context import TurnContext
from thetree.projections import observations
from treeschema import commands
from treeschema.kinds.progress import Starter
from treeschema.kinds.strategy import Running


def make_round(table: TurnContext) -> None:
    if table.game.is_away:
        table.order(commands.EndExpedition(abandon=True))
    _advance_rank(table)
    if table.game.top_bar().gold < table.strategy.borrow_below_gold:
        table.order(commands.TakeLoan())
    _answer_the_law(table)
    for room in table.affairs.rooms:
        _run(table, room)
    _place_owner(table)
    _study(table)
    _take_quests(table)
    staffing.fill_posts(table)
    _invest(table)
    building.build(table)


def _advance_rank(table: TurnContext) -> None:
    rank = table.game.top_bar().rank
    if rank <= len(table.game.bundle.registry.economy_balance.rank_requirements):
        table.order(commands.AdvanceRank(rank=rank + 1))


def _answer_the_law(table: TurnContext) -> None:
    if table.affairs.inspector_expected or table.affairs.raided:
        for answer in table.holding(table.strategy.responses):
            if table.affairs.evidence_points >= answer.min_evidence:
                table.order(commands.ScheduleInspectionResponse(response=answer.response))


def _run(table: TurnContext, room: observations.RoomSummary) -> None:
    rules = (it for it in table.strategy.policies.values() if it.facility == room.definition_id)
    timely = (it for it in rules if table.affairs.inspector_expected or not it.when_inspected)
    rule = next(filter(table.holds, timely), None) or Running(facility=room.definition_id)
    if rule.closed != room.closed:
        table.order((commands.CloseFacility if rule.closed else commands.OpenFacility)(facility_id=room.id))
    for name, present in room.policy.items():
        if name in Running.model_fields and (wanted := getattr(rule, name)) != present and (wanted or present):
            change = {"facility_id": room.id, name: "" if wanted is None else wanted}
            table.order(commands.SetFacilityPolicy.model_validate(change))


def _place_owner(table: TurnContext) -> None:
    rooms = (room for it in table.holding(table.strategy.owner_at) for room in table.rooms(it.facility))
    if (room := next(rooms, None)) and room.id != table.affairs.owner_facility_id:
        table.order(commands.SetOwnerPresence(facility_id=room.id))


def _study(table: TurnContext) -> None:
    """Starts the next research. Any that is refused for a want other than Faith is passed over."""
    if table.affairs.researching:
        return
    faith, definitions = table.game.top_bar().faith, table.game.bundle.registry.research
    for study in table.holding(table.strategy.research):
        if study.research not in table.affairs.researched and (
            faith < definitions[study.research].faith or table.order(commands.StartResearch(research=study.research))
        ):
            return


def _take_quests(table: TurnContext) -> None:
    for key, quest in table.game.bundle.registry.quests.items() if table.strategy.takes_quests else ():
        offered = quest.started_by is Starter.PLAYER and key not in table.affairs.quests_started
        if offered and table.game.project(observations.all_hold, quest.conditions):
            table.order(commands.StartQuest(quest=key))


def _invest(table: TurnContext) -> None:
    """Makes the strategy's investments, but not while building work has yet to be paid for."""
    definitions = table.game.bundle.registry.investments
    for venture in table.holding(table.strategy.investments):
        if definitions[venture.investment].gold <= table.spare_gold and not table.affairs.builders_busy:
            table.order(commands.StartInvestment(investment=venture.investment))
