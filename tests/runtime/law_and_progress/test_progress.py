import pytest

from tests.runtime.law_and_progress.town import ANA, Town
from tests.runtime.saves.keeping import edit_state
from tests.runtime.trade.small_inn import ECONOMY
from thetree.commands.dispatcher import command_for
from thetree.game import Game
from thetree.projections import progress
from thetree.saves.errors import SaveError
from thetree.state.progress import Advance
from thetree.systems.inn import progression
from thetree.systems.place import changes, world
from treeschema.commands import AdvanceRank, StartInvestment, StartQuest, StartResearch

BY_FAITH = {ECONOMY: {"rank_requirements": [[{"faith_lifetime": {"gte": 20}}]] * 6}}
FIRST, SECOND, ASIDE = (StartResearch(research=f"research.t.{name}") for name in ("first", "second", "aside"))
ROAD, ERRAND = StartInvestment(investment="investment.t.road"), StartQuest(quest="quest.t.errand")


@pytest.fixture
def town():
    town = Town(changes=BY_FAITH)
    town.apply("add_value: {faith: 20}")
    return town


def test_sys_wld_001_the_map_grows_with_the_rank_and_with_nothing_else(town):
    """SYS-WLD-001"""
    before, doors = world.bounds(town.sim), town.rooms[0].doors
    town.apply("add_value: {faith: 900, reputation: 80}, add_ledger_entry: {gold: 900000}")
    town.wait_for(2, 7)
    assert world.bounds(town.sim) == before
    town.order(AdvanceRank(rank=2))
    after = world.bounds(town.sim)
    assert after.half_width > before.half_width and after.top > before.top and after.depth > before.depth
    assert town.rooms[0].doors == doors


def test_sys_prg_001_ranks_are_neither_skipped_nor_lost(town):
    """SYS-PRG-001"""
    assert [town.game.submit(AdvanceRank(rank=rank)).ok for rank in (3, 1, 2, 1, 2, 4)] == [0, 0, 1, 0, 0, 0]
    town.apply("add_value: {faith: -20, reputation: -100}")
    town.wait_for(2, 7)
    assert town.value("rank") == 2


def test_a_rank_says_what_it_still_needs():
    town = Town(changes=BY_FAITH)
    assert "20" in town.game.submit(AdvanceRank(rank=2)).reason
    assert [it.met for it in town.game.project(progress.next_rank).requirements] == [False]


def test_sys_prg_002_spending_faith_takes_nothing_from_a_rank(town):
    """SYS-PRG-002"""
    town.order(FIRST)
    assert (town.value("faith"), town.state.standing.faith_lifetime) == (10, 20)
    assert town.game.submit(AdvanceRank(rank=2)).ok


def test_sys_prg_003_from_rank_four_a_room_must_work_above_ground_and_one_below(core):
    """SYS-PRG-003"""
    of_rooms = [
        [it for it in wanted if getattr(it.body, "zone", "any") != "any"]
        for wanted in core.registry.economy_balance.rank_requirements
    ]
    assert [{(it.body.zone, it.body.working, it.body.gte) for it in rank} for rank in of_rooms[2:]] == [
        {("above_ground", True, 1), ("underground", True, 1)}
    ] * 4
    rules = {ECONOMY: {"rank_requirements": [[it.model_dump(exclude_unset=True) for it in of_rooms[2]]] * 6}}
    upstairs = {
        "rank": 3,
        "boughs": {"first": {"x": 2, "to_x": 4, "y": 1}},
        "fixtures": {
            "steps": {"fixture": "fixture.t.steps", "x": 2, "y": 0, "to_y": 1},
            "landing": {"fixture": "fixture.t.hall", "x": 2, "to_x": 4, "y": 1},
        },
        "rooms": {"r0": {"x": 3, "y": 1}},
    }
    town = Town(changes=rules, layout=upstairs)
    assert [it.met for it in town.game.project(progress.next_rank).requirements] == [True, False]
    assert not town.game.submit(AdvanceRank(rank=4)).ok


def test_sys_prg_004_an_advance_that_fails_leaves_everything_as_it_was(town, monkeypatch):
    """SYS-PRG-004"""
    settle, before, bounds = changes.review_everything, town.game.digest(), world.bounds(town.sim)

    def rebuild_and_fail(sim):
        settle(sim)
        raise MemoryError

    monkeypatch.setattr(changes, "review_everything", rebuild_and_fail)
    with pytest.raises(MemoryError):
        progression.advance_rank(town.sim)
    assert (town.game.digest(), world.bounds(town.sim), town.game.violations()) == (before, bounds, [])


