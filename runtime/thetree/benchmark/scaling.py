"""The same inn with more guests and staff, and rooms and ways that hold as many more."""

from dataclasses import replace
from typing import TypeVar

from packschema.model import Definition, Model
from treeschema.bundle import Bundle
from treeschema.kinds.balance import ConstructionBalance, EconomyBalance, GuestBalance
from treeschema.kinds.facility import Facility
from treeschema.kinds.fixture import Fixture
from treeschema.kinds.guest import Guest
from treeschema.kinds.layout import Layout
from treeschema.registry import Registry

M = TypeVar("M", bound=Model)


def scaled(bundle: Bundle, factor: int) -> Bundle:
    definitions = {key: _scaled(definition, factor) for key, definition in bundle.registry.definitions.items()}
    return replace(bundle, registry=Registry(definitions))


def _times(model: M, factor: int, *names: str, **others: object) -> M:
    grown = {name: value * factor for name in names if (value := getattr(model, name)) is not None}
    return model.model_copy(update={**grown, **others})


def _scaled(it: Definition, factor: int) -> Definition:
    match it:
        case Guest():
            return _times(it, factor, "arrivals_per_day")
        case GuestBalance():
            return _times(it, factor, "population_cap")
        case EconomyBalance():
            return _times(it, factor, "starting_gold")
        case ConstructionBalance():
            return _times(it, factor, walking=_times(it.walking, factor, "cell_capacity"))
        case Fixture():
            return _times(it, factor, "capacity", cabin=it.cabin and _times(it.cabin, factor, "capacity"))
        case Facility():
            # A room that serves ten times as many wears and soils no faster than ten rooms would.
            shared = {name: getattr(it, name) // factor for name in ("wear_per_service", "dirt_per_service")}
            storage = it.storage and _times(it.storage, factor, "max_weight")
            sizes = ("capacity", "queue_capacity", "workplaces", "staff_beds")
            return _times(it, factor, *sizes, staff_max=it.most_staff * factor, storage=storage, **shared)
        case Layout():
            rooms = {
                name: _times(
                    room,
                    factor,
                    stock={item: count * factor for item, count in room.stock.items()},
                    auto_orders={
                        item: _times(rule, factor, "reorder_point", "target_quantity")
                        for item, rule in room.auto_orders.items()
                    },
                )
                for name, room in it.rooms.items()
            }
            return _times(
                it, factor, rooms=rooms, staff={name: _times(one, factor, "count") for name, one in it.staff.items()}
            )
    return it
