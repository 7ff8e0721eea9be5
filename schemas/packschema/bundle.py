"""The bundle: one zip file of data that the compiler writes and the game reads."""

import hashlib
import io
import json
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
from pydantic import TypeAdapter, ValidationError

from packschema.causes import FileError
from packschema.integrity import first_fault, first_wrong_rename
from packschema.kinds import Schema, kind_of
from packschema.model import Definition, Model

D = TypeVar("D", bound=Definition)

MAX_BUNDLE_BYTES = 512 * 2**20

_MANIFEST = "manifest.json"
_REGISTRY = "registry.json"
_SOURCE_TEXT = "text.json"
_LANGUAGES = "languages.json"
_LOCALES = "locales/"
_ASSETS = "assets/"
_UNIX = 3


class BundleError(FileError):
    """The file cannot be played. The message completes the sentence "<the file> ..."."""


class PackEntry(Model):
    pack_id: str
    version: str
    name: str
    language: str
    cosmetic: bool = False
    removable: bool = False


class BundleManifest(Model):
    format_version: int
    packs: tuple[PackEntry, ...]
    renamed: dict[str, str]
    checksums: dict[str, str]


class Registry:
    """Every definition of a game. Its maps are in ID order, so that no result depends on the packs' files."""

    def __init__(self, definitions: Mapping[str, Definition], as_read: bytes | None = None) -> None:
        self.as_read = as_read
        """The JSON that a bundle file held, without what a later release has added to its definitions."""
        self.definitions = dict(sorted(definitions.items()))
        self._ids_by_type: dict[type[Definition], list[str]] = {}
        for key, definition in self.definitions.items():
            self._ids_by_type.setdefault(type(definition), []).append(key)

    def all(self, model: type[D]) -> dict[str, D]:
        # `issubclass` is many times slower, since a model is an abstract base class.
        ids = sorted(key for kind, keys in self._ids_by_type.items() if model in kind.__mro__ for key in keys)
        return cast("dict[str, D]", {key: self.definitions[key] for key in ids})

    def only(self, model: type[D]) -> D:
        """The definition of a kind that a game has exactly one of."""
        (definition,) = self.all(model).values()
        return definition


@dataclass(frozen=True)
class Bundle:
    packs: tuple[PackEntry, ...]
    """The packs, in load order."""
    renamed: Mapping[str, str]
    """Today's ID for each former one."""
    registry: Registry
    source_text: Mapping[str, str]
    """Every key's text as its writer wrote it, in whatever language that was."""
    locales: Mapping[str, Mapping[str, str]]
    """The translations by language; a missing key falls back to `source_text`."""
    assets: Mapping[str, bytes]
    source_languages: Mapping[str, str] = field(default_factory=dict)
    """The language of each source text that has braces and is not in English, for its numbers and plurals."""

    def versions(self, key: str) -> dict[str, str]:
        """Returns a text by language, with its source under "". It is empty if there is no such text."""
        source = {"": self.source_text[key]} if key in self.source_text else {}
        return source | {language: table[key] for language, table in self.locales.items() if table.get(key)}

    def text(self, key: str, language: str) -> str:
        return self.locales.get(language, {}).get(key) or self.source_text[key]

    @property
    def languages(self) -> list[str]:
        return sorted({pack.language for pack in self.packs} | set(self.locales))


def encode_bundle(bundle: Bundle, schema: Schema) -> bytes:
    """The same content gives the same bytes anywhere: entries are in order, uncompressed, with fixed metadata."""
    entries = {
        _REGISTRY: _registry_json(bundle.registry.definitions),
        _SOURCE_TEXT: _json(dict(sorted(bundle.source_text.items()))),
        **({_LANGUAGES: _json(dict(sorted(bundle.source_languages.items())))} if bundle.source_languages else {}),
        **{f"{_LOCALES}{lang}.json": _json(dict(sorted(table.items()))) for lang, table in bundle.locales.items()},
        **{_ASSETS + name: content for name, content in bundle.assets.items()},
    }
    manifest = BundleManifest(
        format_version=schema.format_version,
        packs=bundle.packs,
        renamed=dict(sorted(bundle.renamed.items())),
        checksums={name: hashlib.sha256(content).hexdigest() for name, content in sorted(entries.items())},
    )
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in [(_MANIFEST, _json(manifest.model_dump(mode="json"))), *sorted(entries.items())]:
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX
            archive.writestr(entry, content)
    return output.getvalue()


Upgrade = Callable[[dict[str, Any], dict[str, str], dict[str, dict[str, str]], dict[str, bytes]], None]
"""Adds what a bundle of an earlier release lacks to its definitions, texts, translations and assets, in place."""


def read_bundle(path: Path, schema: Schema, upgrade: Upgrade | None = None) -> Bundle:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BUNDLE_BYTES + 1)
    except OSError as error:
        raise BundleError(f"cannot be read: {error.strerror}", "unreadable") from error
    return decode_bundle(content, schema, upgrade)


