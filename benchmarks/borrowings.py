"""The taggers, beside a python-crfsuite script with the paper's features, and `pipeline`."""

import re
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

import pycrfsuite
import torch
import transformers

import isogloss
from benchmarks.processes import measured
from benchmarks.texts import documents
from isogloss.atlas import borrowings, vectors
from isogloss.borrowings.clues import QUOTES, letter_runs
from isogloss.corpus.documents import TEST, TRAINING
from isogloss.files.writing import as_json
from isogloss.sources.default_corpus import default_corpus
from isogloss.vectors.space import POOLED, Space

PEER_WORDS, LARGE_WORDS, SENTENCES = 200_000, 10_000_000, 400
BATCH_SIZES = (1, 8)
_TOKEN = re.compile(r"\w+|\S")


def rows() -> Iterator[dict[str, Any]]:
    yield from fast_rows()
    yield from transformer_rows()


def _seconds(job: Callable[..., object], *arguments: Any, **options: Any) -> float:
    started = time.perf_counter()
    job(*arguments, **options)
    return time.perf_counter() - started


def _blogs(split: str, words: int) -> Iterator[str]:
    for document in documents(split):
        if words > 0 and document.language == "es":
            words -= len(document.text.split())
            yield document.text


def _features(tokens: Sequence[str], space: Space) -> list[dict[str, Any]]:
    """The paper's, less the part of speech, and with our narrower vectors: both favour the peer."""
    found = []
    for index, token in enumerate(tokens):
        own: dict[str, Any] = {"bias": 1, "end": token[-3:], "tag": token[0] in "#@"}
        own |= dict.fromkeys(letter_runs(token, 3), 1)
        if (row := space.rows.get(token.lower())) is not None:
            own |= {f"v{n}": value for n, value in enumerate(space.matrix[row].tolist())}
        for place in range(max(index - 2, 0), min(index + 3, len(tokens))):
            near = tokens[place]
            shape = "".join("X" if c.isupper() else "x" if c.isalpha() else c for c in near)
            marks = {"upper": near.isupper(), "title": near.istitle(), "quote": near in QUOTES}
            own[str(place - index)] = {"word": near, "shape": shape, **marks}
        found.append(own)
    return found


def fast_rows() -> Iterator[dict[str, Any]]:
    space, trainer = (
        vectors.whole_space(isogloss.open_atlas(), POOLED),
        pycrfsuite.Trainer(verbose=False),
    )
    # Its speed does not depend on how long it learnt.
    for sentence in default_corpus()["tagged"].value["coalas"][TRAINING][:2000]:
        trainer.append(_features(sentence.tokens, space), sentence.tags)
    trainer.set_params({"c1": 0.05, "c2": 0.01, "max_iterations": 10})
    with tempfile.TemporaryDirectory() as name:
        trainer.train(f"{name}/crf")
        peer = pycrfsuite.Tagger()
        peer.open(f"{name}/crf")
        texts = list(_blogs(TEST, PEER_WORDS))
        lines = [line for text in texts for line in text.split("\n")]
        tools = {
            "python-crfsuite": lambda: [
                peer.tag(_features(_TOKEN.findall(line), space)) for line in lines
            ],
            "Isogloss, import": lambda: isogloss.find_borrowings(texts),
        }
        isogloss.find_borrowings("Carga el modelo.")
        for tool, job in tools.items():
            yield {"job": f"{PEER_WORDS:,} words", "tool": tool, "seconds": round(_seconds(job), 2)}

        for label, own in (
            ("one sentence", ["Oí un podcast."]),
            (f"{LARGE_WORDS:,} words", _blogs(TRAINING, LARGE_WORDS)),
        ):
            (file := Path(name, "texts.jsonl")).write_bytes(
                b"\n".join(as_json({"text": t}) for t in own)
            )
            seconds, megabytes = measured(["-m", "isogloss", "borrowings", str(file)], Path(name))
            yield {
                "job": label,
                "tool": "Isogloss, command",
                "seconds": round(seconds, 1),
                "MB": megabytes,
            }


def transformer_rows() -> Iterator[dict[str, Any]]:
    """The peer has our encoder and a bare linear head, so it does a little less for each word."""
    ours: Any = borrowings.tagger(isogloss.open_atlas(), "transformer")
    backbone = ours.network.backbone
    with torch.device("meta"):
        plain = transformers.AutoModelForTokenClassification.from_config(
            deepcopy(backbone.network.config)
        )
    plain.roberta, plain.classifier = (
        deepcopy(backbone.network).float(),
        torch.nn.Linear(backbone.width, 2),
    )
    plain.roberta.set_attn_implementation("sdpa")
    tokeniser = transformers.AutoTokenizer.from_pretrained(backbone.settings.base)
    pipeline = transformers.pipeline("token-classification", plain.eval(), tokenizer=tokeniser)
    inputs = {
        "news sentences": [
            d.text for d in documents(TEST) if (d.language, d.genre) == ("es", "news")
        ],
        "COALAS test sentences": [
            s.marked()[0] for s in default_corpus()["tagged"].value["coalas"][TEST]
        ],
    }
    size = min(
        BATCH_SIZES, key=lambda n: _seconds(pipeline, inputs["news sentences"][:32], batch_size=n)
    )
    isogloss.find_borrowings("Carga el podcast.", model="transformer")
    for label, texts in inputs.items():
        texts = texts[:: len(texts) // SENTENCES][:SENTENCES]
        tools = {
            f"pipeline, batches of {size}": _seconds(pipeline, texts, batch_size=size),
            "Isogloss, import": _seconds(isogloss.find_borrowings, texts, model="transformer"),
        }
        for tool, seconds in tools.items():
            yield {"job": f"{SENTENCES} {label}", "tool": tool, "seconds": round(seconds, 1)}
