"""An inverted index of running text, in arrays that can be mapped from disk."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from isogloss.contexts.query import Slot, as_expression, is_plain
from isogloss.corpus.documents import Document
from isogloss.errors import InputError
from isogloss.text.batches import batches
from isogloss.text.markup import settled
from isogloss.text.spelling import strip_accents
from isogloss.text.tokens import tokenise

# The id of a token that stands between lines, so that no phrase or window crosses one.
BREAK = 0
# Breaks at both ends let any window be read without a check.
MARGIN = 16
# Past so many uses or forms, one pass over the corpus is quicker than merging their postings.
_MERGED_USES, _MERGED_FORMS = 1_500_000, 20_000
# At a time, to stay in the processor's cache.
_SCANNED_TOKENS = 2**16


@dataclass(frozen=True, eq=False)
class Index:
    """Token i has the form `ids[i]`, and starts at byte `starts[i]` of `text`.

    `postings` lists the tokens by form, and `documents` has each one's `first` token.
    """

    ids: np.ndarray
    starts: np.ndarray
    text: np.ndarray
    postings: np.ndarray
    forms: pd.DataFrame
    documents: pd.DataFrame
    cell_counts: pd.DataFrame

    @cached_property
    def bounds(self) -> np.ndarray:
        return np.append(self.documents["first"].to_numpy(), len(self.ids)).astype(np.int32)

    @cached_property
    def _posting_bounds(self) -> np.ndarray:
        return np.append(0, self.forms["count"].to_numpy().cumsum())

    @cached_property
    def _counts(self) -> sparse.csr_array:
        cell, form, count = (self.cell_counts[c].to_numpy() for c in ("cell", "form", "count"))
        shape = (self.documents["cell"].max() + 1, len(self.forms))
        return sparse.csr_array((count, (cell, form)), shape)

    def form_counts(self, chosen: np.ndarray) -> np.ndarray:
        """In the chosen documents, which must be whole cells: a group, a genre and a decade."""
        return self._counts[np.unique(self.documents["cell"].to_numpy()[chosen])].sum(axis=0)

    def find(self, slots: Sequence[Slot], *, ignore_accents: bool = False) -> np.ndarray:
        """The first token of every match, in order."""
        masks = [_matching(self, slot, ignore_accents) for slot in slots]
        counts = self.forms["count"].to_numpy()
        uses = [counts[mask].sum() for mask in masks]
        rarest, *others = np.argsort(uses).tolist()
        forms, bounds = np.flatnonzero(masks[rarest]), self._posting_bounds
        if len(forms) == 1:
            found = self.postings[bounds[forms[0]] : bounds[forms[0] + 1]]
        elif uses[rarest] < _MERGED_USES and len(forms) < _MERGED_FORMS:
            lists = [self.postings[bounds[form] : bounds[form + 1]] for form in forms.tolist()]
            found = np.sort(np.concatenate([self.postings[:0], *lists]))
        else:
            return self._scanned(masks)
        found = found - np.int32(rarest)
        for place in others:
            found = found[masks[place][self.ids[place:][found]]]
        return found

    def _scanned(self, masks: Sequence[np.ndarray]) -> np.ndarray:
        found, end = [], len(self.ids) - MARGIN
        for start in range(0, end, _SCANNED_TOKENS):
            stop = min(start + _SCANNED_TOKENS, end)
            ids = self.ids[start : stop + len(masks)].astype(np.intp)
            fits = [mask.take(ids[n : n + stop - start]) for n, mask in enumerate(masks)]
            found.append((np.flatnonzero(reduce(np.logical_and, fits)) + start).astype(np.int32))
        return np.concatenate(found)

    def per_document(self, hits: np.ndarray) -> np.ndarray:
        return np.diff(np.searchsorted(hits, self.bounds))

    def owners(self, hits: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.bounds, hits, side="right") - 1

    def passages(self, firsts: np.ndarray, ends: np.ndarray) -> list[str]:
        """The text from each first token up to, and without, each end."""
        text = self.text.data
        spans = zip(self.starts[firsts].tolist(), self.starts[ends].tolist(), strict=True)
        return [str(text[start:end], "utf-8").strip() for start, end in spans]


@lru_cache(maxsize=64)
def _matching(index: Index, slot: Slot, ignore_accents: bool) -> np.ndarray:
    column = pa.array(index.forms["accentless" if ignore_accents else "form"])

    def any_of(forms: tuple[str, ...]) -> np.ndarray:
        found = np.array(pc.is_in(column, pa.array(forms, column.type)))
        if "*" in forms:
            return found | index.forms["is_word"].to_numpy()
        if shapes := [form for form in forms if not is_plain(form)]:
            found |= np.array(pc.match_substring_regex(column, as_expression(shapes)))
        return found

    mask = any_of(slot.wanted)
    if slot.unwanted:
        mask &= ~any_of(slot.unwanted)
    # Wildcards are for words, and not for the asterisks in a text.
    if not all(map(is_plain, slot.wanted)):
        mask &= index.forms["is_word"].to_numpy()
    return mask


def indexed(
    documents: Sequence[Document], progress: Callable[[Sequence], Iterable] = iter
) -> Index:
    numbers: dict[str, int] = {"": BREAK}
    ids, starts, texts = [np.zeros(MARGIN, np.int32)], [np.zeros(MARGIN, np.int64)], []
    sizes, words, offset = [], [], 0
    for batch in progress(list(batches(documents, lambda document: len(document.text)))):
        own = [settled(document.text) for document in batch]
        tokens, encoded = tokenise(own), ("\n".join(own) + "\n").encode()
        _, examples, kinds = np.unique(tokens.keys, return_index=True, return_inverse=True)
        known = [numbers.setdefault(form, len(numbers)) for form in tokens.forms(examples)]
        byte_of = np.flatnonzero(np.frombuffer(encoded, np.uint8) >> 6 != 2) + offset
        first, end = tokens.spans
        lasts = np.flatnonzero(np.diff(tokens.lines, append=-1))
        ids.append(np.insert(np.array(known, np.int32)[kinds], lasts + 1, BREAK))
        starts.append(np.insert(byte_of[first], lasts + 1, byte_of[end[lasts]]))
        sizes.append(np.diff(tokens.bounds + np.searchsorted(lasts, tokens.bounds)))
        words.append(tokens.word_totals)
        texts.append(encoded)
        offset += len(encoded)
    if offset >= 2**31:
        raise InputError("The corpus has over 2 GB of text, and cannot be indexed. Take a sample.")
    all_ids = np.concatenate([*ids, ids[0]])
    table = _described(documents).assign(words=np.concatenate(words))
    table["first"] = np.cumsum([MARGIN, *np.concatenate(sizes)[:-1]])
    forms = pd.DataFrame({"form": list(numbers), "count": np.bincount(all_ids)})
    forms["accentless"] = forms["form"].map(strip_accents)
    forms["is_word"] = forms["form"].str[:1].str.isalpha()
    cells = np.repeat(table["cell"].to_numpy(np.int32), np.concatenate(sizes))
    counts = sparse.csr_array((np.ones(len(cells), np.int32), (cells, all_ids[MARGIN:-MARGIN])))
    found = counts.tocoo()
    return Index(
        ids=all_ids,
        starts=np.concatenate([*starts, starts[0] + offset]).astype(np.int32),
        text=np.frombuffer(b"".join(texts), np.uint8),
        postings=np.argsort(all_ids, kind="stable").astype(np.int32),
        forms=forms,
        documents=table,
        cell_counts=pd.DataFrame({"cell": found.row, "form": found.col, "count": found.data}),
    )


def _described(documents: Sequence[Document]) -> pd.DataFrame:
    rows = [(d.id, d.source, d.language, d.group, d.genre, d.year) for d in documents]
    table = pd.DataFrame(rows, columns=["id", "source", "language", "group_id", "genre", "year"])
    table = table.astype({"year": float})
    cells = table.groupby(["group_id", "genre", table["year"] // 10], dropna=False)
    return table.assign(cell=cells.ngroup())
