"""The app on localhost and a Chromium to drive it, for the benchmarks and the browser tests."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

_ISOGLOSS = (sys.executable, "-m", "isogloss")
_START_SECONDS = 60
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def served(command: Sequence[str] = _ISOGLOSS, cwd: str | None = None) -> Iterator[str]:
    """Runs `serve` on a free port, and gives its address once it listens."""
    with server_process(command, cwd) as (address, _):
        yield address


@contextmanager
def server_process(
    command: Sequence[str] = _ISOGLOSS, cwd: str | None = None
) -> Iterator[tuple[str, int]]:
    """The same, with the process's id."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    arguments = [*command, "serve", "--port", str(port), "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, cwd=cwd) as server:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _is_listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError("The server did not start")
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}", server.pid
        finally:
            server.kill()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on the PATH, or else Playwright's own."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


def point_at_badge(page: Page, chart: str, code: str) -> None:
    """Plotly takes a click to be on the point that it last saw the mouse over."""
    badge = page.locator(f".st-key-{chart} .textpoint text", has_text=code).first
    badge.hover(force=True)
    page.locator(f".st-key-{chart} .hovertext").wait_for()
