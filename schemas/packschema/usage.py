"""The `--help` of both programs' commands, without the Python types and the braces that Typer would print."""

import re
from typing import Any

from typer.core import TyperArgument, TyperCommand

_REWORDINGS = {
    r"(-?\d+)<=x<=(\d+)": r"\1 to \2",
    r"x>=(\d+)": r"\1 or more",
    r"default: \(([^()]*)\)": r"default: \1",
}
_PLACEHOLDER = re.compile(r"<([^<>]*)>")


class PlainCommand(TyperCommand):
    """Its context and formatter are untyped, since only some versions of Typer take them from Click."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = (it for it in self.get_params(ctx) if isinstance(it, TyperArgument))
        return [
            "[OPTIONS]",
            *((_name(it) if it.required else f"[{_name(it)}]") + "..." * (it.nargs < 0) for it in arguments),
        ]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": []}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                term, meaning = record
                for pattern, words in _REWORDINGS.items():
                    meaning = re.sub(pattern, words, meaning)
                if isinstance(parameter, TyperArgument):
                    sections["Arguments"].append((_name(parameter), meaning))
                else:
                    sections["Options"].append((_PLACEHOLDER.sub(_placeholder, term), meaning))
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


def _name(argument: TyperArgument) -> str:
    return (argument.metavar or argument.name or "").strip("[]").upper()


def _placeholder(match: re.Match[str]) -> str:
    """It keeps a list of choices, and gives a type the word that the other options use."""
    return match[1] if "|" in match[1] else "N" if match[1].startswith("int") else match[1].upper()
