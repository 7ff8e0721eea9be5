"""The `random` autopilot's orders. It builds, demolishes, dismisses and closes with no regard for who is in the way."""

from collections.abc import Callable, Iterator

from thetree.autopilot.dice import Dice
from thetree.autopilot.random_expedition import explore, set_out
from thetree.game import Game
from thetree.projections import building, conversation, facility, goods, law, observations, people, relationships
from treeschema import commands
from treeschema.commands import Demolition, Payload
from treeschema.routines import AutoOrder, Shift, ShiftKind
from treeschema.scalars import clock_face

_TRIES = 12

RandomMove = Callable[[Game, Dice], Iterator[Payload]]


def give_random_order(game: Game) -> None:
    """Gives the first order of one random move that the game would accept."""
    dice, affairs = Dice(game, "meddle"), game.project(observations.affairs)
    # The law is at the door so seldom that an ordinary move would hardly ever meet it.
    answers_the_law = (affairs.inspector_expected or affairs.raided) and not dice.between(0, 5)
    move = explore if game.is_away else _answer_the_law if answers_the_law else dice.pick(_MOVES)
    for order in move(game, dice):
        # A refused submission would throw away the snapshot that the next try reads.
        if game.check(order).ok and game.submit(order, source="autopilot").ok:
            return


def _near_a_way(game: Game, dice: Dice) -> tuple[int, int]:
    world = game.snapshot().world
    x, y = dice.pick([world.entrance, *(fixture.cell for fixture in world.fixtures)])
    return max(-99, min(99, x + dice.between(-1, 1))), max(-99, min(99, y + dice.pick((0, 0, 0, 1, -1))))


def _build(game: Game, dice: Dice) -> Iterator[Payload]:
    rooms = [it for it in game.project(building.palette) if it.unlocked and it.function is None]
    for _ in range(3 * _TRIES if rooms else 0):
        room, (x, y) = dice.pick(rooms), _near_a_way(game, dice)
        yield commands.BuildFacility(facility=room.definition_id, x=x, y=y, rotation=dice.pick(room.rotations))


def _build_fixtures(game: Game, dice: Dice) -> Iterator[Payload]:
    pieces = [it for it in game.project(building.palette) if it.unlocked and it.function]
    for _ in range(_TRIES if pieces else 0):
        (x, y), (across, up) = _near_a_way(game, dice), dice.pick(((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)))
        yield commands.BuildFixtures(fixture=dice.pick(pieces).definition_id, x=x, y=y, to_x=x + across, to_y=y + up)


def _remove_fixtures(game: Game, dice: Dice) -> Iterator[Payload]:
    if fixtures := game.snapshot().world.fixtures:
        piece = dice.pick(fixtures)
        x, y = piece.cell
        yield commands.RemoveFixtures(fixture=piece.definition_id, x=x, y=y, emergency=not dice.between(0, 2))


def _dig(game: Game, dice: Dice) -> Iterator[Payload]:
    for _ in range(_TRIES):
        x, y = _near_a_way(game, dice)
        yield commands.ExcavateCells(x=x, y=max(-99, min(y, 0) - 1))


def _run_a_room(game: Game, dice: Dice) -> Iterator[Payload]:
    rooms = game.snapshot().rooms
    panel = game.project(facility.panel, dice.pick(rooms).id) if rooms else None
    if panel is None:
        return
    target, switch = panel.room.id, {dice.pick(panel.switches): bool(dice.between(0, 1))} if panel.switches else {}
    wares = game.project(goods.market)
    orders: list[Payload] = [
        commands.CloseFacility(facility_id=target),
        commands.RepairFacility(facility_id=target),
        commands.UpgradeFacility(facility_id=target),
        commands.SetOwnerPresence(facility_id=target),
        commands.SetFacilityPolicy(facility_id=target, price_percent=dice.between(*panel.price_percent_range)),
        commands.SetFacilityPolicy.model_validate(
            {"facility_id": target, "mode": dice.pick(["", *panel.modes]), **switch}
        ),
        commands.SetAutoOrder(
            facility_id=target, item=dice.pick(wares).item_id, rule=AutoOrder(reorder_point=2, target_quantity=6)
        ),
    ]
    yield commands.OpenFacility(facility_id=target)
    yield from (dice.pick(orders) for _ in range(3))


def _demolish(game: Game, dice: Dice) -> Iterator[Payload]:
    if rooms := game.snapshot().rooms:
        yield commands.DemolishFacility(facility_id=dice.pick(rooms).id, manner=dice.pick(list(Demolition)))


