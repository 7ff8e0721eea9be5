"""The braces in display text: `{name}` is filled in, and `{{` and `}}` are literal braces."""

import re
from collections.abc import Callable

BRACES = re.compile(r"\{\{|\}\}|\{(?P<name>[^{}\n]*)\}|(?P<broken>[{}])")


def fill(text: str, value_of: Callable[[str], str]) -> str:
    """What `value_of` returns is never searched for braces, so a name stays a name."""

    def replacement(match: re.Match[str]) -> str:
        return match[0][0] if match["name"] is None else value_of(match["name"])

    return BRACES.sub(replacement, text)
