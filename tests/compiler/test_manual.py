import re

from tools.generate import ROOT


def test_the_files_in_the_writers_manual_make_a_clean_pack(desk):
    manual = (ROOT / "docs/writing-packs.md").read_text("utf-8")
    files = re.findall(r"```yaml\n# (fair/\S+)\n(.*?)```", manual, re.DOTALL)
    for name, text in files:
        desk.write(name, text)
    desk.accepts()
    assert desk.fields("event.fair.giant_marrow", "ja")["title"] == "酒場のうわさ"
