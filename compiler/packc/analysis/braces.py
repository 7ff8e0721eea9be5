"""Checks that every pair of braces in a text can be filled in."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from unicodedata import normalize

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, listed, nearest
from packc.link.validation import mistake_in
from packc.read.nodes import Scalar
from packschema.model import Mistake
from packschema.text import ALTERNATIVES, Form, every_form, parse_text

RULE = "placeholder"

Judge = Callable[[Scalar, Form], Finding | None]

_FULL_WIDTH = re.compile(r"｛([a-z][a-z0-9_.]*)｝")
_MOST_IN_ONE_TEXT = 10


def has_braces(text: str) -> bool:
    return "{" in text or "}" in text or "｛" in text


def faults(node: Scalar, known: Collection[str], judge: Judge | None = None) -> Iterator[Finding]:
    """A form may ask for a `known` placeholder. Any other is for the game to `judge`, and is otherwise a fault."""
    if wide := _FULL_WIDTH.search(node.text):
        message = f"the braces of {code(wide[0])} are full-width, so it is shown as it is, and not filled in"
        yield Finding(RULE, message, node.place_of(*wide.span()), f"write `{{{wide[1]}}}`", severity="warning")
    try:
        forms = [it for it in every_form(parse_text(node.text)) if it.expr or it.kind in ALTERNATIVES]
    except Mistake as mistake:
        yield in_text(node, mistake)
        return
    others = (it for it in forms if it.kind == "if" or not (it.expr and it.expr.op == "word" and it.expr.word in known))
    asked = {
        (it.kind, node.text[it.expr.start : it.expr.end] if it.expr else "", it.cases): it for it in [*others][::-1]
    }
    found = (judge(node, it) if judge else unfilled(node, it, known) for it in reversed(asked.values()))
    yield from islice(filter(None, found), _MOST_IN_ONE_TEXT)


def in_text(node: Scalar, mistake: Mistake) -> Finding:
    mistake.code = mistake.code if mistake.code == "limit-exceeded" else RULE
    return mistake_in(node, mistake)


def unfilled(node: Scalar, form: Form, known: Collection[str], advice: str | None = None) -> Finding:
    """The `advice` is for a name that is like none of those that are `known`."""
    if form.expr is None or form.kind == "if":
        return Finding(RULE, f"`{form.kind}` works only in story text", node.place_of(form.start, form.end))
    name = node.text[form.expr.start : form.expr.end]
    if meant := nearest(normalize("NFKC", name), known):
        advice = f"did you mean `{{{meant}}}`?" if form.kind == "value" else f"did you mean `{meant}`?"
    allowed = listed(f"{{{each}}}" for each in known) if known else "no placeholders"
    help = advice or f"this text may hold {allowed}; write `{{{{` to show a brace"
    where = (form.start, form.end) if form.kind == "value" else (form.expr.start, form.expr.end)
    return Finding(RULE, f"nothing fills in {code(f'{{{name}}}')}", node.place_of(*where), help)
