"""Puts the shipped packs' sources inside `packc`, and the game compiled from them inside `thetree`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLE = "thetree/builtin.bundle"


class BuiltInGameHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path[:0] = [str(root / "schemas"), str(root / "compiler")]
        from packc.api import build_bundle

        bundle = build_bundle([root / "packs" / "core"])
        if version == "editable":
            # An editable install runs from the checkout, where the compiler finds the packs by itself.
            (root / "runtime" / BUNDLE).write_bytes(bundle)
            return
        self._scratch = TemporaryDirectory()
        compiled = Path(self._scratch.name, "builtin.bundle")
        compiled.write_bytes(bundle)
        build_data["force_include"] |= {str(compiled): BUNDLE, str(root / "packs"): "packc/packs"}
