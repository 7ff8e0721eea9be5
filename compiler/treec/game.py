"""The Tree, as `packc` knows it. The models are imported only when packs are read, so that `--help` is quick."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from packc.game import Game, Wording

if TYPE_CHECKING:
    from packc.edit.local_names import LocalNames
    from packc.link.edits import ConflictResolver, Edit
    from packc.link.shapes import Record
    from packc.read.nodes import Node, Table
    from packc.rules import Rules
    from packschema.kinds import Schema

_EVENTS = """\
# yaml-language-server: $schema=.schemas/content.schema.json

event.PACK.lost_goat:
  title: A lost goat
  text: A goat has climbed to the third bough, and will not discuss it.
  trigger: morning
  priority: 100
  choices:
    ladder:
      text: Hire a ladder
      result: The goat comes down by the stairs.
      cost: {gold: 20}
      actions:
        - add_value: {reputation: 2}
    leave:
      text: Let it be
"""
_TESTS = """\
# yaml-language-server: $schema=../.schemas/test.schema.json

test.PACK.a_ladder_is_admired:
  given: {gold: 100, reputation: 10}
  steps:
    - wait_for: {event: event.PACK.lost_goat}
    - choose: ladder
    - expect: [{gold: {eq: 80}}, {reputation: {eq: 12}}]
"""


class TheTree(Game):
    wording = Wording(
        title="The Tree",
        pack="harvest_fair",
        other_pack="hard_times",
        id="event.fair.opening",
        new_id="event.fair.first_day",
        shown_id="facility.food.cafeteria",
        symbols="an ID, a flag or a counter",
        renaming_inside="For a name inside an event, OLD is EVENT.role.NAME, EVENT.choice.NAME or EVENT.label.NAME.",
        starter="an event, a test",
        next_step="To see its event: packc play {folder} --watch",
    )
    base_pack = "core"
    default_packs = ("rootlands",)
    starter = {"events.yaml": _EVENTS, "tests/events.yaml": _TESTS}  # noqa: RUF012 - a Mapping, never changed
    catalogue = Path(__file__).with_name("catalogue")
    primer = Path(__file__).with_name("cache.primer")
    title_fields = ("title", "display_name")
    outline_field = "choices"
    packages = ("treec", "treeschema")

    @cached_property
    def schema(self) -> "Schema":
        from treec.words import schema_with_words

        return schema_with_words(self.packs)

    @cached_property
    def schema_files(self) -> Sequence[Path]:
        from treec.words import WORDS_BY_KIND

        return [self.packs / file for file, _ in WORDS_BY_KIND.values()]

    @cached_property
    def rules(self) -> "Rules":
        from treec.rules import RULES

        return RULES

    @cached_property
    def local_names(self) -> "LocalNames":
        from treec.edit.local_names import EventNames

        return EventNames()

    def merge(
        self, resolver: "ConflictResolver", shape: "Record", base: "Table | None", edits: "Sequence[Edit]"
    ) -> "Node | None":
        from treec.edit.overrides import merge_definition

        return merge_definition(resolver, shape, base, edits)

    @cached_property
    def commands(self) -> Sequence[Callable[..., None]]:
        """The toolkit's are listed too, which gives `--help` its order."""
        from packc.cli import build, explain, locale, lsp, new, package, rename, schema, show, validate
        from treec.cli import balance, diff, explore, graph, play, reach, test

        writing = (new, validate, build, package, play, show, explain, graph, rename, locale, schema, lsp)
        return [getattr(it, it.__name__.rpartition(".")[2]) for it in (*writing, test, explore, reach, diff, balance)]
