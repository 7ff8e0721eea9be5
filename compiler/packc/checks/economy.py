"""The rules that share one reading of the economy."""

from collections.abc import Iterator

from packc.analysis.content import Content
from packc.checks import free_loops, items, unserved
from packc.diagnostics.finding import Finding
from packc.economy.definitions import definitions_in
from packc.economy.model import Economy
from packc.economy.rates import Rates


def check(content: Content) -> Iterator[Finding]:
    economy = Economy(definitions_in(content), Rates())
    for rule in (items.check, free_loops.check, unserved.check):
        yield from rule(content, economy)
