"""The encoders that an atlas ships or tries, and what each learns from."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from isogloss import locations
from isogloss.corpus.documents import TRAINING, VALIDATION, Document
from isogloss.encoders.examples import Diet, Example, language_examples, variety_examples
from isogloss.encoders.settings import Settings
from isogloss.progress import Progress

# By genre, the words in one example and in all. Sentences of news are labelled one by one, and
# teach most; a stretch of a blog or a film often shows nothing of its country.
DIETS: dict[str, Diet] = {
    "es": {
        "blogs": (110, 560_000),
        "tweets": (60, 150_000),
        "film": (110, 50_000),
        "news": (30, 400_000),
    },
    "pt": {"news": (25, 480_000), "translations": (20, 190_000)},
}
# Parallel text, once over, in place of the thesis's treaties. The other languages need little.
SIX_LABEL_WORDS = {"en": 4_000, "es": 7_000, "fr": 4_000, "pt-BR": 80_000, "pt-PT": 80_000}
VALIDATION_WORDS = 10_000
_OWN_WORDS, _MOST_OWN_WORDS = 60, 1_000_000


@dataclass(frozen=True)
class Recipe:
    """`examples` takes documents, and the share of the full amount that is wanted."""

    documents: Sequence[Document]
    examples: Callable[[Sequence[Document], float], list[Example]]
    words: float
    is_exclusive: bool = True

    def trained(
        self, settings: Settings, progress: Progress
    ) -> tuple[dict[str, np.ndarray], pd.DataFrame]:
        """The model's arrays and its training curve."""
        from isogloss.encoders.documents import fit

        training, validation = (
            self.examples([d for d in self.documents if d.split == split], share)
            for split, share in ((TRAINING, 1), (VALIDATION, VALIDATION_WORDS / self.words))
        )
        arrays, curve = fit(
            training,
            validation,
            settings,
            is_exclusive=self.is_exclusive,
            checkpoints=locations.checkpoints(),
            progress=progress,
        )
        return arrays, pd.DataFrame(curve).round(4)


def varieties(documents: Sequence[Document], diet: Diet) -> Recipe:
    words = sum(total for _, total in diet.values())
    return Recipe(documents, lambda own, share: variety_examples(own, diet, share), words)


def shipped(documents: Sequence[Document], language: str, share: float = 1) -> Recipe:
    own = [document for document in documents if document.language == language]
    sizes: Counter[str] = Counter()
    for document in own:
        sizes[document.genre] += len(document.text.split())
    # The diets suit the default corpus. A user's genres are read once, up to the same amount.
    usual = DIETS[language]
    if not set(usual) & set(sizes):
        usual = {
            g: (_OWN_WORDS, min(size, _MOST_OWN_WORDS / len(sizes))) for g, size in sizes.items()
        }
    diet = {genre: (words, share * total) for genre, (words, total) in usual.items()}
    return varieties(own, diet)


def six_labels(documents: Sequence[Document]) -> Recipe:
    return Recipe(
        [document for document in documents if document.genre == "translations"],
        lambda own, share: language_examples(own, SIX_LABEL_WORDS, 20, share),
        sum(SIX_LABEL_WORDS.values()),
        is_exclusive=False,
    )


def news_only(documents: Sequence[Document]) -> Recipe:
    """The thesis's two-label model: news labelled by its outlet, once over."""
    own = [d for d in documents if (d.language, d.genre) == ("pt", "news") and d.source != "dsl-tl"]
    return varieties(own, {"news": (25, 140_000)})
