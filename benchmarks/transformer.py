"""The encoders, beside the same weights under transformers' and captum's defaults."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

import isogloss
from benchmarks import ours
from benchmarks.comparing import Comparison, Input
from benchmarks.peers import pipelines
from benchmarks.processes import in_own_process
from benchmarks.sizes import Sizes
from benchmarks.table import IMPORT, Row
from benchmarks.texts import FEW, documents, excerpts, sentences, spanish
from isogloss.atlas.models import variety_encoder
from isogloss.corpus.documents import TEST
from isogloss.corpus.excerpts import excerpt
from isogloss.sources.default_corpus import default_corpus
from isogloss.text.markup import readable

PIPELINE, WARM_UP = "pipeline, at its best batch size", "Carga el podcast."
VISITORS = 4


def rows(sizes: Sizes) -> Iterator[Row]:
    for part in (_classifying, _highlighting, _tagging):
        # A peer copies our loaded model, so its memory and cold start would not be its own.
        yield from (replace(row, peer_megabytes=None) for row in part(sizes))


def _classifying(sizes: Sizes) -> Iterator[Row]:
    """Sentences of news, and 10 to 300 words of blogs and tweets."""
    random, labels = np.random.default_rng(0), variety_encoder(isogloss.open_atlas(), "es").labels
    tests = [d for d in documents(TEST) if d.group in labels and d.genre != "translations"]
    chosen = [tests[n] for n in random.choice(len(tests), sizes.encoded_texts, replace=False)]
    lengths = np.exp(random.uniform(np.log(10), np.log(300), len(chosen))).astype(int)
    texts = [
        d.text if d.genre == "news" else readable(excerpt(d, words) or d.text)
        for d, words in zip(chosen, lengths.tolist(), strict=True)
    ]
    truths = [[str(document.group)] for document in chosen]
    inputs = [
        Input("one sentence", sentences(FEW), is_one_by_one=True),
        Input(f"{len(texts):,} texts of 10 to 300 words", texts, truths=truths),
    ]
    feature = "classify, transformer"
    yield from Comparison(feature).by_command(["classify", "--model", "transformer"], inputs)
    peers = {PIPELINE: partial(pipelines.classifier, texts[: sizes.trial_texts])}
    comparison = Comparison(feature, peers, str, "the encoder alone")
    yield from comparison.by_import(ours.encoder_alone, inputs, [WARM_UP])


def _highlighting(sizes: Sizes) -> Iterator[Row]:
    words, encoder = sizes.highlighted_words, variety_encoder(isogloss.open_atlas(), "es")
    small, large = excerpts(1, 10), excerpts(sizes.highlighted_texts, words)
    inputs = [Input("10 words", small), Input(f"{len(large)} × {words} words", large)]
    targets = {text: int(encoder.logits([text]).argmax()) for text in (WARM_UP, *small, *large)}
    peers = {"captum's default call": partial(pipelines.highlighter, targets)}
    comparison = Comparison("highlights", peers, note="ours integrates at the middle layer")
    yield from comparison.by_import(partial(ours.highlighter, targets), inputs, [WARM_UP])
    arguments = ["classify", "--model", "transformer", "--explain"]
    yield from Comparison("highlights").by_command(arguments, inputs[1:])
    if not sizes.checks_accuracy:
        return
    usual, finer = ours.highlighter(targets)(large), ours.highlighter(targets, steps=(300,))(large)
    least = min(np.corrcoef(*pair)[0, 1] for pair in zip(usual, finer, strict=True))
    note = f"least correlation with 300 steps {least:.3f}"
    yield Row("highlights", IMPORT, inputs[1].label, note=note)
    gap, megabytes = in_own_process(partial(_gap_from_alone, excerpts(VISITORS, words)))
    label, note = f"{VISITORS} visitors at once", f"scores within {gap:g} of those alone"
    yield Row("highlights", IMPORT, label, megabytes=megabytes, note=note)


def _gap_from_alone(texts: list[str]) -> float:
    def visit(text: str) -> Any:
        verdict = isogloss.classify(text, model="transformer", explain=True)
        return [word["score"] for word in verdict["words"]]

    with ThreadPoolExecutor(len(texts)) as visitors:
        together = np.concatenate(list(visitors.map(visit, texts)))
    return np.abs(together - np.concatenate(list(map(visit, texts)))).max()


def _tagging(sizes: Sizes) -> Iterator[Row]:
    count, news = sizes.encoded_sentences, [document.text for document in spanish("news")]
    coalas = [s.marked()[0] for s in default_corpus()["tagged"].value["coalas"][TEST]]
    inputs = [
        Input("one sentence", sentences(FEW), is_one_by_one=True),
        Input(f"{count} sentences of news", news[:count]),
        Input(f"{count} of COALAS's test set", coalas[:: len(coalas) // count][:count]),
    ]
    feature, arguments = "borrowings, transformer", ["borrowings", "--model", "transformer"]
    yield from Comparison(feature).by_command(arguments, inputs[::2])
    peers = {PIPELINE: partial(pipelines.tagger, news[-sizes.trial_texts :])}
    find = partial(ours.public, "find_borrowings", model="transformer")
    yield from Comparison(feature, peers).by_import(find, inputs, [WARM_UP])
