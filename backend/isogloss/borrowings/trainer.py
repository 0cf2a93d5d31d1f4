"""Training any tagger on a user's own sentences, and keeping it in one file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from isogloss import locations
from isogloss.borrowings import designs, fast_training
from isogloss.borrowings.fast import FastTagger
from isogloss.borrowings.spans import Sentence, spans_of
from isogloss.errors import InputError
from isogloss.progress import Progress, silent
from isogloss.vectors.space import Space

_DESIGNS = {
    "transformer": (designs.TUNED, designs.TUNING),
    "bilstm": (designs.BILSTM, designs.BILSTM_TRAINING),
}
_VALIDATION_STEP, _LABELS = 10, 20


def trained(
    sentences: Sequence[Sentence],
    validation: Sequence[Sentence] | None,
    *,
    model: str,
    spaces: Sequence[Space],
    base: str | None = None,
    progress: Progress = silent,
) -> tuple[Mapping[str, np.ndarray], Sequence[Sentence]]:
    """The tagger's arrays, and the validation sentences: without any, every tenth is held out."""
    if validation is None:
        validation = sentences[::_VALIDATION_STEP]
        sentences = [own for number, own in enumerate(sentences) if number % _VALIDATION_STEP]
    labels = {span.label for own in sentences for span in spans_of(own.tags)}
    if not 0 < len(labels) <= _LABELS:
        raise InputError(
            f"The training sentences have {len(labels)} kinds of span. Give 1 to {_LABELS}."
        )
    arrays = fast_training.fit(sentences, spaces).to_arrays()
    if model not in _DESIGNS:
        return arrays, validation

    from isogloss.borrowings import joint, network

    design, settings = _DESIGNS[model]
    learnt, _ = network.fit(
        designs.examples(sentences),
        designs.examples(validation),
        replace(settings, base=base, revision=None) if base else settings,
        design,
        checkpoints=locations.checkpoints(),
        progress=progress,
    )
    both = joint.JointTagger(FastTagger.from_arrays(arrays), network.Network.from_arrays(learnt))
    return arrays | joint.saved(learnt, both.fitted(validation).weights), validation
