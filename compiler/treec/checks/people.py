"""What an expression asks about someone is something that they could be, or have."""

from collections.abc import Iterator

from packc.diagnostics.finding import Finding
from packc.diagnostics.wording import a, code, joined
from treec.analysis.clashes import RULE
from treec.analysis.content import Content
from treec.analysis.people import CHARACTER, GUEST, ONLY_OF, STAFF
from treec.analysis.players import Players
from treec.checks.suppression import is_any_broken

_SORTS = {GUEST: "a guest", STAFF: "one of the staff"}
_MOST_NAMED = 5


def check(content: Content) -> Iterator[Finding]:
    """Another pack may narrow a role on purpose, so these are no errors."""
    questions = [(key, it) for key, facts in content.in_game.items() for it in facts.questions]
    if not questions or is_any_broken(content, ("event",)):
        return
    players = Players(content.story)
    for key, it in questions:
        found = players.of(key, it.person)
        sorts = {each if each in _SORTS else CHARACTER for each in found}
        names_nobody = any(each not in _SORTS and each not in content.in_game for each in found)
        if not found or names_nobody or it.about in found or ONLY_OF.get(it.about) in sorts:
            continue
        who = [_SORTS.get(each) or code(each) for each in sorted(found)]
        who[_MOST_NAMED:] = ["others"] if who[_MOST_NAMED:] else []
        help = f"{code(it.person)} is always {joined(who, 'or')}" if it.person not in found else None
        if it.about in ONLY_OF:
            rule, message = "no-effect", f"only {a(ONLY_OF[it.about])} has {code(it.about)}, so this is always 0"
        elif it.about in content.in_game:
            rule, message = RULE, f"{code(it.person)} can never be {code(it.about)}"
        else:
            continue
        place = content.place_in(key, it.path, it.start, it.end)
        causes = [(event, "participants") for event, _ in found.values()]
        yield content.traced(Finding(rule, message, place, help, severity="warning"), causes)
