"""Users' word vectors: fastText's .vec and .bin files, named by country."""

import gzip
import re
from collections.abc import Collection, Iterator
from itertools import chain, islice
from pathlib import Path

import numpy as np

from isogloss import limits
from isogloss.errors import InputError
from isogloss.files.decoding import decode
from isogloss.languages.countries import country_code
from isogloss.vectors.space import ENGLISH, POOLED, Space

_SUFFIX = re.compile(r"\.(vec|vec\.gz|bin)$", re.IGNORECASE)
_SPECIAL_NAMES = dict.fromkeys(("all", "pooled", "todos"), POOLED) | dict.fromkeys(
    ("en", "eng", "english"), ENGLISH
)
_LINES_AT_ONCE = 20_000
_HOW_A_FILE_LOOKS = "Each line must be a word and then its numbers, as fastText writes them."


def vector_files(path: Path, groups: Collection[str]) -> dict[str, Path]:
    """By group, POOLED or ENGLISH. Where a space has both, the .vec file is read."""
    if not path.exists():
        raise InputError(f"There is no file or folder {path}. Check the spelling.")
    files = sorted(path.rglob("*"), reverse=True) if path.is_dir() else [path]
    found: dict[str, Path] = {}
    for file in files:
        if file.name.startswith(".") or not _SUFFIX.search(file.name):
            continue
        first = found.setdefault(name := _space_named(file, groups), file)
        if _SUFFIX.sub("", str(first)) != _SUFFIX.sub("", str(file)):
            raise InputError(f"{file} and {first} are both for {name}. Move one away.")
    if not found.keys() - {ENGLISH}:
        raise InputError(f"{path} has no Spanish .vec or .bin file. Name them as in mx.vec.")
    return dict(sorted(found.items()))


def _space_named(file: Path, groups: Collection[str]) -> str:
    stem = _SUFFIX.sub("", file.name)
    parts = [stem] if country_code(stem) else re.split(r"[\W_]+", stem.lower())
    named = {_SPECIAL_NAMES.get(part) or f"es-{country_code(part)}" for part in parts}
    named &= {*groups, POOLED, ENGLISH}
    # Beside another country, "es" is the language.
    if len(named) > 1:
        named.discard("es-ES")
    if len(named) != 1:
        raise InputError(
            f"The name of {file} shows {' and '.join(sorted(named)) or 'no country of the atlas'}. "
            "Name it by one country, as in mx.vec, or all.vec for pooled and en.vec for English."
        )
    return named.pop()


def read_space(file: Path) -> Space:
    """In lower case: of two spellings the first, which is the commoner, is kept."""
    try:
        words, matrix = _binary(file) if file.suffix.lower() == ".bin" else _text(file)
    except (OSError, EOFError) as error:
        raise InputError(f"Cannot read {file}: {error}.") from error
    if not np.isfinite(matrix.sum()):
        raise InputError(f"{file} has values that are not numbers. Train the vectors again.")
    rows: dict[str, int] = {}
    for row, word in enumerate(words):
        rows.setdefault(word.lower(), row)
    rows.pop("</s>", None)
    if len(rows) < limits.LEAST_VECTOR_WORDS:
        raise InputError(f"{file} has {len(rows)} words, and needs {limits.LEAST_VECTOR_WORDS}.")
    return Space(list(rows), matrix[list(rows.values())])


def _binary(file: Path) -> tuple[list[str], np.ndarray]:
    import fasttext

    try:
        model = fasttext.load_model(str(file))
    except (ValueError, MemoryError) as error:
        raise InputError(f"{file} is not a whole fastText model. Give its .vec file.") from error
    words = model.get_words(on_unicode_error="replace")[: limits.VECTOR_WORDS]
    row = np.dtype((np.float32, model.get_dimension()))
    return words, np.fromiter(map(model.get_word_vector, words), row, len(words))


def _text(file: Path) -> tuple[list[str], np.ndarray]:
    words: list[bytes] = []
    blocks: list[np.ndarray] = []
    with gzip.open(file) if file.suffix.lower() == ".gz" else file.open("rb") as stream:
        lines: Iterator[bytes] = filter(bytes.strip, stream)
        first = next(lines, b"")
        header = re.fullmatch(rb"(?:\xef\xbb\xbf)?(\d+)\s+\d+\s*", first)
        lines = islice(
            lines if header else chain(filter(None, [first]), lines), limits.VECTOR_WORDS
        )
        while block := [line.split(None, 1) for line in islice(lines, _LINES_AT_ONCE)]:
            try:
                blocks.append(np.loadtxt([own[1] for own in block], np.float32, None, ndmin=2))
                np.broadcast_shapes(blocks[0].shape[1:], blocks[-1].shape[1:])
            except (ValueError, IndexError) as error:
                raise InputError(
                    f"{file} cannot be read after word {len(words):,}: {error!s:.90}. "
                    f"{_HOW_A_FILE_LOOKS}"
                ) from error
            words += [own[0] for own in block]
    if header and len(words) < min(int(header[1]), limits.VECTOR_WORDS):
        raise InputError(
            f"{file} ends after {len(words):,} of its {int(header[1]):,} words. Copy it again."
        )
    if not blocks or not 2 <= blocks[0].shape[1] <= limits.VECTOR_DIMENSIONS:
        raise InputError(f"{file} needs 2 to {limits.VECTOR_DIMENSIONS:,} dimensions.")
    return _decoded(words, str(file)), np.concatenate(blocks)


def _decoded(words: list[bytes], name: str) -> list[str]:
    """Vectors from the web have a few cut-off words, which must not cost the rest."""
    joined = b"\n".join(words)
    text = joined.decode("utf-8-sig", "replace")
    is_utf_8 = 2 * text.count("\ufffd") <= sum(map(text.count, "áéíóúñ"))
    return (text if is_utf_8 else decode(joined, name)).split("\n")
