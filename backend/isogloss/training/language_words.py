"""The word frequencies behind the language gate."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import wordfreq

from isogloss.corpus.documents import Document
from isogloss.identify.language_gate import STEPS_PER_NAT, UNLISTED, LanguageGate
from isogloss.identify.vocabulary import Vocabulary
from isogloss.lexicon.counting import uses_by_author
from isogloss.text.spelling import strip_accents
from isogloss.training.features import single_words

OTHER_LANGUAGES = ("ca", "de", "en", "fil", "fr", "it", "ro")
OUR_WORDS, OTHER_WORDS = 60_000, 20_000
ACCENTLESS_SHARE = 0.15
# Any language quotes names and words of the others, which caps what one word can prove.
BORROWED_SHARE = 0.003
_UNKNOWN_RATE, _UNKNOWN_RATE_IF_UNLISTED = 1e-7, 1e-6


def fit_language_gate(
    ours: Sequence[str], documents: Sequence[Document], tweet_counts: pd.DataFrame | None
) -> LanguageGate:
    def general(language: str, words: int) -> pd.Series:
        return pd.Series(wordfreq.get_frequency_dict(language)).nlargest(words)

    rates = {language: general(language, OUR_WORDS) for language in ours}
    rates |= {lang: general(lang, OTHER_WORDS) for lang in OTHER_LANGUAGES if lang not in ours}
    if tweet_counts is not None:
        shares = tweet_counts["count"] / tweet_counts.groupby("group_id")["count"].transform("sum")
        at_home = ~tweet_counts["group_id"].isin(["es-BR", "es-CA", "es-FR", "es-GB", "es-US"])
        slang = shares[at_home].groupby(tweet_counts["word"]).sum().nlargest(OUR_WORDS)
        rates["es"] = _mix((0.7, rates["es"]), (0.3, slang / slang.sum()))
    if any(document.language == "gl" for document in documents):
        kin = pd.concat([general(code, OUR_WORDS) for code in ("es", "pt")], axis=1).max(axis=1)
        rates["gl"] = _galician_rates(documents, kin)

    for language, rate in rates.items():
        accentless = rate.groupby(rate.index.map(strip_accents)).sum()
        rates[language] = _mix((1 - ACCENTLESS_SHARE, rate), (ACCENTLESS_SHARE, accentless))
    table = pd.DataFrame(rates).fillna(0)
    table = table[table.max(axis=1) > 2 * _UNKNOWN_RATE]
    words = single_words(table.index)
    known = np.vstack([table.loc[words].to_numpy(), np.zeros(len(rates))])
    borrowed = BORROWED_SHARE * known.max(axis=1, keepdims=True)
    logs = np.log(
        np.hstack([known + borrowed + _UNKNOWN_RATE, 10 * borrowed + _UNKNOWN_RATE_IF_UNLISTED])
    )
    steps = np.round((logs.max(axis=1, keepdims=True) - logs) * STEPS_PER_NAT).astype(np.float32)
    return LanguageGate((*rates, UNLISTED), len(ours), Vocabulary("\n".join(words)), steps)


def _galician_rates(documents: Sequence[Document], kin_rates: pd.Series) -> pd.Series:
    """wordfreq lacks Galician, so its rates come from a small sample and from its two kin.

    The sample's Spanish and Portuguese translations show which words are merely its topic.
    """
    authors = {document.author for document in documents if document.language == "gl"}
    versions: dict[str, list[Document]] = {}
    for document in documents:
        if document.author in authors and document.language in ("gl", "es", "pt"):
            versions.setdefault(document.group or document.language, []).append(document)
    counts = {
        tag: uses_by_author(texts).astype({"word": "str"}).groupby("word")["count"].sum()
        for tag, texts in versions.items()
    }
    table = pd.DataFrame({**counts, "kin": kin_rates}).fillna(0)
    own, kin = table.pop("gl"), table.pop("kin")
    in_translations = table.max(axis=1) + 0.5
    topic_correction = (kin * own.sum() + 0.1) / in_translations
    return own / own.sum() * topic_correction + 0.25 * kin / in_translations


def _mix(*parts: tuple[float, pd.Series]) -> pd.Series:
    return pd.concat([share * rates for share, rates in parts]).groupby(level=0).sum()
