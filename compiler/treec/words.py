"""The compiler's models of the catalogues of words, made from the built-in packs' YAML.

That YAML alone says which keys exist. A text may hold the placeholders that it holds there. A comment on the line
above a key describes it in editors and the reference, and may name more placeholders.
"""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field, create_model

from packc.read.nodes import Node, Scalar, Table
from packc.read.parser import parse
from packschema.kinds import Schema
from packschema.markers import Text
from packschema.model import Definition, Mistake, Model
from packschema.scalars import Label
from packschema.text import every_form, parse_text
from treeschema.kinds import SCHEMA

Fields = dict[str, Any]

WORDS_BY_KIND = {
    "interface": ("core/interface.yaml", "interface.window"),
    "phrases": ("core/phrases.yaml", "phrases.game"),
    "legends": ("core/art/legends.yaml", "legends.overlays"),
    "island": ("rootlands/island.yaml", "island.rootlands"),
}
"""The file, among the built-in packs, and the definition in it that has every word of the kind."""

_PLACEHOLDER = re.compile(r"(?<!\{)\{([\w.]+)\}")


class Legend(Model):
    """An overlay's name, and what each colour means in it. A colour that is left out is not listed."""

    title: Label = Field(description="Its name.")
    good: Label | None = Field(None, description="What the `good` colour marks.")
    fair: Label | None = Field(None, description="What the `fair` colour marks.")
    bad: Label | None = Field(None, description="What the `bad` colour marks.")
    plain: Label | None = Field(None, description="What the `plain` colour marks.")


@cache
def schema_with_words(packs: Path) -> Schema:
    """Makes the game's schema as strict about words as it is about any field. Every word may be left out."""

    def words_of(kind: str, each: type[Model] | None = None) -> type[Definition]:
        base = SCHEMA.kinds[kind].model
        return _extended(base, _fields(_read(packs, kind), base.__name__, base, each))

    def island() -> type[Definition]:
        base, written = SCHEMA.kinds["island"].model, _read(packs, "island")
        return _extended(base, {key: _island_field(base, written, key) for key in ("words", "screen")})

    refine = {
        "interface": lambda: words_of("interface"),
        "phrases": lambda: words_of("phrases"),
        "legends": lambda: words_of("legends", Legend),
        "island": island,
    }
    kinds = {**SCHEMA.kinds, **{name: replace(SCHEMA.kinds[name], refine=it) for name, it in refine.items()}}
    return Schema(kinds, SCHEMA.name_spaces, SCHEMA.format_version)


def _read(packs: Path, kind: str) -> Node | None:
    """A fault in the file is passed over here, and reported when its pack is read."""
    name, definition_id = WORDS_BY_KIND[kind]
    file = packs / name
    return _under(parse(str(file), file.read_bytes(), "").root, definition_id)


def _under(node: Node | None, key: str) -> Node | None:
    return node.values.get(key) if isinstance(node, Table) else None


def _island_field(base: type[Definition], island: Node | None, key: str) -> object:
    about = base.model_fields[key].description
    return _group(_under(island, key), f"Island{key.title()}", about), Field(None, description=about)


def _extended(base: type[Definition], fields: Fields) -> type[Definition]:
    closed = {"extra": "forbid"}
    return create_model(base.__name__, __base__=base, __doc__=base.__doc__, __cls_kwargs__=closed, **fields)


def _group(written: Node | None, name: str, about: str | None) -> type[Model]:
    return create_model(name, __base__=Model, __doc__=about, **_fields(written, name))


def _fields(written: Node | None, name: str, base: type[Model] = Model, each: type[Model] | None = None) -> Fields:
    """Makes an optional field of each key that the base does not declare. One such as `copy` needs an alias."""
    if not isinstance(written, Table):
        return {}
    fields = {}
    for key, node in written.without(base.model_fields).values.items():
        about = _comment_above(written.keys[key])
        if isinstance(node, Scalar):
            names = (*dict.fromkeys([*_placeholders(node.text), *_PLACEHOLDER.findall(about or "")]),)
            form: Any = Annotated[str, Text(names)] if names else Label
        else:
            form = each or _group(node, name + key.title().replace("_", ""), about)
        # The form does not allow None, and most fields have no `Field`: a thousand of either would slow each start.
        if hasattr(Model, key):
            fields[f"{key}_"] = (form, Field(None, alias=key, description=about))
        else:
            fields[key] = (form, Field(None, description=about) if about else None)
    return fields


def _placeholders(text: str) -> list[str]:
    """Only a text with cases is parsed, where a word in braces may be a case's and no placeholder."""
    if ", plural" in text or ", select" in text:
        with suppress(Mistake):
            return [it.expr.word for it in every_form(parse_text(text)) if it.expr]
    return _PLACEHOLDER.findall(text)


def _comment_above(key: Scalar) -> str | None:
    start, end = key.source.line_span(key.source.line_span(key.start)[0] - 1)
    line = key.source.text[start:end].strip()
    return line.removeprefix("# ") if line.startswith("# ") else None
