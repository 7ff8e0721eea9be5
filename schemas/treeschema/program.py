"""An event's script and choices as a flat list of instructions, which the game runs and the compiler analyses."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from packschema.model import FieldPath, Mistake
from treeschema.actions import Actions
from treeschema.conditions import Conditions
from treeschema.script import END, Choice, ChoicesStep, DoStep, GotoStep, IfStep, LabelStep, Step


class Say(Struct):
    path: FieldPath
    text: str
    speaker: str = ""


class Do(Struct):
    path: FieldPath
    actions: Actions


class Unless(Struct):
    """Jumps unless its conditions hold."""

    path: FieldPath
    conditions: Conditions
    target: int = 0


class Jump(Struct):
    path: FieldPath
    """The path of its `goto`, which is empty for the jump at the end of a branch."""
    target: int = 0
    label: str = ""


class MenuEntry(Struct):
    path: FieldPath
    key: str
    """Its name, with those of the choices around it and a number where that is needed to tell it from others."""
    choice: Choice
    target: int = 0
    full_key: str = ""
    """The key that it would have if it had a namesake."""


class Menu(Struct):
    path: FieldPath
    within: tuple[str, ...]
    """The names of the choices in whose scripts it stands."""
    label: str
    """The last label before it."""
    entries: dict[str, MenuEntry]
    after: int = 0

    @property
    def is_the_events_own(self) -> bool:
        return self.path == ("choices",)


Instruction = Say | Do | Unless | Jump | Menu


class Program:
    """An instruction's place in `steps` is its address, and the address after the last is the end."""

    def __init__(self, script: Iterable[Step] | None, choices: Mapping[str, Choice]) -> None:
        """Raises `Mistake`."""
        self.steps: list[Instruction] = []
        self.labels: dict[str, int] = {}
        self.menus: dict[int, Menu] = {}
        if choices:
            self._menu(choices, ("choices",), ())
        self._script(script or (), ("script",), ())
        self.entries = self._name_entries()
        """Every choice, by its key."""
        for step in self.steps:
            if isinstance(step, Jump) and step.label:
                step.target = self._address_of(step)
        if self.labels:
            self._refuse_endless_loops()

    def successors(self, address: int) -> list[int]:
        match step := self.steps[address]:
            case Menu():
                return [*(entry.target for entry in step.entries.values()), step.after]
            case Jump():
                return [step.target]
        return [address + 1, step.target] if isinstance(step, Unless) else [address + 1]

    def reachable_from(self, address: int) -> set[int]:
        found, waiting = {address}, [address]
        while waiting:
            if (at := waiting.pop()) < len(self.steps):
                waiting += set(self.successors(at)) - found
                found.update(self.successors(at))
        return found

    def action_lists(self) -> Iterator[tuple[FieldPath, Actions]]:
        yield from ((step.path, step.actions) for step in self.steps if isinstance(step, Do))
        yield from (((*it.path, "actions"), it.choice.actions) for it in self.entries.values())

    def _script(self, script: Iterable[Step], at: FieldPath, within: tuple[str, ...]) -> None:
        for index, step in enumerate(script):
            path = (*at, index)
            match step:
                case str():
                    self.steps.append(Say(path, step))
                case dict():
                    self.steps += [Say((*path, speaker), text, speaker) for speaker, text in step.items()]
                case DoStep():
                    self.steps.append(Do((*path, "do"), step.do))
                case GotoStep():
                    self.steps.append(Jump((*path, "goto"), label=step.goto))
                case LabelStep():
                    self._label(step.label, (*path, "label"))
                case ChoicesStep():
                    self._menu(step.choices, (*path, "choices"), within)
                case IfStep():
                    self.steps.append(test := Unless((*path, "if"), step.conditions))
                    self._script(step.then, (*path, "then"), within)
                    self.steps.append(skip := Jump(()))
                    test.target = len(self.steps)
                    self._script(step.otherwise, (*path, "else"), within)
                    skip.target = len(self.steps)

    def _label(self, name: str, path: FieldPath) -> None:
        if name == END:
            raise Mistake("`goto: end` ends the event, so no label can be called `end`", at=path, help="rename it")
        if name in self.labels:
            raise Mistake(f"this event has the label `{name}` already", at=path, code="duplicate-key")
        self.labels[name] = len(self.steps)

    def _menu(self, choices: Mapping[str, Choice], path: FieldPath, within: tuple[str, ...]) -> None:
        menu = self.menus[len(self.steps)] = Menu(path, within, next(reversed(self.labels), ""), {})
        self.steps.append(menu)
        returns = []
        for name, choice in choices.items():
            menu.entries[name] = MenuEntry((*path, name), name, choice, len(self.steps))
            self._script(choice.script or (), (*path, name, "script"), (*within, name))
            returns.append(Jump(()))
            self.steps.append(returns[-1])
        menu.after = len(self.steps)
        for jump in returns:
            jump.target = menu.after

    def _name_entries(self) -> dict[str, MenuEntry]:
        namesakes: dict[str, list[tuple[Menu, MenuEntry]]] = {}
        for menu in self.menus.values():
            for name, entry in menu.entries.items():
                namesakes.setdefault(name, []).append((menu, entry))
        for name, alike in namesakes.items():
            seen: dict[str, int] = {}
            for menu, entry in alike:
                full = ".".join((*menu.within, name))
                seen[full] = seen.get(full, 0) + 1
                entry.full_key = full if seen[full] == 1 else f"{full}.{seen[full]}"
                entry.key = entry.full_key if alike[1:] else name
        return {entry.key: entry for menu in self.menus.values() for entry in menu.entries.values()}

    def _address_of(self, jump: Jump) -> int:
        if jump.label != END and jump.label not in self.labels:
            message, help = (
                f"this event has no label `{jump.label}`",
                f"put `- label: {jump.label}` where it should lead",
            )
            raise Mistake(message, at=jump.path, help=help, code="unknown-reference", known=(*self.labels, END))
        return self.labels.get(jump.label, len(self.steps))

    def _refuse_endless_loops(self) -> None:
        """Takes away, one by one, whatever leads only to a menu or the end. What is left goes round."""
        onward = {at: set(self.successors(at)) for at in range(len(self.steps)) if at not in self.menus}
        before: dict[int, list[int]] = {}
        for at, targets in onward.items():
            for target in targets:
                before.setdefault(target, []).append(at)
        settled = [*self.menus, len(self.steps)]
        for target in settled:
            for at in before.get(target, ()):
                onward[at].discard(target)
                settled += [] if onward[at] else [at]
        for at in (at for at, targets in onward.items() if targets):
            trail: dict[int, None] = {}
            while at not in trail:
                trail[at] = None
                at = min(onward[at])
            help = "put `choices` in the loop, or lead it somewhere else"
            last = self.steps[max([*trail][[*trail].index(at) :])]
            raise Mistake("this goes round with no choice on the way", at=last.path, help=help, code="event-cycle")
