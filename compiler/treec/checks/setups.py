"""New game has one default of each kind, and a scenario's story and endings are what it takes them for."""

from bisect import bisect_left
from collections.abc import Iterator

from packc.diagnostics.finding import Finding, Related
from packc.diagnostics.wording import code, did_you_mean
from treec.analysis.content import Content
from treeschema.kinds import kind_of
from treeschema.kinds.difficulty import Difficulty, Offered
from treeschema.kinds.progress import Ending, Outcome
from treeschema.kinds.scenario import Scenario, begins_with

_INVALID = "invalid-value"
_TOLD = ("event", "quest", "raid")


def check(content: Content) -> Iterator[Finding]:
    for kind in (Difficulty, Scenario):
        yield from _rival_defaults(content, dict(content.all(kind)))
    for key, scenario in content.all(Scenario):
        if content.owner(key) not in content.doubts.incomplete_packs:
            yield from _empty_story(content, key, scenario)
        yield from _wrong_outcomes(content, key, scenario)


def _rival_defaults(content: Content, offered: dict[str, Offered]) -> Iterator[Finding]:
    order = [*content.pack_set.packs]
    defaults = [key for key, it in offered.items() if it.default]
    defaults.sort(key=lambda key: order.index(content.owner(key)))
    for key in defaults[1:]:
        message = f"{code(defaults[0])} is the default already"
        help = f"delete this, or override {code(defaults[0])} with `default: false`"
        related = (Related(content.place(defaults[0], ("default",)), "it says so here"),)
        yield Finding(_INVALID, message, content.place(key, ("default",)), help, related)


def _told(content: Content) -> list[str]:
    return [it for it in content.ids if kind_of(it) in _TOLD]


def _empty_story(content: Content, key: str, scenario: Scenario) -> Iterator[Finding]:
    told = content.cached(_told) if scenario.story else []
    for index, prefix in enumerate(scenario.story):
        # A dot sorts before all else that an ID may hold, so a match is the first ID from the prefix on.
        at = bisect_left(told, prefix)
        if not any(begins_with(it, prefix) for it in told[at : at + 1]):
            words = prefix.count(".") + 1
            help = did_you_mean(prefix, {".".join(it.split(".")[:words]) for it in told})
            message = f"no event, quest or raid has an ID that begins with {code(prefix)}"
            help = help or "write an ID or its first words, such as `event.fair`"
            yield Finding("unknown-reference", message, content.place(key, ("story", index)), help)


def _wrong_outcomes(content: Content, key: str, scenario: Scenario) -> Iterator[Finding]:
    named: dict[tuple[str, ...], str | None] = {
        ("won_ending",): scenario.won_ending,
        ("lost_ending",): scenario.lost_ending,
        **{("defeats", name, "ending"): it.ending for name, it in scenario.defeats.items()},
    }
    for path, ending_id in named.items():
        wanted = Outcome.WON if path == ("won_ending",) else Outcome.LOST
        if ending_id and (ending := content.get(ending_id, Ending)) and ending.outcome is not wanted:
            message = f"the game is {wanted} here, but {code(ending_id)} has `outcome: {ending.outcome}`"
            yield Finding(_INVALID, message, content.place(key, path), f"name an ending with `outcome: {wanted}`")
