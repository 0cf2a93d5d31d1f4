"""The fast tagger, beside a python-crfsuite script."""

from collections.abc import Iterator
from functools import partial

from benchmarks import ours
from benchmarks.comparing import Comparison, Input
from benchmarks.peers import crf, lookups
from benchmarks.processes import scratch
from benchmarks.sizes import Sizes
from benchmarks.table import Row
from benchmarks.texts import FEW, first_words, sentences, spanish
from isogloss import open_atlas
from isogloss.atlas.vectors import whole_space
from isogloss.corpus.documents import TRAINING
from isogloss.sources.default_corpus import default_corpus
from isogloss.vectors.space import POOLED

_LEARNT_SENTENCES = 2000


def rows(sizes: Sizes) -> Iterator[Row]:
    # Training documents come last, and only the largest input reaches them.
    unseen = spanish("blogs") + spanish("tweets")
    texts = [d.text for d in unseen + spanish("blogs", TRAINING)]
    tagged, streamed = (
        Input(f"{words:,} words", list(first_words(texts, words)))
        for words in (sizes.tagged_words, sizes.streamed_words)
    )
    inputs = [Input("one sentence", sentences(FEW), is_one_by_one=True), tagged]
    with scratch() as folder:
        space = whole_space(open_atlas(), POOLED)
        lookups.save(space.words, space.matrix, folder / "spanish")
        learnt = default_corpus()["tagged"].value["coalas"][TRAINING][:_LEARNT_SENTENCES]
        crf.train(((sentence.tokens, sentence.tags) for sentence in learnt), folder)
        comparison = Comparison("borrowings", {"python-crfsuite": partial(crf.tagger, folder)})
        yield from comparison.by_command(["borrowings"], inputs, sizes.patience_seconds)
        find = partial(ours.public, "find_borrowings")
        yield from comparison.by_import(find, inputs, ["Carga el modelo."])
    yield from Comparison("borrowings").by_command(["borrowings"], [streamed])
