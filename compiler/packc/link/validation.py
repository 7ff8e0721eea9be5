"""Makes a typed model of a tree, and puts pydantic's errors in a writer's words."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import MOST_SUGGESTIONS, code, counted, did_you_mean, listed, quote_it
from packc.game import Game
from packc.link.reading import Reading
from packc.link.shapes import record_of
from packc.link.type_errors import subject
from packc.read.nodes import Items, Node, NodePath, Scalar, Table, descend, spot
from packschema.languages import LANGUAGE_PATTERN
from packschema.model import Mistake, Model
from packschema.scalars import ID_PATTERN, NAME_PATTERN

M = TypeVar("M", bound=Model)

_BOUNDS = {
    "greater_than_equal": ("ge", "at least"),
    "greater_than": ("gt", "more than"),
    "less_than_equal": ("le", "at most"),
    "less_than": ("lt", "less than"),
}


class Heading(NamedTuple):
    """Where a fault of the whole is shown, such as a missing field, and what the whole is called."""

    node: Node
    name: str


def validate(
    game: Game, model: type[M], root: Node, heading: Heading, *, partial: bool = False
) -> tuple[M | None, Reading, list[Finding]]:
    """A `partial` tree is a template, which may leave to its children whatever is missing."""
    reading = Reading(root, record_of(model), kinds=game.schema.kinds)
    try:
        typed = model.model_validate(reading.data)
    except ValidationError as error:
        errors = _ErrorTranslator(game, reading, heading, partial).findings(error.errors(include_url=False))
        return None, reading, [*reading.findings, *errors]
    return None if reading.findings else typed, reading, reading.findings


def snake_case(typed: str) -> str:
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", typed)
    unaccented = unicodedata.normalize("NFKD", spaced).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "_", unaccented.lower().replace("'", "")).strip("_")


class _ErrorTranslator:
    def __init__(self, game: Game, reading: Reading, heading: Heading, partial: bool) -> None:
        self.example_id = game.wording.id
        self.reading = reading
        self.heading = heading
        self.partial = partial
        self.searches = count()

    def findings(self, errors: list[ErrorDetails]) -> Iterator[Finding]:
        located = [(self.path_of(error), error) for error in errors]
        enclosing = {path[:length] for path, _ in located for length in range(len(path))}
        seen = set(self.reading.reported)
        missing: dict[NodePath, list[str | int]] = {}
        for path, error in located:
            is_key = error["loc"][-1:] == ("[key]",)
            if any(path[:length] in seen for length in range(len(path) + 1)) or (path in enclosing and not is_key):
                continue
            if error["type"] == "missing" and self.is_in_next_entry(path):
                continue
            if error["type"] == "missing":
                missing.setdefault(path[:-1], []).append(path[-1])
            elif finding := self.explain(path, error, is_key):
                seen.update([] if is_key else [path])
                yield finding
        for path, names in missing.items() if not self.partial else ():
            whole = code(path[-1]) if path and isinstance(path[-1], str) else "this" if path else self.heading.name
            yield Finding(
                "missing-field", f"{whole} needs {listed(names)}", self.key_place(path), self.similar_key(path)
            )

    def is_in_next_entry(self, path: NodePath) -> bool:
        """Whether a missing field has been given a `-` of its own, which is reported there."""
        if not (path[1:] and isinstance(index := path[-2], int)):
            return False
        following = (*path[:-2], index + 1)
        node = descend(self.reading.root, following)[1]
        return following in self.reading.reported and isinstance(node, Table) and path[-1] in node.values

    def similar_key(self, path: NodePath) -> str | None:
        """An edit under a misspelt name starts a new entry, which then lacks its fields."""
        siblings = descend(self.reading.root, path[:-1])[1]
        edited = siblings.earlier[0] if path and siblings.earlier else None
        if not isinstance(edited, Table) or path[-1] in edited.values or next(self.searches) > MOST_SUGGESTIONS:
            return None
        return did_you_mean(str(path[-1]), edited.values)

    def path_of(self, error: ErrorDetails) -> NodePath:
        """The error's location without the steps that name a branch of a union."""
        node, path = self.reading.root, []
        for step in error["loc"]:
            if isinstance(node, Table):
                # A word that is a key is lowered before pydantic sees it.
                name = str(step) if step in node.values else next((n for n in node.values if n.lower() == step), None)
                if name is not None:
                    node = node.values[name]
                    path.append(name)
            elif isinstance(node, Items) and isinstance(step, int) and step < len(node.items):
                node = node.items[step]
                path.append(step)  # type: ignore[arg-type]
        return (*path, error["loc"][-1]) if error["type"] == "missing" else tuple(path)

    def key_place(self, path: NodePath) -> Place:
        key, node = descend(self.reading.root, path)
        return (self.heading.node if node is self.reading.root else key or node).place

    def value_place(self, path: NodePath) -> Place:
        key, node = descend(self.reading.root, path)
        return self.heading.node.place if node is self.reading.root else spot(key, node)

    def explain(self, path: NodePath, error: ErrorDetails, is_key: bool) -> Finding | None:
        mistake = error.get("ctx", {}).get("error")
        if not isinstance(mistake, Mistake):
            message, help = _words_for(error, subject(path), self.example_id)
            return Finding("invalid-value", message, self.key_place(path) if is_key else self.value_place(path), help)
        node = descend(self.reading.root, path)[1]
        if self.partial and not isinstance(node, Scalar):
            return None
        culprit = (*path, *_culprit(node, mistake))
        written = descend(self.reading.root, culprit)[1]
        if mistake.span and (split := _split_at_a_comma(descend(self.reading.root, culprit[:-1])[1], written)):
            return split
        if isinstance(written, Scalar) and (mistake.span or mistake.known):
            return mistake_in(written, mistake)
        return Finding(mistake.code, mistake.message, self.value_place(culprit), mistake.help)


