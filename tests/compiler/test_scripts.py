"""What `validate` finds inside scripts, expressions and text."""

import pytest

from tests.compiler.desk import does, event, override, scripted

SETTER = event("setter", does("set_flag: t_a"))
WAITER = event("waiter", "conditions: flag.t_a")
SET = "{do: [{set_flag: t_a}]}"
BACK = "script: [{goto: top}]"
LEAVE = "leave: {text: Leave, script: [{goto: end}]}"
PAY = "{add_ledger_entry: {gold: 5 * day}}"
COOK = "participants: {cook: {staff: role.cook}}"
VOSS = "character.t.voss: {display_name: Voss}\n"


def hub(*choices, after=()):
    return scripted("label: top", f"choices: {{{', '.join(choices)}}}", *after)


def typed(*lines):
    return scripted(fields=[COOK]) + "".join(f"    {line}\n" for line in lines)


def marked(finding):
    place = finding.place
    return place.excerpt[place.column - 1 : place.end_column - 1]


SOUND = {
    "a label that nothing uses": scripted("label: top", "Hello."),
    "a hub that is used up": hub("a: {text: A, once: true}", "b: {text: B, once: true}", after=["goto: top"]),
    "a step after choices that may all be closed": hub(f"a: {{text: A, once: true, {BACK}}}", after=["Bye."]),
    "a step after a choice that may fail": hub(
        "a: {text: A, actions: [{start_inspection: {}}], script: [{goto: end}]}", after=["No luck."]
    ),
    "a hub that ends the game": "ending.t.e: {title: E, text: Done., outcome: won}\n"
    + hub("a: {text: A, actions: [{end_game: ending.t.e}]}", after=["goto: top"]),
    "a way out that a question opens": hub(
        f"a: {{text: A, script: [{SET}, {{goto: top}}]}}", "out: {text: Out, conditions: flag.t_a}"
    ),
    "a payment between two guards": scripted(
        "{if: gold > 10, then: [{do: [{add_ledger_entry: {gold: -9}}]}, {if: gold < 5, then: [Poor.]}]}"
    ),
    "a cost between two guards": scripted(
        "choices: {a: {text: A, conditions: gold > 10, cost: {gold: 9}, script: [{if: gold < 5, then: [Poor.]}]}}"
    ),
    "a flag that is set on the last round": scripted(
        "{if: flag.t_a, then: [{goto: end}]}",
        "label: top",
        "{if: flag.t_a, then: [Again.]}",
        f"choices: {{a: {{text: A, actions: [{{set_flag: t_a}}], {BACK}}}, {LEAVE}}}",
    ),
    "a goto into a branch": scripted(
        "{if: day > 3, then: [{goto: in}]}", f"{{if: flag.t_a, then: [{{label: in}}, {SET}]}}"
    )
    + WAITER,
    "a reward that is paid once": hub(f"a: {{text: A, once: true, actions: [{PAY}], {BACK}}}", LEAVE),
    "a reward behind its own flag": hub(
        f"a: {{text: A, conditions: not flag.t_a, script: [{SET}, {{do: [{PAY}]}}, {{goto: top}}]}}", LEAVE
    ),
    "a reward on the way out": hub(f"a: {{text: A, {BACK}}}", f"b: {{text: B, actions: [{PAY}]}}"),
    "goods that are given by a formula": "item.t.x: {display_name: X}\n"
    + event(
        "a",
        does("add_counter: {name: t_n}", "add_or_remove_item: {item: item.t.x, count: counter.t_n}"),
        "choices: {a: {text: A, cost: {items: {item.t.x: 1}}}}",
    ),
    "a culprit who is drawn": VOSS
    + event("a", "participants: {who: {character: [character.pike, character.t.voss], remember_as: t_x}}")
    + event("b", "participants: {it: {remembered: t_x}}", "conditions: it == character.t.voss and it.mood >= 0"),
    "a speaker who is inherited": event("b", COOK, does("schedule_event: {event: event.t.a}"))
    + scripted("cook: Hello.", "owner: Hello.", trigger="scheduled"),
}