def test_sys_prg_005_an_advance_that_is_sent_again_grows_the_map_once(town):
    """SYS-PRG-005"""
    command = command_for(AdvanceRank(rank=2), idempotency_key="grow")
    assert [town.game.submit(command).ok for _ in range(2)] == [True, True]
    assert [it.rank for it in town.state.progress.advances] == [1, 2]


TAMPERING = {
    "rank": lambda state: setattr(state.standing, "rank", 5),
    "lifetime": lambda state: setattr(state.standing, "faith_lifetime", 3),
    "history": lambda state: state.progress.advances.insert(1, Advance(3, 0, 0, 0)),
}


@pytest.mark.parametrize("what", TAMPERING)
def test_sys_prg_006_a_save_with_false_progress_is_refused(town, tmp_path, what):
    """SYS-PRG-006. The map's bounds are not stored: they can be forged only through the rank."""
    town.order(AdvanceRank(rank=2))
    town.game.saver.save(tmp_path / "slot")
    assert Game.load(town.game.bundle, tmp_path / "slot").digest() == town.game.digest()
    edit_state(tmp_path / "slot", TAMPERING[what])
    with pytest.raises(SaveError):
        Game.load(town.game.bundle, tmp_path / "slot")


def test_research_goes_one_at_a_time_and_in_order(town):
    assert [town.game.submit(it).ok for it in (SECOND, FIRST, ASIDE)] == [False, True, False]
    town.wait(59)
    assert "learned" not in town.state.standing.flags
    town.wait(1)
    assert "learned" in town.state.standing.flags
    assert [town.game.submit(it).ok for it in (FIRST, SECOND)] == [False, True]
    town.wait(60)
    assert town.game.submit(ASIDE).reason == "needs faith 10, has 0"


def test_an_investment_is_paid_now_and_matures_once(town):
    town.order(ROAD)
    town.wait(1439)
    before = town.cash
    town.wait(1)
    assert (before, town.cash, town.game.history.pages()[-1].paragraphs) == (700, 1200, ("The road is open.",))
    assert not town.game.submit(ROAD).ok


@pytest.mark.parametrize(("dawdling", "state", "reputation"), [(30, "done", 20), (31, "failed", 10)])
def test_a_quest_is_done_by_its_deadline_or_fails(town, dawdling, state, reputation):
    town.order(ERRAND)
    town.wait(dawdling)
    town.order(FIRST)
    town.wait(120)
    assert (town.state.progress.quests["quest.t.errand"].state, town.value("reputation")) == (state, reputation)
    assert not town.game.submit(ERRAND).ok


def test_a_quest_can_start_itself_and_is_not_shown_before(town):
    def listed():
        return [it.state for it in town.game.project(progress.quests) if it.name == "Calling"]

    town.wait(10)
    assert listed() == []
    town.apply("add_value: {faith: 57}")
    town.wait(5)
    assert listed() == ["active"]


def test_undertakings_whose_definitions_have_gone_are_dropped(town):
    for order in (FIRST, ROAD, ERRAND):
        town.order(order)
    town.reload(dict.fromkeys(("research.t.first", "research.t.second", "investment.t.road", "quest.t.errand")))
    town.wait(1500)
    assert (town.state.progress.researching, town.state.progress.investing) == ({}, {})


@pytest.mark.parametrize(("trust", "epilogue"), [(0, "Ana goes."), (30, "Ana stays.")])
def test_an_ending_tells_one_epilogue_for_each_person_and_comes_once(town, trust, epilogue):
    town.apply(f"add_relationship_value: {{with: {ANA}, trust: {trust}}}, end_game: ending.t.fin")
    town.apply(f"add_relationship_value: {{with: {ANA}, trust: 30}}, end_game: ending.t.fin")
    ending = town.game.project(progress.ending)
    assert [it.paragraphs for it in ending.epilogues] == [(epilogue,), ("The inn stands.",)]
    assert (town.game.ended, ending.outcome) == (True, "won")


def test_a_bankruptcy_after_the_ending_does_not_replace_it():
    town = Town(changes={"balance.economy": {"bankrupt_after_settlements": 1}})
    town.apply("end_game: ending.t.fin, add_ledger_entry: {gold: -5000}")
    town.wait_for(2, 6)
    assert (town.game.top_bar().outcome, town.state.progress.ending.definition_id) == ("bankrupt", "ending.t.fin")


def test_an_event_that_waits_for_research_starts_when_it_is_done():
    town = Town(changes={"event.t.won": {"trigger": "anytime", "conditions": [{"researched": ASIDE.research}]}})
    town.apply("add_value: {faith: 10}")
    town.order(ASIDE)
    town.wait(59)
    assert town.happened() == []
    town.wait(2)
    assert town.happened() == ["won"]
