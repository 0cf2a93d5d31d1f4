"""isogloss build"""

import sys
from argparse import Namespace
from pathlib import Path

from isogloss import locations
from isogloss.atlas.folder import open_atlas
from isogloss.atlas.manifest import MANIFEST
from isogloss.atlas.writer import readable_manifest
from isogloss.building.runner import build_atlas
from isogloss.errors import AtlasError
from isogloss.sources.catalogue import SOURCES
from isogloss.sources.default_corpus import default_corpus


def run(options: Namespace) -> None:
    folder = options.atlas or locations.default_build_folder()
    _refuse_another_corpus(folder)
    build_atlas(
        default_corpus(full_counts=options.full_counts, progress=True),
        folder,
        force=options.stages,
        seed=locations.bundle() / "data",
        report=lambda line: print(line, file=sys.stderr),
    )
    print(f"The atlas is in {folder}, and in {open_atlas(folder).database.path}.", file=sys.stderr)


def _refuse_another_corpus(folder: Path) -> None:
    documents = readable_manifest(folder / MANIFEST).artefacts.get("documents")
    if documents and (others := sorted(set(documents.sources) - SOURCES.keys())):
        raise AtlasError(
            f"The atlas at {folder} was built from {', '.join(others)}, and this build would "
            "replace it with the default one. Name another folder."
        )
