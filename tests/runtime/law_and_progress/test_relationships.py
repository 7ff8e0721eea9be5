import pytest

from tests.runtime.law_and_progress.town import ANA, BEN, CY, PEOPLE, Town
from tests.runtime.trade.small_inn import BATH, CAFE
from thetree.projections import relationships
from thetree.systems.social import bonds, routes
from treeschema.commands import ConfirmRoute, DuelMove, Move, SetOwnerPresence
from treeschema.scalars import RouteLock


def shield_losses(town, person, times):
    losses = []
    for _ in range(times):
        before = town.feeling(person, "shield")
        assert town.act("press", person).ok
        losses.append(before - town.feeling(person, "shield"))
    return losses


def test_sys_rel_001_a_shield_stays_between_nothing_and_whole():
    """SYS-REL-001"""
    town = Town()
    town.apply(f"damage_shield: {{with: {ANA}, amount: 1000}}")
    assert (town.feeling(ANA, "shield"), shield_losses(town, ANA, 1)) == (0, [0])
    town.apply(f"damage_shield: {{with: {ANA}, amount: -1}}")
    assert town.feeling(ANA, "shield") == 1
    town.apply(f"damage_shield: {{with: {ANA}, amount: -1000}}")
    assert town.feeling(ANA, "shield") == 100


def test_sys_rel_002_an_action_does_less_each_time_until_the_next_morning():
    """SYS-REL-002"""
    town = Town()
    assert shield_losses(town, ANA, 5) == [20, 15, 10, 5, 5]
    assert not town.act("press", ANA).ok
    town.wait_for(2, 6)
    assert town.feeling(ANA, "shield") == 45 + 3 + 2
    assert shield_losses(town, ANA, 1) == [20]


def test_the_repeat_penalty_applies_after_resistance_and_the_preview_says_so():
    town = Town(changes={BEN: {"shield": {"wariness": 100}}})
    assert shield_losses(town, BEN, 1) == [12]
    ben = next(it for it in town.game.project(relationships.acquaintances) if it.id == BEN)
    assert next(it.shield_damage for it in ben.actions if it.name == "Press") == 9
    assert shield_losses(town, BEN, 1) == [9]


def test_feelings_keep_to_their_ranges_and_run_one_way():
    town = Town()
    shield_losses(town, ANA, 4)
    assert (town.feeling(ANA, "trust"), town.feeling(ANA, "affinity")) == (100, -100)
    assert bonds.feeling(town.sim, "owner", "trust", ANA) == 0


def test_an_action_costs_points_and_gold_draws_heat_and_has_to_cool_down():
    town = Town(changes={PEOPLE: {"action_points": 5}})
    assert town.act("treat", ANA).ok
    assert (town.state.society.action_points, town.cash, town.value("heat")) == (3, 950, 2)
    assert town.game.history.pages()[-1].paragraphs == ("Ana is pleased.",)
    assert "07:00" in town.act("treat", ANA).reason
    town.wait(60)
    assert town.act("treat", ANA).ok
    assert not town.act("treat", BEN).ok
    town.wait_for(2, 6)
    assert town.state.society.action_points == 5


def test_an_action_that_fails_has_its_own_consequences_and_feelings_move_the_odds():
    town = Town()
    town.act("blunder", ANA)
    assert (town.feeling(ANA, "shield"), set(town.state.standing.flags)) == (100, {"blundered"})
    town.apply(f"add_relationship_value: {{with: {ANA}, fear: 100}}")
    town.act("blunder", ANA)
    assert town.feeling(ANA, "shield") == 93


def test_an_action_needs_its_target_here_and_the_owner_in_its_place():
    town = Town(staff=[{}])
    assert [town.act(*it).ok for it in (("press", CY), ("press", town.staff[0].id), ("dine", ANA))] == [False] * 3
    town.order(SetOwnerPresence(facility_id=town.rooms[0].id))
    town.wait_for(1, 12)
    assert town.act("press", CY).ok
    assert town.act("dine", ANA).ok


def test_a_condition_on_a_role_casts_only_someone_who_meets_it():
    town = Town(staff=[{}, {}, {}])
    town.wait(30)
    assert town.happened() == []
    town.act("treat", town.staff[1].id)
    town.wait(5)
    assert [it.id for it in town.state.pages.entries[-1].roles.values()] == [town.staff[1].id]
    assert town.happened() == ["fond"]


