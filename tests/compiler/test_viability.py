"""Rooms, recipes, roles and guests that cannot work by their own numbers, and their sound look-alikes."""

import pytest

from packc.cache import Cache
from packc.pipeline import compile_packs
from tests.compiler.desk import does, event, override
from tests.support import CACHE, game_with, play
from treec.viability import Stage, unworkable

ROOM, GUEST, RECIPE, ROLE = "facility.t", "guest.t", "recipe.t", "role.t"
BUILT = override("layout.first_boughs", f"rooms: {{t: {{facility: {ROOM}, x: -10, y: 0}}}}")


def define(key, usual, fields):
    return f"{key}:\n" + "".join(f"  {name}: {value}\n" for name, value in (usual | fields).items())


def room(key=ROOM, **fields):
    usual = {"display_name": "R", "footprint": "{width: 3}", "build_gold": 100, "base_quality": 70}
    return define(key, usual | {"need_effects": "{hunger: -60}"}, fields)


def guest(**fields):
    usual = {"display_name": "G", "arrivals_per_day": 40, "wealth_min": 0, "wealth_max": 200}
    return define(GUEST, usual | {"starting_needs": "{hunger: 70}"}, fields)


def recipe(key=RECIPE, **fields):
    usual = {"inputs": "{item.food.root_vegetables: 1}", "outputs": "{item.food.pie: 1}", "minutes": 30}
    return define(key, usual | {"station": "facility.work.kitchen"}, fields)


def role(**fields):
    return define(ROLE, {"display_name": "R", "permitted_task_tags": "[serve]", "base_wage": 10}, fields)


def staff(count):
    return override("layout.first_boughs", f"staff: {{t: {{role: {ROLE}, count: {count}}}}}")


def sale(rest):
    return event("sale", does(f"add_modifier: {{target: prices, for_days: 1, {rest}}}"))


def profile(*hours):
    return override("balance.guest", f"schedule_profiles: {{t: {[int(it in hours) for it in range(24)]}}}")


NEEDS_TWO = room(staff_min=2, required_roles=f"[{ROLE}]")
DEEP_ROOMS = ("work.crystal_seam", "lodging.delvers_hall", "hygiene.glow_grotto", "faith.root_well")
SHALLOW = override("balance.construction", "rank_bounds: [" + "{half_width: 30, top: 16, depth: 3}, " * 7 + "]")
SHALLOW += "".join(override(f"facility.{it}", "highest_floor: -1") for it in DEEP_ROOMS)
STATION = room(capacity=0, need_effects="{}", opening_hours="[08:00, 12:00]")
EVENING_TREAT = room(base_quality=100, opening_hours="[20:00, 22:00]")
FLEETING = "item.t: {display_name: I, purchase_price: 1, shelf_life_minutes: 3}\n"
SHABBY = override(
    "balance.construction", "works: {degraded_quality: 15}", "walking: {no_back_way_quality: [0, 0, 0, 0, 0, 0, 15]}"
) + override("balance.economy", "quality_price_percent: 30")
TWO_SERVICES = "{{plain: {{display_name: P}}, fine: {{display_name: F, price: {}}}}}"

