"""isogloss build"""

import sys
from argparse import Namespace

from isogloss import locations
from isogloss.atlas.folder import open_atlas
from isogloss.building.runner import build_atlas
from isogloss.sources.default_corpus import default_corpus


def run(options: Namespace) -> None:
    folder = options.atlas or locations.default_build_folder()
    build_atlas(
        default_corpus(full_counts=options.full_counts, progress=True),
        folder,
        force=options.stages,
        seed=locations.bundle() / "data",
        report=lambda line: print(line, file=sys.stderr),
    )
    print(f"The atlas is in {folder}, and in {open_atlas(folder).database.path}.", file=sys.stderr)
