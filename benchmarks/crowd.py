"""Twenty visitors at once, one of them asking for the transformer's highlights.

Twenty Chromium pages on two cores would measure Chromium, so the visitors speak to the server's
websocket. A click lasts until the page's last element arrives, and leaves out its drawing.
"""

import random
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import count, cycle
from typing import Any

import numpy as np

import isogloss
from benchmarks import texts
from benchmarks.driver import server_process
from benchmarks.processes import MemoryWatch
from benchmarks.sizes import Sizes
from benchmarks.table import PAGE, Row
from benchmarks.visitor import View, Visitor, visiting
from isogloss.atlas import catalogue
from isogloss.figures.verdicts import percent
from isogloss.widgets.page import literal

VISITORS, THINKING_SECONDS, INPUTS_A_PAGE = 20, (2.0, 6.0), 4
CLICKS_A_READING, TARGET_SECONDS = 200, 1
IDENTIFY, BORROWINGS, WORDS, TRANSLATE = "Identify", "Borrowings", "Words", "Translate"
HIGHLIGHTS = "Identify?model=Transformer"
PASTED_WORDS, HIGHLIGHTED_WORDS = 100, 200
# Asking again for all of them would take as long as the crowd did.
REPLAYED_HIGHLIGHTS = 2


@dataclass(frozen=True)
class Click:
    """With no text, it opened the page."""

    path: str
    text: str | None
    view: View


@dataclass
class Crowd:
    """Each input is given to one visitor, once."""

    address: str
    memory: MemoryWatch
    inputs: Mapping[str, Iterator[str]]
    wanted_clicks: int
    clicks: list[Click] = field(default_factory=list)
    highlights: list[Click] = field(default_factory=list)
    megabytes: dict[int, int] = field(default_factory=dict)
    ended: threading.Event = field(default_factory=threading.Event)
    lock: threading.Lock = field(default_factory=threading.Lock)

    def visit(self, number: int) -> None:
        """The first visitor stays with the transformer, and the others go from page to page."""
        chance = random.Random(number)
        paths = chance.sample([IDENTIFY, BORROWINGS, WORDS, TRANSLATE], 4)
        try:
            with visiting(self.address) as visitor:
                for turn in count():
                    if self.ended.wait(chance.uniform(*THINKING_SECONDS)):
                        return
                    stay, step = divmod(turn, 1 + INPUTS_A_PAGE) if number else (0, turn)
                    path = paths[stay % len(paths)] if number else HIGHLIGHTS
                    text = next(self.inputs[path]) if step else None
                    view = visitor.open(path) if text is None else visitor.type(text)
                    self._note(Click(path, text, view))
        finally:
            self.ended.set()

    def _note(self, click: Click) -> None:
        with self.lock:
            if click.path == HIGHLIGHTS:
                self.highlights.append(click)
                return
            self.clicks.append(click)
            if len(self.clicks) % CLICKS_A_READING == 0:
                self.megabytes[len(self.clicks)] = self.memory.now()
            if len(self.clicks) >= self.wanted_clicks:
                self.ended.set()


def rows(sizes: Sizes) -> Iterator[Row]:
    inputs = _inputs(sizes.crowd_clicks)
    isogloss.open_atlas().query("SELECT 1")
    with server_process() as (address, pid), MemoryWatch(pid) as memory:
        crowd = Crowd(address, memory, inputs, sizes.crowd_clicks)
        with ThreadPoolExecutor(VISITORS) as visitors:
            list(visitors.map(crowd.visit, range(VISITORS)))
        peak = memory.peak()
        with visiting(address) as alone:
            wrong = sum(not _is_right(click, alone) for click in crowd.clicks)
            wrong_highlights = sum(
                not _is_right(click, alone if number <= REPLAYED_HIGHLIGHTS else None)
                for number, click in enumerate(crowd.highlights)
            )

    median, worst = np.percentile([own.view.seconds for own in crowd.clicks], [50, 95]).tolist()
    shortest, longest = THINKING_SECONDS
    yield Row(
        *("crowd", PAGE, f"{len(crowd.clicks):,} clicks by {VISITORS - 1} visitors", worst, peak),
        target_seconds=TARGET_SECONDS,
        note=f"95th percentile; median {median:.3f} s; {wrong} wrong; driven over Streamlit's "
        f"websocket from the server's start, without drawing, with {shortest:g} to {longest:g} s "
        f"between a visitor's clicks, on {IDENTIFY}, {BORROWINGS}, {WORDS} and {TRANSLATE}; "
        "answers are checked against the import's, and maps against those of a lone visitor",
    )
    waits = [click.view.seconds for click in crowd.highlights if click.text]
    yield Row(
        *("crowd", PAGE, f"one more visitor's highlights for {HIGHLIGHTED_WORDS} words"),
        float(np.median(waits)) if waits else None,
        note=f"median of {len(waits)}; {wrong_highlights} wrong; all must be of its own text, and "
        f"the first {REPLAYED_HIGHLIGHTS} must equal a lone visitor's",
    )
    for clicks, megabytes in crowd.megabytes.items():
        label = f"the server's memory after {clicks:,} clicks"
        latest = [own.view.seconds for own in crowd.clicks[clicks - CLICKS_A_READING : clicks]]
        note = f"95th percentile of the last {len(latest)}: {np.percentile(latest, 95):.3f} s"
        yield Row("crowd", PAGE, label, megabytes=megabytes, note=note)


def _inputs(clicks: int) -> dict[str, Iterator[str]]:
    """A page gets under a quarter of the clicks, so these do not come round again."""
    enough = clicks // 3 + VISITORS * INPUTS_A_PAGE
    blogs = texts.excerpts(enough, PASTED_WORDS)
    inputs = {
        IDENTIFY: blogs,
        BORROWINGS: blogs[::-1],
        WORDS: texts.common_words(enough),
        TRANSLATE: list(texts.english_words(enough)),
        HIGHLIGHTS: texts.excerpts(enough, HIGHLIGHTED_WORDS),
    }
    return {path: cycle(own) for path, own in inputs.items()}


def _is_right(click: Click, alone: Visitor | None) -> bool:
    view, text = click.view, click.text
    if view.errors or not view.headings:
        return False
    if text is None:
        return True
    if click.path == TRANSLATE:
        best: Any = isogloss.translate(text, variety="es-MX")
        return best[0]["text"] in _words(view) if best else not view.figures
    if click.path == BORROWINGS:
        found: Any = isogloss.find_borrowings(text)
        if "reason" in found:
            return not view.pieces
        return _prose(view) == text and _words(view) == [span["text"] for span in found["spans"]]
    if click.path in (IDENTIFY, HIGHLIGHTS):
        verdict = isogloss.classify(text)
        if not (variety := verdict["variety"]):
            return not view.pieces
        if _prose(view) != text:
            return False
        if click.path == IDENTIFY:
            label = catalogue.labels(isogloss.open_atlas())[variety]
            headline = literal(f"{label} ({percent(verdict['probabilities'][variety])})")
            return any(headline in heading for heading in view.headings)
    if alone is None:
        return True
    alone.open(click.path)
    return replace(alone.type(text), seconds=view.seconds) == view


def _prose(view: View) -> str:
    pieces = view.pieces[0] if view.pieces else []
    return "".join(piece if isinstance(piece, str) else piece["text"] for piece in pieces)


def _words(view: View) -> list[str]:
    return [piece["text"] for own in view.pieces[:1] for piece in own if isinstance(piece, dict)]
