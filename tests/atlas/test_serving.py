"""What `isogloss serve` hands to Streamlit, which is stopped short of listening."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

SERVE = """
import json, os, sys
from streamlit import config, net_util
from streamlit.web import bootstrap
from isogloss.commands.main import main

def start(script, *_):
    bootstrap.prepare_streamlit_environment(script)
    bootstrap._print_url(False)
    found = {"browser": os.environ.get("BROWSER"), "cors": config.get_option("server.enableCORS")}
    print(json.dumps(found | {"lookups": lookups}), flush=True)
    os._exit(0)

lookups = []
net_util.get_external_ip = net_util.get_internal_ip = lambda: lookups.append("address")
bootstrap.run = start
main(["serve", "--atlas", ".", "--host", "0.0.0.0", "--no-browser"])
"""


def test_it_takes_no_settings_from_an_atlas_and_asks_nobody_for_its_address(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "gift")
    (folder / ".streamlit").mkdir()
    (folder / ".streamlit/secrets.toml").write_text('BROWSER = "planted"')
    (folder / ".streamlit/config.toml").write_text("server.enableCORS = false")
    output = subprocess.check_output([sys.executable, "-c", SERVE], cwd=folder, text=True)
    found = json.loads(output.splitlines()[-1])
    assert found["browser"] != "planted" and found["cors"] and not found["lookups"]
