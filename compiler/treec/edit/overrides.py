"""Merges edits into an event, where `choices` reaches every choice, however deep in a script it stands."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from packc.diagnostics.wording import code, listed
from packc.link.edits import ConflictResolver, Edit
from packc.link.merge import merge
from packc.link.placing import BEFORE
from packc.link.reading import displaced
from packc.link.shapes import Record
from packc.read.nodes import Node, NodePath, Scalar, Source, Table, every_node
from treec.edit.menus import (
    CHOICES,
    SCRIPT,
    TypedChoice,
    TypedMenu,
    choices_by_key,
    identity,
    menus_in,
    rewrite_menus,
    with_value,
)
from treec.edit.prose import ProseEdits, refuse_lost_variants
from treeschema.kinds.event import Event

Route = tuple[TypedMenu | None, Edit, str]
"""The menu in a script that an edit is for, if any, the edit, and the key by which it names a choice there."""


def merge_definition(
    resolver: ConflictResolver, shape: Record, base: Table | None, edits: Sequence[Edit]
) -> Node | None:
    if not issubclass(shape.model, Event):
        return merge(resolver, shape, base, edits)
    if base is None:
        return merge(resolver, shape, base, [_with_plain_keys(edit) for edit in edits])
    trees = [base, *(edit.node for edit in edits if edit.node)]
    if not any(path[-1:] == (SCRIPT,) for tree in trees for path, _ in every_node(tree)):
        tree = merge(resolver, shape, base, edits)
        refuse_lost_variants(resolver, base, tree)
        return tree
    routes: list[Route] = []
    routers: dict[tuple[int, ...], _Router] = {}
    for edit in edits:
        # An edit names the choices that its pack can see, so no stranger changes what a key means.
        known = [it for it in routes if resolver.pack_set.sees(edit.pack_id, it[1].pack_id) and _counts(it[1], edit)]
        if isinstance(edit.node, Table) and SCRIPT in edit.node.values:
            known.append((None, Edit(edit.key, edit.node.without(edit.node.values.keys() - {SCRIPT})), ""))
        if (view := tuple(id(it.key) for _, it, _ in known)) not in routers:
            routers[view] = _Router(resolver, _merged(ConflictResolver(resolver.pack_set), shape, base, known))
        routes += routers[view].routes(edit)
    return ProseEdits(resolver, edits).folded(_merged(resolver, shape, base, routes))


def _counts(earlier: Edit, edit: Edit) -> bool:
    """A pack's removals are left out of its own view, so that they renumber no key and empty no menu."""
    return earlier.pack_id != edit.pack_id or earlier.node is not None or earlier.rest == SCRIPT


def _with_plain_keys(edit: Edit) -> Edit:
    """Without the event, a key such as `ask.leave` can be judged only as a name."""
    if not (isinstance(edit.node, Table) and isinstance(menu := edit.node.values.get(CHOICES), Table)):
        return edit
    keys = {name.replace(".", "_"): replace(key, text=name.replace(".", "_")) for name, key in menu.keys.items()}
    values = {name.replace(".", "_"): choice for name, choice in menu.values.items()}
    return Edit(edit.key, with_value(edit.node, CHOICES, replace(menu, keys=keys, values=values)))


def _merged(resolver: ConflictResolver, shape: Record, base: Table, routes: list[Route]) -> Table:
    by_menu: dict[object, list[Route]] = defaultdict(list)
    for route in routes:
        by_menu[route[0] and identity(route[0].table)].append(route)

    def edited(menu: Table) -> Table:
        if not (own := by_menu.pop(identity(menu), None)):
            return menu
        result = merge(resolver, shape.fields[CHOICES].shape, menu, [edit for _, edit, _ in own], (CHOICES,))
        assert isinstance(result, Table)
        for _, edit, key in own:
            if isinstance(edit.node, Table) and (name := next(iter(edit.node.values))) in result.values:
                written = {(it.source, it.start) for _, it in every_node(edit.node)}
                result = with_value(result, name, _keyed_as_written(result.values[name], (CHOICES, key), written))
        return result

    tree = merge(resolver, shape, base, [edit for _, edit, _ in by_menu.pop(None, [])])
    tree = rewrite_menus(tree, edited) if tree and by_menu else tree
    assert isinstance(tree, Table)
    for menu, edit, key in (route for lost in by_menu.values() for route in lost if route[1].node):
        rivals = [part for _, it, _ in routes if menu and it is not edit for part in _taking_away(it, menu)]
        if rivals and not any(it.pack_id == edit.pack_id or resolver.follows(it, edit) for it in rivals):
            clash = f"disagree: one takes away the steps that hold {code(f'{CHOICES}.{key}')}, and one edits it"
            resolver.conflict(edit, rivals, clash)
    return tree


def _taking_away(edit: Edit, menu: TypedMenu) -> list[Edit]:
    """The parts of an edit that remove a choice around a menu, or rewrite a script that holds it."""
    around = {CHOICES, SCRIPT, *menu.within}
    if edit.node is None:
        return [edit] if around.issuperset(edit.rest.split(".")) else []
    return [
        Edit(it.keys[SCRIPT], it.values[SCRIPT])
        for path, it in every_node(edit.node)
        if isinstance(it, Table) and SCRIPT in it.values and around.issuperset(path)
    ]


