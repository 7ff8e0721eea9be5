"""The ledger, the daily close, debts and demand."""

from collections import Counter

import pytest
from msgspec.structs import replace
from pydantic import TypeAdapter

from tests.runtime.trade.small_inn import BED, CAFE, DEN, DINER, ECONOMY, MEMBER, SOUP, Inn
from thetree.engine.errors import RefusedError
from thetree.projections import books, progress
from thetree.state.clock import Halt
from thetree.state.guests import GuestState
from thetree.systems.records import ledger
from thetree.systems.story import undertakings
from treeschema import commands
from treeschema.actions import Actions
from treeschema.scalars import LedgerCategory


def close_day(inn):
    inn.wait_for(len(inn.state.days.entries) + 2, 6)
    return inn.state.days.entries[-1]


def test_debits_equal_credits_through_a_day_of_every_kind_of_trade():
    """SYS-ECO-001"""
    busy = {MEMBER: {"arrivals_per_day": 40}, DEN: {"base_price": 60, "maintenance_gold": 7}}
    inn = Inn({3: CAFE, 5: DEN, -3: BED}, {**busy})
    inn.order(commands.TakeLoan())
    inn.order(commands.PurchaseGoods(item=SOUP, quantity=3))
    inn.wait(600)
    inn.until(lambda: inn.rooms[0].services)
    inn.befall("wreck", inn.rooms[0])
    close_day(inn)
    entries, balances = inn.state.ledger_entries.entries, Counter()
    assert {it.category for it in entries} >= {"revenue", "refunds", "cost_of_goods", "maintenance", "transfer"}
    for entry in entries:
        assert entry.amount > 0
        assert entry.debit_account != entry.credit_account
        balances[entry.debit_account] += entry.amount
        balances[entry.credit_account] -= entry.amount
    assert {account: gold for account, gold in balances.items() if gold} == inn.state.ledger.balances
    assert sum(inn.state.ledger.balances.values()) == 0


def test_a_transaction_that_would_overdraw_books_nothing():
    inn = Inn({})
    digest = inn.game.digest()
    moves = (ledger.Posting("PLAYER_CASH", "SYSTEM_SINK", 600),) * 2
    with pytest.raises(RefusedError):
        ledger.post(inn.sim, "transfer", *moves)
    assert ledger.post(inn.sim, "transfer", ledger.Posting("PLAYER_CASH", "SYSTEM_SINK", 0)) == 0
    assert inn.game.digest() == digest


@pytest.mark.parametrize("price", [25, 120])
def test_a_refund_reverses_the_payment_that_it_names(price):
    """SYS-ECO-002"""
    inn = Inn({3: DEN}, {DEN: {"base_price": price}})
    inn.seated(MEMBER)
    payment = inn.entries("revenue")
    inn.befall("wreck", inn.rooms[0])
    assert inn.entries("revenue") == payment
    assert [
        (it.related_transaction_id, it.credit_account, it.debit_account, it.amount) for it in inn.entries("refunds")
    ] == [(it.transaction_id, it.debit_account, it.credit_account, it.amount) for it in payment]


def test_a_quote_holds_while_its_guest_queues():
    """SYS-ECO-003"""
    inn = Inn({3: CAFE})
    inn.seated()
    quoted = inn.queued()
    inn.order(commands.SetFacilityPolicy(facility_id=inn.rooms[0].id, price_percent=200))
    later = inn.queued()
    inn.until_in(quoted, GuestState.RECEIVING_SERVICE)
    assert inn.purse(quoted) == 75
    inn.until_in(later, GuestState.RECEIVING_SERVICE)
    assert inn.purse(later) == 50


def test_a_prepaid_service_does_not_start_for_a_guest_who_has_become_short():
    """SYS-ECO-004"""
    inn = Inn({3: CAFE})
    inn.seated()
    robbed, behind, (cafe,) = inn.queued(), inn.queued(), inn.rooms
    inn.befall("theft", victim=robbed)
    inn.until(lambda: robbed.state is not GuestState.QUEUING)
    assert [service.guest_id for service in cafe.services] == [behind.id]
    assert (inn.purse(robbed), inn.cash, inn.soup(cafe), robbed.needs["hunger"]) == (10, 1050, (89, 1), 600)


def test_the_close_charges_upkeep_and_taxes_only_declared_profit():
    prices = {CAFE: {"base_price": 60, "maintenance_gold": 10, "base_quality": 90}, DEN: {"base_price": 35}}
    inn = Inn({3: CAFE, 5: DEN}, {**prices})
    inn.until_gone(inn.admit(MEMBER))
    assert inn.game.project(books.books).profit_today == 95
    day = close_day(inn)
    assert day.totals == {"revenue": 95, "maintenance": -10, "taxes_and_interest": -5}
    assert (day.profit, day.undeclared, day.gold, day.assets) == (80, 35, 1080, 1180)
    assert day.profit_by_facility == {inn.rooms[0].id: 50, inn.rooms[1].id: 35}
    assert (day.guests, day.services, day.mean_satisfaction, day.reputation) == (1, 2, 75, 20)
    assert (inn.state.standing.influence, inn.state.standing.faith) == (3, 1)
    assert inn.game.project(books.books).today == ()


