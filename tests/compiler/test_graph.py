"""The event graph's links, and its forms as text. The page is tried in tests/pages."""

import re
import shutil
from pathlib import Path

import pytest

from packc.pipeline import compile_packs
from tests.compiler.desk import does, event, needs, override, schedules, scripted
from tests.support import CACHE
from treec.analysis.event_graph import event_graph
from treec.analysis.influence import influence, range_in_play
from treec.emit.graph import render_dot, render_mermaid
from treec.emit.graph_page.layout import lay_out
from treec.emit.graph_page.page import render_html
from treec.emit.graph_places import way_to
from treeschema.formulas import ConditionText, Formula
from treeschema.values import ANY_NUMBER
from treeschema.variables import CounterVar
from treeschema.writes import Write


def graph_of(desk, text, **options):
    desk.pack(text)
    return event_graph(compile_packs([desk.root], cache=CACHE).content, every_event=False, **options)


def links_of(graph):
    return {(it.source.split(".")[-1], it.kind, it.target.split(".")[-1]) for it in graph.links}


@pytest.mark.parametrize(
    ("change", "condition", "expected"),
    [
        ("= 0", "counter.n >= 2", "hinders"),
        ("= 1", "counter.n >= 2", "either"),
        ("= 2", "counter.n >= 2", "helps"),
        ("= 3", "counter.n == 2", "hinders"),
        ("= 0", "counter.n < 2", "helps"),
        ("= 5", "counter.n < 2", "hinders"),
        ("= -1", "counter.n <= -2", "either"),
        ("= gold", "counter.n >= 2", "either"),
        ("+ 1", "counter.n >= 2", "helps"),
        ("+ -1", "counter.n >= 2", "hinders"),
        ("+ 1", "counter.n == 2", "helps"),
        ("+ -1", "counter.n == 2", "either"),
        ("+ 1", "counter.n == 0", "hinders"),
        ("+ 1", "counter.n != 0", "helps"),
        ("+ 1", "counter.n != 2", "either"),
        ("+ 1", "counter.n < 0", "hinders"),
        ("+ 1", "not counter.n > 3", "hinders"),
        ("+ counter.m", "counter.n >= 2", "either"),
        ("+ 1", "counter.n > counter.m", "helps"),
        ("+ 1", "counter.m > counter.n", "hinders"),
        ("= 0", "counter.n + counter.m >= 2", "hinders"),
        ("+ 1", "min(counter.n, counter.m) >= 2", "helps"),
        ("+ 1", "counter.n * counter.m >= 2", "either"),
        ("+ 1", "100 / counter.n >= 2", "hinders"),
    ],
)
def test_a_write_helps_only_if_it_can_move_a_test_towards_passing(change, condition, expected):
    counter, (sign, amount) = CounterVar("n"), change.split()
    number = Formula.checked(amount, ANY_NUMBER) if amount[0].isalpha() else int(amount)
    write = Write(counter, number, sets=sign == "=")
    possible = range_in_play(counter, [write, Write(counter, 1)])
    assert influence(write, ConditionText(condition).term, counter, possible) == expected


def test_clearing_a_flag_blocks_what_setting_it_enables_and_the_reverse(desk):
    graph = graph_of(
        desk,
        event("sets", does("set_flag: lit"))
        + event("clears", does("clear_flag: lit"))
        + event("light", needs("has_flag: lit"))
        + event("dark", needs("not_has_flag: lit")),
    )
    assert links_of(graph) == {
        ("sets", "enables", "light"),
        ("sets", "blocks", "dark"),
        ("clears", "blocks", "light"),
        ("clears", "enables", "dark"),
    }


def test_loops_and_dead_events_are_marked(desk):
    again = does(schedules("x", "after_days: 1, repeat: true"))
    graph = graph_of(desk, event("a") + event("x", again) + event("y", trigger="scheduled"))
    assert [(it.in_loop, it.is_dead) for it in graph.steps.values()] == [(False, False), (True, False), (False, True)]


def test_every_place_that_reads_a_flag_makes_a_link_that_names_it(desk):
    branch = "if: {conditions: [flag.lit], then: [{add_value: {faith: 1}}]}"
    graph = graph_of(
        desk,
        event("a", "choices: {light: {text: Light, actions: [{set_flag: lit}]}}")
        + event("variant", "variants: {bright: {conditions: [flag.lit], text: Bright.}}")
        + event("action", does(branch))
        + event("fallback", f"fallback_actions: [{{{branch}}}]")
        + event("text", text="'{if flag.lit, Bright.|Dark.}'")
        + event("choice", "choices: {read: {text: Read, conditions: [flag.lit]}, no: {text: Sleep}}")
        + scripted("{if: flag.lit, then: [Bright.]}", name="step"),
    )
    asks = " asks for the flag `lit` to be set"
    assert {it.target[8:]: (it.kind, it.sentence.reason.removesuffix(asks)) for it in graph.links} == {
        "variant": ("varies", "its variant `bright`"),
        "action": ("varies", "an `if` among its actions"),
        "fallback": ("varies", "an `if` among its actions"),
        "text": ("varies", "its text reads the flag `lit`"),
        "choice": ("opens", "that choice"),
        "step": ("varies", "an `if` in its script"),
    }
    assert {it.sentence[:2] for it in graph.links} == {("Choosing {taken} in {source}", " sets the flag `lit`")}


