"""A synthesised note, from which the games make their sounds."""

import random
from dataclasses import dataclass

SAMPLE_RATE = 44_100


@dataclass(frozen=True)
class Tone:
    """A struck note that dies away."""

    hertz: float
    seconds: float
    glide: float = 1.0  # the pitch at the end, over the pitch at the start
    buzz: float = 0.0  # 0 is a sine, 1 nearly a square wave
    noise: float = 0.0  # the share of hiss, 0 to 1

    def samples(self, gain: float = 1.0) -> bytes:
        """Mono, signed 16-bit."""
        import numpy as np

        progress = np.linspace(0, 1, round(self.seconds * SAMPLE_RATE))
        phase = 2 * np.pi * np.cumsum(self.hertz * self.glide**progress) / SAMPLE_RATE
        drive = 0.1 + 6 * self.buzz
        note = np.tanh(drive * np.sin(phase)) / np.tanh(drive)
        # Not from NumPy's generators, whose import would hold up the first sound by three frames.
        hiss = np.frombuffer(random.Random(0).randbytes(len(progress)), np.int8) / 128
        attack = np.minimum(1, progress * self.seconds / 0.002)  # a sudden start would click
        wave = (note + (hiss - note) * self.noise) * attack * (1 - progress) ** 3
        return bytes((wave * 32_000 * gain).astype(np.int16).tobytes())
