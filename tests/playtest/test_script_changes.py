"""`diff` and `graph` inside scripts."""

import pytest

from tests.playtest.stage import compiled
from tests.support import bundle_with
from treec.analysis.event_graph import event_graph
from treec.playtest.changes import compare

TALK = """
character.t.ana: {display_name: Ana, adult_verified: true}
event.t.talk:
  title: Talk
  trigger: morning
  participants: {cook: {character: character.t.ana, remember_as: cook}}
  script:
    - It falls quiet.
    - cook: Ask, then.
    - label: hub
    - choices:
        alibi:
          text: Where were you?
          script:
            - cook: In the bath.
            - choices:
                press: {text: Press, once: true, script: [{do: [{add_counter: {name: clues}}]}]}
                lie: {text: Lie, actions: [{add_counter: {name: lies}}]}
            - goto: hub
        leave: {text: Leave}
    - if: counter.clues > counter.lies
      then: [{do: [{set_flag: sure}, {schedule_event: {event: event.t.next}}]}, You are sure.]
event.t.next: {title: Next, trigger: scheduled, text: "{if flag.sure, Sure.}"}
"""
HUB = "    - label: hub\n"


def changes(*edits):
    new = TALK
    for was, now in edits:
        assert was in new
        new = new.replace(was, now)
    return compare(bundle_with(TALK), bundle_with(new))


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ([(HUB, f"    - A pot boils.\n{HUB}")], ['script gains the line "A pot boils."']),
        ([("    - It falls quiet.\n", "")], ['script loses the line "It falls quiet."']),
        ([("In the bath.", "In bed.")], ['choice alibi, script: the line cook: "In the bath." → cook: "In bed."']),
        (
            [("    - It falls quiet.\n", ""), (HUB, f"{HUB}    - It falls quiet.\n")],
            ['script moves the line "It falls quiet."'],
        ),
        ([("text: Press", "text: Push")], ["choice alibi.press, text: Press → Push"]),
        (
            [("lie: {", "wait: {text: Wait}\n                lie: {")],
            ["choice alibi.wait is new: {text: Wait}"],
        ),
        ([("You are sure.", "You are certain.")], ['script.then: the line "You are sure." → "You are certain."']),
        (
            [("clues > counter", "clues >= counter")],
            ['script.if.0: "counter.clues > counter.lies" → "counter.clues >= counter.lies"'],
        ),
    ],
)
def test_an_edit_of_a_script_is_told_alone_and_breaks_no_save(edits, expected):
    found = changes(*edits)
    assert (found.changed, found.breaks_saves) == ({"event.t.talk": expected}, [])


def test_a_reworded_line_and_a_new_namesake_do_saves_no_harm():
    found = changes(("In the bath.", "In bed."), ("leave:", "press: {text: Also}\n        leave:"))
    assert (found.others, found.breaks_saves) == ([], [])


def test_a_menu_survives_while_one_of_its_choices_does():
    assert changes(("press:", "push:")).breaks_saves == []
    (line,) = changes(("press:", "push:"), ("lie:", "fib:")).breaks_saves
    assert "has lost the choices `press` and `lie` inside `alibi`" in line
    assert "closes the event" in line


def test_the_graph_follows_scripts_expressions_texts_and_people(tmp_path):
    more = """
event.t.trial:
  title: Trial
  trigger: morning
  script:
    - choices: {go: {text: Go, script: [{choices: {win: {text: Win, conditions: counter.clues > counter.lies}}}]}}
event.t.gossip: {title: Gossip, trigger: morning, text: "{if flag.sure, Sure.} Ask {person.cook}."}
event.t.pay: {title: Pay, trigger: morning, script: [{do: [{add_ledger_entry: {gold: 5 * counter.clues}}]}, Paid.]}
event.t.back: {title: Back, trigger: morning, text: Back., participants: {who: {remembered: cook}}}
"""
    graph = event_graph(compiled(tmp_path, TALK + more), every_event=False)
    assert {(it.kind, it.target[8:], it.label) for it in graph.links} == {
        ("starts", "next", "choice leave schedules"),
        ("varies", "next", "choice leave sets the flag sure"),
        ("opens", "trial", "choice press adds 1 to the counter clues (for choice win)"),
        ("closes", "trial", "choice lie adds 1 to the counter lies (for choice win)"),
        ("varies", "gossip", "choice leave sets the flag sure"),
        ("varies", "gossip", "remembers someone as person.cook"),
        ("varies", "pay", "choice press adds 1 to the counter clues"),
        ("enables", "back", "remembers someone as person.cook"),
    }
