"""The distance sources that a corpus allows."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd

from isogloss.corpus.documents import RECENT_YEAR, Document, since
from isogloss.dialectometry import affinity, comparisons
from isogloss.dialectometry.comparisons import Comparison
from isogloss.lexicon import concepts
from isogloss.lexicon.collections import TWEETS, WEB
from isogloss.lexicon.counting import group_counts, uses_by_author
from isogloss.lexicon.ranks import with_inferred_counts
from isogloss.lexicon.rates import count_interval

MINIMUM_GROUPS, AUTHORS_TO_HALVE = 3, 10
# Smaller lists lose common words under their cut-off, and would shrink every sample to their size.
MINIMUM_TOKENS = {TWEETS: 200_000, WEB: 1_000_000}
SEMANTIC = "meanings"
_HELLINGER = "Squared Hellinger distance"
_RECIPES = {
    "without top 100": "word counts, less each country's top 100 and those under 10",
    "all words": "the numbers of messages that hold each token",
}


@dataclass(frozen=True)
class Measure:
    """`collection` is where its words can be mapped, and `since` the first decade that it takes."""

    name: str
    unit: str
    method: str
    comparison: Comparison
    defining: Callable[[Sequence[str]], pd.Series]
    collection: str | None = None
    since: int | None = None
    sources: tuple[str, ...] = ()
    parting: pd.DataFrame | None = None

    @property
    def recipe(self) -> str:
        return f"{self.name} from {self.since}" if self.since else self.name


def _defining(counts: pd.DataFrame, names: Collection[str]) -> Callable[[Sequence[str]], pd.Series]:
    """By the low end of each rate's interval, so that one writer's habit defines nothing."""
    tokens = counts.groupby("group_id")["count"].transform("sum")
    common = counts["word"][counts["count"] > 1e-5 * tokens].unique()
    words = [word for word in common if word.isalpha() and len(word) > 1 and word not in names]
    rows = counts[counts["word"].isin(words)]
    low = count_interval(rows["count"].to_numpy(), rows["spread"].to_numpy())[0]
    rates = rows.assign(rate=low / tokens[rows.index])
    table = rates.pivot(index="word", columns="group_id", values="rate").fillna(0)
    return partial(comparisons.defining_words, table)


def _equal(
    name: str, counts: pd.DataFrame, names: Collection[str], halved: str
) -> tuple[str, str, str, Comparison]:
    found = comparisons.equal_samples(counts, names)
    method = (
        f"{_HELLINGER} between samples of {found.size:,} uses of the commonest "
        f"{comparisons.COMPARED_WORDS:,} words, names aside. The noise floor is the distance "
        f"between two halves of one country, split {halved}."
    )
    return name, _HELLINGER, method, found


def _large(counts: pd.DataFrame, collection: str) -> pd.DataFrame:
    return counts[counts.groupby("group_id")["count"].transform("sum") > MINIMUM_TOKENS[collection]]


def of_tweets(
    counts: pd.DataFrame, publishable: pd.Series, names: Collection[str]
) -> Iterator[Measure]:
    """`counts` has word, group_id, count, messages and spread."""
    defining = _defining(counts[counts["word"].isin(publishable)], names)
    for recipe, compared in _RECIPES.items():
        values = affinity.RECIPES[recipe](counts)
        if values["group_id"].nunique() < MINIMUM_GROUPS:
            continue
        vectors = affinity.unit_vectors(values)
        yield Measure(
            f"{TWEETS}, {recipe}",
            "Cosine distance",
            f"Cosine distance between {compared}. Small samples look distant; the noise floor is "
            "the least that chance adds.",
            comparisons.cosine(values, vectors),
            defining,
            TWEETS,
            parting=affinity.parting_words(vectors, publishable),
        )
    if (large := _large(counts, TWEETS))["group_id"].nunique() >= MINIMUM_GROUPS:
        equal = _equal(f"{TWEETS}, equal samples", large, names, "token by token")
        yield Measure(*equal, defining, TWEETS)


def of_web(ranks: pd.DataFrame, names: Collection[str]) -> Measure:
    counts = _large(with_inferred_counts(ranks), WEB)
    equal = _equal("web ranks, equal samples", counts, names, "token by token")
    return Measure(*equal, _defining(counts.assign(spread=counts["count"]), names), WEB)


def of_survey(survey: pd.DataFrame) -> Measure:
    forms = concepts.from_rows(survey).forms
    found = comparisons.survey_distances(forms)
    return Measure(
        concepts.SURVEY,
        "Share of forms not shared",
        f"Jaccard distance between the forms that speakers gave, averaged over {found.size} "
        "concepts. A country with more informants gave more forms, which moves it away from those "
        "with few.",
        found,
        partial(comparisons.defining_forms, forms),
    )


def of_texts(
    documents: Sequence[Document], names: Mapping[str, Collection[str]]
) -> Iterator[Measure]:
    """One for each genre with enough groups and, if it is dated, each decade to start from."""
    for language, genre in sorted({(d.language, d.genre) for d in documents}):
        own = [d for d in documents if (d.language, d.genre) == (language, genre) and d.group]
        decades = sorted({d.year // 10 * 10 for d in own if d.year})
        for decade in decades or [0]:
            later = since(own, decade)
            pairs = pd.DataFrame({(d.group, d.author) for d in later}, columns=["group", "author"])
            authors = pairs["group"].value_counts()
            enough = set(authors.index[authors >= AUTHORS_TO_HALVE])
            if len(enough) < MINIMUM_GROUPS:
                continue
            uses = uses_by_author([d for d in later if d.group in enough])
            known = names.get(language, ())
            name = f"{genre}, by author" if genre == TWEETS else genre
            is_recent = decades and decades[0] < RECENT_YEAR <= decade
            yield Measure(
                *_equal(name, uses, known, "by author"),
                _defining(group_counts(uses), known),
                f"{genre} from {RECENT_YEAR}" if is_recent else genre,
                since=decade or None,
                sources=tuple(sorted({document.source for document in later})),
            )
