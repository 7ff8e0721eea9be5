"""Finds and rewrites the menus of an event as it was typed, before it has a `Program`."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from packc.read.nodes import Items, Node, Table

CHOICES, SCRIPT = "choices", "script"
_RUNS = (SCRIPT, "then", "else")


class TypedMenu(NamedTuple):
    table: Table
    within: tuple[str, ...]
    """The names of the choices in whose scripts it stands."""


class TypedChoice(NamedTuple):
    menu: TypedMenu
    name: str


def identity(menu: Table) -> tuple[object, int]:
    """Returns where a menu was first written, which no edit changes."""
    first = (*menu.earlier, menu)[0]
    return first.source, first.start


def menus_in(node: Node | None, within: tuple[str, ...] = ()) -> Iterator[TypedMenu]:
    """Yields the menus of an event, a choice, a step or a run of steps, in the order of `Program.menus`."""
    for step in node.items if isinstance(node, Items) else ():
        yield from menus_in(step, within)
    if not isinstance(node, Table):
        return
    if isinstance(menu := node.values.get(CHOICES), Table):
        yield TypedMenu(menu, within)
        for name, choice in menu.values.items():
            yield from menus_in(choice, (*within, name))
    for run in _RUNS:
        yield from menus_in(node.values.get(run), within)


def choices_by_key(menus: list[TypedMenu]) -> dict[str, TypedChoice]:
    """Returns the keys of `Program.entries`, and each name after those around it even where the name would do."""
    choices = [TypedChoice(menu, name) for menu in menus for name in menu.table.values]
    namesakes, seen, found = Counter(it.name for it in choices), Counter[str](), {}
    for choice in choices:
        seen[full := ".".join((*choice.menu.within, choice.name))] += 1
        found[full if seen[full] == 1 else f"{full}.{seen[full]}"] = choice
    return {it.name: it for it in choices if namesakes[it.name] == 1} | found


def with_value(table: Table, name: str, value: Node) -> Table:
    return replace(table, values={**table.values, name: value})


def without(table: Table, *names: str) -> Table:
    return replace(table.without(names), earlier=table.earlier)


def rewrite_menus(node: Node, rewrite: Callable[[Table], Table]) -> Node:
    """Rewrites each menu, the outer ones first. A step that is left with no choice is dropped."""
    if isinstance(node, Items):
        steps = [(step, rewrite_menus(step, rewrite)) for step in node.items]
        return replace(node, items=[new for old, new in steps if _offers(new) or not _offers(old)])
    if not isinstance(node, Table):
        return node
    values = dict(node.values)
    if isinstance(menu := values.get(CHOICES), Table):
        menu = rewrite(menu)
        values[CHOICES] = replace(menu, values={name: rewrite_menus(it, rewrite) for name, it in menu.values.items()})
    return replace(node, values=values | {run: rewrite_menus(values[run], rewrite) for run in _RUNS if run in values})


def _offers(step: Node) -> bool:
    return isinstance(step, Table) and isinstance(menu := step.values.get(CHOICES), Table) and bool(menu.values)
