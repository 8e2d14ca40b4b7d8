"""The program's sounds, made from sine waves and noise.

python -m tests.generators.sounds
"""

import struct
import wave
from io import BytesIO
from math import exp, pi, sin
from random import Random

from boardgames.ui.sound import FOLDER, RATE, Sound


def tone(seconds, start, end=None, decay=6, overtones=(1,)):
    """A note that glides from one pitch to another."""
    count, phase = int(seconds * RATE), 0
    for n in range(count):
        phase += 2 * pi * (start + ((end or start) - start) * n / count) / RATE
        wave_ = sum(share * sin(k * phase) for k, share in enumerate(overtones, 1))
        yield wave_ * envelope(n, count, decay)


def noise(seconds, smoothing, decay=6):
    rng, count, level = Random(1), int(seconds * RATE), 0
    for n in range(count):
        level += (2 * rng.random() - 1 - level) / smoothing
        yield level * smoothing**0.5 * envelope(n, count, decay)


def envelope(n, count, decay):
    """It begins and ends at nothing, or it would click."""
    return min(1, n / 40, (count - 1 - n) / 40) * exp(-decay * n / count)


def mixed(*parts):
    return [sum(samples) for samples in zip(*parts, strict=True)]


NASAL, BRASS = (0.4, 0.7, 1, 0.8, 0.6, 0.4, 0.3), (1, 0.6, 0.4, 0.2)
# A laptop's speaker plays little below 400 Hz, so a footstep is a knock and not a thud.
WOODEN = (1, 0.5, 0.3)
RECIPES = {
    Sound.SPLASH: lambda: [*tone(0.07, 500, 180, 2), *noise(0.5, 4, 4)],
    Sound.HIT: lambda: [*tone(0.09, 784, decay=2), *tone(0.3, 1175)],
    Sound.POP: lambda: [*tone(0.1, 250, 1100, 2), *tone(0.2, 1319)],
    Sound.QUACK: lambda: [*tone(0.16, 330, 230, 1.5, NASAL), *[0] * 725] * 2,
    Sound.SNAP: lambda: [*mixed(noise(0.09, 1.2, 7), tone(0.09, 1300, 650)), *[0] * 1000] * 2,
    Sound.STEP: lambda: [*tone(0.16, 620, 440, 7, WOODEN)],
    Sound.FANFARE: lambda: [
        sample
        for pitch, seconds in (
            (392, 0.13),
            (523, 0.13),
            (659, 0.13),
            (784, 0.26),
            (659, 0.13),
            (784, 0.6),
        )
        for sample in tone(seconds, pitch, decay=2, overtones=BRASS)
    ],
}


def wav(sound):
    samples, file = RECIPES[sound](), BytesIO()
    gain = 18_000 / max(map(abs, samples))
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(struct.pack(f"={len(samples)}h", *(round(s * gain) for s in samples)))
    return file.getvalue()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for each in Sound:
        (FOLDER / f"{each}.wav").write_bytes(wav(each))
