"""A strategy answers the diagnosis, and takes precautions."""

import pytest
from pydantic import ValidationError

from tests.support import game_with
from thetree.autopilot import follow
from thetree.projections import observations
from thetree.state.problems import Diagnosis, Problem, TroubleSpot
from thetree.systems.place.facilities import care
from thetree.systems.records import ledger
from treeschema.kinds.strategy import Remedy, Strategy
from treeschema.problems import Cause
from treeschema.scalars import LedgerCategory

BEDROOM, CAFETERIA, LOFT = "facility.lodging.twin_room", "facility.food.cafeteria", "facility.lodging.hammock_loft"
BATH, MEAT = "facility.hygiene.bath", "item.food.monster_meat"
EMPTY_ROAD = """
patch.t.nobody: {select: guest.*, edit: {arrivals_per_day: 0}}
balance.economy: {override: true, starting_gold: 20000}
balance.staff: {override: true, candidates_per_day: 20}
"""


class Morning:
    """The opening inn at 06:00, with a made-up diagnosis of the day before."""

    def __init__(self, remedies, *problems, **strategy):
        self.game = game_with(EMPTY_ROAD, day=2)
        self.strategy = Strategy.model_validate({"autopilot": "careful", "remedies": remedies, **strategy})
        for room in self.game._sim.state.facilities.values():
            room.created_at = 0
        found = [
            Problem(
                Cause(cause), 5, gold, kind, subject, "", tuple(TroubleSpot(it.id, 1) for it in self.rooms(kind)), hours
            )
            for cause, gold, kind, subject, hours in problems
        ]
        self.game._sim.state.diagnoses.entries.append(Diagnosis(1, tuple(found), {}))

    def rooms(self, kind):
        return [it for it in self.game._sim.state.facilities.values() if it.definition_id == kind]

    @property
    def staff(self):
        return self.game.project(observations.affairs).staff

    def play(self, hours):
        for _ in range(hours * 60):
            follow(self.game, self.strategy)
            self.game.step()
        assert self.game.violations() == []
        return self


def problem(cause, gold, kind="", subject="", hours=None):
    return cause, gold, kind, subject, hours


@pytest.mark.parametrize(
    ("gold", "limits", "built"),
    [
        (99, {}, 0),
        (500, {}, 1),
        (500, {"per_day": 2}, 2),
        (150, {"per_day": 2}, 1),
        (500, {"per_day": 3, "up_to": 3}, 1),
    ],
)
def test_it_builds_as_far_as_the_cost_and_its_limits_go(gold, limits, built):
    remedy = {"problems": ["no_bed"], "min_gold": 100, "build": {"rooms": [BEDROOM], "up_to": 9, **limits}}
    inn = Morning({"beds": remedy}, problem("no_bed", gold, BEDROOM)).play(23)
    assert len(inn.rooms(BEDROOM)) + len(inn.game.project(observations.affairs).planned_rooms) == 2 + built


def test_it_builds_the_first_listed_room_that_meets_the_need():
    remedy = {"problems": ["unserved"], "build": {"rooms": [BATH, LOFT]}}
    inn = Morning({"more": remedy}, problem("unserved", 50, BEDROOM, "sleep", (20, 2))).play(1)
    assert inn.game.project(observations.affairs).planned_rooms == (LOFT,)


@pytest.mark.parametrize(("saves_up", "planned"), [(True, ()), (False, (LOFT,))])
def test_the_build_order_waits_only_for_a_remedy_that_saves_up(saves_up, planned):
    remedy = {"problems": ["full"], "saves_up": saves_up, "build": {"rooms": [CAFETERIA], "up_to": 2}}
    loft = {"loft": {"room": {"facility": LOFT, "x": 1, "y": 1}}}
    inn = Morning({"more": remedy}, problem("full", 50, CAFETERIA), build_order=loft)
    content = inn.game.bundle.registry
    ledger.pay(inn.game._sim, 20000 - content.facilities[CAFETERIA].build_gold + 1, LedgerCategory.FINES)
    assert inn.play(1).game.project(observations.affairs).planned_rooms == planned


