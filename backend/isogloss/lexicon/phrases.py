"""Salient phrases, by the rule of España-Bonet and Barrón-Cedeño (2024)."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np
import pandas as pd

from isogloss.corpus.documents import Document
from isogloss.lexicon.counting import MINIMUM_AUTHORS
from isogloss.lexicon.names import find_names
from isogloss.text.batches import batches
from isogloss.text.key_index import KeyIndex
from isogloss.text.tokens import Tokens, pair_keys, tokenise

HEAD_PERCENTILE, NEIGHBOUR_PERCENTILE = 98, 68
REACH = 2
LISTED = 150


def salient_spans(scores: np.ndarray) -> list[tuple[int, int, int]]:
    """The start, head and end of each phrase, from a score for each word in order.

    >>> salient_spans(np.array([1, 1, 1, 1, 1, 1, 1, 5, 9, 1.0]))
    [(7, 8, 9)]
    """
    if not scores.any():
        return []
    high, low = np.percentile(scores[scores != 0], [HEAD_PERCENTILE, NEIGHBOUR_PERCENTILE])
    edged = np.pad(scores, 1, constant_values=-np.inf)
    spans = []
    for head in np.flatnonzero((scores > np.maximum(edged[:-2], edged[2:])) & (scores > high)):
        start, end = head, head + 1
        while head - start < REACH and edged[start] > low:
            start -= 1
        while end - head <= REACH and edged[end + 1] > low:
            end += 1
        spans.append((int(start), int(head), int(end)))
    return spans


def phrase_table(
    scored: Iterable[tuple[Document, Tokens, np.ndarray]],
    corpus: Sequence[Document],
    names: Collection[str],
) -> pd.DataFrame:
    """Columns: group_id, phrase, is_name, texts (in which it is salient), of_texts and authors
    (who use it anywhere in `corpus`). `scored` has each token's score for its text's own group."""
    rows, groups = [], []
    for document, tokens, scores in scored:
        words = np.flatnonzero(tokens.is_word)
        forms, is_name = tokens.forms(words), find_names(tokens, names)[words]
        found = {" ".join(forms[s:e]): is_name[h] for s, h, e in salient_spans(scores[words])}
        rows += [(document.group, phrase, named) for phrase, named in found.items()]
        groups.append(document.group)
    table = (
        pd.DataFrame(rows, columns=["group_id", "phrase", "is_name"])
        .groupby(["group_id", "phrase"], as_index=False)
        .agg(is_name=("is_name", "mean"), texts=("is_name", "size"))
    )
    table["is_name"] = table["is_name"] >= 0.5
    table["of_texts"] = table["group_id"].map(pd.Series(groups).value_counts())
    distinct = table["phrase"].drop_duplicates()
    table["authors"] = table["phrase"].map(
        pd.Series(authors_using(distinct.tolist(), corpus), distinct)
    )
    table = table[table["authors"] >= MINIMUM_AUTHORS]
    # Of phrases that are salient equally often, the rarer has been so in more of its uses.
    table = table.sort_values(["texts", "authors", "phrase"], ascending=[False, True, True])
    return table.groupby(["group_id", "is_name"]).head(LISTED)


def authors_using(phrases: list[str], documents: Sequence[Document]) -> np.ndarray:
    """How many authors have each phrase's words in a row, punctuation aside."""
    wanted = tokenise(phrases)
    lengths, keys = np.diff(wanted.bounds), np.zeros(len(phrases), np.uint64)
    for length, runs in enumerate(_runs(wanted.keys), 1):
        keys[lengths == length] = runs[wanted.bounds[:-1][lengths == length]]
    index, first, pairs = KeyIndex(keys), 0, []
    authors = pd.factorize(np.array([document.author for document in documents]))[0]
    for batch in batches(documents, lambda document: len(document.text)):
        tokens = tokenise([document.text for document in batch])
        owners = tokens.text_index[tokens.is_word] + first
        for length, runs in enumerate(_runs(tokens.keys[tokens.is_word]), 1):
            found, starts = index.find(runs), owners[: len(runs)]
            is_use = (found >= 0) & (starts == owners[length - 1 :])
            pairs.append(np.unique(authors[starts[is_use]] * len(phrases) + found[is_use]))
        first += len(batch)
    return np.bincount(np.unique(np.concatenate(pairs)) % len(phrases), minlength=len(phrases))


def _runs(keys: np.ndarray) -> Iterable[np.ndarray]:
    """The keys of all runs of one token, of two, and so on."""
    runs = keys
    for length in range(1, 2 * REACH + 2):
        yield runs
        runs = pair_keys(runs[:-1], keys[length:])
