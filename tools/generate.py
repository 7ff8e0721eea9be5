"""Rewrites every generated file: `python -m tools.generate`."""

from pathlib import Path

from packc.emit.json_schema import schema_files
from packc.plugins import installed
from tools.reference import fields_page, rules_page
from treec.cli.packs import checked_content
from treec.economy.definitions import definitions_in
from treec.economy.tables.report import report_on
from treec.emit.balance import render_yaml

ROOT = Path(__file__).resolve().parents[1]


def balance_report() -> str:
    """The balance report of the built-in game."""
    content = checked_content([ROOT / "packs" / "rootlands"])
    return render_yaml(report_on(definitions_in(content), [*content.pack_set.packs]))


def generated_files() -> dict[str, str]:
    """The content of each generated file, by its path in the repository."""
    pages = {
        "docs/reference/rules.md": rules_page(),
        "docs/reference/fields.md": fields_page(),
        "docs/balance.yaml": balance_report(),
    }
    return {**{f"schemas/json/{name}": text for name, text in schema_files(installed().get()).items()}, **pages}


def write_all(root: Path) -> None:
    for name, text in generated_files().items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text.encode())


if __name__ == "__main__":
    write_all(ROOT)