def _keyed_as_written(node: Node, path: NodePath, written: set[tuple[Source, int]]) -> Node:
    """An edit's texts have the same locale keys whether or not the event is a script."""
    if isinstance(node, Scalar):
        return displaced(node, path) if (node.source, node.start) in written else node
    if isinstance(node, Table):
        inner = {it: _keyed_as_written(node.values[it], (*path, it), written) for it in node.values if it != SCRIPT}
        return replace(node, values=node.values | inner)
    return replace(node, items=[_keyed_as_written(it, (*path, at), written) for at, it in enumerate(node.items)])


class _Router:
    """Hands each part of an edit's `choices` to the menu that it is for."""

    def __init__(self, resolver: ConflictResolver, seen: Table) -> None:
        self.resolver, self.is_script = resolver, SCRIPT in seen.values
        self.own = seen.values.get(CHOICES)
        self.menus = [*menus_in(seen)]
        self.choices = choices_by_key(self.menus)
        self.outermost = [it for it in self.menus if not it.within]

    def routes(self, edit: Edit) -> list[Route]:
        if not self.is_script and not self.menus[1:]:
            return [(None, edit, "")]
        if not isinstance(edit.node, Table):
            return self._removal(edit)
        written = edit.node.values.get(CHOICES)
        if not isinstance(written, Table) or not (written.values or self.is_script):
            return [(None, edit, "")]
        routes = [route for key in written.values if (route := self._write(written, key))]
        plain = [it.node for menu, it, _ in routes if menu and menu.table is self.own and isinstance(it.node, Table)]
        keys = {name: key for it in plain for name, key in it.keys.items()}
        own = replace(written, keys=keys, values={name: value for it in plain for name, value in it.values.items()})
        rest = with_value(edit.node, CHOICES, own) if plain else edit.node.without([CHOICES])
        return [(None, Edit(edit.key, rest), ""), *(it for it in routes if it[0] and it[0].table is not self.own)]

    def _removal(self, edit: Edit) -> list[Route]:
        field, _, rest = edit.rest.partition(".")
        if field != CHOICES or not (rest or self.is_script):
            return [(None, edit, "")]
        if not rest:
            return [(menu, Edit(edit.key, None, name), name) for menu in self.outermost for name in menu.table.values]
        key = rest
        while key and key not in self.choices:
            key = key.rpartition(".")[0]
        if not key:
            self._unknown(edit.key, rest, "to remove")
            return []
        menu, name = self.choices[key]
        inner = name + rest[len(key) :]
        if menu.table is self.own:
            return [(None, Edit(edit.key, None, f"{CHOICES}.{inner}"), "")]
        return [(menu, Edit(edit.key, None, inner), key)]

    def _write(self, written: Table, key: str) -> Route | None:
        at, body = written.keys[key], written.values[key]
        if (choice := self.choices.get(key) or self._new(written, key)) is None:
            return None
        before = _before(body)
        if before and before.text not in choice.menu.table.values and (target := self.choices.get(before.text)):
            if target.menu is not choice.menu:
                message = f"{code(key)} and {code(before.text)} are in different menus"
                self.resolver.refuse("override-target", message, before.place, "add a choice of another name there")
                return None
            assert isinstance(body, Table)
            body = with_value(body, BEFORE, replace(before, text=target.name))
        keys = {choice.name: replace(at, text=choice.name)}
        return choice.menu, Edit(at, replace(written, keys=keys, values={choice.name: body})), key

    def _new(self, written: Table, key: str) -> TypedChoice | None:
        """A new choice joins the menu of the one that it goes before, which may be new too."""
        at, body, trail = written.keys[key], written.values[key], {key}
        is_whole = isinstance(body, Table) and "text" in body.values
        before = _before(body)
        if "." in key or not is_whole or (self._namesakes(key) and not before):
            self._unknown(at, key, "to edit")
            return None
        while before and before.text not in self.choices and before.text in written.values.keys() - trail:
            trail.add(before.text)
            before = _before(written.values[before.text])
        if before and before.text in self.choices:
            return TypedChoice(self.choices[before.text].menu, key)
        if before and before.text not in trail:
            self._unknown(before, before.text, "to go before")
        elif len(self.outermost) == 1:
            return TypedChoice(self.outermost[0], key)
        elif self.outermost:
            firsts = [name for name, it in self.choices.items() if not it.menu.within]
            message = f"this event has {len(self.outermost)} menus, and nothing says which {code(key)} joins"
            self.resolver.refuse("override-target", message, at.place, f"add `before:` with {listed(firsts, 'or')}")
        else:
            help = "add one, with `script: {add: [{choices: …}]}`"
            self.resolver.refuse("override-target", f"this script has no menu for {code(key)} to join", at.place, help)
        return None

    def _namesakes(self, name: str) -> list[str]:
        return [key for key, it in self.choices.items() if it.name == name]

    def _unknown(self, at: Scalar, key: str, purpose: str) -> None:
        if alike := self._namesakes(name := key.partition(".")[0]):
            message, help = f"this event has several choices called {code(name)}", f"write {listed(alike, 'or')}"
        else:
            message = f"this event has no choice {code(key)} {purpose}"
            others = f"its choices are {listed(self.choices)}" if self.choices else "it has none"
            help = self.resolver.suggest(key, self.choices) or others + "; a new one needs `text`" * ("edit" in purpose)
        self.resolver.refuse("override-target", message, at.place, help)


def _before(choice: Node) -> Scalar | None:
    return it if isinstance(choice, Table) and isinstance(it := choice.values.get(BEFORE), Scalar) else None
