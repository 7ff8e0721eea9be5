"""What guests take away with them, and what it does to demand."""

from thetree.engine.arithmetic import divide_towards_zero, faded
from thetree.engine.simulation import Simulation
from thetree.state.domain_events import DomainEvent
from thetree.systems.social import rumours
from treeschema.kinds.balance.society import FULL_STRENGTH


def on_guest_left(sim: Simulation, fact: DomainEvent) -> None:
    for heard in rumours.tellable_by(sim, fact.entity_ids[0]):
        sim.journal.edit(heard.rumour).abroad += heard.telling.strength


def pass_hour(sim: Simulation) -> None:
    """Drops the rumours that have ended, and adds up those that are abroad."""
    balance, totals = sim.content.society_balance.rumours, dict[tuple[str, str], int]()
    lifetime, half_life = rumours.lifetime(sim, FULL_STRENGTH), balance.half_life_minutes
    for rumour in [*sim.state.talk.rumours.values()]:
        if (age := rumours.age_of(sim, rumour)) >= lifetime:
            rumours.drop(sim, rumour)
        elif rumour.abroad:
            about = rumour.definition_id, rumour.place_id
            totals[about] = totals.get(about, 0) + faded(rumour.abroad, age, half_life)
    tenths: dict[str, int] = {}
    for (definition_id, place_id), strength in totals.items():
        definition, place = sim.content.rumours[definition_id], sim.content.facilities.get(place_id)
        for tag in dict.fromkeys(definition.tags or (place.tags if place else ("",))):
            tenths[tag] = tenths.get(tag, 0) + divide_towards_zero(strength * definition.demand_tenths, FULL_STRENGTH)
    sim.journal.edit(sim.state.talk).word_of_mouth = {tag: it for tag, it in tenths.items() if it}
