"""isogloss build"""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from isogloss import locations
from isogloss.atlas.folder import open_atlas
from isogloss.atlas.manifest import MANIFEST
from isogloss.atlas.writer import readable_manifest
from isogloss.building.runner import build_atlas, precompute_stages
from isogloss.errors import AtlasError, InputError
from isogloss.sources.catalogue import SOURCES
from isogloss.sources.default_corpus import default_corpus
from isogloss.sources.given_vectors import with_vectors

# The table that tells whose texts or vectors an atlas has, and the option that brings a user's.
_OPTIONS = {"documents": "corpus", "spaces": "vectors"}


def run(options: Namespace) -> None:
    default = locations.default_build_folder()
    folder = options.atlas or default
    if options.vectors and folder.resolve() == default.resolve():
        raise InputError("Name a folder for the new atlas with --atlas DIR.")
    _refuse_another_kind(folder, "vectors" if options.vectors else None)
    corpus = default_corpus(full_counts=options.full_counts, progress=True)
    stages = precompute_stages()
    if options.vectors:
        # The taggers hold what they took from our vectors, and need no others.
        stages = [replace(own, is_slow=own.is_slow or "tagged" in own.needs) for own in stages]
    build_atlas(
        with_vectors(corpus, options.vectors) if options.vectors else corpus,
        folder,
        stages=stages,
        force=options.stages,
        seed=locations.bundle() / "data",
        report=lambda line: print(line, file=sys.stderr),
    )
    print(f"The atlas is in {folder}, and in {open_atlas(folder).database.path}.", file=sys.stderr)


def _refuse_another_kind(folder: Path, given: str | None) -> None:
    artefacts = readable_manifest(folder / MANIFEST).artefacts
    for table, option in _OPTIONS.items():
        if table in artefacts and (own := sorted(set(artefacts[table].sources) - SOURCES.keys())):
            if given != option:
                raise AtlasError(
                    f"The atlas at {folder} was built from {', '.join(own)}, and this build would "
                    f"replace it. Name another folder, or give --{option} again."
                )
            return
