"""Tunes are made from their notes, and heard only where they can be."""

from dataclasses import replace
from itertools import count, pairwise

import pygame
import pytest

from tests.compiler.recordings import RATTLE, forged, wav
from tests.runtime.trade.small_inn import tuned
from tests.runtime.view.little_inn import inn, morning
from tests.runtime.view.tall_inn import tall_inn
from tests.support import core_bundle
from thetree.view.sound import RATE, Sounds, samples_of
from treeschema.kinds.sound import Sound, Soundscape


@pytest.fixture
def driver(monkeypatch):
    pygame.mixer.quit()
    yield lambda name: monkeypatch.setenv("SDL_AUDIODRIVER", name)
    pygame.mixer.quit()


def listen(sounds, game, frames=100):
    """Whether anything is heard."""
    heard = False
    for _ in range(frames):
        sounds.follow(game.snapshot())
        heard |= pygame.mixer.get_busy()
    return heard


def test_a_note_has_its_pitch_and_neither_clicks_nor_clips():
    samples = samples_of(Sound(voice="flute", notes="A4", ring_ms=1000, volume_percent=100))
    assert len(samples) == RATE
    assert sum(before < 0 <= after for before, after in pairwise(samples)) == pytest.approx(440, abs=2)
    assert abs(samples[0]) + abs(samples[-1]) < 10
    assert 10_000 < max(samples) < 2**15 - 1


def test_with_no_audio_device_there_is_silence_and_no_complaint(driver, capfd):
    driver("none-such")
    game = tall_inn()
    sounds = Sounds(game.bundle)
    sounds.set_volume(50, 50)
    sounds.play("click")
    for _ in range(60):
        game.step()
        sounds.follow(game.snapshot())
    assert not sounds.audible
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("volume", [0, 40])
def test_a_cue_is_heard_unless_the_volume_is_off(driver, volume):
    driver("dummy")
    game = tall_inn()
    sounds = Sounds(game.bundle)
    sounds.set_volume(volume, 0)
    sounds.play("alarm")
    assert listen(sounds, game) == bool(volume)


def test_the_inn_is_quiet_until_a_guest_arrives(driver):
    driver("dummy")
    game = tall_inn()
    sounds = Sounds(game.bundle, seconds=count().__next__)
    assert not listen(sounds, game)
    while not game.top_bar().guests:
        game.step()
    assert listen(sounds, game)


def playing(content):
    """What is heard of a sound whose file holds these bytes."""
    recorded = {"voice": None, "notes": None, "ring_ms": 400, "file": "a.ogg"}
    bundle = tuned(core_bundle(), {"sound.ui.click": recorded})
    Sounds(replace(bundle, assets={"a.ogg": content})).play("click")
    return pygame.mixer.Channel(0).get_sound()


@pytest.mark.parametrize("content", [RATTLE, wav(4000)], ids=["ogg", "wav"])
def test_a_file_is_played_whole_at_its_volume(driver, content):
    driver("dummy")
    sound = playing(content)
    assert (sound.get_length(), sound.get_volume()) == pytest.approx((0.5, 0.3), abs=0.03)


@pytest.mark.parametrize(
    "content", [b"", RATTLE[:-9], wav(61 * 8000), forged(1, 200, bytes(400))], ids=["empty", "cut", "long", "forged"]
)
def test_a_bad_file_in_a_bundle_is_silent(driver, content):
    driver("dummy")
    assert playing(content) is None


def test_a_choices_sound_is_heard_once_in_the_window(sit_down, monkeypatch):
    started = []
    monkeypatch.setattr(Sounds, "_start", lambda _, sound_id: started.append(sound_id))
    player = sit_down(inn("sound.t.gong: {voice: bell, notes: C4}\n" + morning("{play_sound: sound.t.gong}")))
    player.wait(2000)
    assert "sound.t.gong" not in started
    player.click("Go on")
    player.wait(500)
    assert started.count("sound.t.gong") == 1


@pytest.mark.parametrize(("volume", "music"), [(0, 40), (40, 0)])
def test_music_has_its_own_volume(driver, volume, music):
    driver("dummy")
    game = tall_inn()
    sounds = Sounds(game.bundle)
    sounds.set_volume(volume, music)
    sounds.play_tune(game.bundle.registry.only(Soundscape).ambience.day[0])
    assert listen(sounds, game, 1000) == bool(music)
