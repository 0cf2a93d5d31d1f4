"""The fitted models of an atlas, loaded once."""

from functools import lru_cache

from isogloss.atlas.folder import Atlas
from isogloss.identify.classifier import Classifier
from isogloss.identify.language_gate import LanguageGate
from isogloss.identify.varieties import VarietyModel

GATE = "language_gate"


def variety_model_name(language: str) -> str:
    return f"fast_model_{language}"


def load_classifier(atlas: Atlas) -> Classifier:
    gate = LanguageGate.from_arrays(atlas.model(GATE))
    models = {
        language: VarietyModel.from_arrays(atlas.model(variety_model_name(language)))
        for language in gate.languages[: gate.ours]
    }
    return Classifier(gate, models)


fast_classifier = lru_cache(maxsize=2)(load_classifier)
