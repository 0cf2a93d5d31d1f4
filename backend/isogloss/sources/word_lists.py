"""Readers of the sources that give words without running text."""

import bz2
import csv
import io
import json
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
    tables = (layout(own).assign(group_id=group) for group, own in layout_files(files).items())
    return pd.concat(tables, ignore_index=True)


def layout_files(files: Files) -> dict[str, bytes]:
    matches = (re.fullmatch(r".*\.([a-z]{2})\.vec\.tsne\.bz2", path) for path in sorted(files))
    return {f"es-{match[1].upper()}": files[match[0]] for match in matches if match}


def layout(content: bytes) -> pd.DataFrame:
    rows = [line.decode().rsplit(" ", 2) for line in bz2.decompress(content).splitlines()]
    table = pd.DataFrame(rows, columns=["word", "x", "y"]).astype({"x": "float32", "y": "float32"})
    return table.assign(rank=table.index + 1)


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


def dictionaries(files: Files) -> pd.DataFrame:
    """VARILEX's single words, in lower case. Columns: dictionary (a group), english and spanish."""
    rows = [
        (f"es-{match[1].upper()}", *line.lower().split())
        for path in sorted(files)
        if (match := re.search(r"_([a-z]{2})\.word\.txt$", path))
        for line in files[path].decode("utf-8-sig").splitlines()
    ]
    return pd.DataFrame(rows, columns=["dictionary", "english", "spanish"]).drop_duplicates()


def general_dictionary(files: Files) -> pd.DataFrame:
    """Columns: spanish and english, with the commoner English words first."""
    (content,) = files.values()
    rows = [line.split(" @ ") for line in content.decode().splitlines()]
    return pd.DataFrame(rows, columns=["spanish", "english"]).drop_duplicates()


def weat_lists(files: Files) -> dict[str, dict[str, str]]:
    """By speaker, such as MX1, each category's entries with commas between them."""
    # The paper's own version of a list stands.
    lists = json.loads(files["data/CA-WEATv3.json"]) | json.loads(files["data/CA-WEATv2_es.json"])
    categories = ("flowers", "insects", "instruments", "weapons", "pleasant", "unpleasant")
    return {
        name.removeprefix("es_"): {category: own[category.upper()] for category in categories}
        for name, own in sorted(lists.items())
        if name.startswith("es_")
    }
