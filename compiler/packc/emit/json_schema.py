"""JSON Schemas for editors. They accept whatever `packc` does, however the editor's own YAML reader types a value."""

import inspect
import json
import re
from typing import Any

from packc.emit.describe import default_of, describe
from packc.game import Game
from packc.link.outline import PATCH
from packc.link.placing import BEFORE, PLACING
from packc.link.reading import BOOLEANS, WHOLE_NUMBER
from packc.link.shapes import Either, FixedList, Leaf, ListOf, MapOf, Member, OneKey, Record, Shape, Unshaped, record_of
from packschema.kinds import TEST
from packschema.manifest import Keywords, PackManifest, Patch
from packschema.markers import Expression, Ordered, Ref, RefOrRole
from packschema.model import Model
from packschema.scalars import NAME_PATTERN

Schema = dict[str, Any]

_DRAFT = "http://json-schema.org/draft-07/schema#"
_ID_TAIL = r"(\.[a-z0-9]+(_[a-z0-9]+)*)+"
# An editor reads `1.10`, `true` and `null` as other types, where a text field takes the characters.
_ANY_SCALAR = ["string", "number", "boolean", "null"]


def schema_files(game: Game) -> dict[str, str]:
    schemas = {"pack": _pack(), "content": _content(game), "locale": _locale()}
    if tests := game.schema.kinds.get(TEST):
        schemas["test"] = _tests(tests.model)
    return {f"{name}.schema.json": json.dumps({"$schema": _DRAFT, **s}, indent=1) + "\n" for name, s in schemas.items()}


def _pack() -> Schema:
    writer = _Writer()
    schema = writer.record(record_of(PackManifest), edit=False)
    for field in schema["properties"].values():
        if field.get("type") == "object":
            field["type"] = ["object", "null"]
    return {"title": "A pack's manifest", **schema, "definitions": writer.definitions}


def _locale() -> Schema:
    entry = {"type": _ANY_SCALAR, "description": "The translation, with the same placeholders as the source text."}
    return {
        "title": "A pack's translations into one language",
        "type": ["object", "null"],
        "additionalProperties": entry,
    }


def _tests(model: type[Model]) -> Schema:
    writer = _Writer()
    return {
        "title": "Tests, by ID",
        "type": ["object", "null"],
        "patternProperties": {f"^{TEST}{_ID_TAIL}$": writer.definition(record_of(model))},
        "additionalProperties": False,
        "definitions": writer.definitions,
    }


def _content(game: Game) -> Schema:
    writer = _Writer()
    models: dict[str, type[Model]] = {
        f"^{re.escape(key)}$": table for kind in game.schema.kinds.values() for key, table in kind.table_models.items()
    }
    kinds = {name: kind.strict_model for name, kind in game.schema.kinds.items() if not kind.tables and name != TEST}
    models |= {f"^{name}{_ID_TAIL}$": model for name, model in kinds.items()}
    entries = {pattern: writer.definition(record_of(model)) for pattern, model in models.items()}
    patch = writer.record(record_of(Patch), edit=False)
    editable = [writer.reference(record_of(model), edit=True) for model in models.values()]
    patch["properties"]["edit"]["anyOf"] = [*editable, {"required": ["remove"]}]
    return {
        "title": "Definitions, by ID",
        "type": ["object", "null"],
        "patternProperties": {**entries, f"^{PATCH}{_ID_TAIL}$": patch},
        "additionalProperties": False,
        "definitions": writer.definitions,
    }


def _any_case(words: list[str]) -> Schema:
    spelled = ("".join(f"[{c.lower()}{c.upper()}]" if c.isalpha() else re.escape(c) for c in word) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(spelled)})$"}


def _closed(properties: Schema, **more: object) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


