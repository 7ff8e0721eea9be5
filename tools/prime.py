"""Writes the primer of the compiler's cache, which an edit to the compiler puts out of date: python -m tools.prime."""

from packc.api import build_primer
from packc.plugins import installed

if __name__ == "__main__":
    game = installed().get()
    assert game.primer
    game.primer.write_bytes(build_primer())
