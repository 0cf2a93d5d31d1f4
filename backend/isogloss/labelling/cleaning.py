"""The steps that cut a corpus into shards, keep its Spanish, and drop what it repeats.

A step takes the run, its task's number and the number of tasks, and returns a report. It writes
its files whole, so that a task that was killed can simply run again.
"""

import hashlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import compress, islice
from pathlib import PurePosixPath
from typing import Any

import numpy as np

from isogloss.atlas.folder import open_atlas
from isogloss.atlas.models import language_gate
from isogloss.files.columns import URL, NoTextError
from isogloss.files.groups import country_of
from isogloss.files.reading import Reader
from isogloss.files.tables import as_text
from isogloss.labelling.run import Page, Run, read_pages, write_pages
from isogloss.text.batches import batches
from isogloss.text.tokens import tokenise

KINDS = ("documents", "segments")
# So many shards' digests fit easily in one worker's memory.
SHARDS_A_BUCKET = 32
_SHARD_BITS = np.uint64(32)

Report = dict[str, Any]


def split(run: Run, task: int, _: int) -> Report:
    reader = Reader(run.named)
    paths = map(PurePosixPath, run.files[task])
    rows = reader.rows_of_files(run.path, paths) if run.path.is_dir() else reader.rows(run.path)
    shards, pages, size, total = list[str](), list[Page](), 0, 0

    def close_shard() -> None:
        shards.append(f"{task:06}-{len(shards):06}")
        write_pages(run.folder("split") / shards[-1], pages)
        pages.clear()

    # The reader has counted such tables, and other tasks may have the texts.
    with suppress(*[NoTextError] * (len(run.files) > 1)):
        for row in rows:
            country = country_of(reader, row) or run.countries.get(str(row.path))
            name, url, text = (
                own.encode(errors="replace").decode()
                for own in (as_text(row.id), reader.value(row, URL), row.text)
            )
            pages.append(Page(name, url, country.lower() if country else None, text))
            total, size = total + 1, size + len(text) + 100
            if size >= run.shard_characters:
                close_shard()
                size = 0
    if pages:
        close_shard()
    return {"shards": shards, "documents": total, "left_out": reader.left_out}


def shard_names(run: Run) -> list[str]:
    return [name for report in run.reports("split") for name in report["shards"]]


def digest(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=8).digest()


def filter_language(run: Run, shard: int, _: int) -> Report:
    """Keeps the lines that are Spanish, and lists their digests and their documents' in order."""
    gate, dropped, kept = language_gate(open_atlas(run.atlas)), Counter[str](), list[Page]()
    segments, foreign = list[bytes](), 0
    for batch in batches(
        read_pages(run.folder("split") / shard_names(run)[shard]), lambda page: len(page.text)
    ):
        lines = [list(filter(None, map(str.strip, page.text.splitlines()))) for page in batch]
        flat = (line for own in lines for line in own)
        languages = iter(
            [code for part in batches(flat, len) for code in gate.identify(tokenise(part))]
        )
        for page, own in zip(batch, lines, strict=True):
            found = list(islice(languages, len(own)))
            if spanish := list(compress(own, (language == "es" for language in found))):
                kept.append(page._replace(text="\n".join(spanish)))
                segments += map(digest, spanish)
                foreign += len(own) - len(spanish)
            else:
                dropped["in another language" if any(found) else "no words"] += 1
    write_pages(run.folder("spanish") / str(shard), kept)
    for kind, digests in zip(KINDS, ([digest(page.text) for page in kept], segments), strict=True):
        keys = np.frombuffer(b"".join(digests), "<u8")
        order = np.argsort(keys, kind="stable").astype(np.uint64)
        np.save(run.folder(kind) / f"{shard}.npy", np.stack([keys[order], order]))
    return {"dropped": dropped, "lines": {"not Spanish": foreign}}


def find_repeats(run: Run, bucket: int, buckets: int) -> Report:
    """In one range of digests: the places of all but the first of each, in the input's order."""
    width = 2**64 // buckets
    first, last = (
        np.uint64(bucket * width),
        np.uint64(2**64 - 1 if bucket == buckets - 1 else (bucket + 1) * width - 1),
    )
    for kind in KINDS:
        parts = [np.zeros((2, 0), np.uint64)]
        for shard in range(len(shard_names(run))):
            table = np.load(run.folder(kind) / f"{shard}.npy", mmap_mode="r")
            parts.append(
                table[:, table[0].searchsorted(first) : table[0].searchsorted(last, "right")].copy()
            )
            parts[-1][1] |= np.uint64(shard) << _SHARD_BITS
        keys, places = np.hstack(parts)
        repeats = np.delete(places, np.unique(keys, return_index=True)[1])
        np.save(run.folder(f"repeated {kind}") / f"{bucket}.npy", np.sort(repeats))
    return {}


def distinct_pages(run: Run, shard: int, counts: Counter[str]) -> Iterator[Page]:
    """A shard's, less repeated documents and lines. What is dropped is added to `counts`."""
    start, end = (np.uint64(own) << _SHARD_BITS for own in (shard, shard + 1))
    documents, segments = (
        {
            place
            for file in run.folder(f"repeated {kind}").iterdir()
            for places in [np.load(file, mmap_mode="r")]
            for place in (
                places[places.searchsorted(start) : places.searchsorted(end)] - start
            ).tolist()
        }
        for kind in KINDS
    )
    first = 0
    for number, page in enumerate(read_pages(run.folder("spanish") / str(shard))):
        lines = page.text.split("\n")
        fresh = [line for place, line in enumerate(lines, first) if place not in segments]
        first += len(lines)
        if number in documents or not fresh:
            counts["repeats a document" if number in documents else "only repeats other lines"] += 1
        else:
            counts["lines"] += len(lines) - len(fresh)
            yield page._replace(text="\n".join(fresh))
