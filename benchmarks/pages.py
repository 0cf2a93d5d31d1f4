"""Start-up, and a visitor's way through the pages. Memory is the server's."""

import time
from collections.abc import Callable, Iterator
from contextlib import nullcontext

import numpy as np
from playwright.sync_api import Page

from benchmarks.driver import chromium, point_at_badge, server_process
from benchmarks.processes import MemoryWatch, empty_cache
from benchmarks.sizes import Sizes
from benchmarks.stopwatch import CLICK_SECONDS, seconds_after, watched_page
from benchmarks.table import PAGE, Row
from isogloss import open_atlas
from isogloss.atlas import contexts
from isogloss.languages import LANGUAGES

COUNTRIES = ["CL", "PE", "SV", "CU", "VE", "BO", "CR", "EC", "CO", "DO", "GT", "PY"]
WORDS = "guagua popote palta pana chamba vaina pibe bacán plátano zumo celular frutilla"

ENGLISH_WORDS = "car money beautiful fridge street child work peach strawberry shirt"
LATER_PAGES = (
    *("Emoji", "How do they differ?", "Dialect areas", "Keyness", "Salient phrases"),
    *("Can I trust it?", "Sources", "Corpus laws", "Where is it from?", "Audit a corpus", "Style"),
)
OPEN, FIRST_PAGE_SECONDS = "open ", 3


def rows(sizes: Sizes) -> Iterator[Row]:
    # Fills the usual cache.
    open_atlas().query("SELECT 1")
    contexts.open_index(open_atlas())
    with chromium() as browser:
        for label, is_first in (("first start, empty cache", True), ("later start", False)):
            page, started = watched_page(browser), time.perf_counter()
            with (
                empty_cache() if is_first else nullcontext(),
                server_process() as (address, pid),
                MemoryWatch(pid) as memory,
            ):
                page.goto(address)
                for part, selector in (("text", "h1"), ("map", ".js-plotly-plot .textpoint")):
                    page.wait_for_function("(s) => document.querySelector(s)", arg=selector)
                    seconds, shown = time.perf_counter() - started, f"{label}: home page's {part}"
                    yield Row(
                        "start",
                        PAGE,
                        shown,
                        seconds,
                        memory.peak(),
                        target_seconds=FIRST_PAGE_SECONDS,
                    )
                if not is_first:
                    yield from _click_rows(_clicks(page, sizes.click_rounds), memory.peak())
            page.close()


def _click_rows(times: dict[str, list[float]], megabytes: int) -> Iterator[Row]:
    opening = {label: own for label, own in times.items() if label.startswith(OPEN)}
    slowest = max(opening, key=lambda label: np.median(opening[label]))
    groups = {label: own for label, own in times.items() if label not in opening} | {
        "open a page": [one for own in opening.values() for one in own],
        f"the slowest of those: {slowest}": opening[slowest],
        "every click": [one for own in times.values() for one in own],
    }
    for label, own in groups.items():
        median, worst = np.percentile(own, [50, 95]).tolist()
        note = f"95th percentile of {len(own)}; median {median:.3f} s"
        yield Row("clicks", PAGE, label, worst, megabytes, target_seconds=CLICK_SECONDS, note=note)


def _clicks(page: Page, rounds: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {}

    def timed(label: str, act: Callable[[], object]) -> None:
        times.setdefault(label, []).append(seconds_after(page, act))

    def go(title: str) -> None:
        timed(f"{OPEN}{title}", page.get_by_role("link", name=title).first.click)

    def click_country(chart: str, code: str) -> None:
        point_at_badge(page, chart, code)
        page.mouse.down()
        timed("click a country", page.mouse.up)

    page.wait_for_timeout(3000)
    examples = list(LANGUAGES["es"].example_texts.values())
    for turn, (code, word) in enumerate(zip(COUNTRIES[:rounds], WORDS.split(), strict=False)):
        go("Where is it from?")
        page.locator("textarea").fill(f"{word} " + " ".join(examples[: turn % 5 + 1]))
        timed("identify a text", page.get_by_role("button", name="Identify").click)
        timed("discount names", page.get_by_text("Discount names").click)
        timed("follow a word", page.locator(f"[data-word='{word}']").first.click)
        page.get_by_role("textbox").fill(f"{word}, carro, auto")
        timed("map rival words", lambda: page.keyboard.press("Enter"))
        click_country("word-map", code)
        go("How do they differ?")
        click_country("distance", code)
        view = ("Heatmap", "Colours", "UMAP")[turn % 3]
        timed("change the view", page.get_by_text(view, exact=True).click)
        timed("change the view", page.get_by_text("Distance", exact=True).first.click)
    for word in WORDS.split()[: (rounds + 1) // 2]:
        go("Who says what?")
        for title in ("Concepts", "Contexts"):
            go(title)
            page.get_by_role("textbox").first.fill(word)
            timed(f"search {title.lower()}", lambda: page.keyboard.press("Enter"))
        go("Grammar")
        timed("change the view", page.get_by_role("radio", name="tienes").click)
        for title in LATER_PAGES:
            go(title)
    go("What does it mean?")
    for title, words in (("Compare embeddings", WORDS), ("Translate", ENGLISH_WORDS)):
        if title == "Translate":
            go(title)
        for word in words.split()[:rounds]:
            page.get_by_role("textbox").first.fill(word)
            timed(f"a word in {title}", lambda: page.keyboard.press("Enter"))
    return times
