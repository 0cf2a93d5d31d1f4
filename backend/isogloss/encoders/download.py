"""Whether a base model may be used and is on this machine, and what to say when it is not."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from isogloss import locations
from isogloss.encoders.settings import Settings
from isogloss.errors import AtlasError, SourceError

_GIGABYTES = {"FacebookAI/xlm-roberta-base": 1.1}
_CONFIG = "config.json"
_WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")
# Anyone can add a revision to a repository, by a pull request. Old atlases need old entries.
_KNOWN_BASES = [("FacebookAI/xlm-roberta-base", "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089")]


def check_trusted(settings: Settings) -> None:
    """An atlas could name any folder on this machine as its base, or any download."""
    if not _is_trusted(settings):
        raise AtlasError(
            f"The atlas has a model over {settings.base!r}, which is a folder or a download that "
            "Isogloss does not know. Use the fast model or, if you trust that base, add the line "
            f"{_line(settings)} to {_trusted_bases()}."
        )


def trust(settings: Settings) -> None:
    """For a base that the user has trained over."""
    if not _is_trusted(settings):
        _trusted_bases().parent.mkdir(parents=True, exist_ok=True)
        with _trusted_bases().open("a") as file:
            file.write(f"\n{_line(settings)}\n")


def _is_trusted(settings: Settings) -> bool:
    # transformers would take a folder of that name before the download.
    if (settings.base, settings.revision) in _KNOWN_BASES and not Path(settings.base).exists():
        return True
    lines = _trusted_bases().read_bytes().splitlines() if _trusted_bases().exists() else []
    return _line(settings).encode() in map(bytes.strip, lines)


def _line(settings: Settings) -> str:
    return json.dumps([settings.base, settings.revision])


def _trusted_bases() -> Path:
    return locations.cache() / "trusted-bases.txt"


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
        "connection and the free disk space, and try again. The fast model needs no download."
    )
