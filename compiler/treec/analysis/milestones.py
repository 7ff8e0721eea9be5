"""The things that a game can come to, besides the variables that conditions read."""

from collections.abc import Callable

from treeschema.variables import CounterVar, Truth, Variable

WILDCARD = "*"
ECONOMY = "balance.economy"


class UsedVar(Truth, frozen=True):
    """A definition that no condition asks about has had its turn, such as an investment or an ending."""

    key: str
    label = "{key}"


class RankVar(Truth, frozen=True):
    rank: int

    def describe(self, quote: Callable[[str], str], *, negated: bool = False) -> str:
        return f"rank {self.rank}"


class CountVar(Truth, frozen=True):
    """A counter has got as far from 0 as this amount."""

    name: str
    amount: int
    is_exact: bool = False

    @property
    def counter(self) -> CounterVar:
        return CounterVar(self.name)

    def describe(self, quote: Callable[[str], str], *, negated: bool = False) -> str:
        return f"the counter {quote(self.name)} at {self.amount:,}"


class CappedVar(Truth, frozen=True):
    """A number that some definition puts bounds on has been in this range."""

    key: str
    name: str
    lowest: int
    highest: int
    label = "{name}"


class ServedVar(Truth, frozen=True):
    """A facility has served a guest. Either may be left empty, for any."""

    facility: str
    guest: str = ""
    label = "a service at {facility}"


class AbleVar(Truth, frozen=True):
    """Someone on the payroll may do a type of task. The role may be left empty, for any."""

    role: str
    task: str
    label = "staff for a {task} task"


class BeatenVar(Truth, frozen=True):
    character: str
    label = "a victory over {character}"


class CategoryVar(Truth, frozen=True):
    """An event of a category has started. The event may be left empty, for any."""

    category: str
    event: str = ""
    label = "an event of the category {category}"


class HandledVar(Truth, frozen=True):
    """The inn has had some of an item, or the owner some gear."""

    item: str
    label = "{item}"


class OccurredVar(Truth, frozen=True):
    """A fact that only definitions bring about has been reported.

    Where one is awaited, an empty field does not matter. Where one is brought about, `WILDCARD` stands for every value.
    """

    about: str
    detail: str
    fact: str

    def describe(self, quote: Callable[[str], str], *, negated: bool = False) -> str:
        return " and ".join(quote(it) for it in (self.about, self.detail) if it) + f" in {quote(self.fact)}"


MILESTONES = (*Variable.__subclasses__(), *Truth.__subclasses__())
