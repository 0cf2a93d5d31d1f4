"""The transformer's verdicts: an encoder's scores joined with the fast model's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import ClassVar

import numpy as np

from isogloss.encoders.attribution import SubwordPath
from isogloss.encoders.documents import DocumentClassifier
from isogloss.errors import AtlasError
from isogloss.identify.classifier import Classifier
from isogloss.identify.explanation import Explanation, WordPath
from isogloss.identify.fusion import Fusion
from isogloss.progress import OnProgress
from isogloss.text.tokens import Tokens


@dataclass(frozen=True)
class JointClassifier(Classifier):
    """`encoder_of` loads a language's encoder when it is first needed."""

    encoder_of: Callable[[str], DocumentClassifier]
    fusions: Mapping[str, Fusion]
    # torch spreads one batch over every core by itself.
    threads: ClassVar[int] = 1

    def logits(
        self, language: str, texts: Sequence[str], tokens: Tokens, chosen: np.ndarray
    ) -> np.ndarray:
        fast = super().logits(language, texts, tokens, chosen)
        is_read, columns = self.read_varieties(language)
        own = self.encoder_of(language).logits(list(compress(texts, chosen)))
        words = tokens.word_totals[chosen]
        return self.fusions[language].logits(fast, own[:, columns], words, is_read)

    def read_varieties(self, language: str) -> tuple[np.ndarray, list[int]]:
        """Which of the fast model's varieties the encoder read, and its column for each."""
        varieties, labels = self.models[language].varieties, self.encoder_of(language).labels
        if unknown := set(labels) - set(varieties):
            raise AtlasError(
                f"The transformer knows {min(unknown)} and the fast model does not. Repeat "
                "the command that built this atlas, naming the stages `encoders fusion`."
            )
        return np.isin(varieties, labels), [labels.index(v) for v in varieties if v in labels]

    def shared_out(
        self,
        language: str,
        text: str,
        keys: np.ndarray,
        words: int,
        *,
        variety: int,
        rivals: np.ndarray,
        on_progress: OnProgress,
    ) -> Explanation:
        is_read, columns = self.read_varieties(language)
        fast = WordPath(self.models[language], keys, words)
        own = SubwordPath(self.encoder_of(language), text, keys == 0)
        ends, by_fast, by_encoder = self.fusions[language].linearised(
            fast.ends, own.ends[:, columns], words, is_read, variety=variety, rivals=rivals
        )
        scores = fast.scores(lambda logits: np.broadcast_to(by_fast, logits.shape))
        # Against all others, a variety that the encoder never read owes it nothing.
        if np.abs(by_encoder).max() > 1e-6 and keys.any():
            scores += own.scores(by_encoder[np.argsort(columns)], on_progress=on_progress)
        return Explanation(scores, *ends.tolist())
