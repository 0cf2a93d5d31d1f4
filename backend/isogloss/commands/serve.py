"""isogloss serve"""

import os
import threading
from argparse import Namespace
from typing import Any

from isogloss import limits, locations
from isogloss.atlas.manifest import read_checked_manifest
from isogloss.errors import InputError

SETTINGS: dict[str, Any] = {
    "browser.gatherUsageStats": False,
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
    folder = (options.atlas or locations.default_atlas()).resolve()
    read_checked_manifest(folder)
    os.environ["ISOGLOSS_ATLAS"] = str(folder)

    from streamlit.web import bootstrap

    from isogloss.widgets.warm_up import warm_up

    settings = SETTINGS | {
        "server.address": options.host,
        "server.port": options.port,
        "server.headless": options.no_browser or None,
    }
    bootstrap.load_config_options(settings)
    threading.Thread(target=warm_up, daemon=True).start()
    bootstrap.run(str(locations.bundle() / "app.py"), False, [], settings)
