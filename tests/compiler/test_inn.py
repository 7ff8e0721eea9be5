"""Rules about the inn itself: its layout, goods and staff."""

import pytest

from tests.compiler.desk import does, event, override

CAFETERIA = "facility.food.cafeteria"
LAYOUT = "layout.first_boughs"
ITEM = "item.t.x: {display_name: X}\n"
USER = f"facility.t.user: {{extends: {CAFETERIA}, inventory_inputs: {{item.t.x: 1}}}}\n"
SMALL_MAP = "rank_bounds: [" + "{half_width: 9, top: 60, depth: 45}, " * 7 + "]"


@pytest.mark.parametrize(
    ("target", "line", "code", "severity"),
    [
        (CAFETERIA, "footprint: {width: 6}", "impossible-layout", "error"),
        (CAFETERIA, "allowed_zones: [underground]", "impossible-layout", "error"),
        (CAFETERIA, "rotations: [90]", "impossible-layout", "error"),
        ("balance.construction", SMALL_MAP, "impossible-layout", "error"),
        ("fixture.way.corridor", "layer: back", "impossible-layout", "error"),
        (LAYOUT, "remove: [rooms.kitchen]", "invalid-value", "error"),
        (LAYOUT, "remove: [fixtures.trunk]", "idle-room", "warning"),
        (LAYOUT, "remove: [boughs.first]", "idle-room", "warning"),
        ("balance.guest", "remove: [schedule_profiles.steady]", "unknown-reference", "error"),
    ],
)
def test_an_edit_that_breaks_another_packs_definition_is_told_once_at_the_edit(desk, target, line, code, severity):
    desk.pack(override(target, line))
    finding = desk.finds(code, line, file="mod/e.yaml", severity=severity)
    assert "core" in finding.related[0].place.file


def recipe(inputs, outputs):
    fields = f"inputs: {{{inputs}: 1}}, outputs: {{{outputs}: 1}}, station: facility.work.kitchen, minutes: 5"
    return f"recipe.t.r: {{{fields}}}\n"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (recipe("item.t.x", "item.t.x"), "unobtainable-item"),
        (recipe("item.food.monster_meat", "item.t.xx"), "unknown-reference"),
        ("supplier.t: {display_name: S, items: [item.t.x], delivery_times: [6:00]}", "invalid-value"),
    ],
)
def test_a_faulty_source_of_an_item_is_one_finding(desk, source, code):
    desk.pack(ITEM + USER + source)
    desk.finds(code)


def test_an_item_may_be_made_and_a_disabled_event_needs_nothing(desk):
    desk.pack(ITEM + USER + recipe("item.food.monster_meat", "item.t.x"))
    desk.accepts()
    desk.pack(ITEM + event("a", "disabled: true", does("add_or_remove_item: {item: item.t.x, count: -1}")))
    desk.accepts()


def test_safety_counts_a_field_that_is_on_by_default(desk):
    desk.pack(
        "role.t: {extends: role.host, adult_verified: false}\nrole.u: {extends: role.host, adult_verified: on}", "base"
    )
    desk.accepts()
    desk.pack(override("role.t", "remove: [adult_verified]"), on=["base"])
    desk.finds("safety-weakened")


def test_a_rated_facility_keeps_its_replacement(desk):
    desk.pack(f"facility.t: {{extends: facility.leisure.dice_den, content_replacement_id: {CAFETERIA}}}", "base")
    desk.pack(override("facility.t", "remove: [content_replacement_id]"), on=["base"])
    desk.finds("safety-weakened")


@pytest.mark.parametrize(
    "waiting",
    [
        event("a", does("add_modifier: {target: arrivals, percent: 50, for_days: 1, tag: WORD}")),
        event("a", trigger="{event_instance_ready: {category: WORD}}"),
    ],
)
def test_a_tag_or_category_that_nothing_has_is_a_warning(desk, waiting):
    bearers = "guest.t: {extends: guest.pilgrim, tags: [festive]}\n" + event("b", "category: festive")
    desk.pack(bearers + waiting.replace("WORD", "festive"))
    desk.accepts()
    desk.pack(bearers + waiting.replace("WORD", "festiv"))
    desk.warns("unknown-reference", "festiv", "did you mean `festive`")