class _Writer:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self._names: dict[object, str] = {}

    def shared(self, name: str, schema: Schema) -> Schema:
        self.definitions.setdefault(name, schema)
        return {"$ref": f"#/definitions/{name}"}

    def definition(self, record: Record) -> Schema:
        """Whole, unless it is an override, a child or a template."""
        keywords = self.record(record_of(Keywords), edit=False)["properties"]
        fields = self.record(record, edit=True)
        builds_on = {"anyOf": [{"required": [name]} for name in ("override", "extends", "abstract")]}
        whole = self.record(record, edit=False)
        for schema in (fields, whole):
            schema["properties"] |= {name: self.shared(f"keyword.{name}", each) for name, each in keywords.items()}
        # Completion draws on `properties`, so those stand outside the choice; a whole definition is then held tighter.
        return {**fields, "if": builds_on, "else": whole}

    def reference(self, shape: Record | OneKey, *, edit: bool) -> Schema:
        key = (shape.model if isinstance(shape, Record) else (shape.noun, *shape.branches), edit)
        if key not in self._names:
            name = (shape.model.__name__ if isinstance(shape, Record) else shape.noun) + (".edit" if edit else "")
            self._names[key] = name = name + "_" * sum(other.rstrip("_") == name for other in self._names.values())
            self.definitions[name] = self.record(shape, edit=edit) if isinstance(shape, Record) else self.one_key(shape)
        return {"$ref": f"#/definitions/{self._names[key]}"}

    def record(self, record: Record, *, edit: bool) -> Schema:
        schema = _closed({name: self.field(member, edit=edit) for name, member in record.fields.items()})
        if record.model.__doc__:
            schema["description"] = inspect.cleandoc(record.model.__doc__)
        if not edit and (required := [name for name, member in record.fields.items() if member.info.is_required()]):
            schema["required"] = required
        return schema

    def field(self, member: Member, *, edit: bool) -> Schema:
        schema = self.shape(member.shape, edit=edit)
        takes = describe(member.shape, lambda inner: inner.noun if isinstance(inner, OneKey) else "map")
        default = default_of(member)
        hover = f"{member.info.description or ''} ({takes}{f'; default {default}' if default else ''})".strip()
        # Draft 7 ignores whatever stands beside a `$ref`.
        return {"description": hover, **({"allOf": [schema]} if "$ref" in schema else schema)}

    def one_key(self, shape: OneKey) -> Schema:
        wide = [self.record(it, edit=False) for it in shape.branches.values() if len(it.fields) > 1]
        plain = {
            key: self.field(it.fields[key], edit=False) for key, it in shape.branches.items() if len(it.fields) == 1
        }
        schema = _closed(plain, minProperties=1, maxProperties=1)
        if shape.other:
            other = self.shape(shape.other, edit=False)
            # A key of a branch with several fields is no other key, even where it stands alone.
            keys = [name for it in shape.branches.values() if len(it.fields) > 1 for name in it.fields]
            schema |= other | {"propertyNames": {**other["propertyNames"], "not": {"enum": keys[:1]}}}
        forms = [*([self.leaf(shape.words)] if shape.words else []), schema, *wide]
        return {"anyOf": forms} if forms[1:] else schema

    def shape(self, shape: Shape, *, edit: bool) -> Schema:
        match shape:
            case Leaf(form="number") if edit:
                return {**self.leaf(shape), "type": ["object", "integer", "string"], "allOf": [self.number_edit()]}
            case Leaf():
                return self.leaf(shape)
            case ListOf():
                return self.list(shape, edit=edit)
            case FixedList(items):
                each = [self.shape(item, edit=False) for item in items]
                return {"type": "array", "items": each, "minItems": len(items), "maxItems": len(items)}
            case MapOf(_, Record() as value, order) if order and edit:
                return self.ordered_edit(value, order)
            case MapOf(key, value):
                entry = self.shape(value, edit=edit)
                named = {"properties": dict.fromkeys(key.words, entry)} if isinstance(key, Leaf) and key.words else {}
                return {
                    "type": "object",
                    **named,
                    "propertyNames": self.shape(key, edit=False),
                    "additionalProperties": entry,
                }
            case Either(options):
                return {"anyOf": [self.shape(option, edit=edit) for option in options]}
            case Unshaped(json_schema=hint):
                return dict(hint or {})
        return self.reference(shape, edit=edit and isinstance(shape, Record))

    def ordered_edit(self, record: Record, order: Ordered) -> Schema:
        name = NAME_PATTERN.strip("^$")
        key = {"type": _ANY_SCALAR, "pattern": f"^{name}(\\.{name})*$" if order.dotted_keys else NAME_PATTERN}
        entry = self.record(record, edit=True)
        entry["properties"][BEFORE] = {"description": PLACING, **key}
        shared = self.shared(f"{record.model.__name__}.placed", entry)
        return {"type": "object", "propertyNames": key, "additionalProperties": shared}

    def number_edit(self) -> Schema:
        percent = {
            "description": "This percentage of the number that is there; a half rounds up.",
            **self.leaf(Leaf("number")),
        }
        add = {"description": "Added to the number that is there.", **self.leaf(Leaf("number"))}
        verbs = {"properties": {"percent": percent, "add": add}, "additionalProperties": False}
        return self.shared("number.edit", {**verbs, "minProperties": 1, "maxProperties": 1})

    def list(self, shape: ListOf, *, edit: bool) -> Schema:
        whole: Schema = {"type": "array", "items": self.shape(shape.item, edit=False)}
        if shape.takes_an_expression:
            whole = {"anyOf": [whole, whole["items"] if shape.options.one_may_stand_alone else {"type": "string"}]}
        verbs = {"add": "Appended to the list.", "remove": "Taken out of the list.", "replace": "The whole new list."}
        edits = _closed({verb: {"description": text, **whole} for verb, text in verbs.items()}, minProperties=1)
        return {"anyOf": [whole, edits]} if edit else whole

    def leaf(self, leaf: Leaf) -> Schema:
        if leaf.form == "number":
            bounds = {
                name: bound
                for name, bound in [("minimum", leaf.lowest), ("maximum", leaf.highest)]
                if bound is not None
            }
            return {
                "type": ["integer", "string"],
                "pattern": f"^{WHOLE_NUMBER.pattern}$" + "|[A-Za-z(*/+-]" * bool(leaf.marker),
                **bounds,
            }
        if leaf.form == "boolean":
            return self.shared("boolean", {"anyOf": [{"type": "boolean"}, _any_case([*BOOLEANS])]})
        if leaf.form == "word":
            return {"anyOf": [{"enum": [*leaf.words]}, _any_case([*leaf.words])]}
        if isinstance(leaf.marker, Expression):
            return {"type": "string"}
        if isinstance(leaf.marker, Ref):
            ids = {"type": "string", "pattern": f"^({'|'.join(leaf.marker.kinds)}){_ID_TAIL}$"}
            if isinstance(leaf.marker, RefOrRole):
                return {"anyOf": [ids, {"type": "string", "pattern": NAME_PATTERN}]}
            words = [*leaf.marker.words]
            return {"anyOf": [{"enum": words}, _any_case(words), ids]} if words else ids
        return {"type": _ANY_SCALAR, **({"pattern": leaf.pattern} if leaf.pattern else {})}
