"""What a player would do, besides answering events, to pull the levers on the way to one."""

from packc.analysis.levers import Lever
from packschema import commands
from packschema.kinds import kind_of
from packschema.kinds.strategy import Post, Project, Strategy, WantedRoom
from thetree.game import Game
from thetree.projections import glances, relationships


def run_errands(game: Game, levers: list[Lever]) -> list[str]:
    """An order that is refused leaves no trace, so each is simply tried. Returns what was done, in words."""
    done = []
    for lever in levers:
        if any(game.submit(order, source="autopilot").ok for order in _orders(game, lever)):
            name = game.text(game.bundle.registry.definitions[lever.source].__dict__["display_name"])
            done.append(f"“{name}” ({', '.join(filter(None, (lever.source, lever.person)))})")
    return done


def _orders(game: Game, lever: Lever) -> list[commands.Payload]:
    match kind_of(source := lever.source):
        case "quest":
            return [commands.StartQuest(quest=source)]
        case "research":
            return [commands.StartResearch(research=source)]
        case "investment":
            return [commands.StartInvestment(investment=source)]
        case "owner_action":
            people = [lever.person] if lever.person else [it.id for it in game.project(relationships.acquaintances)]
            return [commands.QueuePersonalAction(action=source, target_id=person) for person in people]
    return []


def steered(game: Game, strategy: Strategy, levers: list[Lever]) -> Strategy:
    """With the rooms and staff that the way needs put first, and Faith kept for its research."""
    rooms, wanted = game.project(glances.affairs).rooms, {kind_of(it.source) for it in levers}
    projects, posts = {}, {}
    for source in (it.source for it in levers):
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
    if bout := game.project(glances.bout):
        game.submit(commands.DuelMove(round=bout.round, move=commands.Move.SURRENDER), source="autopilot")
