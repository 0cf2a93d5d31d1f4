"""isogloss borrowings"""

import re
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from isogloss.api import borrowing_results, chosen_tagger
from isogloss.borrowings.spans import Sentence, tags_of
from isogloss.borrowings.tagger import as_span
from isogloss.borrowings.words import words_of
from isogloss.commands import records
from isogloss.errors import InputError
from isogloss.files import conll

_UNTAGGED = re.compile(r"\S+")
_CSV_FIELDS = ["id", "start", "end", "text", "label", "confidence", "reason"]


def run(options: Namespace) -> None:
    choice = {"model": options.model, "tagger": options.tagger, "atlas": options.atlas}
    if options.path and options.path.suffix.lower() in conll.SUFFIXES:
        if options.format != "conll":
            raise InputError("A CoNLL file is tagged on its own tokens. Add --format conll.")
        sentences = conll.read(options.path, has_tags=False)
        sys.stdout.buffer.write(conll.written(chosen_tagger(**choice).retagged(sentences)))
        return
    if options.format == "jsonl":
        records.write_each(options, lambda texts: borrowing_results(texts, **choice), [])
        return

    ids: deque[Any] = deque()
    read: deque[str] = deque()

    def texts() -> Iterator[str]:
        for text in records.texts(options, ids):
            read.append(text)
            yield text

    results = ((ids.popleft(), read.popleft(), own) for own in borrowing_results(texts(), **choice))
    if options.format == "csv":
        rows = (
            dict.fromkeys(_CSV_FIELDS) | span | {"id": name, "reason": own.get("reason")}
            for name, _, own in results
            for span in own["spans"] or [{}]
        )
        records.write(rows, _CSV_FIELDS, "csv")
        return
    for name, text, own in results:
        if "reason" in own:
            print(f"isogloss: {name} is left untagged. {own['reason']}", file=sys.stderr)
        sys.stdout.buffer.write(conll.written(_sentences(text, own["spans"])))


def _sentences(text: str, spans: list[dict[str, Any]]) -> Iterator[Sentence]:
    words = words_of([text])
    places, read = [], 0
    # Handles, addresses and markup are not tagged, and are still written.
    for start, end in [
        *zip(words.starts.tolist(), words.ends.tolist(), strict=True),
        (len(text), 0),
    ]:
        places += [match.span() for match in _UNTAGGED.finditer(text, read, start)]
        places += [(start, end)] * bool(end)
        read = end
    tags = tags_of(map(as_span, spans), places)
    cuts = np.searchsorted([start for start, _ in places], words.starts[words.bounds[1:-1]])
    for first, last in pairwise([0, *cuts.tolist(), len(places)] if places else []):
        yield Sentence(tuple(text[a:b] for a, b in places[first:last]), tuple(tags[first:last]))
