import pytest

from tests.compiler.desk import does, event, override

A = "event.t.a"
GUEST = "guest.t.g"
BASE = event("a", "priority: 25", does("add_value: {faith: 1}"), "choices: {pay: {text: Pay}, flee: {text: Flee}}") + (
    f"{GUEST}: {{extends: guest.pilgrim, tags: [one, two], wealth_min: 9, wealth_max: 20, need_rates: {{hunger: 2}}}}\n"
)


@pytest.fixture
def edit(desk):
    """Writes a pack that overrides one of the base pack's definitions."""
    desk.pack(BASE, "base")

    def write(pack_id, *lines, of=A, on=("base",), load_order=0):
        desk.pack(override(of, *lines), pack_id, on, f"load_order: {load_order}")

    return write


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("priority: 7", "priority", 7),
        ("priority: {percent: 90}", "priority", 23),
        ("priority: {add: -5}", "priority", 20),
        ("cooldown_minutes: {add: 30}\n  once_scope: none", "cooldown_minutes", 30),
        ("remove: [priority]", "priority", 50),
        ("automatic_actions: {remove: [{add_value: {faith: '1'}}]}", "automatic_actions", []),
        ("automatic_actions: {remove: [{add_value: {faith: 1, heat: 0}}]}", "automatic_actions", []),
        ("automatic_actions: {replace: []}", "automatic_actions", []),
        ("trigger: {guest_left: {guest: guest.pilgrim}}", "trigger", {"guest_left": {"guest": "guest.pilgrim"}}),
    ],
)
def test_an_edit(desk, edit, line, field, value):
    edit("mod", line)
    desk.accepts()
    assert desk.fields(A)[field] == value


def test_maps_merge_by_key_and_new_keys_go_last(desk, edit):
    edit("mod", "choices: {beg: {text: Beg}, pay: {cost: {gold: 5}}}")
    choices = desk.fields(A)["choices"]
    assert list(choices) == ["pay", "flee", "beg"]
    assert (choices["pay"]["text"], choices["pay"]["cost"]["gold"]) == ("Pay", 5)


def test_a_key_that_is_a_word_matches_in_any_case(desk, edit):
    edit("mod", "need_rates: {Hunger: {add: 1}}", of=GUEST)
    assert desk.fields(GUEST)["need_rates"]["hunger"] == 3


def test_removing_and_writing_a_key_starts_it_afresh(desk, edit):
    edit("one", "choices: {pay: {result: Paid}}")
    edit("two", "choices: {pay: {text: Anew}}", "remove: [choices.pay]", on=["one"])
    assert "result" not in desk.fields(A)["choices"]["pay"]


def test_a_removed_key_may_be_an_id(desk, edit):
    edit("one", "choices: {pay: {cost: {items: {item.food.monster_meat: 1}}}}")
    edit("two", "remove: [choices.pay.cost.items.item.food.monster_meat]", on=["one"])
    assert desk.fields(A)["choices"]["pay"]["cost"]["items"] == {}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("remove: [choices.fly]", "override-target"),
        ("remove: [chance]", "override-target"),
        ("remove: [priority.high]", "override-target"),
        ("remove: [title]", "missing-field"),
        ("chance: {percent: 50}", "override-target"),
        ("priority: {percent: 500}", "invalid-value"),
        ("priority: {percent: 1.5}", "invalid-value"),
        ("priority: {precent: 50}", "unknown-field"),
        ("priority: {percent: 50, add: 1}", "invalid-value"),
        ("priority:", "invalid-value"),
        ("choices:", "invalid-value"),
        ("choices: {beg: {result: No text}}", "missing-field"),
        ("choices: {pay: {txt: Pay}}", "unknown-field"),
        ("automatic_actions: {remove: [{set_flag: x}]}", "override-target"),
        ("automatic_actions: {add: {add_value: {faith: 2}}}", "invalid-value"),
        ("automatic_actions: {append: []}", "unknown-field"),
        ("foreground: false", "invalid-value"),
        ("extends: event.t.a", "invalid-value"),
    ],
)
def test_an_edit_that_cannot_apply_is_an_error_at_its_line(desk, edit, line, code):
    edit("mod", line)
    desk.finds(code, line, file="mod/e.yaml")