def courting():
    town = Town()
    town.apply(", ".join(f"set_route_lock: {{with: {it}, lock: soft}}" for it in (ANA, BEN, CY)))
    town.apply(f"set_route_lock: {{with: {ANA}, lock: exclusive_locked}}")
    return town


def locks(town):
    return [routes.lock_of(town.sim, it) for it in (ANA, BEN, CY)]


def test_sys_rel_003_an_exclusive_route_is_not_locked_until_the_player_confirms_it():
    """SYS-REL-003, MVP-AC-06"""
    town = courting()
    town.wait_for(2, 7)
    assert locks(town) == [RouteLock.EXCLUSIVE_PENDING, RouteLock.SOFT, RouteLock.SOFT]
    assert [(it.name, it.closes) for it in town.game.project(relationships.route_questions)] == [("Ana", ("Ben",))]
    town.order(ConfirmRoute(target_id=ANA, accept=True))
    assert locks(town) == [RouteLock.EXCLUSIVE_LOCKED, RouteLock.CLOSED, RouteLock.SOFT]
    assert (town.feeling(BEN, "jealousy"), town.feeling(CY, "jealousy")) == (30, 0)
    town.apply(f"set_route_lock: {{with: {BEN}, lock: exclusive_locked, irreversible: true}}")
    assert locks(town)[:2] == [RouteLock.EXCLUSIVE_LOCKED, RouteLock.CLOSED]


def test_declining_a_route_leaves_every_other_open():
    town = courting()
    town.order(ConfirmRoute(target_id=ANA, accept=False))
    assert locks(town) == [RouteLock.SOFT] * 3
    assert not town.game.submit(ConfirmRoute(target_id=ANA, accept=True)).ok


def test_staff_who_clash_are_previewed_and_become_rivals():
    loud = {"traits": ["trait.t.loud"], "works_at": "r0"}
    town = Town({-3: CAFE, 3: BATH}, staff=[loud, loud, {"works_at": "r0"}])
    one, other, quiet = town.staff
    warned = [len(town.game.project(relationships.rivalry_warnings, it.id, town.rooms[0].id)) for it in town.staff]
    assert warned == [1, 1, 0]
    assert town.game.project(relationships.rivalry_warnings, one.id, town.rooms[1].id) == []
    town.wait_for(2, 6)
    assert [bonds.feeling(town.sim, one.id, "affinity", it.id) for it in (other, quiet)] == [-30, 6]
    assert "rivalry" in [notice.category for notice in town.state.notices]


def duelling(person):
    town = Town()
    town.apply(f"start_duel: {{with: {person}, won_event: event.t.won, lost_event: event.t.lost}}")
    return town


@pytest.mark.parametrize(
    ("person", "move", "result", "follows", "fear"),
    [
        (BEN, Move.STRIKE, "won", "won", 20),
        (CY, Move.STRIKE, "lost", "lost", 0),
        (BEN, Move.GUARD, "draw", "lost", 0),
        (CY, Move.SURRENDER, "surrendered", "lost", 0),
        (CY, Move.FLEE, "fled", "lost", 0),
    ],
)
def test_how_a_duel_ends(person, move, result, follows, fear):
    town = duelling(person)
    duel = town.state.society.duel
    while not duel.result:
        town.order(DuelMove(round=duel.round, move=move))
    town.wait(2)
    assert (duel.result, town.happened(), town.feeling(person, "fear")) == (result, [follows], fear)
    assert bool(town.state.incidents) == bool(duel.exchanges)


def test_a_round_is_fought_once_and_a_duel_goes_on_without_orders():
    town = duelling(CY)
    town.order(DuelMove(round=1, move=Move.GUARD))
    assert not town.game.submit(DuelMove(round=1, move=Move.GUARD)).ok
    assert not town.act("press", ANA).ok
    town.wait(80)
    hurt = town.game.project(relationships.duel)
    assert (hurt.owner_health, hurt.opponent_health, town.happened()) == (0, 100, ["lost"])
    town.wait_for(2, 6)
    assert town.game.project(relationships.duel).owner_health == 40


def test_a_tagged_modifier_of_shield_damage_holds_while_the_owner_is_in_such_a_room():
    town = Town(changes={PEOPLE: {"repeat_penalties": [0]}})
    town.apply("add_modifier: {target: shield_damage, percent: 150, tag: t_food, for_days: 1}")
    assert shield_losses(town, ANA, 1) == [20]
    town.order(SetOwnerPresence(facility_id=town.rooms[0].id))
    town.until(lambda: town.state.workforce.owner_present)
    assert shield_losses(town, ANA, 1) == [30]
