"""The rules that share one reading of the economy."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from treec import viability
from treec.analysis.content import Content
from treec.checks import free_loops, items, unserved
from treec.economy.definitions import definitions_in
from treec.economy.model import EconomyModel
from treec.economy.rates import Rates


def check(content: Content) -> Iterator[Finding]:
    economy = EconomyModel(definitions_in(content), Rates())
    for rule in (items.check, free_loops.check, unserved.check):
        yield from rule(content, economy)
    yield from viability.check(content)
