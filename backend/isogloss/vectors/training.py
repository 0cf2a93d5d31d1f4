"""fastText skip-gram: one model of all the text, and from it one for each part."""

import hashlib
import os
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from isogloss import locations
from isogloss.storage import replacing
from isogloss.text.batches import batches
from isogloss.text.packing import pack_words, unpack_words
from isogloss.text.tokens import tokenise
from isogloss.vectors.space import Space

MINIMUM_COUNT = 5
POOLED_SETTINGS = {"dim": 100, "epoch": 10, "minn": 4, "maxn": 5, "bucket": 500_000, "lr": 0.05}
# fastText restores only whole words' vectors, which fresh subwords would drown.
CONTINUED_SETTINGS = {"epoch": 5, "maxn": 0, "bucket": 0, "lr": 0.025}


def word_lines(texts: Iterable[str]) -> Iterator[str]:
    """Each line's words, in lower case.

    >>> list(word_lines(["¡Che, 25 Años!\\n?", "Sí"]))
    ['che años', 'sí']
    """
    for batch in batches(texts, len):
        tokens = tokenise(batch)
        words = np.array(tokens.forms(tokens.is_word), object)
        breaks = np.flatnonzero(np.diff(tokens.lines[tokens.is_word])) + 1
        yield from filter(None, map(" ".join, np.split(words, breaks)))


def word_counts(lines: Iterable[str]) -> Counter[str]:
    return Counter(word for line in lines for word in line.split())


def pooled(lines: Sequence[str]) -> Space:
    return _skip_gram(lines, POOLED_SETTINGS, None)


def continued(start: Space, lines: Sequence[str]) -> Space:
    """The words that the lines use often enough, moved from where `start` has them."""
    counts = word_counts(lines).most_common()
    own = start.only(word for word, count in counts if count >= MINIMUM_COUNT)
    settings = CONTINUED_SETTINGS | {"dim": start.matrix.shape[1]}
    return _skip_gram(lines, settings, own).only(own.words)


@contextmanager
def fasttext_files(lines: Iterable[str], start: Space | None) -> Iterator[dict[str, Any]]:
    """fastText's arguments for some lines and first vectors, which it takes only as files."""
    with tempfile.TemporaryDirectory() as folder:
        text, vectors = Path(folder, "text"), Path(folder, "vectors")
        with text.open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in lines)
        arguments = {"input": str(text), "verbose": 0}
        if start:
            row_format = " %.4f" * start.matrix.shape[1]
            with vectors.open("w", encoding="utf-8") as file:
                print(*start.matrix.shape, file=file)
                for word, row in zip(start.words, start.matrix.tolist(), strict=True):
                    print(word + row_format % tuple(row), file=file)
            arguments["pretrainedVectors"] = str(vectors)
        yield arguments


def _skip_gram(lines: Sequence[str], settings: Mapping[str, Any], start: Space | None) -> Space:
    """A finished run is kept in the cache, so that an interrupted build does not repeat it."""
    import fasttext

    run = hashlib.sha256(ascii((settings, MINIMUM_COUNT, lines)).encode())
    run.update(start.matrix.tobytes() if start else b"")
    checkpoint = locations.checkpoints() / f"{run.hexdigest()[:16]}.npz"
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            return Space(unpack_words(saved["words"]), saved["matrix"])

    # The source that a line comes from must not decide how late it is learnt.
    shuffled = (lines[index] for index in np.random.default_rng(0).permutation(len(lines)))
    threads = int(os.environ.get("OMP_NUM_THREADS") or os.process_cpu_count() or 1)
    with fasttext_files(shuffled, start) as files:
        model = fasttext.train_unsupervised(
            model="skipgram", minCount=MINIMUM_COUNT, thread=threads, **files, **settings
        )
    words = [word for word in model.words if word != "</s>"]
    matrix = np.array([model.get_word_vector(word) for word in words])
    with replacing(checkpoint) as partial, partial.open("wb") as file:
        np.savez(file, words=pack_words(words), matrix=matrix)
    return Space(words, matrix)
