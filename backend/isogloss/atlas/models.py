"""The fitted models of an atlas, loaded once. Each imports only the libraries that it needs."""

import threading
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from isogloss.atlas.folder import Atlas
from isogloss.encoders.settings import Settings, saved_settings
from isogloss.errors import AtlasError, InputError
from isogloss.induction.translator import Translator

if TYPE_CHECKING:
    from isogloss.encoders.documents import DocumentClassifier
    from isogloss.identify.classifier import Classifier
    from isogloss.identify.joint import JointClassifier
    from isogloss.identify.language_gate import LanguageGate

GATE, SIX_LABEL_ENCODER = "language_gate", "encoder_six_labels"
TRANSLATOR = "translator"
FAST, TRANSFORMER = "fast", "transformer"
# As results name them, in the order of their colours.
MODELS = (FAST, TRANSFORMER, "encoder alone", "six labels", "news only")
# Visitors who ask at once wait for one copy, instead of loading one each.
LOADING = threading.RLock()


def variety_model_name(language: str) -> str:
    return f"fast_model_{language}"


def encoder_name(language: str) -> str:
    return f"encoder_{language}"


def fusion_name(language: str) -> str:
    return f"fusion_{language}"


@lru_cache(maxsize=2)
def language_gate(atlas: Atlas) -> LanguageGate:
    from isogloss.identify.language_gate import LanguageGate

    return LanguageGate.from_arrays(atlas.model(GATE))


def load_classifier(atlas: Atlas) -> Classifier:
    from isogloss.identify.classifier import Classifier
    from isogloss.identify.varieties import VarietyModel

    gate = language_gate(atlas)
    models = {
        language: VarietyModel.from_arrays(atlas.model(variety_model_name(language)))
        for language in gate.languages[: gate.ours]
    }
    return Classifier(gate, models)


fast_classifier = lru_cache(maxsize=2)(load_classifier)


def check_model(model: str) -> None:
    if model not in (FAST, TRANSFORMER):
        raise InputError(f"There is no model {model!r}. Choose {FAST} or {TRANSFORMER}.")


def classifier(atlas: Atlas, model: str) -> Classifier:
    check_model(model)
    return fast_classifier(atlas) if model == FAST else _joint_classifier(atlas)


def load_joint_classifier(
    atlas: Atlas, fast: Classifier, encoder_of: Callable[[str], DocumentClassifier]
) -> JointClassifier:
    with LOADING:
        from isogloss.identify.fusion import Fusion
        from isogloss.identify.joint import JointClassifier
    fusions = {language: Fusion(**atlas.model(fusion_name(language))) for language in fast.models}
    return JointClassifier(fast.gate, fast.models, encoder_of, fusions)


@lru_cache(maxsize=2)
def _joint_classifier(atlas: Atlas) -> Classifier:
    fast = fast_classifier(atlas)
    if not atlas.has(*map(fusion_name, fast.models)):
        raise AtlasError(
            f"The atlas at {atlas.folder} has no transformer. Use the fast model, or train one "
            f"with `{atlas.build_command('encoders', 'fusion')}`."
        )
    return load_joint_classifier(atlas, fast, partial(variety_encoder, atlas))


def variety_encoder(atlas: Atlas, language: str) -> DocumentClassifier:
    return encoder(atlas, encoder_name(language))


def encoder(atlas: Atlas, name: str) -> DocumentClassifier:
    with LOADING:
        return _encoder(atlas, name)


@lru_cache(maxsize=3)
def _encoder(atlas: Atlas, name: str) -> DocumentClassifier:
    arrays = atlas.model(name)
    from isogloss.encoders.documents import DocumentClassifier

    return DocumentClassifier.from_arrays(arrays)


@lru_cache(maxsize=8)
def encoder_settings(atlas: Atlas, name: str) -> Settings:
    return saved_settings(atlas.model(name))


def variety_settings(atlas: Atlas, language: str) -> Settings:
    return encoder_settings(atlas, encoder_name(language))


@lru_cache(maxsize=2)
def translator(atlas: Atlas) -> Translator:
    return Translator.from_arrays(atlas.model(TRANSLATOR))
