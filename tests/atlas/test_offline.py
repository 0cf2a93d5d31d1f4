"""The default atlas with empty caches, behind a proxy that refuses every connection."""

import os
import shutil
import socket
import subprocess
import sys

import pytest
from tests.pages.driving import opened, ran, shown

from isogloss.commands.main import main
from isogloss.widgets.page import CONTEXTS


@pytest.fixture(autouse=True)
def offline(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith(("HF_", "ISOGLOSS_MIRROR")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ISOGLOSS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HOME", str(tmp_path / "models"))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("all_proxy", f"http://127.0.0.1:{closed.getsockname()[1]}")
        yield


@pytest.fixture
def text(tmp_path):
    (tmp_path / "text.txt").write_text("Che, ¿vos tenés guita? Es un influencer.", "utf-8")
    return str(tmp_path / "text.txt")


@pytest.mark.parametrize(("command", "found"), [("classify", "es-AR"), ("borrowings", "ENG")])
def test_the_fast_models_work(text, capsys, command, found):
    assert main([command, text]) == 0
    assert found in capsys.readouterr().out


def test_the_transformer_names_its_download_in_one_line(text):
    command = [sys.executable, "-m", "isogloss", "classify", text, "--model", "transformer"]
    (line,) = subprocess.run(command, capture_output=True, text=True).stderr.splitlines()
    assert "xlm-roberta-base (1.1 GB)" in line and "Check" in line


def test_fetch_names_the_download_that_failed(capsys):
    assert main(["fetch"]) == 1
    assert "Check the connection" in capsys.readouterr().err


def test_a_page_offers_its_download_and_says_that_it_failed():
    assert "Check the connection" in shown(ran(opened(CONTEXTS).button("fetch").click()).error)


def test_a_downloaded_base_loads_without_trying_the_network(tiny, tmp_path):
    revision = "0" * 40
    shutil.copytree(tiny.base, tmp_path / "models/hub/models--our--tiny/snapshots" / revision)
    load = (
        "from isogloss.encoders.backbone import Backbone, Settings;"
        f"print(Backbone(Settings('our/tiny', '{revision}')).width)"
    )
    done = subprocess.run([sys.executable, "-c", load], capture_output=True, text=True)
    assert done.stdout == "32\n" and "Retrying" not in done.stderr
