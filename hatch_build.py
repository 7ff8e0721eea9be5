"""Puts the shipped packs and their primer inside `treec`, and the games compiled from them inside `thetree`."""

import sys
from importlib.metadata import EntryPoint
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLES = {"builtin.bundle": "packs/rootlands", "bench.bundle": "bench/crowded_inn"}
COMPILER_LIBRARIES = ("babel", "msgspec", "packaging", "platformdirs", "pydantic", "pyyaml", "rapidfuzz")
FONT_LIBRARIES = ("pygame-gui", "pymupdf-fonts", "uharfbuzz")
"""The compiler checks that the shipped translations can be drawn."""


class BuiltInGameHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """The build installs only what compiles a pack, within the bounds that the project gives."""
        required = self.metadata.core.dependencies_complex.values()
        return [str(it) for it in required if it.name in COMPILER_LIBRARIES + FONT_LIBRARIES]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path[:0] = [str(root / "schemas"), str(root / "compiler")]
        from packc.api import build_bundle, build_primer
        from packc.plugins import GROUP, Games

        # The game is not installed yet, so its entry point comes from pyproject.toml.
        games = Games(EntryPoint(*it, GROUP) for it in self.metadata.core.entry_points[GROUP].items())

        built = {f"runtime/thetree/{name}": build_bundle([root / it], games=games) for name, it in BUNDLES.items()}
        built["compiler/treec/cache.primer"] = build_primer(games=games)
        # An editable install runs from the checkout, where the compiler finds the packs by itself.
        if version == "editable":
            for name, content in built.items():
                (root / name).write_bytes(content)
            return
        self._scratch = TemporaryDirectory()
        for name, content in built.items():
            (file := Path(self._scratch.name, Path(name).name)).write_bytes(content)
            build_data["force_include"][str(file)] = name.partition("/")[2]
        build_data["force_include"][str(root / "packs")] = "treec/packs"
