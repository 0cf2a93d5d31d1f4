"""Layer integrated gradients from an all-padding text, summed into the user's own tokens."""

import threading

import numpy as np
import torch
from captum.attr import IntegratedGradients
from torch import Tensor

from isogloss.encoders.backbone import device, rows_per_batch
from isogloss.encoders.documents import DocumentClassifier
from isogloss.encoders.parts import part_spans
from isogloss.progress import OnProgress, ignored
from isogloss.text.markup import origins, readable
from isogloss.text.tokens import masked, token_spans

# Tried in turn until the scores add up to the change in the target, within TOLERANCE of it.
STEPS = (10, 30, 90)
TOLERANCE = 0.05
# One attribution fills the processor, and more at once would only multiply the memory.
_ONE_AT_A_TIME = threading.Lock()


class SubwordPath:
    """An encoder's logits on the way from padding to a text, whose parts lie end to end.

    The way is taken at the output of `layer`, by default the middle one. At 0, the embeddings,
    the words all emerge within one sharp bend, which few steps miss and many credit erratically.
    """

    def __init__(
        self, model: DocumentClassifier, text: str, hidden: np.ndarray, *, layer: int | None = None
    ) -> None:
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
        backbone = model.backbone
        self._layer = backbone.middle_layer if layer is None else layer
        parts = []
        with torch.no_grad():
            for encoding in encodings:
                ids = torch.tensor(encoding.ids, device=device())
                is_special = torch.tensor(encoding.special_tokens_mask, device=device()) > 0
                padding = ids.where(is_special, backbone.tokeniser.pad_token_id)
                parts.append(backbone.states_at(self._layer, torch.stack([padding, ids])))
            self._states = torch.cat(parts, dim=1)
            self.ends = self.logits(self._states).double().cpu().numpy()

    def logits(self, states: Tensor) -> Tensor:
        backbone = self._model.backbone
        vectors = [
            backbone.pooled(backbone.states_from(self._layer, part), part.new_ones(part.shape[:2]))
            for part in states.split(self._lengths, dim=1)
        ]
        return self._model(torch.stack(vectors).mean(dim=0))

    def scores(
        self,
        weights: np.ndarray,
        *,
        steps: tuple[int, ...] = STEPS,
        on_progress: OnProgress = ignored,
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
        direction, done = torch.tensor(weights, dtype=torch.float32, device=device()), 0

        def target(states: Tensor) -> Tensor:
            nonlocal done
            on_progress(done / steps)
            done += len(states)
            return self.logits(states) @ direction

        # Captum is given the layer's states: its hooks would alter the model that visitors share.
        found = IntegratedGradients(target).attribute(
            self._states[1:],
            self._states[:1],
            n_steps=steps,
            internal_batch_size=rows_per_batch(self._states.shape[1] // 2 + 1),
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
