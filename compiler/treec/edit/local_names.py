"""Finds all that must change with one of an event's roles, choices or labels."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from packc.analysis.content import Content
from packc.analysis.mentions import Mention
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.wording import a, code
from packc.edit.local_names import LocalName, LocalNames, Occurrence, occurrences
from packc.link.placing import BEFORE
from packc.read.nodes import Scalar, Table, every_node
from packschema.kinds import TEST, kind_of
from packschema.markers import Named
from treec.analysis.content import Content as TreeContent
from treec.edit.menus import CHOICES, menus_in
from treeschema.kinds.event import NO_SPEAKER
from treeschema.kinds.pack_test import PackTest, WaitFor
from treeschema.script import END, OWNER

ROLE, CHOICE, LABEL = "role", "choice", "label"
_PARTICIPANTS = "participants"
_RESERVED = {ROLE: (OWNER, NO_SPEAKER), LABEL: (END,)}
_IN_SAVES = {
    ROLE: "Saves keep an event's cast by the old name. Where such an event is open or due, nobody plays the new role,"
    " and in the journal, a text whose braces name it is lost or reads as if nobody had.",
    CHOICE: "A save that waits at this menu goes on there if it has another choice, and offers this one again even if"
    " it was `once`. A replay that takes it no longer plays.",
    LABEL: "Saves are not affected, unless one waits at a menu that only this label tells from its twin.",
}


class EventNames(LocalNames):
    spaces = (ROLE, CHOICE, LABEL)
    aliases = {_PARTICIPANTS: ROLE, CHOICES: CHOICE}  # noqa: RUF012 - never changed

    def declared(self, content: Content, owner: str, space: str) -> Collection[str]:
        """Those that an override has removed count too, since they are still written."""
        if kind_of(owner) != "event" or owner not in content.facts:
            return ()
        names = {name for stage in content.linker.link(owner).stages for name in _declared_in(stage.tree, space)}
        assert isinstance(content, TreeContent)
        return names | set(content.story.roles(owner) or () if space == ROLE else ())

    def mentions(self, content: Content, local: LocalName, new: str) -> list[Mention]:
        assert isinstance(content, TreeContent)
        found = [(it, ends) for it in occurrences(content, local.name) if (ends := _ends(it, local))]
        family = self._family(content, local, {it.owner for it, _ in found})
        if new in _RESERVED.get(local.space, ()):
            raise RefusalError(f"{code(new)} has a meaning of its own in a script, so it cannot name {a(local.space)}")
        heirs = {key: {call.event for call in it.calls} for key, it in content.events.items() if local.space == ROLE}
        if taken := [it for it in sorted(_closure(family, heirs)) if new in self.declared(content, it, local.space)]:
            raise RefusalError(f"{code(taken[0])} already has {a(local.space)} {code(new)}")
        entries = family | {patch.header.id for it in family for patch in content.library.patches.get(it, ())}

        def is_its_own(it: Occurrence) -> bool:
            if kind_of(it.owner) != TEST:
                return it.owner in entries
            # A test's step is for the event last awaited, or for one that this leads to.
            awaited = _awaited(content, it)
            for key in awaited:
                if key in family or local.name in self.declared(content, key, local.space):
                    return key in family
                calls = content.events[key].calls if key in content.events else ()
                awaited += [call.event for call in calls if call.event not in awaited]
            return not any(local.name in self.declared(content, key, local.space) for key in rivals)

        tested = any(kind_of(it.owner) == TEST for it, _ in found)
        rivals = {it.owner for it, _ in found if it.owner not in family} if tested else set()
        return [it.mention(local.name, end) for it, ends in found if is_its_own(it) for end in ends]

    def effect_on_saves(self, local: LocalName) -> str:
        return _IN_SAVES[local.space]

    def _family(self, content: TreeContent, local: LocalName, writers: set[str]) -> set[str]:
        """Returns the events that share the name: by `extends`, and for a role by handing it on."""
        library, links = content.library, defaultdict(set)
        events = [key for key in library.definitions if kind_of(key) == "event"]
        parents = {key: parent for key in events if (parent := library.definitions[key].header.extends)}
        children = defaultdict(set)
        for child, parent in parents.items():
            children[parent].add(child)
        patched = {key for key, patches in library.patches.items() if any(it.header.id in writers for it in patches)}
        users = _closure({local.owner, *writers, *patched}, children)
        pairs = [(child, parent) for child, parent in parents.items() if parent in users]
        if local.space == ROLE:
            givers = {
                key: {it for it in callers if (had := content.story.roles(it)) is None or local.name in had}
                for key, callers in content.story.callers.items()
            }
            pairs += [(key, giver) for key in _closure(users, givers) for giver in givers.get(key, ())]
        for one, other in pairs:
            links[one].add(other)
            links[other].add(one)
        return _closure([local.owner], links)


def _closure(start: Iterable[str], links: Mapping[str, set[str]]) -> set[str]:
    found = set(waiting := [*start])
    for key in waiting:
        waiting += (new := links.get(key, set()) - found)
        found |= new
    return found


def _declared_in(event: Table, space: str) -> Iterator[str]:
    if space == CHOICE:
        yield from (name for menu in menus_in(event) for name in menu.table.values)
    elif space == ROLE:
        yield from cast.values if isinstance(cast := event.values.get(_PARTICIPANTS), Table) else ()
    else:
        labels = (node for path, node in every_node(event) if path[-1:] == (LABEL,) and path[-2:-1] != (CHOICES,))
        yield from (it.text for it in labels if isinstance(it, Scalar))


def _ends(it: Occurrence, local: LocalName) -> list[int]:
    """Returns the end of each place in a string where it names a role, a choice or a label of that name."""
    path, text = it.field_path, it.node.text
    ends = [end for marker, start, end in it.spans if (marker, text[start:end]) == (Named(local.space), local.name)]
    parts = [part for part in re.finditer(r"[^.]+", text) if part[0] == local.name]
    if path[:1] == ("remove",) and not it.is_key:
        field, _, rest = text.partition(".")
        if local.space == ROLE and field == _PARTICIPANTS and rest.partition(".")[0] == local.name:
            return [len(field) + 1 + len(local.name)]
        return [part.end() for part in parts if part.start()] if (local.space, field) == (CHOICE, CHOICES) else []
    if local.space == ROLE and it.is_key and path == (_PARTICIPANTS, local.name):
        return [len(text)]
    return [part.end() for part in parts] if local.space == CHOICE and _names_a_choice(it) else ends


def _names_a_choice(it: Occurrence) -> bool:
    path = it.field_path
    if kind_of(it.owner) == TEST:
        return not it.is_key and (path[2:] in (("choose",), ("choose", "choice")) or path[2:3] == ("expect_choices",))
    if not it.is_key:
        return path[:1] == (CHOICES,) and path[2:] == (BEFORE,)
    # A choice may itself be called `choices`.
    return path[-2:-1] == (CHOICES,) and (len(path) == 2 or isinstance(path[-3], int))


def _awaited(content: Content, step: Occurrence) -> list[str]:
    test, path = content.get(step.owner, PackTest), step.field_path
    before = test.steps[: path[1]] if test and path[:1] == ("steps",) and isinstance(path[1], int) else ()
    return [it.wait_for.event for it in before if isinstance(it, WaitFor)][-1:]
