"""The table behind `isogloss translate`, and its score on each country's dictionary."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from isogloss.atlas import vectors
from isogloss.atlas.models import TRANSLATOR
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import RECENT_YEAR, TRAINING, VALIDATION
from isogloss.evaluation.induction import general_rows
from isogloss.induction import proposer, ranker, scoring
from isogloss.induction.translator import Translator
from isogloss.lexicon.collections import TWEETS
from isogloss.text.spelling import fold, strip_accents
from isogloss.vectors.counts import with_count_vectors
from isogloss.vectors.samples import lines_of
from isogloss.vectors.space import ENGLISH, POOLED, Space

SUBWORD_WEIGHT = 0.7


def lifts(build: Build, space: Space, varieties: Sequence[str]) -> np.ndarray:
    counts, samples = build.atlas.table("word_counts"), build.atlas.table("samples")
    samples = samples[samples["group_id"].isin(varieties)]
    collections = []
    for name, own in samples.groupby("collection"):
        words = list(map(fold, space.words)) if name == TWEETS else space.words
        rows = counts[counts["collection"] == name]
        if space.lacks_accents and name != TWEETS:
            rows = rows.assign(word=rows["word"].map(strip_accents))
            rows = rows.groupby(["word", "group_id"], as_index=False)["count"].sum()
        if not name.endswith(str(RECENT_YEAR)):
            collections.append((rows, own, words))
    words = build.atlas.table("documents").groupby("group_id")["words"].sum()
    mix = words.reindex(varieties, fill_value=0).to_numpy()
    return ranker.lifts(collections, varieties, mix / mix.sum())


def widened(build: Build, english: Space, spanish: Space) -> tuple[Space, Space]:
    """Vectors of little text need help. A user's corpus is not worth downloading an encoder for."""
    documents = [d for d in build.documents(TRAINING, VALIDATION) if d.language == "es"]
    spanish = with_count_vectors(spanish, lines_of(documents))
    if "english_vectors" not in build.corpus:
        return english, spanish
    from isogloss.vectors.subwords import with_subword_vectors

    return with_subword_vectors(english, SUBWORD_WEIGHT), with_subword_vectors(
        spanish, SUBWORD_WEIGHT
    )


def run(build: Build) -> None:
    dictionaries = build.read("dictionaries")
    tested = dictionaries["english"].unique()
    seed, general = scoring.general_split(build.read("general_dictionary"), tested)
    name = vectors.reference_name(build.atlas.table("spaces"))
    english = vectors.whole_space(build.atlas, ENGLISH)
    spanish = vectors.whole_space(build.atlas, name, ranker.SPANISH_WORDS)
    spanish = spanish.only(filter(str.isalpha, spanish.words))
    if "given_vectors" not in build.corpus:
        english, spanish = widened(build, english, spanish)
    pairs = seed.groupby("english", sort=False)["spanish"].agg(list).to_dict()
    rows, odds = ranker.ranked(english, spanish, pairs, build.progress)
    varieties = [g.id for g in build.read("groups") if g.language == "es" and g.is_variety]
    lift = lifts(build, spanish, varieties)
    arrays = Translator(english.words, spanish.words, varieties, rows, odds, lift).to_arrays()
    sources = build.sources_behind(*map(vectors.model_name, (name, ENGLISH)))
    samples = build.atlas.table("samples")
    sources += " ".join(samples["sources"][samples["group_id"].isin(varieties)]).split()
    sources += build.sources_of("general_dictionary")
    build.write(TRANSLATOR, arrays, sources=sources, words=len(english), seed_pairs=len(seed))

    translator, tables, scores = Translator.from_arrays(arrays), [], []
    words = [word for word in [*tested, *general["english"].unique()] if word in english]
    for variety in (None, *varieties):
        answers = {word: translator.translate(word, variety)[0]["text"] for word in words}
        if variety is None or variety in set(dictionaries["dictionary"]):
            found = scoring.outcomes(answers, spanish, dictionaries)
            tables.append(found.assign(space=variety or POOLED))
        if variety is None:
            scores += general_rows(answers, spanish, name, general)
    surveyed = build.sources_of("dictionaries")
    answered = pd.concat(tables).assign(method=scoring.RANKER)
    build.write("translator_answers", answered, sources=sources + surveyed)
    build.write("dictionaries", scoring.sizes(dictionaries), sources=surveyed)
    if scores:
        table = pd.DataFrame(scores).assign(model=scoring.RANKER)
        build.write("translator_scores", table, sources=sources)


STAGE = Stage(
    "translator",
    run,
    uses=("given_vectors", "english_vectors"),
    needs=(
        "groups",
        "texts",
        "splits",
        "vectors",
        "english",
        "word_counts",
        "dictionaries",
        "general_dictionary",
    ),
    parameters={
        "candidates": proposer.CANDIDATES,
        "subword_weight": SUBWORD_WEIGHT,
        "ridge": proposer.RIDGE,
        "lift_range": ranker.LIFT_RANGE,
    },
)
