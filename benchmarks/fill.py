"""`fill`, beside transformers' fill-mask pipeline on its base model, which knows no countries."""

import random
from collections.abc import Iterator
from functools import partial

from benchmarks import ours
from benchmarks.comparing import Comparison, Input
from benchmarks.page_inputs import Typed, page_rows
from benchmarks.peers import pipelines
from benchmarks.processes import in_own_process
from benchmarks.sizes import Sizes
from benchmarks.table import IMPORT, Row
from benchmarks.texts import FEW, spanish

VARIETY, ALL_COUNTRIES_SECONDS = "es-MX", 2
WARM_UP = "Quiero un [MASK] con queso."


def rows(sizes: Sizes) -> Iterator[Row]:
    gapped = _gapped_tweets(FEW + sizes.filled_texts)
    few, many = list(gapped)[:FEW], list(gapped)[FEW:]
    inputs = [
        Input("one tweet", few, is_one_by_one=True),
        Input(f"{len(many):,} tweets", many, truths=[[gapped[text]] for text in many]),
    ]
    # A script would settle its batch size once, so no timed run pays for the trial.
    size, _ = in_own_process(partial(pipelines.filler_batch_size, many[: sizes.trial_texts]))
    peers = {f"pipeline, in batches of {size}": partial(pipelines.filler, size)}
    comparison = Comparison("fill", peers, ours.first_candidate)
    yield from comparison.by_command(["fill", "--variety", VARIETY], inputs)
    yield from comparison.by_import(
        partial(ours.public, "fill", variety=VARIETY), inputs, [WARM_UP]
    )

    varieties = sorted({str(document.group) for document in spanish("tweets")})
    label = f"one tweet, all {len(varieties)} countries"
    everywhere = Input(label, few, True, target_seconds={IMPORT: ALL_COUNTRIES_SECONDS})
    fill_all = partial(ours.each_variety, "fill", varieties)
    yield from Comparison("fill").by_import(fill_all, [everywhere], [WARM_UP])
    yield from page_rows([("fill", "Fill", [Typed(label, few, ALL_COUNTRIES_SECONDS)])])


def _gapped_tweets(count: int) -> dict[str, str]:
    """Each with one word hidden at random, and that word."""
    chance, gapped = random.Random(0), {}
    tweets = [t for d in spanish("tweets") if d.group == VARIETY for t in d.text.split("\n")]
    for tweet in chance.sample(tweets, len(tweets)):
        words = tweet.split()
        if len(places := [place for place, word in enumerate(words) if word.isalpha()]) >= 6:
            place = chance.choice(places)
            gapped[" ".join([*words[:place], "[MASK]", *words[place + 1 :]])] = words[place].lower()
        if len(gapped) == count:
            break
    return gapped
