"""isogloss train-tagger"""

import sys
from argparse import Namespace

import numpy as np
from tqdm import tqdm

from isogloss.atlas.borrowings import feature_spaces, tagger_of
from isogloss.atlas.folder import open_atlas
from isogloss.borrowings.trainer import trained
from isogloss.encoders.settings import all_settings
from isogloss.encoders.trust import trust
from isogloss.errors import InputError
from isogloss.evaluation.borrowings import all_spans, measures
from isogloss.files import conll


def run(options: Namespace) -> None:
    if options.out.exists() or not options.out.parent.is_dir():
        raise InputError(f"{options.out} exists already, or its folder does not. Name a new file.")
    arrays, validation = trained(
        conll.read(options.path),
        conll.read(options.validation) if options.validation else None,
        model=options.model,
        spaces=feature_spaces(open_atlas(options.atlas)),
        base=options.base,
        progress=lambda items, label: tqdm(items, label, disable=None),
    )
    for settings in all_settings(arrays):
        trust(settings)
    with options.out.open("xb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
    found = measures(all_spans(validation), all_spans(tagger_of(arrays).retagged(validation)))
    scores = ", ".join(f"{name} {own['score']}" for name, own in found.items())
    print(f"On {len(validation):,} validation sentences: {scores}.", file=sys.stderr)
