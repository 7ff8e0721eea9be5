"""Plays a game beside a twin in which every rule runs in every minute. A trial takes a folder, a seed and minutes."""

import json
import random
from dataclasses import replace
from functools import cache

from packc.api import build_bundle
from packc.pipeline import compile_packs
from tests.fuzz.ordeal import act, play_wildly, provoke, set_out
from tests.fuzz.stories import story
from tests.fuzz.valid_packs import built_in, valid_pack
from tests.support import CACHE, CROWDED_INN, quiet_core, write_pack
from thetree.autopilot import Autopilot
from thetree.benchmark.builder import Builder
from thetree.engine.agenda import Agenda
from thetree.harness import HarnessGame
from thetree.saves import world_file
from thetree.systems.story import lulls, readers
from thetree.timetable import TIMETABLE, Stage
from treec.emit.bundle import make_bundle
from treeschema import variables as var
from treeschema.bundle import decode_bundle
from treeschema.commands import StartQuest, StartResearch
from treeschema.scalars import Intent, RouteLock
from treeschema.values import VALUES

_MINUTES_BETWEEN_DIGESTS = 20


def _ending_with(rule, **changes):
    return replace(TIMETABLE, stages={**TIMETABLE.stages, Stage.AGGREGATES: (rule,)}, **changes)


def _forget_agendas(sim):
    for build in [it for it in sim.caches if isinstance(getattr(it, "__self__", None), Agenda)]:
        sim.invalidate(build)


SLEEPLESS = _ending_with(_forget_agendas, lets_rules_sleep=False)
"""Nothing sleeps, and deadlines are found afresh from the state in each minute."""


def compare(bundle, seed, minutes, play, provoked=False):
    """Has `play(game, dice)` play each minute of both. Only the sleeper is rolled back, and saved and loaded."""
    sleeper, sleepless = (HarnessGame.new(bundle, seed, timetable=it) for it in (TIMETABLE, SLEEPLESS))
    dice, twins_dice = random.Random(seed), random.Random(seed)
    for minute in range(1, minutes + 1):
        for game, its_dice in ((sleeper, dice), (sleepless, twins_dice)):
            if provoked and minute == minutes // 4:
                provoke(game, its_dice)
            play(game, its_dice)
        if minute == minutes // 3:
            _roll_back(sleeper)
        if minute == minutes // 2:
            sleeper = HarnessGame(bundle, world_file.decode(world_file.encode(sleeper._sim.state)))
            sleeper.pacer.paused = sleepless.pacer.paused
        if minute % _MINUTES_BETWEEN_DIGESTS == 0 or minute == minutes:
            assert sleeper.digest() == sleepless.digest(), f"sleep has changed the game by minute {sleeper.minute}"
    return sleeper


def _roll_back(game):
    content, before = game.bundle.registry, game.digest()
    doomed = [
        {"add_value": {"heat": 50, "influence": 50}},
        {"schedule_event": {"event": next(iter(content.events)), "after_minutes": 2}},
        {"spawn_guest": {"guest": next(iter(content.guests))}},
        {"add_or_remove_item": {"item": next(iter(content.items)), "count": -10_000}},
    ]
    assert act(game, *doomed)
    assert game.digest() == before


def _as(autopilot):
    return lambda game, _: play_wildly(game, 1, autopilot)


def careful_play(_, seed, minutes):
    return compare(built_in(), seed, minutes, _as(Autopilot.CAREFUL))


def random_orders(_, seed, minutes):
    return compare(built_in(), seed, minutes, _as(Autopilot.RANDOM), provoked=True)


def few_orders(_, seed, minutes):
    """An order wakes everything, so a rule oversleeps most easily where there are none."""
    return compare(built_in(), seed, minutes, _as(Autopilot.NONE), provoked=True)


def an_expedition(_, seed, minutes):
    def play(game, dice):
        if game.minute == 420:
            set_out(game, dice)
        play_wildly(game, 1, Autopilot.RANDOM if game.minute % 200 < 40 else Autopilot.NONE)

    return compare(built_in(), seed, minutes, play)


@cache
def _crowded_inn():
    return decode_bundle(build_bundle([CROWDED_INN], CACHE))


def the_crowded_inn(_, seed, minutes):
    def play(game, _):
        if game.minute % 60 == 0:
            Builder(game).give_orders()
        play_wildly(game, 1, Autopilot.NONE)

    return compare(_crowded_inn(), seed, minutes, play)


def a_made_up_story(folder, seed, minutes):
    definitions, _ = story(seed)
    pack = write_pack(folder, "".join(f"{key}: {json.dumps(it)}\n" for key, it in definitions.items()))
    (pack / "quiet.yaml").write_text(quiet_core())
    orders = [StartQuest(quest=key) for key in definitions if key.startswith("quest.")]
    orders += [StartResearch(research=key) for key in definitions if key.startswith("research.")]

    def play(game, dice):
        if dice.randrange(40) == 0:
            game.submit(dice.choice(orders))
        # Some dialogs are left open for a while, so that other events queue behind them.
        game.step() if game.minute % 100 < 30 else play_wildly(game, 1, Autopilot.NONE)

    return compare(make_bundle(compile_packs([pack], cache=CACHE).content), seed, minutes, play)


def a_made_up_pack(folder, seed, minutes):
    autopilot = (Autopilot.CAREFUL, Autopilot.NONE, Autopilot.GREEDY, Autopilot.RANDOM)[seed % 4]
    return compare(valid_pack(folder, seed)[0], seed, minutes, _as(autopilot), provoked=True)


def every_variable(_, seed, minutes):
    """A story reads only a few variables. This sleeps on each one, and fails if it changes unannounced."""
    variables, readings = _variables_of(built_in().registry), {}

    def watch(sim):
        for variable in variables:
            sleepers = (lulls.sleep_on, variable), (lulls.sleep_within, variable)
            awake = sim.naps.awake_among(sleepers, sim.now)
            if len(awake) < len(sleepers):
                assert readers.read(sim, variable) == readings[variable], f"sleep has missed {variable} at {sim.now}"
            if awake:
                lulls.sleep_on(sim, sleepers[0], [variable])
            if awake and sim.naps.is_asleep(sleepers[0], sim.now):
                level = readings[variable] = readers.read(sim, variable)
                lulls.sleep_within(sim, sleepers[1], variable, range(level, level + 1))

    game = HarnessGame.new(built_in(), seed, timetable=_ending_with(watch))
    for autopilot in (Autopilot.CAREFUL, Autopilot.RANDOM, Autopilot.NONE):
        play_wildly(game, minutes // 3, autopilot)
        provoke(game, random.Random(seed))
    return game


def _variables_of(content):
    people = [*content.characters]
    return [
        *map(var.ValueVar, VALUES),
        *(var.PersonVar(it, name) for it in people for name in ("mood", "affinity", "shield")),
        *(var.MemoryVar(it, Intent.JOKE) for it in people),
        *(var.RouteVar(it, RouteLock.NONE) for it in people),
        *(var.HeardVar(it) for it in people),
        *map(var.HearersVar, content.rumours),
        *map(var.AnnalsVar, content.annals),
        *map(var.QuestActiveVar, content.quests),
        *map(var.ResearchedVar, content.research),
        *map(var.HappenedVar, content.events),
        *map(var.PresentVar, [*people, *content.guests, *content.roles]),
        *map(var.FixturesVar, content.fixtures),
        *map(var.AwayVar, content.islands),
        var.RoomsVar(),
        var.RoomsVar(working=True),
        var.RoomsVar(min_level=2),
    ]
