"""About how long a build takes on two cores, from timings of the default atlas's stages."""

from collections.abc import Collection

_FIXED_SECONDS, _SECONDS_A_MILLION_WORDS = 30, 45
# For each million words, once there are enough for them.
_VECTOR_SECONDS, _LEAST_VECTOR_WORDS, _INDUCTION_SECONDS = 110, 100_000, 240
# They read a sample, so their time barely depends on the corpus.
_SLOW_MINUTES = {
    "encoders": 60,
    "fusion": 4,
    "encoder_evaluation": 30,
    "encoder_trials": 12,
    "encoder_phrases": 8,
    "tagger_network": 45,
    "tagger_evaluation": 3,
    "gap_model": 35,
}
_BILMA_MINUTES_A_MILLION_WORDS = 12


def estimate(words: int, named: Collection[str], *, has_induction: bool) -> str:
    """
    >>> estimate(2_000_000, [], has_induction=False)
    'about 6 minutes'
    """
    seconds = _FIXED_SECONDS + _SECONDS_A_MILLION_WORDS * words / 1e6
    if words >= _LEAST_VECTOR_WORDS:
        seconds += _VECTOR_SECONDS * words / 1e6 + _INDUCTION_SECONDS * has_induction
    seconds += 60 * _BILMA_MINUTES_A_MILLION_WORDS * words / 1e6 * ("bilma" in named)
    minutes = round(seconds / 60 + sum(_SLOW_MINUTES.get(name, 0) for name in named))
    return f"about {minutes} minutes" if minutes > 1 else "about a minute"
