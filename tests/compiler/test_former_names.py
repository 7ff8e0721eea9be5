"""A flag or a counter that `renamed` lists is an error wherever it is still used."""

import pytest

from tests.compiler.desk import does, event, needs

RENAMED = "renamed: {counter.tips: counter.hints, counter.hints: counter.clues, flag.seen: flag.met}"
BASE = event("a", does("add_counter: {name: clues}", "set_flag: met"), text="Now {counter.clues}.")
BASE += event("z", needs("has_flag: met"))


@pytest.fixture(autouse=True)
def base(desk):
    desk.pack(BASE, "base", extra=RENAMED)


@pytest.mark.parametrize(
    ("file", "content", "typed", "new"),
    [
        ("e.yaml", event("b", does("add_counter: {name: hints}")), "hints", "clues"),
        ("e.yaml", event("b", does("set_counter: {name: tips, value: 2}")), "tips", "clues"),
        ("e.yaml", event("b", needs("counter: {name: tips, gte: 1}")), "tips", "clues"),
        ("e.yaml", event("b", text="Now {counter.hints}."), "hints", "clues"),
        ("e.yaml", event("b", "conditions: day > 1 and not flag.seen"), "seen", "met"),
        ("e.yaml", event("b", does("add_ledger_entry: {gold: 2 * counter.tips}")), "tips", "clues"),
        ("e.yaml", event("b", text="Now {if counter.hints > 1, many}."), "hints", "clues"),
        ("e.yaml", event("b", does("set_flag: seen")), "seen", "met"),
        ("e.yaml", event("b", does("clear_flag: seen")), "seen", "met"),
        ("e.yaml", event("b", needs("has_flag: seen")), "seen", "met"),
        ("locales/ja.yaml", "event.t.a.text: 今は{counter.tips}。", "tips", "clues"),
        (
            "tests/t.yaml",
            "test.t.a: {given: {counters: {hints: 2}}, steps: [{expect: [{day: {eq: 1}}]}]}",
            "hints",
            "clues",
        ),
        ("tests/t.yaml", "test.t.a: {given: {flags: [seen]}, steps: [{expect: [{day: {eq: 1}}]}]}", "seen", "met"),
    ],
)
def test_an_add_on_is_given_the_new_name(desk, file, content, typed, new):
    desk.pack(on=["base"])
    desk.write(f"mod/{file}", content)
    place = desk.finds("unknown-reference", says=f"renamed `{new}`", file=f"mod/{file}").place
    assert place.excerpt[place.column - 1 : place.end_column - 1] == typed


def test_a_flag_may_have_the_former_name_of_a_counter(desk):
    desk.pack(
        event("b", does("set_flag: hints"), needs("not_has_flag: hints"), text="A {{counter.hints}}."), on=["base"]
    )
    desk.accepts()


def test_an_unrelated_pack_is_told_that_saves_would_lose_its_flag(desk):
    desk.pack(event("b", does("set_flag: seen")))
    desk.finds("override-conflict", "seen", "mod_seen", file="mod/e.yaml")


def test_a_pack_cannot_rename_what_its_dependency_still_uses(desk):
    desk.pack(on=["base"], extra="renamed: {flag.met: flag.known}")
    desk.finds("invalid-value", "flag.met", "still uses", file="mod/pack.yaml")


def test_a_former_id_is_followed_to_the_end_of_its_renames(desk):
    desk.pack(BASE, "base", extra="renamed: {event.t.first: event.t.second, event.t.second: event.t.a}")
    desk.pack(event("b", needs("happened: event.t.first")), on=["base"])
    desk.finds("unknown-reference", says="renamed `event.t.a`")
