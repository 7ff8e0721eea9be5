import random
from copy import deepcopy

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.runtime.crowd.floor import Floor, Walker, middle, rules
from thetree.state.crowd import Strain
from thetree.systems.place.crowd.arbiter import arbitrate
from thetree.systems.place.crowd.geometry import Box
from thetree.systems.place.crowd.lane import contend
from thetree.systems.place.crowd.terms import MoveIntent

YARD = " ".join(["." * 9] * 7)
PASSAGE = "...###... ......... ...###..."
GATE = " ".join(["......#......"] * 3 + ["............."] * 2 + ["......#......"] * 3)
UNSHRUNK = [Phase.generate]
"""A smaller seed is no simpler a case."""
SIDES = st.sampled_from(["none", "right", "left"])


def bid(name, score):
    return MoveIntent(name, Box(0, 0, 1, 1), (1, 0), score)


def head_on(scores=(10, 10), offset=0, keep_side="none"):
    (west, y), (east, _) = middle(1, 3), middle(7, 3)
    one = Walker("a", (west, y + offset), (east, y + offset), score=scores[0])
    other = Walker("b", (east, y), (west, y), score=scores[1])
    return Floor(YARD, [one, other], keep_side), one, other


def when_abreast(floor, one, other):
    while one.x < other.x:
        floor.tick()
    return one.y - middle(0, 3)[1], other.y - middle(0, 3)[1]


def test_the_highest_score_takes_the_place():
    ruling = arbitrate([bid("slime", 10), bid("player", 90)], {}, rules())
    assert (ruling.steps, ruling.held_up) == ({"player": (1, 0)}, ["slime"])
    assert ruling.strains == {"slime": Strain(pressure=1, yields_to="player", yield_left=9)}


def test_a_loser_goes_on_yielding_though_the_scores_turn_until_its_time_is_up():
    strains, winners = arbitrate([bid("a", 20), bid("b", 10)], {}, rules(yield_ticks=3)).strains, []
    for _ in range(3):
        ruling = arbitrate([bid("a", 10), bid("b", 20)], strains, rules(yield_ticks=3))
        strains, winners = ruling.strains, [*winners, *ruling.steps]
    assert winners == ["a", "a", "b"]


def test_yielding_ends_at_once_with_its_cause():
    strains = arbitrate([bid("a", 20), bid("b", 10)], {}, rules()).strains
    assert arbitrate([bid("b", 10)], strains, rules()).steps == {"b": (1, 0)}
    elsewhere = replace(bid("a", 20), box=Box(9, 9, 10, 10))
    assert arbitrate([elsewhere, bid("b", 10)], strains, rules()).held_up == []


def test_pressure_bursts_at_twelve_for_a_hundred():
    def first_win(rival_score):
        strains = {}
        for tick in range(1, 99):
            ruling = arbitrate([bid(f"rival {tick}", rival_score), bid("meek", 10)], strains, rules())
            if "meek" in ruling.steps:
                return tick, [it.happening.value for it in ruling.events]
            strains = {"meek": ruling.strains["meek"]}
        raise AssertionError("it starves")

    assert first_win(109) == (13, ["yielded", "pushed"])
    assert first_win(115)[0] == 18


@settings(max_examples=40, phases=UNSHRUNK)
@given(st.integers(0, 10**6))
def test_a_lane_rules_just_as_the_arbiter_does(seed):
    dice, strains, lane_strains = random.Random(seed), {}, {}
    terms = rules(
        yield_ticks=dice.randint(1, 4), pressure_per_denial=dice.randint(1, 6), burst_ticks=dice.randint(1, 3)
    )
    for _ in range(60):
        scores = {name: dice.choice((10, 10, 20, 111)) for name in dice.sample("abcdef", dice.randint(1, 6))}
        ruling = arbitrate([bid(*it) for it in scores.items()], strains, terms)
        strains = {name: it for name, it in strains.items() if name not in scores} | ruling.strains
        pushed = [it.other_id for it in ruling.events if it.happening == "pushed"]
        assert contend(scores, lane_strains, terms) == ("".join(ruling.steps), pushed)
        assert lane_strains == strains


def test_a_deadlock_is_settled_by_score_and_only_the_loser_steps_aside():
    floor, one, other = head_on(scores=(10, 50))
    aside, straight = when_abreast(floor, one, other)
    assert (abs(aside) >= 20, straight) == (True, 0)
    floor.until_through(within=100)
    assert floor.happenings("stalemate") == []