def test_it_upgrades_a_room_by_one_level_for_one_days_problem():
    remedy = {"problems": ["queue"], "upgrade": {"to_level": 3}}
    inn = Morning({"bigger": remedy}, problem("queue", 500, CAFETERIA)).play(23)
    assert [it.level for it in inn.rooms(CAFETERIA)] == [2]


def test_it_repairs_only_the_rooms_that_are_complained_of():
    inn = Morning({"mend": {"problems": ["wear"], "repair": {"below": 70}}}, problem("wear", 9, CAFETERIA))
    for room in (*inn.rooms(CAFETERIA), *inn.rooms(BEDROOM)):
        care.change_durability(inn.game._sim, room, -400)
    inn.play(8)
    assert [it.durability for it in (*inn.rooms(CAFETERIA), *inn.rooms(BEDROOM))] == [1000, 600, 600]


def test_it_hires_once_for_an_empty_post_with_a_shift_over_its_hours():
    remedy = {"problems": ["unstaffed"], "hire": {"roles": ["role.porter", "role.host"], "up_to": 20}}
    inn = Morning({"posts": remedy}, problem("unstaffed", 90, CAFETERIA, hours=(22, 4)))
    before = inn.staff
    (hired,) = (it for it in inn.play(6).staff if it not in before)
    assert (hired.role_id, hired.facility_id, hired.hours) == ("role.host", inn.rooms(CAFETERIA)[0].id, (21 * 60, 480))


def test_it_changes_a_price_by_a_step_a_day_unless_a_policy_sets_it():
    remedy = {"problems": ["no_bed"], "price": {"step": 15, "limit": 110}}
    inn = Morning({"dearer": remedy}, problem("no_bed", 90, BEDROOM)).play(2)
    assert [it.policy.price_percent for it in inn.rooms(BEDROOM)] == [110, 110]
    cheap = {"cheap": {"facility": BEDROOM, "price_percent": 90}}
    inn = Morning({"dearer": remedy}, problem("no_bed", 90, BEDROOM), policies=cheap).play(2)
    assert [it.policy.price_percent for it in inn.rooms(BEDROOM)] == [90, 90]


def test_it_buys_what_ran_out_once():
    remedy = {"problems": ["out_of_stock"], "order": {"up_to": 7}}
    inn = Morning({"goods": remedy}, problem("out_of_stock", 90, CAFETERIA, "item.supply.soap")).play(12)
    assert inn.game._sim.state.goods.created["item.supply.soap"] == 7


def test_a_precaution_is_taken_up_to_its_limit_while_its_conditions_hold():
    def precautions(day):
        due = {"conditions": [{"day": {"gte": day}}]}
        night_watch = {"roles": ["role.porter"], "up_to": 2, "shift": {"kind": "night"}}
        soap = {"items": ["item.supply.soap"], "up_to": 9}
        inn = Morning(
            {"a": due | {"hire": night_watch}, "b": due | {"order": soap}, "c": due | {"build": {"rooms": [LOFT]}}}
        )
        state = inn.play(12).game._sim.state
        porters = [it.shift for it in inn.staff if it.role_id == "role.porter"]
        return porters, state.goods.created.get("item.supply.soap", 0), len(inn.rooms(LOFT))

    assert (precautions(2), precautions(3)) == ((["day", "night"], 9, 1), (["day"], 0, 0))


@pytest.mark.parametrize(
    ("remedy", "complaint"),
    [
        ({"problems": ["dirt"]}, "does nothing"),
        ({"problems": ["dirt"], "repair": {}, "upgrade": {}}, "already"),
        ({"price": {"step": 5, "limit": 120}}, "only for a problem"),
        ({"min_gold": 5, "repair": {}}, "no cost"),
        ({"order": {"up_to": 5}}, "what to order"),
    ],
)
def test_a_remedy_that_could_do_nothing_is_refused(remedy, complaint):
    with pytest.raises(ValidationError, match=complaint):
        Remedy.model_validate(remedy)
