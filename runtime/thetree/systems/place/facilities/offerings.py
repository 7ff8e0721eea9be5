"""Each facility definition's services, with what the profiles leave out filled in."""

from dataclasses import dataclass

from thetree.engine.simulation import Simulation
from treeschema.kinds.facility import STANDARD_SERVICE, Facility, ServiceProfile
from treeschema.scalars import Need


@dataclass(frozen=True, slots=True)
class Offering:
    name: str
    name_key: str
    minutes: int
    quality: int
    price: int
    need_effects: dict[str, int]
    inputs: dict[str, int]
    tags: tuple[str, ...]
    per_group: bool
    unlock_level: int

    @property
    def treats(self) -> bool:
        return self.need_effects.get(Need.MEDICAL, 0) < 0


def offerings(sim: Simulation) -> dict[str, dict[str, Offering]]:
    """Builds the cache of each definition's services, the default one first."""
    return {key: _of(sim, definition) for key, definition in sim.content.facilities.items()}


def offering(sim: Simulation, definition_id: str, service: str) -> Offering:
    return sim.cached(offerings)[definition_id][service]


def _of(sim: Simulation, definition: Facility) -> dict[str, Offering]:
    profiles = definition.service_profiles or {STANDARD_SERVICE: ServiceProfile(display_name=definition.display_name)}
    default = definition.default_service_type or min(profiles, key=lambda name: profiles[name].unlock_level)
    found = {}
    for name, profile in ({default: profiles[default]} | profiles).items() if definition.capacity else ():
        inputs = definition.inventory_inputs if profile.inventory_inputs is None else profile.inventory_inputs
        effects = definition.need_effects if profile.need_effects is None else profile.need_effects
        tags = {*definition.tags, *(tag for item_id in inputs for tag in sim.content.items[item_id].consumption_tags)}
        found[name] = Offering(
            name=name,
            name_key=profile.display_name,
            minutes=profile.minutes or definition.base_service_minutes,
            quality=definition.base_quality if profile.quality is None else profile.quality,
            price=definition.base_price if profile.price is None else profile.price,
            need_effects={need.value: points for need, points in effects.items()},
            inputs=inputs,
            tags=tuple(sorted(tags)),
            per_group=profile.per_group,
            unlock_level=profile.unlock_level,
        )
    return found
