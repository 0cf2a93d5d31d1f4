"""Readers of the sources that give words without running text."""

import bz2
import csv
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


def emoji_counts(files: Files) -> pd.DataFrame:
    """Columns: emoji (one code point), group_id and messages."""
    content = io.BytesIO(files["data/SpanishLang/emojis.tsv.gz"])
    table = pd.read_csv(content, sep="\t", compression="gzip", na_filter=False)
    table = table[table["country_code"].str.len() == 2]
    table = table.assign(group_id="es-" + table["country_code"], messages=table["ndocs"])
    return table[["emoji", "group_id", "messages"]]


def survey(files: Files) -> pd.DataFrame:
    """Columns: concept, gloss, english, form, group_id and is_used, for each form and country."""
    (content,) = files.values()
    header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")
    # The header has one field for the first two of a row.
    groups = [f"es-{code.upper()}" for code in header[4:]]
    columns = ["concept", "gloss", "english", "form"]
    table = pd.DataFrame([map(str.strip, row[1:]) for row in rows], columns=columns + groups)
    # A few concepts are worded in more than one way.
    table[columns[1:3]] = table.groupby("concept")[columns[1:3]].transform("first")
    table = table.melt(columns, groups, "group_id")
    table["is_used"] = table.pop("value") == "+"
    return table.groupby([*columns, "group_id"], as_index=False).any()
