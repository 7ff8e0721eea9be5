import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from packc.cli.app import make_app
from tests.compiler.desk import does, event, override
from tests.platforms import not_on_windows
from treeschema.bundle import read_bundle


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PACKC_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "cache"


def test_exit_codes(desk):
    assert desk.run("validate").returncode == 1
    desk.pack(event("a", does("set_flag: unread")))
    assert desk.run("validate").returncode == 0
    assert desk.run("validate", "--strict").returncode == 1
    assert desk.run("validate", "--format", "xml").returncode == 2


def test_every_format_gives_the_place(desk):
    desk.pack(event("a", "priorty: 1"))
    (found,) = desk.run_json("validate")["diagnostics"]
    assert (found["code"], found["file"], found["line"], found["column"]) == ("unknown-field", "mod/e.yaml", 5, 3)
    assert desk.run("validate", "--format", "github").stdout.startswith("::error file=mod/e.yaml,line=5,col=3,")
    (result,) = json.loads(desk.run("validate", "--format", "sarif").stdout)["runs"][0]["results"]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "mod/e.yaml"},
        "region": {"startLine": 5, "startColumn": 3, "endLine": 5, "endColumn": 10},
    }


@not_on_windows("allows no such file name")
def test_a_writers_text_stays_text(desk):
    desk.pack(event("a", text=r'"\u202e[2J\n::stop-commands::x\n"'))
    desk.write("mod/a,b\n::warning::\x1b.yaml", event("b", r'"\e[31m%0A\r::error::##[x]\u202e": 1'))
    outputs = [desk.run("validate").stdout, desk.run("show", "event.t.a").stdout]
    annotation = desk.run("validate", "--format", "github").stdout
    assert annotation.count("\n") == 1
    assert annotation.startswith("::error file=mod/a%2Cb\\n%3A%3Awarning")
    assert "%250A" in annotation
    assert not any(unsafe in output for output in [*outputs, annotation] for unsafe in ["\x1b", "\u202e", "##["])
    assert not any(line.lstrip().startswith("::") for output in outputs for line in output.splitlines())


def test_colour_is_asked_for_and_no_color_wins(desk, monkeypatch):
    desk.pack(event("a", "priorty: 1"))
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[" in desk.run("validate").stdout
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in desk.run("validate").stdout


def test_build_overwrites_only_a_bundle_and_only_with_a_good_one(desk):
    desk.pack(event("a"))
    assert desk.run("build", "-o", "out/game").returncode == 0
    good = (desk.root / "out/game").read_bytes()
    assert "event.t.a" in read_bundle(desk.root / "out/game").registry.events
    assert desk.run("build", "-o", "mod/e.yaml").returncode == 1
    assert (desk.root / "mod/e.yaml").read_text() == event("a")
    desk.pack(event("a", "priorty: 1"))
    assert desk.run("build", "-o", "out/game").returncode == 1
    assert [path.read_bytes() for path in (desk.root / "out").iterdir()] == [good]


def test_show_says_who_wrote_what(desk):
    desk.pack(event("a", "priority: 10"), "base")
    desk.pack(override("event.t.a", "priority: {add: 5}"), on=["base"])
    assert desk.run_json("show", "event.t.a")["sources"]["priority"] == [
        {"pack": "base", "file": "base/e.yaml", "line": 5},
        {"pack": "mod", "file": "mod/e.yaml", "line": 3},
    ]
    lines = [" ".join(line.split()) for line in desk.run("show", "event.t.a").stdout.splitlines()]
    assert "priority: 15 # mod (mod/e.yaml:3), over base (base/e.yaml:5)" in lines
    assert "did you mean `event.t.a`" in desk.run("show", "event.t.aa").stderr


def test_explain_and_schema(desk):
    assert "Stall #3" in desk.run("explain", "cut-text").stdout
    assert "did you mean `cut-text`" in desk.run("explain", "cut-txt").stderr
    desk.run("schema", "-o", "schemas")
    assert {path.name for path in (desk.root / "schemas").iterdir()} >= {"pack.schema.json", "content.schema.json"}


def _loaded_by(desk, *words, prelude=""):
    script = f"import sys; {prelude}\nfrom packc.cli import main\ntry: main()\nfinally: print(*sys.modules, flush=True)"
    done = subprocess.run(
        [sys.executable, "-c", script, *words], cwd=desk.root, capture_output=True, text=True, check=True
    )
    return done.stdout.split()


def test_validate_loads_no_game_and_an_unchanged_run_no_compiler(desk):
    desk.pack(event("a"))
    assert {"thetree", "pygame", "packc.pipeline"} & set(_loaded_by(desk, "validate")) == {"packc.pipeline"}
    assert {"packc.pipeline", "typer"}.isdisjoint(_loaded_by(desk, "validate"))


def test_an_edit_to_a_text_loads_no_rule_of_the_story(desk):
    desk.pack(event("a"))
    assert "treec.analysis.story" in _loaded_by(desk, "validate")
    desk.pack(event("a", text="Other words"))
    assert {"treec.analysis.story", "treeschema.kinds.facility"}.isdisjoint(_loaded_by(desk, "validate"))


def test_show_uses_what_validate_has_checked(desk):
    desk.pack(event("a"))
    desk.run("validate")
    assert "treec.analysis.story" not in _loaded_by(desk, "show", "event.t.a")


def test_play_hands_the_bundle_to_the_game(desk):
    desk.pack(event("a"))
    told = "'event.t.a' in bundle.registry.events, seed, language, difficulty, scenario"
    spy = f"lambda bundle, seed, difficulty, scenario, language, reloads: print({told})"
    prelude = f"import importlib; importlib.import_module('thetree.cli.play').play_bundle = {spy}"
    words = ["--seed", "7", "--lang", "EN", "--difficulty", "hard", "--scenario", "sandbox"]
    assert "True 7 en hard sandbox" in " ".join(_loaded_by(desk, "play", *words, prelude=prelude))


def test_a_damaged_or_unwritable_cache_is_passed_over(desk, cache, monkeypatch):
    desk.pack(event("a", "priorty: 1"))
    expected = desk.run("validate", "--no-cache").stdout
    assert not cache.exists()
    assert desk.run("validate").stdout == expected
    for file in cache.iterdir():
        file.write_bytes(file.read_bytes().replace(b"priorty", b"tampery")[:-1] + b"?")
    assert desk.run("validate").stdout == expected
    monkeypatch.setenv("PACKC_CACHE_DIR", str(desk.root / "mod/e.yaml/cache"))
    assert desk.run("validate").stdout == expected


def test_a_pipe_gets_utf8_whatever_the_locale(desk, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    desk.pack(event("a", text="収穫祭 {dya}"))
    assert "収穫祭" in desk.run("validate").stdout


def test_a_bundle_is_not_written_where_it_would_be_read_as_content(desk):
    desk.pack(event("a"))
    assert desk.run("build", "-o", "mod/game.yaml").returncode == 1
    assert desk.run("validate").returncode == 0


@pytest.mark.parametrize("command", ["build", "reach", "show", "rename", "locale", "new", "diff", "schema"])
def test_a_command_gives_its_help_and_names_what_it_lacks(command):
    helped, bare = (CliRunner().invoke(make_app(), [command, *words]) for words in (["--help"], []))
    assert (helped.exit_code, bare.exit_code) == (0, 2)
    assert f"Example: packc {command}" in helped.output
    assert "Missing" in bare.output
