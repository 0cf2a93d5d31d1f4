"""`isogloss label`: on HispaBlogs' real posts and addresses, and on large synthetic crawls."""

import html
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import psutil

from benchmarks.texts import documents
from isogloss.corpus.documents import TRAINING
from isogloss.files.writing import as_json
from isogloss.labelling.rules import TASKS, domain_country, site
from isogloss.sources.catalogue import SOURCES
from isogloss.sources.download import source_files
from isogloss.sources.texts import parse_xml

RUNS = ((20, 1), (20, 2), (200, 1), (200, 2))
# As in CEREAL.
LABELLED_SHARE = 1 / 3
_LINES, _HALF_LINE_WORDS = 14, 25


def rows() -> Iterator[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as name:
        yield from real_rows(Path(name))
        yield from synthetic_rows(Path(name))


def labelled(crawl: Path, out: Path, *options: str) -> tuple[float, int]:
    """The seconds, and the most megabytes that any one process held."""
    command = [sys.executable, "-m", "isogloss", "label", crawl, "--out", out, *options]
    started, most = time.perf_counter(), 0
    process = psutil.Popen(command, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            most = max(most, *(own.memory_info().rss for own in family))
        time.sleep(0.25)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, "isogloss label")
    return time.perf_counter() - started, most // 10**6


def hispablogs_posts() -> pd.DataFrame:
    posts = []
    for path, content in sorted(source_files(SOURCES["hispablogs"]).items()):
        if path.endswith(".xml"):
            *_, split, country, _ = path.split("/")
            blog = parse_xml(content)
            texts = (html.unescape(post.text or "") for post in blog.iter("content"))
            posts += [(blog.get("url"), split == "test", country.lower(), text) for text in texts]
    table = pd.DataFrame(posts, columns=["url", "is_test", "truth", "text"])
    is_shared = table["url"].isin(table["url"][table["is_test"]]) & ~table["is_test"]
    return table[~is_shared].rename_axis("id").reset_index()


def real_rows(folder: Path) -> Iterator[dict[str, Any]]:
    posts = hispablogs_posts()
    blogs = posts.drop_duplicates("url").assign(domain=lambda own: own["url"].map(domain_country))
    by_domain = blogs.dropna(subset="domain")
    right = (by_domain["domain"] == by_domain["truth"]).sum()
    yield {
        "job": "HispaBlogs' domains",
        "result": f"{len(by_domain)} of {len(blogs):,} blogs have one; {right} are right",
    }

    given = posts.assign(country=posts["truth"].mask(posts["is_test"]))[
        ["id", "url", "country", "text"]
    ]
    given.to_json(folder / "blogs.jsonl", orient="records", lines=True)
    seconds, megabytes = labelled(folder / "blogs.jsonl", folder / "blogs", "--examples", "3000")
    found = pd.concat(
        pd.read_json(file, lines=True) for file in (folder / "blogs/corpus").iterdir()
    )
    voted = found[found["basis"] == "vote"].astype({"id": int}).join(posts["truth"], "id")
    voted["truth"] = voted["truth"].where(voted["truth"].isin(TASKS["5C"]), "mix")
    by_blog = voted.groupby(voted["url"].map(site))[["country", "truth"]].agg(
        lambda own: own.mode()[0]
    )
    account = json.loads((folder / "blogs/account.log").read_bytes())
    yield {"job": "HispaBlogs", "seconds": round(seconds), "MB": megabytes, "result": account}
    for unit, own in (("posts", voted), ("blogs, by most of their posts", by_blog)):
        is_right, is_named = own["country"] == own["truth"], own["country"] != "mix"
        yield {
            "job": f"the vote on {len(own):,} test {unit}",
            "result": f"{is_right.mean():.1%} right; a country for {is_named.mean():.1%}, right "
            f"for "
            f"{is_right[is_named].mean():.1%}; baseline "
            f"{own['truth'].value_counts(normalize=True).max():.1%}",
        }


def write_synthetic(file: Path, words: int) -> None:
    """Distinct documents, whose every line joins two stretches of one country's real blogs."""
    halves: dict[str, list[str]] = {}
    for document in documents(TRAINING):
        if document.source == "hispablogs":
            own = document.text.split()
            stretches = (
                own[n : n + _HALF_LINE_WORDS]
                for n in range(0, len(own) - _HALF_LINE_WORDS, _HALF_LINE_WORDS)
            )
            halves.setdefault(str(document.group)[3:].lower(), []).extend(map(" ".join, stretches))
    random, countries = np.random.default_rng(0), list(halves)
    with file.open("wb") as stream:
        for number in range(words // (2 * _LINES * _HALF_LINE_WORDS)):
            own = halves[country := countries[number % len(countries)]]
            lines = (
                f"{own[a]} {own[b]}"
                for a, b in random.integers(len(own), size=(_LINES, 2)).tolist()
            )
            domain = country if random.random() < LABELLED_SHARE else "com"
            url = f"https://synthetic-{number // 20}.{domain}/"
            stream.write(as_json({"id": number, "url": url, "text": "\n".join(lines)}) + b"\n")


def synthetic_rows(folder: Path) -> Iterator[dict[str, Any]]:
    for millions, workers in RUNS:
        if workers <= (os.cpu_count() or 1):
            if not (crawl := folder / f"{millions}.jsonl").exists():
                write_synthetic(crawl, millions * 10**6)
            with tempfile.TemporaryDirectory(dir=folder) as out:
                seconds, megabytes = labelled(crawl, Path(out), "--workers", str(workers))
            yield {
                "job": f"{millions}M synthetic words, {workers} worker(s)",
                "seconds": round(seconds),
                "MB": megabytes,
            }
