"""The measures, for a batch of texts at a time."""

import unicodedata
from collections.abc import Sequence
from functools import cache

import numpy as np

from isogloss.languages import LANGUAGES
from isogloss.style import graph
from isogloss.text.markup import settled
from isogloss.text.paragraphs import unwrapped
from isogloss.text.tokens import Tokens, tokenise

MEASURES = {
    "sentences": "Sentences",
    "tokens": "Words",
    "digits": "Digits (% of characters)",
    "uppercase": "Capitals (% of characters)",
    "punctuation": "Punctuation (% of characters)",
    "function_words": "Function words (% of tokens)",
    "sentence_length": "Words a sentence",
    "word_length": "Letters a word",
    "syllables": "Syllables a word",
    "short_words": "Words under 4 letters (%)",
    "long_words": "Words over 2 syllables (%)",
    "type_token_ratio": "Type-token ratio (%)",
    "hapax_legomena": "Hapax legomena (% of words)",
    "dislegomena": "Dislegomena (% of words)",
    "entropy": "Entropy (bits)",
    "yule_k": "Yule's K",
    "fernandez_huerta": "Fernández Huerta",
    "szigriszt_pazos": "Szigriszt-Pazos",
    "laplacian_energy": "Laplacian energy",
    "clustering": "Clustering",
}
GRAPH_MEASURES = ("laplacian_energy", "clustering")
_STOPS, _FULL_STOP = [ord(mark) for mark in ".!?…"], ord(".")


def prepared(text: str) -> str:
    """The same text measures the same however it was saved: composed, unwrapped, markup aside."""
    text = unwrapped(settled(text.replace("\r\n", "\n").replace("\r", "\n")))
    lines = map(str.strip, text.removeprefix("\ufeff").split("\n"))
    return "\n".join(filter(None, lines))


def syllables(word: str, language: str) -> int:
    return max(len(LANGUAGES[language].syllable.findall(word)), 1)


def measure(
    texts: Sequence[str], language: str | None, *, graph_stop_words: bool = False
) -> dict[str, np.ndarray]:
    """Each measure of each prepared text. It is NaN where the text is too short for it, and where
    it needs the stop words or syllables of a language that we do not have."""
    tokens, size, known = tokenise(texts), len(texts), LANGUAGES.get(language or "")
    words = np.flatnonzero(tokens.is_word)
    owners = tokens.text_index[words]
    _, examples, kinds = np.unique(tokens.keys[words], return_index=True, return_inverse=True)
    forms = tokens.forms(words[examples])
    letters = np.array(list(map(len, forms)), int)
    # A type is one form in one text.
    codes, types, uses = np.unique(
        owners * len(forms) + kinds, return_inverse=True, return_counts=True
    )
    type_owners, type_forms = np.divmod(codes, max(len(forms), 1))
    total = np.where(tokens.word_totals > 0, tokens.word_totals, np.nan)

    def per_word(of_types: np.ndarray) -> np.ndarray:
        return np.bincount(type_owners, of_types, size) / total

    def mean(of_forms: np.ndarray) -> np.ndarray:
        return per_word(uses * of_forms[type_forms])

    abbreviations = known.abbreviations if known else ()
    is_abbreviation = np.array([form in abbreviations for form in forms], bool)
    opens = _sentence_starts(tokens, words, is_abbreviation[kinds])
    sentences = np.bincount(owners, opens, size)
    found = {
        "sentences": sentences,
        "tokens": tokens.word_totals,
        **_character_shares(texts),
        "sentence_length": total / np.maximum(sentences, 1),
        "word_length": mean(letters),
        "short_words": 100 * mean(letters < 4),
        "type_token_ratio": 100 * per_word(uses > 0),
        "hapax_legomena": 100 * per_word(uses == 1),
        "dislegomena": 100 * per_word(uses == 2),
        "entropy": per_word(uses * np.log2(total[type_owners] / uses)),
        "yule_k": 1e4 * (per_word(uses**2.0) - 1) / np.where(total > 1, total, np.nan),
    }
    linked = np.ones(len(words), bool)
    if known:
        is_stop = np.array([form in known.stop_words for form in forms], bool)
        counts = np.array([syllables(form, str(language)) for form in forms], int)
        found["function_words"] = 100 * mean(is_stop) * total / np.diff(tokens.bounds).clip(1)
        found["syllables"], found["long_words"] = mean(counts), 100 * mean(counts > 2)
        rate, length = found["syllables"], found["sentence_length"]
        found["fernandez_huerta"] = 206.84 - 60 * rate - 1.02 * length
        found["szigriszt_pazos"] = 206.835 - 62.3 * rate - length
        linked = linked if graph_stop_words else ~is_stop[kinds]
    if known or graph_stop_words:
        found |= _graph_measures(types[linked], opens.cumsum()[linked], type_owners, size)
    return {name: found.get(name, np.full(size, np.nan)) for name in MEASURES}


