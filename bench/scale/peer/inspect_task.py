"""The full and focused modes as an Inspect task, set up for speed.

Usage: inspect_task.py DATASET BASE_URL VARIANT WORKERS LOG_DIR

VARIANT is full, focused, or resized, which is focused with every picture resized.
"""

import asyncio
import base64
import io
import json
import math
import sys
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, ContentImage, ContentText, get_model
from inspect_ai.scorer import Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from PIL import Image

DETECT = "Reply in JSON with the bounding box of the window in which to do this: "
LOCATE = "Reply in JSON with the x and y of the control to click for this: "

Box = tuple[int, int, int, int]
SCREEN: Box = (0, 0, 1920, 1080)
THOUSANDTHS = (1000, 1000)
MAX_PIXELS = 960 * 540
PATCH = 28


class Picture(NamedTuple):
    """A file, and its width and height in the unit of the replies."""

    png: bytes
    across: int
    down: int


def decode(path: Path) -> Image.Image:
    image = Image.open(path)
    image.load()
    return image


@lru_cache(maxsize=2)
def decoded(path: Path) -> asyncio.Task[Image.Image]:
    """Samples come screen by screen, so each screen is decoded once."""
    return asyncio.create_task(asyncio.to_thread(decode, path))


def fitted(image: Image.Image) -> tuple[int, int]:
    """Qwen's rule, for a picture of more than MAX_PIXELS."""
    step = PATCH * math.sqrt(image.width * image.height / MAX_PIXELS)
    return int(image.width / step) * PATCH, int(image.height / step) * PATCH


def encode(image: Image.Image, resize: bool) -> Picture:
    unit = THOUSANDTHS
    if resize:
        unit = fitted(image)
        image = image.resize(unit, Image.Resampling.BICUBIC)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return Picture(file.getvalue(), *unit)


def crop(screen: Image.Image, box: Box, resize: bool) -> Picture:
    return encode(screen.crop(box), resize)


@lru_cache(maxsize=2)
def resized(path: Path) -> asyncio.Task[Picture]:
    """Each whole screen is resized once, too."""

    async def make() -> Picture:
        return await asyncio.to_thread(encode, await decoded(path), True)

    return asyncio.create_task(make())


async def ask(prompt: str, png: bytes) -> Any:
    image = ContentImage(
        image="data:image/png;base64," + base64.b64encode(png).decode()
    )
    message = ChatMessageUser(content=[image, ContentText(text=prompt)])
    return json.loads((await get_model().generate([message])).completion)


def place(picture: Picture, box: Box, x: float, y: float) -> tuple[int, int]:
    """Returns where on the screen a point is, in a picture that shows box."""
    left, top, right, bottom = box
    return (
        round(left + x * (right - left) / picture.across),
        round(top + y * (bottom - top) / picture.down),
    )


async def detect(command: str, picture: Picture) -> Box:
    found = (await ask(DETECT + command, picture.png))["bounding_box"]
    right = found["x"] + found["width"]
    bottom = found["y"] + found["height"]
    corner = place(picture, SCREEN, found["x"], found["y"])
    return corner + place(picture, SCREEN, right, bottom)


@solver  # type: ignore[untyped-decorator, unused-ignore]
def click(dataset: Path, variant: str) -> Solver:
    resize = variant == "resized"

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        path = dataset / state.metadata["image"]
        if resize:
            picture = await resized(path)
        else:
            picture = Picture(path.read_bytes(), *THOUSANDTHS)
        box = SCREEN
        if variant != "full":
            box = await detect(state.input_text, picture)
            # Pillow releases the interpreter's lock, so threads use the other cores.
            picture = await asyncio.to_thread(crop, await decoded(path), box, resize)
        point = await ask(LOCATE + state.input_text, picture.png)
        state.metadata["click"] = place(picture, box, point["x"], point["y"])
        return state

    return solve


@scorer(metrics=[accuracy(), stderr()])  # type: ignore[untyped-decorator, unused-ignore]
def on_target() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        x, y = state.metadata["click"]
        hit = any(
            0 <= x - box["x"] <= box["w"] and 0 <= y - box["y"] <= box["h"]
            for box in state.metadata["boxes"]
        )
        return Score(value=int(hit))

    return score


def read_samples(dataset: Path) -> list[Sample]:
    _header, *lines = (dataset / "scenarios.jsonl").read_text("utf-8").splitlines()
    return [
        Sample(
            id=row["id"],
            input=row["command"],
            metadata={
                "image": row["image"],
                "boxes": [target["box"] for target in row.get("targets", [])],
            },
        )
        for row in map(json.loads, lines)
    ]


def main() -> None:
    dataset, base_url, variant, workers, log_dir = sys.argv[1:]
    task = inspect_ai.Task(
        dataset=read_samples(Path(dataset)),
        solver=click(Path(dataset), variant),
        scorer=on_target(),
    )
    (log,) = inspect_ai.eval(
        task,
        model="openai-api/local/instant",
        model_base_url=base_url,
        model_args={"api_key": "none"},
        max_connections=int(workers),
        max_samples=int(workers),
        display="none",
        score_display=False,
        ctl_server=False,
        log_dir=log_dir,
        log_images=False,
        log_realtime=False,
        log_model_api=False,
    )
    if log.status != "success":
        sys.exit(f"the evaluation failed: {log.error}")


if __name__ == "__main__":
    main()
