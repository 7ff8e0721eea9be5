"""No variant, choice, reply or branch is shadowed by an earlier one, or ruled out by its own definition."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import TYPE_CHECKING

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code, listed
from packc.read.nodes import NodePath, descend
from packschema.model import Mistake
from packschema.text import Form, Parts, parse_text
from treec.analysis import clashes
from treec.analysis.branches import BranchKind, DeadBranch, Excluded, Shadowed, dead_branches, dead_by_the_trigger
from treec.analysis.predicates import describe
from treec.analysis.premises import Known, exclusion, parts_of
from treec.analysis.survey import Survey
from treec.checks.idle_fields import is_written_here
from treeschema.formulas import term_of
from treeschema.terms import Predicate
from treeschema.variables import ClockVar, MovedBy, ValueVar

if TYPE_CHECKING:
    from treec.analysis.content import Content

RULE = "shadowed"
_CLOSED = "closed-choice"
_LATE = "late-condition"
_NOUNS = {"variants": ("variant", "shown"), "replies": ("reply", "given"), "epilogues": ("epilogue", "told")}


def check(survey: Survey) -> Iterator[Finding]:
    if dead := dead_branches(survey):
        yield from _findings(survey, dead)
    for mark, marker in survey.text_marks if survey.linked.definition else ():
        if "{if" in mark.node.text and marker.story and mark.node.text.count("{if") > 1:
            # The rule for texts reports a mistake of form.
            with suppress(Mistake):
                yield from _findings(survey, [*_in_parts(parse_text(mark.node.text), mark.path, ())])


def check_triggers(content: "Content") -> Iterator[Finding]:
    """Adds what follows from an event's trigger, if nothing else can start it."""
    doubted = [key for key, facts in content.in_game.items() if facts.is_at_odds_with_its_trigger]
    if not doubted or content.doubts.incomplete_packs:
        return
    uses = (use for facts in content.in_game.values() for use in facts.references)
    called = {use.value for use in uses if use.role == "gives"} | content.doubts.words
    for key in doubted:
        if key not in called:
            survey = Survey(content.linked(key))
            yield from _findings(survey, dead_by_the_trigger(survey))


def dead_paths(content: "Content", key: str) -> set[NodePath]:
    """Returns the parts of a definition that are found here, so that no other rule tells of them again."""
    survey = Survey(content.linked(key))
    searches = (dead_branches, dead_by_the_trigger)
    return {it.path for search in searches for it in search(survey)}


def _findings(survey: Survey, dead: list[DeadBranch]) -> Iterator[Finding]:
    for it in dead if dead and not survey.has_misspelt_step else ():
        # An edit to a list may move its items, so only names are followed.
        named = (*takewhile(lambda step: isinstance(step, str), it.path),)
        if is_written_here(survey.linked, named) and not _may_be_waited_for(survey, it):
            yield _shadowed(survey, it) if isinstance(it, Shadowed) else _excluded(survey, it)


def _may_be_waited_for(survey: Survey, dead: DeadBranch) -> bool:
    """A dialog may be left open: for a later day, or, if it has a deadline, while the player gets what it needs."""
    if isinstance(dead, Shadowed) or dead.part is not BranchKind.CHOICE:
        return False
    test, rivals = dead.why.test, dead.why.rivals
    if test.variable == ValueVar("day"):
        return all(test.allowed[-1:] > it.allowed[-1:] for it in rivals)
    has_deadline = bool(getattr(survey.linked.definition, "expires_after", None))
    return has_deadline and test.variable.moved_by is not MovedBy.STORY


def _shadowed(survey: Survey, dead: Shadowed) -> Finding:
    (noun, verb), names = _NOUNS[str(dead.path[0])], [it[-1] for it in dead.by]
    first = code(names[0]) if len(names) == 1 else f"one of {listed(names)}"
    message = (
        f"the {noun} {code(dead.path[-1])} is never {verb}, since {first} holds whenever it would, and comes first"
    )
    help = f"move it above {code(names[0])}, or narrow the conditions there"
    related = tuple(Related(survey.linked.place(it, key=True), "this is taken first") for it in dead.by[:4])
    return Finding(RULE, message, survey.linked.place(dead.path, key=True), help, related, "warning")


