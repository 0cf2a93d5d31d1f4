"""Predicting emoji with scikit-learn and with fastText. They load as the varieties' models do."""

import random
from pathlib import Path

from benchmarks.peers.varieties import FASTTEXT, SCIKIT_LEARN


def train(messages: list[tuple[str, str]], folder: Path) -> None:
    """From texts and their labels."""
    import fasttext
    import joblib
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    vectoriser = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=2)
    model = make_pipeline(vectoriser, LogisticRegression(max_iter=300))
    joblib.dump(model.fit(*zip(*messages, strict=True)), folder / SCIKIT_LEARN)

    lines = [f"__label__{label} {text.lower()}\n" for text, label in messages]
    random.Random(0).shuffle(lines)
    (file := folder / "training.txt").write_text("".join(lines), "utf-8")
    fasttext.train_supervised(str(file), verbose=0).save_model(str(folder / FASTTEXT))
