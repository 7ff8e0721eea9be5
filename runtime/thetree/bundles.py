"""Opens bundles, the built-in one among them."""

from pathlib import Path

from treeschema.bundle import Bundle, read_bundle

BUILT_IN_BUNDLE = Path(__file__).parent / "builtin.bundle"


def open_bundle(path: Path) -> Bundle:
    """Raises `BundleError`. One of an earlier release takes what it lacks from the built-in game."""
    return read_bundle(path, lambda: read_bundle(BUILT_IN_BUNDLE))
