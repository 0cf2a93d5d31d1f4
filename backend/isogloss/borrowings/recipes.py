"""The neural taggers that an atlas tries, of which it ships the best on the development set."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from isogloss import locations
from isogloss.borrowings import designs
from isogloss.borrowings.designs import TUNED, TUNING
from isogloss.borrowings.spans import Tagged
from isogloss.corpus.documents import TRAINING, VALIDATION
from isogloss.progress import Progress

BRIEF = "encoder, briefly"
# Whether it learns from codeswitch first, and whether from Lázaro too.
TRIALS = {
    f"{BRIEF}: COALAS": (False, False),
    f"{BRIEF}: COALAS and Lázaro": (False, True),
    f"{BRIEF}: codeswitch, then both": (True, True),
}
_LANGUAGE_TWEETS, _VALIDATION_SENTENCES = 2400, 320

Trained = tuple[dict[str, np.ndarray], list[dict[str, float]]]


class Recipes:
    def __init__(self, tagged: Tagged, progress: Progress) -> None:
        from isogloss.borrowings.network import fit

        self._fit = partial(fit, checkpoints=locations.checkpoints(), progress=progress)
        self._coalas, self._lazaro = (
            designs.examples(tagged[name][TRAINING]) for name in ("coalas", "lazaro")
        )
        validation = designs.examples(tagged["coalas"][VALIDATION])
        self._validation = validation[:: len(validation) // _VALIDATION_SENTENCES + 1]
        tweets, checks = (
            designs.language_examples(tagged["codeswitch"][s]) for s in (TRAINING, VALIDATION)
        )
        self._languages, _ = self._fit(
            tweets[:_LANGUAGE_TWEETS],
            checks[:100],
            replace(TUNING, epochs=1, validations=1),
            designs.LANGUAGE_TAGGER,
        )

    def tuned(self, trial: str, *, is_brief: bool) -> Trained:
        """A brief run reads half of the sentences, once."""
        starts_from_tweets, adds_lazaro = TRIALS[trial]
        training = self._coalas + self._lazaro * adds_lazaro
        return self._fit(
            training[::2] if is_brief else training,
            self._validation[::4] if is_brief else self._validation,
            replace(TUNING, epochs=1, validations=1) if is_brief else TUNING,
            TUNED,
            start=self._languages if starts_from_tweets else None,
        )

    def bilstms(self) -> Iterator[tuple[str, Trained]]:
        """As in the paper, over an encoder that was tuned to tell the languages of tweets."""
        remembered: dict = {}
        for name, design in designs.ABLATIONS.items():
            trained = self._fit(
                self._coalas + self._lazaro,
                self._validation,
                designs.BILSTM_TRAINING,
                design,
                start=self._languages,
                remembered=remembered,
            )
            yield f"BiLSTM-CRF {name}".strip(), trained
