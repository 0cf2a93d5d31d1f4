"""What a linguist would otherwise run, and Isogloss behind the same interface.

Run as a script, it is the command that they would write, or it times the imported function.
"""

import json
import random
import sys
import textwrap
import time
from collections.abc import Callable, Sequence
from pathlib import Path

Predict = Callable[[list[str]], Sequence]
SCIKIT_LEARN, FASTTEXT, ISOGLOSS = "scikit-learn", "fastText", "Isogloss"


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


def load(name: str, folder: Path) -> Predict:
    if name == SCIKIT_LEARN:
        import joblib

        return joblib.load(folder / name).predict
    if name == FASTTEXT:
        import fasttext

        model = fasttext.load_model(str(folder / name))
        return lambda texts: [
            best[0].removeprefix("__label__") for best in model.predict(list(map(_line, texts)))[0]
        ]
    import isogloss

    return lambda texts: [verdict["variety"] for verdict in isogloss.classify(texts)]


def _line(text: str) -> str:
    return text.lower().replace("\n", " ")


def main(interface: str, name: str, folder: str, path: str) -> None:
    predict = load(name, Path(folder))
    with Path(path).open(encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    texts = [record["text"] for record in records]
    if interface == "import":
        predict(texts[:2000:20])
        started = time.perf_counter()
        predict(texts)
        print(time.perf_counter() - started)
    else:
        for record, variety in zip(records, predict(texts), strict=True):
            print(json.dumps({"id": record["id"], "variety": variety}))


if __name__ == "__main__":
    main(*sys.argv[1:])
