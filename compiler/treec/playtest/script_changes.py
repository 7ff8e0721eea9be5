"""How two scripts differ, step by step. A step is known by what it says, so an insertion changes nothing after it."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any

Step = Any
"""A step as plain data, with its texts in place of their keys."""
_LIKENESS = 0.5
"""How much of a line must be left for it to count as reworded, and not as replaced."""


def pairs(old: list[Step], new: list[Step]) -> Iterator[tuple[Step | None, Step | None]]:
    """Yields each step with its counterpart, or with None if it has gone or is new."""
    matcher = SequenceMatcher(None, [*map(_signature, old)], [*map(_signature, new)], autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        gone, come = old[start:end], new[new_start:new_end]
        for step in gone:
            moved = step in new and step not in come
            heir = None if moved else next((n for n, it in enumerate(come) if _is_alike(step, it, gone, come)), None)
            if heir is None:
                yield step, None
            else:
                yield from ((None, it) for it in come[:heir])
                yield step, come[heir]
                come = come[heir + 1 :]
        yield from ((None, it) for it in come)


def line_of(step: Step) -> tuple[str, str] | None:
    """Returns the speaker and the words of a step that is a line."""
    if isinstance(step, str):
        return "", step
    ((name, words), *others) = step.items()
    return (name, words) if isinstance(words, str) and not others and name not in ("label", "goto") else None


def kind_of_step(step: Step) -> str:
    return "line" if line_of(step) else "if" if "then" in step else str(next(iter(step)))


def _signature(step: Step) -> str:
    kind = kind_of_step(step)
    return repr(sorted(step[kind]) if kind == "choices" else step["if"] if kind == "if" else step)


def _is_alike(one: Step, other: Step, gone: list[Step], come: list[Step]) -> bool:
    if (kind := kind_of_step(one)) != kind_of_step(other):
        return False
    if _signature(one) == _signature(other) or (len(gone), len(come)) == (1, 1):
        return True
    if (line := line_of(one)) and (rival := line_of(other)):
        return SequenceMatcher(None, line[1], rival[1]).ratio() >= _LIKENESS
    return kind != "choices" or not one[kind].keys().isdisjoint(other[kind])
