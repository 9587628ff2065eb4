"""The eleven effects. Each function's name is its file's."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from dsp import RATE, Signal, band, clock, convolve, curve, decay, dice, fade, modes, noise, phase, place, ramp, samples
from instruments import Note, bell, jing

Effect = Callable[[Generator], Signal]


def sequence(seconds: float, *sounds: tuple[float, Signal]) -> Signal:
    """Sounds, each at its own time."""
    track = np.zeros(samples(seconds))
    for start, sound in sounds:
        place(track, start, sound[: len(track) - samples(start)])
    return track


def buzz(hertz: Signal, harmonics: int) -> Signal:
    """A sawtooth: an engine, or a throat."""
    angle, out = phase(hertz), np.zeros(len(hertz))
    for n in range(1, harmonics + 1):
        out += np.sin(n * angle) / n
    return out


def gong(rng: Generator) -> Signal:
    return jing(rng, 147, seconds=3.6)


def coins(rng: Generator) -> Signal:
    """A few brass coins, dropped on a few more."""

    def clink(force: float) -> Signal:
        t, f = clock(0.4), rng.uniform(2100, 3000)
        ring = modes(t, (f, 1, 0.06), (1.72 * f, 0.6, 0.045), (2.33 * f, 0.35, 0.03))
        return force * fade(ring + 0.3 * noise(rng, t, 1500, 7000) * decay(t, 0.003), 0.0005, 0.1)

    drops = ((0, 0.9), (0.07, 0.7), (0.12, 1), (0.21, 0.6), (0.26, 0.7), (0.36, 0.4), (0.42, 0.25), (0.46, 0.15))
    return sequence(0.9, *((start, clink(force)) for start, force in drops))


def splash(rng: Generator) -> Signal:
    """A plunge, spray, and bubbles, which rise in pitch as they surface."""

    def bubble(hertz: float, life: float) -> Signal:
        t = clock(life * 5)
        return fade(np.sin(phase(hertz * (1 + 0.2 * t / life))) * decay(t, life), 0.002, life)

    t = clock(1.3)
    spray = noise(rng, t, 500, 5500) * (0.3 * decay(t, 0.06) + 0.3 * ramp(t, 0.05, 0.1) * decay(t, 0.2))
    starts = [rng.uniform(0.08, 1.0) for _ in range(32)]
    bubbles = [(at, 0.45 * (1.1 - at) * bubble(rng.uniform(450, 1700), rng.uniform(0.01, 0.03))) for at in starts]
    return sequence(1.3, (0, spray), (0.02, bubble(170, 0.07)), *bubbles)


def stamp(rng: Generator) -> Signal:
    """Once on the ink pad, and once, with feeling, on the form."""
    t = clock(0.4)
    desk = modes(t, (150, 1, 0.06), (265, 0.8, 0.045), (480, 0.5, 0.03), (910, 0.3, 0.015))
    blow = fade(desk + 0.4 * noise(rng, t, 700, 4500) * decay(t, 0.012), 0.001, 0.1)
    return sequence(0.62, (0, 0.3 * fade(band(blow, 100, 700), 0.002, 0.1)), (0.2, blow))


def thud(rng: Generator) -> Signal:
    t = clock(0.55)
    body = np.sin(phase(62 + 95 * decay(t, 0.035))) * decay(t, 0.11)
    return body + 0.45 * noise(rng, t, 120, 650) * decay(t, 0.05)


def chime(rng: Generator) -> Signal:
    """Three small bells, going up."""
    notes = ((0, 880), (0.11, 1174.7), (0.22, 1760))
    return sequence(2.0, *((start, bell(rng, Note(hertz, 0, "", 0, 0))) for start, hertz in notes))


def snuff(rng: Generator) -> Signal:
    """A puff of breath, and the wick's last hiss."""
    t = clock(0.7)
    puff = noise(rng, t, 250, 1500) * ramp(t, 0, 0.07) * (1 - ramp(t, 0.07, 0.17))
    return puff + 0.25 * noise(rng, t, 3000, 7000) * ramp(t, 0.13, 0.06) * decay(t, 0.17)


