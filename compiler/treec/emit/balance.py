"""The report of `balance` as YAML. Each row is one line, so that a change of a number shows as a small diff."""

from fractions import Fraction

import msgspec
import yaml

from treec.economy.amounts import Number
from treec.economy.tables.report import BalanceReport

OPENING = "# Written by `packc balance`."
_HEADER = f"{OPENING} Times are game minutes of labour, unless they are named as waits or periods.\n"
_UNBROKEN = 2**30


def _rounded(number: Number) -> int | float:
    """A number rounded to two decimal places, or for less than 1 to three significant figures."""
    shown = float(f"{float(number):.3g}") if -1 < number < 1 else float(round(number, 2))
    return round(number) if shown.is_integer() else shown


def render_yaml(report: BalanceReport) -> str:
    sections = msgspec.to_builtins(report, enc_hook=lambda it: _rounded(Fraction(it)))
    lines = [_HEADER, "meta:\n", *(f"  {_flow({key: it})[1:-1]}\n" for key, it in sections.pop("meta").items())]
    for name, rows in sections.items():
        lines += [f"\n{name}:{'' if rows else ' []'}\n", *(f"  - {_flow(row)}\n" for row in rows)]
    return "".join(lines)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def _flow(row: object) -> str:
    return yaml.dump(row, Dumper=_Dumper, default_flow_style=True, sort_keys=False, width=_UNBROKEN).rstrip()
