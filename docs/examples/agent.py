"""An agent for focusbench's exec provider, to copy and fill in.

    focusbench run --model "exec:python3 docs/examples/agent.py"

As it stands it is the simplest baseline there is: it chooses a window by the
words of its title, sees none in a picture, and clicks the middle of whatever
it is shown. Given a whole task, it gives up.
"""

import base64
import json
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TextIO, TypedDict

Answer = dict[str, object]

# An entry in the desktop's list of windows. "class" cannot be written as a field.
Window = TypedDict(
    "Window",
    {
        "number": int,
        "title": str,
        "class": str,
        "type": str,
        "frame": dict[str, float],
        "focused": bool,
        "modal": bool,
        "parent": int | None,
    },
)


@dataclass(frozen=True)
class Query:
    """A command, and the picture that it is about."""

    command: str
    image: bytes
    width: int
    height: int


def words(text: str) -> set[str]:
    """Return the words of text that are long enough to tell windows apart."""
    return set(re.findall(r"\w{4,}", text.casefold()))


def choose(command: str, windows: list[Window]) -> Answer:
    """Return the number of the window that the command is about."""

    def fit(window: Window) -> tuple[int, bool]:
        return len(words(command) & words(window["title"])), window["focused"]

    # The list begins with the topmost window, which so wins a tie.
    return {"window": max(windows, key=fit)["number"]}


def detect(query: Query) -> Answer:
    """Return the window that the command is about."""
    return {"found_target_application": False}


def locate(query: Query) -> Answer:
    """Return the pixel to click, or {"found": False}."""
    return {"x": query.width / 2, "y": query.height / 2}


def act(query: Query, episode: str, turn: int) -> Answer:
    """Return the next action towards the goal, which is the query's command."""
    return {"action": "give-up"}


def answer(request: dict[str, Any]) -> Answer:
    """Return the reply to a request of any stage, without its id."""
    if request["stage"] == "choose":
        return choose(request["command"], request["windows"])
    query = Query(
        command=request["command"],
        image=base64.b64decode(request.get("image", "")),
        width=request["width"],
        height=request["height"],
    )
    if request["stage"] == "act":
        return act(query, request["episode"], request["turn"])
    stage = {"detect": detect, "locate": locate}.get(request["stage"])
    return stage(query) if stage else {"error": f"unknown stage {request['stage']}"}


def serve(requests: Iterable[bytes], replies: TextIO) -> None:
    """Answer each request on a line of its own, until there are no more."""
    for line in requests:
        request = json.loads(line)
        reply = {"id": request["id"], **answer(request)}
        print(json.dumps(reply), file=replies, flush=True)


if __name__ == "__main__":
    serve(sys.stdin.buffer, sys.stdout)