def decode_bundle(content: bytes, schema: Schema, upgrade: Upgrade | None = None) -> Bundle:
    """Trusts nothing: a bundle may come from anyone."""
    if len(content) > MAX_BUNDLE_BYTES:
        limit = MAX_BUNDLE_BYTES // 2**20
        raise BundleError(f"is larger than the limit of {limit} MiB", "too_large", limit=limit)
    entries = _unzip(content)
    try:
        bundle = _parse(entries, schema, upgrade)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise BundleError(f"is damaged: its {error.title} has a wrong or missing value at `{place}`") from error
    except KeyError as error:
        raise BundleError(f"is damaged: it lacks {error}") from error
    except (ValueError, RecursionError) as error:
        raise BundleError("is damaged: it holds malformed JSON") from error
    return bundle


def read_texts(path: Path) -> tuple[Bundle, list[str]]:
    """Gives a trusted bundle with only its packs and texts, and the IDs of its definitions, which are slow to read."""
    with zipfile.ZipFile(path) as archive:
        entries = {name: archive.read(name) for name in archive.namelist() if not name.startswith(_ASSETS)}
    source_text, locales, languages = _texts(entries)
    ids = list(msgspec.json.decode(entries[_REGISTRY], type=dict[str, msgspec.Raw]))
    packs = BundleManifest.model_validate_json(entries[_MANIFEST]).packs
    return Bundle(packs, {}, Registry({}), source_text, locales, {}, languages), ids


def content_digest(registry: Registry, schema: Schema) -> str:
    """A hash of the definitions that the simulation plays by, which is the same for one file in every release."""
    written = json.loads(registry.as_read or _registry_json(registry.definitions))
    played = {key: it for key, it in sorted(written.items()) if not schema.kinds[kind_of(key)].cosmetic}
    return hashlib.sha256(_json(played)).hexdigest()


def _registry_json(definitions: Mapping[str, Definition]) -> bytes:
    """Defaults are written out, so a bundle plays the same after a later release changes one."""
    return _json(
        {key: definition.model_dump(mode="json", exclude_none=True) for key, definition in definitions.items()}
    )


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _unzip(content: bytes) -> dict[str, bytes]:
    if not content.startswith(b"PK"):
        raise BundleError("is not a bundle; `packc build` makes one from packs", "not_a_bundle")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            listed = archive.infolist()
            if _MANIFEST not in archive.namelist():
                raise BundleError("is a zip file but not a bundle; `packc build` makes one from packs", "not_a_bundle")
            # Stored entries that do not overlap cannot unpack to more than the file's own size.
            if any(entry.compress_type for entry in listed) or sum(e.compress_size for e in listed) > len(content):
                raise BundleError("was repacked after it was built; build it again with `packc build`", "repacked")
            return {entry.filename: archive.read(entry) for entry in listed}
    except (zipfile.BadZipFile, EOFError, ValueError, RuntimeError, OverflowError) as error:
        raise BundleError("is damaged or cut short; copy or build it again") from error


def _parse(entries: dict[str, bytes], schema: Schema, upgrade: Upgrade | None) -> Bundle:
    objects = TypeAdapter(dict[str, object])
    header = objects.validate_json(entries.pop(_MANIFEST))
    version = header.get("format_version")
    if isinstance(version, int) and not 1 <= version <= schema.format_version:
        message = f"has format {version}, and this game reads format {schema.format_version}; update the game"
        raise BundleError(message, "too_new")
    manifest = BundleManifest.model_validate(header)
    for name in sorted({*entries, *manifest.checksums}):
        if hashlib.sha256(entries[name]).hexdigest() != manifest.checksums.get(name):
            raise BundleError(f"is damaged: the checksum of {name!r} does not match")
    written = objects.validate_json(entries[_REGISTRY])
    source_text, locales, languages = _texts(entries)
    assets = {name.removeprefix(_ASSETS): content for name, content in entries.items() if name.startswith(_ASSETS)}

    def assemble() -> Bundle:
        definitions = {key: _definition(schema, key, fields) for key, fields in written.items()}
        fault = first_fault(schema, definitions, source_text, assets)
        if fault := fault or first_wrong_rename(schema, manifest.renamed, definitions):
            raise BundleError(f"is damaged: {fault}")
        registry = Registry(definitions, as_read=entries[_REGISTRY])
        return Bundle(manifest.packs, manifest.renamed, registry, source_text, locales, assets, languages)

    try:
        return assemble()
    except (BundleError, ValidationError):
        # Any release may add a required field without a new format, so the format does not say what it lacks.
        if upgrade is None:
            raise
    upgrade(written, source_text, locales, assets)
    return assemble()


def _texts(entries: Mapping[str, bytes]) -> tuple[dict[str, str], dict[str, dict[str, str]], dict[str, str]]:
    read = TypeAdapter(dict[str, str]).validate_json
    locales = {
        name.removeprefix(_LOCALES).removesuffix(".json"): read(content)
        for name, content in entries.items()
        if name.startswith(_LOCALES)
    }
    return read(entries[_SOURCE_TEXT]), locales, read(entries.get(_LANGUAGES, b"{}"))


def _definition(schema: Schema, definition_id: str, fields: object) -> Definition:
    model = schema.model_for(definition_id)
    if model is None:
        raise BundleError(f"defines {definition_id!r}, which is of no kind that this game knows", "too_new")
    return model.model_validate(fields)
