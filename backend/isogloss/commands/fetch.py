"""isogloss fetch"""

import sys
from argparse import Namespace

from isogloss.atlas import borrowings, contexts, models, regional
from isogloss.atlas.folder import open_atlas
from isogloss.sources.catalogue import SOURCES
from isogloss.sources.download import source_files


def run(options: Namespace) -> None:
    atlas = open_atlas(options.atlas)
    used = {name for artefact in atlas.manifest.artefacts.values() for name in artefact.sources}
    # Sources that are release archives serve only builds.
    for name in sorted(used & {name for name in SOURCES if not SOURCES[name].release}):
        files = source_files(SOURCES[name], progress=True)
        print(f"{name}: {len(files):,} file(s) verified", file=sys.stderr)
    if contexts.text_sources(atlas):
        words = contexts.open_index(atlas).documents["words"].sum()
        print(f"contexts: {words:,} words indexed", file=sys.stderr)
    for artefact in atlas.manifest.made_by("encoders"):
        if artefact.kind == "model":
            base = models.encoder(atlas, artefact.name).settings.base
            print(f"{artefact.name}: loads over {base}", file=sys.stderr)
    if atlas.has(borrowings.NETWORK):
        borrowings.tagger(atlas, models.TRANSFORMER)
    if atlas.has(regional.GAP_MODEL):
        regional.gap_model(atlas)
    print(f"Ready to work offline, from {atlas.database.path}.", file=sys.stderr)
