"""What the example mystery promises, beyond its own pack tests."""

import re
from functools import cache

from packc.api import build_bundle
from tests.support import CACHE, CORE, choose
from thetree.game import Game
from treeschema.bundle import decode_bundle
from treeschema.program import Say

PACK = CORE.with_name("lantern_murder")


@cache
def bundle():
    return decode_bundle(build_bundle([PACK], CACHE))


def test_an_interview_of_three_questions_takes_25_lines_at_most():
    blocks = (PACK / "events/interviews.yaml").read_text("utf-8").split("\n\n")
    interviews = [block.splitlines() for block in blocks if re.match(r"event\.murder\.(odile|bram|sorrel):", block)]
    assert [sum("once: true" in line for line in lines) for lines in interviews] == [3, 3, 3]
    assert max(map(len, interviews)) <= 25
    assert max(len(line) for lines in interviews for line in lines) <= 120


def test_every_text_is_in_japanese_too():
    keys = {key for key in bundle().source_text if ".murder." in key}
    assert len(keys) > 100
    assert [key for key in keys if not bundle().locales["ja"].get(key)] == []


def up_to_the_names(seed):
    """Plays the campaign by first choices. Returns the mystery's words, and all else that its dialogs show."""
    game, words, staging = Game.new(bundle(), seed), "", []
    while game.minute < 7 * 24 * 60:
        if (dialog := game.dialog()) is None:
            game.step()
            continue
        if dialog.event_id.startswith("event.murder."):
            words += " ".join(dialog.paragraphs)
            voices = [(it.speaker, it.portrait) for it in dialog.lines]
            offers = [(it.name, it.effects, it.unavailable_because) for it in dialog.choices]
            staging.append((dialog.title, dialog.speaker, dialog.portrait, voices, offers, dialog.hidden_choices))
            if dialog.choices[0].name == "odile":
                return words, staging
        assert choose(game, next(it.name for it in dialog.choices if not it.unavailable_because)).ok
    raise AssertionError("the accusation never came")


def test_in_the_campaign_only_the_words_tell_one_culprit_from_another():
    lies, by_lie = ("scalded my lip", "paid the driver", "lovely moon"), {}
    for words, staging in map(up_to_the_names, range(1, 20)):
        (lie,) = (it for it in lies if it in words)
        by_lie[lie] = staging
        if len(by_lie) == len(lies):
            break
    assert by_lie[lies[0]] == by_lie[lies[1]] == by_lie[lies[2]]


def ways_through(game):
    """Yields the game as each way through its open conversation leaves it. No choice is taken twice."""
    dialog = game.dialog()
    for choice in (it for it in dialog.choices if not (it.unavailable_because or it.times_taken)):
        fork = game.fork()
        assert choose(fork, choice.name).ok
        goes_on = fork.dialog() and fork.dialog().conversation_id == dialog.conversation_id
        yield from ways_through(fork) if goes_on else [fork]


def lines_read(game):
    return {line.text_key for page in game.history.pages() for line in (*page.earlier, *page.lines)}


def test_every_line_can_be_read():
    events = [event for key, event in bundle().registry.events.items() if ".murder." in key]
    unread = {step.text for event in events for step in event.program.steps if isinstance(step, Say)}
    assert len(unread) > 50
    for seed in range(1, 20):
        game = Game.new(bundle(), seed)
        while game.minute < 6 * 24 * 60:
            if (dialog := game.dialog()) is None:
                game.step()
            elif dialog.event_id.startswith("event.murder."):
                ways = {way: lines_read(way) for way in ways_through(game)}
                unread = unread.difference(*ways.values())
                game = max(ways, key=lambda way: len(ways[way]))
            else:
                choose(game, next(it.name for it in dialog.choices if not it.unavailable_because))
        if not unread:
            break
    assert not unread
