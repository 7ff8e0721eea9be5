"""What an event says and does, as the steps of an indented list."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from packc.diagnostics.wording import code
from packschema.model import FieldPath
from treec.analysis.changes import words_of
from treec.analysis.reads import words_for
from treeschema.actions import Actions
from treeschema.conditions import Conditions, all_of
from treeschema.kinds.event import Event
from treeschema.script import Choice, ChoicesStep, DoStep, GotoStep, IfStep, LabelStep, Script


class OutlineStep(NamedTuple):
    depth: int
    path: FieldPath
    kind: Literal["say", "choice", "rule", "label", "goto"]
    text: str
    """The writer's own words, but for a `rule`, in which names stand between backticks."""
    name: str = ""
    """Who says it, or the choice's name."""


def outline(event: Event) -> Iterator[OutlineStep]:
    if event.conditions:
        yield OutlineStep(0, ("conditions",), "rule", f"Needs {_asked(event.conditions)}")
    yield from _actions(event.automatic_actions, ("automatic_actions",), 0)
    if event.text:
        yield OutlineStep(0, ("text",), "say", event.text)
    for name, variant in event.variants.items():
        yield OutlineStep(0, ("variants", name), "rule", f"The variant {code(name)} needs {_asked(variant.conditions)}")
        yield OutlineStep(1, ("variants", name, "text"), "say", variant.text)
    yield from _choices(event.choices, ("choices",), 0)
    yield from _script(event.script or (), ("script",), 0)
    for name in ("fallback_actions", "failure_actions"):
        if actions := getattr(event, name):
            yield OutlineStep(0, (name,), "rule", f"Its {code(name)}")
            yield from _actions(actions, (name,), 1)


def _script(script: Script, at: FieldPath, depth: int) -> Iterator[OutlineStep]:
    for index, step in enumerate(script):
        path = (*at, index)
        match step:
            case str():
                yield OutlineStep(depth, path, "say", step)
            case dict():
                yield from (OutlineStep(depth, (*path, who), "say", text, who) for who, text in step.items())
            case DoStep():
                yield from _actions(step.do, (*path, "do"), depth)
            case GotoStep():
                yield OutlineStep(depth, path, "goto", step.goto)
            case LabelStep():
                yield OutlineStep(depth, path, "label", step.label)
            case ChoicesStep():
                yield from _choices(step.choices, (*path, "choices"), depth)
            case IfStep():
                yield OutlineStep(depth, path, "rule", f"If it finds {_asked(step.conditions)}")
                yield from _script(step.then, (*path, "then"), depth + 1)
                yield from [OutlineStep(depth, (*path, "else"), "rule", "Otherwise")] * bool(step.otherwise)
                yield from _script(step.otherwise, (*path, "else"), depth + 1)


def _choices(choices: Mapping[str, Choice], at: FieldPath, depth: int) -> Iterator[OutlineStep]:
    for name, choice in choices.items():
        path = (*at, name)
        yield OutlineStep(depth, path, "choice", choice.text, name)
        if choice.conditions:
            yield OutlineStep(depth + 1, (*path, "conditions"), "rule", f"Needs {_asked(choice.conditions)}")
        prices = {**vars(choice.cost), "items": 0, **choice.cost.items} if choice.cost else {}
        if cost := ", ".join(f"{amount} {what}" for what, amount in prices.items() if amount):
            yield OutlineStep(depth + 1, (*path, "cost"), "rule", f"Costs {cost}")
        yield from _actions(choice.actions, (*path, "actions"), depth + 1)
        if choice.result:
            yield OutlineStep(depth + 1, (*path, "result"), "say", choice.result)
        yield from _script(choice.script or (), (*path, "script"), depth + 1)


def _actions(actions: Actions, at: FieldPath, depth: int) -> Iterator[OutlineStep]:
    for index, action in enumerate(actions):
        path = (*at, index)
        for steps, inner, guard in (it for it in action.nested() if it.actions):
            words = f"If it finds {words_for(guard)}" if guard else f"If a `random` falls on {code(steps[0])}"
            yield OutlineStep(depth, (*path, action.key, steps[0]), "rule", words)
            yield from _actions(inner, (*path, action.key, *steps), depth + 1)
        if not action.nested():
            does = ", ".join(dict.fromkeys(map(words_of, action.writes())))
            does = does or " ".join(["does", *map(code, filter(None, (action.key, action.calls_for())))])
            yield OutlineStep(depth, path, "rule", does[0].upper() + does[1:])


def _asked(conditions: Conditions) -> str:
    return words_for(all_of(conditions)) or "nothing"
