"""Tests of client.py against a real server. focusbench must be on the PATH.

    python3 -m unittest discover docs/examples
"""

import contextlib
import io
import os
import shlex
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from client import Box, Client, Point, ServerError, Window, main

AGENT = shlex.join([sys.executable, str(Path(__file__).with_name("agent.py"))])
WINDOW: Window = {
    "id": 1,
    "type": "normal",
    "focused": True,
    "frame": {"x": 100, "y": 50, "w": 201, "h": 120},
}


def black_bmp(width: int, height: int) -> bytes:
    """Return a screenshot. Its width must be a multiple of 4."""
    pixels = bytes(3 * width * height)
    header = struct.pack("<2sI4xI", b"BM", 54 + len(pixels), 54)
    return header + struct.pack("<IiiHH24x", 40, width, height, 1, 24) + pixels


SCREEN = black_bmp(400, 300)


class ClientTest(unittest.TestCase):
    """The server's agent clicks the middle of the focused window, or of the screen."""

    def setUp(self) -> None:
        command = ["focusbench", "serve", "--modes=active", f"--model=exec:{AGENT}"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        assert server.stdout is not None
        self.url: str = server.stdout.readline().strip()

    def test_a_point_in_a_crop(self) -> None:
        decision = Client(self.url).decide("Save", SCREEN, [WINDOW])
        self.assertEqual(decision.point, Point(200.5, 110))
        self.assertEqual(decision.crop, Box(100, 50, 201, 120))
        self.assertIsNone(decision.fallback)

    def test_a_fallback_of_unknown_cost(self) -> None:
        decision = Client(self.url).decide("Save", SCREEN)
        self.assertEqual(decision.fallback, "no-window-list")
        self.assertIsNone(decision.crop)
        self.assertIsNone(decision.input_tokens)
        self.assertIsNone(decision.usd)

    def test_a_point_is_in_the_pixel_that_it_rounds_down_to(self) -> None:
        self.assertEqual(Point(200.5, 110.9).pixel(), (200, 110))

    def test_errors_keep_their_status_and_message(self) -> None:
        for url, image, status, message in [
            (self.url, b"text", 400, "not a PNG"),
            (self.url, bytes(25 << 20), 413, "limit of 32 MB"),
            (self.url.rstrip("/") + "x", SCREEN, 403, "token"),
        ]:
            with self.assertRaisesRegex(ServerError, message) as caught:
                Client(url).decide("Save", image)
            self.assertEqual(caught.exception.status, status)

    def test_no_proxy_is_used(self) -> None:
        with mock.patch("urllib.request.getproxies") as proxies:
            Client(self.url).decide("Save", SCREEN)
        proxies.assert_not_called()

    def test_the_command_line(self) -> None:
        printed = io.StringIO()
        with (
            tempfile.TemporaryDirectory() as folder,
            mock.patch.dict(os.environ, FOCUSBENCH_URL=self.url),
            contextlib.redirect_stdout(printed),
        ):
            screenshot = Path(folder, "screen.bmp")
            screenshot.write_bytes(SCREEN)
            self.assertEqual(main(["Save", str(screenshot)]), 0)
        self.assertEqual(printed.getvalue(), "200 150\n")
