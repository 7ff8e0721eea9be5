"""What may be written next in an expression or in braces, and what each word there means."""

from collections.abc import Iterator

from packc.lsp.site import Site
from packc.lsp.slots import Case, Operand, Operator, Selector
from packc.lsp.vocabulary import Offer
from packschema.text import ALTERNATIVES, EMPHASES, PLURAL_CATEGORIES, SELECTORS

_MEANINGS = {
    "and": "Holds if both sides do.",
    "or": "Holds if either side does.",
    "not": "Holds if what follows does not.",
    "if": "{if CONDITION, this|that} shows the first text if the condition holds, and otherwise any second one.",
    "random": "{random, a|b|c} shows one of the texts, by chance.",
    "cycle": "{cycle, a|b|c} shows the next text each time, and then starts again.",
    "sequence": "{sequence, a|b|c} shows the next text each time, and then stays on the last.",
    "italic": "{italic, words} shows the words in italics.",
    "bold": "{bold, words} shows the words in bold.",
    "plural": "{NUMBER, plural, one {# thing} other {# things}} picks a text by the language's plural rules.",
    "selectordinal": "{NUMBER, selectordinal, one {#st} other {#th}} picks a text by the language's ordinal rules.",
    "select": "{SUBJECT, select, case {…} other {…}} picks the text of the case that the subject is.",
}


def offers(site: Site, typed: str) -> Iterator[Offer]:
    """Yields the words for the cursor's slot. After a dot, they are those that go on from what is `typed`."""
    match site.slot:
        case Operand() as slot:
            yield from _operands(site, slot, typed.rpartition(".")[0])
        case Operator(in_condition=True):
            yield from _words("", "and", "or")
        case Selector(subject):
            has_cases = any(site.vocabulary.cases(subject))
            yield from _words(", ", *(it for it in SELECTORS if (it == "select") == has_cases))
        case Case(subject, "select"):
            yield from (it._replace(sequel=" {") for it in site.vocabulary.cases(subject))
        case Case(_, selector) if selector in SELECTORS:
            for name in PLURAL_CATEGORIES:
                numbers = "no other case takes" if name == "other" else f"the language's rules class as `{name}`"
                yield Offer(name, f"The text for the numbers that {numbers}. In it, # is the number.", " {")


def _operands(site: Site, slot: Operand, stem: str) -> Iterator[Offer]:
    is_story = site.text is None or site.text.story
    if site.text and not stem and slot.sort == "shown":
        yield from (Offer(name, "The game fills this in.") for name in site.text.placeholders)
        yield from _words(" ", "if") if is_story else ()
        yield from _words(", ", *(ALTERNATIVES if is_story else ()), *EMPHASES)
    if is_story:
        yield from _words(" ", "not") if slot.sort == "truth" and not stem else ()
        yield from site.vocabulary.operands(site, slot, stem)


def _words(sequel: str, *words: str) -> Iterator[Offer]:
    return (Offer(word, _MEANINGS[word], sequel) for word in words)


def meaning(site: Site) -> str:
    """Returns what the word under the cursor means, if it is in an expression or in braces."""
    word = site.cursor.word
    return next((it.meaning for it in offers(site, word) if it.word == word), "")
