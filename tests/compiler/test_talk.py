"""Rumours that nothing starts, annals that nothing writes, and what an annal can name."""

import pytest

from packc.pipeline import compile_packs
from tests.compiler.desk import does, event, needs
from treec.analysis.event_graph import event_graph

STARTS = "start_rumour: {rumour: rumour.t.r, with: character.mira}"


def rumour(*fields):
    return "rumour.t.r:\n" + "".join(f"  {it}\n" for it in ("display_name: R", "text: At the {place}.", *fields))


def annal(text, *fields):
    return "annal.t.a:\n" + "".join(f"  {it}\n" for it in (f'text: "{text}"', *fields))


@pytest.mark.parametrize(
    "content",
    [
        rumour(),
        rumour("starts_from: [{jostle: {}}]", "chance: 0"),
        rumour() + event("a", does("hush_rumour: {rumour: rumour.t.r}")),
        rumour() + event("a", does("pass_rumour: {from: character.mira, rumour: rumour.t.r}")),
        rumour() + event("a", needs("rumour_hearers: {rumour: rumour.t.r, gte: 1}")),
        rumour() + event("a", trigger="{rumour_heard: {rumour: rumour.t.r}}"),
    ],
)
def test_to_name_a_rumour_is_not_to_start_it(desk, content):
    desk.pack(content)
    desk.warns("never-told", "rumour.t.r:", "nothing starts this rumour")


@pytest.mark.parametrize(
    "content",
    [
        rumour("starts_from: [{incident: incident.fire}]"),
        rumour() + event("a", does(STARTS)),
        rumour() + "owner_action.t.o: {display_name: O, replies: {r: {text: Hm., actions: [{" + STARTS + "}]}}}",
        annal("Done.") + event("a", does("write_annal: annal.t.a")),
        annal("{who} heard {what} of the {place} on day {day}.", "trigger: rumour_heard"),
    ],
)
def test_what_can_be_told_is_accepted(desk, content):
    desk.pack(content)
    desk.accepts()


@pytest.mark.parametrize(
    ("sight", "says"),
    [("tag: fod", "did you mean `food`"), ("facility: facility.food.cafeteria, illicit: true", "no facility serves")],
)
def test_a_service_that_no_facility_gives(desk, sight, says):
    desk.pack(rumour(f"starts_from: [{{service: {{{sight}}}}}]"))
    desk.warns("never-told", sight, says)


def test_only_evidence_becomes_testimony(desk):
    listener = event("a", does(STARTS)) + event("b", trigger="{testimony_given: {rumour: rumour.t.r}}")
    desk.pack(rumour() + listener)
    desk.warns("never-told", "testimony_given", "give that rumour some `evidence`")
    desk.pack(rumour("evidence: 1") + listener)
    desk.accepts()


def test_to_count_an_annal_is_not_to_write_it(desk):
    desk.pack(annal("Done.") + event("a", needs("annals: {annal: annal.t.a, gte: 1}")))
    desk.warns("never-told", "annal.t.a:", "nothing writes this annal")


@pytest.mark.parametrize(
    ("placeholder", "trigger"),
    [
        ("{who}", "construction_completed"),
        ("{place}", "guest_entered"),
        ("{what}", "day_started"),
        ("{whom}", "guest_left"),
    ],
)
def test_an_annal_names_only_what_its_trigger_is_about(desk, placeholder, trigger):
    desk.pack(annal(f"It was {placeholder}.", f"trigger: {trigger}"))
    desk.finds("placeholder", placeholder, placeholder)


def test_an_annal_that_an_event_writes_has_no_subject(desk):
    desk.pack(annal("It was {who}.") + event("a", does("write_annal: annal.t.a")))
    desk.finds("placeholder", "{who}", "{who}")


def test_the_graph_follows_rumours_and_annals(desk):
    desk.pack(
        rumour()
        + annal("Done.")
        + event("start", does(STARTS, "write_annal: annal.t.a"))
        + event("hush", does("hush_rumour: {rumour: rumour.t.r}"))
        + event("heard", trigger="{rumour_heard: {rumour: rumour.t.r}}")
        + event("knows", needs("has_heard: {with: character.mira, rumour: rumour.t.r}"))
        + event("written", needs("annals: {annal: annal.t.a, gte: 1}"))
    )
    graph = event_graph(compile_packs([desk.root]).content, every_event=False)
    assert {(it.source[8:], it.kind, it.target[8:]) for it in graph.links} == {
        ("start", "enables", "heard"),
        ("start", "enables", "knows"),
        ("start", "enables", "written"),
        ("hush", "blocks", "heard"),
    }
