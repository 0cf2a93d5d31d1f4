"""What an atlas was built from, and the command that builds it again."""

import shlex
from pathlib import Path

from isogloss import locations
from isogloss.atlas.manifest import Manifest
from isogloss.sources.catalogue import SOURCES

# The table that tells whose texts or vectors an atlas has, and the option that brings a user's.
OPTIONS = {"documents": "corpus", "spaces": "vectors"}


def own_inputs(manifest: Manifest) -> dict[str, set[str]]:
    """By option, the names of what a user brought."""
    found, accounted = {}, set(SOURCES)
    for table, option in OPTIONS.items():
        if table in manifest.artefacts and (
            own := set(manifest.artefacts[table].sources) - accounted
        ):
            found[option] = own
            accounted |= own
    return found


def build_command(folder: Path, manifest: Manifest, *stages: str) -> str:
    """For advice. Without its options, it would build the default atlas instead."""
    words = ["isogloss", "build", *stages]
    words += [word for option in own_inputs(manifest) for word in (f"--{option}", "PATH")]
    if folder not in (locations.shipped_atlas(), locations.default_build_folder().resolve()):
        words += ["--atlas", str(folder)]
    return shlex.join(words)
