"""What a finished file must measure, once it is decoded."""

from dataclasses import dataclass

import numpy as np

from dsp import RATE, Signal, rms, samples

MUSIC_LEVEL = -24.0
EFFECT_LEVEL = -21.0
MAX_BYTES = int(1.3 * 1024 * 1024)


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    low: float = -np.inf
    high: float = np.inf

    @property
    def ok(self) -> bool:
        return self.low <= self.value <= self.high

    def __str__(self) -> str:
        return f"{self.name} {self.value:6.1f}" + ("" if self.ok else f" (NOT {self.low:g} to {self.high:g})")


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))


def peak(signal: Signal) -> float:
    return decibels(float(np.max(np.abs(signal))))


def loudest(signal: Signal) -> float:
    """The RMS level of the loudest 0.3 s. Unlike the whole file's, it does not depend on the length of the tail."""
    width, energy = samples(0.3), np.cumsum(signal**2)
    return decibels(float(np.sqrt(np.max(energy[width:] - energy[:-width]) / width)))


def seam(loop: Signal) -> float:
    """The step from the last sample to the first, in decibels against the largest step within 5 ms of it."""
    width = samples(0.005)
    before, after = loop[-width:], loop[:width]
    return decibels(abs(float(after[0] - before[-1]))) - max(peak(np.diff(before)), peak(np.diff(after)))


def common(signal: Signal) -> list[Figure]:
    return [Figure("peak", peak(signal), high=-1), Figure("DC", decibels(abs(float(np.mean(signal)))), high=-66)]


def music(loop: Signal, written: int) -> list[Figure]:
    """`written` is the number of samples encoded. One more or fewer would put the loop out of time."""
    return [
        Figure("seconds", len(loop) / RATE, 20, 45),
        Figure("level", decibels(rms(loop)), MUSIC_LEVEL - 0.5, MUSIC_LEVEL + 0.5),
        *common(loop),
        Figure("seam", seam(loop), high=0),
        Figure("slip", len(loop) - written, 0, 0),
    ]


def effect(sound: Signal) -> list[Figure]:
    edge = samples(0.005)
    return [
        Figure("seconds", len(sound) / RATE, 0.3, 5),
        Figure("level", loudest(sound), EFFECT_LEVEL - 1, EFFECT_LEVEL + 1),
        *common(sound),
        Figure("ends", max(peak(sound[:edge]), peak(sound[-edge:])), high=-60),
    ]


def total(size: int) -> list[Figure]:
    return [Figure("KiB", size / 1024, high=MAX_BYTES / 1024)]
