"""What a facility offers, and who may use it or work in it. The compiler and the game both go by these."""

from collections.abc import Mapping

from msgspec import Struct

from treeschema.kinds.facility import STANDARD_SERVICE, Facility, ServiceProfile
from treeschema.kinds.guest import Guest
from treeschema.kinds.item import Item
from treeschema.kinds.staff import Role
from treeschema.scalars import Need

ARRIVAL_PERIOD_MINUTES = 30
"""Guests come in this often."""
PLANNING_PERIOD_MINUTES = 5
"""The staff's work is planned this often."""


class Offering(Struct, frozen=True):
    """A service, with what its profile leaves out filled in."""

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


def offerings_of(definition: Facility, items: Mapping[str, Item]) -> dict[str, Offering]:
    """Gives a facility's services, the default one first."""
    profiles = definition.service_profiles or {STANDARD_SERVICE: ServiceProfile(display_name=definition.display_name)}
    default = definition.default_service_type or min(profiles, key=lambda name: profiles[name].unlock_level)
    found = {}
    for name, profile in ({default: profiles[default]} | profiles).items() if definition.capacity else ():
        inputs = definition.inventory_inputs if profile.inventory_inputs is None else profile.inventory_inputs
        effects = definition.need_effects if profile.need_effects is None else profile.need_effects
        tags = {*definition.tags, *(tag for item_id in inputs for tag in items[item_id].consumption_tags)}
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


def admits(tastes: Guest, definition: Facility) -> bool:
    """Whether membership and scruples allow a visit. The content filter closes a facility, so it needs no test here."""
    return (tastes.adult_verified or not definition.adult_content) and not (
        definition.illicit and tastes.legal_sensitivity == 100
    )


def may_work_in(role_id: str, role: Role, definition: Facility) -> bool:
    """Whether someone of this role is allowed to work in such a facility."""
    wanted = definition.allow_substitutes or role_id in (definition.required_roles or (role_id,))
    permitted = not definition.adult_content or set(definition.content_tags) <= set(role.legal_permissions)
    return wanted and permitted
