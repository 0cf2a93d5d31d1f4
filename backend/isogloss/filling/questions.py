"""A user's text with a gap, and the likeliest words for it."""

import re
from typing import TYPE_CHECKING

import numpy as np

from isogloss import limits
from isogloss.errors import InputError
from isogloss.filling.gaps import Gapped
from isogloss.text.markup import settled
from isogloss.vectors.space import POOLED

if TYPE_CHECKING:
    import pandas as pd

    from isogloss.filling.model import RegionalModel

LISTED = 8
_GAP = re.compile(r"\[mask\]|<mask>|_{3,}", re.IGNORECASE)
_HASH = re.compile(r"#(?=[^\W\d])")
# Stands for the gap while markup is taken out.
_MARK = "\ue000"


def question(text: str) -> Gapped:
    """
    >>> question("@ana ¿Tomamos el [mask]?").pieces
    ('¿Tomamos el ', '?')
    >>> question("ESTÁ ___ EN #MÉXICO…").pieces
    ('Está ', ' en méxico…')
    """
    limits.check_message(text, limits.GAP_WORDS, "Keep the sentence that has the gap.")
    marked = _HASH.sub("", settled(_GAP.sub(_MARK, text.replace(_MARK, " "))))
    marked = " ".join(marked.split())
    # The base model splits words in capitals into letters, and then hardly knows them.
    if marked.isupper():
        marked = marked.capitalize()
    pieces = marked.split(_MARK)
    if len(pieces) == 1:
        raise InputError("The text has no gap. Write [MASK] where a word is missing.")
    if len(pieces) > 2:
        raise InputError(
            f"The text has {len(pieces) - 1} gaps. Keep one [MASK], and fill in the others."
        )
    if pieces[0][-1:].isalnum() or pieces[1][:1].isalnum():
        raise InputError("The gap is part of a word. Put [MASK] in the place of a whole word.")
    return Gapped(tuple(pieces))


def comparison(model: RegionalModel, line: Gapped) -> pd.DataFrame:
    """Each group's row for every word that is among some group's first or its most particular.

    `ratio` is to the adapter for all, and `excess` is the word's part in their divergence.
    """
    import pandas as pd

    words, groups = model.lexicon.written, model.groups
    found = np.vstack(model.probabilities(model.batch([line]), [*groups, POOLED])).clip(1e-12)
    own, pooled = found[:-1], found[-1]
    excess = own * np.log(own / pooled) - own + pooled
    excess[own < pooled] = 0
    ranks, excess_ranks = ((-values).argsort().argsort() + 1 for values in (own, excess))
    (chosen,) = np.nonzero((np.minimum(ranks, excess_ranks) <= LISTED).any(axis=0))
    columns = {"probability": own, "rank": ranks, "ratio": own / pooled, "excess": excess}
    return pd.DataFrame(
        {
            "group_id": np.repeat(groups, len(chosen)),
            "word": [words[number] for number in chosen.tolist()] * len(groups),
            **{name: values[:, chosen].ravel() for name, values in columns.items()},
        }
    ).sort_values(["group_id", "rank"])
