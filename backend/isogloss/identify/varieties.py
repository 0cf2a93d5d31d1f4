"""The model of one language's varieties: a weight for each word, summed once per text."""

from dataclasses import asdict, dataclass, fields

import numpy as np
from scipy import sparse

from isogloss.identify.calibration import Calibration
from isogloss.identify.vocabulary import Vocabulary
from isogloss.text.packing import pack_text, pack_weights, unpack_text, unpack_weights


@dataclass(frozen=True)
class VarietyModel:
    """`weights` is features by columns: one column a variety for the evidence of the word lists,
    then one for each variety that `has_text`, for the evidence of running text."""

    varieties: tuple[str, ...]
    has_text: np.ndarray
    vocabulary: Vocabulary
    weights: np.ndarray
    calibration: Calibration

    def split(self, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return columns[:, : len(self.varieties)], columns[:, len(self.varieties) :]

    def logits(self, presence: sparse.csr_array, words: np.ndarray) -> np.ndarray:
        sums = (presence @ self.weights).astype(np.float64)
        return self.calibration.logits(*self.split(sums), words, self.has_text)

    def to_arrays(self) -> dict[str, np.ndarray]:
        list_weights, text_weights = self.split(self.weights)
        return {
            "varieties": np.array(self.varieties),
            "has_text": self.has_text,
            "words": pack_text(self.vocabulary.words),
            "pairs": self.vocabulary.pairs.T.copy(),
            **pack_weights("list_weights", list_weights[: self.vocabulary.word_total]),
            **pack_weights("text_weights", text_weights),
            **asdict(self.calibration),
        }

    @classmethod
    def from_arrays(cls, arrays: dict[str, np.ndarray]) -> VarietyModel:
        listed, texts = (unpack_weights(name, arrays) for name in ("list_weights", "text_weights"))
        weights = np.zeros((len(texts), listed.shape[1] + texts.shape[1]), np.float32)
        weights[: len(listed), : listed.shape[1]] = listed
        weights[:, listed.shape[1] :] = texts
        return cls(
            tuple(arrays["varieties"].tolist()),
            arrays["has_text"],
            Vocabulary(unpack_text(arrays["words"]), arrays["pairs"].T),
            weights,
            Calibration(**{field.name: arrays[field.name] for field in fields(Calibration)}),
        )
