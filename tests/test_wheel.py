"""The wheel, installed in a new environment outside the checkout."""

import json
import subprocess
import sys
import venv
import zipfile

import pytest
from benchmarks.driver import chromium, served
from playwright.sync_api import expect

from isogloss import locations


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder, checkout = tmp_path_factory.mktemp("installed"), locations.bundle()
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", folder, checkout], check=True)
    venv.create(folder / "env", with_pip=True)
    install = [folder / "env/bin/pip", "install", "--quiet", "--no-compile", "--constraint"]
    subprocess.run([*install, checkout / "constraints.txt", *folder.glob("*.whl")], check=True)
    return folder


def isogloss(home, *arguments, stdin=""):
    command = [home / "env/bin/isogloss", *arguments]
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, cwd=home, check=True
    )


def test_only_isogloss_is_on_the_import_path(home):
    with zipfile.ZipFile(next(home.glob("*.whl"))) as wheel:
        tops = {name.split("/")[0] for name in wheel.namelist()}
    assert {top for top in tops if not top.endswith(".dist-info")} == {"isogloss"}


def test_it_classifies_with_its_own_atlas(home):
    output = isogloss(home, "classify", stdin='{"text": "Perdi o autocarro e o comboio."}').stdout
    assert json.loads(output)["variety"] == "pt-PT"
    assert str(home.resolve()) in isogloss(home, "info").stdout


def test_it_builds_into_the_users_data_folder(home, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setenv("ISOGLOSS_MIRROR", str(home))
    isogloss(home, "build")
    assert str(home / "data/isogloss/atlas") in isogloss(home, "info").stdout


def test_it_serves_its_pages(home):
    with served([str(home / "env/bin/isogloss")], cwd=str(home)) as address, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{address}/Identify")
        expect(page.locator("[data-word=subte]")).to_be_visible(timeout=60_000)
