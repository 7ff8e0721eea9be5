"""Which way setting and clearing a flag move the events that test it."""

from packc.pipeline import compile_packs
from tests.compiler.desk import does, event, needs
from tests.support import CACHE
from treec.analysis.event_graph import event_graph


def test_clearing_a_flag_blocks_what_setting_it_enables_and_the_reverse(desk):
    desk.pack(
        event("sets", does("set_flag: lit"))
        + event("clears", does("clear_flag: lit"))
        + event("light", needs("has_flag: lit"))
        + event("dark", needs("not_has_flag: lit"))
    )
    graph = event_graph(compile_packs([desk.root], cache=CACHE).content, every_event=False)
    assert {(it.source[8:], it.kind, it.target[8:]) for it in graph.links} == {
        ("sets", "enables", "light"),
        ("sets", "blocks", "dark"),
        ("clears", "blocks", "light"),
        ("clears", "enables", "dark"),
    }
