"""What the colours of the overlays mean."""

from pydantic import Field

from packschema.model import Definition, Model
from packschema.scalars import Label
from treeschema.kinds.art import Colour


class Tones(Model):
    """The four colours of every overlay."""

    good: Colour = Field(description="All is well.")
    fair: Colour = Field(description="Worth watching.")
    bad: Colour = Field(description="Needs mending.")
    plain: Colour = Field(description="Neither good nor bad.")


class Legend(Model):
    """An overlay's name, and what each colour means in it. A colour that is left out is not listed."""

    title: Label = Field(description="Its name.")
    good: Label | None = Field(None, description="What the `good` colour marks.")
    fair: Label | None = Field(None, description="What the `fair` colour marks.")
    bad: Label | None = Field(None, description="What the `bad` colour marks.")
    plain: Label | None = Field(None, description="What the `plain` colour marks.")


class Legends(Definition):
    """The colours and words of the overlays. A game has one."""

    tones: Tones = Field(description="The colours, which the preview of building uses too.")
    crowding: Legend = Field(description="How full the ways and the queues are.")
    dirt: Legend = Field(description="How clean the rooms and ways are.")
    mana: Legend = Field(description="Where Mana flows, and who goes short.")
    support: Legend = Field(description="What holds the inn up.")
    heat: Legend = Field(description="Where Heat comes from, and what is hidden.")
    paths: Legend = Field(description="For debugging: the graph of ways.")
    unreachable: Legend = Field(description="For debugging: who can get where from the entrance.")
    zones: Legend = Field(description="For debugging: zones and footprints.")
    support_graph: Legend = Field(description="For debugging: the weight and capacity of each stretch of floor.")
    mana_networks: Legend = Field(description="For debugging: each network and its supply.")
    queues: Legend = Field(description="For debugging: queues and service slots.")
    reservations: Legend = Field(description="For debugging: goods that are set aside.")
    utility: Legend = Field(description="For debugging: each guest's best choices.")
    tasks: Legend = Field(description="For debugging: who has which task.")
    scrutiny: Legend = Field(description="For debugging: exposure, and what an inspector would look at.")
    locks: Legend = Field(description="For debugging: who is held by an event.")
