"""Checks the braces of story text, which may hold the game's values, people and conditions."""

import re
from collections.abc import Collection, Iterable

from packc.analysis import braces
from packc.analysis.facts import whole_string
from packc.diagnostics.finding import Finding
from packc.read.nodes import Scalar
from packschema.markers import Marker, Named, Span, Text
from packschema.model import Mistake
from packschema.text import Form
from treec.analysis.clashes import never_holds, span_of
from treec.analysis.constraints import clash
from treeschema.formulas import names_in
from treeschema.story_text import Meaning, Placeholder, check_form, names_in_text
from treeschema.terms import Junction, Predicate
from treeschema.values import VALUES

_ADVICE = "text may hold a value such as `{gold}`, `{counter.NAME}`, or a role under `participants`; `{{` is a brace"

_HOLDS_ONLY_VALUES = re.compile(
    rf"[^{{}}｛]{{0,999}}(?:\{{(?:{'|'.join(VALUES)})\}}[^{{}}｛]{{0,999}}){{0,4}}"
).fullmatch
"""Most texts with braces hold just `{day}` or the like, and need no parsing."""


def mentions(marker: Marker, text: str) -> Iterable[Span]:
    """Returns the IDs, names and roles in a marked string, each with its characters."""
    if type(marker) is not Text:
        return whole_string(marker, text)
    may_name = marker.story and "{" in text and not _HOLDS_ONLY_VALUES(text)
    return names_in_text(text, marker.placeholders) if may_name else ()


def faults(
    node: Scalar, placeholders: Collection[str], story: bool, roles: Collection[str] | None
) -> Iterable[Finding]:
    """Yields what is wrong with a text. With `roles` of None, any name that could be a role passes."""
    if story and _HOLDS_ONLY_VALUES(node.text):
        return ()
    known = [*placeholders, *(roles or ()), *VALUES]

    def judge(node: Scalar, form: Form) -> Finding | None:
        try:
            meaning = check_form(form)
        except Mistake as mistake:
            is_plain = form.kind == "value" and form.expr and form.expr.op == "word" and "." not in form.expr.word
            return braces.unfilled(node, form, known, _ADVICE) if is_plain else braces.in_text(node, mistake)
        if not form.expr:
            return None
        if isinstance(meaning, Placeholder) and form.cases and not meaning.part and not meaning.name.isdigit():
            return braces.unfilled(node, form, [*VALUES], f"`{form.kind}` goes by a number, such as `counter.NAME`")
        if not isinstance(meaning, Placeholder):
            used = [(start, end) for marker, start, end in names_in(form.expr) if marker == Named("role")]
            return _uncast(node, used, roles) or _impossible(node, form, meaning)
        if roles is None or "." in meaning.name or meaning.name.isdigit() or meaning.name in (*placeholders, *roles):
            return None
        if not meaning.part:
            return braces.unfilled(node, form, known, _ADVICE)
        return _uncast(node, [(form.expr.start, form.expr.start + len(meaning.name))], roles)

    return braces.faults(node, placeholders, judge if story else None)


def _uncast(node: Scalar, used: list[tuple[int, int]], roles: Collection[str] | None) -> Finding | None:
    for start, end in used:
        if roles is not None and (role := node.text[start:end]) not in roles:
            message, help = f"nobody plays the role `{role}` here", "add it under `participants`"
            return braces.in_text(node, Mistake(message, help=help, span=(start, end), known=roles))
    return None


def _impossible(node: Scalar, form: Form, meaning: Meaning | None) -> Finding | None:
    tests = clash(meaning) if isinstance(meaning, Predicate | Junction) else None
    return never_holds(tests, lambda path: node.place_of(*span_of(path) or (form.start, form.end))) if tests else None
