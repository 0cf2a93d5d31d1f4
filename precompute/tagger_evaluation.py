"""The shipped taggers on COALAS and on tweets, and the errors that they share."""

import pandas as pd

from isogloss.atlas import models
from isogloss.atlas.borrowings import COUNTING, COUNTING_CRF, fast_tagger, tagger
from isogloss.borrowings import spanish_only
from isogloss.borrowings.spans import borrowed_in_tweet
from isogloss.borrowings.tagger import as_span
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.evaluation import borrowings


def run(build: Build) -> None:
    tagged, gate = build.read("tagged"), models.language_gate(build.atlas)
    seen = borrowings.seen_borrowings(tagged["coalas"][TRAINING] + tagged["lazaro"][TRAINING])
    tweets = list(map(borrowed_in_tweet, tagged["codeswitch"][TEST]))
    tables, taggings = [], {}
    taggers = {model: tagger(build.atlas, model) for model in (models.FAST, models.TRANSFORMER)}
    taggers[COUNTING] = fast_tagger(build.atlas, COUNTING_CRF)
    for model, own in build.progress(taggers.items(), "taggers"):
        for split in (VALIDATION, TEST):
            sentences = tagged["coalas"][split]
            taggings[model] = own.retagged(sentences)
            found = borrowings.all_spans(taggings[model])
            rows = list(borrowings.broken_down("coalas", sentences, found, seen))
            # As a user's text would go, declined if it does not seem Spanish.
            texts, gold = zip(*(sentence.marked() for sentence in sentences), strict=True)
            results = spanish_only.results(own, gate, texts)
            spans = [list(map(as_span, result["spans"])) for result in results]
            rows += borrowings.rows("coalas", borrowings.ON_OFFSETS, gold, spans)
            tables.append(pd.DataFrame(rows).assign(model=model, split=split))
        sides = map(borrowings.all_spans, (tweets, own.retagged(tweets)))
        baseline = [borrowings.looked_up(tweet, seen) for tweet in tweets]
        rows = borrowings.rows(
            "codeswitch", borrowings.ON_TOKENS, next(sides), next(sides), baseline
        )
        tables.append(pd.DataFrame(rows).assign(model=model, split=TEST))
    build.write("tagger_scores", pd.concat(tables))
    del taggings[COUNTING]
    errors = borrowings.errors(tagged["coalas"][TEST], taggings)
    build.write("tagger_errors", errors.assign(language="es", texts="coalas", split=TEST))


STAGE = Stage(
    "tagger_evaluation",
    run,
    needs=("tagged", "language_gate", "tagger", "tagger_network"),
    is_slow=True,
)
