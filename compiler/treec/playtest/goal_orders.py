"""What a player would do, besides answering events, to bring about the effects on the way to one."""

from collections.abc import Iterator

from thetree.game import Game
from thetree.projections import conversation, observations, relationships
from treec.analysis.effects import Effect
from treeschema import commands
from treeschema.kinds import kind_of
from treeschema.kinds.event import Event
from treeschema.kinds.strategy import Post, Project, Strategy, WantedRoom
from treeschema.triggers import Fact, Timing, trigger_filter, trigger_name


def give_orders(game: Game, effects: list[Effect]) -> list[str]:
    """An order that is refused leaves no trace, so each is simply tried. Returns what was done, in words."""
    done = []
    for effect in effects:
        if any(game.submit(order, source="autopilot").ok for order in _orders(game, effect)):
            name = game.text(game.bundle.registry.definitions[effect.source].__dict__["display_name"])
            done.append(f"“{name}” ({', '.join(filter(None, (effect.source, effect.person)))})")
    return done


def _orders(game: Game, effect: Effect) -> list[commands.Payload]:
    match kind_of(source := effect.source):
        case "quest":
            return [commands.StartQuest(quest=source)]
        case "research":
            return [commands.StartResearch(research=source)]
        case "investment":
            return [commands.StartInvestment(investment=source)]
        case "owner_action":
            people = [effect.person] if effect.person else [it.id for it in game.project(relationships.acquaintances)]
            return [commands.QueuePersonalAction(action=source, target_id=person) for person in people]
    return []


def set_off(game: Game, event: Event) -> list[str]:
    """Speaks or trades with someone in earshot, if that is the event's trigger, and returns what it did, in words."""
    if trigger_name(event.trigger) not in (Fact.OWNER_SPOKE, Fact.GOODS_TRADED):
        return []
    for order, words in _dealings(game, trigger_name(event.trigger), trigger_filter(event.trigger)):
        if game.submit(order, source="autopilot").ok:
            return [words]
    return []


def _dealings(
    game: Game, trigger: Timing | Fact, wanted: dict[str, int | str]
) -> Iterator[tuple[commands.Payload, str]]:
    content = game.bundle.registry
    for person in (*content.characters, *(it.id for it in game.snapshot().people)):
        it = game.project(conversation.conversation, person)
        if it is None or wanted.get("character", wanted.get("guest")) not in (None, kind := it.definition_id):
            continue
        for line in it.lines if trigger is Fact.OWNER_SPOKE else ():
            if (intent := content.owner_actions[line.action_id].intent) and wanted.get("intent", intent) == intent:
                order = commands.QueuePersonalAction(action=line.action_id, target_id=person)
                yield order, f"“{line.name}” ({line.action_id}, {kind})"
        for ware in it.wares if trigger is Fact.GOODS_TRADED else ():
            if wanted.get("item", ware.item_id) == ware.item_id:
                buyer, seller = (conversation.OWNER_ID, person) if ware.they_sell else (person, conversation.OWNER_ID)
                trade = commands.TradeGoods(buyer_id=buyer, seller_id=seller, item=ware.item_id, quantity=1)
                yield trade, f"trade “{ware.name}” with {it.name} ({ware.item_id}, {kind})"


def steered(game: Game, strategy: Strategy, effects: list[Effect]) -> Strategy:
    """Returns the strategy with the rooms and staff that the goal needs put first, and Faith kept for its research."""
    rooms, wanted = game.project(observations.affairs).rooms, {kind_of(it.source) for it in effects}
    projects, posts = {}, {}
    for source in (it.source for it in effects):
        if kind_of(source) == "facility":
            count = 1 + sum(room.definition_id == source for room in rooms)
            planned = (it for it in strategy.build_order.values() if it.room and it.room.facility == source)
            room = WantedRoom(facility=source, x=0, y=0, count=count)
            projects[source] = Project(room=room)
            projects |= {f"{source} {n}": it.model_copy(update={"conditions": ()}) for n, it in enumerate(planned)}
        elif kind_of(source) == "role":
            posts[source] = Post(roles=(source,))
    changes = {"build_order": projects | strategy.build_order, "posts": posts | strategy.posts, "accepts_routes": True}
    return strategy.model_copy(update=changes | ({"research": {}} if "research" in wanted else {}))


def lose_duel(game: Game) -> None:
    if bout := game.project(observations.bout):
        game.submit(commands.DuelMove(round=bout.round, move=commands.Move.SURRENDER), source="autopilot")
