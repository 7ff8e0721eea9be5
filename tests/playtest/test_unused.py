"""`explore` brings a pack's rooms, people and undertakings into play, and says in numbers what stopped the rest."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from packc.pipeline import compile_packs
from tests.playtest.stage import compiled, run, write_mod
from tests.runtime.story.writing import event
from tests.support import CACHE, play, write_steady_pack
from thetree.autopilot import Autopilot
from thetree.game import Game
from thetree.harness import WatchedGame
from treec.analysis.effects import EffectIndex
from treec.emit.bundle import make_bundle
from treec.playtest import report_page, report_text
from treec.playtest.event_watch import EventWatch
from treec.playtest.explore import Stop, explore
from treec.playtest.records import Coverage
from treec.playtest.report import make_report
from treec.playtest.scope import Scope
from treec.playtest.usage import Usage, UsageWatch
from treec.playtest.workers import executor
from treeschema.scalars import ContentFilter

ROOM = """
facility.x.base:
  abstract: true
  footprint: {width: 3}
  build_gold: 100
  build_minutes: 20
  base_price: 5
  base_quality: 80
  need_effects: {hunger: -60, leisure: -40}
  tags: [food]
  capacity: 2
balance.economy:
  override: true
  starting_gold: 60000
  rank_requirements: {replace: [[], [], [{day: {gt: 90}}], [], [], []]}
