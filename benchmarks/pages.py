"""Start-up and clicks, as a visitor in Chromium feels them."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from playwright.sync_api import Page

from benchmarks.driver import chromium, point_at_badge, served
from isogloss import open_atlas
from isogloss.contexts import store
from isogloss.languages import LANGUAGES

COUNTRIES = ["CL", "PE", "SV", "CU", "VE", "BO", "CR", "EC", "CO", "DO", "GT", "PY"]
WORDS = "guagua popote palta pana chamba vaina pibe bacán plátano zumo celular frutilla"

ENGLISH_WORDS = "car money beautiful fridge street child work peach strawberry shirt"
LATER_PAGES = (
    *("Emoji", "How do they differ?", "Dialect areas", "Keyness", "Salient phrases"),
    *("Can I trust it?", "Sources", "Corpus laws", "Where is it from?", "Audit a corpus", "Style"),
)

# From the visitor's last press to the last change on the page, once the script has ended.
_STOPWATCH = """
window.watch = { pressed: 0, changed: 0, ended: 0 };
for (const type of ["pointerup", "keydown"])
  addEventListener(type, (event) => { watch.pressed = event.timeStamp; }, true);
new MutationObserver((changes) => {
  const now = performance.now();
  for (const { target, attributeName, addedNodes } of changes) {
    if (attributeName && target.dataset.testScriptState === "notRunning") watch.ended = now;
    if (addedNodes.length && !target.closest?.(".hoverlayer")) watch.changed = now;
  }
}).observe(document, {
  subtree: true, childList: true, attributeFilter: ["data-test-script-state"],
});
"""
_SETTLED = """() => watch.ended > watch.pressed
  && performance.now() - Math.max(watch.changed, watch.ended) > 400
  && Math.max(watch.changed, watch.ended) - watch.pressed"""


def rows() -> Iterator[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as cache, chromium() as browser:
        os.environ["ISOGLOSS_CACHE"] = cache
        for label in ("first start, empty cache", "later start"):
            page = browser.new_page(viewport={"width": 1366, "height": 1000})
            page.add_init_script(_STOPWATCH)
            started = time.perf_counter()
            with served() as address:
                page.goto(address)
                for part, selector in (("text", "h1"), ("map", ".js-plotly-plot .textpoint")):
                    page.wait_for_function("(s) => document.querySelector(s)", arg=selector)
                    yield _row(
                        f"{label}: home page's {part}", [1000 * (time.perf_counter() - started)]
                    )
                if label == "later start":
                    store.open_index(open_atlas())
                    yield from _clicks(page)
            page.close()


def _clicks(page: Page) -> Iterator[dict[str, Any]]:
    times: dict[str, list[float]] = {}

    def timed(label: str, act: Callable[[], object]) -> None:
        act()
        times.setdefault(label, []).append(
            page.wait_for_function(_SETTLED, polling=100).json_value()
        )

    def go(title: str) -> None:
        timed(f"open {title}", page.get_by_role("link", name=title).first.click)

    def click_country(chart: str, code: str) -> None:
        point_at_badge(page, chart, code)
        page.mouse.down()
        timed("click a country", page.mouse.up)

    page.wait_for_timeout(3000)
    examples = list(LANGUAGES["es"].example_texts.values())
    for turn, (code, word) in enumerate(zip(COUNTRIES, WORDS.split(), strict=True)):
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
    for word in WORDS.split()[:6]:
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
        for word in words.split():
            page.get_by_role("textbox").first.fill(word)
            timed(f"a word in {title}", lambda: page.keyboard.press("Enter"))
    yield from (_row(label, own) for label, own in times.items())
    yield _row("every click", [one for own in times.values() for one in own])


def _row(action: str, milliseconds: list[float]) -> dict[str, Any]:
    median, worst = np.percentile(milliseconds, [50, 95]).round().astype(int)
    return {
        "action": action,
        "n": len(milliseconds),
        "median ms": median,
        "95th percentile ms": worst,
    }
