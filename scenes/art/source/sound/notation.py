"""Reads a score and plays it into a loop.

A melody is bars split by `|`. A note is a degree of the mode (1 to 5) or `-` for a rest, then octave marks (`'` up,
`,` down), then ornaments, then `:` and a length in pulses if that is not 1. So `4,~:3` is the fourth degree, an
octave down, shaken, for three pulses.

    ~  shake    /  slide up from the note below    ^  flick from the note above    >  sink to the note below

A drum bar has one character for each pulse:

    D  deong, both heads    K  kung, low    T  deok, high    g  gideok, with a grace stroke    r  roll
    x  high block           o  low block    .  rest

A part with fewer bars than the piece repeats.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from dsp import Signal, at_level, band, dice, place, room, samples
from instruments import Drum, Instrument, Note, block, deok, jing, kung

Mode = tuple[int, int, int, int, int]

PYEONGJO: Mode = (0, 2, 5, 7, 9)
GYEMYEONJO: Mode = (0, 3, 5, 7, 10)

LEAD_IN = 0.06
"""Seconds before the first beat, so that the seam does not cut through an attack."""

NOTE = re.compile(r"([1-5-])([',]*)([~/^>]*)(?::([\d.]+))?")

# Each stroke is some hits: (drum, pulses late, force).
STROKES: dict[str, list[tuple[Drum, float, float]]] = {
    "D": [(kung, 0.0, 1.0), (deok, 0.0, 0.9)],
    "K": [(kung, 0.0, 0.75)],
    "T": [(deok, 0.0, 0.8)],
    "g": [(deok, -0.25, 0.35), (deok, 0.0, 0.85)],
    "r": [(deok, 0.0, 0.45), (deok, 0.33, 0.32), (deok, 0.67, 0.22)],
    "x": [(partial(block, hertz=1050), 0.0, 1.0)],
    "o": [(partial(block, hertz=785), 0.0, 1.0)],
    ".": [],
}


@dataclass(frozen=True)
class Melody:
    instrument: Instrument
    octave: int
    level: float
    """RMS in decibels, against the other parts."""
    bars: str


@dataclass(frozen=True)
class Drums:
    level: float
    bars: str


@dataclass(frozen=True)
class Score:
    mode: Mode
    tonic: int
    """A MIDI note number."""
    pulse: float
    """Seconds."""
    metre: int
    """Pulses in a bar."""
    bars: int
    reverb: tuple[float, float]
    """Length in seconds, and how much of it is heard."""
    melodies: tuple[Melody, ...]
    drums: tuple[Drums, ...]
    gongs: tuple[int, ...] = ()
    """The bars, from 0, that open with the gong."""

    def time(self, bar: int, pulses: float = 0) -> float:
        return LEAD_IN + (bar * self.metre + pulses) * self.pulse

    def silence(self) -> Signal:
        return np.zeros(samples(self.bars * self.metre * self.pulse))

    def key(self, step: int) -> int:
        """The MIDI note that is so many steps of the mode above the tonic."""
        octave, degree = divmod(step, 5)
        return self.tonic + 12 * octave + self.mode[degree]

    def hertz(self, step: int) -> float:
        return float(440 * 2 ** ((self.key(step) - 69) / 12))

    def each_bar(self, text: str) -> Iterator[tuple[int, str]]:
        written = [bar.strip() for bar in text.split("|")]
        if self.bars % len(written):
            raise ValueError(f"{len(written)} bars do not go into {self.bars}: {text}")
        return enumerate(written * (self.bars // len(written)))


def play_melody(rng: Generator, score: Score, melody: Melody) -> Signal:
    track = score.silence()
    for bar, text in score.each_bar(melody.bars):
        at = 0.0
        for word in text.split():
            if not (match := NOTE.fullmatch(word)):
                raise ValueError(f"{word!r} is not a note, in {text!r}")
            degree, marks, ornaments, length = match.groups()
            pulses = float(length or 1)
            if degree != "-":
                step = int(degree) - 1 + 5 * (melody.octave + marks.count("'") - marks.count(","))
                above, below = score.key(step + 1) - score.key(step), score.key(step) - score.key(step - 1)
                note = Note(score.hertz(step), pulses * score.pulse, ornaments, above, below)
                force = (1.0 if at == 0 or pulses > 1 else 0.8) * rng.uniform(0.88, 1)
                place(track, score.time(bar, at) + rng.uniform(-0.006, 0.006), force * melody.instrument(rng, note))
            at += pulses
        if at != score.metre:
            raise ValueError(f"{text!r} has {at:g} pulses, not {score.metre}")
    return at_level(track, melody.level)


def play_drums(rng: Generator, score: Score, drums: Drums) -> Signal:
    track = score.silence()
    for bar, text in score.each_bar(drums.bars):
        if len(text) != score.metre:
            raise ValueError(f"{text!r} has {len(text)} pulses, not {score.metre}")
        for at, stroke in enumerate(text):
            for drum, late, force in STROKES[stroke]:
                # A wrist is as quick in a slow piece as in a lively one.
                when = score.time(bar, at) + late * min(score.pulse, 0.28)
                place(track, when, force * rng.uniform(0.85, 1) * drum(rng))
    return at_level(track, drums.level)


def perform(name: str, score: Score) -> Signal:
    """One turn of the loop, with the tails of its end under its beginning."""
    rng = dice(name)
    mix = score.silence()
    for melody in score.melodies:
        mix += play_melody(rng, score, melody)
    for drums in score.drums:
        mix += play_drums(rng, score, drums)
    for bar in score.gongs:
        place(mix, score.time(bar), at_level(jing(rng, score.hertz(-5)), -7))
    return band(room(rng, mix, *score.reverb), 45, 9000)
