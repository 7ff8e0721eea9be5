"""Runs the rules for a whole set, alone or with a second process."""

from packc.analysis.content import Content, function_of
from packc.analysis.inputs import Inputs, Pass
from packc.checks import SET_RULES
from packc.diagnostics.finding import Finding
from packc.game import Game


def load_rules(game: Game) -> None:
    """Imports them ahead, or each of two processes would."""
    for rule in (*SET_RULES, *game.rules.per_set):
        function_of(rule)


def check_set(content: Content, inputs: Inputs, *, with_help: bool) -> list[Finding]:
    """The other process only tells which rules pass, so the findings are the same without it."""
    rules = (*SET_RULES, *content.game.rules.per_set)
    found: dict[int, list[Finding]] = {}

    def check(number: int) -> list[tuple[bytes, Pass]]:
        noted = len(inputs.new_passes)
        found[number] = content.check(rules[number])
        return inputs.new_passes[noted:]

    if with_help:
        from packc.sharing import FORKS, share

        # Each further process would work out the analyses that rules share once more.
        for number, passes in share(check, range(len(rules)), 2, from_the_last=True).items() if FORKS else ():
            for rule, its_pass in passes if number not in found else ():
                inputs.keep_pass(rule, its_pass)
    for number in range(len(rules)):
        if number not in found:
            check(number)
    return [it for number in sorted(found) for it in found[number]]