guest.x.base: {abstract: true, arrivals_per_day: 20, wealth_min: 100, wealth_max: 200, starting_needs: {hunger: 70}}
item.x.pie: {display_name: Pie}
item.x.flour: {display_name: Flour, purchase_price: 2}
item.x.gem: {display_name: Gem}
"""


def room(name, fields):
    return f"facility.x.{name}: {{extends: facility.x.base, display_name: {name}, {fields}}}\n"


def undertaking(key, fields):
    return f"{key}: {{display_name: N, description: D, {fields}}}\n"


def recipe(name, fields):
    return f"recipe.x.{name}: {{outputs: {{item.x.pie: 4}}, minutes: 20, {fields}}}\n"


WORKABLE = (
    room("cave", "allowed_zones: [underground], footprint: {width: 4, height: 2}, mana_draw: 2")
    + room("heavy", "allowed_zones: [above_ground], footprint: {width: 9}, weight_per_cell: 4, mana_draw: 2")
    + room("walled", "pass_through: false, footprint: {width: 5}")
    + room("staffed", "staff_min: 1, required_roles: [role.x.bard], inventory_inputs: {item.x.pie: 1}")
    + "facility.x.bakery: {display_name: B, footprint: {width: 2}, build_gold: 50, capacity: 0, layer: back}\n"
    + "role.x.bard: {display_name: Bard, permitted_task_tags: [serve], base_wage: 20, hiring_weight: 20}\n"
    + recipe("pie", "inputs: {item.x.flour: 1}, station: facility.x.bakery, research_requirements: [research.x.baking]")
    + undertaking("research.x.baking", "faith: 0, minutes: 30")
    + undertaking("investment.x.short", "gold: 10, days: 1")
    + undertaking("quest.x.ferns", "goals: [{fixtures: {fixture: fixture.trim.potted_fern, gte: 2}}]")
    + "guest.x.pedlar: {extends: guest.x.base, display_name: P, sells: {item.x.gem: {price: 5, count: 3}}}\n"
    + "owner_action.x.wave: {display_name: W, intent: joke, target_filter: {characters: [], guests: true}}\n"
    + event("traded", trigger="{goods_traded: {item: item.x.gem}}")
    + event("spoke", trigger="{owner_spoke: {intent: provoke}}")
    + event("landed", trigger="expedition_ended")
    + "island.x.isle: {extends: island.rootlands, conditions: []}\n"
)
UNUSED = {
    "facility.x.dear": "gold, and it costs 5,050 to 5,500 (5,000 before demand and quality)",
    "facility.x.dull": "who leave rather than take less than",
    "facility.x.high": "it needs rank 6, and the games reached rank 3",
    "facility.x.hungry": "it needs 900 Mana every ten minutes, and got none",
    "facility.x.palace": "it costs 900,",
    "facility.x.risky": "its risk is 100, and the guests put up with at most",
    "facility.x.bare": "a service needs 2 of `item.x.dust`, and it held at most 0; no supplier sold it",
    "facility.x.crowded": "it needs 40 staff at work, and had at most",
    "facility.x.late": "it needs day 30 or more; no game went beyond day 3",
    "guest.x.snob": "none came in: they refuse a quality below 100, and the best on offer was",
    "guest.x.rare": "of one guest was due, and a party was 4 or more",
    "guest.x.sated": "they came, but were never served: they leave rather than take what is worth less than",
    "investment.x.long": "it takes 43,200 minutes, and the games ended at most 2,880 after it was begun",
    "owner_action.x.bribe": "needs gold 800,000",
    "quest.x.fame": "its deadline of 600 minutes passed: it needs reputation 95 or more; the best of 1 game reached",
    "recipe.x.deep": "it needs `research.x.deep`: it costs 9,000 Faith, and the inn had at most",
    "recipe.x.dusty": "a batch needs 1 of `item.x.dust`, and its station held at most 0",
    "research.x.deep": "it costs 9,000 Faith",
}
UNWORKABLE = (
    room("dear", "base_price: 5000")
    + room("dull", "base_quality: 1, need_effects: {hunger: 20, leisure: 30}, tags: []")
    + room("high", "unlock_rank: 6")
    + room("hungry", "mana_draw: 900")
    + room("palace", "build_gold: 900000")
    + room("risky", "risk_level: 100")
    + room("bare", "inventory_inputs: {item.x.dust: 2}")
    + room("crowded", "staff_min: 40")
    + room("late", "conditions: day >= 30")
    + "item.x.dust: {display_name: Dust}\n"
    + event("dust", "conditions: day >= 50", "automatic_actions: [{add_or_remove_item: {item: item.x.dust, count: 5}}]")
    + "guest.x.snob: {extends: guest.x.base, display_name: S, min_quality: 100}\n"
    + "guest.x.rare: {extends: guest.x.base, display_name: R, arrivals_per_day: 1, group_size_weights: [0, 0, 0, 1]}\n"
    + "guest.x.sated: {extends: guest.x.base, display_name: S, starting_needs: {hunger: 0}, quality_sensitivity: 0}\n"
    + undertaking("investment.x.long", "gold: 10, days: 30")
    + "owner_action.x.bribe: {display_name: Bribe, gold: 800000, result: Hi}\n"
    + undertaking("quest.x.fame", "goals: [{reputation: {gte: 95}}], deadline_minutes: 600")
    + undertaking("research.x.deep", "faith: 9000, minutes: 30")
    + recipe(
        "deep", "inputs: {item.x.flour: 1}, station: facility.work.kitchen, research_requirements: [research.x.deep]"
    )
    + recipe("dusty", "inputs: {item.x.dust: 1}, station: facility.work.kitchen")
)


def explored(content, days, runs=1, stop=Stop.NEVER, pool=None):
    scope = Scope(content, make_bundle(content))
    with ThreadPoolExecutor(1) as own_pool:
        return make_report(scope, [*explore(pool or own_pool, scope, range(1, runs + 1), days, 16, stop)])


def on_core(folder, text, *more_packs):
    mod = write_steady_pack(folder / "mod", text, on=("core", *more_packs))
    result = compile_packs([mod], cache=CACHE)
    assert [it for it in result.findings if it.severity == "error"] == []
    return result.content


def test_all_that_can_work_is_brought_into_play_with_no_strategy_for_it(tmp_path):
    report = explored(on_core(tmp_path, ROOM + WORKABLE, "rootlands"), days=5, stop=Stop.WHEN_SEEN)
    assert {it.id: it.reason for it in report.unused} == {}
    assert (len(report.usage), report.shortfall, report.concerns, report.crashes) == (13, 0, [], [])


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return explored(on_core(tmp_path_factory.mktemp("unused"), ROOM + UNWORKABLE), days=2)


@pytest.mark.parametrize("key", UNUSED)
def test_what_was_not_used_comes_with_its_cause_in_numbers(report, key):
    (unused,) = (it for it in report.unused if it.id == key)
    assert UNUSED[key] in unused.reason
    assert unused.reason in report_text.render(report)
    assert key in report_page.render(report)


def test_watching_a_game_changes_nothing_in_it(tmp_path):
    scope = Scope(content := on_core(tmp_path, ROOM + UNWORKABLE), bundle := make_bundle(content), everything=True)
    usage, effects = Usage(), EffectIndex(bundle.registry)
    watchers = [
        EventWatch(effects, bundle, Coverage(), scope.events, lambda *_: None),
        UsageWatch(bundle.registry, usage, scope.usables, scope.usables),
    ]
    games = (WatchedGame.watched(bundle, 1, ContentFilter.NONE, watchers), Game.new(bundle))
    assert len({play(it, 480, Autopilot.CAREFUL).digest() for it in games}) == 1
    assert usage.hurdles and usage.first_days


def test_a_flood_of_dialogs_is_reported_with_the_limit_that_it_met(tmp_path):
    flood = event("flood", "once_scope: none", trigger="anytime")
    hourly = event("drip", "once_scope: none", "cooldown_minutes: 240", trigger="anytime")
    concerns = explored(compiled(tmp_path / "flood", flood), days=1).concerns
    assert [(it.kind, it.id) for it in concerns] == [("dialogs", "event.t.flood"), ("limit", "event.t.flood")]
    assert explored(compiled(tmp_path / "drip", hourly), days=1).concerns == []


def test_a_pack_that_multiplies_the_work_of_a_minute_is_reported(tmp_path):
    fields = ("foreground: false", "once_scope: none", "automatic_actions: [{add_counter: {name: n}}]")
    busy = "".join(event(f"busy{n}", *fields, "conditions: counter.n >= 0", trigger="anytime") for n in range(30))
    (concern,) = explored(compiled(tmp_path, busy), days=1).concerns
    assert (concern.kind, concern.figures["factor"] >= 3) == ("slow", True)


FORK = event("fork", "choices: {a: {text: A}, b: {text: B}, c: {text: C}}")
OFF = event("off", "disabled: true", "automatic_actions: [{start_quest: quest.x.off}]") + undertaking(
    "quest.x.off", "goals: [{day: {gte: 2}}], started_by: action"
)


def test_until_seen_stops_at_the_same_game_whatever_the_workers(tmp_path):
    content = compiled(tmp_path, FORK + OFF)
    report = explored(content, days=14, runs=32, stop=Stop.WHEN_SEEN)
    assert (3 <= report.runs <= 6, set(report.days_played), report.shortfall) == (True, {1}, 0)
    with executor(3, None) as pool:
        assert explored(content, days=14, runs=32, stop=Stop.WHEN_SEEN, pool=pool) == report


@pytest.mark.parametrize(("story", "code"), [(FORK, 0), (event("rich", "conditions: gold > 9000"), 1)])
def test_fail_unseen_is_a_gate(tmp_path, story, code):
    write_mod(tmp_path, story)
    done = run(
        tmp_path,
        "packc",
        "explore",
        "mod",
        "--days",
        1,
        "--runs",
        8,
        "--until-seen",
        "--fail-unseen",
        "--format",
        "json",
    )
    found = json.loads(done.stdout)
    assert (done.returncode, found["stopped_when_seen"], found["interrupted"]) == (code, not code, False)
