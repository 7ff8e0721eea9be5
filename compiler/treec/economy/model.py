"""Every process of a game, and what they can give."""

from collections.abc import Container

from treec.economy import inn, toolbox
from treec.economy.definitions import Definitions
from treec.economy.island import Expedition
from treec.economy.process import Process, ProcessKind
from treec.economy.rates import Rates
from treec.economy.reach import reach


class EconomyModel:
    def __init__(self, definitions: Definitions, rates: Rates) -> None:
        self.definitions, self.rates = definitions, rates
        self.expedition = Expedition(definitions)
        gifts = [
            Process(ProcessKind.GIFT, good, f"from {giver}", makes={good: 1}, priced=False)
            for good, giver in definitions.gifts.items()
            if good in definitions.items or good in definitions.gear
        ]
        self._at_home = [*inn.processes(definitions, rates), *gifts, *toolbox.classes(definitions)]
        self.processes = self.equipped_with(())
        """Any tool that is needed is named by its class."""
        self.had = reach(self.processes)

    def equipped_with(self, gear: Container[str]) -> list[Process]:
        """The processes, with the island's work done at the speed of these tools."""
        return [*self._at_home, *self.expedition.processes(toolbox.Toolbox(self.definitions.gear, gear))]
