"""CEREAL's cleaning and labelling as one script, on py3langid and scikit-learn."""

import json
from pathlib import Path

import py3langid
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from isogloss.labelling.rules import MIX, TASKS, domain_country, vote

_EXAMPLES = 600


def label(crawl: Path, out: Path) -> None:
    seen, documents = set(), []
    with crawl.open(encoding="utf-8") as records:
        for record in map(json.loads, records):
            lines = [line for line in record["text"].split("\n") if line not in seen]
            seen.update(lines)
            if text := "\n".join(line for line in lines if py3langid.classify(line)[0] == "es"):
                documents.append(record | {"text": text, "country": domain_country(record["url"])})

    unknown, answers = [own for own in documents if not own["country"]], {}
    for task, countries in TASKS.items():
        classes: dict[str, list[str]] = {}
        for own in documents:
            if country := own["country"]:
                classes.setdefault(country if country in countries else MIX, []).append(own["text"])
        examples = [(text, name) for name, own in classes.items() for text in own[:_EXAMPLES]]
        vectoriser = TfidfVectorizer(ngram_range=(1, 2), min_df=3, sublinear_tf=True)
        model = make_pipeline(vectoriser, LinearSVC()).fit(*zip(*examples, strict=True))
        answers[task] = model.predict([own["text"] for own in unknown])
    for number, own in enumerate(unknown):
        own["country"] = vote({task: found[number] for task, found in answers.items()})
    with out.open("w", encoding="utf-8") as stream:
        stream.writelines(json.dumps(own, ensure_ascii=False) + "\n" for own in documents)
