"""The views of the Evaluation page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pandas as pd
import streamlit as st

from isogloss.atlas import catalogue, results
from isogloss.atlas.folder import Atlas
from isogloss.atlas.models import MODELS
from isogloss.evaluation.published import PUBLISHED
from isogloss.figures import charts, style
from isogloss.widgets import regional
from isogloss.widgets.exhibits import exhibit
from isogloss.widgets.page import palette
from isogloss.widgets.results import credit, narrowed, score_dots, sizes, test_set

_INTERVALS = "Lines are 95% bootstrap intervals over texts."


@dataclass(frozen=True)
class View:
    """`draw` takes the atlas, the rows of `table` in one language and of `tasks`, and a title."""

    how_to_read: str
    draw: Callable[[Atlas, pd.DataFrame, str], None]
    tasks: tuple[str, ...] = ("source",)
    table: str = "scores"

    def rows(self, atlas: Atlas, language: str) -> pd.DataFrame:
        return results.of_tasks(atlas, self.table, self.tasks, language)


def _scores(atlas: Atlas, rows: pd.DataFrame, title: str, *, by: str = "") -> None:
    """`by` names a column that tells rows of one test set apart."""
    rows = narrowed(rows, "measure", "split", *(() if by == "choice" else ("choice",)))
    rows = rows.merge(PUBLISHED, how="left").sort_values(["texts", by or "texts"], kind="stable")
    label = rows["texts"].map(test_set)
    if by == "words":
        label += rows["words"].map(lambda words: f", {words} words" if words else ", whole")
    elif by:
        label += ", " + rows[by].replace("source", "as written")
    published = rows.dropna(subset="published").drop_duplicates("texts")
    notes = [
        f"Published for {test_set(r.texts)}: {r.published:g} ({r.by}). {r.caveat}"
        for r in published.itertuples()
    ]
    sentences = [_INTERVALS, f"Each rests on {sizes(rows)} texts.", credit(atlas, rows), *notes]
    order = MODELS if rows["model"].isin(MODELS).all() else ()
    score_dots(rows, label, title=title, caption=" ".join(sentences), order=order)


def _lengths(atlas: Atlas, rows: pd.DataFrame, title: str) -> None:
    rows = narrowed(rows[rows["words"] > 0], "model", "measure", "split")
    shown = rows.assign(series=rows["model"], x=rows["words"], value=rows["score"])
    measure = rows["measure"].iloc[0]
    figure = charts.lines(
        shown,
        palette(),
        x_axis=style.axis("Words (log scale)", type="log", tickvals=sorted(set(rows["words"]))),
        y_axis=style.axis(f"{measure} (%)", range=[0, 101]),
        order=MODELS,
    )
    sizes = f"{rows['n'].min():,} to {rows['n'].max():,} excerpts a point."
    caption = f"{_INTERVALS} {sizes} {credit(atlas, rows)}"
    with st.columns([6, 5], gap="large")[0]:
        exhibit(figure, rows, key="lengths", title=f"{title}: {measure}", caption=caption)


def _confusions(atlas: Atlas, rows: pd.DataFrame, title: str) -> None:
    rows = narrowed(rows, "texts", "model", "split", "choice")
    counts = rows.pivot_table("n", "truth", "answer", "sum", fill_value=0)
    strays = counts.drop(columns=counts.index, errors="ignore").sum().sort_values(ascending=False)
    counts = counts.reindex(columns=[*counts.index, *strays.index], fill_value=0)
    counts = counts.rename(index=catalogue.labels(atlas), columns=catalogue.labels(atlas))
    texts = counts.astype(str).mask(counts == 0, "")
    shares = counts.div(counts.sum(axis=1), axis=0)
    with st.container(width=260 + 70 * len(counts.columns)):
        exhibit(
            charts.grid(shares, texts, palette(), y_title="Truth"),
            rows,
            key="confusions",
            title=f"{title} of the {rows['model'].iloc[0]} model",
            caption=f"Columns are answers. {rows['n'].sum():,} texts. {credit(atlas, rows)}",
        )


def _calibration(atlas: Atlas, rows: pd.DataFrame, title: str) -> None:
    rows = narrowed(rows, "texts", "split", "choice")
    figure = charts.lines(
        rows.assign(series=rows["model"], x=rows["confidence"], value=rows["score"]),
        palette(),
        x_axis=style.axis("Probability given to the answer (%)", range=[0, 101]),
        y_axis=style.axis("Right (%)", range=[0, 101]),
        order=MODELS,
        diagonal=(0, 100),
    )
    texts = rows.groupby("model")["n"].sum().max()
    caption = f"{_INTERVALS} {texts:,} texts, in tenths of the range. {credit(atlas, rows)}"
    with st.columns([6, 5], gap="large")[0]:
        exhibit(figure, rows, key="calibration", title=title, caption=caption)


def _curves(atlas: Atlas, rows: pd.DataFrame, title: str) -> None:
    rows = narrowed(rows.assign(model=rows["model"].str.replace("_", " ")), "model")
    losses = rows.melt("examples", ["training_loss", "validation_loss"], "series")
    figure = charts.lines(
        losses.assign(x=losses["examples"], series=losses["series"].str.removesuffix("_loss")),
        palette(),
        x_axis=style.axis("Examples read"),
        y_axis=style.axis("Cross-entropy"),
    )
    caption = "Training loss is the mean since the point before. One run, so it has no interval."
    if rows["model"].iloc[0] == "gap model":
        caption += " Training hides the commonest words less often, so its gaps are harder."
    with st.columns([6, 5], gap="large")[0]:
        exhibit(
            figure, rows, key="curves", title=f"{title}: {rows['model'].iloc[0]}", caption=caption
        )


def _errors(atlas: Atlas, rows: pd.DataFrame, title: str) -> None:
    shown = rows.assign(label=rows["kind"] + ": " + rows["category"], series=rows["model"])
    shown = shown.assign(value=rows["tokens"], low=rows["tokens"], high=rows["tokens"])
    figure = charts.dots(
        shown.sort_values(["label", "series"]), palette(), x_title="Tokens", order=MODELS
    )
    with st.columns([7, 4], gap="large")[0]:
        exhibit(figure, rows, key="errors", title=title, caption=credit(atlas, rows))


VIEWS = {
    "Scores": View(
        "Every model on every test set. The baseline always gives the commonest answer; the "
        "transformer is the encoder joined to the fast model, and reads a sample of the tweets.",
        _scores,
    ),
    "Confusions": View(
        "Rows are where the texts are from, and columns what the model answered. Darker cells "
        "hold more of their row.",
        _confusions,
        table="confusions",
    ),
    "Calibration": View(
        "A model on the dotted line is right as often as it claims. Below it, it is too sure.",
        _calibration,
        table="reliability",
    ),
    "Length": View(
        "One excerpt from each document that is long enough, with all varieties allowed. Coverage "
        "is how often the plausible set holds the truth. Encoders read an equal sample of each "
        "source, a harder mix than the fast model's, so compare models under Scores.",
        _lengths,
        ("length",),
    ),
    "Genres": View(
        "All the test documents of each genre. Documents differ in length, so compare models "
        "within a genre.",
        _scores,
        ("genre",),
    ),
    "Names masked": View(
        "The same texts with their people and places, and without. The gap is how much of a "
        "score rests on names. Encoders read a sample of each source.",
        partial(_scores, by="task"),
        ("with names", "names masked"),
    ),
    "Declined": View(
        "How often a line of the language is wrongly taken for another, as written and without its "
        "accents and capitals. For other languages, declining is the right answer.",
        _scores,
        ("language",),
    ),
    "Spelling": View(
        "The same texts as written, and rewritten to the 1990 spelling agreement. "
        "The gap is how much rests on clues that today's texts lack.",
        partial(_scores, by="task"),
        ("today's spelling", "source"),
    ),
    "Three-way": View(
        "DSL-TL's full task, in which a sentence may fit both varieties. A model says so when "
        "neither reaches a probability chosen on validation sentences.",
        _scores,
        ("three-way",),
    ),
    "Six labels": View(
        "The six-label model at the thesis's two thresholds. “Neither variety” counts as wrong "
        "for a sentence that speakers gave to one.",
        partial(_scores, by="choice"),
        ("threshold",),
    ),
    "Parts": View(
        "Long validation documents, with the encoder reading the start of so many parts. More "
        "parts read more text, and take as much longer.",
        partial(_scores, by="choice"),
        ("parts",),
    ),
    "Unread country": View(
        "Models trained with no text of one country, on that country's texts. Confidently wrong "
        "means 90% or more for another; the encoder alone has no way to be right.",
        _scores,
        ("unread country",),
    ),
    "Hidden texts": View(
        "The fast model fitted again without one country's or one genre's texts, and tested on "
        "them. Expect the same of countries and genres that it has no texts of.",
        partial(_scores, by="words"),
        ("hidden country", "hidden genre"),
    ),
    "Highlights": View(
        "A tenth of the words of a 50-word text are deleted: those that speak most for the "
        "verdict, or any. Faithful highlights make the first far worse.",
        _scores,
        ("faithfulness",),
    ),
    "Audit": View(
        "Sentences and paragraphs of one variety are planted among another's. Precision is the "
        "share of suspects that were planted, and recall the share of those that were found.",
        _scores,
        ("audit",),
    ),
    "Translation": View(
        "How often the first answer for an English word is in a general dictionary, on words kept "
        "out of every seed. The baseline gives the English word back.",
        partial(_scores, by="choice"),
        ("translation",),
    ),
    "List completion": View(
        "Five entries of every CA-WEAT list are hidden, and each method proposes five. Proposing "
        "the most popular entries is the baseline.",
        _scores,
        ("completion",),
    ),
    "Borrowings": View(
        "Exact span and type, on COALAS's tokens and on offsets in text put back together. The "
        "baseline marks whatever was a borrowing in training; “seen” are those.",
        partial(_scores, by="choice"),
        ("borrowings",),
    ),
    "Tagger trials": View(
        "Taggers that were tried, by their own scores and joined to the CRF. A brief one read half "
        "of the sentences once. The best on the development set is the one shipped.",
        partial(_scores, by="choice"),
        ("tagger trials",),
    ),
    "Tagger errors": View(
        "Wrong tokens in COALAS's test set, in those of the paper's categories that a rule can "
        "assign. Shared errors are made by both taggers.",
        _errors,
        table="errors",
    ),
    "Gaps": View(
        "Whole words are hidden in short texts, and each model names them. Distinctive words are "
        "those that any one group favours; loss is in nats, and less is better.",
        partial(regional.scores, unit="gaps"),
        ("gaps",),
    ),
    "Gaps by group": View(
        "Each adapter fills the gaps of each group's authors. A model that only knew the genre "
        "would do equally well down a column; regional knowledge shows on the diagonal.",
        regional.gap_pairings,
        table="gap_pairings",
    ),
    "Emoji": View(
        "Emoji-15: a message that held one of the paper's emoji has it hidden, and each model "
        "names it. The baseline always gives the group's commonest.",
        partial(regional.scores, unit="messages"),
        ("emoji",),
    ),
    "Emoji by vectors": View(
        "fastText learns one group's emoji, starting from the vectors of another. If local "
        "vectors help, the boxed cell is the best of its column.",
        regional.emoji_pairings,
        table="emoji_pairings",
    ),
    "Training": View(
        "Loss falls as an encoder learns. The weights with the least validation loss are kept.",
        _curves,
        table="curves",
    ),
}
