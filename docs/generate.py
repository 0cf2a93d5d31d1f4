"""Rewrites the tables between `<!-- generated: NAME -->` and `<!-- end -->` from the atlas."""

import re
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from isogloss import open_atlas
from isogloss.sources.catalogue import SOURCES

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"(<!-- generated: ([\w ]+) -->\n).*?(<!-- end -->)", re.DOTALL)

_HEADLINES = {
    "PAN 2017 authors, among all 22 varieties": ("es", "pan17", "all", "accuracy"),
    "HispaBlogs, among all 22 varieties": ("es", "hispablogs", "all", "accuracy"),
    "HispaBlogs, among its five countries": ("es", "hispablogs", "its own", "accuracy"),
    "DSL-TL sentences, Argentina or Spain": ("es", "dsl-tl", "its own", "macro-F1"),
    "DSL-TL sentences, Brazil or Portugal": ("pt", "dsl-tl", "all", "macro-F1"),
}


def scores(task: str, table: str = "scores") -> pd.DataFrame:
    rows = open_atlas().table(table).query("split == 'test' and task == @task")
    shown = [f"{row.score:.1f} ({row.low:.1f}–{row.high:.1f})" for row in rows.itertuples()]
    return rows.assign(shown=shown, length=rows["words"].astype(str).replace("0", "whole"))


def headline() -> pd.DataFrame:
    rows = scores("source").set_index(["language", "texts", "choice", "measure"])
    chosen = rows.loc[list(_HEADLINES.values())].reset_index().assign(name=list(_HEADLINES))
    return _named(chosen, name="Test set", measure="Measure", shown="Score", baseline="Baseline")


def by_source() -> pd.DataFrame:
    rows = scores("source")
    keys = ["language", "texts", "choice"]
    table = rows.query("measure == 'accuracy'").merge(rows.query("measure == 'macro-F1'"), on=keys)
    return _named(
        table.sort_values("language", kind="stable"),
        language="Language",
        texts="Source",
        choice="Varieties allowed",
        n_x="Texts",
        shown_x="Accuracy",
        baseline_x="Baseline",
        shown_y="Macro-F1",
    )


def _with_coverage(rows: pd.DataFrame, **first_columns: str) -> pd.DataFrame:
    keys = ["language", "texts", "length"]
    table = rows.query("measure == 'accuracy'").merge(rows.query("measure == 'coverage'"), on=keys)
    return _named(
        table,
        **first_columns,
        length="Words",
        n_x="Texts",
        shown_x="Accuracy",
        shown_y="Coverage",
        set_size_y="Set size",
    )


def hidden(task: str) -> pd.DataFrame:
    rows = scores(task, "transfer_scores").query("words != 20 and n >= 10")
    return _with_coverage(rows, language="Language", texts="Hidden texts")


def languages() -> pd.DataFrame:
    rows = scores("language").sort_values("language", kind="stable")
    return _named(rows, language="Language", texts="Genre", n="Lines", shown="Declined")


def artefacts() -> pd.DataFrame:
    rows = [
        (f"`{a.name}`", a.kind, a.stage, f"{a.bytes / 1e6:.2f}", ", ".join(a.sources))
        for a in open_atlas().manifest.artefacts.values()
    ]
    return pd.DataFrame(rows, columns=["Artefact", "Kind", "Stage", "MB", "Computed from"])


def sources() -> pd.DataFrame:
    rows = [
        (
            f"[{s.name}](https://github.com/{s.repository}/tree/{s.commit})",
            s.title,
            s.credit,
            s.terms,
        )
        for s in SOURCES.values()
    ]
    return pd.DataFrame(rows, columns=["Source", "What", "Credit", "Terms as stated"])


TABLES: dict[str, Callable[[], pd.DataFrame]] = {
    "headline": headline,
    "by source": by_source,
    "by length": lambda: _with_coverage(scores("length"), language="Language"),
    "hidden country": lambda: hidden("hidden country"),
    "hidden genre": lambda: hidden("hidden genre"),
    "languages": languages,
    "artefacts": artefacts,
    "sources": sources,
}


def _named(table: pd.DataFrame, **titles: str) -> pd.DataFrame:
    return table[list(titles)].rename(columns=titles)


def _markdown(table: pd.DataFrame) -> str:
    rows = [table.columns, ["---"] * table.shape[1], *table.itertuples(index=False)]
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in rows)


def regenerated(page: Path) -> str:
    return _BLOCK.sub(lambda m: m[1] + _markdown(TABLES[m[2]]()) + m[3], page.read_text("utf-8"))


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(regenerated(page), "utf-8")