def test_when_fields_disagree_the_edited_one_is_blamed(desk, edit):
    edit("mod", "wealth_max: 5", of=GUEST)
    desk.finds("invalid-value", "wealth_max: 5", file="mod/e.yaml")


COMBINE = [
    ("priority: 7", "priority: '07'", "priority", 7),
    ("start_window: [6:00, 9:00]", "start_window: [06:00, 09:00]", "start_window", ["06:00", "09:00"]),
    ("priority: {add: 1}", "priority: {add: 2}", "priority", 28),
    ("priority: {percent: 200}", "priority: {percent: 150}", "priority", 75),
    ("remove: [choices.flee, choices.pay]", "remove: [choices.flee]", "choices", {}),
]


@pytest.mark.parametrize(("one", "two", "field", "value"), COMBINE)
def test_edits_of_unrelated_packs_that_combine(desk, edit, one, two, field, value):
    edit("one", one)
    edit("two", two)
    desk.accepts()
    assert desk.fields(A)[field] == value


def test_adds_combine_and_a_tag_counts_once(desk, edit):
    edit("one", "tags: {add: [three, one], remove: [two]}", of=GUEST)
    edit("two", "tags: {add: [three, four], remove: [two]}", of=GUEST)
    assert desk.fields(GUEST)["tags"] == ["one", "three", "four"]


@pytest.mark.parametrize(
    ("one", "two", "of", "order_settles"),
    [
        ("priority: 1", "priority: 2", A, True),
        ("priority: 1", "priority: {add: 2}", A, True),
        ("tags: [a]", "tags: [b]", GUEST, True),
        ("remove: [choices.pay]", "choices: {pay: {text: Settle}}", A, False),
        ("priority: 1", "remove: [priority]", A, False),
        ("tags: [a]", "tags: {add: [b]}", GUEST, False),
        ("tags: {add: [one]}", "tags: {remove: [one]}", GUEST, False),
    ],
)
def test_edits_of_unrelated_packs_that_clash(desk, edit, one, two, of, order_settles):
    edit("one", one, of=of)
    edit("two", two, of=of)
    finding = desk.finds("override-conflict")
    assert {finding.place.excerpt.strip(), finding.related[0].place.excerpt.strip()} == {one, two}
    edit("one", one, of=of, load_order=1)
    assert [each.code for each in desk.findings()] == ["override-shadowed" if order_settles else "override-conflict"]
    edit("two", two, of=of, on=["one"])
    desk.accepts()


def test_a_pack_that_depends_on_both_settles_a_conflict(desk, edit):
    edit("one", "priority: 1")
    edit("two", "priority: 2")
    edit("peace", "priority: 3", on=["one", "two"])
    desk.accepts()
    assert [write.pack for write in desk.shown(A).sources["priority"]] == ["base", "one", "two", "peace"]


@pytest.mark.parametrize("line", ["remove: [choices.pay]", "choices: {pay: {text: Agreed}}"])
def test_a_pack_that_depends_on_both_settles_a_removal_against_an_edit(desk, edit, line):
    edit("one", "remove: [choices.pay]")
    edit("two", "choices: {pay: {text: Settle}}")
    edit("peace", line, on=["one", "two"])
    desk.accepts()


def test_a_tie_is_one_finding_among_those_who_wrote_the_values(desk, edit):
    for number, name in enumerate(["one", "two", "three"]):
        edit(name, f"priority: {number}")
    edit("onlooker", "priority: {add: 1}", on=["one", "two", "three"])
    assert len(desk.finds("override-conflict", says="`one`, `three` and `two`").related) == 2


