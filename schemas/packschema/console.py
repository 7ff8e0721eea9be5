"""What both programs need of a terminal on any system: its encoding, its colour codes, and its shell's quotes."""

import io
import os
import re
import shlex
import sys
from typing import TextIO

_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x0004
_BARE_ON_WINDOWS = re.compile(r"[\w+./:\\-]+")
_EXPANDED_BY_POWERSHELL = re.compile("[$`“”„]")
_POWERSHELL_APOSTROPHE = re.compile("['‘’‚‛]")


def prepare_streams() -> None:
    """A pipe has no say in its encoding, and pre-commit, CI logs and editors all read UTF-8."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def obeys_escape_codes(stream: TextIO) -> bool:
    """A Windows console obeys them once it is asked to, which this does."""
    if not stream.isatty() or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        console, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(
            console.GetConsoleMode(handle, ctypes.byref(mode))
            and console.SetConsoleMode(handle, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        )
    return True


def quoted(*words: str | os.PathLike[str]) -> str:
    """The words as they must be typed in the user's shell, for a command that is printed to be copied."""
    # Git Bash, which sets MSYSTEM, is a POSIX shell on Windows.
    quote = _quote_for_windows if sys.platform == "win32" and "MSYSTEM" not in os.environ else shlex.quote
    return " ".join(quote(os.fspath(word)) for word in words)


def _quote_for_windows(word: str) -> str:
    """Double quotes suit both cmd and PowerShell, unless the word has what one of them would expand."""
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    is_cmd = "PROMPT" in os.environ
    if not is_cmd and _EXPANDED_BY_POWERSHELL.search(word):
        return "'" + _POWERSHELL_APOSTROPHE.sub(r"\g<0>\g<0>", word) + "'"
    parts = word.split("%") if is_cmd and word.count("%") > 1 else [word]
    # A backslash before a closing quote would escape it.
    return "^%".join('"' + re.sub(r"\\+$", r"\g<0>\g<0>", part) + '"' for part in parts)
