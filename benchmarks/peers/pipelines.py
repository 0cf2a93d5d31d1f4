"""Encoders as transformers and captum run them by default."""

import time
from copy import deepcopy
from typing import Any

import torch
import transformers

import isogloss
from benchmarks.worker import Answer

_MASKED_MODEL, _MASK = "FacebookAI/xlm-roberta-base", "<mask>"


class Plain(transformers.XLMRobertaPreTrainedModel):
    """Our weights as one would use them without Isogloss: float32, and the text in one piece."""

    def __init__(self, ours: Any) -> None:
        super().__init__(deepcopy(ours.backbone.network.config))
        self.config.id2label = dict(enumerate(ours.labels))
        self.ours = deepcopy(ours).float()
        self.ours.backbone.network.set_attn_implementation("sdpa")

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> dict[str, Any]:
        states = self.ours.backbone.network(input_ids, attention_mask=attention_mask)[0]
        vectors = (states * attention_mask[..., None]).sum(1) / attention_mask.sum(1, keepdim=True)
        return {"logits": self.ours(vectors)}


def classifier(trial: list[str]) -> Answer:
    plain = Plain(_spanish_encoder()).eval()
    tokeniser = transformers.AutoTokenizer.from_pretrained(plain.ours.settings.base)
    pipeline = transformers.pipeline("text-classification", plain, tokenizer=tokeniser)
    size = _best_batch_size(pipeline, trial, (1, 4, 16))
    return lambda texts: [
        found["label"] for found in pipeline(texts, batch_size=size, truncation=True)
    ]


def highlighter(targets: dict[str, int]) -> Answer:
    """50 steps at the embedding layer, towards each text's given label."""
    from captum.attr import LayerIntegratedGradients

    plain = Plain(_spanish_encoder()).eval()
    backbone = plain.ours.backbone

    def scores(text: str) -> torch.Tensor:
        ids = backbone.tokeniser(text, return_tensors="pt")["input_ids"]
        return LayerIntegratedGradients(
            lambda ids: plain(ids, torch.ones_like(ids))["logits"], backbone.network.embeddings
        ).attribute(ids, backbone.tokeniser.pad_token_id, target=targets[text])

    return lambda texts: list(map(scores, texts))


def tagger(trial: list[str]) -> Answer:
    """It has our encoder and a bare linear head, so it does a little less for each word."""
    from isogloss.atlas import borrowings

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
    size = _best_batch_size(pipeline, trial, (1, 8))
    return lambda texts: pipeline(texts, batch_size=size)


def filler(batch_size: int) -> Answer:
    pipeline = transformers.pipeline("fill-mask", _MASKED_MODEL, top_k=10)

    def fill(texts: list[str]) -> list[str]:
        found: Any = pipeline([t.replace("[MASK]", _MASK) for t in texts], batch_size=batch_size)
        # It unwraps a list of one.
        return [own[0]["token_str"].strip().lower() for own in (found if texts[1:] else [found])]

    return fill


def filler_batch_size(trial: list[str]) -> int:
    pipeline = transformers.pipeline("fill-mask", _MASKED_MODEL, top_k=10)
    return _best_batch_size(pipeline, [t.replace("[MASK]", _MASK) for t in trial], (1, 4, 16))


def _spanish_encoder() -> Any:
    from isogloss.atlas.models import variety_encoder

    return variety_encoder(isogloss.open_atlas(), "es")


def _best_batch_size(pipeline: Any, texts: list[str], sizes: tuple[int, ...]) -> int:
    def seconds(size: int) -> float:
        started = time.perf_counter()
        pipeline(texts, batch_size=size)
        return time.perf_counter() - started

    pipeline(texts[:1])
    return min(sizes, key=seconds)
