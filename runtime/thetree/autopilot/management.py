"""A strategy's round of the inn."""

from collections import defaultdict
from functools import lru_cache
from operator import attrgetter

from thetree.autopilot import building, morning_orders, remedies, staffing
from thetree.autopilot.turn_context import SOURCE, TurnContext
from thetree.game import Game
from thetree.projections import observations
from treeschema import commands
from treeschema.kinds.progress import Starter
from treeschema.kinds.strategy import Running

_POLICIES = [it for it in Running.model_fields if it in commands.SetFacilityPolicy.model_fields]
_policies_of = attrgetter(*_POLICIES)


def make_round(turn: TurnContext) -> None:
    if turn.game.is_away:
        turn.order(commands.EndExpedition(abandon=True))
    advance_rank(turn.game)
    if turn.value("gold") < turn.strategy.borrow_below_gold:
        turn.order(commands.TakeLoan())
    _answer_the_law(turn)
    _run_rooms(turn)
    _place_owner(turn)
    _study(turn)
    _take_quests(turn)
    staffing.fill_posts(turn)
    if not remedies.apply(turn):
        _invest(turn)
        building.build(turn)


def advance_rank(game: Game) -> None:
    rank, requirements = (
        game.project(observations.value, "rank"),
        game.bundle.registry.economy_balance.rank_requirements,
    )
    if rank <= len(requirements) and game.project(observations.all_hold, requirements[rank - 1]):
        game.submit(commands.AdvanceRank(rank=rank + 1), source=SOURCE)


def _answer_the_law(turn: TurnContext) -> None:
    if turn.affairs.inspector_expected or turn.affairs.raided:
        for answer in turn.holding(turn.strategy.responses):
            if turn.affairs.evidence_points >= answer.min_evidence:
                turn.order(commands.ScheduleInspectionResponse(response=answer.response))


def _run_rooms(turn: TurnContext) -> None:
    rules = defaultdict[str, list[Running]](list)
    for rule in turn.strategy.policies.values():
        if turn.affairs.inspector_expected or not rule.when_inspected:
            rules[rule.facility].append(rule)
    for room in turn.affairs.rooms:
        if room.definition_id in rules or room.closed or room.policy != observations.USUAL_POLICY:
            _run(turn, room, next(filter(turn.holds, rules[room.definition_id]), None) or _as_usual(room.definition_id))


def _run(turn: TurnContext, room: observations.RoomSummary, rule: Running) -> None:
    if rule.closed != room.closed:
        turn.order((commands.CloseFacility if rule.closed else commands.OpenFacility)(facility_id=room.id))
    for name, wanted in _changes(_policies_of(rule), _policies_of(room.policy)):
        if name != "price_percent" or not morning_orders.sets_price(turn.strategy, room.definition_id):
            change = {"facility_id": room.id, name: "" if wanted is None else wanted}
            turn.order(commands.SetFacilityPolicy.model_validate(change))


@lru_cache(maxsize=256)
def _changes(wanted: tuple[object, ...], present: tuple[object, ...]) -> list[tuple[str, object]]:
    return [
        (name, new) for name, new, old in zip(_POLICIES, wanted, present, strict=True) if new != old and (new or old)
    ]


@lru_cache(maxsize=256)
def _as_usual(definition_id: str) -> Running:
    return Running(facility=definition_id)


def _place_owner(turn: TurnContext) -> None:
    rooms = (room for it in turn.holding(turn.strategy.owner_at) for room in turn.rooms(it.facility))
    if (room := next(rooms, None)) and room.id != turn.affairs.owner_facility_id:
        turn.order(commands.SetOwnerPresence(facility_id=room.id))


def _study(turn: TurnContext) -> None:
    """Starts the next research. Any that is refused for a want other than Faith is passed over."""
    if turn.affairs.researching:
        return
    faith, definitions = turn.value("faith"), turn.game.bundle.registry.research
    for study in turn.holding(turn.strategy.research):
        if study.research not in turn.affairs.researched and (
            faith < definitions[study.research].faith or turn.order(commands.StartResearch(research=study.research))
        ):
            return


def _take_quests(turn: TurnContext) -> None:
    started = turn.affairs.quests_started
    for key, quest in turn.game.bundle.registry.quests.items() if turn.strategy.takes_quests else ():
        offered = key not in started and quest.started_by is Starter.PLAYER
        if offered and turn.game.project(observations.all_hold, quest.conditions):
            turn.order(commands.StartQuest(quest=key))


def _invest(turn: TurnContext) -> None:
    """Makes the strategy's investments, but not while building work has yet to be paid for."""
    game = turn.game
    for venture in () if turn.affairs.builders_busy else turn.strategy.investments.values():
        key = venture.investment
        is_wanted = not game.project(observations.is_taken_up, key) and turn.holds(venture)
        if is_wanted and game.bundle.registry.investments[key].gold <= turn.spare_gold:
            turn.order(commands.StartInvestment(investment=key))
