"""Base models by accuracy and time: each learns the same Portuguese sentences, once."""

import time
from collections.abc import Iterator

import numpy as np

from benchmarks.sizes import Sizes
from benchmarks.table import IMPORT, Row
from benchmarks.texts import documents
from isogloss.corpus.documents import TRAINING, VALIDATION
from isogloss.encoders.documents import DocumentClassifier, fit
from isogloss.encoders.examples import variety_examples
from isogloss.encoders.settings import Settings

DIET = {"news": (25, 70_000), "translations": (25, 20_000)}
BASES = [
    ("FacebookAI/xlm-roberta-base", 3),
    ("FacebookAI/xlm-roberta-base", 6),
    ("FacebookAI/xlm-roberta-base", 9),
    ("distilbert/distilbert-base-multilingual-cased", 6),
    ("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 12),
]


def rows(_: Sizes) -> Iterator[Row]:
    training, validation = (
        variety_examples([d for d in documents(split) if d.language == "pt"], DIET, share)
        for split, share in ((TRAINING, 1), (VALIDATION, 0.5))
    )
    validation = [example for example in validation if len(example.labels) == 1]
    for base, layers in BASES:
        arrays, curve = fit(training, validation[:16], Settings(base, layers=layers, validations=1))
        model = DocumentClassifier.from_arrays(arrays)
        started = time.perf_counter()
        best = model.logits([example.text for example in validation]).argmax(axis=1)
        seconds = time.perf_counter() - started
        right = [(model.labels[i],) == e.labels for i, e in zip(best, validation, strict=True)]
        note = (
            f"training; classifying {len(right):,} examples takes {seconds:.1f} s, "
            f"with accuracy {100 * np.mean(right):.1f}"
        )
        yield Row(
            "base models", IMPORT, f"{base}, {layers} layers", curve[-1]["seconds"], note=note
        )