def flame(rng: Generator) -> Signal:
    """A fire catches, flutters and crackles."""
    t = clock(1.4)
    rush = noise(rng, t, 90, 550) * (1 + 0.3 * noise(rng, t, 6, 22)) * ramp(t, 0, 0.2) * decay(t, 0.45)
    rush += 0.4 * noise(rng, t, 700, 3000) * ramp(t, 0.04, 0.2) * decay(t, 0.25)
    tick = clock(0.02)
    crackles = [
        (rng.uniform(0.2, 1.2), rng.uniform(0.15, 0.5) * noise(rng, tick, 1500, 6000) * decay(tick, 0.002))
        for _ in range(16)
    ]
    return sequence(1.4, (0, rush), *crackles)


def bus(rng: Generator) -> Signal:
    """The doors hiss shut, and a diesel pulls away through one change of gear."""
    t = clock(4.0)
    revs = curve(t, (0, 30), (0.8, 30), (2.1, 62), (2.35, 43), (4, 58)) * (1 + 0.012 * noise(rng, t, 2, 14))
    knock = noise(rng, t, 200, 1400) * (1 + np.sin(phase(revs))) * curve(t, (0, 0.13), (2, 0.16), (4, 0.02))
    engine = (band(buzz(revs, 30), 70, 600) + knock) * curve(t, (0, 0), (0.25, 0.6), (0.8, 0.6), (1.7, 1), (4, 0))
    hiss = 0.2 * noise(rng, t, 2200, 6500) * ramp(t, 0.05, 0.03) * (1 - ramp(t, 0.15, 0.5))
    return sequence(4.0, (0, engine + hiss), (0.6, 0.5 * fade(thud(rng), 0.002, 0.1)))


def roar(rng: Generator) -> Signal:
    """A rough voice through a mouth that opens and closes."""
    t = clock(1.8)
    hertz = curve(t, (0, 70), (0.35, 128), (0.9, 108), (1.8, 56)) * (1 + 0.05 * noise(rng, t, 8, 70))
    throat = (buzz(hertz, 40) + 0.5 * noise(rng, t, 150, 3000)) * (1 + 0.6 * np.sin(phase(hertz / 4)))
    mouth = curve(t, (0, 0), (0.35, 1), (0.9, 0.8), (1.6, 0))
    voice = band(throat, 90, 420) + mouth * (2.2 * band(throat, 550, 1050) + 0.9 * band(throat, 1800, 2600))
    return fade(np.tanh(0.6 * voice), 0.18, 0.9)


def creak(rng: Generator) -> Signal:
    """A hinge sticks and slips, and each slip rings the door."""
    t = clock(1.3)
    rate = curve(t, (0, 22), (0.3, 70), (0.6, 165), (0.8, 120), (0.95, 150), (1.3, 25))
    turns = phase(rate * (1 + 0.06 * noise(rng, t, 4, 40))) / (2 * np.pi)
    slips = np.diff(np.floor(turns), prepend=0) * curve(t, (0, 0.5), (0.5, 1), (1, 0.8), (1.22, 0))
    wood = modes(clock(0.08), (410, 0.7, 0.012), (760, 1, 0.009), (1290, 0.7, 0.006), (2240, 0.35, 0.004))
    return convolve(slips, wood)


EFFECTS: dict[str, Effect] = {
    effect.__name__: effect for effect in (gong, coins, splash, stamp, thud, chime, snuff, flame, bus, roar, creak)
}


def make(name: str) -> Signal:
    """An effect with no DC, and a little silence at each end for the encoder to smear into."""
    raw = EFFECTS[name](dice(name))
    padded = np.pad(fade(raw, 0.002, len(raw) / RATE / 6), samples(0.04))
    return fade(band(padded, 40, 9000), 0.035, 0.035)
