"""`validate --baseline`, and the fingerprints that it shares with JSON and SARIF."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from packc.diagnostics.baseline import read_baseline, render_baseline, sift
from packc.diagnostics.finding import RefusalError
from packc.diagnostics.fingerprints import identify
from packc.diagnostics.formats import render_json, render_sarif
from packc.read.disk import Disk
from tests.compiler.desk import does, event

UNREAD = event("a", does("set_flag: t_one"))
OTHER = event("b", does("set_flag: t_two"))
CHECK = ("validate", "mod", "--baseline", "known.json")


def prints(desk, *paths):
    return [it.fingerprint for it in identify(desk.findings(*paths))]


def test_known_warnings_pass_new_ones_fail_and_mended_ones_are_pointed_out(desk):
    desk.pack(UNREAD)
    assert "Wrote known.json, with 1 known warning." in desk.run(*CHECK, "--update-baseline").stderr
    done = desk.run(*CHECK, "--strict", "--each")
    assert (done.returncode, done.stdout, done.stderr) == (
        0,
        "No findings.\n",
        "The baseline passed 1 known warning.\n",
    )
    desk.pack(OTHER)
    done = desk.run(*CHECK, "--format", "github")
    assert (done.returncode, done.stdout.count("::warning"), "1 warning that did not" in done.stderr) == (1, 1, True)
    assert desk.run("validate", "mod").returncode == 0


def test_a_fingerprint_outlasts_moved_lines_files_and_folders_and_another_layout(desk):
    desk.pack(UNREAD)
    before = render_baseline(identify(desk.findings()))
    shutil.rmtree(desk.root / "mod")
    desk.pack("# Nothing here now.", at="deep/down")
    block = "automatic_actions:\n    - add_value: {faith: 1}\n    - set_flag: 't_one'"
    desk.write("deep/down/more/f.yml", ("\n\n" + event("z") + event("a", block)).replace("\n", "\r\n"))
    assert render_baseline(identify(desk.findings())) == before
    shutil.make_archive(desk.root / "zipped", "zip", desk.root / "deep")
    assert render_baseline(identify(desk.findings("zipped.zip"))) == before
    (entry,) = json.loads(before)["diagnostics"]
    assert (entry["pack"], entry["at"]) == ("mod", "event.t.a.automatic_actions.set_flag")


@pytest.mark.parametrize(
    ("content", "new"),
    [
        (UNREAD + OTHER, 1),
        (event("a", does("set_flag: t_other")), 1),
        (event("a", does("set_flag: t_one", "set_flag: t_more")), 1),
        (UNREAD, 0),
    ],
)
def test_another_warning_of_the_same_kind_is_new(desk, content, new):
    desk.pack(UNREAD)
    known = frozenset(prints(desk))
    desk.pack(content)
    assert len(sift(identify(desk.findings()), known).new) == new


def test_two_findings_that_are_alike_are_counted(desk):
    desk.pack(UNREAD)
    (finding,) = desk.findings()
    assert len(sift(identify([finding, finding]), frozenset(prints(desk))).new) == 1


def test_an_error_is_never_excused_and_no_baseline_is_written_beside_one(desk):
    desk.pack(event("a", "priorty: 1"))
    assert len(sift(identify(desk.findings()), frozenset(prints(desk))).new) == 1
    assert (desk.run(*CHECK, "--update-baseline").returncode, (desk.root / "known.json").exists()) == (1, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_the_json_format_prints_is_a_baseline(desk, encoding):
    desk.pack(UNREAD + OTHER)
    path = desk.write("known.json", render_json(identify(desk.findings())).encode(encoding))
    assert read_baseline(Disk(), path) == set(prints(desk))


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (None, "does not exist"),
        ("", "is empty"),
        ('{"diagnostics": [\n<<<<<<< HEAD\n', "not valid JSON at line 2"),
        ('{"diagnostics": [{"code": "a"}]}', "not a list of warnings"),
        ("[" * 100_000, "not a list of warnings"),
        (b"\x89PNG\xff", "not a list of warnings"),
    ],
    ids=range(6),
)
def test_a_missing_or_damaged_baseline_is_refused_with_the_cause(desk, content, says):
    path = desk.root / "known.json" if content is None else desk.write("known.json", content)
    with pytest.raises(RefusalError, match=f"{says}.*--update-baseline"):
        read_baseline(Disk(), path)


@pytest.mark.parametrize("name", ["mod/e.yaml", "package.json"])
def test_no_other_file_is_written_over(desk, name):
    desk.pack(UNREAD)
    desk.write("package.json", '{"name": "mine"}')
    before = (desk.root / name).read_bytes()
    assert desk.run("validate", "mod", "--baseline", name, "--update-baseline").returncode == 1
    assert (desk.root / name).read_bytes() == before


def test_watching_follows_the_baseline_too(desk):
    desk.pack(UNREAD)
    command = [Path(sys.executable).with_name("packc"), *CHECK, "--watch"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8") as watcher:
        try:
            assert "does not exist" in watcher.stderr.readline()
            desk.write("known.json", render_baseline(identify(desk.findings())))
            assert any("passed 1 known warning" in line for line in watcher.stderr)
        finally:
            watcher.kill()


def test_sarif_has_what_code_scanning_requires(desk):
    desk.pack(UNREAD + OTHER)
    (run,) = json.loads(render_sarif(identify(desk.findings())))["runs"]
    assert [it["partialFingerprints"]["primaryLocationLineHash"] for it in run["results"]] == prints(desk)
    for rule in run["tool"]["driver"]["rules"]:
        assert rule["help"]["text"].startswith(rule["shortDescription"]["text"])
        assert all(0 < len(rule[it]["text"]) <= 1024 for it in ("shortDescription", "fullDescription"))
