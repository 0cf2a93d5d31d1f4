"""Layer integrated gradients from an all-padding text, summed into the user's own tokens."""

import threading
from collections.abc import Callable

import numpy as np
import torch
from captum.attr import LayerIntegratedGradients
from torch import Tensor, nn

from isogloss.encoders.backbone import device, rows_per_batch
from isogloss.encoders.documents import DocumentClassifier
from isogloss.encoders.parts import part_spans
from isogloss.text.markup import origins, readable
from isogloss.text.tokens import masked, token_spans

# Tried in turn until the scores add up to the change in the target, within TOLERANCE of it.
STEPS = (12, 40, 120)
TOLERANCE = 0.05
# One attribution fills the processor, and more at once would only multiply the memory.
_ONE_AT_A_TIME = threading.Lock()

OnProgress = Callable[[float], object]


class SubwordPath:
    """An encoder's logits on the way from padding to a text. The parts lie end to end in `ids`."""

    def __init__(self, model: DocumentClassifier, text: str, hidden: np.ndarray) -> None:
        self._model, self._shown = model, np.flatnonzero(~hidden)
        self._token_ends = np.array([end for _, end in token_spans(text)])
        text = masked(text, hidden) if hidden.any() else text
        read, self._origins = readable(text), origins(text)
        spans = part_spans(read, model.settings)
        encodings = model.backbone.subwords([read[start:end] for start, end in spans])
        self._lengths = [len(encoding.ids) for encoding in encodings]
        self._offsets = np.concatenate(
            [np.array(e.offsets) + start for e, (start, _) in zip(encodings, spans, strict=True)]
        )
        self.ids = torch.tensor([[i for e in encodings for i in e.ids]], device=device())
        is_special = [flag for encoding in encodings for flag in encoding.special_tokens_mask]
        self.padding = self.ids.where(
            torch.tensor(is_special, device=device()) > 0, model.backbone.tokeniser.pad_token_id
        )
        with torch.no_grad():
            embeddings = model.backbone.embedded(torch.cat([self.padding, self.ids]))
            self.ends = self.logits(embeddings).double().cpu().numpy()

    def logits(self, embeddings: Tensor) -> Tensor:
        vectors = [
            self._model.backbone.pooled(part, torch.ones(part.shape[:2], device=device()))
            for part in embeddings.split(self._lengths, dim=1)
        ]
        return self._model(torch.stack(vectors).mean(dim=0))

    def scores(
        self,
        weights: np.ndarray,
        *,
        steps: tuple[int, ...] = STEPS,
        on_progress: OnProgress = lambda _: None,
    ) -> np.ndarray:
        """Each token's share of the change in the weighted sum of the logits."""
        change = float((self.ends[1] - self.ends[0]) @ weights)
        with _ONE_AT_A_TIME:
            for count in steps:
                found = self._integrated(weights, count, on_progress)
                # A change near nothing is a balance of larger ones, and cannot be met as closely.
                if abs(found.sum() - change) <= TOLERANCE * max(abs(change), found.clip(0).sum()):
                    break
        return self.by_token(found)

    def _integrated(self, weights: np.ndarray, steps: int, on_progress: OnProgress) -> np.ndarray:
        # Captum hooks a layer. One of our own leaves the shared model as other visitors need it.
        layer, done = nn.Identity(), 0
        direction = torch.tensor(weights, dtype=torch.float32, device=device())

        def target(ids: Tensor) -> Tensor:
            nonlocal done
            embeddings = layer(self._model.backbone.embedded(ids))
            if not embeddings.requires_grad:
                # Captum is only reading the layer's output.
                return torch.zeros(len(ids))
            on_progress(done / steps)
            done += len(ids)
            return self.logits(embeddings) @ direction

        found = LayerIntegratedGradients(target, layer).attribute(
            self.ids,
            self.padding,
            n_steps=steps,
            internal_batch_size=rows_per_batch(self.ids.shape[1] // 2 + 1),
        )
        return found[0].sum(dim=1).double().cpu().numpy()

    def by_token(self, subword_scores: np.ndarray) -> np.ndarray:
        """A subword's score is spread over its characters, and a space's goes to the next token."""
        places, shown = self._origins, self._shown
        starts, widths = self._offsets[:, 0], np.maximum(np.diff(self._offsets)[:, 0], 1)
        within = np.arange(widths.sum()) - np.repeat(widths.cumsum() - widths, widths)
        characters = places[np.minimum(np.repeat(starts, widths) + within, len(places) - 1)]
        owners = np.searchsorted(self._token_ends[shown], characters, side="right")
        shares = np.repeat(subword_scores / widths, widths)
        return np.bincount(shown.take(owners, mode="clip"), shares, len(self._token_ends))
