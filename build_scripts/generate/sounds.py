"""Synthesises the table's sounds into assets/sounds. Run it as `python build_scripts/generate/sounds.py`."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.paths import ASSETS

Signal = NDArray[np.float64]

RATE = 44_100
SEED = 52


def _clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _hiss(random: np.random.Generator, seconds: float, pitch: float, octaves: float) -> Signal:
    """Noise in a band around `pitch`."""
    count = len(_clock(seconds))
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    band = np.exp(-((np.log2(hertz / pitch) / octaves) ** 2))
    noise = np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * band, count)
    return np.asarray(noise / np.abs(noise).max())


def _ring(seconds: float, *partials: tuple[float, float, float]) -> Signal:
    """Something struck. Each partial is a pitch, a strength and the seconds it takes to fade."""
    t = _clock(seconds)
    return np.asarray(sum(gain * np.sin(2 * np.pi * pitch * t) * np.exp(-t / fade) for pitch, gain, fade in partials))


def _together(*parts: tuple[float, Signal]) -> Signal:
    """Sounds, each starting at its own time."""
    out = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        out[round(start * RATE) :][: len(part)] += part
    return out


def _slide(random: np.random.Generator, seconds: float, pitch: float) -> Signal:
    """A card over cloth."""
    t = _clock(seconds) / seconds
    return np.asarray(_hiss(random, seconds, pitch, 1.2) * np.sin(np.pi * t**0.6) ** 2)


def _tap(random: np.random.Generator, pitch: float, fade: float) -> Signal:
    return _hiss(random, fade * 7, pitch, 1.3) * np.exp(-_clock(fade * 7) / fade)


def _clack(random: np.random.Generator) -> Signal:
    """Clay on clay."""
    pitch = random.uniform(2_300, 2_900)
    body = _ring(0.06, (pitch, 0.6, 0.007), (pitch * 1.58, 0.45, 0.005), (pitch * 2.31, 0.25, 0.003))
    return _together((0, body), (0, 0.7 * _tap(random, 3_200, 0.003)))


def _knock(random: np.random.Generator) -> Signal:
    body = _ring(0.14, (165, 1, 0.022), (310, 0.6, 0.014), (560, 0.35, 0.008))
    return _together((0, body), (0, 0.4 * _tap(random, 900, 0.005)))


def _note(semitones: int, fade: float) -> Signal:
    """A soft mallet on a bar, `semitones` above middle C."""
    pitch = 261.63 * 2 ** (semitones / 12)
    tone = _ring(fade * 5, (pitch, 1, fade), (pitch * 2, 0.2, fade / 2), (pitch * 4, 0.08, fade / 5))
    t = _clock(fade * 5)
    return np.asarray(tone * np.minimum(1, t / 0.004) * np.minimum(1, (t[-1] - t) / fade))


def _tune(notes: list[int], step: float, fade: float) -> Signal:
    return _together(*((i * step, _note(note, fade)) for i, note in enumerate(notes)))


def compose() -> dict[str, tuple[Signal, float]]:
    """Each sound with its peak level. The ones heard most are the quietest."""
    random = np.random.default_rng(SEED)
    raked = [(i * 0.032 + random.uniform(0, 0.02), _clack(random) * random.uniform(0.4, 1)) for i in range(11)]
    return {
        "deal": (_together((0, _slide(random, 0.1, 3_000)), (0.07, 0.5 * _tap(random, 700, 0.007))), 0.16),
        "flip": (_together((0, 0.4 * _slide(random, 0.07, 2_400)), (0.055, _tap(random, 1_500, 0.009))), 0.26),
        "chip": (_together((0, _clack(random)), (0.05, 0.6 * _clack(random)), (0.082, 0.3 * _clack(random))), 0.28),
        "pot": (_together((0, 0.25 * _slide(random, 0.42, 900)), *raked), 0.28),
        "fold": (_together((0, _slide(random, 0.2, 1_300)), (0.05, 0.6 * _slide(random, 0.17, 1_900))), 0.14),
        "check": (_together((0, _knock(random)), (0.125, 0.8 * _knock(random))), 0.36),
        "turn": (_tune([14, 19], 0.09, 0.09), 0.17),
        "win": (_tune([12, 16, 19, 24], 0.085, 0.15), 0.26),
        "wild": (_tune([26, 31, 33, 38], 0.045, 0.08), 0.15),
        "error": (_tune([-1, -4], 0.09, 0.04), 0.22),
        "pass": (_together(*((i * 0.09, _slide(random, 0.34, 1_500 + 500 * i)) for i in range(3))), 0.18),
        "fist": (_together((0, _knock(random)), (0.02, 0.12 * _clack(random))), 0.2),
        "count": (_together(*((i * 0.3, (0.6 + 0.2 * i) * _knock(random)) for i in range(3))), 0.26),
        "open": (_together((0, 1.6 * _knock(random)), *raked[:4], (0.03, 0.7 * _tune([7, 14], 0, 0.13))), 0.3),
        "fanfare": (
            _together((0, _tune([7, 12, 16, 19], 0.07, 0.08)), (0.3, _tune([12, 19, 24, 28], 0.01, 0.14))),
            0.3,
        ),
    }


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (signal, peak) in compose().items():
        # Both ends rest at zero, or the speaker would click.
        index = np.arange(len(signal))
        eased = signal * np.minimum(1, index / 12) * np.minimum(1, index[::-1] / 200)
        samples = np.round(eased / np.abs(eased).max() * peak * 32_767).astype("<i2")
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    write(ASSETS / "sounds")
