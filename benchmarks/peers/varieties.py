"""Telling varieties apart with scikit-learn and with fastText."""

import random
import textwrap
from pathlib import Path

from benchmarks.worker import Answer

SCIKIT_LEARN, FASTTEXT = "scikit-learn", "fastText"


def train(texts: list[str], labels: list[str], folder: Path) -> None:
    import fasttext
    import joblib
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    vectoriser = TfidfVectorizer(ngram_range=(1, 2), min_df=3, sublinear_tf=True)
    joblib.dump(make_pipeline(vectoriser, LinearSVC()).fit(texts, labels), folder / SCIKIT_LEARN)
    # fastText learns little from a few thousand long documents, so it gets them in shuffled parts.
    lines = [
        f"__label__{label} {part}\n"
        for label, text in zip(labels, texts, strict=True)
        for part in textwrap.wrap(_line(text), 1000)
    ]
    random.Random(0).shuffle(lines)
    (folder / "training.txt").write_text("".join(lines), "utf-8")
    model = fasttext.train_supervised(
        str(folder / "training.txt"), epoch=10, lr=1, minCount=3, verbose=0
    )
    model.save_model(str(folder / FASTTEXT))
    (folder / "training.txt").unlink()


def scikit_learn(folder: Path) -> Answer:
    import joblib

    return joblib.load(folder / SCIKIT_LEARN).predict


def fast_text(folder: Path) -> Answer:
    import fasttext

    model = fasttext.load_model(str(folder / FASTTEXT))
    return lambda texts: [
        best[0].removeprefix("__label__") for best in model.predict(list(map(_line, texts)))[0]
    ]


def auditor(folder: Path, expected: str) -> Answer:
    """Each text's lines of five words or more that seem foreign, a repeated one judged once."""
    predict = scikit_learn(folder)

    def suspects(texts: list[str]) -> list[list[str]]:
        lines = [[line for line in text.split("\n") if len(line.split()) >= 5] for text in texts]
        distinct = list({line for own in lines for line in own})
        labels = dict(zip(distinct, predict(distinct), strict=True))
        return [[line for line in own if labels[line] != expected] for own in lines]

    return suspects


def _line(text: str) -> str:
    return text.lower().replace("\n", " ")
