import textwrap
from typing import Annotated

import typer

from packc.cli.arguments import GameName
from packc.diagnostics.catalogue import all_rules, rules
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.text import sanitize
from packc.diagnostics.wording import did_you_mean

_WIDTH = 79


def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="CODE", help="As a finding shows it. Left out, all are listed.")
    ] = None,
    game: GameName = None,
) -> None:
    """Describe a rule, with a bad and a good example.

    Example: packc explain unknown-reference
    """
    from packc.plugins import installed

    known = all_rules() if code and not game else rules(installed().get(game, "catalogue"))
    if code is None:
        for name, rule in known.items():
            print(textwrap.fill(rule.what, _WIDTH, initial_indent=f"{name:22}", subsequent_indent=" " * 22))
        return
    if code not in known:
        raise RefusalError(f"there is no rule `{code}`; {did_you_mean(code, known) or '`packc explain` lists them'}")
    rule = known[code]
    print(f"{rule.severity}[{code}]", textwrap.fill(rule.what, _WIDTH), textwrap.fill(rule.why, _WIDTH), sep="\n\n")
    for heading, files in (("Bad", rule.bad), ("Good", rule.good)) if rule.bad else ():
        print(f"\n{heading}:")
        for path, text in files.items():
            print("", *(f"    {sanitize(line)}".rstrip() for line in [f"# {path}", *text.splitlines()]), sep="\n")
