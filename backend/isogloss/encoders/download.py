"""Whether a base model is on this machine, and what to say when it is not."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from isogloss.encoders.settings import Settings
from isogloss.errors import SourceError

_GIGABYTES = {"FacebookAI/xlm-roberta-base": 1.1}
_CONFIG = "config.json"
_WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")


def is_downloaded(settings: Settings) -> bool:
    """The weights come last, so with them the rest is there."""
    return any(_is_at_hand(settings, file) for file in _WEIGHT_FILES)


def _is_at_hand(settings: Settings, file: str) -> bool:
    from huggingface_hub import try_to_load_from_cache

    return Path(settings.base).is_dir() or isinstance(
        try_to_load_from_cache(settings.base, file, revision=settings.revision), str
    )


@contextmanager
def getting(settings: Settings) -> Iterator[None]:
    """Around the loading of a base, to say why it cannot be had."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.utils import httpx

    try:
        if not _is_at_hand(settings, _CONFIG):
            # Without a network this fails at once, where a download would retry for 23 seconds.
            get_hf_file_metadata(hf_hub_url(settings.base, _CONFIG, revision=settings.revision))
        yield
    except (OSError, ValueError, httpx.HTTPError) as error:
        raise unavailable(settings, error) from error


def described(settings: Settings) -> str:
    size = f" ({_GIGABYTES[settings.base]} GB)" if settings.base in _GIGABYTES else ""
    return f"the base model {settings.base}{size} from Hugging Face"


def unavailable(settings: Settings, error: Exception) -> SourceError:
    return SourceError(
        f"Cannot get {described(settings)} ({type(error).__name__}). Check its name, the "
        "connection and the free disk space, and try again."
    )
