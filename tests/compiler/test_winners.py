import pytest

from packc.emit.show import show
from packc.pipeline import compile_packs
from packc.queries.building import build
from packc.queries.describing import describe
from packc.queries.problems import Blame
from packschema.queries import Broken, Build, Clash, Describe, MissingDependency, Unreadable, WrongVersion
from tests.compiler.desk import event, override, scripted
from tests.support import CACHE

A = "event.t.a"
GUEST = "guest.t.g"
BASE = event("a", "priority: 25", "choices: {pay: {text: Pay}, flee: {text: Flee}}") + (
    f"{GUEST}: {{extends: guest.pilgrim, tags: [one, two]}}\n"
)


def rivals(desk, *edits, of=A, base=BASE):
    desk.pack(base, "base")
    for pack_id, lines in zip(("one", "two", "three"), edits, strict=False):
        desk.pack(override(of, *lines.split("; ")), pack_id, ["base"])


def errors_with(desk, *winners):
    content, findings = compile_packs([desk.root], cache=CACHE, winners=frozenset(winners))
    return content, [it.code for it in findings if it.severity == "error"]


def fields_with(desk, *winners, of=A):
    content, errors = errors_with(desk, *winners)
    assert errors == []
    return show(content, of, None).definition


@pytest.mark.parametrize(
    ("one", "two", "of"),
    [
        ("priority: 1", "priority: 2", A),
        ("priority: 1", "priority: {add: 2}", A),
        ("priority: 1", "remove: [priority]", A),
        ("remove: [choices.pay]", "choices: {pay: {text: Settle}}", A),
        ("tags: [a]", "tags: [b]", GUEST),
        ("tags: [a]", "tags: {add: [b]}", GUEST),
        ("tags: {add: [one]}", "tags: {remove: [one]}", GUEST),
    ],
)
def test_the_winner_of_a_clash_gets_what_it_would_alone(desk, one, two, of):
    rivals(desk, one, two, of=of)
    won = [fields_with(desk, pair, of=of) for pair in (("one", "two"), ("two", "one"))]
    for result, alone in zip(won, (one, two), strict=True):
        rivals(desk, alone, of=of)
        desk.pack(pack_id="two")
        assert result == fields_with(desk, of=of)


@pytest.mark.parametrize(
    "other", ["choices: {press: {text: Other}}", "remove: [choices.press]", "remove: [choices.ask]", "script: [No.]"]
)
def test_a_clash_inside_a_script_can_be_won_by_either(desk, other):
    base = scripted(
        "Hi.",
        "choices: {ask: {text: Ask, script: [choices: {press: {text: Press}, go: {text: Go}}]}, no_more: {text: Bye}}",
    )
    rivals(desk, "choices: {press: {text: Mine}}", other, base=base)
    assert "override-conflict" in errors_with(desk)[1]
    assert "Mine" in str(fields_with(desk, ("one", "two")))
    assert "Mine" not in str(fields_with(desk, ("two", "one")))


@pytest.mark.parametrize("loser", ["script: [Theirs.]; title: Kept", "choices: {ask: {text: Kept, script: [Theirs.]}}"])
def test_a_loser_whose_script_takes_a_choice_away_loses_only_that_script(desk, loser):
    base = scripted(
        "Hi.",
        "choices: {ask: {text: Ask, script: [choices: {press: {text: Press}, go: {text: Go}}]}, no_more: {text: Bye}}",
    )
    rivals(desk, "choices: {press: {text: Mine}}", loser, base=base)
    won = str(fields_with(desk, ("one", "two")))
    assert ("Mine" in won, "Kept" in won, "Theirs." in won) == (True, True, False)


def test_a_script_and_an_edit_of_the_text_can_each_win(desk):
    rivals(desk, "text: Mine.", "script: [Theirs.]; remove: [text, choices]")
    assert errors_with(desk)[1] == ["override-conflict"]
    assert "Mine." in (won := str(fields_with(desk, ("one", "two")))) and "Theirs." not in won
    assert "Theirs." in (lost := str(fields_with(desk, ("two", "one")))) and "Mine." not in lost


def test_the_loser_keeps_the_edits_that_do_not_clash(desk):
    rivals(
        desk,
        "tags: {remove: [one]}; wealth_max: 900",
        "tags: {add: [one, x]}; wealth_max: 800; wealth_min: 7",
        of=GUEST,
    )
    guest = fields_with(desk, ("one", "two"), of=GUEST)
    assert (guest["tags"], guest["wealth_max"], guest["wealth_min"]) == (["two", "x"], 900, 7)


def test_among_three_a_clash_stands_until_one_has_beaten_the_rest(desk):
    rivals(desk, "priority: 1", "priority: 2", "priority: 3")
    assert errors_with(desk, ("one", "two"))[1] == ["override-conflict"]
    assert fields_with(desk, ("one", "two"), ("one", "three"))["priority"] == 1
    assert fields_with(desk, ("three", "two"), ("three", "one"))["priority"] == 3


