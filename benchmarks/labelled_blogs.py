"""How well `isogloss label` does on HispaBlogs' real posts and addresses."""

import html
import json
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmarks.labelling import labelled
from benchmarks.processes import scratch
from benchmarks.sizes import Sizes
from benchmarks.table import COMMAND, Row
from isogloss.labelling.rules import TASKS, domain_country, site
from isogloss.sources.catalogue import SOURCES
from isogloss.sources.download import source_files
from isogloss.sources.texts import parse_xml


def rows(_: Sizes) -> Iterator[Row]:
    with scratch() as folder:
        yield from _rows_in(folder)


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


def _rows_in(folder: Path) -> Iterator[Row]:
    posts = hispablogs_posts()
    blogs = posts.drop_duplicates("url").assign(domain=lambda own: own["url"].map(domain_country))
    by_domain = blogs.dropna(subset="domain")
    right = (by_domain["domain"] == by_domain["truth"]).sum()
    note = f"{len(by_domain)} of {len(blogs):,} blogs have one; {right} are right"
    yield Row("label", COMMAND, "HispaBlogs' domains", note=note)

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
    yield Row("label", COMMAND, "HispaBlogs", seconds, megabytes, note=str(account))
    for unit, own in (("posts", voted), ("blogs, by most of their posts", by_blog)):
        is_right, is_named = own["country"] == own["truth"], own["country"] != "mix"
        note = (
            f"{is_right.mean():.1%} right; a country for {is_named.mean():.1%}, right for "
            f"{is_right[is_named].mean():.1%}; baseline "
            f"{own['truth'].value_counts(normalize=True).max():.1%}"
        )
        yield Row("label", COMMAND, f"the vote on {len(own):,} test {unit}", note=note)
