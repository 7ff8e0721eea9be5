"""Checks the repository: generated files are fresh, and packc and jsonschema both accept every shipped pack."""

import json
from collections.abc import Iterator
from pathlib import Path

from jsonschema import Draft7Validator
from jsonschema.exceptions import best_match
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from packc.cache import Cache
from packc.diagnostics.text import render_text
from packc.emit.json_schema import schema_files
from packc.pipeline import check_sets, compile_packs
from packc.plugins import installed
from packc.read.discovery import find_manifests
from packc.read.disk import Disk
from packc.read.folders import list_pack
from packc.read.names import is_po
from tools.generate import generated_files


def stale_files(root: Path) -> Iterator[str]:
    for name, text in generated_files().items():
        if not (root / name).is_file() or (root / name).read_text(encoding="utf-8") != text:
            yield f"{name} is stale; run `python -m tools.generate`"


def compiler_findings(packs: Path) -> Iterator[str]:
    """Warnings count too, for each pack alone and for all of them together."""
    cache = Cache()
    if findings := check_sets([packs], Disk(), cache, each=True) or compile_packs([packs], cache=cache).findings:
        yield render_text(findings).rstrip()


def schema_refusals(packs: Path) -> Iterator[str]:
    """Reads each file as an editor does, with a YAML reader that guesses types."""
    validators = {}
    for name, text in schema_files(installed().get()).items():
        Draft7Validator.check_schema(schema := json.loads(text))
        validators[name.partition(".")[0]] = Draft7Validator(schema)
    disk = Disk()
    for manifest in find_manifests(disk, [packs]):
        files = list_pack(disk, manifest)
        locales = [it for it in files.locales if not is_po(it)]
        by_schema = {"pack": [str(manifest)], "content": files.content, "test": files.tests, "locale": locales}
        for kind, paths in by_schema.items():
            for path in paths:
                try:
                    data = json.loads(json.dumps(YAML(typ="safe", pure=True).load(Path(path)), default=str))
                except YAMLError as error:
                    yield f"{path}: an editor cannot read it: {error}"
                    continue
                if refusal := best_match(validators[kind].iter_errors(data)):
                    yield f"{path}: {kind}.schema.json refuses {refusal.json_path}: {refusal.message}"
