"""What fuzzing has found, each as the smallest case of its kind."""

import pytest
from msgspec.structs import replace

from packc.api import BuildError
from packc.pipeline import compile_packs
from packschema.scalars import LONGEST_NAME
from tests.fuzz.ordeal import reloaded
from tests.runtime.saves.keeping import busy_game, edit_state, first, inn
from tests.schemas.test_bundle import editing, repacked
from tests.support import bundle_with, game_with, play, write_pack
from thetree.engine.grid import node_at
from thetree.game import Game
from thetree.projections import probes
from thetree.saves.errors import SaveError
from thetree.saves.replays.file import MAX_REPLAY_DAYS, Hour
from thetree.state.authority import Raid
from thetree.state.construction import Job, JobKind
from thetree.state.facilities import AutoOrder
from thetree.state.guests import GuestState
from thetree.state.progress import Quest, QuestState
from thetree.state.relationships import Duel
from thetree.state.staff import TaskState
from thetree.state.story import Actor
from thetree.systems.inn.guests.preferences import Preferences
from thetree.systems.place.junctions import JunctionGraph
from thetree.systems.records.personality import Personalities
from treeschema.bundle import BundleError, decode_bundle
from treeschema.scalars import MINUTES_PER_DAY, TaskType

EVENT = "event.t.a: {{title: T, trigger: morning, {}}}"
DOOR = node_at((0, 0))
TOO_LONG = "a" * (LONGEST_NAME + 1)


def test_a_game_that_quotes_a_very_long_text_can_be_saved():
    game = reloaded(play(game_with(EVENT.format("text: " + "word " * 250_000)), 2))
    assert game.history.events_happened() == ["event.t.a"]


@pytest.mark.parametrize(
    "content",
    [
        EVENT.format(f"text: T, automatic_actions: [{{set_flag: {TOO_LONG}}}]"),
        f"guest.pilgrim: {{override: true, tags: [{TOO_LONG}]}}",
        f"? item.{TOO_LONG}\n: {{display_name: T}}",
    ],
    ids=["name", "tag", "ID"],
)
def test_a_word_that_is_too_long_for_a_save_is_refused(content):
    with pytest.raises(BuildError, match=r"1,?000 characters"):
        bundle_with(content)


def test_giving_parts_to_a_sprite_that_is_a_part_is_told_at_the_edit(tmp_path):
    pack = write_pack(tmp_path / "mod", "sprite.wall.boards: {override: true, wall: sprite.person.owner}")
    assert {it.place.file for it in compile_packs([pack]).findings} == {str(pack / "content.yaml")}


@pytest.mark.parametrize("change", [{"x": 5}, {"x": 100}, {"y": 50, "floors": 100}])
def test_a_bundle_whose_opening_inn_cannot_stand_is_refused(change):
    def move(registry):
        registry["layout.first_boughs"]["rooms"]["kitchen"].update(change)

    with pytest.raises(BundleError, match="overlap, or are off the map"):
        decode_bundle(repacked(editing("registry.json", move)))


def _served(state):
    return next(service for place in state.facilities.values() for service in place.services)


def _unclaimed(state):
    task = replace(first(state.workforce.tasks), state=TaskState.OPEN, staff_id="", reservation_ids=[])
    state.last_ids["task"] += 1
    task.id = f"task-{state.last_ids['task']:08}"
    return state.workforce.tasks.setdefault(task.id, task)


def _leave_with_a_bed(state):
    guest = state.guests[_served(state).guest_id]
    guest.state, guest.lodging_id = GuestState.LEAVING, guest.facility_id


