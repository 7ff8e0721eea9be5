"""What a room would take to run, and what an upgrade would give, shown before any gold is spent."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from thetree.engine.arithmetic import scale
from thetree.engine.simulation import Simulation
from thetree.projections.words import Translator
from thetree.state.facilities import Facility, Reason
from thetree.systems.inn.logistics import wants
from thetree.systems.place import mana
from thetree.systems.place.facilities import terms
from thetree.systems.place.facilities.offerings import offerings
from thetree.systems.records import rises
from treeschema.kinds.facility import FULL_DURABILITY
from treeschema.kinds.facility import Facility as Definition
from treeschema.scalars import TaskType, clock_face
from treeschema.services import may_work_in


class Gain(Struct, frozen=True):
    name: str
    before: int | None
    """None for a service that is new at the next level."""
    after: int
    is_gold: bool = False
    is_a_cost: bool = False


class UpgradeView(Struct, frozen=True):
    gains: tuple[Gain, ...]
    new_modes: tuple[str, ...]


def upgrade(sim: Simulation, words: Translator, room_id: str) -> UpgradeView | None:
    """Compares a room with itself at the next level, at today's demand and under its present policy."""
    room = sim.state.facilities[room_id]
    definition = sim.content.facilities.get(room.definition_id)
    if definition is None or room.level > len(definition.upgrades):
        return None
    # The work repairs it too.
    sound = [it for it in room.reasons if it is not Reason.WORN]
    after = replace(room, level=room.level + 1, durability=FULL_DURABILITY, reasons=sound)
    places, upkeep = (
        [it(definition, one.level) for one in (room, after)] for it in (terms.capacity_of, terms.upkeep_of)
    )
    gains = [
        Gain(words.phrase("prospect.places"), places[0], places[1]),
        *_services(sim, words, room, after),
        Gain(words.phrase("prospect.condition"), room.durability // 10, FULL_DURABILITY // 10),
        Gain(words.phrase("prospect.upkeep"), upkeep[0], upkeep[1], is_gold=True, is_a_cost=True),
    ]
    if room.definition_id in sim.cached(wants.recipes_by_station):
        per_level = sim.content.staff_balance.work_quality.level_points
        made = [terms.quality_bonus(sim, it, it.policy) + per_level * (it.level - 1) for it in (room, after)]
        gains.insert(0, Gain(words.phrase("prospect.goods_quality"), made[0], made[1]))
    modes = definition.policy_schema.modes.values()
    return UpgradeView(
        tuple(it for it in gains if it.before != it.after),
        tuple(words.text(it.display_name) for it in modes if it.unlock_level == after.level),
    )


def _services(sim: Simulation, words: Translator, room: Facility, upgraded: Facility) -> Iterator[Gain]:
    before, after = (terms.terms_under(sim, it, room.policy) for it in (room, upgraded))
    for key, then in after.items():
        now, name = before.get(key), words.text(sim.cached(offerings)[room.definition_id][key].name_key)
        if len(after) > 1:
            labels = words.phrase("prospect.quality_of", name=name), words.phrase("prospect.price_of", name=name)
        else:
            labels = words.phrase("prospect.quality"), words.phrase("prospect.price")
        yield Gain(labels[0], now.quality if now else None, then.quality)
        yield Gain(labels[1], now.price if now else None, then.price, is_gold=True)


def running_costs(sim: Simulation, words: Translator, definition_id: str) -> list[str]:
    """Words the upkeep, staff, Mana and goods of a kind of room, a line for each."""
    room, keeps = sim.content.facilities[definition_id], sim.cached(wants.StockTargetsByKind)[definition_id, 1]
    start, end = room.opening_hours or (0, 0)
    made = sorted(keeps.outputs - {sim.content.economy_balance.goods.waste_item})

    def names(item_ids: Iterable[str]) -> str:
        return " / ".join(words.text(sim.content.items[it].display_name) for it in item_ids)

    lines = (
        words.phrase("prospect.daily", gold=room.maintenance_gold),
        _staff(sim, words, definition_id, room),
        start != end and words.phrase("prospect.hours", start=clock_face(start), end=clock_face(end)),
        room.mana_draw and words.phrase("prospect.draws", count=room.mana_draw, spare=_spare_mana(sim)),
        room.mana_output and words.phrase("prospect.gives", count=room.mana_output),
        keeps.inputs and words.phrase("prospect.uses", goods=names(keeps.inputs)),
        made and words.phrase("prospect.makes", goods=names(made)),
    )
    return [it for it in lines if isinstance(it, str)]


def _staff(sim: Simulation, words: Translator, definition_id: str, room: Definition) -> str:
    """Names the role that a room asks for or, of those who could do its work, the cheapest."""
    crafts = not room.staff_min and any(it.station == definition_id for it in sim.content.recipes.values())
    task = TaskType.CRAFT if crafts else TaskType.SERVE
    able = [
        (key not in room.required_roles, role.base_wage, role.display_name)
        for key, role in sim.content.roles.items()
        if task in role.permitted_task_tags and (crafts or may_work_in(key, role, room))
    ]
    if not (able and (crafts or room.staff_min)):
        return words.phrase("prospect.no_staff")
    _, wage, name = min(able)
    gold = scale(wage, [100 + rises.level(sim, "wages")])
    return words.phrase("prospect.staff", count=max(1, room.staff_min), name=words.text(name), gold=gold)


def _spare_mana(sim: Simulation) -> int:
    """Gives what the tree's network has left when every room on it is at work, and every furnace has fuel."""
    network, content = sim.cached(mana.networks)[0], sim.content.facilities
    made = sum([content[sim.state.facilities[it].definition_id].mana_output for it in network.plants])
    return max(0, mana.tree_output(sim) + made - sum([it.draw for it in network.consumers]))
