"""What a figure says of its sources and samples."""

from collections.abc import Iterable

import pandas as pd

from isogloss.atlas import catalogue
from isogloss.atlas.folder import Atlas
from isogloss.atlas.manifest import Artefact
from isogloss.languages import language_name
from isogloss.lexicon.collections import ESTIMATED, RANKED, WEB
from isogloss.lexicon.rates import OBSERVED
from isogloss.lexicon.rivals import CLEAR, leaders
from isogloss.sources.catalogue import SOURCES, citation
from isogloss.widgets.page import listing

AUTOMATIC = "Automatic"
_MOST_CREDITED = 4


def amount(count: float) -> str:
    """
    >>> amount(45_678), amount(12_345_678), amount(1_234_567_890)
    ('46 thousand', '12 million', '1.2 billion')
    """
    for size, name in ((1e9, "billion"), (1e6, "million"), (1e3, "thousand")):
        if count >= size:
            return f"{count / size:.{0 if count >= 10 * size else 1}f} {name}"
    return f"{count:.0f}"


def collection_label(atlas: Atlas, collection: str) -> str:
    languages = catalogue.collection_languages(atlas)
    name = "web ranks" if collection == WEB else collection
    if languages[collection] == next(iter(languages.values())):
        return name.capitalize()
    return f"{language_name(languages[collection])} {name}"


def provenance(samples: pd.DataFrame) -> str:
    """A collection's sources and sizes, with its estimated groups apart."""
    is_estimated = samples["basis"] == ESTIMATED
    sentences = [f"Source: {_sources_and_sizes(samples[~is_estimated])}."]
    if (samples["basis"] == RANKED).any():
        sentences.append("Rates and sizes are inferred from ranks by Zipf's law.")
    if is_estimated.any():
        estimated = _sources_and_sizes(samples[is_estimated])
        sentences.append(f"*Estimated from {estimated}.")
    return " ".join(sentences)


def cited(sources: Iterable[str]) -> str:
    """Of many, only the titles: their credits would bury a caption."""
    if len(sources := list(sources)) > _MOST_CREDITED:
        return f"Sources: {_titles(sources)}."
    return f"Source: {listing(list(map(citation, sources)))}."


def sources_of(atlas: Atlas, artefact: str) -> str:
    return cited(atlas.manifest.artefacts[artefact].sources)


def model_sources(artefact: Artefact) -> str:
    return _titles(artefact.sources)


def _titles(sources: Iterable[str]) -> str:
    return listing([SOURCES[name].title if name in SOURCES else name for name in sources])


def larger_sources(atlas: Atlas, rates: pd.DataFrame) -> str:
    """Where to look for the estimated groups that a small sample leaves undecided, if any."""
    estimated = rates[rates["basis"] == ESTIMATED]
    if rates["word"].nunique() > 1:
        estimated = leaders(estimated)
    undecided = estimated["group_id"][~estimated["status"].isin([CLEAR, OBSERVED])]
    samples = catalogue.samples(atlas)
    own = samples[samples["group_id"].isin(undecided)]
    largest = own.sort_values("tokens").drop_duplicates("group_id", keep="last")
    hints = sorted(
        f"{row.label} in {collection_label(atlas, row.collection)}" for row in largest.itertuples()
    )
    return f"Starred samples are small. For larger ones, see {listing(hints)}." if hints else ""


def _sources_and_sizes(samples: pd.DataFrame) -> str:
    sources = dict.fromkeys(name for names in samples["sources"] for name in names.split())
    least, most = amount(samples["tokens"].min()), amount(samples["tokens"].max())
    sizes = most if least == most else f"{least} to {most}"
    return f"{listing([citation(name) for name in sources])}; {sizes} tokens each"
