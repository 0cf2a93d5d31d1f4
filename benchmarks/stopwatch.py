"""Timing a click as a visitor in Chromium feels it."""

from collections.abc import Callable

from playwright.sync_api import Browser, Page

CLICK_SECONDS = 0.3
_PATIENCE_MILLISECONDS = 180_000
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


def watched_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 1000})
    page.set_default_timeout(_PATIENCE_MILLISECONDS)
    page.add_init_script(_STOPWATCH)
    return page


def seconds_after(page: Page, act: Callable[[], object]) -> float:
    act()
    milliseconds = page.wait_for_function(_SETTLED, polling=100).json_value()
    if (errors := page.get_by_test_id("stException")).count():
        raise RuntimeError(f"{page.url} failed: {errors.first.inner_text()}")
    return milliseconds / 1000
