"""A game's difficulty and scenario, and the definitions as those two adjust them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar, cast

from msgspec import Struct

from packschema.model import Definition, Model
from treeschema.bundle import Bundle
from treeschema.kinds.balance import AuthorityBalance, ConstructionBalance, EconomyBalance
from treeschema.kinds.difficulty import Difficulty, Offered
from treeschema.kinds.event import Event
from treeschema.kinds.facility import Facility
from treeschema.kinds.fixture import Fixture
from treeschema.kinds.guest import Guest
from treeschema.kinds.item import Recipe, Supplier
from treeschema.kinds.law import Raid
from treeschema.kinds.progress import Quest, Starter
from treeschema.kinds.scenario import Scenario
from treeschema.kinds.staff import Role
from treeschema.registry import Registry
from treeschema.rounding import scale
from treeschema.triggers import Timing

M = TypeVar("M", bound=Model)
Choice = TypeVar("Choice", bound=Offered)

GONE = "none"
"""Stands for a difficulty or a scenario whose pack has been removed. The game goes on without one."""


class Setup(Struct, frozen=True):
    """The IDs that were chosen for a game. An empty one means the default."""

    difficulty: str = ""
    scenario: str = ""

    def resolved(self, content: Registry) -> "Setup":
        return Setup(
            self.difficulty or default_of(content.difficulties), self.scenario or default_of(content.scenarios)
        )

    def difficulty_in(self, content: Registry) -> Difficulty | None:
        return content.difficulties.get(self.difficulty or default_of(content.difficulties))

    def scenario_in(self, content: Registry) -> Scenario | None:
        return content.scenarios.get(self.scenario or default_of(content.scenarios))


DEFAULT_SETUP = Setup()


class UnknownChoiceError(ValueError):
    """What was typed names no difficulty or scenario, or more than one."""


def setup_named(bundle: Bundle, difficulty: str | None, scenario: str | None) -> Setup:
    """Reads a command line's choices, or raises `UnknownChoiceError`."""
    content = bundle.registry
    return Setup(
        _named(bundle, "difficulty", difficulty, content.difficulties),
        _named(bundle, "scenario", scenario, content.scenarios),
    )


def _named(bundle: Bundle, kind: str, typed: str | None, offered: Mapping[str, Offered]) -> str:
    """Finds one by its ID, or by as much of the end of that as tells it from the others."""
    if typed is None:
        return ""
    name = typed.strip().lower().replace("-", "_").replace(" ", "_")
    whole = name if name.startswith(f"{kind}.") else f"{kind}.{name}"
    whole = bundle.renamed.get(whole, whole)
    found = [whole] if whole in offered else [key for key in offered if key.endswith(f".{name}")]
    if len(found) == 1:
        return found[0]
    names = ", ".join(key.removeprefix(f"{kind}.") for key in found or in_order(offered)) or "none"
    raise UnknownChoiceError(
        f"{typed!r} could be any of {names}" if found else f"this game has no {kind} {typed!r}; it has {names}"
    )


def with_default(bundle: Bundle, setup: Setup) -> Bundle:
    """Gives a bundle whose games all have that setup, for tools that play many."""
    content, edited = bundle.registry, dict[str, Definition]()
    for chosen, offered in ((setup.difficulty, content.difficulties), (setup.scenario, content.scenarios)):
        edited |= {key: _with(it, default=key == chosen) for key, it in offered.items() if chosen}
    return replace(bundle, registry=Registry(content.definitions | edited)) if edited else bundle


def default_of(offered: Mapping[str, Offered]) -> str:
    return next((key for key, it in offered.items() if it.default), "")


def in_order(offered: Mapping[str, Choice]) -> dict[str, Choice]:
    return dict(sorted(offered.items(), key=lambda it: it[1].order))


class _Adjusted(Registry):
    pass


def in_force(content: Registry, setup: Setup) -> Registry:
    """Gives the definitions by which a game of that setup is played, so that no rule need ask which it is."""
    return content if isinstance(content, _Adjusted) else _adjusted(content, setup.resolved(content))


