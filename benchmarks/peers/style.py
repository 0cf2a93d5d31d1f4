"""The obvious script for the 20 measures: lexicalrichness, pyphen and networkx."""

import math
import re
from collections import Counter
from itertools import pairwise
from typing import Any

import numpy as np

from benchmarks.worker import Answer
from isogloss.languages import LANGUAGES


def script() -> Answer:
    import pyphen

    hyphenator = pyphen.Pyphen(lang="es")
    return lambda texts: [_measures(text, hyphenator) for text in texts]


def _measures(text: str, hyphenator: Any) -> dict[str, float]:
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