@pytest.mark.parametrize(
    ("one", "two"),
    [
        ("adult_content: true", "adult_content: false"),
        ("content_tags: {add: [wine]}", "content_tags: {remove: [wine]}"),
    ],
)
def test_winning_lifts_no_safety_rule(desk, one, two):
    rivals(desk, f"{one}; replacement_event_id: none", two)
    assert "safety-weakened" in errors_with(desk, ("two", "one"))[1]


def test_a_loser_never_loses_its_rating(desk):
    rivals(desk, "content_tags: [wine]; replacement_event_id: none", "content_tags: {add: [dice]}")
    assert "override-conflict" in errors_with(desk, ("two", "one"))[1]


def test_build_takes_winners_and_the_order_of_packs_does_not_count(desk):
    rivals(desk, "priority: 1", "priority: 2")
    for name, packs in (("a", ("one", "two")), ("b", ("two", "one"))):
        assert desk.run("build", *packs, "--prefer", "one:two", "-o", f"{name}.bundle").returncode == 0
    assert (desk.root / "a.bundle").read_bytes() == (desk.root / "b.bundle").read_bytes()
    assert "`tow`" in desk.run("build", "--prefer", "one:tow", "-o", "c.bundle").stderr
    assert desk.run("build", "--prefer", "one:two", "--prefer", "two:one", "-o", "c.bundle").returncode == 2


def outcome(desk, *names, winners=()):
    return build(Build(str(desk.root / "out.bundle"), [str(desk.root / it) for it in names], ["rootlands"], [*winners]))


def test_a_query_names_a_clash_in_the_players_words(desk):
    for pack_id, gold in (("cheap", 100), ("dear", 900)):
        desk.pack(override("facility.food.cafeteria", f"build_gold: {gold}"), pack_id)
    (clash,) = outcome(desk, "dear", "cheap").problems
    assert (clash.pack_id, clash.other, clash.field, clash.can_be_won) == ("dear", "cheap", "build_gold", True)
    assert (clash.names[""], clash.names["ja"]) == ("Cafeteria", "食堂")
    settled = outcome(desk, "dear", "cheap", winners=[("cheap", "dear")])
    assert (settled.problems, [it.definition for it in settled.settled]) == ((), ["facility.food.cafeteria"])


def test_a_query_looks_for_no_dependency_beside_the_packs(desk):
    desk.pack(pack_id="cats", version="0.9")
    desk.pack(pack_id="kittens", on=["cats", "hard_times"])
    assert outcome(desk, "kittens").problems[0] == MissingDependency("kittens", "cats", ">=1.0")
    assert outcome(desk, "kittens", "cats").problems == (
        WrongVersion("kittens", "cats", ">=1.0", "0.9"),
        MissingDependency("kittens", "hard_times", ">=1.0"),
    )


def test_a_query_blames_the_pack_at_fault_and_reads_no_tests(desk):
    desk.pack(event("a"), "one")
    desk.write("one/tests/t.yaml", "not: [a test")
    desk.pack(event("a"), "two")
    desk.pack(event("b", "priorty: 1"), "typo")
    broken, clash = outcome(desk, "one", "two", "typo").problems
    assert broken == Broken("typo", "e.yaml:5: there is no field `priorty` here")
    assert isinstance(clash, Clash)
    assert (clash.pack_id, clash.other, clash.definition, clash.can_be_won) == ("two", "one", A, False)


def test_an_error_whose_place_points_to_no_mod_is_traced_by_bisection(desk, monkeypatch):
    monkeypatch.setattr(Blame, "_owner", lambda *_: None)
    for name in "abc":
        desk.pack(event(name, "priorty: 1" if name == "b" else "priority: 1"), name)
    assert [it.pack_id for it in outcome(desk, *"abc").problems] == ["b"]


def test_a_bundle_is_told_from_a_mod(desk):
    desk.write("game.bundle", "")
    assert "whole game" in outcome(desk, "game.bundle").report


def test_each_path_is_described_or_refused_by_itself(desk):
    desk.pack(extra="author: A. Writer")
    desk.pack(pack_id="cards", extra="game: cards")
    desk.write("mod/art/notes.txt", "")
    desk.write("cut.pack", "PK\3\4")
    mod, *refused = describe(
        Describe([str(desk.root / it) for it in ("mod", "cards", "mod/art", "cut.pack", "no", ".")])
    )
    assert (mod.pack_id, mod.author, mod.dependencies) == ("mod", "A. Writer", {"core": ">=1.0"})
    assert all(isinstance(it, Unreadable) for it in refused)
    for it, cause in zip(refused, ("another game", "no `pack.yaml`", "cut short", "no file", "cut short"), strict=True):
        assert cause in it.reason
