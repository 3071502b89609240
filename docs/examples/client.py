"""A client for `focusbench serve`, to copy. It needs only the standard library.

    FOCUSBENCH_URL=ADDRESS python3 client.py "Open the File menu" screen.png

ADDRESS is the first line that the server prints. It holds a secret, so keep it
off command lines, which other users can read.
"""

import base64
import json
import math
import os
import sys
import urllib.error
import urllib.request
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

Window = Mapping[str, object]
"""An entry of a window list, as in a dataset."""


@dataclass(frozen=True)
class Point:
    """A place on the screenshot, in pixels from its top left corner."""

    x: float
    y: float

    def pixel(self) -> tuple[int, int]:
        """Return the pixel to click."""
        return math.floor(self.x), math.floor(self.y)


@dataclass(frozen=True)
class Box:
    """A part of the screenshot."""

    x: float
    y: float
    w: float
    h: float


@dataclass(frozen=True)
class Decision:
    """Where to click, and what it cost. A cost that is not known is None."""

    answer: Literal["point", "absent", "outside", "unparsable"]
    point: Point | None
    crop: Box | None
    fallback: str | None
    input_tokens: int | None
    output_tokens: int | None
    estimated_tokens: int | None
    usd: float | None
    seconds: float

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Decision":
        """Return the decision in one of the server's answers."""
        return cls(
            answer=fields["answer"],
            point=Point(**fields["point"]) if fields["point"] else None,
            crop=Box(**fields["crop"]) if fields["crop"] else None,
            fallback=fields["fallback"],
            input_tokens=fields["input_tokens"],
            output_tokens=fields["output_tokens"],
            estimated_tokens=fields["estimated_tokens"],
            usd=fields["usd"],
            seconds=fields["latency_ns"] / 1e9,
        )


class ServerError(Exception):
    """The server refused a request, or could not ask its model."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(f"{message} (HTTP {status})")
        self.status = status


class Client:
    """A way to one server. Several threads may use it at once."""

    def __init__(self, url: str, timeout: float = 600) -> None:
        self._url = url
        self._timeout = timeout
        # A proxy named in the environment would be sent the secret and the screen.
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def decide(
        self, command: str, image: bytes, windows: Sequence[Window] | None = None
    ) -> Decision:
        """Return where to click for command on image, the bytes of a screenshot's file.

        Raises ServerError for an error status, and OSError if there is no answer.
        """
        fields = {
            "command": command,
            "image": base64.b64encode(image).decode(),
            "windows": windows,
        }
        request = urllib.request.Request(
            self._url, json.dumps(fields).encode(), {"Content-Type": "application/json"}
        )
        try:
            with self._opener.open(request, timeout=self._timeout) as response:
                return Decision.from_json(json.load(response))
        except urllib.error.HTTPError as error:
            with error:
                raise ServerError(error.code, json.load(error)["error"]) from None


def main(arguments: Sequence[str]) -> int:
    """Print the pixel to click, and return the exit code."""
    url = os.environ.get("FOCUSBENCH_URL")
    if len(arguments) != 2 or not url:
        print(__doc__, file=sys.stderr)
        return 2
    command, screenshot = arguments
    try:
        decision = Client(url).decide(command, Path(screenshot).read_bytes())
    except (ServerError, OSError) as error:
        print(error, file=sys.stderr)
        return 3
    if decision.point is None:
        print(f"nothing to click: {decision.answer}", file=sys.stderr)
        return 3
    print(*decision.point.pixel())
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
