"""The parts of an event that a player may see or miss: itself, its choices, its lines and their branches."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from packc.diagnostics.wording import code
from packschema.text import Form, Parts, parse_text
from thetree.projections.transcript import Branch
from treec.analysis.flow import START
from treeschema.actions import Actions, Random
from treeschema.bundle import Bundle
from treeschema.conditions import all_of
from treeschema.formulas import term_of
from treeschema.kinds.event import Event
from treeschema.program import Do, Say
from treeschema.terms import Term

ChoiceKey = tuple[str, str]
"""An event, and the key of one of its choices."""


class LineKey(NamedTuple):
    event: str
    text_key: str
    branch: Branch | None = None


Sight = str | ChoiceKey | LineKey
"""The key under which a game notes that an event started, a choice was taken or a line was shown."""
Spot = int | str
"""A place in a script: the address of a step, or the key of a choice that has just been taken."""


@dataclass(frozen=True)
class Target:
    event: str
    kind: Literal["event", "choice", "line", "branch"] = "event"
    name: str = ""
    """A choice's key, or a line's locale key without its event's ID."""
    text: str = ""
    speaker: str = ""
    spots: tuple[Spot, ...] = ()
    """Where it stands. Lines that are word for word the same are one line in several places."""
    needs: tuple[Term, ...] = field(default=(), hash=False)
    """What must hold there."""
    luck: str = ""
    """What else must happen, in words."""
    line: LineKey | None = None

    @property
    def sight(self) -> Sight:
        return self.line or ((self.event, self.name) if self.name else self.event)

    def __str__(self) -> str:
        return f"{self.event}, {self.kind} {self.name}" if self.name else self.event


def choices_of(bundle: Bundle, event_id: str) -> dict[str, Target]:
    entries = bundle.registry.events[event_id].program.entries
    return {
        key: Target(event_id, "choice", key, on_one_line(bundle.source_text[it.choice.text]), spots=(key,))
        for key, it in entries.items()
    }


def lines_of(bundle: Bundle, event_id: str) -> dict[str, Target]:
    """Returns the lines in the order in which they are written, each followed by the branches of its `{if}`s."""
    event, lines = bundle.registry.events[event_id], dict[str, Target]()
    for key, told in _told(Target(event_id, "line"), event) if event.foreground else ():
        spots = (*lines[key].spots, *told.spots) if key in lines else told.spots
        name, text = key.removeprefix(f"{event_id}."), on_one_line(bundle.source_text[key])
        lines[key] = replace(told, name=name, text=text, spots=spots, line=LineKey(event_id, key))
    every = (it for key, line in lines.items() for it in (line, *_branches(line, key, bundle.source_text[key])))
    return {it.name: it for it in every}


def on_one_line(text: str) -> str:
    return " ".join(text.split())


def _told(blank: Target, event: Event) -> Iterator[tuple[str, Target]]:
    earlier: tuple[Term, ...] = ()
    for variant in event.variants.values():
        yield variant.text, replace(blank, spots=(0,), needs=(*earlier, all_of(variant.conditions)))
        earlier += (all_of(variant.conditions, negated=True),)
    yield from [(event.text, replace(blank, spots=(0,), needs=earlier))] if event.text else []
    yield from _results(replace(blank, spots=(START,)), event.automatic_actions)
    program = event.program
    starting = {it.target: (at, it) for at, menu in program.menus.items() for it in menu.entries.values()}
    for address, step in enumerate(program.steps):
        if address in starting:
            menu_at, entry = starting[address]
            choice, taken = entry.choice, replace(blank, spots=(entry.key,))
            if choice.unavailable_text and not choice.hidden_if_unavailable:
                closed = () if choice.cost else (all_of(choice.conditions, negated=True),)
                luck = f"the choice {code(entry.key)} is greyed out"
                yield choice.unavailable_text, replace(blank, spots=(menu_at,), needs=closed, luck=luck)
            yield from [(choice.result, taken)] if choice.result else []
            yield from _results(taken, choice.actions)
        if isinstance(step, Say):
            yield step.text, replace(blank, spots=(address,), speaker=step.speaker)
        elif isinstance(step, Do):
            yield from _results(replace(blank, spots=(address,)), step.actions)
    for name in ("fallback_actions", "failure_actions"):
        yield from _results(replace(blank, spots=(0,), luck=f"its {code(name)} are applied"), getattr(event, name))


def _results(at: Target, actions: Actions) -> Iterator[tuple[str, Target]]:
    for action in actions:
        for name, outcome in action.random.items() if isinstance(action, Random) else ():
            luck = " and ".join(filter(None, (at.luck, f"a `random` falls on {code(name)}")))
            yield from [(outcome.result, replace(at, luck=luck))] if outcome.result else []
        for _, inner, guard in action.nested():
            yield from _results(replace(at, needs=(*at.needs, guard)) if guard else at, inner)


def _branches(line: Target, key: str, text: str) -> Iterator[Target]:
    numbers = Counter[str]()

    def inside(parts: Parts, needs: tuple[Term, ...]) -> Iterator[Target]:
        for form in (it for it in parts if isinstance(it, Form)):
            numbers[form.kind] += 1
            number = numbers[form.kind]
            for at, option in enumerate(form.options):
                wanted = needs
                if form.kind == "if" and form.expr and option:
                    wanted = (*needs, term_of(form.expr, negated=bool(at)))
                    yield replace(
                        line,
                        kind="branch",
                        name=f"{line.name}/{('if', 'else')[at]}{number}",
                        text=on_one_line(
                            "".join(it if isinstance(it, str) else text[it.start : it.end] for it in option)
                        ),
                        needs=wanted,
                        line=LineKey(line.event, key, (form.start, at)),
                    )
                yield from inside(option, wanted)

    return inside(parse_text(text), line.needs)
