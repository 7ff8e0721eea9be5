"""Findings for programs to read: JSON, GitHub's annotations and SARIF."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from packc.diagnostics.finding import Finding, Place
from packc.diagnostics.text import sanitize, shown_path

if TYPE_CHECKING:
    from packc.diagnostics.catalogue import Rule
    from packc.diagnostics.fingerprints import Identified


def render_json(findings: "Sequence[Identified]") -> str:
    def position(place: Place) -> dict[str, object]:
        return {
            "file": shown_path(place.file),
            "line": place.line,
            "column": place.column,
            "end_column": place.end_column,
        }

    diagnostics = [
        {
            "code": finding.code,
            "severity": finding.severity,
            "message": finding.message,
            "help": finding.help,
            **position(finding.place),
            "related": [{**position(related.place), "message": related.message} for related in finding.related],
            "fingerprint": fingerprint,
        }
        for finding, _, fingerprint in findings
    ]
    return json.dumps({"diagnostics": diagnostics}, indent=2) + "\n"


def render_github(findings: Sequence[Finding]) -> str:
    return "".join(map(_annotation, findings))


def _annotation(finding: Finding) -> str:
    def escaped(text: str) -> str:
        return sanitize(text).replace("%", "%25")

    place = finding.place
    file = escaped(shown_path(place.file)).replace(":", "%3A").replace(",", "%2C")
    lines = [finding.message]
    lines += [f"{shown_path(each.place.file)}:{each.place.line}: {each.message}" for each in finding.related]
    lines += [f"help: {finding.help}"] if finding.help else []
    where = f"file={file},line={place.line},col={place.column},endColumn={place.end_column}"
    return f"::{finding.severity} {where},title={finding.code}::{'%0A'.join(map(escaped, lines))}\n"


def render_sarif(findings: "Sequence[Identified]") -> str:
    from packc.diagnostics.catalogue import all_rules

    described = [_sarif_rule(name, rule) for name, rule in all_rules().items()]
    results = [
        {
            "ruleId": finding.code,
            "level": finding.severity,
            "message": _sarif_message(finding.message + (f"; {finding.help}" if finding.help else "")),
            "locations": [_sarif_location(finding.place)],
            "relatedLocations": [
                {"id": number, **_sarif_location(related.place), "message": _sarif_message(related.message)}
                for number, related in enumerate(finding.related, 1)
            ],
            # GitHub tells alerts apart by this key alone.
            "partialFingerprints": {"primaryLocationLineHash": fingerprint},
        }
        for finding, _, fingerprint in findings
    ]
    run = {
        "tool": {"driver": {"name": "packc", "rules": described}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2) + "\n"


def _sarif_rule(name: str, rule: "Rule") -> dict[str, object]:
    text = f"{rule.what}\n\n{rule.why}"
    examples = [
        f"**{heading}:**\n\n" + "\n\n".join(_fenced(f"# {path}\n{content}") for path, content in files.items())
        for heading, files in (("Bad", rule.bad), ("Good", rule.good))
        if files
    ]
    return {
        "id": name,
        "shortDescription": {"text": rule.what},
        "fullDescription": {"text": rule.why},
        "help": {"text": f"{text}\n\n`packc explain {name}` says more.", "markdown": "\n\n".join([text, *examples])},
        "defaultConfiguration": {"level": rule.severity},
    }


def _fenced(example: str) -> str:
    fence = "`" * max(3, *(len(it) + 1 for it in re.findall("`*", example)))
    return f"{fence}yaml\n{example.rstrip()}\n{fence}"


def _sarif_message(text: str) -> dict[str, str]:
    """SARIF reads braces as arguments and square brackets as links."""
    return {"text": text.translate(str.maketrans({"{": "{{", "}": "}}", "[": "\\[", "]": "\\]"}))}


def _sarif_location(place: Place) -> dict[str, object]:
    path = Path(shown_path(place.file))
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    region = {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.line,
        "endColumn": place.end_column,
    }
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
