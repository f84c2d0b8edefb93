"""Sounds that overlap, and sound on a computer without a device, where opening one takes seconds."""

import pygame
import pytest
from pygame._sdl2 import audio

from golfcards.app.platform import sound


@pytest.fixture
def play(monkeypatch):
    """Plays a sound, a minute after the last."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    sounds = sound.Sounds()

    def play():
        sounds.play("flip")
        sounds.update(60, 1, True)

    yield play
    pygame.mixer.quit()


def test_windows_opens_the_mixer_only_once_it_has_a_device(play, monkeypatch):
    monkeypatch.setattr(sound, "_COUNT_DEVICES_FIRST", True)
    with monkeypatch.context() as patch:
        patch.setattr(audio, "get_audio_device_names", lambda capture: [])
        patch.setattr(pygame.mixer, "init", lambda *_: pytest.fail("This would take 8 seconds."))
        play()
    play()
    assert pygame.mixer.get_busy()


@pytest.mark.parametrize(("seconds", "tries"), [(0.01, 3), (8, 1)])
def test_a_try_that_froze_the_window_is_not_made_again(play, monkeypatch, seconds, tries):
    spent = []

    def fail(*_):
        spent.append(seconds)
        raise pygame.error("No device")

    monkeypatch.setattr(sound.time, "monotonic", lambda: sum(spent))
    monkeypatch.setattr(pygame.mixer, "init", fail)
    for _ in range(3):
        play()
    assert len(spent) == tries


def test_sounds_that_overlap_at_full_volume_cannot_clip(play):
    sounds = sound.Sounds()
    for name in ("win", "chain12", "chain11", "bloom"):
        sounds.play(name)
        sounds.update(0.01, 1, True)
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        levels = [channel.get_volume() for channel in channels if channel.get_busy()]
        assert max(levels) == 1 and sum(levels) * sound.LOUDEST < 1
    assert sorted(levels, reverse=True) == list(sound.VOICES)
