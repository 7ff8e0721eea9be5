"""The files of a new pack."""

import json

from packc.emit.json_schema import schema_files

_MANIFEST = """\
# yaml-language-server: $schema=.schemas/pack.schema.json
pack_id: PACK
version: 0.1
dependencies:
  core: ">=1.0"
"""
_EVENTS = """\
# yaml-language-server: $schema=.schemas/content.schema.json

event.PACK.lost_goat:
  title: A lost goat
  text: A goat has climbed to the third bough, and will not discuss it.
  trigger: morning
  priority: 100
  choices:
    ladder:
      text: Hire a ladder
      result: The goat comes down by the stairs.
      cost: {gold: 20}
      actions:
        - add_value: {reputation: 2}
    leave:
      text: Let it be
"""
_TESTS = """\
# yaml-language-server: $schema=../.schemas/test.schema.json

test.PACK.a_ladder_is_admired:
  given: {gold: 100, reputation: 10}
  steps:
    - wait_for: {event: event.PACK.lost_goat}
    - choose: ladder
    - expect: [{gold: {eq: 80}}, {reputation: {eq: 12}}]
"""
_HOOK = """\
# After `pre-commit install`, a commit is stopped while the pack has errors. It uses the `packc` on your PATH.
repos:
  - repo: local
    hooks:
      - id: packc-validate
        name: packc validate
        entry: packc validate --each
        language: system
        pass_filenames: false
        always_run: true
"""
_EDITOR_CONFIG = "[*.{yaml,yml}]\ncharset = utf-8\nindent_style = space\nindent_size = 2\n"
_SCHEMAS = {"content": ["*.yaml", "!pack.yaml", "!locales/*", "!tests/*", "!.*"], "locale": ["locales/*.yaml"]}


def starter_files(pack_id: str) -> dict[str, str]:
    schemas = {**_SCHEMAS, "pack": ["pack.yaml"], "test": ["tests/*.yaml"]}
    settings = {"yaml.schemas": {f".schemas/{name}.schema.json": files for name, files in schemas.items()}}
    own = {"pack.yaml": _MANIFEST, "events.yaml": _EVENTS, "tests/events.yaml": _TESTS}
    return {
        **{name: text.replace("PACK", pack_id) for name, text in own.items()},
        ".pre-commit-config.yaml": _HOOK,
        ".editorconfig": _EDITOR_CONFIG,
        ".vscode/settings.json": json.dumps(settings, indent=2) + "\n",
        ".schemas/.gitignore": "# `packc schema -o .schemas` writes these again.\n*.json\n",
        **{f".schemas/{name}": text for name, text in schema_files().items()},
    }
