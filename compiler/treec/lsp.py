"""The Tree's words for the language server: what expressions and braces may hold, and who plays in an event."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from packc.analysis.content import Content
from packc.lsp import vocabulary
from packc.lsp.site import Site
from packc.lsp.slots import Operand
from packc.lsp.vocabulary import Declaration, Offer
from packc.read.nodes import Items, Node, Scalar, Table
from packschema.markers import Named, Ref, Span
from treeschema.conditions import BaseCondition
from treeschema.controls import KEY_PLACEHOLDERS
from treeschema.formulas import FUNCTIONS, REMEMBERED, is_person, person_span
from treeschema.kinds import KINDS, kind_of
from treeschema.kinds.event import NO_SPEAKER
from treeschema.scalars import Gender
from treeschema.script import END, OWNER
from treeschema.story_text import PRONOUNS
from treeschema.values import PERSON_NUMBERS, VALUES

_EXTREMES = {"min": "min(a, b, …) is the least of the numbers.", "max": "max(a, b, …) is the greatest of the numbers."}
_SHOWN_OF_A_PERSON = {
    "gender": "Someone's gender, by which a `select` picks a text.",
    **{it: f"Someone's pronoun in place of `{it}`, by their gender." for it in PRONOUNS},
    **{it: f"Someone's pronoun in place of `{it}`, with a capital." for it in map(str.capitalize, PRONOUNS)},
}


class Vocabulary(vocabulary.Vocabulary):
    declaring_fields = {"participants": "role", "label": "label", "choices": "choice"}  # noqa: RUF012 - never changed

    def operands(self, site: Site, slot: Operand, stem: str) -> Iterable[Offer]:
        if slot.function in FUNCTIONS:
            return _ids(site, *FUNCTIONS[slot.function][1])
        people = _people(site)
        characters = _ids(site, "character")
        if any(it.word == slot.equal_to for it in (*people, *characters)):
            return [it for it in (*characters, *people) if it.word != slot.equal_to]
        if not stem:
            return [*people, *_names(site, slot), *_keys(slot), *_built_in(slot)]
        dotted = (*people, *characters, *_names(site, slot), *_keys(slot))
        further = [it for it in dotted if it.word.startswith(f"{stem}.")]
        return [*further, *(_parts(stem, slot) if any(it.word == stem for it in (*people, *characters)) else ())]

    def cases(self, subject: str) -> Iterable[Offer]:
        genders = Gender if subject.endswith(".gender") and not subject.startswith("counter.") else ()
        return [Offer(it.value, _gender_meaning(it)) for it in genders]

    def name_in(self, site: Site, slot: Operand, word: str) -> Span | None:
        space, _, name = word.partition(".")
        if slot.function in FUNCTIONS:
            return Ref(FUNCTIONS[slot.function][1]), 0, len(word)
        if space in ("flag", "counter") and name:
            return Named(space), len(space) + 1, len(word)
        owner, _, part = word.rpartition(".")
        person = owner if part in (*PERSON_NUMBERS, *_SHOWN_OF_A_PERSON, "") and owner != "person" else word
        is_word = any(it.word == word for it in _built_in(slot)) and site.cursor.is_followed_by("(")
        return person_span(person, 0) if is_person(person) and not is_word else None

    def reserved(self, site: Site, space: str) -> Iterable[Offer]:
        path = site.cursor.path
        if space == "label" and path[-1] == "goto":
            yield Offer(END, "Ends the event.")
        elif space == "role" and path[-1] == "speaker":
            yield Offer(NO_SPEAKER, "Shows no name and no portrait.")
        elif space == "role" and isinstance(path[-1], int) and site.cursor.may_be_key:
            yield Offer(OWNER, "The inn's owner, who speaks without a role.")

    def declarations(self, content: Content, key: str, space: str) -> Iterable[Declaration]:
        if space != "role":
            return super().declarations(content, key, space)
        if kind_of(key) != "event":
            roles = KINDS[kind_of(key)].roles
            return [Declaration(it, f"A role that the game casts for each {kind_of(key)}.") for it in roles]
        own = [*_participants(content, key, "A role of this event")]
        callers = _callers(content, key)
        inherited = (it for each in callers for it in _participants(content, each, f"A role handed on by {each}"))
        return [*own, *(it for it in inherited if all(it.name != mine.name for mine in own))]


def _ids(site: Site, *kinds: str) -> list[Offer]:
    return [Offer(key) for key in site.content.in_game if kind_of(key) in kinds]


def _people(site: Site) -> list[Offer]:
    roles = [Offer(it.name, it.meaning) for it in site.declarations("role")]
    return [*roles, *(Offer(REMEMBERED + it) for it in site.shared_names("person"))]


def _names(site: Site, slot: Operand) -> list[Offer]:
    spaces = ("flag", "counter") if slot.sort == "truth" else ("counter",)
    return [Offer(f"{space}.{name}") for space in spaces for name in site.shared_names(space)]


def _keys(slot: Operand) -> list[Offer]:
    return [Offer(name, "The player's key for that control.") for name in KEY_PLACEHOLDERS if slot.sort == "shown"]


def _built_in(slot: Operand) -> Iterator[Offer]:
    yield from (Offer(name, it.description) for name, it in VALUES.items())
    yield from (Offer(name, meaning, "(") for name, meaning in _EXTREMES.items())
    for name, (_, kinds) in FUNCTIONS.items() if slot.sort == "truth" else ():
        yield Offer(name, f"{name}({' or '.join(kinds)} ID): {_meaning_of_condition(name)}", "(")


def _meaning_of_condition(key: str) -> str:
    """Each function says what the condition of its name does."""
    return BaseCondition.members()[key]().model_fields[key].description or ""


def _parts(person: str, slot: Operand) -> Iterator[Offer]:
    yield from (Offer(f"{person}.{name}", it.description) for name, it in PERSON_NUMBERS.items())
    if slot.sort == "shown":
        yield from (Offer(f"{person}.{name}", meaning) for name, meaning in _SHOWN_OF_A_PERSON.items())


def _gender_meaning(gender: Gender) -> str:
    return f"The text for {'anyone else' if gender is Gender.OTHER else f'someone who is {gender.value}'}."


def _callers(content: Content, key: str) -> list[str]:
    """Returns the events that may hand their roles on to this one, nearest first."""
    callers, found, seen = defaultdict(list), [key], {key}
    # The story's analysis knows only sound events, and the one that is being typed seldom is.
    for caller, facts in content.in_game.items():
        for use in facts.references if kind_of(caller) == "event" else ():
            if use.path[-2:] == ("schedule_event", "event") or use.path == ("replacement_event_id",):
                callers[use.value].append(caller)
    for event in found:
        found += (new := [it for it in dict.fromkeys(callers[event]) if it not in seen])
        seen.update(new)
    return found[1:]


def _participants(content: Content, key: str, whose: str) -> Iterator[Declaration]:
    table = content.linker.link(key).tree.values.get("participants")
    if isinstance(table, Table):
        for name, node in table.values.items():
            yield Declaration(name, f"{whose}: {_flow(node)}", table.keys[name].place_of(0, len(name)))


def _flow(node: Node) -> str:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return f"[{', '.join(map(_flow, node.items))}]"
    return f"{{{', '.join(f'{name}: {_flow(value)}' for name, value in node.values.items())}}}"
