"""How well emoji are predicted, and whether a group's own vectors help."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import rankdata

from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.emoji15 import fasttext_baseline as fasttext
from isogloss.emoji15.task import LABELS, NO_VECTORS, Message
from isogloss.evaluation import scores
from isogloss.vectors.space import POOLED, Space

SEEDS = 3
_TUNED = [{"lr": rate, "epoch": epochs} for rate in fasttext.RATES for epochs in (5, 15)]
Splits = Mapping[str, Sequence[Message]]


def commonest(training: Sequence[Message]) -> dict[str, str]:
    """Each group's commonest label."""
    pairs = Counter((own.group, own.label) for own in training).most_common()
    return dict(pair for pair, _ in reversed(pairs))


def rows(
    messages: Splits, split: str, answers: Sequence[str] | np.ndarray, model: str
) -> Iterator[dict[str, Any]]:
    """On all the groups together and on each, beside always answering a group's commonest."""
    table = pd.DataFrame(messages[split]).assign(answer=answers)
    table["trivial"] = table["group"].map(commonest(messages[TRAINING]))
    for group, own in [(POOLED, table), *table.groupby("group")]:
        confusions, trivial = (_confusions(own, column) for column in ("answer", "trivial"))
        for name in ("accuracy", "macro-F1"):
            measure = scores.MEASURES[name]
            found = scores.interval(measure(confusions)) | {"baseline": measure(trivial[0])}
            keys = {"task": "emoji", "choice": group, "words": 0, "measure": name}
            yield keys | {"model": model, "split": split, "n": len(own)} | scores.percents(**found)


def _confusions(table: pd.DataFrame, column: str) -> np.ndarray:
    truths, answers = (table[name].map(LABELS.index).to_numpy() for name in ("label", column))
    cells = np.eye(len(LABELS) ** 2, dtype=np.uint8)[truths * len(LABELS) + answers]
    return scores.author_sums(cells, table["author"]).reshape(-1, len(LABELS), len(LABELS))


def plain_rows(messages: Splits) -> Iterator[dict[str, Any]]:
    """fastText without vectors, on all groups' messages, with the settings that validate best."""
    asked = [*messages[VALIDATION], *messages[TEST]]
    runs = list(fasttext.answers(messages[TRAINING], asked, None, _TUNED))
    truths = [own.label for own in messages[VALIDATION]]
    best = max(runs, key=lambda run: scores.score(truths, run[: len(truths)], "macro-F1")["score"])
    for split, answers in zip((VALIDATION, TEST), np.split(best, [len(truths)]), strict=True):
        yield from rows(messages, split, answers, "plain fastText")


def pairings(messages: Splits, spaces: Mapping[str, Space]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Test accuracy for each space and group, and the rank of a group's own among the groups'."""
    groups = sorted({own.group for own in messages[TEST]} & {m.group for m in messages[VALIDATION]})
    regional = [name for name in spaces if name != POOLED]
    starts = {**{name: spaces[name] for name in regional}, **spaces, NO_VECTORS: None}

    def hits(group: str, split: str, start: Space | None, runs: list[dict]) -> np.ndarray:
        training, asked = ([m for m in messages[s] if m.group == group] for s in (TRAINING, split))
        answers = list(fasttext.answers(training, asked, start, runs))
        return np.array(answers) == [own.label for own in asked]

    tried = [{"lr": rate} for rate in fasttext.RATES]
    right = sum(hits(group, VALIDATION, spaces.get(POOLED), tried).sum(axis=1) for group in groups)
    rate = fasttext.RATES[np.argmax(right)]
    runs = [{"lr": rate, "seed": seed} for seed in range(SEEDS)]

    cells, ranks = [], {}
    for group in groups:
        found = np.array([hits(group, TEST, start, runs).mean(axis=0) for start in starts.values()])
        means = scores.author_means(found.T, [m.author for m in messages[TEST] if m.group == group])
        for name, own in zip(starts, means.T, strict=True):
            keys = {"space": name, "group_id": group, "n": found.shape[1], "rate": rate}
            cells.append(keys | scores.percents(**scores.interval(own)))
        if group in regional:
            ranks[group] = rankdata(-means[:, : len(regional)], axis=1)[:, regional.index(group)]
    if ranks:
        ranks[POOLED] = np.mean(list(ranks.values()), axis=0)
    table = pd.DataFrame(
        [
            {"group_id": g, **scores.interval(own), "among": len(regional)}
            for g, own in ranks.items()
        ],
        columns=["group_id", "score", "low", "high", "among"],
    )
    return pd.DataFrame(cells), table.round(2)