# The pack, what is dead in it and from which stage, the line that is blamed, and some of the message.
UNWORKABLE = {
    "a price above every purse": (room(base_price=5000), {ROOM: Stage.USED}, "base_price", "have 1,400 at most"),
    "a price that a sale of other things leaves": (
        SHABBY + room(base_price=5000) + sale("percent: 1, tag: food"),
        {ROOM: Stage.USED},
        "base_price",
        "2,275 at the very cheapest",
    ),
    "one service too dear": (room(service_profiles=TWO_SERVICES.format(9000)), {}, "9000", "`fine` at `facility.t`"),
    "a room that makes guests hungry": (room(need_effects="{hunger: 60}"), {ROOM: Stage.USED}, "60", "`hunger: -60`"),
    "a room with nothing to offer": (room(need_effects="{}", base_quality=5), {ROOM: Stage.USED}, "5", "below 215"),
    "a risk that nobody takes": (room(risk_level=95), {ROOM: Stage.USED}, "95", "put up with 90 at most"),
    "a room too deep for the map": (
        SHALLOW + room(footprint="{width: 3, height: 4}", allowed_zones="[underground]"),
        {ROOM: Stage.EXISTS},
        "footprint",
        "3 below",
    ),
    "a room above the top of the map": (room(lowest_floor=57), {ROOM: Stage.EXISTS}, "footprint", "from floor 57"),
    "more Mana than a map can give": (
        SHALLOW + room(mana_draw=900_000) + recipe(station=ROOM),
        {ROOM: Stage.WORKS, RECIPE: Stage.USED},
        "mana_draw",
        "the tree gives at most 450",
    ),
    "a batch longer than the station's day": (
        STATION + recipe(station=ROOM, minutes=600),
        {RECIPE: Stage.USED},
        "600",
        "is open for 240",
    ),
    "a role that nobody has": (role(hiring_weight=0), {ROLE: Stage.EXISTS}, "hiring_weight", "no candidate"),
    "a guest who asks too much": (guest(min_quality=100), {GUEST: Stage.EXISTS}, "min_quality", "is 94, at"),
    "a guest whom nothing brings": (guest(arrivals_per_day=0), {GUEST: Stage.EXISTS}, "arrivals", "`spawn_guest`"),
    "a profile with no hours": (
        profile() + guest(schedule_profile="t"),
        {GUEST: Stage.EXISTS},
        "profile",
        "every hour",
    ),
    "conditions outside the profile": (
        guest(conditions="[{time_in_window: [00:00, 04:00]}]"),
        {GUEST: Stage.EXISTS},
        "conditions",
        "from 06:00 to 22:30",
    ),
    "a guest who comes while their room is shut": (
        profile(8) + EVENING_TREAT + guest(min_quality=95, schedule_profile="t"),
        {GUEST: Stage.EXISTS},
        "schedule_profile",
        "every room that suits them is shut",
    ),
    "a guest too poor for what suits them": (
        guest(min_quality=93, wealth_max=2),
        {GUEST: Stage.USED},
        "wealth_max",
        "they have 4 gold at most",
    ),
    "a buyer with too small a purse": (
        guest(wealth_max=20, buys="{item.food.pie: {price: 500, count: 1}}"),
        {},
        "buys",
        "holds 40 gold at most",
    ),
    "an item that no store takes": (
        "item.t: {display_name: I, storage_tags: [cold]}",
        {},
        "cold",
        "stores have `cool` and `dry`",
    ),
    "an action dearer than a day": (
        "owner_action.t: {display_name: A, action_points: 5}",
        {"owner_action.t": Stage.USED},
        "action_points",
        "they have 3 a day",
    ),
}

OTHER_FAULTS = {
    "staff who cannot be hired": (role(hiring_weight=0) + NEEDS_TWO, "unstaffable-facility", "never opens"),
    "a room for the owner alone": (
        role(hiring_weight=0) + staff(1) + NEEDS_TWO,
        "unstaffable-facility",
        "only while the owner is in it",
    ),
    "a batch longer than a shift": (recipe(minutes=800), "impractical", "a shift is 720"),
    "a batch for quick hands only": (STATION + recipe(station=ROOM, minutes=300), "impractical", "quick worker"),
    "a service longer than a stay": (room(base_service_minutes=900), "impractical", "570 at most"),
    "a room that only a fashion would fill": (room(need_effects="{hygiene: 80}", tags="[bath]"), "impractical", "shun"),
    "a room that only its tag fills": (
        room(need_effects="{hunger: 25}", tags="[food]"),
        "impractical",
        "relieves nothing",
    ),
    "dozens of generators": (room(mana_draw=5000), "impractical", "only beside 28 of"),
    "a crowd of staff": (room(staff_min=60), "impractical", "days of hiring"),
    "a shelf life in days": (FLEETING + room(inventory_inputs="{item.t: 1}"), "impractical", "a day is 1440"),
    "a stay in hours": (guest(stay_minutes="{min: 2, max: 5}"), "impractical", "two hours is 120"),
    "a room that is open while its guests are away": (
        profile(8)
        + guest(wealth_max=9000, schedule_profile="t")
        + room(base_price=6000, opening_hours="[02:00, 04:00]"),
        "impractical",
        "from 02:00 to 04:00",
    ),
    "a recipe behind a cheaper one": (
        recipe("recipe.s") + recipe(inputs="{item.food.root_vegetables: 2}"),
        "shadowed",
        "`recipe.s` makes the same",
    ),
    "inputs that nothing uses": (
        room(capacity=0, need_effects="{}", inventory_inputs="{item.food.pie: 1}"),
        "no-effect",
        "serves no guests",
    ),
    "a price above its cap": (room(base_price=50, max_price=5), "no-effect", "holds it to 5"),
    "a supplier of nothing": ("supplier.t: {display_name: S, delivery_times: [06:00]}", "no-effect", "sell nothing"),
    "an action that never works": (
        "owner_action.t: {display_name: A, success: {base: 0}, result: Done.}",
        "no-effect",
        "never works",
    ),
}