def test_bodies_that_already_block_each_other_are_a_deadlock():
    floor = Floor(YARD, [Walker("a", (100, 100), (200, 100)), Walker("b", (120, 100), (20, 100), score=50)])
    floor.until_through(within=100)
    assert floor.happenings("deadlock", "stalemate") == [("deadlock", "b", "a")]


@pytest.mark.parametrize(
    ("keep_side", "offset", "eastbound_passes"),
    [("none", 0, "north"), ("none", 3, "south"), ("none", -3, "north"), ("right", -3, "south"), ("left", 3, "north")],
)
def test_equals_both_step_aside_by_geometry_or_by_the_rule(keep_side, offset, eastbound_passes):
    one, other = Walker("a", (100, 112 + offset), (250, 112 + offset)), Walker("b", (120, 112), (20, 112))
    floor = Floor(YARD, [one, other], keep_side)
    mine, theirs = when_abreast(floor, one, other)
    assert ("south" if mine > theirs else "north") == eastbound_passes
    assert mine != offset
    assert theirs != 0
    assert floor.happenings("deadlock", "stalemate") == [("stalemate", "a", "b")]


def test_a_ring_of_four_is_a_deadlock_too():
    corners = [(100, 100), (120, 100), (120, 120), (100, 120)]
    goals = [(250, 100), (120, 200), (20, 120), (100, 20)]
    floor = Floor(YARD, [Walker(str(n), at, goals[n], score=n) for n, at in enumerate(corners)])
    floor.until_through(within=120)
    assert floor.counts()["deadlock"]


def test_those_around_someone_who_is_boxed_in_edge_away():
    around = [Walker(f"idle {n}", at) for n, at in enumerate([(124, 112), (164, 112), (144, 92), (144, 132)])]
    boxed = Walker("boxed", (144, 112), (260, 112))
    floor = Floor(YARD, [boxed, *around])
    assert floor.tick().steps == {"idle 0": (-2, 0), "idle 1": (2, 0), "idle 2": (0, -2), "idle 3": (0, 2)}
    assert floor.counts() == {"boxed": 1, "diffused": 4}
    floor.until_through(boxed, within=120)


def test_the_player_bids_like_anyone_but_is_never_moved():
    player = Walker("player", middle(4, 1), score=90, by_hand=True)
    slime = Walker("slime", middle(3, 1), middle(8, 1))
    floor = Floor(PASSAGE, [player, slime])
    for _ in range(60):
        floor.tick()
    assert ((player.x, player.y), slime.x < player.x) == (middle(4, 1), True)
    assert ("burst", "slime", "") in floor.happenings("burst")
    player.way = [middle(0, 1)]
    floor.until_through(player, slime, within=400)


def test_someone_idle_in_a_passage_is_pushed_out_of_it():
    walker = Walker("walker", middle(1, 1), middle(8, 1))
    Floor(PASSAGE, [walker, Walker("sheep", middle(4, 1), pace=1)]).until_through(walker, within=200)


def test_whoever_is_in_a_dead_end_gets_out_though_a_higher_score_wants_in():
    inside, outside = Walker("in", middle(5, 1), middle(0, 1)), Walker("out", middle(2, 1), middle(5, 1), score=90)
    Floor("...### ...... ...###", [inside, outside]).until_through(within=400)


def test_a_low_score_gets_through_an_endless_stream_of_high_ones():
    meek = Walker("meek", middle(0, 1), middle(8, 1), score=0)
    floor = Floor(PASSAGE, [meek])
    for tick in range(600):
        newcomer = Walker(f"lord {tick}", middle(8, tick % 3), middle(6, 1), middle(2, 1), middle(0, 1), score=99)
        if tick % 20 == 0 and not any(it.box.overlaps(newcomer.box) for it in floor.walkers):
            floor.walkers.append(newcomer)
        floor.tick()
    assert meek.way == []


def throng(seed, plan, count, way_of, kind=Walker):
    dice, rows = random.Random(seed), plan.split()
    free = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    spots = dice.sample(free, count)
    return [
        kind(
            f"w{n}", middle(*at), *way_of(dice, at, free), score=dice.choice((10, 10, 40, 90)), pace=dice.randint(1, 6)
        )
        for n, at in enumerate(spots)
    ]


