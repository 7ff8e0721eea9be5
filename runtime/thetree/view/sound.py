"""What the player hears. Tunes are made from their notes, a little in each frame, so that none delays one."""

import io
import math
import os
import time
import wave
from array import array
from collections.abc import Callable, Iterator
from itertools import count
from operator import add
from pathlib import Path

import pygame

from packschema.model import Mistake
from thetree.projections.snapshot import PlayedSound, Snapshot
from treeschema.audio import MIXER_RATE, check_sound_file
from treeschema.bundle import Bundle
from treeschema.kinds.art import Scenery
from treeschema.kinds.sound import REST, Cue, Sound, Soundscape, Voice, semitones_of
from treeschema.scalars import in_window

__all__ = ["Cue", "Sounds", "samples_of"]

RATE = 22_050
_STANDARD_ERROR = 2
_PEAK = 24_000
_CHUNK = 1024
_SOONEST_AGAIN_SECONDS = 2.5
_OVERTONES = {
    Voice.BELL: (2.76, 0.22),
    Voice.FLUTE: (2.0, 0.08),
    Voice.HARP: (2.0, 0.35),
    Voice.WOOD: (3.9, 0.3),
}
"""The pitch and strength of each voice's overtone, against its note's."""


class Sounds:
    """Where there is no audio device, every method does nothing."""

    def __init__(self, bundle: Bundle, seconds: Callable[[], float] = time.monotonic) -> None:
        self._tunes = bundle.registry.all(Sound)
        self._assets = bundle.assets
        self._scape = bundle.registry.only(Soundscape)
        sky = bundle.registry.only(Scenery).sky
        self._daytime = sky.sunrise, sky.sunset
        self._seconds = seconds
        self._volume_percent = self._music_percent = 100
        self._music = {*self._scape.ambience.day, *self._scape.ambience.night}
        self._made: dict[str, pygame.Sound | None] = {}
        """Each sound that has been asked for and is ready, or None if its file cannot be played."""
        self._making: dict[str, Iterator[array[int] | None]] = {}
        self._heard_at: dict[Cue, float] = {}
        self._played: tuple[PlayedSound, ...] = ()
        self._airs = count()
        self._next_air_at = seconds() + self._scape.ambience.every_seconds / 2
        self._before: Snapshot | None = None
        self.audible = _open_mixer()

    def set_volume(self, percent: int, music_percent: int) -> None:
        """Sets the volumes of sounds and of music, which is the ambience, from 0, which is silence, to 100."""
        self._volume_percent, self._music_percent = max(0, min(100, percent)), max(0, min(100, music_percent))
        for sound_id, sound in self._made.items() if self._can_play() else ():
            if sound:
                sound.set_volume(self._volume_of(sound_id))

    def play(self, cue: Cue | str) -> None:
        """Plays an interface cue: `click`, `open`, `close`, `confirm`, `refuse`, `place`, `page`, `notice`, `alarm`."""
        if sound_id := self._scape.cues.get(Cue(cue)):
            self._start(sound_id)

    def play_tune(self, sound_id: str) -> None:
        self._start(sound_id)

    def hear(self, played: tuple[PlayedSound, ...]) -> None:
        """Plays those of the story's latest sounds that it has not been given before."""
        before, self._played = self._played, played
        for sound_id in dict.fromkeys(it.sound_id for it in played if it not in before):
            # A bundle that has just been swapped in may lack it.
            if sound_id in self._tunes:
                self._start(sound_id)

    def follow(self, snapshot: Snapshot | None, *, busy: bool = False) -> None:
        """Call it every frame. It plays the inn's sounds for what has changed, unless the inn is out of earshot.

        Music, which nobody is waiting for, is not made in a `busy` frame.
        """
        before, self._before, now = self._before, snapshot, self._seconds()
        if not (busy and self._making.keys() <= self._music):
            self._make_more()
        if snapshot:
            self.hear(snapshot.sounds)
        if before is None or snapshot is None or before is snapshot:
            return
        for cue in self._cues_between(before, snapshot):
            if now - self._heard_at.get(cue, -math.inf) >= _SOONEST_AGAIN_SECONDS:
                self._heard_at[cue] = now
                self.play(cue)
        ambience = self._scape.ambience
        airs = ambience.day if self._is_day(snapshot) else ambience.night
        if airs and now >= self._next_air_at and not snapshot.top_bar.paused:
            self._next_air_at = now + ambience.every_seconds
            self._start(airs[next(self._airs) % len(airs)])

    def _cues_between(self, before: Snapshot, after: Snapshot) -> list[Cue]:
        was, bar = before.top_bar, after.top_bar
        progress = {site.id: site.progress_percent for site in after.sites}
        happened = {
            Cue.RANK: bar.rank > was.rank,
            Cue.ARRIVAL: bar.guests > was.guests,
            Cue.COINS: bar.services_completed > was.services_completed,
            Cue.HAMMER: any(progress.get(it.id, 0) > it.progress_percent for it in before.sites),
            Cue.BUILT: bar.minute > was.minute and any(it.id not in progress for it in before.sites),
            Cue.DAWN: self._is_day(after) and not self._is_day(before),
            Cue.DUSK: self._is_day(before) and not self._is_day(after),
        }
        return [cue for cue, holds in happened.items() if holds]

    def _is_day(self, snapshot: Snapshot) -> bool:
        return in_window(snapshot.top_bar.minute, self._daytime)

    def _can_play(self) -> bool:
        return self.audible and bool(pygame.mixer.get_init())

    def _start(self, sound_id: str) -> None:
        if not (self._volume_of(sound_id) and self._can_play()):
            return
        if (file := self._tunes[sound_id].file) and sound_id not in self._made:
            self._made[sound_id] = _decode(self._assets[file])
        if sound_id in self._made:
            self._play_made(sound_id)
        else:
            self._making[sound_id] = self._making.pop(sound_id, _render(self._tunes[sound_id]))
            self._make_more()

    def _make_more(self) -> None:
        """The tune that was asked for last comes first, and is played as soon as it is whole."""
        if self._making and self._can_play():
            sound_id = next(reversed(self._making))
            if (samples := next(self._making[sound_id])) is not None:
                del self._making[sound_id]
                self._made[sound_id] = pygame.Sound(file=_as_wav(samples))
                self._play_made(sound_id)

    def _play_made(self, sound_id: str) -> None:
        if sound := self._made[sound_id]:
            sound.set_volume(self._volume_of(sound_id))
            sound.play()

    def _volume_of(self, sound_id: str) -> float:
        """A tune's own volume is in its samples already."""
        sound = self._tunes[sound_id]
        percent = self._music_percent if sound_id in self._music else self._volume_percent
        return percent / 100 * (sound.volume_percent / 100 if sound.file else 1)