WARNINGS = {
    "after a goto": (scripted("goto: end", "One.", "{if: day > 2, then: [Two.]}"), "unreachable-step", "One."),
    "after a hub": (hub(f"a: {{text: A, {BACK}}}", LEAVE, after=["Bye.", "So long."]), "unreachable-step", "Bye."),
    "after choices of which one is always open": (
        hub(
            "a: {text: A, conditions: day > 2, script: [{goto: end}]}",
            "b: {text: B, conditions: day < 3, script: [{goto: end}]}",
            after=["Bye."],
        ),
        "unreachable-step",
        "Bye.",
    ),
    "a needless else": (scripted("{if: heat >= 0, then: [One.], else: [Two., Three.]}"), "unreachable-step", "Two."),
    "a key behind its own door": (
        hub(f"a: {{text: A, conditions: flag.t_a, script: [{SET}]}}", LEAVE),
        "unreachable-step",
        "t_a",
    ),
    "guards that exclude each other": (
        scripted("{if: day > 5, then: [{choices: {a: {text: A, conditions: gold > 1 and day < 3, result: No.}}}]}"),
        "impossible-condition",
        "day < 3",
    ),
    "a way out that may be shut": (
        hub(f"a: {{text: A, {BACK}}}", "out: {text: Out, conditions: day > 3}"),
        "no-way-out",
        "out",
    ),
    "a hub that pays": (hub(f"a: {{text: A, actions: [{PAY}], {BACK}}}", LEAVE), "free-loop", "add_ledger_entry"),
    "once with no way back": (hub("a: {text: A, once: true}", LEAVE), "no-effect", "once"),
    "a reason that is never given": (hub("a: {text: A, unavailable_text: No.}"), "no-effect", "unavailable_text"),
    "a reason on a hidden choice": (
        hub("a: {text: A, conditions: day > 2, hidden_if_unavailable: true, unavailable_text: No.}"),
        "no-effect",
        "unavailable_text",
    ),
    "nothing to hide": (hub("a: {text: A, hide_effects: true}"), "no-effect", "hide_effects"),
    "a fallback that a script never takes": (
        scripted("choices: {a: {text: A}}", fields=["fallback_actions: [{add_value: {heat: 1}}]"]),
        "no-effect",
        "fallback_actions",
    ),
    "a person who is never remembered": (event("a", text="It was {person.t_x}."), "flag-never-set", "t_x"),
    "a person who is never recalled": (
        event("a", "participants: {who: {guest: any, remember_as: t_x}}"),
        "flag-never-read",
        "t_x",
    ),
    "a suspect who is never drawn": (
        VOSS
        + event("a", "participants: {who: {character: [character.pike], remember_as: t_x}}")
        + event("b", text="It was {if person.t_x == character.t.voss, her|him}."),
        "impossible-condition",
        "person.t_x == character.t.voss",
    ),
    "a cook's wares": (event("a", COOK, "conditions: day > 1 and cook.wares > 0"), "no-effect", "cook.wares"),
    "a speaker who is not always inherited": (
        event("b", COOK, does("schedule_event: {event: event.t.a}")) + scripted("cook: Hello."),
        "placeholder",
        "cook",
    ),
    "a comma in brackets": (scripted("{if: day > 1, then: [Well, no.]}"), "cut-text", "Well, no."),
}

ERRORS = {
    "a hub with no way out": (
        hub(f"a: {{text: A, {BACK}}}", "b: {text: B}", after=["goto: top"]),
        "no-way-out",
        "choices",
    ),
    "an impossible if, and nothing behind it": (
        scripted(f"{{if: gold > 10 and gold < 5, then: [Rich., {SET}]}}") + WAITER,
        "impossible-condition",
        "gold < 5",
    ),
    "an impossible text": (
        event("a", text="So {if day > 1 and heat > 200, hot}."),
        "impossible-condition",
        "heat > 200",
    ),
    "an impossible guest": (
        "guest.t.g: {extends: guest.traveller, conditions: day > 4 and day < 2}",
        "impossible-condition",
        "day < 2",
    ),
    "an impossible goal": (
        "quest.t.q: {display_name: Q, description: D, goals: [{text: Wait, conditions: day > 4 and day < 2}]}",
        "impossible-condition",
        "day < 2",
    ),
    "a flag that guards itself": (scripted(f"{{if: flag.t_a, then: [{SET}]}}") + WAITER, "unreachable-event", "t_a"),
    "a person who must be known already": (
        event("a", "participants: {who: {remembered: t_x, remember_as: t_x}}"),
        "event-cycle",
        "t_x",
    ),
    "a misspelt flag": (event("a", "conditions: day > 1 and flag.t_aa") + SETTER, "flag-never-set", "t_aa"),
    "a misspelt event": (event("a", "conditions: not happened(event.t.aa)"), "unknown-reference", "event.t.aa"),
    "a misspelt role": (event("a", COOK, "conditions: day > 1 and cok.trust > 1"), "unknown-reference", "cok"),
    "a misspelt speaker": (typed("- cok: Hello."), "unknown-reference", "cok"),
}