def _excluded(survey: Survey, dead: Excluded) -> Finding:
    why, rule = dead.why, clashes.RULE if dead.why.is_sure else _LATE
    because, help = _cause(why.rivals[-1]), _mend(why.rivals[-1])
    place, needs = survey.place_of_test(why.test.path), f"it needs {describe(why.test)}, but {because}"
    unless = "" if why.is_sure else " unless the event is kept waiting"
    if dead.part is BranchKind.ENTRY:
        noun, verb = _NOUNS[str(dead.path[0])]
        message = f"the {noun} {code(dead.path[-1])} is never {verb}{unless}: {needs}"
    elif dead.part is BranchKind.THEN:
        message = f"this `if` never holds{unless}: {needs}"
    elif dead.part is BranchKind.ELSE:
        message, place = f"this `else` is never taken, since {because}", survey.linked.place(dead.path, key=True)
    elif dead.part is BranchKind.CHOICE:
        rule, message = _CLOSED, f"the choice {code(dead.path[-1])} is closed whenever it is offered: {needs}"
        help += "; if it is meant to be greyed out, give it `unavailable_text`"
    else:
        rule, message = _CLOSED, f"none of these choices can be taken, so they are never offered: the first{needs[2:]}"
    written = [it for it in why.rivals if descend(survey.linked.tree, it.path[:1])[0]]
    return Finding(
        rule, message, place, help, clashes.related_tests(written, survey.place_of_test, "because of this"), "warning"
    )


def _cause(rival: Predicate) -> str:
    """Completes "but ..."."""
    path = rival.path
    if path == ("once_scope",):
        return "the event happens only once, and has not happened until it closes"
    if path[-1] in ("set_flag", "clear_flag", "set_counter"):
        return f"{code(path[-1])} has been applied by then"
    if path[0] in ("trigger", "start_window", "location_rule"):
        return f"by the event's {code(path[0])}, {_stated(rival)}"
    return f"by {'the outer `conditions`' if path[0] == 'conditions' else 'an earlier test'}, {_stated(rival)}"


def _stated(test: Predicate) -> str:
    """Words a test as a fact."""
    words, subject = describe(test), test.variable.describe(code)
    for wanted, fact in (
        (" not to be ", " is not "),
        (" to be ", " is "),
        (" not to have ", " has not "),
        (" to have ", " has "),
    ):
        if wanted in words:
            return words.replace(wanted, fact, 1)
    return f"{subject} is{words.removeprefix(subject)}"


def _mend(rival: Predicate) -> str:
    if rival.path == ("once_scope",):
        return "let the event come again, with `once_scope: none` or `per_day`"
    if rival.path[0] == "automatic_actions" and rival.path[-1] in ("set_flag", "clear_flag", "set_counter"):
        return "`automatic_actions` come first, in order: apply that one later, as in a choice's `actions`"
    if rival.path[0] == "trigger" and rival.variable == ClockVar():
        return "change this test, or add a `start_window`, which makes the event wait for that time"
    return "test the narrower case first, or change one of the two" if "if" in rival.path else "change one of the two"


def _in_parts(parts: Parts, path: NodePath, known: Known) -> Iterator[DeadBranch]:
    for form in (it for it in parts if isinstance(it, Form)):
        if form.kind != "if" or form.expr is None:
            yield from (it for option in form.options for it in _in_parts(option, path, known))
        elif why := exclusion(known, term_of(form.expr, path)):
            yield Excluded(BranchKind.THEN, path, why)
        else:
            for option, negated in zip(form.options, (False, True), strict=False):
                yield from _in_parts(option, path, (*known, *parts_of(term_of(form.expr, path, negated))))
