"""`predict_emoji`, beside classifiers trained on one country's tweets."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice

from benchmarks import ours
from benchmarks.comparing import Comparison, Input
from benchmarks.page_inputs import Typed, page_rows
from benchmarks.peers import emoji, varieties
from benchmarks.processes import in_own_process, scratch
from benchmarks.sizes import Sizes
from benchmarks.table import Row
from benchmarks.texts import FEW, spanish
from isogloss.corpus.documents import TEST, TRAINING
from isogloss.emoji15.task import messages_by_split

VARIETY = "es-MX"


def rows(sizes: Sizes) -> Iterator[Row]:
    tweets = spanish("tweets", TRAINING) + spanish("tweets")
    messages = messages_by_split(document for document in tweets if document.group == VARIETY)
    few = [message.text for message in messages[TEST][:FEW]]
    many = list(islice(cycle(messages[TEST]), sizes.emoji_texts))
    inputs = [
        Input("one tweet", few, is_one_by_one=True),
        Input(
            f"{len(many):,} tweets, {len(set(many)):,} distinct",
            [message.text for message in many],
            truths=[[message.label] for message in many],
        ),
    ]
    with scratch() as folder:
        learnt = [(message.text, message.label) for message in messages[TRAINING]]
        in_own_process(partial(emoji.train, learnt, folder))
        peers = {
            "scikit-learn, on character n-grams": partial(varieties.scikit_learn, folder),
            varieties.FASTTEXT: partial(varieties.fast_text, folder),
        }
        comparison = Comparison("emoji", peers, ours.first_candidate)
        arguments = ["emoji", "--variety", VARIETY]
        yield from comparison.by_command(arguments, inputs, sizes.patience_seconds)
        predict = partial(ours.public, "predict_emoji", variety=VARIETY)
        yield from comparison.by_import(predict, inputs, ["Buenos días"])
    yield from page_rows([("emoji", "Predict_emoji", [Typed("one tweet", few)])])
