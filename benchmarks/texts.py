"""The default corpus, for the benchmarks to draw on. Inputs come from its test documents."""

import random
from collections.abc import Iterable, Iterator
from functools import cache

from isogloss import open_atlas
from isogloss.corpus.documents import TEST, Document
from isogloss.corpus.excerpts import excerpt
from isogloss.corpus.splits import apply_splits
from isogloss.sources.default_corpus import default_corpus

# Texts of a small input. Each is timed by itself, and the median counts.
FEW = 5


def documents(split: str) -> list[Document]:
    return [document for document in _all() if document.split == split]


def spanish(genre: str, split: str = TEST) -> list[Document]:
    """Shuffled, so that any number of them is a fair sample."""
    found = [d for d in documents(split) if (d.language, d.genre) == ("es", genre) and d.text]
    random.Random(0).shuffle(found)
    return found


def sentences(count: int) -> list[str]:
    """Of news, with 16 to 29 words."""
    return [d.text for d in spanish("news") if 15 < len(d.text.split()) < 30][:count]


def excerpts(count: int, words: int) -> list[str]:
    return [text for blog in spanish("blogs") if (text := excerpt(blog, words))][:count]


def first_words(texts: Iterable[str], words: int) -> Iterator[str]:
    """Whole texts, until they have so many words."""
    for text in texts:
        if words <= 0:
            return
        words -= len(text.split())
        yield text


def common_words(count: int) -> list[str]:
    """Drawn from the distinct words of some blogs, among those that have a vector."""
    from isogloss.atlas.vectors import space
    from isogloss.vectors.space import POOLED

    known = space(open_atlas(), POOLED)
    met = {word for blog in spanish("blogs")[:100] for word in blog.text.lower().split()}
    return random.Random(0).sample(sorted(w for w in met if w.isalpha() and w in known), count)


def english_words(count: int) -> dict[str, set[str]]:
    """MUSE's test words, with their translations."""
    from isogloss.induction.scoring import general_split

    _, tests = general_split(default_corpus()["general_dictionary"].value, ())
    translations = tests.groupby("english")["spanish"].agg(set)
    return translations.sample(frac=1, random_state=0)[:count].to_dict()


@cache
def _all() -> list[Document]:
    texts = default_corpus(progress=True)["texts"].value
    return apply_splits(texts, open_atlas().table("documents"))
