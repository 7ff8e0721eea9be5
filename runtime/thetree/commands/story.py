"""Answering events, and choosing which may be shown."""

from thetree.commands.handler import Handler, not_found
from thetree.engine.simulation import Simulation
from thetree.state.commands import Refusal
from thetree.state.story import EventInstance
from thetree.systems.place.facilities import status
from thetree.systems.records import standing
from thetree.systems.story import conversation, limits, resolution
from treeschema.commands import ChooseEventOption, SetContentFilter


def _open_instance(sim: Simulation, order: ChooseEventOption) -> EventInstance | None:
    instance = sim.state.story.open
    return instance if instance and instance.id == order.instance_id else None


def _check_choice(sim: Simulation, order: ChooseEventOption) -> Refusal | None:
    instance = _open_instance(sim, order)
    if instance and order.choice == limits.WALK_AWAY and limits.may_walk_away(sim, instance):
        return None
    menu = instance and conversation.menu_of(sim, instance)
    if not (instance and menu and (entry := resolution.offered(instance, menu).get(order.choice))):
        return not_found(sim, order.instance_id)
    return resolution.refusal_in(sim, instance, entry.choice)


def _choose(sim: Simulation, order: ChooseEventOption) -> None:
    instance = _open_instance(sim, order)
    menu = instance and conversation.menu_of(sim, instance)
    assert instance and menu
    if order.choice == limits.WALK_AWAY:
        resolution.walk_away(sim, instance)
    else:
        resolution.choose(sim, instance, menu, order.choice)


def _revision(sim: Simulation, order: ChooseEventOption) -> int | None:
    instance = _open_instance(sim, order)
    return instance.revision if instance else None


def _set_filter(sim: Simulation, order: SetContentFilter) -> None:
    standing.set_content_filter(sim, order.content_filter)
    status.refresh_all(sim)
    resolution.review_open(sim)


HANDLERS = (
    Handler(ChooseEventOption, _check_choice, _choose, _revision, moves_gold=True),
    Handler(SetContentFilter, lambda sim, order: None, _set_filter),
)