def anywhere(dice, _, free):
    return [middle(*dice.choice(free)) for _ in range(dice.randint(0, 3))]


def across_the_yard(dice, _, free):
    return [middle(*dice.choice(free))]


def to_the_other_side(dice, at, _):
    return [middle(8 if at[0] < 4 else 0, dice.randint(0, 2))]


class Commuter(Walker):
    """Makes for the passage until past it, however far back they are pushed."""

    def aim(self):
        (goal, _), (west, row), (east, _) = self.way[0], middle(2, 1), middle(6, 1)
        near, far = (west, east) if goal > west else (east, west)
        if (self.x - far) * (far - near) >= 0:
            return self.way[0]
        return (far if abs(self.y - row) <= 6 else near), row


@settings(max_examples=40, phases=UNSHRUNK)
@given(st.integers(0, 10**6), SIDES)
def test_solid_bodies_never_overlap_each_other_or_a_wall(seed, keep_side):
    dice = random.Random(seed)
    plan = " ".join("".join(dice.choice("....#") for _ in range(6)) + "." for _ in range(5))
    walkers = throng(seed, plan, min(12, plan.count(".")), anywhere)
    walkers[0].by_hand = True
    floor = Floor(plan, walkers, keep_side, leave=False)
    for _ in range(60):
        wish = walkers[0].intent().step
        assert floor.tick().steps.get("w0", wish) in (wish, (wish[0], 0), (0, wish[1]))


@settings(max_examples=40, phases=UNSHRUNK)
@given(st.integers(0, 10**6), SIDES)
def test_nobody_starves_in_an_open_yard(seed, keep_side):
    Floor(YARD, throng(seed, YARD, 12, across_the_yard), keep_side).until_through(within=1500)


@settings(max_examples=40, phases=UNSHRUNK)
@given(st.integers(0, 10**6), SIDES)
def test_nobody_starves_at_a_passage_for_one(seed, keep_side):
    Floor(PASSAGE, throng(seed, PASSAGE, 5, to_the_other_side, Commuter), keep_side).until_through(within=4000)


@settings(max_examples=25, phases=UNSHRUNK)
@given(st.integers(0, 10**6), SIDES)
def test_neither_the_order_of_the_intents_nor_their_names_matter(seed, keep_side):
    floor, dice = Floor(PASSAGE, throng(seed, PASSAGE, 8, anywhere), keep_side, leave=False), random.Random(seed)
    twin = deepcopy(floor)
    for number, walker in enumerate(twin.walkers):
        walker.id = f"{9 - number}"
    pairs = list(zip(floor.walkers, twin.walkers, strict=True))
    for _ in range(50):
        strains, ruling = deepcopy(floor.strains), floor.ruling()
        assert floor.strains == strains
        dice.shuffle(floor.walkers)
        assert floor.tick() == ruling
        twin.tick()
        assert [one.box for one, _ in pairs] == [other.box for _, other in pairs]


def at_the_gate(keep_side, seed):
    """Ten walk back and forth for 500 ticks, all by the very middle of the gate. Gives deadlocks and crossings."""
    west, east = (middle(5, 0)[0], 128), (middle(7, 0)[0], 128)
    homes = random.Random(seed).sample([(column, row) for column in range(3) for row in range(8)], 10)
    walkers = []
    for number, (column, row) in enumerate(homes):
        way = [west, east, middle(12 - column, row), east, west, middle(column, row)] * 20
        way = way if number % 2 else way[3:] + way[:3]
        walkers.append(Walker(f"w{number}", way[-1], *way, pace=5))
    floor = Floor(GATE, walkers, keep_side, near=24)
    for _ in range(500):
        floor.tick()
    return floor.counts()["deadlock"] + floor.counts()["stalemate"], sum(120 - len(it.way) for it in walkers) // 3


def test_keeping_to_one_side_thins_the_deadlocks_at_a_two_way_gate():
    (free, free_crossings), (ruled, ruled_crossings) = (
        map(sum, zip(*(at_the_gate(side, seed) for seed in range(3)), strict=True)) for side in ("none", "right")
    )
    print(f"deadlocks: {free} without, {ruled} with; crossings: {free_crossings} without, {ruled_crossings} with")
    assert 0 < 2 * ruled < free
    assert ruled_crossings > free_crossings
