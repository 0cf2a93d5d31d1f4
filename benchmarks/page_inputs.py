"""Each feature on its page, given a small input and a large one. Memory is the server's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median

from playwright.sync_api import Page

from benchmarks import texts
from benchmarks.driver import chromium, server_process
from benchmarks.processes import MemoryWatch
from benchmarks.sizes import Sizes
from benchmarks.stopwatch import CLICK_SECONDS, seconds_after, watched_page
from benchmarks.table import PAGE, Row
from isogloss import limits, open_atlas
from isogloss.atlas import contexts

# Common, so each has many matches.
PATTERNS = ["*ción", "que *", "*ado", "* de *", "*os", "en *", "*ando", "* la", "*es", "y *"]


@dataclass(frozen=True)
class Typed:
    label: str
    texts: Sequence[str]
    target_seconds: float | None = CLICK_SECONDS


def rows(sizes: Sizes) -> Iterator[Row]:
    count = sizes.pasted_texts
    contexts.open_index(open_atlas())
    words, sentences = texts.common_words(count * (limits.RIVAL_WORDS + 1)), texts.sentences(count)
    blogs = "\n".join(blog.text for blog in texts.spanish("blogs"))
    longest = Typed(
        f"{limits.PAGE_TEXT_CHARACTERS:,} characters",
        [blogs[: limits.PAGE_TEXT_CHARACTERS]],
        None,
    )
    sentence, word = Typed("one sentence", sentences), Typed("one word", words[:count])
    rivals = [", ".join(words[count + start :: count]) for start in range(count)]
    encoded = [
        Typed("one sentence", sentences, None),
        Typed("200 words", texts.excerpts(sizes.highlighted_texts, 200), None),
    ]
    yield from page_rows(
        [
            ("classify", "Identify", [sentence, longest]),
            ("audit", "Audit?expect=Mexico", [sentence, longest]),
            ("style", "Style", [sentence, longest]),
            ("borrowings", "Borrowings", [sentence, longest]),
            ("word rates", "Words", [word, Typed(f"{limits.RIVAL_WORDS} rivals", rivals)]),
            ("concordance", "Contexts", [word, Typed("a common pattern", PATTERNS[:count])]),
            ("neighbours", "Embeddings", [word]),
            ("translate", "Translate", [Typed("one word", list(texts.english_words(count)))]),
            ("highlights", "Identify?model=Transformer", encoded),
            ("borrowings, transformer", "Borrowings?model=Transformer", encoded),
        ]
    )


def page_rows(visits: Sequence[tuple[str, str, Sequence[Typed]]]) -> Iterator[Row]:
    """Features, with their pages' paths and inputs. A page's opening example loads its models."""
    with chromium() as browser, server_process() as (address, pid), MemoryWatch(pid) as memory:
        for feature, path, inputs in visits:
            page = watched_page(browser)
            page.goto(f"{address}/{path}")
            page.get_by_role("textbox").first.wait_for()
            seconds_after(page, page.locator("[data-test-script-state=notRunning]").wait_for)
            for typed in inputs:
                memory.peak()
                seconds = median(_answered(page, text) for text in typed.texts)
                yield Row(
                    *(feature, PAGE, typed.label, seconds, memory.peak()),
                    target_seconds=typed.target_seconds,
                    note=f"median of {len(typed.texts)}" if typed.texts[1:] else "",
                )
            page.close()


def _answered(page: Page, text: str) -> float:
    page.get_by_role("textbox").first.fill(text)
    # Leaving a box submits it.
    seconds = seconds_after(page, partial(page.keyboard.press, "Tab"))
    if (errors := page.get_by_test_id("stAlertContentError")).count():
        raise RuntimeError(f"{page.url} refused its input: {errors.first.inner_text()}")
    return seconds
