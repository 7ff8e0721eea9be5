"""Puts the shipped packs' sources inside `treec`, and the games compiled from them inside `thetree`."""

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
        from packc.api import build_bundle
        from packc.plugins import GROUP, Games

        # The game is not installed yet, so its entry point comes from pyproject.toml.
        games = Games(EntryPoint(*it, GROUP) for it in self.metadata.core.entry_points[GROUP].items())

        self._scratch = TemporaryDirectory()
        # An editable install runs from the checkout, where the compiler finds the packs by itself.
        folder = root / "runtime" / "thetree" if version == "editable" else Path(self._scratch.name)
        for name, pack in BUNDLES.items():
            (folder / name).write_bytes(build_bundle([root / pack], games=games))
        if version != "editable":
            build_data["force_include"] |= {str(folder / name): f"thetree/{name}" for name in BUNDLES}
            build_data["force_include"][str(root / "packs")] = "treec/packs"
