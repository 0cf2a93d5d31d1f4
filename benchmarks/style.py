"""`isogloss style` beside the obvious script: lexicalrichness, pyphen and networkx."""

import json
import math
import re
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.processes import measured
from isogloss.languages import LANGUAGES

BOOK_WORDS = 200_000


def obvious(text: str, hyphenator: Any) -> dict[str, float]:
    import networkx
    from lexicalrichness import LexicalRichness

    stop_words = LANGUAGES["es"].stop_words
    sentences = [re.findall(r"[^\W\d_]+", s.lower()) for s in re.split(r"(?<=[.!?])\s|\n", text)]
    sentences = list(filter(None, sentences))
    words = [word for sentence in sentences for word in sentence]
    richness, counts, n = LexicalRichness(words, None, None), Counter(words), len(words)
    syllables = [len(hyphenator.positions(word)) + 1 for word in words]
    links = Counter(
        tuple(sorted(pair))
        for sentence in sentences
        for pair in pairwise(word for word in sentence if word not in stop_words)
        if pair[0] != pair[1]
    )
    graph = networkx.Graph([(*pair, {"weight": count}) for pair, count in links.items()])
    spectrum = networkx.normalized_laplacian_spectrum(graph) if links else np.ones(1)
    return {
        "sentences": len(sentences),
        "tokens": n,
        "digits": 100 * sum(map(str.isdigit, text)) / len(text),
        "uppercase": 100 * sum(map(str.isupper, text)) / len(text),
        "punctuation": 100 * sum(c in "':,_¡¿!?;.\"()-" for c in text) / len(text),
        "function_words": 100 * sum(word in stop_words for word in words) / n,
        "sentence_length": n / len(sentences),
        "word_length": sum(map(len, words)) / n,
        "syllables": sum(syllables) / n,
        "short_words": 100 * sum(len(word) < 4 for word in words) / n,
        "long_words": 100 * sum(count > 2 for count in syllables) / n,
        "type_token_ratio": 100 * richness.ttr,
        "hapax_legomena": 100 * sum(count == 1 for count in counts.values()) / n,
        "dislegomena": 100 * sum(count == 2 for count in counts.values()) / n,
        "entropy": -sum(count / n * math.log2(count / n) for count in counts.values()),
        "yule_k": float(richness.yulek),
        "fernandez_huerta": 206.84 - 60 * sum(syllables) / n - 1.02 * n / len(sentences),
        "szigriszt_pazos": 206.835 - 62.3 * sum(syllables) / n - n / len(sentences),
        "laplacian_energy": float(np.abs(spectrum - 1).mean()),
        "clustering": networkx.average_clustering(graph) if links else 0,
    }


def rows() -> Iterator[dict[str, Any]]:
    import pyphen

    import isogloss
    from benchmarks.texts import documents
    from isogloss.corpus.documents import TEST
    from isogloss.evaluation.held_out import sampled

    tests = [document for document in documents(TEST) if document.language == "es"]
    blogs = [d.text for d in sampled(tests, 200) if d.genre == "blogs" and d.text]
    inputs = {
        "200 blogs": blogs[:200],
        "1,000 sentences": [d.text for d in tests if d.genre == "news"][:1000],
    }
    hyphenator = pyphen.Pyphen(lang="es")
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "input.jsonl"
        for label, texts in inputs.items():
            path.write_text("\n".join(json.dumps({"text": text}) for text in texts))
            theirs = measured(["-m", "benchmarks.style", str(path)], path.parent)
            ours = measured(["-m", "isogloss", "style", str(path)], path.parent)
            yield _row(label, "command", theirs[0], *ours)
            obvious("Una frase.", hyphenator)
            isogloss.measure_style("Una frase.")
            started = time.perf_counter()
            for text in texts:
                obvious(text, hyphenator)
            middle = time.perf_counter()
            isogloss.measure_style(texts)
            yield _row(label, "import", middle - started, time.perf_counter() - middle)

        book = " ".join("\n".join(blogs).split(" ")[:BOOK_WORDS])
        path.write_text(json.dumps({"text": book}))
        for option in ([], ["--graph-stop-words"]):
            seconds, megabytes = measured(
                ["-m", "isogloss", "style", str(path), *option], path.parent
            )
            label = " ".join(["one text of 200,000 words", *option])
            yield {"input": label, "by": "command", "seconds": f"{seconds:.2f}", "MB": megabytes}
    yield {"input": "error of the estimated energy", "result": _energy_errors(blogs)}


def _row(label: str, by: str, theirs: float, ours: float, megabytes: object = "") -> dict[str, Any]:
    times = {"the script": f"{theirs:.2f}", "seconds": f"{ours:.2f}", "MB": megabytes}
    return {"input": label, "by": by, **times, "result": f"{theirs / ours:.1f}×"}


def _energy_errors(texts: list[str]) -> str:
    from unittest.mock import patch

    from isogloss.style.measures import measure, prepared

    chosen = [prepared(text) for text in texts if 500 < len(text.split()) < 5000]
    errors = []
    for keeps in (False, True):
        estimates = measure(chosen, "es", graph_stop_words=keeps)["laplacian_energy"]
        with patch("isogloss.style.graph.EXACT_NODES", 10**6):
            errors += list(
                estimates - measure(chosen, "es", graph_stop_words=keeps)["laplacian_energy"]
            )
    sizes = np.abs(errors)
    return f"mean {np.nanmean(sizes):.4f}, most {np.nanmax(sizes):.4f}, of {len(errors)} graphs"


if __name__ == "__main__":
    import pyphen

    spanish = pyphen.Pyphen(lang="es")
    for line in Path(sys.argv[1]).read_text().split("\n"):
        print(json.dumps(obvious(json.loads(line)["text"], spanish)))