def test_replacing_cancelling_and_triggering_are_told_from_scheduling(desk):
    graph = graph_of(
        desk,
        event("rated", "adult_content: true", "content_tags: [violence]", "replacement_event_id: event.t.mild")
        + event("mild", trigger="scheduled")
        + event("calls", does(schedules("later")), "category: omen")
        + event("cancels", does("cancel_event: event.t.later"))
        + event("later", trigger="scheduled")
        + event("echo", trigger="{event_instance_ready: {category: omen}}"),
    )
    assert links_of(graph) == {
        ("rated", "replaces", "mild"),
        ("calls", "starts", "later"),
        ("cancels", "blocks", "later"),
        ("calls", "starts", "echo"),
    }


def test_quests_research_and_endings_are_part_of_the_story(desk):
    graph = graph_of(
        desk,
        event("asks", does("start_quest: quest.t.find"))
        + event("last", needs("quest_done: quest.t.find"), does("end_game: ending.t.home", "set_flag: glad"))
        + """
research.t.maps: {display_name: Maps, description: D., faith: 1, minutes: 60}
research.t.seas: {display_name: Seas, description: D., faith: 1, minutes: 60, research_requirements: [research.t.maps]}
quest.t.find: {display_name: Find, description: D., started_by: action, goals: [{researched: research.t.seas}]}
ending.t.home: {title: Home, text: T., outcome: won, epilogues: {glad: {conditions: [flag.glad], text: Glad.}}}
ending.t.never: {title: Never, text: T., outcome: lost}
""",
    )
    assert links_of(graph) == {
        ("maps", "enables", "seas"),
        ("seas", "enables", "find"),
        ("asks", "starts", "find"),
        ("find", "enables", "last"),
        ("last", "starts", "home"),
        ("last", "varies", "home"),
    }
    assert [key for key, it in graph.steps.items() if it.is_dead] == ["ending.t.never"]


def test_one_event_can_be_drawn_with_only_its_neighbours(desk):
    chain = "".join(event(f"e{n}", needs(f"happened: event.t.e{n - 1}")) for n in (1, 2, 3))
    assert [*graph_of(desk, event("e0") + chain, around="event.t.e1").steps] == [f"event.t.e{n}" for n in range(3)]
    assert "did you mean `event.t.e1`" in desk.run("graph", "mod", "--around", "event.t.ee1").stderr


def test_every_form_grows_with_the_events_that_share_a_counter_and_not_with_their_pairs(desk):
    events = (
        event(f"e{n}", needs(f"counter: {{name: n, gte: {n}}}"), does("add_counter: {name: n}")) for n in range(200)
    )
    graph = graph_of(desk, "".join(events))
    assert len(graph.links) == 400
    assert (
        max(len(it.encode()) for it in (render_html(graph, desk.root), render_dot(graph), render_mermaid(graph))) < 2e5
    )
    assert len({*lay_out(dict.fromkeys(graph.steps, ""), graph.links).values()}) == 201


def test_a_title_is_never_syntax(desk):
    title = """'direction TB "]; style a:#f; _b_ <i> \\N &amp; `c`'"""
    graph = graph_of(desk, event("a").replace("A title", title))
    label = re.search(r'n0\["(.*)"\]', render_mermaid(graph))[1].split("<br>")
    assert re.fullmatch(r"(#\d+;|[A-Za-z ])+", label[0])
    assert "direction TB" not in label[0]
    assert re.sub(r"#(\d+);", lambda it: chr(int(it[1])), "|".join(label)) == f"{title[1:-1]}|event.t.a|mod/e.yaml:1"
    assert r'TB \"]; style a:#f; _b_ <i> \\N &amp;amp; `c`\nevent.t.a\nmod/e.yaml:1"' in render_dot(graph)


def test_mermaid_is_given_no_icon_formula_or_line_break(desk):
    text = render_mermaid(graph_of(desk, event("a").replace("A title", r"'fa:fa-car $$x$$ a\nb'")))
    decoded = re.sub(r"#(\d+);", lambda it: chr(int(it[1])), text)
    assert not re.search(r"fa:fa-|\$\$|\\n", decoded)
    assert r"fa:fa-car $$x$$ a\nb" in decoded.replace("\u2060", "")


def test_no_form_tells_where_the_writer_or_the_toolkit_keeps_its_files(desk):
    desk.pack(event("base"), "base")
    shutil.make_archive(str(desk.root / "base"), "zip", desk.root / "base")
    shutil.rmtree(desk.root / "base")
    desk.pack(override("event.t.base", "priority: 3"), on=("core", "base"))
    graph = event_graph(compile_packs([desk.root / "mod"], cache=CACHE).content, every_event=True)
    page = render_html(graph, desk.root / "out")
    for text in (page, render_dot(graph), render_mermaid(graph)):
        assert desk.root.parent.name not in text
        assert graph.content.game.packs.as_posix() not in text
    for pack in ('"built in","way":null', '"in base.zip","way":null', '"","way":"../mod"'):
        assert pack in page


@pytest.mark.parametrize(
    ("pack", "page", "way"),
    [
        ("home/ann/work/packs/mod", "home/ann/work/out", "../packs/mod"),
        ("home/ann/work", "home/ann/work", "."),
        ("media/mods/mod", "media/mods", "mod"),
        ("home/ann/private/mod", "home/ann/work", None),
        ("home/ann/work/mod", "tmp", None),
    ],
)
def test_the_way_to_a_pack_names_no_folder_outside_the_working_one(tmp_path, monkeypatch, pack, page, way):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home/ann")
    monkeypatch.setattr(Path, "cwd", lambda: tmp_path / "home/ann/work")
    assert way_to(tmp_path / pack, tmp_path / page) == way
