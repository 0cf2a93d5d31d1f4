"""Readers of the sources that give words without running text."""

import bz2
import io
import re

import pandas as pd

from isogloss.sources.download import Files


def tweet_counts(files: Files) -> pd.DataFrame:
    """Columns: group_id, word, count (occurrences) and messages."""
    tables = []
    for path in sorted(files):
        if match := re.search(r"voc/([A-Z]{2})\.tsv\.gz$", path):
            table = pd.read_csv(
                io.BytesIO(files[path]),
                sep="\t",
                compression="gzip",
                usecols=["token", "occs", "ndocs"],
                na_filter=False,  # "nan" and "null" are words
            )
            tables.append(table.assign(group_id=f"es-{match[1]}"))
    names = {"token": "word", "occs": "count", "ndocs": "messages"}
    return pd.concat(tables, ignore_index=True).rename(columns=names)


def web_ranks(files: Files) -> pd.DataFrame:
    """Columns: group_id, word, rank (from 1), and x and y in that country's t-SNE layout."""
    tables = []
    for path in sorted(files):
        if match := re.search(r"\.([a-z]{2})\.vec\.tsne\.bz2$", path):
            rows = [
                line.decode().rsplit(" ", 2) for line in bz2.decompress(files[path]).splitlines()
            ]
            table = pd.DataFrame(rows, columns=["word", "x", "y"])
            table = table.astype({"x": "float32", "y": "float32"})
            tables.append(table.assign(group_id=f"es-{match[1].upper()}", rank=table.index + 1))
    return pd.concat(tables, ignore_index=True)
