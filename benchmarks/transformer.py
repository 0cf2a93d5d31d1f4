"""The Spanish encoder, beside the same weights under captum's and transformers' defaults."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from captum.attr import LayerIntegratedGradients

import isogloss
from benchmarks.processes import measured
from benchmarks.texts import documents
from isogloss.atlas.models import variety_encoder
from isogloss.corpus.documents import TEST
from isogloss.encoders.attribution import SubwordPath
from isogloss.encoders.documents import DocumentClassifier
from isogloss.evaluation.held_out import sampled
from isogloss.text.markup import readable
from isogloss.text.tokens import token_spans
from isogloss.training.excerpts import excerpt

HIGHLIGHTED_TEXTS, CLASSIFIED_TEXTS = 2, 1000
BATCH_SIZES = (1, 4, 16)


class Plain(transformers.XLMRobertaPreTrainedModel):
    """Our weights as one would use them without Isogloss: float32, and the text in one piece."""

    def __init__(self, ours: DocumentClassifier) -> None:
        super().__init__(deepcopy(ours.backbone.network.config))
        self.config.id2label = dict(enumerate(ours.labels))
        self.ours = deepcopy(ours).float()
        self.ours.backbone.network.set_attn_implementation("sdpa")

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> dict[str, Any]:
        states = self.ours.backbone.network(input_ids, attention_mask=attention_mask)[0]
        vectors = (states * attention_mask[..., None]).sum(1) / attention_mask.sum(1, keepdim=True)
        return {"logits": self.ours(vectors)}


def rows() -> Iterator[dict[str, Any]]:
    ours = variety_encoder(isogloss.open_atlas(), "es")
    plain = Plain(ours).eval()
    yield from _highlights(ours, plain)
    yield from _classifying(ours, plain)
    yield from visitor_rows()


def visitor_rows() -> Iterator[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as name:
        _, megabytes = measured(["-m", "benchmarks.transformer", *_excerpts(4)], Path(name))
        gap = Path(name, "output").read_text().split()[0]
    result = f"scores within {gap} of those alone; {megabytes:,} MB"
    yield {"job": "four visitors at once", "tool": "Isogloss", "result": result}


def _timed(job: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[float, Any]:
    started = time.perf_counter()
    result = job(*arguments, **options)
    return time.perf_counter() - started, result


def _excerpts(count: int) -> list[str]:
    blogs = sampled([d for d in documents(TEST) if d.source == "hispablogs"], 50)
    return [text for document in blogs if (text := excerpt(document, 200))][:count]


def _highlights(ours: DocumentClassifier, plain: Plain) -> Iterator[dict[str, Any]]:
    def captum(text: str, target: int) -> None:
        ids = plain.ours.backbone.tokeniser(text, return_tensors="pt")["input_ids"]
        LayerIntegratedGradients(
            lambda ids: plain(ids, torch.ones_like(ids))["logits"],
            plain.ours.backbone.network.embeddings,
        ).attribute(ids, ours.backbone.tokeniser.pad_token_id, target=target)

    def path(text: str) -> SubwordPath:
        return SubwordPath(ours, text, np.zeros(len(token_spans(text)), bool))

    theirs, own, correlations = 0.0, 0.0, []
    path("Una frase para calentar.").scores(np.eye(len(ours.labels))[0])
    for text in _excerpts(HIGHLIGHTED_TEXTS):
        target = int(ours.logits([text]).argmax())
        weights = np.eye(len(ours.labels))[target] - 1 / len(ours.labels)
        theirs += _timed(captum, text, target)[0]
        seconds, scores = _timed(lambda t, w: path(t).scores(w), text, weights)
        own += seconds
        correlations.append(np.corrcoef(scores, path(text).scores(weights, steps=(300,)))[0, 1])
    job = f"highlights for 200 words, mean of {HIGHLIGHTED_TEXTS}"
    yield {"job": job, "tool": "captum", "seconds": round(theirs / HIGHLIGHTED_TEXTS, 2)}
    yield {
        **{"job": job, "tool": "Isogloss", "seconds": round(own / HIGHLIGHTED_TEXTS, 2)},
        "result": f"{theirs / own:.1f}×; least correlation with 300 steps {min(correlations):.3f}",
    }


def _classifying(ours: DocumentClassifier, plain: Plain) -> Iterator[dict[str, Any]]:
    """Sentences of news, and 10 to 300 words of blogs and tweets."""
    random = np.random.default_rng(0)
    tests = [d for d in documents(TEST) if d.group in ours.labels and d.genre != "translations"]
    chosen = [tests[index] for index in random.choice(len(tests), CLASSIFIED_TEXTS, replace=False)]
    lengths = np.exp(random.uniform(np.log(10), np.log(300), len(chosen))).astype(int)
    texts = [
        d.text if d.genre == "news" else readable(excerpt(d, words) or d.text)
        for d, words in zip(chosen, lengths.tolist(), strict=True)
    ]
    tokeniser = transformers.AutoTokenizer.from_pretrained(ours.settings.base)
    pipeline = transformers.pipeline("text-classification", plain, tokenizer=tokeniser)
    size = min(BATCH_SIZES, key=lambda n: _timed(pipeline, texts[:48], batch_size=n)[0])
    tools = {
        f"pipeline, batches of {size}": lambda: [
            found["label"] for found in pipeline(texts, batch_size=size, truncation=True)
        ],
        "Isogloss, encoder alone": lambda: np.array(ours.labels)[ours.logits(texts).argmax(axis=1)],
    }
    for tool, job in tools.items():
        seconds, answers = _timed(job)
        right = np.mean([d.group == answer for d, answer in zip(chosen, answers, strict=True)])
        row = {"job": f"classify {len(texts):,} texts", "tool": tool, "seconds": round(seconds, 1)}
        yield row | {"result": f"accuracy {100 * right:.1f}"}


def _four_visitors(texts: list[str]) -> float:
    def visit(text: str) -> Any:
        verdict = isogloss.classify(text, model="transformer", explain=True)
        return [word["score"] for word in verdict["words"]]

    with ThreadPoolExecutor(len(texts)) as visitors:
        together = np.concatenate(list(visitors.map(visit, texts)))
    return np.abs(together - np.concatenate(list(map(visit, texts)))).max()


if __name__ == "__main__":
    print(_four_visitors(sys.argv[1:]))
