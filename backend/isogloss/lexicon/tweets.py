"""Tweets cleaned and counted as Tellez et al. (2023) did, to stand beside their counts."""

import html
import re
from collections import Counter
from collections.abc import Sequence

import pandas as pd

from isogloss.corpus.documents import Document
from isogloss.text.spelling import fold

MINIMUM_MESSAGES = 5
_MINIMUM_SPACES = 7

_PLACEHOLDERS = [(r"https?://\S+", " _url "), (r"#\S+", " _htag "), (r"@\S+", " _usr ")]
# Anchored to whole words: the paper's rule also fires inside ordinary ones.
_LAUGHTER = re.compile(r"\b(j[aei])[jaei]+\b|\b(h[aei])[haei]{2,}\b", re.IGNORECASE)
# Their tokens differ from ours: placeholders are words, and punctuation comes in runs.
_TOKEN = re.compile(r"\w+|[!-/:-@\[-`{-~¡¿«»“”‘’]{1,3}|[^\s\ufe0f]")


def tweet_tokens(tweet: str) -> list[str]:
    """The tokens that the paper counts; none for a retweet, a link, a check-in or a short tweet.

    >>> " ".join(tweet_tokens("@ana JAJAJAJ mañana a las 10 vamos, síííí!!!"))
    '_usr jaja manana a las 0 vamos , sii !!'
    """
    text = cleaned(tweet)
    return [] if rejection(text) else _TOKEN.findall(fold(text.lower()))


def cleaned(tweet: str) -> str:
    text = re.sub(r"[_\s]+", " ", re.sub("&(amp|gt|lt);", lambda m: html.unescape(m[0]), tweet))
    for pattern, placeholder in _PLACEHOLDERS:
        text = re.sub(pattern, placeholder, text)
    return _LAUGHTER.sub(lambda match: (match[1] or match[2]) * 2, text)


def rejection(text: str) -> str | None:
    """Why the paper drops a cleaned tweet, if it does."""
    if text.startswith(("RT", "I'm at")):
        return "retweet(s) and check-in(s)"
    if "_url" in text:
        return "tweet(s) with a link"
    return "short tweet(s)" if text.count(" ") < _MINIMUM_SPACES else None


def tweet_uses(documents: Sequence[Document]) -> pd.DataFrame:
    """Columns: author, group_id, word, count and messages."""
    rows = []
    for document in documents:
        tweets = list(filter(None, map(tweet_tokens, document.text.split("\n"))))
        counts = Counter(token for tweet in tweets for token in tweet)
        messages = Counter(token for tweet in tweets for token in set(tweet))
        rows += [(document.author, document.group, w, n, messages[w]) for w, n in counts.items()]
    return pd.DataFrame(rows, columns=["author", "group_id", "word", "count", "messages"])