def _cancel_or_undo(game: Game, dice: Dice) -> Iterator[Payload]:
    if (sites := game.snapshot().sites) and dice.between(0, 1):
        yield commands.CancelConstruction(job_id=dice.pick(sites).id)
    yield commands.Undo()
    yield commands.MarkNoticesRead()


def _manage_staff(game: Game, dice: Dice) -> Iterator[Payload]:
    roster, rooms, kind = game.project(people.roster), game.snapshot().rooms, dice.pick(list(ShiftKind))
    hours = [clock_face(dice.between(0, 1439)) for _ in range(2)] if kind is ShiftKind.FLEX else None
    shift = Shift.model_validate({"kind": kind, "hours": hours})
    orders: list[Payload] = [
        commands.HireStaff(candidate_id=it.id, shift=dice.pick((None, shift))) for it in roster.candidates
    ]
    if roster.staff:
        target = dice.pick(roster.staff).id
        orders += [
            commands.DismissStaff(staff_id=target),
            commands.RemoveStaff(staff_id=target),
            commands.SetShiftTemplate(staff_id=target, shift=shift, day=dice.pick((None, game.top_bar().day + 1))),
        ]
        orders += [commands.AssignStaff(staff_id=target, facility_id=dice.pick(rooms).id)] if rooms else []
    yield from (dice.pick(orders) for _ in range(3 if orders else 0))


def _trade(game: Game, dice: Dice) -> Iterator[Payload]:
    item_id = dice.pick(game.project(goods.market)).item_id
    orders = (
        commands.PurchaseGoods(item=item_id, quantity=dice.between(1, 30)),
        commands.SellGoods(item=item_id, quantity=dice.between(1, 5)),
        commands.PurchaseMaterials(quantity=dice.between(5, 40)),
        commands.TakeLoan(),
        commands.RepayLoan(gold=dice.between(1, 1000)),
    )
    yield from (dice.pick(orders) for _ in range(3))


def _progress(game: Game, dice: Dice) -> Iterator[Payload]:
    content, rank = game.bundle.registry, game.top_bar().rank
    if rank <= len(content.economy_balance.rank_requirements):
        yield commands.AdvanceRank(rank=rank + 1)
    orders: list[Payload] = [
        *(commands.StartResearch(research=key) for key in content.research),
        *(commands.StartInvestment(investment=key) for key in content.investments),
        *(commands.StartQuest(quest=key) for key in content.quests),
    ]
    yield from (dice.pick(orders) for _ in range(_TRIES if orders else 0))


def _act_on_acquaintance(game: Game, dice: Dice) -> Iterator[Payload]:
    orders = [
        commands.QueuePersonalAction(action=action.action_id, target_id=person.id)
        for person in game.project(relationships.acquaintances)
        for action in person.actions
        if action.unavailable_because is None
    ]
    if orders:
        yield dice.pick(orders)


def _chat(game: Game, dice: Dice) -> Iterator[Payload]:
    """Talks to whoever is in earshot, or else walks the owner over."""
    everyone = [*(it.id for it in game.snapshot().people), *game.bundle.registry.characters]
    for person_id in (dice.pick(everyone) for _ in range(_TRIES if everyone else 0)):
        it = game.project(conversation.conversation, person_id)
        if it and it.wares and (ware := dice.pick(it.wares)):
            parties = (conversation.OWNER_ID, person_id)[:: 1 if ware.they_sell else -1]
            quantity = dice.between(1, ware.left)
            yield commands.TradeGoods(buyer_id=parties[0], seller_id=parties[1], item=ware.item_id, quantity=quantity)
        if it and it.lines:
            yield commands.QueuePersonalAction(action=dice.pick(it.lines).action_id, target_id=person_id)
        if it and it.wares and it.room_to_go_to:
            yield commands.SetOwnerPresence(facility_id=it.room_to_go_to)


def _answer_the_law(game: Game, dice: Dice) -> Iterator[Payload]:
    if responses := [it for it in game.project(law.law).responses if it.unavailable_because is None]:
        yield commands.ScheduleInspectionResponse(response=dice.pick(responses).response_id)


_MOVES: tuple[RandomMove, ...] = (
    *(_build, _build_fixtures, _build_fixtures, _run_a_room, _run_a_room, _manage_staff, _trade) * 2,
    *(
        _remove_fixtures,
        _dig,
        _demolish,
        _cancel_or_undo,
        _progress,
        _progress,
        _act_on_acquaintance,
        _chat,
        _chat,
        set_out,
    ),
)
