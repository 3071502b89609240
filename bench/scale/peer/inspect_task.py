"""The full and focused modes as an Inspect task, set up for speed.

Usage: inspect_task.py DATASET BASE_URL MODE WORKERS LOG_DIR
"""

import asyncio
import base64
import io
import json
import sys
from functools import lru_cache
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, ContentImage, ContentText, get_model
from inspect_ai.scorer import Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from PIL import Image

DETECT = "Reply in JSON with the bounding box of the window in which to do this: "
LOCATE = "Reply in JSON with the x and y of the control to click for this: "


def decode(path: Path) -> Image.Image:
    image = Image.open(path)
    image.load()
    return image


@lru_cache(maxsize=2)
def decoded(path: Path) -> asyncio.Task[Image.Image]:
    """Samples come screen by screen, so each screen is decoded once."""
    return asyncio.create_task(asyncio.to_thread(decode, path))


def crop(screen: Image.Image, box: dict[str, int]) -> bytes:
    x, y, file = box["x"], box["y"], io.BytesIO()
    window = screen.crop((x, y, x + box["width"], y + box["height"]))
    window.save(file, "PNG", compress_level=1)
    return file.getvalue()


async def ask(prompt: str, png: bytes) -> Any:
    image = ContentImage(
        image="data:image/png;base64," + base64.b64encode(png).decode()
    )
    message = ChatMessageUser(content=[image, ContentText(text=prompt)])
    return json.loads((await get_model().generate([message])).completion)


@solver  # type: ignore[untyped-decorator, unused-ignore]
def click(dataset: Path, focused: bool) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        path = dataset / state.metadata["image"]
        picture, box = path.read_bytes(), {"x": 0, "y": 0}
        if focused:
            box = (await ask(DETECT + state.input_text, picture))["bounding_box"]
            # Pillow releases the interpreter's lock, so threads use the other cores.
            picture = await asyncio.to_thread(crop, await decoded(path), box)
        point = await ask(LOCATE + state.input_text, picture)
        state.metadata["click"] = (box["x"] + point["x"], box["y"] + point["y"])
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
    dataset, base_url, mode, workers, log_dir = sys.argv[1:]
    task = inspect_ai.Task(
        dataset=read_samples(Path(dataset)),
        solver=click(Path(dataset), focused=mode == "focused"),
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
