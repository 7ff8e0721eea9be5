"""The reference pages, made from the catalogue of rules and from the models."""

import inspect

from packc.diagnostics.catalogue import LINK_TO, rules
from packc.diagnostics.text import sanitize
from packc.diagnostics.wording import a
from packc.emit.describe import default_of, describe
from packc.link.placing import BEFORE
from packc.link.shapes import MapOf, Member, OneKey, Record, record_of
from packc.plugins import installed
from packschema.manifest import Keywords, PackManifest, Patch
from packschema.model import Model
from tools.language import language_sections
from treeschema.formulas import EXPRESSION
from treeschema.kinds import KINDS

_GENERATED = "<!-- Made by `python -m tools.generate`; do not edit. -->"


def rules_page() -> str:
    lines = [_GENERATED, "", "# Rules", ""]
    lines += ["`packc explain CODE` prints any of these. In the examples, a pack whose `pack.yaml` is not shown has a"]
    lines += ["plain one and depends on `core`.", "", "| Code | Severity | When |", "|---|---|---|"]
    lines += [
        f"| [`{name}`](#{name}) | {rule.severity} | {rule.what} |" for name, rule in rules(installed().get()).items()
    ]
    for name, rule in rules(installed().get()).items():
        lines += ["", f"## {name}", "", rule.what, "", rule.why]
        for heading, files in (("Bad", rule.bad), ("Good", rule.good)):
            lines += ["", f"{heading}:", "", "```yaml"]
            for path, text in files.items():
                is_link = text.startswith(LINK_TO)
                lines += [f"# {path} is a {text}"] if is_link else [f"# {path}", *map(sanitize, text.splitlines())]
            lines.append("```")
    return "\n".join(lines) + "\n"


def fields_page() -> str:
    tops: dict[str, type[Model]] = {"pack.yaml": PackManifest, "Keywords": Keywords, "patch": Patch}
    tops |= {name: kind.strict_model for name, kind in installed().get().schema.kinds.items() if not kind.tables}
    tops |= KINDS["balance"].table_models
    page = _FieldsPage({record_of(model): title for title, model in tops.items()})
    lines = [_GENERATED, "", "# Fields", ""]
    lines += ["A number is whole, and at most a billion either way. A name is small letters and digits, joined by `_`."]
    lines += [f"See also {_link('expression')} and {_link('story text')}.", ""]
    lines.append(" · ".join(_link(title) for title in [*tops, "script step", "condition", "action", "trigger"]))
    for title, model in tops.items():
        lines += page.section(record_of(model), f"## {title}")
        while page.waiting:
            shape, name = page.waiting.pop(0)
            lines += page.section(shape, f"### {name}")
    return "\n".join([*lines, *language_sections()]) + "\n"


def _link(title: str) -> str:
    return f"[{title}](#{title.lower().replace('.', '').replace(' ', '-')})"


class _FieldsPage:
    """Each map is described once, after the first kind that holds it."""

    def __init__(self, titles: dict[Record, str]) -> None:
        self.titles: dict[Record | str, str] = dict(titles.items())
        self.waiting: list[tuple[Record | OneKey, str]] = []

    def link(self, shape: Record | OneKey) -> str:
        key = shape if isinstance(shape, Record) else shape.noun
        if key not in self.titles:
            name = shape.noun if isinstance(shape, OneKey) else _spaced(shape.model.__name__)
            while name.lower() in map(str.lower, self.titles.values()):
                name += " map"
            self.titles[key] = name
            self.waiting.append((shape, name))
        return _link(self.titles[key])

    def section(self, shape: Record | OneKey, heading: str) -> list[str]:
        if isinstance(shape, Record):
            lead = inspect.cleandoc(shape.model.__doc__ or "")
            rows = ["| Field | Takes | Default | Meaning |", "|---|---|---|---|"]
            rows += [self.row(name, member, with_default=True) for name, member in shape.fields.items()]
        else:
            lead = f"A map with one key, which says what it is.{self.other_forms(shape)}"
            rows = ["| Key | Takes | Meaning |", "|---|---|---|"]
            for key, record in shape.branches.items():
                for name, member in record.fields.items():
                    rows.append(self.row(name, member, with_default=False, note=f", beside `{key}`" * (name != key)))
        return ["", heading, "", *([lead, ""] if lead else []), *rows]

    def other_forms(self, shape: OneKey) -> str:
        forms = ""
        if shape.other:
            key, value = (describe(it, self.link) for it in (shape.other.key, shape.other.value))
            forms += f" Under any other key, which is {a(key)}, stands the {value} that they say."
        if shape.words and shape.words.words:
            forms += f" Or one of these words alone: {describe(shape.words, self.link)}."
        elif shape.words:
            alone = (
                f"an {_link('expression')}" if shape.words.marker is EXPRESSION else describe(shape.words, self.link)
            )
            forms += f" In place of the map, {alone} may stand alone."
        return forms

    def row(self, name: str, member: Member, *, with_default: bool, note: str = "") -> str:
        default = default_of(member)
        when_absent = "required" if member.info.is_required() else f"`{default}`" if default else ""
        is_ordered = isinstance(member.shape, MapOf) and member.shape.order
        cells = [
            f"`{name}`{note}",
            describe(member.shape, self.link),
            *[when_absent] * with_default,
            (member.info.description or "") + f" An edit may give one `{BEFORE}: NAME`." * bool(is_ordered),
        ]
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _spaced(class_name: str) -> str:
    return "".join(f" {letter.lower()}" if letter.isupper() else letter for letter in class_name).strip()
