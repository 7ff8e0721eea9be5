"""The reference's sections on expressions and story text. Their lists of names come from the code that reads them."""

from packc.diagnostics.wording import listed
from packschema.text import PLURAL_CATEGORIES
from treeschema.formulas import FUNCTIONS
from treeschema.story_text import PRONOUNS
from treeschema.values import PERSON_NUMBERS, VALUES

_ALL = 100
_PERSON = "a role, `person.NAME` or a character's ID"


def language_sections() -> list[str]:
    functions = (f"{name}({'ID' if kinds[1:] else kinds[0].upper()})" for name, (_, kinds) in FUNCTIONS.items())
    expressions = {
        "Numbers": "whole numbers, `counter.NAME`, `min(a, b)` and `max(a, b)`",
        "The game's values": listed(VALUES, most=_ALL),
        "A person's numbers": f"{listed((f'WHO.{it}' for it in PERSON_NUMBERS), most=_ALL)}, where WHO is {_PERSON}",
        "Truths": f"`flag.NAME`, comparisons, `WHO == WHO`, {listed(functions, most=_ALL)}",
        "Operators, weakest first": "`or`; `and`; `not`; `== != < <= > >=`; `+ -`; `* /`; unary `-`",
    }
    forms = {
        "`{EXPRESSION}`": "the number, as the language writes numbers",
        "`{WHO}`": "that person's name",
        listed((f"{{WHO.{it}}}" for it in PRONOUNS), most=_ALL): "the pronoun; `{WHO.They}` has a capital",
        "`{if CONDITION, a|b}`": "`a` if it holds, and otherwise `b`, which may be left out",
        "`{random, a|b|c}`": "one of them",
        "`{cycle, a|b|c}`, `{sequence, a|b|c}`": "the next each time; a cycle starts again, and a sequence stays",
        "`{NUMBER, plural, =0 {none} one {# cart} other {# carts}}`": "the exact case, or else the language's form"
        f" among {listed(PLURAL_CATEGORIES)}. `#` is the number. `selectordinal` is alike",
        "`{WHO.gender, select, female {a} male {b} other {c}}`": "the case for that gender",
        "`{italic, a}`, `{bold, a}`": "the words, emphasised",
    }
    return [
        *_section(
            "expression",
            "One that is true or false stands for a condition, or for a list of them. One that is a number stands in"
            " a field that takes one, and a result outside that field's range takes the nearest value inside it."
            " `/` rounds down, and gives 0 for a divisor of 0.",
            {"Has": "Which are", **expressions},
        ),
        *_section(
            "story text",
            f"These forms nest, and a translation may use any of them. WHO is {_PERSON}. `{{{{` and `}}}}` are braces.",
            {"Write": "Shows", **forms},
        ),
    ]


def _section(title: str, lead: str, table: dict[str, str]) -> list[str]:
    head, *rows = ("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in table.items())
    return ["", f"## {title}", "", lead, "", head, "|---|---|", *rows]
