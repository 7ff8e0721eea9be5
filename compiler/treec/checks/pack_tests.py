"""A pack test names only what its game can have."""

from collections.abc import Collection, Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import code, did_you_mean, listed
from packc.link.renames import rename_steps
from packc.read.nodes import NodePath
from packschema.languages import closest
from treec.analysis.content import Content
from treec.analysis.facts import EventFacts
from treec.checks.suppression import is_any_broken
from treeschema.kinds.event import Event
from treeschema.kinds.pack_test import Choose, ExpectChoices, ExpectText, PackTest, WaitFor


def check(content: Content) -> Iterator[Finding]:
    for key, test in content.all(PackTest):
        if (pack_id := content.owner(key)) not in content.doubts.incomplete_packs:
            for path, message, help in (*_strangers(content, pack_id, test), *_later_choices(content, pack_id, test)):
                yield Finding("unknown-reference", message, content.place(key, path), help)
            yield from _unknown_names(content, key)


def _strangers(content: Content, pack_id: str, test: PackTest) -> Iterator[tuple[NodePath, str, str]]:
    visible, awaited = content.pack_set.visible[pack_id], ""
    languages = {*content.languages, *(pack.manifest.language for pack in content.pack_set.packs.values())}
    unknown = [(index, name) for index, name in enumerate(test.other_events) if name not in visible]
    for index, name in unknown:
        help = did_you_mean(name, visible) or "add it to `dependencies` in `pack.yaml`"
        yield ("other_events", index), f"this pack does not depend on {code(name)}", help
    for index, step in enumerate(test.steps):
        at, before, awaited = ("steps", index, step.key), awaited, ""
        if isinstance(step, WaitFor) and (awaited := step.wait_for.event) in content.events and not unknown:
            if content.authors(awaited).isdisjoint((pack_id, *test.other_events)):
                owner = content.owner(awaited)
                message = f"{code(awaited)} belongs to {code(owner)}, whose events do not start in this test"
                yield (*at, "event"), message, f"add `other_events: [{owner}]` to the test"
        elif isinstance(step, Choose) and (event := content.events.get(before)):
            # A pack that the test's writer has never heard of may have taken the choice away.
            yield from _choice(event, before, step, at) if content.authors(before) <= visible else ()
        elif isinstance(step, ExpectChoices):
            awaited = before
            if before in content.events and content.authors(before) <= visible:
                names = content.events[before].choices
                yield from (
                    _no_choice(before, name, names, path) for path, name in _named(step, at) if name not in names
                )
        elif isinstance(step, ExpectText):
            awaited = before
            if (language := step.expect_text.lang) and not closest(language, languages):
                yield (*at, "lang"), f"no pack has text in {code(language)}", f"use {listed(sorted(languages), 'or')}"


def _later_choices(content: Content, pack_id: str, test: PackTest) -> Iterator[tuple[NodePath, str, str]]:
    """After an answer in a conversation another event may be open, so a name is wrong only if no event has it."""
    key, is_answered = "", False
    for index, step in enumerate(test.steps):
        if isinstance(step, WaitFor):
            key, is_answered = step.wait_for.event, False
        elif is_answered and key in content.events and content.authors(key) <= content.pack_set.visible[pack_id]:
            for path, name in _named(step, ("steps", index, step.key)):
                is_known = any(name in it.choices for it in (content.events[key], *content.events.values()))
                if not (is_known or is_any_broken(content, ("event",))) and (event := content.get(key, Event)):
                    yield from [_no_choice(key, name, content.events[key].choices, path)] if event.has_script else ()
        is_answered |= not isinstance(step, WaitFor | ExpectChoices | ExpectText)


def _named(step: object, at: NodePath) -> Iterator[tuple[NodePath, str]]:
    """Yields the choices that a step names."""
    if isinstance(step, Choose):
        yield (*at, "choice"), step.answer.choice
    for state, names in step.expect_choices if isinstance(step, ExpectChoices) else ():
        yield from (((*at, state, index), name) for index, name in enumerate(names or ()))


def _no_choice(key: str, name: str, names: Collection[str], path: NodePath) -> tuple[NodePath, str, str]:
    others = f"its choices are {listed(names)}" if names else "it has none: delete this step"
    return path, f"{code(key)} has no choice {code(name)}", did_you_mean(name, names) or others


def _choice(event: EventFacts, key: str, step: Choose, at: NodePath) -> Iterator[tuple[NodePath, str, str]]:
    name, outcome = step.answer.choice, step.answer.outcome
    names = event.choices
    if name not in names:
        yield _no_choice(key, name, names, (*at, "choice"))
        return
    outcomes = [it for choice, it in event.outcomes if choice in (name, None)]
    if outcome and outcome not in outcomes:
        others = f"its outcomes are {listed(outcomes)}" if outcomes else "it has no `random`: delete `outcome`"
        message = f"the choice {code(name)} has no outcome {code(outcome)}"
        yield (*at, "outcome"), message, did_you_mean(outcome, outcomes) or others


def _unknown_names(content: Content, key: str) -> Iterator[Finding]:
    """A misspelt flag is always off, so a test that expects it to be would prove nothing."""
    former = rename_steps(content.pack_set)
    own = [use for use in content.facts[key].names if f"{use.space}.{use.value}" not in former]
    for use in own:
        known = content.names.get(use.space, set()) | {it.value for it in own if it.role == "sets"}
        if use.space != "role" and use.value not in known and use.value not in content.doubts.words:
            help = did_you_mean(use.value, known) or "name one that an event sets or tests"
            message = f"no pack has the {use.space} {code(use.value)}"
            yield Finding("unknown-reference", message, content.place_of(key, use), help)
