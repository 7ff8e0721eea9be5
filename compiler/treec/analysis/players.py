"""Who can play each role."""

from collections import defaultdict

from treec.analysis.people import is_character
from treec.analysis.story import StoryAnalysis
from treec.graphs import spread
from treeschema.formulas import REMEMBERED

Part = tuple[str, str]
"""An event and one of its roles, or "" and a remembered person."""


class Players:
    """Follows roles back through the events that hand them on, and remembered people to where they were cast."""

    def __init__(self, story: StoryAnalysis) -> None:
        self._story = story
        self._castings = {(key, it.role): it for key, event in story.events.items() for it in event.castings}
        self._keepers: dict[str, list[Part]] = defaultdict(list)
        for part, casting in self._castings.items():
            if casting.remember_as:
                self._keepers[casting.remember_as].append(part)
        self._known: dict[Part, dict[str, Part]] = {}

    def of(self, key: str, person: str) -> dict[str, Part]:
        """Returns the characters and the sorts of people who can be meant, each with a role that casts them.

        It is empty if they cannot be known.
        """
        if is_character(person):
            return {person: (key, "")}
        start = ("", person.removeprefix(REMEMBERED)) if "." in person else (key, person)
        if start not in self._known:
            parts = spread([start], self._sources)
            is_open = any(map(self._is_open, parts))
            own = ((part, self._castings[part]) for part in parts if part in self._castings)
            self._known[start] = {} if is_open else {each: part for part, it in own for each in it.players}
        return self._known[start]

    def _sources(self, part: Part) -> list[Part]:
        key, name = part
        if not key:
            return self._keepers.get(name, [])
        if casting := self._castings.get(part):
            return [("", casting.remembered)] if casting.remembered else []
        return [(caller, name) for caller in self._story.callers.get(key, ())]

    def _is_open(self, part: Part) -> bool:
        if casting := self._castings.get(part):
            return not (casting.players or casting.remembered)
        return bool(part[0]) and (part[0] not in self._story.events or part[0] in self._story.loosely_called)