@pytest.mark.parametrize(
    ("line", "code", "meant"),
    [("priorty: 1", "unknown-field", "priority"), ("choices: {fle: {cost: {gold: 1}}}", "missing-field", "flee")],
)
def test_a_misspelt_name_in_an_edit_is_matched_to_what_is_there(desk, edit, line, code, meant):
    edit("mod", line)
    desk.finds(code, line, f"did you mean `{meant}`")


def test_an_empty_map_that_clears_nothing_is_not_silent(desk, edit):
    edit("mod", "choices: {}")
    desk.warns("override-target", says="remove: [choices]")


def test_a_field_that_a_parent_lacks_is_told_once(desk):
    desk.pack("event.t.a: {text: Hi, trigger: morning}\n" + "".join(f"event.t.k{n}: {{extends: {A}}}\n" for n in "12"))
    desk.finds("missing-field", "event.t.a:")


def test_a_patch_that_names_a_template_must_apply_to_it(desk):
    desk.pack(event("a", "abstract: true") + f"patch.p: {{select: {A}, edit: {{chance: {{percent: 50}}}}}}")
    desk.finds("override-target", "patch.p")


@pytest.mark.parametrize(
    "form",
    [
        "event.t.a: {if_pack: zest, title: A, text: B, trigger: morning, %s}",
        "event.zest.a: {if_pack: zest, override: true, chance: {percent: 300}, remove: [choices.x], %s}",
        "event.t.a: {if_pack: zest, extends: event.zest.a, conditions: {remove: [{has_flag: x}]}, %s}",
        "patch.p: {if_pack: zest, select: event.zest.*, edit: {cooldown_minutes: {add: -5}, %s}}",
    ],
)
def test_what_waits_for_an_absent_pack_is_checked_for_form_alone(desk, form):
    optional = 'optional_dependencies: {zest: ">=1.0"}'
    desk.pack(form % "location_rule: facility.zest.bar", extra=optional)
    desk.accepts()
    for mistake, code in [("priorty: 1", "unknown-field"), ("priority: 400", "invalid-value")]:
        desk.pack(form % mistake, extra=optional)
        desk.finds(code)


def test_the_highest_load_order_wins_even_if_it_loads_first(desk, edit):
    desk.pack(pack_id="late", extra="load_order: 20")
    edit("low", "priority: 1", on=["base", "late"])
    edit("high", "priority: 2", load_order=10)
    desk.warns("override-shadowed", "priority: 1")
    assert desk.fields(A)["priority"] == 2


def test_a_child_inherits_the_final_value_but_not_abstract(desk):
    desk.pack(event("a", "abstract: true", "priority: 10") + "event.t.kid: {extends: event.t.a, chance: 5}\n", "base")
    desk.pack(override(A, "priority: 20"), on=["base"])
    events = desk.bundle().registry.events
    assert A not in events
    assert (events["event.t.kid"].priority, events["event.t.kid"].chance) == (20, 5)


def test_a_template_may_be_partial_but_not_wrong_or_named(desk):
    desk.pack("event.t.part: {abstract: true, trigger: morning}\n")
    desk.accepts()
    desk.pack("event.t.part: {abstract: true, priority: 400}\n")
    desk.finds("invalid-value")
    desk.pack("event.t.part: {abstract: true}\n" + event("a", "conditions: [{happened: event.t.part}]"))
    desk.finds("unknown-reference", says="template")


@pytest.mark.parametrize("select", ["event.t.*", "event.t.a", "event.t.*d"])
def test_a_patch_reaches_a_child_exactly_once(desk, select):
    desk.pack(event("a", "priority: 10") + "event.t.kid: {extends: event.t.a}\n", "base")
    desk.pack(f"patch.p: {{select: {select}, edit: {{priority: {{percent: 200}}}}}}")
    assert desk.fields("event.t.kid")["priority"] == 20


