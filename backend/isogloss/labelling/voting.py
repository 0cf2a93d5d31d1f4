"""The steps that sample labelled documents, train on them, and label the rest."""

from collections import Counter

import numpy as np
import pandas as pd

from isogloss.corpus.documents import Document
from isogloss.corpus.splits import author_draw
from isogloss.files.groups import MIX
from isogloss.files.writing import as_json
from isogloss.labelling import classifiers, rules
from isogloss.labelling.cleaning import Report, distinct_pages, shard_names
from isogloss.labelling.run import Page, Run, read_pages, write_pages
from isogloss.text.batches import batches
from isogloss.text.tokens import tokenise

GIVEN, DOMAIN, VOTE = "given", "domain", "vote"
LEAST_EXAMPLES, LEAST_SITES, VALIDATION_SHARE = 20, 5, 0.15


def known_country(page: Page) -> str | None:
    return page.country or rules.domain_country(page.url)


def sample(run: Run, shard: int, _: int) -> Report:
    """Puts by, for each country, as many examples as a whole class takes."""
    pages = [
        page
        for page in distinct_pages(run, shard, Counter())
        if known_country(page) and len(page.text.split()) in rules.TRAINING_WORDS
    ]
    # A site's documents stay together in every split, and one with no address is its own site.
    sites = [rules.site(page.url) or f"{shard} {number}" for number, page in enumerate(pages)]
    draws = [author_draw(page.text[:200], "examples") for page in pages]
    table = pd.DataFrame({"country": list(map(known_country, pages)), "site": sites, "draw": draws})
    chosen = _in_turn(table).groupby("country").head(run.examples)
    write_pages(run.folder("examples") / str(shard), (pages[number] for number in chosen.index))
    chosen.assign(shard=shard, line=range(len(chosen))).to_parquet(
        run.folder("examples") / f"{shard}.parquet"
    )
    return {}


def _in_turn(table: pd.DataFrame) -> pd.DataFrame:
    """One document of every site before a second of any, so that no site stands for a country."""
    table = table.sort_values("draw", kind="stable")
    return table.iloc[np.argsort(table.groupby("site").cumcount().to_numpy(), kind="stable")]


def _examples(run: Run, countries: tuple[str, ...]) -> pd.DataFrame:
    table = pd.DataFrame()
    for shard in range(len(shard_names(run))):
        if len(own := pd.read_parquet(run.folder("examples") / f"{shard}.parquet")):
            table = (
                _in_turn(pd.concat([table, own], ignore_index=True))
                .groupby("country")
                .head(run.examples)
            )
    if table.empty:
        return pd.DataFrame(columns=["label", "site"])
    # Within the mixed class, too, the countries take turns.
    table = table.iloc[np.argsort(table.groupby("country").cumcount().to_numpy(), kind="stable")]
    labelled = table.assign(label=table["country"].where(table["country"].isin(countries), MIX))
    return labelled.groupby("label").head(run.examples)


def train(run: Run, task: int, _: int) -> Report:
    name, countries = list(rules.TASKS.items())[task]
    table = _examples(run, countries)
    held_out = set()
    for label in (*countries, MIX):
        sites = table["site"][table["label"] == label]
        if len(sites) < LEAST_EXAMPLES or sites.nunique() < LEAST_SITES:
            lack = (
                f"{label} has {len(sites)} documents of 80 to 3,000 words from {sites.nunique()} "
                f"sites, and needs {LEAST_EXAMPLES} from {LEAST_SITES}"
            )
            return {"task": name, "skipped": lack}
        ordered = sorted(set(sites), key=lambda site: author_draw(site, "split"))
        held_out.update(ordered[: max(round(VALIDATION_SHARE * len(ordered)), 1)])

    documents = []
    for shard, own in table.groupby("shard"):
        pages = list(read_pages(run.folder("examples") / str(shard)))
        documents += [
            Document(pages[r.line].id, "", r.site, "es", r.label, "web", pages[r.line].text)
            for r in own.itertuples()
        ]
    training, validation = (
        [d for d in documents if (d.author in held_out) == own] for own in (False, True)
    )
    arrays = classifiers.fitted(run.model, training, validation, run.folder("checkpoints"))
    np.savez(run.folder("models") / name, allow_pickle=False, **arrays)
    predict, hits = classifiers.predictor(run.model, arrays), 0
    for batch in batches(validation, lambda document: len(document.text)):
        texts = [document.text for document in batch]
        hits += int((predict(texts, tokenise(texts)) == [d.group for d in batch]).sum())
    commonest = max(Counter(document.group for document in validation).values())
    shares = {"accuracy": hits, "baseline": commonest}
    sizes = {"task": name, "training": len(training), "validation": len(validation)}
    return sizes | {key: round(100 * count / len(validation), 1) for key, count in shares.items()}


def label(run: Run, shard: int, _: int) -> Report:
    predictors = {}
    for name in (report["task"] for report in run.reports("train") if "skipped" not in report):
        with np.load(run.folder("models") / f"{name}.npz") as arrays:
            predictors[name] = classifiers.predictor(run.model, arrays)
    dropped, documents, words = Counter[str](), Counter[str](), Counter[str]()
    partial = run.folder("labelling") / str(shard)
    with partial.open("wb") as file:
        for batch in batches(distinct_pages(run, shard, dropped), lambda page: len(page.text)):
            known = list(map(known_country, batch))
            texts = [page.text for page, country in zip(batch, known, strict=True) if not country]
            tokens = tokenise(texts)
            answers = {
                name: predict(texts, tokens).tolist()
                for name, predict in predictors.items()
                if texts
            }
            votes = (
                rules.vote({name: own[n] for name, own in answers.items()})
                for n in range(len(texts))
            )
            for page, country in zip(batch, known, strict=True):
                basis = GIVEN if page.country else DOMAIN if country else VOTE
                country = country or next(votes)
                record = {"id": page.id, "country": country, "basis": basis, "url": page.url}
                # `build` keeps a site's documents together, as it does an author's.
                file.write(
                    as_json(record | {"author": rules.site(page.url), "text": page.text}) + b"\n"
                )
                documents[f"{country} {basis}"] += 1
                words[f"{country} {basis}"] += len(page.text.split())
    (run.out / "corpus").mkdir(exist_ok=True)
    partial.replace(run.out / "corpus" / f"{shard:06}.jsonl")
    lines = {"repeated": dropped.pop("lines", 0)}
    return {"dropped": dropped, "lines": lines, "documents": documents, "words": words}
