"""Mono signals: time, envelopes, noise, filters and a room."""

import zlib

import numpy as np
from numpy.typing import NDArray

RATE = 22_050

Signal = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def dice(name: str) -> np.random.Generator:
    """Random numbers that depend only on the name, so that editing one sound changes no other."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def at_level(signal: Signal, decibels: float) -> Signal:
    return signal * (gain(decibels) / rms(signal))


def curve(t: Signal, *points: tuple[float, float]) -> Signal:
    """Straight lines through (time, value) points."""
    times, values = zip(*points, strict=True)
    return np.asarray(np.interp(t, times, values), dtype=np.float64)


def ramp(t: Signal, start: float, seconds: float) -> Signal:
    """A smooth step from 0 to 1."""
    return 0.5 - 0.5 * np.cos(np.pi * curve(t, (start, 0), (start + seconds, 1)))


def decay(t: Signal, seconds: float) -> Signal:
    return np.exp(-t / seconds)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    t = clock(len(signal) / RATE)
    return signal * ramp(t, 0, attack) * ramp(t[::-1], 0, release)


def phase(hertz: Signal) -> Signal:
    """The angle of an oscillator whose frequency changes."""
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def sine(t: Signal, hertz: float) -> Signal:
    return np.sin(2 * np.pi * hertz * t)


def band(signal: Signal, low: float, high: float) -> Signal:
    """A band-pass filter. It is circular, so a loop stays a loop, and it removes DC."""
    hertz = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-6)
    response = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(signal) * response, len(signal))


def noise(rng: np.random.Generator, t: Signal, low: float, high: float) -> Signal:
    """A band of noise with an RMS of 1."""
    return at_level(band(rng.standard_normal(len(t)), low, high), 0)


def modes(t: Signal, *partials: tuple[float, float, float]) -> Signal:
    """A struck object, from the (hertz, amplitude, decay time) of each way that it rings."""
    out = np.zeros(len(t))
    for hertz, amplitude, seconds in partials:
        out += amplitude * sine(t, hertz) * decay(t, seconds)
    return out


def place(track: Signal, seconds: float, sound: Signal) -> None:
    """Add a sound to a track. Whatever runs off the end comes back at the start."""
    np.add.at(track, (samples(seconds) + np.arange(len(sound))) % len(track), sound)


def convolve(signal: Signal, impulse: Signal) -> Signal:
    """Circular convolution: tails wrap round."""
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(impulse, len(signal)), len(signal))


def room(rng: np.random.Generator, signal: Signal, seconds: float, wet: float) -> Signal:
    """Reverberation that falls by 60 dB in `seconds`, the treble sooner."""
    t = clock(seconds)
    impulse = noise(rng, t, 150, 1800) * decay(t, seconds / 7) + noise(rng, t, 1800, 5000) * decay(t, seconds / 14)
    impulse *= ramp(t, 0.012, 0.02)
    return signal + wet * at_level(convolve(signal, impulse), 0) * rms(signal)
