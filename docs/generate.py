"""Rewrites the tables between `<!-- generated: NAME -->` and `<!-- end -->` from the atlas."""

import re
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from isogloss import open_atlas
from isogloss.atlas import results, translations, vectors
from isogloss.atlas.models import FAST, MODELS, TRANSFORMER
from isogloss.evaluation.gaps import wins
from isogloss.evaluation.published import BLI
from isogloss.sources.catalogue import SOURCES
from isogloss.vectors.space import POOLED

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"(<!-- generated: ([\w -]+) -->\n).*?(<!-- end -->)", re.DOTALL)

_HEADLINES = {
    "PAN 2017 authors, among all 22 varieties": ("es", "pan17", "all", "accuracy"),
    "HispaBlogs, among all 22 varieties": ("es", "hispablogs", "all", "accuracy"),
    "HispaBlogs, among its five countries": ("es", "hispablogs", "its own", "accuracy"),
    "DSL-TL sentences, Argentina or Spain": ("es", "dsl-tl", "its own", "macro-F1"),
    "DSL-TL sentences, Brazil or Portugal": ("pt", "dsl-tl", "all", "macro-F1"),
}


def scores(*tasks: str, model: str | None = FAST, split: str = "test") -> pd.DataFrame:
    rows = results.gathered(open_atlas(), "scores").query("split == @split and task in @tasks")
    rows = rows[rows["model"] == model] if model else rows
    shown = [f"{row.score:.1f} ({row.low:.1f}–{row.high:.1f})" for row in rows.itertuples()]
    return rows.assign(shown=shown, length=rows["words"].astype(str).replace("0", "whole"))


def headline() -> pd.DataFrame:
    keys = ["language", "texts", "choice", "measure"]
    fast, joint = (
        scores("source", model=model).set_index(keys).loc[list(_HEADLINES.values())].reset_index()
        for model in (FAST, TRANSFORMER)
    )
    table = fast.assign(
        name=list(_HEADLINES), joint=joint["shown"].where(joint["n"] == fast["n"], "")
    )
    titles = {"shown": "Fast model", "joint": "Transformer", "baseline": "Baseline"}
    return _named(table, name="Test set", measure="Measure", **titles)


def by_model(rows: pd.DataFrame, **titles: str) -> pd.DataFrame:
    """A column for each model. `n` tells the rows of a model that read a sample."""
    table = rows.pivot(index=[*titles, "n"], columns="model", values="shown")
    table = table[[model for model in MODELS if model in table]].rename(columns=str.capitalize)
    return table.fillna("").reset_index().rename(columns={**titles, "n": "Texts"})


def encoders() -> pd.DataFrame:
    rows = scores("source", model=None).query("choice == 'its own' or language == 'pt'")
    rows = rows[rows["model"].isin(MODELS[:3])]
    is_shown = (rows["measure"] == "macro-F1") | (rows["texts"] == "dsl-tl") & (
        rows["measure"] == "weighted F1"
    )
    return by_model(rows[is_shown], language="Language", texts="Source", measure="Measure")


def measured(*tasks: str, split: str = "test", **titles: str) -> pd.DataFrame:
    rows = scores(*tasks, model=None, split=split)
    return by_model(rows, language="Language", texts="Set", **titles, measure="Measure")


def precision() -> pd.DataFrame:
    rows = open_atlas().table("grammar_precision")
    shown = rows["variant"] + " " + rows["right"].astype(str) + "/" + rows["labelled"].astype(str)
    table = shown.groupby(rows["variable"], sort=False).agg(", ".join)
    return table.reset_index().set_axis(["Variable", "Right, of those labelled"], axis=1)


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
    rows = scores(task).query("words != 20 and n >= 10")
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


def spaces() -> pd.DataFrame:
    rows = vectors.spaces(open_atlas())
    table = rows.assign(
        tokens=(rows["tokens"] / 1e6).round(1),
        words=rows["words"].map("{:,}".format),
        kept=rows["neighbours_kept"].map("{:.0%}".format),
    )
    titles = {"tokens": "Million words read", "words": "Vocabulary", "kept": "Ten nearest kept"}
    return _named(table, label="Space", **titles, cosine_error="Cosine error")


def induction() -> pd.DataFrame:
    rows = []
    for method in translations.methods(open_atlas()):
        cells = translations.accuracies(open_atlas(), method)
        cells = cells[cells["dictionary"].isin(BLI["dictionary"])]
        for name, spaces in (("Own", cells["dictionary"]), ("Pooled", POOLED)):
            own = cells[cells["space"] == spaces]
            shown = [f"{r.accuracy} ({r.low}–{r.high})" for r in own.itertuples()]
            means = own[["accuracy", "coverage"]].mean().round(1)
            rows.append((method, name, *shown, *means))
    columns = ["Method", "Country", *sorted(set(BLI["dictionary"])), "Mean", "Mean coverage"]
    return pd.DataFrame(rows, columns=columns)


