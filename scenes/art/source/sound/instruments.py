"""The band. A pitched instrument turns a note into a signal; a drum needs only to be hit."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from dsp import RATE, Signal, clock, decay, fade, modes, noise, phase, ramp, sine


@dataclass(frozen=True)
class Note:
    hertz: float
    seconds: float
    ornaments: str
    above: float
    """Semitones up to the next note of the mode."""
    below: float
    """Semitones down to the one before."""


Instrument = Callable[[Generator, Note], Signal]
Drum = Callable[[Generator], Signal]


def pitch(note: Note, t: Signal) -> Signal:
    """The note's frequency over time, with its ornaments."""
    bend = np.zeros(len(t))
    if "/" in note.ornaments:
        bend -= note.below * (1 - ramp(t, 0.03, min(0.16, note.seconds * 0.4)))
    if "^" in note.ornaments:
        bend += note.above * (1 - ramp(t, 0.045, 0.03))
    if ">" in note.ornaments:
        bend -= note.below * ramp(t, note.seconds * 0.55, note.seconds * 0.35)
    if "~" in note.ornaments:
        bend += 0.42 * ramp(t, note.seconds * 0.15, note.seconds * 0.4) * sine(t, 4.6)
    return note.hertz * np.exp2(bend / 12)


def string(rng: Generator, note: Note, sustain: float, ring: float, brightness: float) -> Signal:
    """A plucked silk string, damped `ring` seconds after the note ends. High partials die first."""
    t = clock(note.seconds + ring)
    angle = phase(pitch(note, t) * (1 + 0.004 * decay(t, 0.04)))
    point = rng.uniform(0.15, 0.19)
    out = 0.06 * noise(rng, t, 300, 2500) * decay(t, 0.008) + modes(t, (185, 0.08, 0.04), (410, 0.05, 0.025))
    for n in range(1, min(18, int(0.3 * RATE / note.hertz))):
        amplitude = np.sin(np.pi * n * point) / n ** (2 - brightness)
        life = sustain / (1 + 0.18 * (n - 1) + (n * note.hertz / 1700) ** 2)
        out += amplitude * np.sin(n * (1 + 0.00003 * n * n) * angle) * decay(t, life)
    return fade(out, 0.002, ring)


def gayageum(rng: Generator, note: Note) -> Signal:
    return string(rng, note, sustain=0.95, ring=0.45, brightness=0.65)


def muted(rng: Generator, note: Note) -> Signal:
    """The gayageum, stopped with the side of the hand."""
    return string(rng, note, sustain=0.2, ring=0.12, brightness=0.8)


def geomungo(rng: Generator, note: Note) -> Signal:
    """The bass zither, struck with a stick."""
    return string(rng, note, sustain=1.1, ring=0.2, brightness=0.95)


def pipe(rng: Generator, note: Note, harmonics: tuple[float, ...], breath: float) -> Signal:
    t = clock(note.seconds + 0.06)
    angle = phase(pitch(note, t) * (1 + 0.0012 * noise(rng, t, 1, 9)))
    swell = 0.75 + 0.25 * np.sin(np.pi * t / t[-1])
    out = breath * noise(rng, t, 900, 4200) * (0.35 + decay(t, 0.07))
    # Noise carried on the fundamental is the air that has nearly become the note.
    out += breath * 1.5 * noise(rng, t, 15, 160) * np.sin(angle)
    for n, amplitude in enumerate(harmonics, 1):
        out += amplitude * swell**n * np.sin(n * angle)
    return fade(out, min(0.09, note.seconds * 0.25), min(0.35, 0.05 + note.seconds * 0.22))


def flute(rng: Generator, note: Note) -> Signal:
    return pipe(rng, note, (1, 0.32, 0.2, 0.06, 0.04, 0.015), breath=0.06)


def piri(rng: Generator, note: Note) -> Signal:
    """A double reed, for when the flute is too polite."""
    return pipe(rng, note, (1, 0.55, 0.8, 0.35, 0.4, 0.18, 0.12, 0.06, 0.03), breath=0.04)


def bell(_rng: Generator, note: Note) -> Signal:
    f = note.hertz
    ringing = modes(clock(2.2), (f, 1, 0.55), (f + 1.7, 0.3, 0.7), (2.76 * f, 0.22, 0.2), (5.4 * f, 0.06, 0.07))
    return fade(ringing, 0.002, 0.8)


def jing(rng: Generator, hertz: float, seconds: float = 6) -> Signal:
    """The big gong, under a padded stick. Its overtones bloom late and beat slowly."""
    t = clock(seconds)
    angle = phase(hertz * (1 + 0.012 * decay(t, 0.5)))
    out = 0.12 * noise(rng, t, 60, 400) * decay(t, 0.03)
    for ratio, amplitude in ((1, 1), (2, 0.7), (3.01, 0.45), (4.13, 0.2), (5.38, 0.12), (6.71, 0.06), (8.9, 0.03)):
        beating = 1 + 0.3 * sine(t, rng.uniform(1.4, 3.2))
        envelope = ramp(t, 0, 0.01 + 0.05 * (ratio - 1)) * decay(t, seconds / 3.5 / ratio**0.5)
        out += amplitude * np.sin(ratio * angle) * beating * envelope
    return fade(out, 0.004, seconds / 3)


def kung(rng: Generator) -> Signal:
    """The janggu's low head."""
    t = clock(0.6)
    angle = phase(88 + 45 * decay(t, 0.025))
    skin = np.sin(angle) * decay(t, 0.13) + 0.5 * np.sin(1.59 * angle) * decay(t, 0.08)
    skin += 0.35 * np.sin(2.3 * angle) * decay(t, 0.05)
    return fade(skin + 0.12 * noise(rng, t, 150, 900) * decay(t, 0.015), 0.002, 0.2)


def deok(rng: Generator) -> Signal:
    """The janggu's high head, under a bamboo switch."""
    t = clock(0.25)
    skin = modes(t, (335, 0.5, 0.04), (540, 0.35, 0.03), (790, 0.25, 0.018))
    return fade(skin + 0.26 * noise(rng, t, 1100, 4800) * decay(t, 0.012), 0.001, 0.08)


def block(_rng: Generator, hertz: float) -> Signal:
    """A wooden block."""
    return fade(modes(clock(0.2), (hertz, 0.6, 0.022), (2.4 * hertz, 0.2, 0.01)), 0.001, 0.05)