def test_a_patch_comes_after_every_override(desk, edit):
    edit("zealous", "priority: 40", load_order=99)
    desk.pack("patch.p: {select: event.t.*, edit: {priority: {percent: 50}, remove: [choices.flee]}}", "early")
    assert (desk.fields(A)["priority"], list(desk.fields(A)["choices"])) == (20, ["pay"])


def test_a_patch_that_fails_is_one_finding_that_names_a_match(desk):
    desk.pack(event("a", "priority: 60") + event("b", "priority: 70"), "base")
    desk.pack("patch.p: {select: event.t.*, edit: {priority: {percent: 200}}}")
    assert "event.t.a" in desk.finds("invalid-value", "patch.p").related[0].place.excerpt
    desk.pack("patch.p: {select: event.y.*, edit: {priority: 1}}")
    desk.finds("override-target", says="no ID matches")


def test_a_broken_ancestry_is_reported_once(desk):
    desk.pack("event.t.a: {extends: event.t.gone}\nevent.t.b: {extends: event.t.a}\n")
    desk.finds("unknown-reference", "event.t.gone")
    desk.pack("event.t.a: {extends: event.t.b}\nevent.t.b: {extends: event.t.a}\nevent.t.c: {extends: event.t.b}\n")
    desk.finds("extends-cycle")
    desk.pack(event("n0") + "".join(f"event.t.n{n + 1}: {{extends: event.t.n{n}}}\n" for n in range(65)))
    desk.finds("limit-exceeded", "event.t.n65")


RATED = event(
    "a", "adult_content: true", "content_tags: [gambling, spirits]", "replacement_event_id: event.t.b"
) + event("b", trigger="scheduled")


@pytest.mark.parametrize(
    "line",
    [
        "adult_content: No",
        "remove: [adult_content]",
        "content_tags: [gambling]",
        "content_tags: {remove: [SPIRITS]}",
        "replacement_event_id: None",
        "remove: [replacement_event_id]",
    ],
)
@pytest.mark.parametrize(
    "form",
    [
        "event.t.a: {override: true, %s}",
        "event.t.kid: {extends: event.t.a, %s}",
        "patch.p: {select: event.t.a, edit: {%s}}",
    ],
)
def test_no_edit_weakens_a_rating(desk, form, line):
    desk.pack(RATED, "base")
    desk.pack(form % line, on=["base"])
    desk.finds("safety-weakened", file="mod/e.yaml")


def test_a_rating_that_one_pack_adds_another_cannot_take_away(desk, edit):
    edit("one", "adult_content: true", "content_tags: [spirits]", "replacement_event_id: none")
    edit("two", "adult_content: false", on=["one"])
    desk.finds("safety-weakened", file="two/e.yaml")


def test_only_the_child_of_a_packs_own_template_may_be_verified(desk):
    desk.pack(
        "character.t: {abstract: true, display_name: T}\ncharacter.kid: {extends: character.t, adult_verified: yes}"
    )
    desk.accepts()
    desk.pack("guest.kid: {extends: guest.pilgrim, adult_verified: yes}")
    desk.finds("safety-weakened")


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("automatic_actions: {remove: [{set_flag: met}]}", "flag-never-set"),
        ("remove: [choices.go]", "unreachable-event"),
        ("remove: [participants.who]", "placeholder"),
    ],
)
def test_taking_away_what_another_definition_relies_on_is_told_at_the_edit(desk, line, code):
    choices = "choices: {go: {text: Go, actions: [{schedule_event: {event: event.t.b}}]}}"
    first = event("a", "participants: {who: {guest: any}}", does("set_flag: met"), choices)
    desk.pack(first + event("b", "conditions: [{has_flag: met}]", trigger="scheduled", text="Hi, {who}."), "base")
    desk.pack(override(A, line), on=["base"])
    assert desk.finds(code, line, file="mod/e.yaml").related[0].place.file.endswith("base/e.yaml")
