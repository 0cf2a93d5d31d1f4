import csv
import re
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from benchmarks.driver import chromium, point_at_badge, served
from playwright.sync_api import expect

from isogloss.atlas import contexts
from isogloss.languages import LANGUAGES

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def app():
    with served() as address, chromium() as browser:
        yield address, browser


@pytest.fixture
def page(app):
    """Also checks that a journey raises no script error and asks nothing of the network."""
    address, browser = app
    page = browser.new_page(base_url=address, viewport={"width": 1366, "height": 1000})
    faults = []
    page.on("pageerror", faults.append)
    page.route(
        lambda url: not url.startswith(address), lambda r: (faults.append(r.request.url), r.abort())
    )
    yield page
    page.close()
    assert faults == []


def click_country(page, chart, code):
    point_at_badge(page, chart, code)
    page.mouse.down()
    page.mouse.up()


def saved(page, label):
    with page.expect_download() as download:
        page.get_by_text(label).first.click()
    return download.value.path().read_text("utf-8-sig")


def test_paste_a_text_and_follow_a_word_to_its_map(page):
    text = "Diay mae, qué <b>tuanis</b> el **brete** en Heredia <img src=x onerror=oops()>"
    page.goto("/")
    page.get_by_role("link", name="Identify a text").first.click()
    page.locator("textarea").fill(text)
    page.get_by_role("button", name="Identify").click()
    expect(page.get_by_role("heading", name="Most likely Costa Rica")).to_be_visible()
    expect(page.locator(".words.prose")).to_have_text(text)
    expect(page.locator(".words.prose :not(span)")).to_have_count(0)
    assert "tuanis" not in page.url

    page.get_by_text("Discount names").click()
    expect(page.locator(".discounted")).to_have_text("Heredia")
    page.locator("[data-word=tuanis]").click()
    expect(page.get_by_text("Tweets: “tuanis”")).to_be_visible()

    page.go_back()
    expect(page.locator("textarea")).to_have_value(text)
    expect(page.locator(".discounted")).to_have_text("Heredia")


def test_measure_from_a_small_country_and_choose_a_pair(page):
    page.goto("/Varieties")
    click_country(page, "distance", "SV")
    expect(page.get_by_text("Distance from El Salvador")).to_be_visible()
    expect(page).to_have_url(re.compile("from=El"))
    page.reload()
    expect(page.get_by_text("Typical of El Salvador")).to_be_visible()

    page.get_by_text("Heatmap", exact=True).click()
    cells = page.locator(".st-key-heatmap .scatterlayer .point")
    expect(cells).to_have_count(26 * 25)
    cells.first.hover(force=True)
    pair = page.locator(".st-key-heatmap .hovertext .line").first.text_content()
    page.mouse.down()
    page.mouse.up()
    for country in pair.split(" – "):
        expect(page.get_by_text(f"Typical of {country}")).to_be_visible()


def test_map_rivals_and_save_the_figure_and_the_table(page):
    page.goto("/Words")
    page.get_by_role("textbox").fill("palta, aguacate")
    page.keyboard.press("Enter")
    expect(page.locator(".st-key-word-map").get_by_text("aguacate")).to_be_visible()
    expect(page.locator(".st-key-word-map .legend")).to_have_count(1)

    figure = " ".join(ElementTree.fromstring(saved(page, "Figure (SVG)")).itertext())
    assert all(part in figure for part in ("the leading word", "palta", "Tellez", "Isogloss"))
    leaders = {
        r["group_id"]: r["leader"] for r in csv.DictReader(saved(page, "Table (CSV)").splitlines())
    }
    assert (leaders["es-CL"], leaders["es-MX"]) == ("palta", "aguacate")

    click_country(page, "word-map", "CR")
    page.locator("[data-word=diay]").click()
    expect(page.get_by_text("Tweets: “diay”")).to_be_visible()


def test_follow_a_key_word_to_its_map_its_concept_and_its_contexts(page, mirror, atlas):
    contexts.open_index(atlas)
    page.goto("/Keyness")
    page.locator(".st-key-keyness .scatterlayer .trace:nth-child(2) .point").first.hover(force=True)
    word = page.locator(".st-key-keyness .hovertext .line").first.text_content()
    page.mouse.down()
    page.mouse.up()
    expect(page.get_by_text(f"Tweets: “{word}”")).to_be_visible()

    page.get_by_role("textbox").fill("popote")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Concept “straw").first.click()
    expect(page.get_by_text("What speakers say for “straw")).to_be_visible()
    expect(page).to_have_url(re.compile("search=popote"))
    page.go_back()
    page.get_by_role("link", name="Contexts of popote").click()
    expect(page.get_by_text("Rate of “popote”")).to_be_visible()
    lines = list(csv.DictReader(saved(page, "Table (CSV)").splitlines()))
    assert {line["match"].lower() for line in lines} == {"popote"}


def test_upload_a_spreadsheet_and_download_its_results(page, app):
    rows = "Corpus\nTexto;País\n=Che, ¿vos tenés un podcast?;AR\nÓrale güey, qué chido;méxico\n"
    file = {"name": "mío.csv", "mimeType": "text/csv", "buffer": rows.encode("cp1252")}
    page.goto("/Upload")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("Passed over 1 row(s) above a header")).to_be_visible()
    first, second = csv.DictReader(saved(page, "Table (CSV)").splitlines())
    assert first["text"].startswith("'=Che") and first["borrowed"] == "podcast"
    assert (second["variety"], second["País"]) == ("Mexico", "méxico")

    stranger = app[1].new_page()
    stranger.goto(page.url)
    expect(stranger.get_by_text("written for Isogloss, as an example.").first).to_be_visible()
    stranger.close()


def test_a_cell_of_the_heatmap_lists_its_words_and_a_word_its_neighbours(page):
    page.goto("/Induction")
    page.locator(".st-key-induction .scatterlayer .point").first.hover(force=True)
    page.locator(".st-key-induction .hovertext").wait_for()
    page.mouse.down()
    page.mouse.up()
    expect(page.get_by_text("The dictionary has 502 English words")).to_be_visible()

    page.goto("/Embeddings?view=Meanings+that+differ")
    page.locator("[data-word=pan]").click()
    expect(page.get_by_text("Mexico's “pan” in Spain")).to_be_visible()


def test_the_example_follows_the_url_and_its_table_has_no_stray_digits(page):
    (_, opening), (name, chosen), *_ = LANGUAGES["es"].example_messages.items()
    page.goto(f"/Predict_emoji?{urlencode({'example': name})}")
    rows = csv.DictReader(saved(page, "Table (CSV)").splitlines())
    assert max(len(row["probability"]) for row in rows) == len("0.1234")
    page.get_by_role("link", name="Grammar").click()
    expect(page).to_have_url(re.compile("/Grammar"))
    expect(page.get_by_role("button", name="Predict")).to_have_count(0)
    page.get_by_role("link", name="Predict the emoji").click()
    expect(page.get_by_role("textbox")).to_have_value(opening)
    page.go_back()
    page.go_back()
    expect(page.get_by_role("textbox")).to_have_value(chosen)
