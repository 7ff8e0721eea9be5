"""A plural has the forms that its language gives to whole numbers, by the rules of CLDR."""

import re
from collections.abc import Iterator
from functools import cache

from packc.analysis.content import Content
from packc.analysis.text_keys import text_marks
from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.wording import code, joined
from packc.read.nodes import Scalar
from packschema.model import Mistake
from packschema.rendering import locale_of, plural_category
from packschema.text import COUNTING, Form, every_form, parse_text

RULE = "plural-form"

_KEYWORD = re.compile(r"\{[^{}]*,\s*(?:plural|selectordinal)\s*,")
_SAMPLES = range(1001)
"""Every rule has repeated itself by then, but for a form that French and its kin keep for round millions."""


def check(content: Content) -> Iterator[Finding]:
    """Source texts. Only a definition that has a wrong one is parsed, which keeps a cached run quick."""
    packs = content.pack_set.packs
    for key in content.with_plurals:
        languages = {packs[it].manifest.language for it in content.authors(key)}
        forms = (form for text in content.texts_of(key) for form in _plurals(text.braced))
        if any(_lacking(form, it) or _unused(form, it) for form in forms for it in languages):
            for mark in text_marks(content, key):
                if not getattr(mark.marker, "keyed_by_entry", False):
                    yield from faults(mark.node, packs[mark.node.source.pack_id].manifest.language)


def faults(node: Scalar, language: str) -> Iterator[Finding]:
    for form in _plurals(node.text):
        name, lacking = locale_of(language).english_name, _lacking(form, language)
        if lacking:
            forms = joined([f"{code(case)} (for {_examples(numbers)})" for case, numbers in lacking.items()], "and")
            help = f"add `{' '.join(f'{case} {{…}}' for case in lacking)}`; until then, those numbers get `other`"
            message = f"this `{form.kind}` lacks what {name} needs: {forms}"
            yield Finding(RULE, message, _place(node, form, form.kind), help, severity="warning")
        for case in _unused(form, language):
            exact = {"zero": "=0", "one": "=1", "two": "=2"}.get(case)
            help = f"for that very number, write `{exact}`; or delete it" if exact else "delete it"
            message = f"{name} has no form {code(case)} here, so this text is never shown"
            yield Finding(RULE, message, _place(node, form, case), help, severity="warning")


def _plurals(text: str) -> list[Form]:
    try:
        return [it for it in every_form(parse_text(text)) if it.kind in COUNTING] if _KEYWORD.search(text) else []
    except Mistake:
        return []


@cache
def _numbers_by_category(kind: str, language: str) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for number in _SAMPLES:
        found.setdefault(plural_category(kind, number, language), []).append(number)
    return found


def _lacking(form: Form, language: str) -> dict[str, list[int]]:
    """Returns each form that is not written, with the numbers that no exact case such as `=1` takes from it."""
    exact = {int(case[1:]) - form.offset for case in form.cases if case.startswith("=")}
    absent = (it for it in _numbers_by_category(form.kind, language).items() if it[0] not in form.cases)
    return {case: left for case, numbers in absent if (left := [it for it in numbers if it not in exact])}


def _unused(form: Form, language: str) -> list[str]:
    locale = locale_of(language)
    known = {"other", *(locale.plural_form if form.kind == "plural" else locale.ordinal_form).tags}
    return [case for case in form.cases if case not in known and not case.startswith("=")]


def _examples(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers[:3])) + ", …" * bool(numbers[3:])


def _place(node: Scalar, form: Form, word: str) -> Place:
    """Returns where the form's keyword or one of its cases is, and not a like word in an option."""
    depth = 0
    for found in re.compile(rf"[{{}}]|\b{word}\b").finditer(node.text, form.expr.end if form.expr else 0, form.end):
        if found[0] == word and not depth:
            return node.place_of(*found.span())
        depth += (found[0] == "{") - (found[0] == "}")
    return node.place_of(form.start, form.end)
