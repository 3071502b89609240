"""Decodes screenshots, resizes them to 960x540 and encodes them, with Pillow.

Usage: pillow_resize.py FILE...

It prints the mean milliseconds of each step, and the mean bytes of the result.
"""

import io
import sys
from pathlib import Path
from statistics import mean
from time import perf_counter

from PIL import Image

ROUNDS = 3


def cost(path: str) -> tuple[float, float, float, int]:
    data = io.BytesIO(Path(path).read_bytes())
    start = perf_counter()
    screen = Image.open(data)
    screen.load()
    decoded = perf_counter()
    small = screen.resize((960, 540), Image.Resampling.BICUBIC)
    resized = perf_counter()
    file = io.BytesIO()
    small.save(file, "PNG", compress_level=1)
    encoded = perf_counter()
    return (
        1000 * (decoded - start),
        1000 * (resized - decoded),
        1000 * (encoded - resized),
        file.tell(),
    )


if __name__ == "__main__":
    Image.preinit()
    costs = [cost(path) for path in sys.argv[1:] * ROUNDS]
    print(*map(mean, zip(*costs, strict=True)))