def test_the_summary_counts_what_events_did_to_reputation_and_gold():
    inn, seen = Inn({3: CAFE}, {CAFE: {"base_quality": 90}, ECONOMY: {"tax_percent": 0}}), []
    for reputation, gold in ((2, 70), (-4, -30)):
        inn.until_gone(inn.admit())
        deeds = [{"add_value": {"reputation": reputation}}, {"add_ledger_entry": {"gold": gold}}]
        undertakings.play_out(inn.sim, "event.t.news", TypeAdapter(Actions).validate_python(deeds))
        day = close_day(inn)
        seen.append((inn.game.history.days()[-1].standing[-1][1], day.profit, day.gold))
    assert seen == [("22 (+7)", 95, 1095), ("23 (+1)", -5, 1090)]


def test_a_service_that_ends_at_six_belongs_to_the_day_that_closes():
    inn = Inn({1: CAFE}, {CAFE: {"payment_mode": "postpaid"}})
    inn.wait_for(2, 5, 27)
    inn.seated()
    assert inn.rooms[0].services[0].finish_at == 1440 + 360
    day = close_day(inn)
    assert (day.services, day.totals["revenue"]) == (1, 25)


def test_money_back_on_a_cost_offsets_it_and_only_the_excess_is_revenue():
    inn = Inn({}, {ECONOMY: {"tax_percent": 0}})
    ledger.pay(inn.sim, 50, LedgerCategory.FINES)
    ledger.earn(inn.sim, 20, LedgerCategory.FINES)
    ledger.earn(inn.sim, 15, LedgerCategory.UTILITIES)
    day = close_day(inn)
    assert (day.totals, day.anomalies) == ({"revenue": 15, "fines": -30}, ["OPERATING_REFUND_EXCEEDS_PERIOD_COST"])


def test_the_one_loan_costs_interest_until_it_is_repaid():
    inn = Inn({})
    inn.order(commands.TakeLoan())
    view = inn.game.project(books.books)
    assert (view.cash, view.loan, view.assets, view.loan_on_offer) == (4000, 3000, 1000, 0)
    assert close_day(inn).totals == {"taxes_and_interest": -60}
    inn.order(commands.RepayLoan(gold=9000))
    assert (inn.cash, ledger.loan(inn.sim)) == (940, 0)
    assert not inn.game.submit(commands.TakeLoan()).ok


def test_three_settlements_in_arrears_end_the_game_and_paying_up_starts_the_count_again():
    inn = Inn({3: CAFE}, {CAFE: {"maintenance_gold": 1500}, ECONOMY: {"loan": {"daily_interest_percent": 0}}})
    assert close_day(inn).debt == 500
    inn.order(commands.TakeLoan())
    close_day(inn)
    assert (ledger.arrears(inn.sim), inn.state.economy.settlements_in_arrears) == (0, 0)
    for _ in range(2):
        close_day(inn)
    assert not inn.game.halted
    close_day(inn)
    assert inn.state.clock.halt is Halt.BANKRUPT


@pytest.mark.parametrize(("odds", "cash"), [(100, 1120), (0, 1100)])
def test_a_guests_debt_is_paid_or_written_off_when_it_falls_due(odds, cash):
    inn = Inn({3: DEN}, {DEN: {"base_price": 120}, ECONOMY: {"debt_repaid_percent": odds}})
    inn.seated(MEMBER)
    close_day(inn)
    assert inn.game.project(books.books).owed_by_guests == 20
    close_day(inn)
    assert (inn.game.project(books.books).owed_by_guests, inn.cash, inn.state.visitors.debtors) == (0, cash, {})


def test_entries_older_than_a_week_fold_into_opening_balances():
    inn = Inn({3: BED}, {BED: {"maintenance_gold": 10}})
    inn.wait_for(10, 6)
    assert {entry.business_day for entry in inn.state.ledger_entries.entries} == {*range(3, 10)}
    assert (inn.state.ledger.opening_balances["PLAYER_CASH"], inn.cash) == (980, 910)


def test_buying_and_selling():
    inn = Inn({3: CAFE})
    inn.order(commands.PurchaseMaterials(quantity=5))
    inn.order(commands.SellGoods(item=SOUP, quantity=10))
    assert inn.cash == 980
    for order in (commands.PurchaseMaterials(quantity=99), commands.SellGoods(item=SOUP, quantity=81)):
        assert inn.game.submit(order).code == "INSUFFICIENT_RESOURCE"


