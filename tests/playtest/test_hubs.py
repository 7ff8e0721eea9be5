"""Nobody who plays by themselves goes round a hub for ever."""

import pytest

from tests.playtest.stage import bundled
from thetree.autopilot import Autopilot, play_minute
from thetree.autopilot.answers import MOST_REPEATS
from thetree.game import Game
from thetree.projections.transcript import open_menu
from treec.playtest.games import Curiosity, GamePlan, play
from treec.playtest.search import Found, search
from treec.playtest.targets import Target
from treec.playtest.workers import pack_up

TIP = "tip: {text: Tip, actions: [{add_ledger_entry: {gold: 1}}, {add_counter: {name: tips}}]}"
CHAT = "chat: {text: Chat, script: [Well then.]}"


def leave(*fields):
    return f"leave: {{{', '.join(('text: Leave', 'script: [{goto: end}]', *fields))}}}"


def inner(name, *choices):
    back = "back: {text: Back, script: [{goto: hub}]}"
    steps = f"{{label: {name}}}, {{choices: {{{', '.join((back, *choices))}}}}}, {{goto: {name}}}"
    return f"{name}: {{text: More, script: [{steps}]}}"


HUBS = {
    "no_once": [TIP, CHAT, leave()],
    "nested": [TIP, inner("a", CHAT, inner("b", CHAT, inner("c", CHAT, leave())))],
    "gated": [CHAT, TIP, leave("conditions: counter.tips >= 25")],
    "worst": [TIP, leave("cost: {gold: 900}")],
    "later": [CHAT, leave("conditions: [{time_in_window: ['06:20', '07:00']}]")],
    "shut": [CHAT, TIP, leave("conditions: gold > 900000")],
}


@pytest.fixture(scope="module", params=HUBS)
def hub(request, tmp_path_factory):
    script = f"[{{label: hub}}, {{choices: {{{', '.join(HUBS[request.param])}}}}}, {{goto: hub}}]"
    story = f"""
strategy.t.keen: {{autopilot: greedy, priority: 100, leanings: {{gold: 10}}}}
event.t.hub: {{title: Hub, trigger: morning, script: {script}}}
event.t.after: {{title: After, trigger: anytime, conditions: "happened(event.t.hub)", text: Out.}}
"""
    return request.param, bundled(tmp_path_factory.mktemp("hub"), story)


@pytest.mark.parametrize("autopilot", Autopilot)
def test_an_autopilot_leaves_a_hub_or_stops_answering_it(hub, autopilot):
    name, bundle = hub
    game = Game.new(bundle)
    for _ in range(25 if name in ("later", "shut") else 1):
        play_minute(game, autopilot)
    if name == "shut":
        assert game.project(open_menu).taken == {"chat": MOST_REPEATS, "tip": MOST_REPEATS}
    else:
        assert "event.t.hub" in game.history.events_happened()


@pytest.mark.parametrize("restless", [False, True])
def test_an_explorer_leaves_a_hub_or_reports_it(hub, restless):
    name, bundle = hub
    often_left = Curiosity(taken={("event.t.hub", "leave"): 10**6}, restless=restless)
    played = play(pack_up(bundle), GamePlan(1, 1, Autopilot.GREEDY), often_left)
    assert (played.fault, played.coverage.starts["event.t.after"]) == ("", name != "shut")
    assert played.endless == ({"event.t.hub"} if name == "shut" else set())


def test_the_search_leaves_a_hub_or_gives_up(pool, hub):
    name, bundle = hub
    (result,) = search(pool, bundle, Target("event.t.after"), range(1, 2), days=1)
    assert isinstance(result, Found) == (name != "shut")