EDITS = [
    ("names 'odd'", lambda it: first(it.facilities).auto_orders.update(odd=AutoOrder(1, 2))),
    ("names 'odd'", lambda it: it.progress.quests.update(odd=Quest(QuestState.ACTIVE, 0, None))),
    ("names 'odd'", lambda it: it.world.fixtures.update({next(iter(it.world.fixtures)): "odd"})),
    ("names 'odd'", lambda it: setattr(_served(it), "service", "odd")),
    ("names 'odd'", lambda it: first(it.workforce.candidates).skills.update(odd=1)),
    ("names 'odd'", lambda it: first(it.guests).last_verdict.update(odd=1)),
    ("names 'odd'", lambda it: setattr(it.society, "duel", Duel(Actor("", "", ""), {}, "", "", 0, result="odd"))),
    ("names 'odd'", lambda it: first(it.workforce.tasks).required_items.update(odd=1)),
    (
        "names 'odd'",
        lambda it: it.construction.jobs.update(j=Job("j", JobKind.REMOVE_FIXTURE, "odd", [DOOR], 1, 0, 0, 0)),
    ),
    ("out of its range", lambda it: first(it.workforce.candidates).skills.update(cooking=-1)),
    ("out of its range", lambda it: setattr(it.authority, "inspection_level", 2**40)),
    (">= 0", lambda it: setattr(it.authority, "raid", Raid("raid-00000001", "raid.root_gang", 0, wave=-1))),
    (">= 0", lambda it: setattr(first(it.workforce.candidates), "wage", -1)),
    (">= 0", lambda it: setattr(_served(it), "terms", replace(_served(it).terms, price=-1))),
    ("off the map", lambda it: setattr(it.world, "entrance", 0)),
    ("given out twice", lambda it: it.last_ids.pop("fac")),
    ("given out twice", lambda it: it.last_ids.update(transaction=1)),
    ("given up their bed", _leave_with_a_bed),
    ("cannot be done", lambda it: setattr(_unclaimed(it), "type", TaskType.BUILD)),
]


@pytest.mark.parametrize(("cause", "edit"), EDITS)
def test_a_save_that_would_fail_later_is_refused_at_once(tmp_path, cause, edit):
    busy_game().saver.save(slot := tmp_path / "slot")
    edit_state(slot, edit)
    with pytest.raises(SaveError, match=cause):
        Game.load(inn(), slot)


def test_distances_along_a_corridor_stay_right_when_it_grows_leftwards(core):
    network, end = JunctionGraph(core.registry.construction_balance.walking, staff=False), 10
    network.update([0], range(end, 20), {})
    assert network.distances((end,))[end] == 0
    network.update([0], range(end - 1, 20), {})
    assert network.distances((end,))[end + 3] == 3 * core.registry.construction_balance.walking.corridor_cost


def test_distances_reach_a_corridor_that_has_just_been_joined(core):
    network = JunctionGraph(core.registry.construction_balance.walking, staff=False)
    network.update([0], [10, 12], {})
    assert network.distances((10,))[12] is None
    network.update([0], [10, 11, 12], {})
    assert network.distances((10,))[12] == 2 * core.registry.construction_balance.walking.corridor_cost


def test_prospects_pass_over_what_is_on_record_but_no_longer_defined():
    game = busy_game()
    game._sim.state.story.last_started["event.gone"] = game._sim.state.progress.matured["investment.gone"] = 1
    assert game.project(probes.prospects).over == {"event.t.hello"}


def test_a_recording_stops_growing_once_it_is_too_long_to_write():
    recorder = Game.new(inn()).recorder
    last = recorder.minute + MAX_REPLAY_DAYS * MINUTES_PER_DAY
    for minute in (last, last + 60):
        recorder.add(Hour(minute, ""))
    assert [it.minute for it in recorder.entries] == [last]


@pytest.mark.parametrize("cache", [Personalities, Preferences])
def test_what_is_kept_by_person_forgets_those_who_have_left(cache):
    sim = busy_game()._sim
    kept, present = sim.cached(cache), first(sim.state.guests).id
    theirs = kept[present]
    assert all(kept[f"unit-gone-{number}"] for number in range(2000))
    assert len(kept) < 600
    assert kept[present] is theirs
