"""Tunes are made from their notes, and heard only where they can be."""

from itertools import count, pairwise

import pygame
import pytest

from tests.runtime.view.tall_inn import tall_inn
from thetree.view.sound import RATE, Sounds, samples_of
from treeschema.kinds.sound import Sound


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
    sounds.set_volume(50)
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
    sounds.set_volume(volume)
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
