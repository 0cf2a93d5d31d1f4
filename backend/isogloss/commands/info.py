"""isogloss info"""

from argparse import Namespace

import pandas as pd

from isogloss.atlas.folder import open_atlas
from isogloss.atlas.manifest import FORMAT


def run(options: Namespace) -> None:
    atlas = open_atlas(options.atlas)
    rows = []
    for name, artefact in atlas.manifest.artefacts.items():
        atlas.verified_path(name)
        samples = ", ".join(f"{count:,} {unit}" for unit, count in artefact.samples.items())
        rows.append((name, artefact.kind, artefact.stage, artefact.bytes / 1e6, samples))
    print(f"Atlas:  {atlas.folder} (format {FORMAT})\nDuckDB: {atlas.database.path}\n")
    table = pd.DataFrame(rows, columns=["name", "kind", "stage", "MB", "samples"])
    print(table.to_string(index=False, float_format="{:.2f}".format))