def fail_the_close(inn):
    inn.game.step()
    assert inn.state.clock.halt is Halt.BOUNDARY_FAILED
    assert not inn.game.submit(commands.TakeLoan()).ok
    return [record for record in inn.game.history.diagnostics() if record.code == "LEDGER_IMBALANCE"][-1].context


@pytest.mark.parametrize(
    "damage", [{"category": "bribes"}, {"debit_account": "MATTRESS"}, {"amount": -5}, {"transaction_id": 1}]
)
def test_a_faulty_entry_stops_the_close_is_named_and_is_never_mended(damage):
    inn = Inn({})
    for _ in range(3):
        inn.order(commands.PurchaseMaterials(quantity=1))
    inn.wait_for(2, 5, 59)
    entries = inn.state.ledger_entries.entries
    entries[2] = replace(entries[2], **damage)
    before, context = entries.copy(), fail_the_close(inn)
    assert context["first_transaction"] == context["last_transaction"] == entries[2].transaction_id
    inn.game.submit(commands.RetryBoundary())
    assert (inn.game.halted, inn.state.ledger_entries.entries, inn.state.days.entries) == (True, before, [])


def test_wrong_balances_stop_the_close_until_they_are_recounted():
    inn = Inn({})
    inn.wait_for(2, 5, 59)
    inn.state.ledger.balances["PLAYER_CASH"] += 5
    assert "PLAYER_CASH" in fail_the_close(inn)["fault"]
    assert inn.game.submit(commands.TakeLoan()).code == "CONFLICT"
    inn.order(commands.RetryBoundary())
    assert (inn.game.halted, inn.cash, len(inn.state.days.entries)) == (False, 1000, 1)


def test_demand_follows_the_hour_within_its_range_and_moves_prices():
    by_hour = {"t_food": [100] * 6 + [140, 900, 0] + [100] * 15}
    inn = Inn({3: CAFE}, {CAFE: {"base_price": 100}, ECONOMY: {"demand": {"by_hour": by_hour, "price_percent": 50}}})
    seen = []
    for _ in range(3):
        seen.append((inn.state.demand.overall["t_food"], inn.rooms[0].terms["standard"].price))
        inn.wait(60)
    assert seen == [(140, 120), (200, 150), (0, 50)]


def test_a_price_rise_lowers_demand_for_a_while():
    inn = Inn({3: CAFE})
    inn.order(commands.SetFacilityPolicy(facility_id=inn.rooms[0].id, price_percent=180))
    seen = []
    for _ in range(3):
        inn.wait(60)
        seen.append(inn.state.demand.overall["t_food"])
    assert seen == [60, 80, 90]


def test_unmet_needs_and_the_fashion_raise_demand():
    inn = Inn({}, {DINER: {"starting_needs": {"hunger": 90}}, ECONOMY: {"demand": {"fashion_points": 25}}})
    inn.admit()
    inn.wait(60)
    demand = inn.state.demand
    assert demand.index[DINER]["t_food"] == demand.index[MEMBER]["t_food"] + 4
    assert (
        demand.index[MEMBER][demand.fashion]
        >= 25 + inn.sim.content.economy_balance.demand.by_hour.get(demand.fashion, [100] * 24)[7]
    )


def test_demand_brings_more_guests_but_no_more_gold_in_their_purses():
    keen = {"by_hour": {"t_food": [200] * 24}, "arrivals_percent": 50}
    diners = {"arrivals_per_day": 480, "preference_weights": {"t_food": 1}}
    inn = Inn({3: CAFE}, {DINER: diners, ECONOMY: {"demand": keen}})
    inn.wait(1)
    assert [inn.purse(guest) for guest in inn.state.guests.values()] == [100] * 15


def test_bankruptcy_tells_its_ending():
    inn = Inn({3: CAFE}, {CAFE: {"maintenance_gold": 1500}, ECONOMY: {"bankrupt_after_settlements": 1}})
    close_day(inn)
    ending = inn.game.project(progress.ending)
    assert (ending.title, inn.game.top_bar().outcome) == ("The Keys on the Table", "bankrupt")
    assert "of day 2 the creditors" in ending.paragraphs[0]
    assert "owes 500 gold" in ending.paragraphs[0]


def test_the_last_gold_can_be_spent():
    inn = Inn({3: CAFE})
    assert [inn.game.submit(commands.PurchaseMaterials(quantity=it)).ok for it in (101, 100)] == [False, True]
    assert inn.cash == 0


def test_illicit_takings_too_small_for_influence_add_up_over_the_days():
    inn, influence = Inn({3: DEN}, {DEN: {"base_price": 6}}), []
    for _ in range(2):
        inn.seated(MEMBER)
        close_day(inn)
        influence.append(inn.game.top_bar().influence)
    assert influence == [0, 1]