def _sentence_starts(tokens: Tokens, words: np.ndarray, is_abbreviation: np.ndarray) -> np.ndarray:
    """Marks the words that open a line, or follow a stop and a space.

    After a full stop any word does, unless that closes an abbreviation or an initial. After other
    stops, as in "¿Vienes? preguntó", only one with a capital.
    """
    (starts, ends), marks = tokens.spans, tokens.initials
    is_spaced = np.append(starts[1:] > ends[:-1], True)
    is_stop = np.isin(marks, _STOPS)
    follows_stop = np.append(False, is_stop[:-1])
    is_capital = tokens.is_capitalised[words]
    is_shortened = is_abbreviation | (is_capital & (ends[words] - starts[words] == 1))
    # The point inside 3.5 or a domain has a digit or a small letter straight after it.
    is_digit = (marks >= ord("0")) & (marks <= ord("9"))
    is_lower = tokens.is_word & ~tokens.is_capitalised
    is_inside = ~is_spaced & np.append((is_digit | is_lower)[1:], False)
    stops = is_stop & ~(is_inside & (marks == _FULL_STOP) & ~follows_stop)
    after_short = words[is_shortened & (words + 1 < len(marks))] + 1
    stops[after_short] &= marks[after_short] != _FULL_STOP
    is_full = stops & (marks == _FULL_STOP) & ~follows_stop & ~np.append(is_stop[1:], False)
    any_stop, full_stop = (np.diff(own.cumsum()[words], prepend=0) > 0 for own in (stops, is_full))
    return (np.diff(tokens.lines[words], prepend=-1) > 0) | full_stop | (any_stop & is_capital)


@cache
def _character_class(code: int) -> int:
    category = unicodedata.category(chr(code))
    return {"Nd": 0, "Lu": 1}.get(category, 2 if category[0] == "P" else 3)


def _character_shares(texts: Sequence[str]) -> dict[str, np.ndarray]:
    codes = np.frombuffer("".join(texts).encode("utf-32-le"), np.uint32)
    classes = np.bincount(codes, minlength=1)
    present = np.flatnonzero(classes)
    classes[present] = list(map(_character_class, present.tolist()))
    lengths = np.array(list(map(len, texts)))
    cells = np.repeat(4 * np.arange(len(texts)), lengths) + classes[codes]
    counts = np.bincount(cells, minlength=4 * len(texts)).reshape(-1, 4)
    shares = 100 * counts.T / np.where(lengths > 0, lengths, np.nan)
    return dict(zip(("digits", "uppercase", "punctuation"), shares, strict=False))


def _graph_measures(
    types: np.ndarray, sentences: np.ndarray, type_owners: np.ndarray, size: int
) -> dict[str, np.ndarray]:
    """All the texts make one graph, a block for each. A word has no link to itself, and one
    with no link at all is no node."""
    is_link = (np.diff(sentences) == 0) & (np.diff(types) != 0)
    nodes, ends = np.unique([types[:-1][is_link], types[1:][is_link]], return_inverse=True)
    energies = np.full(size, np.nan)
    if not len(nodes):
        return dict.fromkeys(GRAPH_MEASURES, energies)
    whole = graph.adjacency(ends[0], ends[1], len(nodes))
    sizes = np.bincount(type_owners[nodes], minlength=size)
    matrix, bounds = graph.normalised(whole), np.append(0, sizes.cumsum())
    for text in np.flatnonzero(sizes):
        block = slice(bounds[text], bounds[text + 1])
        energies[text] = graph.energy(matrix[block, block])
    clustering = np.bincount(type_owners[nodes], graph.local_clustering(whole), size)
    return {"laplacian_energy": energies, "clustering": clustering / np.where(sizes, sizes, np.nan)}