@lru_cache(8)
def _adjusted(content: Registry, setup: Setup) -> Registry:
    difficulty, scenario = setup.difficulty_in(content), setup.scenario_in(content)
    others = [it for it in content.scenarios.values() if it is not scenario and it.story]
    definitions = {}
    for key, definition in content.definitions.items():
        it = definition
        if any(other.tells(key) for other in others) and not (scenario and scenario.tells(key)):
            it = _left_out(it)
        if scenario:
            it = _unlocked(_started(it, scenario)) if scenario.unlock_all else _started(it, scenario)
        definitions[key] = _scaled(it, difficulty) if difficulty else it
    is_same = all(it is content.definitions[key] for key, it in definitions.items())
    return content if is_same else _Adjusted(definitions)


def _with(model: M, **changes: Any) -> M:
    changed = {name: value for name, value in changes.items() if value != getattr(model, name)}
    # Built afresh, since a copy would keep what its properties have cached.
    return cast(M, type(model).model_construct(model.model_fields_set, **dict(model) | changed)) if changed else model


def _left_out(it: Definition) -> Definition:
    """It no longer starts by itself, but may still be called for."""
    match it:
        case Event() if it.trigger is not Timing.SCHEDULED:
            return _with(it, trigger=Timing.SCHEDULED, once_scope=it.scope, chance=None)
        case Quest():
            return _with(it, started_by=Starter.ACTION)
        case Raid():
            return _with(it, daily_chance=0)
    return it


def _started(it: Definition, scenario: Scenario) -> Definition:
    start = scenario.start
    match it:
        case EconomyBalance():
            given = {f"starting_{name}": getattr(start, name) for name in ("gold", "materials", "reputation")}
            return _with(it, **{name: value for name, value in given.items() if value is not None})
        case ConstructionBalance():
            return _with(it, opening_layout=start.layout or it.opening_layout)
    return it


def _unlocked(it: Definition) -> Definition:
    match it:
        case Facility():
            return _with(it, unlock_rank=1, research_requirements=(), conditions=())
        case Fixture():
            return _with(it, unlock_rank=1, research_requirements=())
        case Recipe():
            return _with(it, research_requirements=())
        case Role() | Supplier():
            return _with(it, unlock_rank=1)
        case EconomyBalance():
            return _with(it, rank_requirements=((),) * len(it.rank_requirements), auto_order_research=None)
        case ConstructionBalance():
            return _with(it, rank_bounds=it.rank_bounds[-1:] * len(it.rank_bounds))
    return it


def _scaled(it: Definition, by: Difficulty) -> Definition:
    match it:
        case EconomyBalance():
            rent = {name: tuple(scale(gold, [by.costs_percent]) for gold in steps) for name, steps in it.rises.rent}
            rises = _with(it.rises, rent=_with(it.rises.rent, **rent))
            return _with(_times(it, by.starting_gold_percent, "starting_gold"), rises=rises)
        case Guest() if it.expected_quality is not None:
            return _with(it, expected_quality=max(0, it.expected_quality + by.expectation_points))
        case Role():
            return _times(it, by.costs_percent, "base_wage")
        case Facility():
            upgrades = tuple(_times(step, by.costs_percent, "maintenance_gold") for step in it.upgrades)
            produces = it.produces and _times(it.produces, by.wear_percent, "wear")
            room = _times(_times(it, by.costs_percent, "maintenance_gold"), by.wear_percent, "wear_per_service")
            return _with(room, upgrades=upgrades, produces=produces)
        case AuthorityBalance():
            odds = _times(it.odds, by.law_percent, "base", "heat_percent", "suspicion_percent", "overdue_case")
            return _with(it, odds=odds, penalties=_times(it.penalties, by.law_percent, "fine_per_point"))
        case Raid():
            return _with(it, waves=tuple(_times(wave, by.law_percent, "threat_strength") for wave in it.waves))
    return it


def _times(model: M, percent: int, *names: str) -> M:
    return _with(model, **dict(_products(model, percent, names)))


def _products(model: Model, percent: int, names: tuple[str, ...]) -> Iterator[tuple[str, int]]:
    """What was something never becomes nothing."""
    return ((name, max(1, scale(value, [percent]))) for name in names if (value := getattr(model, name)))
