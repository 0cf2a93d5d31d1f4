"""Whether a base model is on this machine, and what to say when it is not."""

from pathlib import Path

from isogloss.encoders.settings import Settings
from isogloss.errors import SourceError

_GIGABYTES = {"FacebookAI/xlm-roberta-base": 1.1}
_WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")


def is_downloaded(settings: Settings) -> bool:
    """The weights come last, so with them the rest is there."""
    from huggingface_hub import try_to_load_from_cache

    return Path(settings.base).is_dir() or any(
        isinstance(try_to_load_from_cache(settings.base, file, revision=settings.revision), str)
        for file in _WEIGHT_FILES
    )


def described(settings: Settings) -> str:
    size = f" ({_GIGABYTES[settings.base]} GB)" if settings.base in _GIGABYTES else ""
    return f"the base model {settings.base}{size} from Hugging Face"


def unavailable(settings: Settings, error: Exception) -> SourceError:
    return SourceError(
        f"Cannot get {described(settings)} ({type(error).__name__}). Check its name, the "
        "connection and the free disk space, and try again. The fast model needs no download."
    )
