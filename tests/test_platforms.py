"""What Windows and macOS do differently, tried with stand-ins for their calls."""

import ast
import ctypes
import errno
import io
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from packc import prefetch, sharing
from packc.cache import Cache
from packc.cli.app import make_app
from packc.cli.terminal import wants_colour
from packc.edit.splices import write_all
from packc.files import write_atomically
from packc.pipeline import compile_packs
from packschema import console
from tests.compiler.desk import Desk, event
from tests.playtest.stage import command
from thetree import cli as game_cli
from thetree.mods import installing
from thetree.mods.library import BrokenFile
from thetree.saves import disk
from treec.playtest import workers

ROOT = Path(__file__).parents[1]


def pretend(monkeypatch, module, platform):
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))


@pytest.mark.parametrize(
    ("shell", "word", "typed"),
    [
        *(
            (shell, word, typed)
            for shell in ("cmd", "PowerShell")
            for word, typed in [
                (r"C:\Users\José\inn-2", r"C:\Users\José\inn-2"),
                (r"C:\My Games\Tom's", '"C:\\My Games\\Tom\'s"'),
                ("a&b,c;(d)", '"a&b,c;(d)"'),
                ("100%", '"100%"'),
                ("\\\\pc\\my share\\", '"\\\\pc\\my share\\\\"'),
            ]
        ),
        ("PowerShell", "Tom's $5", "'Tom''s $5'"),
        ("cmd", "Tom's $5", '"Tom\'s $5"'),
        ("cmd", "a%OS%b", '"a"^%"OS"^%"b"'),
        ("Git Bash", r"C:\inn", r"'C:\inn'"),
    ],
)
def test_a_printed_word_is_quoted_for_its_shell(monkeypatch, shell, word, typed):
    pretend(monkeypatch, console, "win32")
    for name, variable in {"cmd": "PROMPT", "Git Bash": "MSYSTEM"}.items():
        monkeypatch.setenv(variable, "x") if name == shell else monkeypatch.delenv(variable, raising=False)
    assert console.quoted(word) == typed


@pytest.mark.parametrize("is_modern", [True, False])
def test_a_windows_console_gets_colour_only_once_it_has_agreed(monkeypatch, is_modern):
    modes = []

    def get_mode(_, mode):
        mode._obj.value = 3
        return 1

    kernel = SimpleNamespace(GetConsoleMode=get_mode, SetConsoleMode=lambda _, mode: modes.append(mode) or is_modern)
    pretend(monkeypatch, console, "win32")
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
    for variable in ("NO_COLOR", "FORCE_COLOR", "TERM"):
        monkeypatch.delenv(variable, raising=False)
    assert wants_colour(SimpleNamespace(isatty=lambda: True, fileno=lambda: 1)) is is_modern
    assert not wants_colour(io.StringIO())
    assert modes == [7]


def test_the_game_writes_utf8_to_a_pipe_whatever_the_code_page(tmp_path):
    words, environment = command("thetree", "run", "世界樹.bundle"), os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "世界樹" in subprocess.run(words, cwd=tmp_path, env=environment, capture_output=True).stderr.decode()


def scanner(monkeypatch, refusals):
    """It has each file open for so many tries."""
    left, replace = {}, os.replace

    def refusing(source, target):
        left[source] = left.get(source, refusals) - 1
        if left[source] >= 0:
            raise PermissionError(errno.EACCES, "The process cannot access the file")
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    monkeypatch.setattr(time, "sleep", lambda _: None)


@pytest.mark.parametrize("write", [write_atomically, disk.replace_file, lambda path, it: write_all({str(path): it})])
def test_a_rename_outwaits_a_virus_scanner(monkeypatch, tmp_path, write):
    scanner(monkeypatch, 3)
    write(tmp_path / "a", b"new")
    assert [it.read_bytes() for it in tmp_path.iterdir()] == [b"new"]


def test_a_mod_that_stays_locked_is_left_whole(monkeypatch, tmp_path):
    file = Desk(tmp_path).write("mod/e.yaml", "")
    scanner(monkeypatch, 100)
    with pytest.raises(installing.ModError):
        installing.remove(SimpleNamespace(superseded=[]), BrokenFile(file.parent, ""))
    assert file.exists()


def test_nothing_renames_or_quotes_but_through_the_shared_functions():
    def is_raw(node):
        if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Attribute):
            return False
        is_a_paths = node.func.attr in ("rename", "replace") and len(node.args) == 1 and not node.keywords
        return ast.unparse(node.func) in ("os.rename", "os.replace", "shlex.quote", "shlex.join") or (
            is_a_paths and not ast.unparse(node.func).startswith("msgspec")
        )

    sources = {
        it: it.read_text("utf-8") for top in ("schemas", "compiler", "runtime") for it in (ROOT / top).rglob("*.py")
    }
    likely = {it: text for it, text in sources.items() if re.search(r"\.re(name|place)\(|shlex", text)}
    assert [it.name for it, text in likely.items() if any(map(is_raw, ast.walk(ast.parse(text))))] == ["renaming.py"]


@pytest.mark.parametrize(("refusal", "is_written"), [(0, True), (errno.ENOTSUP, True), (errno.EIO, False)])
def test_macos_is_asked_to_flush_the_drive(monkeypatch, tmp_path, refusal, is_written):
    flushed = []

    def control(handle, request):
        flushed.append((os.fstat(handle).st_size, request))
        if refusal:
            raise OSError(refusal, os.strerror(refusal))

    pretend(monkeypatch, disk, "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC=51))
    if is_written:
        disk.write(tmp_path / "a", b"abc")
    else:
        with pytest.raises(OSError):
            disk.write(tmp_path / "a", b"abc")
    assert flushed == [(3, 51)]


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    pretend(monkeypatch, workers, "win32")
    with workers.executor(200, None) as pool:
        assert pool._max_workers == 61


def test_processes_that_start_afresh_prefetch_what_forked_ones_do(monkeypatch, tmp_path):
    Desk(tmp_path).pack(event("a"))
    alone = compile_packs([tmp_path])
    monkeypatch.setattr(sharing, "FORKS", False)
    monkeypatch.setattr(prefetch, "LEAST_SHARED_BYTES", 0)
    monkeypatch.setattr("packc.prefetch._usable_processors", lambda: 2)
    # The other process gets every file, and this one fails if it has to outline any.
    monkeypatch.setattr(sharing, "_claimed", lambda *_: ())
    monkeypatch.setattr(prefetch, "outline", None)
    shared = compile_packs([tmp_path], cache=Cache(only_checks=True))
    assert (shared.findings, shared.content.facts) == ([], alone.content.facts)


@pytest.mark.parametrize("program", [make_app(), game_cli.make_app()], ids=["packc", "thetree"])
def test_no_help_shows_a_python_type_or_a_brace(program):
    for name in (it.name or it.callback.__name__ for it in program.registered_commands):
        text = CliRunner().invoke(program, [name, "--help"]).output
        assert "Usage:" in text
        assert not re.search(r"\{[A-Z]|<[a-z=]|>=\d+\]|\[\[", text), text