def side_by_side(rows: pd.DataFrame, column: str, **titles: str) -> pd.DataFrame:
    table = rows.pivot(index=list(titles), columns=column, values="shown")
    return table.fillna("").reset_index().rename(columns=titles)


def taggers() -> pd.DataFrame:
    rows = scores("borrowings", model=None)
    rows = rows[(rows["measure"] == "F1") | (rows["choice"] == "tokens")]
    trivial = rows.dropna(subset="baseline").query("model == 'fast'")
    rows = pd.concat([rows, trivial.assign(model="baseline", shown=trivial["baseline"])])
    return side_by_side(rows, "model", texts="Test set", choice="On", measure="Measure")


def tagger_trials() -> pd.DataFrame:
    rows = pd.concat(scores("tagger trials", model=None, split=s) for s in ("validation", "test"))
    rows = rows.query("measure == 'F1'").assign(
        shown=lambda own: own["score"].astype(str),
        column=lambda own: own["split"] + ", " + own["model"],
    )
    return side_by_side(rows, "column", choice="Tagger")


def tagger_errors() -> pd.DataFrame:
    rows = open_atlas().table("tagger_errors")
    rows = rows.assign(shown=rows["tokens"].astype(str))
    return side_by_side(rows, "model", kind="Error", category="Category")


def gaps() -> pd.DataFrame:
    rows = scores("gaps", model=None)
    is_loss = rows["measure"] == "loss"
    rows.loc[is_loss, "shown"] = rows["score"][is_loss].map("{:.2f}".format)
    return side_by_side(_with_baseline(rows), "measure", choice="Words", model="Model")


def _with_baseline(rows: pd.DataFrame) -> pd.DataFrame:
    trivial = rows.dropna(subset="baseline").drop_duplicates(["choice", "measure"])
    return pd.concat([rows, trivial.assign(model="baseline", shown=trivial["baseline"])])


def gap_pairings() -> pd.DataFrame:
    cells = open_atlas().table("gap_pairings")
    cells = cells.query("split == 'test' and choice == 'all' and measure == 'loss'")
    shown = cells["score"].map("{:.3f}".format)
    is_least = cells["score"] == cells.groupby("group_id")["score"].transform("min")
    cells = cells.assign(shown=shown.mask(is_least, "**" + shown + "**"))
    return side_by_side(cells, "group_id", adapter="Adapter")


def gap_wins() -> pd.DataFrame:
    cells = open_atlas().table("gap_pairings").query("split == 'test'")
    rows = [(*keys, *wins(own)) for keys, own in cells.groupby(["choice", "measure"])]
    best, shared = "Local adapter is the best of the seven", "Beats the adapter for all"
    columns = ["Words", "Measure", best, "Beyond chance", shared, "Beyond chance"]
    return pd.DataFrame(rows, columns=columns)


def emoji() -> pd.DataFrame:
    rows = scores("emoji", model=None).query("choice == 'pooled'")
    return side_by_side(_with_baseline(rows), "measure", model="Model")


def emoji_ranks() -> pd.DataFrame:
    ranks = open_atlas().table("emoji_ranks").replace(POOLED, "Mean")
    shown = [f"{r.score:.1f} ({r.low:.1f}–{r.high:.1f}) of {r.among}" for r in ranks.itertuples()]
    return _named(ranks.assign(shown=shown), group_id="Country", shown="Rank of its own vectors")


TABLES: dict[str, Callable[[], pd.DataFrame]] = {
    "headline": headline,
    "by source": by_source,
    "by length": lambda: _with_coverage(scores("length"), language="Language"),
    "hidden country": lambda: hidden("hidden country"),
    "hidden genre": lambda: hidden("hidden genre"),
    "languages": languages,
    "encoders": encoders,
    "parallel or news": lambda: by_model(
        pd.concat([scores("source", model=model) for model in MODELS[3:]]).query(
            "measure == 'macro-F1'"
        ),
        texts="Source",
    ),
    "thresholds": lambda: measured("threshold", choice="Threshold"),
    "spelling": lambda: measured("today's spelling"),
    "three-way": lambda: measured("three-way"),
    "parts": lambda: measured("parts", split="validation", choice="Parts"),
    "unread country": lambda: measured("unread country"),
    "audit": lambda: measured("audit"),
    "faithfulness": lambda: measured("faithfulness"),
    "spaces": spaces,
    "induction": induction,
    "general dictionary": lambda: _named(
        scores("translation", model=None).query("measure == 'accuracy' and choice == 'pooled'"),
        model="Method",
        n="Words covered",
        shown="Accuracy",
        baseline="Baseline",
    ),
    "completion": lambda: _named(scores("completion", model=None), model="Method", shown="Score"),
    "taggers": taggers,
    "tagger trials": tagger_trials,
    "tagger errors": tagger_errors,
    "gaps": gaps,
    "gap pairings": gap_pairings,
    "gap wins": gap_wins,
    "emoji": emoji,
    "emoji ranks": emoji_ranks,
    "precision": precision,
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
