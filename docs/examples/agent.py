"""An agent for focusbench's exec provider, to copy and fill in.

    focusbench run --model "exec:python3 docs/examples/agent.py"

As it stands it is the simplest baseline there is: it finds no window, and
clicks the middle of whatever it is shown.
"""

import base64
import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TextIO

Answer = dict[str, object]


@dataclass(frozen=True)
class Query:
    """A command, and the picture that it is about."""

    command: str
    image: bytes
    width: int
    height: int


def detect(query: Query) -> Answer:
    """Return the window that the command is about."""
    return {"found_target_application": False}


def locate(query: Query) -> Answer:
    """Return the pixel to click, or {"found": False}."""
    return {"x": query.width / 2, "y": query.height / 2}


def serve(requests: Iterable[bytes], replies: TextIO) -> None:
    """Answer each request on a line of its own, until there are no more."""
    for line in requests:
        request = json.loads(line)
        query = Query(
            command=request["command"],
            image=base64.b64decode(request.get("image", "")),
            width=request["width"],
            height=request["height"],
        )
        stage = {"detect": detect, "locate": locate}.get(request["stage"])
        answer = stage(query) if stage else {"error": "unknown stage"}
        print(json.dumps({"id": request["id"], **answer}), file=replies, flush=True)


if __name__ == "__main__":
    serve(sys.stdin.buffer, sys.stdout)
