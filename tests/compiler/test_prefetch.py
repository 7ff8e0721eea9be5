import multiprocessing
from unittest.mock import Mock

import pytest

from packc import prefetch, sharing
from packc.cache import Cache
from packc.pipeline import compile_packs
from packc.read.disk import Disk
from tests.benchmarks import large_pack
from tests.compiler.desk import event


@pytest.mark.parametrize("can_start_processes", [True, False])
def test_sharing_the_reading_among_processes_changes_no_finding(tmp_path, monkeypatch, can_start_processes):
    large_pack.write(tmp_path / "large", 6)
    books = sorted((tmp_path / "large/events").iterdir())
    books[0].write_text(books[0].read_text().replace("title:", "titel:", 1))
    books[1].write_text(books[1].read_text() + "broken: [\n")
    edited = books[2].read_text().partition(":")[0].split()[-1]
    (tmp_path / "large/patch.yaml").write_text(f"patch.large.it: {{select: {edited}, edit: {{chance: 101}}}}\n")
    alone = compile_packs([tmp_path / "large"])

    monkeypatch.setattr(prefetch, "LEAST_SHARED_BYTES", 0)
    monkeypatch.setattr("packc.prefetch._usable_processors", lambda: 2)
    if not can_start_processes:
        monkeypatch.setattr("multiprocessing.process.BaseProcess.start", Mock(side_effect=OSError))
    shared = compile_packs([tmp_path / "large"], cache=Cache(only_checks=True))
    assert {"unknown-field", "yaml-syntax", "invalid-value"} <= {it.code for it in alone.findings}
    assert (shared.findings, shared.content.facts) == (alone.findings, alone.content.facts)


@pytest.mark.skipif(not sharing.FORKS, reason="only a forked process helps with the rules")
def test_rules_that_another_process_ran_give_their_findings_and_have_their_files_watched(desk, monkeypatch):
    desk.pack(event("a", "conditions: [{has_flag: never_set}]"))
    alone = compile_packs([desk.root], disk := Disk())

    monkeypatch.setattr(prefetch, "LEAST_SHARED_BYTES", 0)
    monkeypatch.setattr("packc.prefetch._usable_processors", lambda: 2)
    # The other process gets every job.
    monkeypatch.setattr(sharing, "_claimed", lambda _, numbers: numbers if multiprocessing.parent_process() else ())
    shared = compile_packs([desk.root], shared_disk := Disk(), Cache(only_checks=True))
    assert shared.findings == alone.findings != []
    assert set(shared_disk.observations) == set(disk.observations)


def test_after_an_edit_no_other_file_of_events_or_art_is_parsed(tmp_path):
    large_pack.write(tmp_path / "large", 4)
    # The cache of `packc validate`, which alone keeps typed definitions, such as the sprites that name images.
    cache = Cache([tmp_path / "large"], only_checks=True)
    compile_packs([tmp_path / "large"], cache=cache)
    edited = next((tmp_path / "large/events").iterdir())
    edited.write_text(edited.read_text().replace("Pretend to be", "Pretend to be fast", 1))

    library = compile_packs([tmp_path / "large"], cache=cache).content.library
    kinds = ("event.", "sprite.")
    files = {entry.file for key, entry in library.definitions.items() if key.startswith(kinds)}
    parsed = [it.path for it in files if "document" in vars(it) and ("large" in it.path or "/art/" in it.path)]
    assert parsed == [str(edited)]


def test_a_rule_that_has_passed_runs_again_when_what_it_sees_is_edited(desk):
    cache = Cache()
    desk.pack("facility.food.cafeteria: {override: true, build_gold: 1}")
    assert compile_packs([desk.root], cache=cache).findings == []
    desk.pack("facility.food.cafeteria: {override: true, footprint: {width: 12}}")
    assert "impossible-layout" in [it.code for it in compile_packs([desk.root], cache=cache).findings]
