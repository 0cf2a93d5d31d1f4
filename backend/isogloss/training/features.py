"""Choosing a model's words and word pairs."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from isogloss.corpus.documents import Document
from isogloss.identify.vocabulary import Vocabulary
from isogloss.lexicon.counting import MINIMUM_AUTHORS
from isogloss.text.batches import batches
from isogloss.text.tokens import tokenise


def single_words(words: Iterable[str]) -> list[str]:
    """Those that our tokeniser would give as they are, sorted."""
    candidates = sorted({word for word in words if word.isalpha()})
    tokens = tokenise(candidates)
    forms = tokens.forms(tokens.bounds[:-1])
    return [word for word, form in zip(candidates, forms, strict=True) if word == form]


def choose_vocabulary(documents: Sequence[Document], listed: Iterable[str]) -> Vocabulary:
    """The listed words, and the tokens and pairs of tokens that enough authors use."""
    authors = pd.factorize(np.array([document.author for document in documents]))[0]
    spellings: dict[int, str] = {}
    tables, first = [], 0
    for batch in batches(documents, lambda document: len(document.text)):
        tokens = tokenise([document.text for document in batch])
        keys, examples = np.unique(tokens.keys, return_index=True)
        spellings.update(zip(keys.tolist(), tokens.forms(examples), strict=True))
        # A text's last token has no successor, but still counts as a word.
        following = np.append(tokens.keys[1:], np.uint64(0))
        following[tokens.bounds[1:] - 1] = 0
        table = {
            "author": authors[tokens.text_index + first],
            "key": tokens.keys,
            "next": following,
        }
        tables.append(pd.DataFrame(table).drop_duplicates())
        first += len(batch)
    uses = pd.concat(tables)

    def common(columns: list[str]) -> pd.DataFrame:
        counts = uses[["author", *columns]].drop_duplicates().value_counts(columns)
        return counts[counts >= MINIMUM_AUTHORS].index.to_frame(index=False)

    used = (spellings[key] for key in common(["key"])["key"].tolist())
    words = Vocabulary("\n".join(sorted({*used, *single_words(listed)})))
    pairs = common(["key", "next"])
    ids = np.stack([words.word_ids(pairs[column].to_numpy()) for column in ("key", "next")], axis=1)
    return Vocabulary(words.words, np.unique(ids[(ids >= 0).all(axis=1)], axis=0).astype(np.int32))
