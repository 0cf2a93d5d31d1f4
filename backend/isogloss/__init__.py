"""An atlas of the national varieties of Spanish and Portuguese."""

from typing import TYPE_CHECKING, Any

from isogloss.errors import IsoglossError

if TYPE_CHECKING:
    from isogloss.api import (
        audit,
        classify,
        concordance,
        fill,
        find_borrowings,
        measure_style,
        open_atlas,
        portuguese_labels,
        predict_emoji,
        translate,
        word_rates,
    )

__all__ = [
    "IsoglossError",
    "audit",
    "classify",
    "concordance",
    "fill",
    "find_borrowings",
    "measure_style",
    "open_atlas",
    "portuguese_labels",
    "predict_emoji",
    "translate",
    "word_rates",
]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `isogloss --help` does not wait for NumPy.
    if name in __all__:
        from isogloss import api

        return getattr(api, name)
    raise AttributeError(f"module 'isogloss' has no attribute {name!r}")
