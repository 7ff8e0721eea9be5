"""The files of a new pack."""

import json

from packc.emit.json_schema import schema_files
from packc.game import Game
from packc.link.packs import PackResolver
from packc.plugins import installed
from packc.read.disk import Disk
from packschema.pack_files import MANIFEST_NAMES, YAML_ENDINGS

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
_LISTING = """\
# What players see in their list of mods. Any of these may stay blank.
name:
author:
description:
homepage:  # starts with https://
license:  # such as CC-BY-4.0
thumbnail:  # a PNG file in this folder
"""
_EDITOR_CONFIG = "[*.{yaml,yml}]\ncharset = utf-8\nindent_style = space\nindent_size = 2\n"
_NO_MANIFEST = [f"!{name}" for name in MANIFEST_NAMES]
_SCHEMAS = {
    "content": [*(f"*{it}" for it in YAML_ENDINGS), *_NO_MANIFEST, "!locales/**", "!tests/**", "!.*"],
    "locale": [*(f"locales/**/*{it}" for it in YAML_ENDINGS), *_NO_MANIFEST],
    "pack": [*MANIFEST_NAMES],
    "test": [*(f"tests/**/*{it}" for it in YAML_ENDINGS), *_NO_MANIFEST],
}


def starter_files(game: Game, pack_id: str) -> dict[str, str]:
    written = {f".schemas/{name}": text for name, text in schema_files(game).items()}
    schemas = {f".schemas/{name}.schema.json": files for name, files in _SCHEMAS.items()}
    settings = {"yaml.schemas": {path: files for path, files in schemas.items() if path in written}}
    return {
        "pack.yaml": _manifest(game, pack_id),
        **{name: text.replace("PACK", pack_id) for name, text in game.starter.items()},
        ".pre-commit-config.yaml": _HOOK,
        ".editorconfig": _EDITOR_CONFIG,
        ".vscode/settings.json": json.dumps(settings, indent=2) + "\n",
        ".schemas/.gitignore": "# `packc schema -o .schemas` writes these again.\n*.json\n",
        **written,
    }


def _manifest(game: Game, pack_id: str) -> str:
    lines = ["# yaml-language-server: $schema=.schemas/pack.schema.json", f"pack_id: {pack_id}", "version: 0.1"]
    lines += _LISTING.splitlines()
    lines += [] if game.name == installed().default else [f"game: {game.name}"]
    for pack in PackResolver(Disk(), [], installed()).built_in(game):
        if pack.id == game.base_pack:
            lines += ["dependencies:", f'  {pack.id}: ">={".".join(pack.manifest.version.split(".")[:2])}"']
    return "\n".join(lines) + "\n"
