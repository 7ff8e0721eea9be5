import re
from base64 import b64encode
from html.parser import HTMLParser

import yaml

from tests.compiler.test_assets import png
from tests.support import CORE
from tools.generate import ROOT, balance_report
from treec.economy.tables.report import BalanceReport

NASTY = "</style></svg><script>alert(1)</script>\"'"


def test_the_committed_report_is_not_stale():
    committed = (ROOT / "docs/balance.yaml").read_text("utf-8")
    assert committed == balance_report(), "run `python -m tools.generate`"


def test_the_command_prints_the_committed_report_and_the_manual_names_each_section(desk):
    printed = desk.run("balance", str(CORE.parent / "rootlands")).stdout
    assert printed == (ROOT / "docs/balance.yaml").read_text("utf-8")
    named = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/balance.md").read_text("utf-8").split("\n## ")[1], re.MULTILINE)
    assert [*yaml.load(printed, yaml.CSafeLoader)] == named == [*BalanceReport.__struct_fields__]


def test_in_the_built_in_game_nothing_is_missing_and_every_room_that_charges_pays_for_itself():
    found = yaml.load((ROOT / "docs/balance.yaml").read_text("utf-8"), yaml.CSafeLoader)
    assert found["chain_gaps"] == []
    assert all(it["at_demand"]["payback_days"] for it in found["facilities"] if it["purpose"] == "earns")
    assert all(it["day_percent"] < 100 for it in found["daily_minimum"] if it["consumer"] == "owner")


def test_the_page_needs_no_other_file_and_a_writers_text_stays_text(desk):
    name = yaml.safe_dump(NASTY, default_style='"').strip()
    desk.pack(f"facility.t: {{extends: facility.food.cafeteria, display_name: {name}}}")
    assert desk.run("balance", "-o", "out/page.html").returncode == 0
    tags, links, texts = set(), [], []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            tags.add(tag)
            links.extend(value for key, value in attributes if key in ("href", "src"))

        def handle_data(self, data):
            texts.append(data)

    Reader().feed(page := (desk.root / "out/page.html").read_text("utf-8"))
    assert page.count("<script") == 1
    assert NASTY in texts
    assert {"image", "use"} <= tags
    assert all(it.startswith(("data:image/png;", "#card=", "#at=")) or f'id="{it[1:]}"' in page for it in set(links))


def test_a_report_replaces_only_a_report_and_stays_out_of_packs(desk):
    desk.pack()
    mine = desk.write("notes.yaml", "mine: 1")
    assert "not an earlier report" in desk.run("balance", "mod", "-o", "notes.yaml").stderr
    assert "part of the pack `mod`" in desk.run("balance", "mod", "-o", "mod/report.yaml").stderr
    assert [desk.run("balance", "mod", "-o", "report.yaml").returncode for _ in range(2)] == [0, 0]
    assert (mine.read_text(), (desk.root / "mod/report.yaml").exists()) == ("mine: 1", False)


def test_a_gap_is_reported_though_it_is_an_error(desk):
    desk.pack(
        "item.t: {display_name: T}\nfacility.t: {extends: facility.food.cafeteria, inventory_inputs: {item.t: 1}}"
    )
    found = yaml.load(desk.run("balance").stdout, yaml.CSafeLoader)
    assert [gap["missing_link"] for gap in found["chain_gaps"]] == ["item.t"]
    assert "cannot be had" in desk.run("balance", "--format", "html").stdout


def test_a_png_sprite_is_an_icon_and_an_inn_that_nobody_pays_for_has_a_page(desk):
    desk.pack(
        "sprite.t: {image: it.png, image_frames: 2}\n"
        "guest.t: {extends: guest.pilgrim, sprite: sprite.t}\n"
        "patch.t.free: {select: facility.*, edit: {base_price: 0}}\n"
        "patch.t.nobody: {select: guest.*, edit: {arrivals_per_day: 0}}"
    )
    desk.write("mod/it.png", png())
    assert b64encode(png()).decode() in desk.run("balance", "--format", "html").stdout


def test_a_thing_with_no_picture_has_its_initial(desk):
    desk.pack("item.t: {display_name: '\"Quoted\"'}\nitem.u: {display_name: zest}")
    assert {"&#34;", "Z"} <= set(re.findall('data-letter="([^"]*)"', desk.run("balance", "--format", "html").stdout))


def test_a_report_may_fill_an_empty_file_and_says_when_its_folder_cannot_be_made(desk):
    desk.pack()
    empty = desk.write("empty.yaml", "")
    assert desk.run("balance", "mod", "-o", "empty.yaml").returncode == 0
    assert "facilities" in yaml.load(empty.read_text("utf-8"), yaml.CSafeLoader)
    for name in ("a.yaml", "a.html"):
        assert "no folder `empty.yaml` can be made" in desk.run("balance", "mod", "-o", f"empty.yaml/{name}").stderr
