"""isogloss serve"""

import os
import threading
from argparse import Namespace
from contextlib import chdir
from typing import Any

from isogloss import limits, locations
from isogloss.atlas.folder import open_atlas
from isogloss.errors import InputError

SETTINGS: dict[str, Any] = {
    "browser.gatherUsageStats": False,
    # Streamlit would copy the working folder's secrets into the environment, BROWSER included.
    "secrets.files": [],
    "server.showEmailPrompt": False,
    "server.maxUploadSize": limits.UPLOAD_MEGABYTES,
    # The watcher inspects every imported module, which is slow and trips over torch.
    "server.fileWatcherType": "none",
    # A full collection after every click would cost more than the click.
    "runner.postScriptGC": False,
    "runner.magicEnabled": False,
    # Its own CSV would let a cell of a user's text pass for a formula; ours does not.
    "client.disableDataExport": True,
    "client.toolbarMode": "viewer",
    "client.showSidebarNavigation": False,
    "client.showErrorLinks": False,
    "logger.enableRich": False,
    "global.disableWidgetStateDuplicationWarning": True,
    "theme.light.primaryColor": "#0b6aa2",
    "theme.dark.primaryColor": "#2b8cc4",
}


def run(options: Namespace) -> None:
    if options.port is not None and not 0 < options.port < 2**16:
        raise InputError(f"There is no port {options.port}. Choose one from 1 to 65535.")
    folder = open_atlas(options.atlas).folder
    # The default is left unnamed: an installed copy's first rebuild moves it.
    if options.atlas:
        os.environ["ISOGLOSS_ATLAS"] = str(folder)
    # torch keeps a kernel for each length of text, and with its usual 1,024 memory keeps growing.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "64")

    from streamlit.web import bootstrap

    from isogloss.widgets.warm_up import warm_up

    settings = SETTINGS | {
        "server.address": options.host,
        "server.port": options.port,
        "server.headless": options.no_browser or None,
        # Without one to print, Streamlit would ask a server on the internet for our address.
        "browser.serverAddress": "localhost" if options.host in ("0.0.0.0", "::") else None,
    }
    # Streamlit takes settings from the working folder, which may be a stranger's atlas.
    with chdir(locations.bundle()):
        bootstrap.load_config_options(settings)
    threading.Thread(target=warm_up, daemon=True).start()
    bootstrap.run(str(locations.bundle() / "app.py"), False, [], settings)