def _as_wav(samples: "array[int]") -> io.BytesIO:
    """Wraps a tune's samples, so that the mixer converts them to its own rate."""
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, samples.itemsize, RATE, len(samples), "NONE", ""))
        file.writeframes(samples)
    content.seek(0)
    return content


def _decode(content: bytes) -> pygame.Sound | None:
    # The compiler refuses a bad file, but a bundle may come from anyone.
    try:
        check_sound_file(content)
        return pygame.Sound(file=io.BytesIO(content))
    except (Mistake, pygame.error):
        return None


def _open_mixer() -> bool:
    # With no sound card, ALSA prints a page of errors of its own, which only the file descriptor can stop.
    with Path(os.devnull).open("wb") as nowhere:
        errors = os.dup(_STANDARD_ERROR)
        os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        try:
            pygame.mixer.init(MIXER_RATE, -16, 2, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return False
        finally:
            os.dup2(errors, _STANDARD_ERROR)
            os.close(errors)
    return True


def samples_of(tune: Sound) -> "array[int]":
    """Renders a tune as signed 16-bit samples of one channel, at `RATE` a second."""
    return next(samples for samples in _render(tune) if samples is not None)


def _render(tune: Sound) -> "Iterator[array[int] | None]":
    """Yields None after each millisecond or so of work, and last the samples."""
    assert tune.notes and tune.voice
    notes, step, ring = tune.notes.split(), RATE * tune.step_ms // 1000, RATE * tune.ring_ms // 1000
    mix, loudest = [0.0] * ((len(notes) - 1) * step + ring), 1.0
    for index, note in enumerate(notes):
        for first in range(0, ring, _CHUNK) if note != REST else ():
            part, at = _wave(tune.voice, note, range(first, min(ring, first + _CHUNK)), ring), index * step + first
            mix[at : at + len(part)] = mixed = list(map(add, mix[at : at + len(part)], part))
            loudest = max(loudest, *map(abs, mixed))
            yield None
    gain, samples = _PEAK * tune.volume_percent / 100 / loudest, array("h")
    for first in range(0, len(mix), 8 * _CHUNK):
        samples.extend([round(value * gain) for value in mix[first : first + 8 * _CHUNK]])
        yield None
    yield samples


def _wave(voice: Voice, note: str, span: range, ring: int) -> list[float]:
    turn = math.tau * 440 * 2 ** (semitones_of(note) / 12) / RATE
    pitch, strength = _OVERTONES[voice]
    # An overtone above half the rate would fold back as a whine.
    strength *= turn * pitch < math.pi
    attack, fall = (ring / 4, 1) if voice is Voice.FLUTE else (RATE / 250, 3)
    return [
        (at / attack if at < attack else 1)
        * (left := (1 - at / ring) ** fall)
        * (math.sin(turn * at) + strength * left * math.sin(turn * pitch * at))
        for at in span
    ]
