import os
import random
from dataclasses import replace

import pytest
from hypothesis import settings

from isogloss import open_atlas
from isogloss.building.runner import build_atlas
from isogloss.corpus.corpus import corpus_of
from isogloss.corpus.documents import Document
from isogloss.corpus.groups import Group
from isogloss.encoders.settings import Settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED_WORDS = "el la de que en un una casa calle noche amigo trabajo dinero quiero tengo hoy"
DECADE_WORDS = {
    "1950s": "telegrama señorita tranvía sombrero caballero",
    "2000s": "celular internet correo ordenador mensaje",
}


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ISOGLOSS_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("ISOGLOSS_ATLAS", raising=False)
        yield


@pytest.fixture(scope="session")
def atlas():
    return open_atlas()


@pytest.fixture
def mirror():
    if not os.environ.get("ISOGLOSS_MIRROR"):
        pytest.skip("reads the real sources: set ISOGLOSS_MIRROR")


@pytest.fixture(scope="session")
def decades_corpus():
    """Made-up scripts whose groups are two decades, with no outlines and no word lists."""
    draw = random.Random(0)
    documents = [
        Document(
            id=f"{decade}/{number}",
            source="scripts",
            author=f"{decade}/{number}",
            language="es",
            group=decade,
            genre="film",
            text=" ".join(draw.choices(SHARED_WORDS.split() * 2 + own.split(), k=60)),
        )
        for decade, own in DECADE_WORDS.items()
        for number in range(50)
    ]
    return corpus_of([Group(decade, f"The {decade}", "es") for decade in DECADE_WORDS], documents)


@pytest.fixture(scope="session")
def decades_atlas(decades_corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("decades")
    build_atlas(decades_corpus, folder)
    return folder


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """Settings for an untrained two-layer encoder that knows the decades' words."""
    import torch
    import transformers

    folder = tmp_path_factory.mktemp("tiny")
    letters = "abcdefghijklmnopqrstuvwxyzñáéíóú.,"
    words = " ".join([SHARED_WORDS, *DECADE_WORDS.values()]).split()
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *letters]
    pieces += [f"##{letter}" for letter in letters]
    vocabulary = {piece: index for index, piece in enumerate(dict.fromkeys(pieces))}
    transformers.BertTokenizer(vocabulary, strip_accents=False).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    config = transformers.BertConfig(vocab_size=len(vocabulary), num_hidden_layers=2, **sizes)
    transformers.BertModel(config).save_pretrained(folder)
    return Settings(base=str(folder), head_width=16, learning_rate=5e-3, validations=3)


@pytest.fixture(scope="session")
def encoder_atlas(decades_corpus, decades_atlas, tiny, tmp_path_factory):
    """The decades, with a tiny transformer."""
    folder = tmp_path_factory.mktemp("encoders")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("isogloss.encoders.settings.SHIPPED", replace(tiny, parts=2))
        slow = ["encoders", "fusion", "encoder_evaluation", "encoder_phrases"]
        build_atlas(decades_corpus, folder, force=slow, seed=decades_atlas)
    return folder
