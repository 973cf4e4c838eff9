import wave

import numpy as np
import pygame
import pytest

from build_scripts.generate import sounds
from game.paths import ASSETS
from game.ui.platform import sound
from game.ui.platform.sound import NAMES, Sounds


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def heard(monkeypatch):
    """The volume of each clip played."""
    volumes = []

    class Clip(pygame.mixer.Sound):
        def play(self):
            volumes.append(self.get_volume())

    monkeypatch.setattr(pygame.mixer, "Sound", Clip)
    return volumes


def samples(file):
    with wave.open(str(file)) as clip:
        return np.frombuffer(clip.readframes(clip.getnframes()), "<i2") / 32_768


def test_the_device_opens_at_the_first_sound_that_can_be_heard():
    sounds = Sounds(0)
    sounds.play("deal")
    sounds.volume = 0.5
    assert not pygame.mixer.get_init()
    sounds.play("deal")
    assert pygame.mixer.get_init()


def test_every_sound_plays_at_the_volume_of_the_moment(heard):
    sounds = Sounds(1)
    for name in NAMES:
        sounds.play(name)
        sounds.volume = 0.25
    assert heard == [1] + [0.25] * (len(NAMES) - 1)


def test_nine_antes_in_one_frame_make_one_clink(heard, monkeypatch):
    sounds = Sounds(1)
    monkeypatch.setattr(sound, "monotonic", lambda: 100.0)
    for _ in range(9):
        sounds.play("chip")
    assert len(heard) == 1
    monkeypatch.setattr(sound, "monotonic", lambda: 100.2)
    sounds.play("chip")
    assert len(heard) == 2


def test_a_machine_without_a_device_is_quiet_and_is_asked_once(heard, monkeypatch):
    sounds = Sounds(1)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds.play("win")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.play("pot")
    assert not heard
    assert not pygame.mixer.get_init()


def test_a_missing_or_damaged_file_is_only_silence(heard, monkeypatch, tmp_path):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds" / "win.wav").write_bytes(b"not a sound")
    monkeypatch.setattr(sound, "ASSETS", tmp_path)
    sounds = Sounds(1)
    sounds.play("win")
    sounds.play("pot")
    assert not heard


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_quiet_and_does_not_click(name):
    signal = samples(ASSETS / "sounds" / f"{name}.wav")
    assert len(signal) < sounds.RATE * 1.1
    assert 0.1 < np.abs(signal).max() < 0.4
    assert signal[0] == signal[-1] == 0


def test_the_shipped_sounds_are_what_the_generator_makes(tmp_path):
    sounds.write(tmp_path / "made")
    assert {file.stem for file in (tmp_path / "made").iterdir()} == set(NAMES)
    for file in (tmp_path / "made").iterdir():
        assert np.abs(samples(file) - samples(ASSETS / "sounds" / file.name)).max() < 1e-4
