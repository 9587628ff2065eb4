"""Writes the campaign's music and effects, and fails if a decoded file measures wrong."""

import subprocess
import sys
from pathlib import Path

import numpy as np

import effects
import measure
from dsp import RATE, Signal, at_level, gain
from notation import perform
from scores import SCORES

OUT = Path(__file__).resolve().parents[3] / "sound"
FULL_SCALE = 32_768


def encode(signal: Signal, path: Path) -> None:
    pcm = np.clip(np.round(signal * FULL_SCALE), -FULL_SCALE, FULL_SCALE - 1).astype("<i2")
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
    # The serial number is random unless it is given.
    command = ["oggenc", "--quiet", *raw, "--quality=3", "--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=pcm.tobytes(), check=True)


def decode(path: Path) -> Signal:
    command = ["oggdec", "--quiet", "--raw", "--output=-", str(path)]
    pcm = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(pcm, "<i2").astype(np.float64) / FULL_SCALE


def report(name: str, figures: list[measure.Figure]) -> bool:
    print(f"{name:8}" + "   ".join(map(str, figures)))
    return all(figure.ok for figure in figures)


def main() -> int:
    OUT.mkdir(exist_ok=True)
    passed = True
    for name, score in SCORES.items():
        path, loop = OUT / f"{name}.ogg", at_level(perform(name, score), measure.MUSIC_LEVEL)
        encode(loop, path)
        passed &= report(name, measure.music(decode(path), len(loop)))
    for name in effects.EFFECTS:
        path, sound = OUT / f"{name}.ogg", effects.make(name)
        encode(sound * gain(measure.EFFECT_LEVEL - measure.loudest(sound)), path)
        passed &= report(name, measure.effect(decode(path)))
    passed &= report("total", measure.total(sum(path.stat().st_size for path in OUT.glob("*.ogg"))))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
