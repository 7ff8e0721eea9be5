"""Sound: short tunes that the game plays from their notes, and recordings."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from packschema.markers import Asset, Ref
from packschema.model import Definition, Mistake, Model, Word
from packschema.scalars import Range
from treeschema.audio import MAX_SOUND_SECONDS

REST = "-"
MAX_TUNE_MS = 8000
_OF_A_TUNE = ("voice", "notes", "step_ms", "ring_ms")
_NOTE = re.compile(r"([A-G])([#b]?)([2-7])")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

SoundId = Annotated[str, Ref(("sound",))]


def semitones_of(note: str) -> int:
    """Gives a note's semitones above A4, which is 440 Hz."""
    if not (found := _NOTE.fullmatch(note)):
        raise Mistake(f"`{note}` is not a note", help=f"write one from `C2` to `B7`, as in `F#4`, or `{REST}` to rest")
    letter, accidental, octave = found.groups()
    return _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * (int(octave) - 4) - _SEMITONES["A"]


def _read_notes(typed: str) -> str:
    notes = typed.split()
    if not [semitones_of(note) for note in notes if note != REST]:
        raise Mistake("there is no note to play", help="write notes with spaces between them, as in `C5 E5 G5`")
    return " ".join(notes)


class Voice(Word):
    BELL = "bell"
    FLUTE = "flute"
    HARP = "harp"
    WOOD = "wood"


class Sound(Definition):
    """A short tune, or a recording."""

    voice: Voice | None = Field(None, description="The instrument that plays `notes`.")
    notes: Annotated[str, AfterValidator(_read_notes)] | None = Field(
        None, description="As in `C5 E5 - G5`, where `-` is a rest."
    )
    file: Annotated[str, Asset((".ogg", ".wav"))] | None = Field(
        None, description=f"An OGG Vorbis or WAV file of up to {MAX_SOUND_SECONDS} seconds, in place of `notes`."
    )
    step_ms: Annotated[int, Range(10, 2000)] = Field(110, description="From one note or rest to the next.")
    ring_ms: Annotated[int, Range(20, 3000)] = Field(400, description="How long each note takes to die away.")
    volume_percent: Annotated[int, Range(1, 100)] = Field(50, description="How loud it is at full volume.")

    @model_validator(mode="after")
    def _is_one_sound(self) -> Self:
        if self.file:
            fields = type(self).model_fields
            if idle := [f"`{name}`" for name in _OF_A_TUNE if getattr(self, name) != fields[name].default]:
                raise Mistake("a sound is a tune or a `file`, not both", at=("file",), help=f"remove {', '.join(idle)}")
        elif not self.notes:
            raise Mistake("this sound has nothing to play", help="give it `notes` or a `file`", code="missing-field")
        elif not self.voice:
            raise Mistake("`notes` needs a `voice` to play them", help="add `voice: bell`", code="missing-field")
        return self

    @model_validator(mode="after")
    def _is_short(self) -> Self:
        if self.notes and (length := len(self.notes.split()) * self.step_ms) > MAX_TUNE_MS:
            raise Mistake(f"this tune lasts {length:,} ms, and the most is {MAX_TUNE_MS:,}", at=("notes",))
        return self


class Cue(Word):
    """An occasion for a sound."""

    CLICK = "click"
    OPEN = "open"
    CLOSE = "close"
    CONFIRM = "confirm"
    REFUSE = "refuse"
    PLACE = "place"
    PAGE = "page"
    NOTICE = "notice"
    ALARM = "alarm"
    ARRIVAL = "arrival"
    COINS = "coins"
    HAMMER = "hammer"
    BUILT = "built"
    RANK = "rank"
    DAWN = "dawn"
    DUSK = "dusk"


class Ambience(Model):
    """Tunes that are heard in turn while the clock runs."""

    day: tuple[SoundId, ...] = Field((), max_length=32, description="From sunrise.")
    night: tuple[SoundId, ...] = Field((), max_length=32, description="From sunset.")
    every_seconds: Annotated[int, Range(2, 600)] = Field(12, description="Real seconds from one to the next.")


class Soundscape(Definition):
    """Which sound is heard when. A game has one."""

    cues: dict[Cue, SoundId] = Field(description="The sound for each occasion. One that is left out is silent.")
    ambience: Ambience = Field(description="Tunes that are heard in turn while the clock runs.")