SOUND = {
    "a dear room and a rich guest": room(base_price=5000) + guest(wealth_max=6000),
    "a dear room and a sale": room(base_price=5000) + sale("percent: 1"),
    "a dear room and a guest's credit": room(base_price=5000, allows_credit="true") + guest(credit_limit_gold=5000),
    "a dear room whose price can be cut": room(base_price=5000, policy_schema="{price: {min_percent: 1}}"),
    "a risk that house rules lower": room(risk_level=95, policy_schema="{safeguards: {risk_level: -50}}"),
    "exercise, which tires": room(need_effects="{hunger: 20, sleep: 20, leisure: -70}"),
    "a harsh cure": room(need_effects="{hunger: 90, medical: -5}"),
    "a room that can be turned to fit": SHALLOW
    + room(footprint="{width: 3, height: 4}", allowed_zones="[underground]", rotations="[0, 90]"),
    "a room for the deepest floor": room(highest_floor=-40),
    "a room with a generator to match": room(mana_draw=5000)
    + room("facility.u", capacity=0, need_effects="{}", mana_output=5000),
    "staff who are there from the start": role(hiring_weight=0) + staff(2) + NEEDS_TWO,
    "a role that is switched off": override("role.guard", "hiring_weight: 0"),
    "a guest who is switched off": override("guest.scholar", "arrivals_per_day: 0"),
    "a guest whom an event brings": guest(arrivals_per_day=0) + event("a", does(f"spawn_guest: {{guest: {GUEST}}}")),
    "a quality that an upgrade and the owner reach": guest(min_quality=100)
    + room(base_quality=80, upgrades="[{build_gold: 9, quality: 10}]"),
    "a pauper, who has what is free": guest(wealth_max=0),
    "a night guest with a night profile": guest(
        schedule_profile="late", conditions="[{time_in_window: [00:00, 04:00]}]"
    ),
    "a room for the small hours": room(opening_hours="[02:00, 04:00]"),
    "a fleeting dish, made where it is served": FLEETING
    + room(inventory_inputs="{item.t: 1}")
    + recipe(station=ROOM, outputs="{item.t: 1}"),
    "a night's lodging": room(lodging="true", base_service_minutes=900),
    "the cheaper recipe second": recipe("recipe.s", inputs="{item.food.root_vegetables: 2}") + recipe(),
}


@pytest.mark.parametrize(("content", "dead", "at", "says"), UNWORKABLE.values(), ids=UNWORKABLE)
def test_what_cannot_work_is_told_once_in_numbers(desk, content, dead, at, says):
    desk.pack(content)
    desk.warns("unworkable", at, says)
    assert unworkable(compile_packs([desk.root], cache=CACHE).content) == dead


@pytest.mark.parametrize(("content", "code", "says"), OTHER_FAULTS.values(), ids=OTHER_FAULTS)
def test_what_is_surely_not_meant_is_a_warning(desk, content, code, says):
    desk.pack(content)
    desk.warns(code, says=says)


@pytest.mark.parametrize("content", SOUND.values(), ids=SOUND)
def test_what_can_work_is_left_alone(desk, content):
    desk.pack(content)
    desk.accepts()


@pytest.mark.parametrize(
    ("target", "line"),
    [
        ("balance.guest", "exit_threshold: 9000"),
        ("balance.relationship", "action_points: 0"),
        ("role.cook", "permitted_task_tags: [serve]"),
    ],
)
def test_an_edit_that_stops_many_things_is_told_once_at_the_edit(desk, target, line):
    desk.pack(override(target, line))
    desk.warns("unworkable", line, file="mod/e.yaml")


def test_a_pass_that_leant_on_the_story_is_not_remembered(desk):
    cache = Cache()
    desk.pack(room(base_price=5000) + sale("percent: 1"))
    assert compile_packs([desk.root], cache=cache).findings == []
    desk.pack(room(base_price=5000) + sale("percent: 120"))
    assert [it.code for it in compile_packs([desk.root], cache=cache).findings] == ["unworkable"]


def after_a_morning(content):
    return play(game_with(content), 360)._sim.state


@pytest.mark.parametrize(
    ("fields", "is_used"),
    [({}, True), ({"base_price": 5000}, False), ({"need_effects": "{hunger: 60}"}, False), ({"risk_level": 95}, False)],
)
def test_in_play_only_the_sound_room_is_used(fields, is_used):
    (built,) = (it for it in after_a_morning(room(**fields) + BUILT).facilities.values() if it.definition_id == ROOM)
    assert bool(built.lifetime.services) is is_used


@pytest.mark.parametrize(("least", "comes"), [(0, True), (100, False)])
def test_in_play_a_guest_who_asks_too_much_never_comes(least, comes):
    guests = after_a_morning(guest(min_quality=least)).guests.values()
    assert any(it.definition_id == GUEST for it in guests) is comes


@pytest.mark.parametrize(("second_id", "is_made"), [("recipe.z", False), ("recipe.a", True)])
def test_in_play_the_first_of_two_like_recipes_is_always_taken(second_id, is_made):
    game, seen = game_with(recipe() + recipe(second_id, inputs="{item.food.root_vegetables: 2}")), set()
    for _ in range(24):
        seen.update(it.subject_id for it in play(game, 5)._sim.state.workforce.tasks.values())
    assert (second_id in seen) is is_made
