"""Has the owner talk or trade with someone, going over to them if need be."""

from collections.abc import Iterable

from thetree.autopilot.turn_context import SOURCE
from thetree.game import Game
from thetree.projections import conversation, observations
from thetree.projections.reports import Receipt
from treeschema.commands import Payload, QueuePersonalAction, SetOwnerPresence, TradeGoods

_PEOPLE_TRIED = 8
_TOO_FAR = "INVALID_LOCATION"


def act_on(game: Game, action_id: str, person_id: str = "") -> list[Receipt]:
    """Tries an owner action on that person, or on each whom it suits until it is accepted, and returns the answers."""
    people = game.project(observations.targets_of, action_id)
    people = [it for it in people if person_id in ("", it)]
    if people and (place := game.bundle.registry.owner_actions[action_id].required_location):
        rooms = [it.id for it in game.project(observations.affairs).rooms if it.definition_id == place]
        _go_to(game, next(iter(rooms), ""))
    orders = ((it, QueuePersonalAction(action=action_id, target_id=it)) for it in people[:_PEOPLE_TRIED])
    return _approach(game, orders, may_walk=bool(people) and not place)


def trade(game: Game, guest_id: str = "", item_id: str = "") -> list[Receipt]:
    """Buys or sells one of an item, or of anything, with that kind of guest, or any. It answers as `act_on` does."""
    orders = []
    for person, item, they_sell in game.project(observations.deals, guest_id):
        buyer, seller = (conversation.OWNER_ID, person) if they_sell else (person, conversation.OWNER_ID)
        if item_id in ("", item):
            orders.append((person, TradeGoods(buyer_id=buyer, seller_id=seller, item=item, quantity=1)))
    return _approach(game, orders[:_PEOPLE_TRIED], may_walk=True)


def _approach(game: Game, orders: Iterable[tuple[str, Payload]], *, may_walk: bool) -> list[Receipt]:
    receipts, far = [], []
    for person, order in orders:
        receipts.append(receipt := game.submit(order, source=SOURCE))
        if receipt.ok:
            return receipts
        far += [person] if may_walk and receipt.code == _TOO_FAR else []
    rooms = (it.room_to_go_to for person in far if (it := game.project(conversation.conversation, person)))
    _go_to(game, next(filter(None, rooms), ""))
    return receipts


def _go_to(game: Game, room_id: str) -> None:
    if room_id:
        game.submit(SetOwnerPresence(facility_id=room_id), source=SOURCE)
