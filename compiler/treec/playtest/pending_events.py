"""What an event that is open or scheduled in a save would lack under a newer bundle.

A save holds such an event's cast by role, and the words that it has told by their keys. `renamed` follows neither.
"""

from collections import defaultdict
from collections.abc import Container, Iterator

from packc.diagnostics.wording import code, listed
from packschema.markers import Named, Text
from packschema.walk import Marked, marked_values
from thetree.projections.transcript import menu_after_edit
from treec.analysis.text import mentions
from treeschema.bundle import Bundle
from treeschema.kinds import KINDS, kind_of
from treeschema.program import Program

_HANDING_ON = ("won_event", "lost_event", "replacement_event_id")
_AFTER_THE_START = ("choices", "script", "fallback_actions", "failure_actions")
_TOLD_AT_THE_START = ("variants", "automatic_actions")
Roles = dict[str, set[str]]


class _Casts:
    """The roles of a bundle's events, as they pass from one event to the next."""

    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        events = bundle.registry.events
        self.marked = {key: marked_values(it) for key, it in bundle.registry.definitions.items()}
        self.own = {
            key: set(events[key].participants if key in events else KINDS[kind_of(key)].roles) for key in self.marked
        }
        heirs = {key: {it.value for it in marked if self._hands_on(it)} for key, marked in self.marked.items()}
        self.callers: Roles = defaultdict(set)
        for key, called in heirs.items():
            for heir in called:
                self.callers[heir].add(key)
        self.held = _spread(self.own, heirs, {})
        named = {key: {role for it in marked for role in self._named(it)} for key, marked in self.marked.items()}
        self.to_inherit = _spread({key: named[key] - self.own[key] for key in named}, self.callers, self.own)

    def needed_while_open(self, key: str) -> set[str]:
        later = [it for it in self.marked[key] if isinstance(it.marker, Text) or it.path[0] in _AFTER_THE_START]
        return {role for it in later for role in (self.to_inherit[it.value] if self._hands_on(it) else self._named(it))}

    def _hands_on(self, marked: Marked) -> bool:
        is_call = marked.path[-2:] == ("schedule_event", "event") or marked.path[-1] in _HANDING_ON
        return is_call and marked.value in self._bundle.registry.events

    def _named(self, marked: Marked) -> set[str]:
        marker, value = marked.marker, marked.value
        is_text = isinstance(marker, Text)
        texts = self._bundle.versions(value).values() if is_text else [value]
        return {text[a:b] for text in texts for inner, a, b in mentions(marker, text) if inner == Named("role")}


def _spread(start: Roles, onward: Roles, stopped_by: Roles) -> Roles:
    """Each role passes along every link, as far as a definition that stops it."""
    reached: Roles = {key: set() for key in start}
    waiting = [(key, role) for key, roles in start.items() for role in roles]
    for key, role in waiting:
        if role not in reached[key]:
            reached[key].add(role)
            waiting += [(it, role) for it in onward.get(key, ()) if role not in stopped_by.get(it, ())]
    return reached


def breakages(old: Bundle, new: Bundle) -> Iterator[str]:
    before, after = _Casts(old), _Casts(new)
    for key, event in old.registry.events.items():
        successor = new.renamed.get(key, key)
        if (now := new.registry.events.get(successor)) is None:
            continue
        if event.program.menus:
            yield from _at_each_menu(event.program, now.program, successor, new.source_text)
            yield from _while_open(before, key, after, successor, new.source_text)
        if not now.disabled:
            yield from _while_scheduled(before, key, after, successor)


def _at_each_menu(old: Program, new: Program, key: str, texts: Container[str]) -> Iterator[str]:
    for address, menu in old.menus.items():
        if (heir := menu_after_edit(old, address, new)) is None:
            inside = f" inside {code('.'.join(menu.within))}" if menu.within else ""
            yield (
                f"{code(key)} has lost the choices {listed(menu.entries)}{inside}, or they cannot be told from others:"
                " a save that waits at them closes the event, and the rest of it is never played; keep one of the names"
            )
            continue
        for name in menu.entries if menu.is_the_events_own else ():
            if name not in new.menus[heir].entries and f"{key}.choices.{name}.text" not in texts:
                yield (
                    f"{code(key)} has lost the choice {code(name)}: a save in which it is open no longer offers"
                    " it, and a journal that took it shows `…`; keep the choice under that name"
                )


def _while_open(before: _Casts, key: str, after: _Casts, successor: str, texts: Container[str]) -> Iterator[str]:
    for it in before.marked[key]:
        if isinstance(it.marker, Text) and it.path[0] in _TOLD_AT_THE_START:
            name = it.value.removeprefix(f"{key}.")
            if f"{successor}.{name}" not in texts and it.value not in texts:
                yield f"{code(successor)} has lost the text {code(name)}: a save in which it is open shows `…`; keep it"
    lacking = after.needed_while_open(successor) - before.needed_while_open(key) - before.held[key]
    if lacking:
        yield _uncast(successor, "open", lacking, before.held[key] - after.held[successor])


def _while_scheduled(before: _Casts, key: str, after: _Casts, successor: str) -> Iterator[str]:
    handed = [before.held[caller] for caller in before.callers.get(key, ())]
    gone = set().union(*handed) - after.held[successor]
    if lacking := {role for had in handed for role in after.to_inherit[successor] - before.to_inherit[key] - had}:
        yield _uncast(successor, "scheduled", lacking, gone)
    elif gone and (recast := after.own[successor] - before.held[key]):
        yield (
            f"{code(successor)} now casts {listed(sorted(recast))}, but a save in which it is scheduled holds"
            f" {listed(sorted(gone))}: someone else is cast, or it does not start; keep the former name"
        )


def _uncast(key: str, state: str, lacking: set[str], gone: set[str]) -> str:
    help = f"keep the name {listed(sorted(gone), 'or')}" if gone else "give the new role to a new event"
    roles = listed(sorted(lacking), "or")
    return f"{code(key)} needs a role that a save in which it is {state} lacks: nobody plays {roles}; {help}"
