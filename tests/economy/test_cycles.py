from fractions import Fraction as F  # noqa: N817

from hypothesis import given
from hypothesis import strategies as st

from tests.economy.small import cost, report
from treec.economy.amounts import EconomicCost
from treec.economy.prices import BY_LABOUR, cheapest, cost_of
from treec.economy.process import Process, ProcessKind
from treec.graphs import components

FARM = """
item.seed: {purchase_price: 50}
item.corn: {}
supplier.cart: {items: [item.seed]}
facility.plot: {capacity: 0}
recipe.grow: {inputs: {item.seed: 1}, outputs: {item.corn: 3}, station: facility.plot, minutes: 30}
recipe.thresh: {inputs: {item.corn: 1}, outputs: {item.seed: 1}, station: facility.plot, minutes: 10}
"""


def step(uses, makes, minutes):
    return Process(ProcessKind.RECIPE, "recipe.it", uses=uses, makes=makes, cost=EconomicCost(minutes)).netted()


def test_a_loop_that_gains_settles_at_its_limit():
    # corn = (30 + seed) / 3, and seed = 10 + corn.
    found = report(FARM)
    assert [cost(found, key).least_gold.minutes for key in ("item.corn", "item.seed")] == [20, 30]
    assert cost(found, "item.seed").least_gold.gold == 3


def test_a_loop_that_loses_is_not_taken():
    found = report(FARM.replace("inputs: {item.corn: 1}", "inputs: {item.corn: 4}"))
    assert (cost(found, "item.seed").least_labour.gold, cost(found, "item.seed").least_gold) == (50, None)


def test_a_loop_with_no_way_in_cannot_be_had():
    found = report(FARM.replace("supplier.cart:", "#"))
    assert cost(found, "item.corn").status == "unobtainable"
    assert [sorted(gap.made_only_from) for gap in found.chain_gaps] == [["item.corn", "item.seed"]]


def test_what_needs_one_of_its_kind_as_a_tool_is_not_made_that_way():
    breeding = """recipe.breed:
      {inputs: {item.corn: 1}, outputs: {item.seed: 9}, tool: item.seed, station: facility.plot, minutes: 1}"""
    assert cost(report(FARM + breeding), "item.seed").least_gold.by == "recipe.thresh"


def test_a_long_ring_settles_exactly_and_without_recursion():
    ring = [step({f"g{n}": 1}, {f"g{n + 1}": 1}, 1) for n in range(2999)] + [step({"g2999": 1}, {"g0": 2}, 1)]
    prices = cheapest([step({}, {"g0": 1}, 10**6), *reversed(ring)], BY_LABOUR)
    assert (prices["g0"].cost.minutes, prices["g2999"].cost.minutes, prices["g0"].settled) == (3000, 5999, True)


def test_the_figures_of_a_long_chain_stay_short():
    chain = [step({f"g{n}": 9973}, {f"g{n + 1}": 9967 if n < 1000 else 1}, 1) for n in range(2000)]
    prices = cheapest([step({}, {"g0": 1}, 1), *chain], BY_LABOUR)
    assert max(len(str(price.cost.minutes)) for price in prices.values()) < 200
    gain = F(9973, 9967)
    assert abs(prices["g1000"].cost.minutes - (gain**1000 + (gain**1000 - 1) / 6)) < F(1, 10**9)


GOODS = st.dictionaries(st.sampled_from("abcde"), st.integers(1, 3), max_size=2)


@given(st.lists(st.tuples(GOODS, GOODS, st.integers(1, 9)), max_size=12))
def test_each_price_is_that_of_its_way_and_no_way_is_cheaper(recipes):
    processes = [step({}, {"a": 1}, 100), *(step(*it) for it in recipes)]
    prices = cheapest(processes, BY_LABOUR)
    for good, price in prices.items():
        offers = [total.per(it.makes[good]) for it in processes if good in it.makes and (total := cost_of(it, prices))]
        assert price.settled
        assert price.cost.minutes == min(offer.minutes for offer in offers) > 0
        assert price.cost == cost_of(price.process, prices).per(price.process.makes[good])


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7))))
def test_components_agree_with_networkx_and_come_after_what_they_lead_to(edges):
    import networkx as nx

    graph = nx.DiGraph(edges)
    found = [*components(graph, graph.successors)]
    assert sorted(map(sorted, found)) == sorted(map(sorted, nx.strongly_connected_components(graph)))
    position = {node: index for index, members in enumerate(found) for node in members}
    assert all(position[source] >= position[target] for source, target in edges)


def test_a_tangle_too_dense_to_solve_is_given_up_with_prices_that_can_be_met():
    size = 211
    market = [step({}, {f"g{n}": 1}, 1000) for n in range(size)]
    tangle = [step({f"g{(n * k + k) % size}": 1 for k in (2, 3, 7, 29)}, {f"g{n}": 8}, 1) for n in range(size)]
    prices = cheapest([*market, *tangle], BY_LABOUR).values()
    assert not all(price.settled for price in prices)
    assert all(F(1, 7) <= price.cost.minutes < 1000 for price in prices)
