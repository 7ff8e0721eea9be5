"""`diff` fails on a change that an open or a scheduled event in a save would not survive."""

import pytest

from tests.runtime.story.writing import ASKS, does, event
from tests.support import bundle_with
from treec.playtest.changes import compare


def casts(role):
    return f"participants: {{{role}: {{staff: any}}}}"


def calls(name):
    return f"schedule_event: {{event: event.t.{name}, after_minutes: 30}}"


def later(name, *lines, text="Later."):
    return event(name, *lines, trigger="scheduled", text=text)


def offers(body):
    return f"choices: {{fine: {{text: Fine, {body}}}}}"


def shown(it):
    return event("a", casts(it), ASKS, text=f"Hello, {{{it}}}.")


def acted_on(it):
    return event("a", casts(it), offers(f"actions: [{{add_relationship_value: {{with: {it}, trust: 1}}}}]"))


def handed_on(it):
    return event("a", casts(it), offers(f"actions: [{{{calls('b')}}}]")) + later("b", text=f"Bye, {{{it}}}.")


def inherited_twice(it):
    return event("a", casts(it), does(calls("b"))) + later("b", does(calls("c"))) + later("c", text=f"Bye, {{{it}}}.")


def cast_again(it):
    return event("a", casts(it), does(calls("b"))) + later("b", casts(it), text=f"Bye, {{{it}}}.")


def choice(it):
    return event("a", f"choices: {{{it}: {{text: Fine}}}}")


def variant(it):
    return event("a", ASKS, f"variants: {{{it}: {{conditions: [{{day: {{gte: 1}}}}], text: Hello.}}}}")


def never_held(it):
    return event("a", casts(it), text=f"Hello, {{{it}}}.")


def used_only_at_the_start(it):
    return event("a", casts(it), ASKS, does(f"add_relationship_value: {{with: {it}, trust: 1}}"))


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        (shown, [("a", "open lacks: nobody plays `pal`; keep the name `friend`")]),
        (acted_on, [("a", "open lacks")]),
        (handed_on, [("a", "open lacks"), ("b", "scheduled lacks")]),
        (inherited_twice, [("b", "scheduled lacks"), ("c", "scheduled lacks")]),
        (cast_again, [("b", "someone else is cast")]),
        (choice, [("a", "lost the choice `friend`")]),
        (variant, [("a", "lost the text `variants.friend.text`")]),
        (never_held, []),
        (used_only_at_the_start, []),
    ],
)
def test_a_new_name_breaks_saves_where_they_hold_the_old(story, expected):
    found = compare(bundle_with(story("friend")), bundle_with(story("pal"))).breaks_saves
    for line, (name, words) in zip(found, expected, strict=True):
        assert line.startswith(f"`event.t.{name}`")
        assert words in line


def test_roles_are_followed_through_a_renamed_event():
    new = bundle_with(shown("pal").replace("event.t.a", "event.t.z"), "renamed: {event.t.a: event.t.z}")
    (line,) = compare(bundle_with(shown("friend")), new).breaks_saves
    assert line.startswith("`event.t.z` needs a role")


def test_a_role_that_nothing_needs_any_more_may_go():
    assert compare(bundle_with(shown("friend")), bundle_with(event("a", ASKS))).breaks_saves == []