def mistake_in(node: Scalar, mistake: Mistake) -> Finding:
    """Shows a mistake in a string at its own characters."""
    start, end = mistake.span or (0, len(node.text))
    help = did_you_mean(node.text[start:end].strip(), mistake.known) or mistake.help
    return Finding(mistake.code, mistake.message, node.place_of(start, end), help)


def _split_at_a_comma(parent: Node, piece: Node) -> Finding | None:
    """In `[min(a, b) > 2]` YAML sees two entries. Each gets this same finding."""
    start, depth = 0, 0
    is_in_brackets = isinstance(parent, Items) and parent.source.text.startswith("[", parent.start)
    for item in parent.items[:MOST_SUGGESTIONS] if is_in_brackets and isinstance(parent, Items) else ():
        if not (isinstance(item, Scalar) and item.plain and item.source is piece.source):
            depth = 0
            continue
        start = start if depth else item.start
        depth = max(0, depth + item.text.count("(") - item.text.count(")"))
        if not depth and start < item.start and start <= piece.start <= item.start:
            message = "inside square brackets a comma ends the entry, so YAML cuts this expression short"
            help = quote_it(item.source.text[start : item.end])
            return Finding("yaml-syntax", message, item.source.place(start, item.end), help)
    return None


def _culprit(node: Node, mistake: Mistake) -> NodePath:
    """When fields disagree, the one that was edited last is the one to change."""
    named = [*mistake.at[:1], *re.findall(r"\w+", mistake.message)]
    for layer in reversed(node.earlier[1:]):
        if name := next((name for name in named if isinstance(layer, Table) and name in layer.values), None):
            return mistake.at if (name,) == mistake.at[:1] else (name,)
    return mistake.at


def _words_for(error: ErrorDetails, name: str, example_id: str) -> tuple[str, str | None]:
    kind, typed, context = error["type"], error["input"], error.get("ctx", {})
    if kind in _BOUNDS:
        bound, words = _BOUNDS[kind]
        return f"{name} must be {words} {context[bound]:,}, not {code(typed)}", None
    if kind == "string_pattern_mismatch":
        return _wrong_pattern(str(typed), context["pattern"], name, example_id)
    if kind in ("too_short", "string_too_short") and not typed:
        return f"{name} cannot be empty", None
    if kind.endswith(("too_short", "too_long")):
        limit = context["min_length" if "short" in kind else "max_length"]
        size = counted(limit, "character" if kind.startswith("string") else "value")
        return f"{name} must have at {'least' if 'short' in kind else 'most'} {size}, and has {len(typed)}", None
    if kind in ("enum", "literal_error"):
        return f"{name} must be {context['expected'].replace(chr(39), '`')}", None
    if kind == "value_error":
        return str(context["error"]), None
    shown = f" {code(typed)}" if isinstance(typed, str) else " written like this"
    return f"{name} cannot be{shown}", "the reference of fields shows what it takes"


def _wrong_pattern(typed: str, pattern: str, name: str, example_id: str) -> tuple[str, str | None]:
    if pattern == NAME_PATTERN:
        message = f"{code(typed)} cannot be a name: names are small letters a to z and digits, joined by `_`"
        return message, f"write {code(snake_case(typed))}" if snake_case(typed) else None
    if pattern == ID_PATTERN:
        return f"{code(typed)} is not an ID", f"an ID is its kind and a name, as in `{example_id}`"
    if pattern == LANGUAGE_PATTERN:
        return f"{code(typed)} is not a language code", "write one such as `en`, `ja` or `pt-BR`"
    return f"{name} cannot be {code(typed)}", f"it must fit the pattern `{pattern}`"
