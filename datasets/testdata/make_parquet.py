"""Writes the Parquet files of the tests with Hugging Face's library: pip install datasets pillow"""

import io
from pathlib import Path
from typing import Any

from PIL import Image

import datasets

HERE = Path(__file__).parent


def picture(colour: str, path: str | None) -> dict[str, Any]:
    file = io.BytesIO()
    Image.new("RGB", (200, 100), colour).save(file, "PNG")
    return {"bytes": file.getvalue(), "path": path}


def write(name: str, columns: dict[str, list[Any]], **features: Any) -> None:
    table = datasets.Dataset.from_dict(columns).cast_column("image", datasets.Image())
    for column, feature in features.items():
        table = table.cast_column(column, feature)
    table.to_parquet(HERE / name, batch_size=2)


write(
    "hub/data/test-00000-of-00001.parquet",
    {
        "image": [picture("red", "a.png"), picture("red", None), picture("blue", "a.png")],
        "instruction": ["Save", "Open", "Print"],
        "bbox": [[0.1, 0.2, 0.3, 0.4], [0.5, 0.5, 0.75, 1.0], [0.0, 0.0, 0.25, 0.5]],
        "data_type": ["icon", "text", "icon"],
        "bucket": [1, 0, 1],
    },
    bucket=datasets.ClassLabel(names=["easy", "hard"]),
)
write(
    "own.parquet",
    {
        "image": [picture("red", "a.png"), picture("blue", "b.png")],
        "command": ["Save", "Mute"],
        "targets": [[{"box": {"x": 20, "y": 20, "w": 40, "h": 20}}], []],
        "absent": [False, True],
        "tags": [["icon", "top"], []],
        "id": [7, None],
    },
)
