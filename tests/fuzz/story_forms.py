"""Makes up expressions and texts with forms, and spoils them."""

from treeschema.story_text import PRONOUNS
from treeschema.values import PERSON_NUMBERS, VALUES

_SCRAPS = [*"{}()|,#=<>!&+-*/.:' \n\0木٣²", "{{", "}}", "if ", "not ", "plural,", "other {", "=0", "offset:1", "9" * 40]


def number(dice, roles=(), depth=0):
    if depth > 2 or dice.random() < 0.4:
        asked = [f"{role}.{dice.choice([*PERSON_NUMBERS])}" for role in roles]
        return dice.choice([str(dice.choice((0, 1, 2, 50, 10**15))), dice.choice([*VALUES]), "counter.a", *asked])
    left, right = (number(dice, roles, depth + 1) for _ in range(2))
    forms = (f"({left} {dice.choice('+-*/')} {right})", f"{dice.choice(('min', 'max'))}({left}, {right})", f"-{left}")
    return dice.choices(forms, (4, 1, 1))[0]


def truth(dice, roles=(), depth=0):
    if depth > 1 or dice.random() < 0.5:
        compared = (
            f"{number(dice, roles, 2)} {dice.choice(('==', '!=', '<', '<=', '>', '>='))} {number(dice, roles, 1)}"
        )
        return dice.choice([compared, compared, "not flag.a", *(f"{role} != character.mira" for role in roles)])
    left, right = (truth(dice, roles, depth + 1) for _ in range(2))
    return dice.choice((f"({left} and {right})", f"({left} or {right})", f"not ({left})"))


def text(dice, roles=(), depth=0):
    if depth > 2 or dice.random() < 0.2 * depth:
        return dice.choice(["It's so.", "木", "", *(f"{{{role}.{dice.choice(PRONOUNS)}}}" for role in roles)])
    one, other = (text(dice, roles, depth + 1) for _ in range(2))
    forms = [
        number(dice, roles),
        f"if {truth(dice, roles)}, {one}|{other}",
        f"{dice.choice(('random', 'cycle', 'sequence'))}, {one}|{other}",
        f"{dice.choice(('italic', 'bold'))}, {one}",
        f"{number(dice, roles, 2)}, plural, =0 {{{one}}} one {{# }} other {{# {other}}}",
        *(f"{role}.gender, select, female {{{one}}} other {{{other}}}" for role in roles),
    ]
    return f"A {{{dice.choice(forms)}}}."


def spoiled(dice, written):
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(written) + 1)
        written = written[:at] + dice.choice(["", *_SCRAPS]) + written[at + dice.choice((0, 1, 3)) :]
    return written
