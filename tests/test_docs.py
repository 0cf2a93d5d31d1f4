import pytest
from docs.generate import PAGES, ROOT, regenerated


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_generated_tables_are_current(page):
    assert page.read_text("utf-8") == regenerated(page), "Run `make docs`."