SLIPS = {
    "write `==`": event("a", "conditions: day = 3"),
    "write `and`": event("a", "conditions: flag.t_a && day > 1") + SETTER,
    "write `not flag.t_a`": typed("- if: !flag.t_a", "  then: [Dry.]") + SETTER,
    "write `not flag.t_a and day > 1`": event("a", "conditions: [!flag.t_a and day > 1]") + SETTER,
    "close it": event("a", text="Hello{if flag.t_a, again") + SETTER,
    '"The sign says: keep out."': typed("- The sign says: keep out."),
    '"He says: one: two"': typed("- He says: one: two"),
    '"note: it is cold"': typed("- note: it is cold"),
    "write `cook`": typed("- Cook: Hello."),
    '"{cook} looks up."': typed("- {cook} looks up."),
    '"{random, Rain|Fog}"': typed("- {random, Rain|Fog}"),
    """'"Hello," she says.'""": typed('- "Hello," she says.'),
    '"min(gold, 5) > 2"': event("a", "conditions: [min(gold, 5) > 2]"),
    "did you mean `choices`": typed("- choice: {a: {text: A}}"),
    "did you mean `goto`": hub("a: {text: A, once: true, script: [{go_to: top}]}", LEAVE),
    "write `do: [{set_flag: t_a}]`": typed("- set_flag: t_a") + WAITER,
    "put it in the list `script`": hub("a: {text: A, goto: top}", LEAVE),
    "`else` is a part of `if`": typed("- if: day > 1", "  then: [One.]", "- else: [Two.]"),
    "`then` is a part of `if`": typed("- if: day > 1", "- then: [One.]"),
    "line it up with the fields": typed("- if: day > 1", "    then: [One]"),
    "does not line up": typed("- if: day > 1", "then: [One]"),
    "indent it further, under `choices`": typed("- choices:", "  a: {text: A}"),
    "start each with its own": typed("- cook: Hello.", "  owner: Hello."),
}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_story_has_no_finding(desk, name):
    desk.pack(SOUND[name])
    desk.accepts()


@pytest.mark.parametrize("name", [*WARNINGS, *ERRORS])
def test_a_fault_is_found_once_at_its_own_characters(desk, name):
    content, code, characters = (WARNINGS | ERRORS)[name]
    desk.pack(content)
    assert marked(desk.finds(code, severity="error" if name in ERRORS else "warning")) == characters


@pytest.mark.parametrize("mend", SLIPS)
def test_a_slip_gets_one_finding_with_its_mend(desk, mend):
    desk.pack(SLIPS[mend])
    (finding,) = desk.findings()
    assert mend in f"{finding.message} {finding.help}"


def test_what_only_a_dead_step_sets_is_never_set(desk):
    desk.pack(scripted("goto: end", SET) + WAITER)
    assert [it.code for it in desk.findings()] == ["unreachable-step", "unreachable-event"]


def test_a_role_that_another_pack_narrows_is_reported_at_its_edit(desk):
    cast = "participants: {who: {character: [character.pike, character.t.voss]}}"
    desk.pack(VOSS + event("a", cast, text="It was {if who == character.t.voss, her|him}."))
    desk.pack(override("event.t.a", "participants: {who: {character: character.pike}}"), "remix", on=("core", "mod"))
    desk.warns("impossible-condition", file="remix/e.yaml")


@pytest.mark.parametrize(
    ("form", "found"),
    [
        ("{if flag.t_a, x}", []),
        ("{if flag.t_aa, x}", [("flag-never-set", "t_aa")]),
        ("{if flag.t_a and happened(event.t.gone), x}", [("unknown-reference", "event.t.gone")]),
    ],
)
def test_what_a_translation_reads_counts(desk, form, found):
    desk.pack(SETTER)
    desk.write("mod/locales/ja.yaml", f'event.t.setter.title: x\nevent.t.setter.text: "{form}"\n')
    assert [(it.code, marked(it)) for it in desk.findings()] == found


@pytest.mark.parametrize(
    "steps", ["{expect_choices: {available: [ask, leeve]}}", "{choose: ask}, {save_and_load: true}, {choose: leeve}"]
)
def test_a_pack_test_names_only_choices_that_there_are(desk, steps):
    desk.pack(hub(f"ask: {{text: Ask, {BACK}}}", LEAVE))
    desk.write("mod/tests/t.yaml", f"test.t.a: {{steps: [{{wait_for: {{event: event.t.a}}}}, {steps}]}}")
    assert marked(desk.finds("unknown-reference", says="did you mean `leave`")) == "leeve"
