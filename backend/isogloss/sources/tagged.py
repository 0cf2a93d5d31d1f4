"""Readers of the sources that mark borrowings."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from isogloss.borrowings.spans import Sentence, Tagged
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.files import conll
from isogloss.sources.download import Files
from isogloss.text.spelling import duplicate_key

NAMES = ("coalas", "lazaro", "codeswitch")
_SPLITS = {"train": TRAINING, "training": TRAINING, "dev": VALIDATION, "test": TEST}
# By source and split.


def tagged_sentences(sources: Mapping[str, Files]) -> Tagged:
    """`codeswitch` has a tag for each token's language, in place of BIO."""
    found = {
        name: {
            _SPLITS[PurePosixPath(path).stem]: list(
                conll.sentences(files[path].decode(), path, is_bio=name != "codeswitch")
            )
            for path in files
            if path.endswith(".conll")
        }
        for name, files in sources.items()
    }
    # Lázaro's headlines are from a newspaper of COALAS.
    held_out = {_key(own) for split in (VALIDATION, TEST) for own in found["coalas"][split]}
    found["lazaro"] = {
        split: [sentence for sentence in own if _key(sentence) not in held_out]
        for split, own in found["lazaro"].items()
    }
    return found


def _key(sentence: Sentence) -> str:
    return duplicate_key("".join(sentence.tokens))
