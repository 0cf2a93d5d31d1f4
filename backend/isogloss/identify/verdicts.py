"""What is said of a text. A batch's figures stay in arrays until somebody reads them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import orjson

DECIMALS = 6
_FIELDS = ("language", "variety", "probabilities", "plausible")


@dataclass(frozen=True)
class Ranking:
    """A row for each text: indices into `varieties` best first, and their probabilities."""

    language: str | None
    varieties: np.ndarray
    order: np.ndarray
    millionths: np.ndarray
    plausible: list[int]

    @classmethod
    def of(
        cls, language: str, varieties: list[str], probabilities: np.ndarray, mass: np.ndarray
    ) -> "Ranking":
        """The plausible set is the fewest varieties that reach `mass` between them."""
        order = np.argsort(-probabilities, axis=1)
        ranked = np.take_along_axis(probabilities, order, axis=1)
        sizes = (ranked.cumsum(axis=1) < mass[:, None]).sum(axis=1) + 1
        millionths = (ranked * 10**DECIMALS).round().astype(np.int32)
        tags = np.array(varieties, object)
        return cls(language, tags, order.astype(np.int16), millionths, sizes.tolist())

    @classmethod
    def empty(cls, language: str | None) -> "Ranking":
        nothing = np.empty((1, 0), np.int32)
        return cls(language, np.empty(0, object), nothing, nothing, [0])

    @cached_property
    def best(self) -> list[str | None]:
        return self.varieties[self.order[:, 0]].tolist() if len(self.varieties) else [None]

    @cached_property
    def tags(self) -> list[list[str]]:
        return self.varieties[self.order].tolist()

    @cached_property
    def probabilities_as_json(self) -> list[bytes]:
        """For all rows at once: a dictionary of floats would cost more than its verdict."""
        if not len(self.varieties):
            return [b"{}"]
        keys = np.array([orjson.dumps(tag) + b":" for tag in self.varieties])
        entries = np.strings.rjust(keys, keys.itemsize)
        layout = [("key", entries.dtype), ("head", "S5"), ("tail", "S3"), ("comma", "S1")]
        cells = np.empty(self.order.shape, layout)
        thousandths, rest = np.divmod(self.millionths, 1000)
        cells["key"], cells["comma"] = entries[self.order], b","
        cells["head"], cells["tail"] = _HEADS[thousandths], _TAILS[rest]
        cells["comma"][:, -1] = b"}"
        return [b"{" + row for row in cells.view(f"S{cells[0].nbytes}")[:, 0].tolist()]


_HEADS = np.array([b"%.3f" % (number / 1000) for number in range(1001)])
_TAILS = np.array([b"%03d" % number for number in range(1000)])


class Verdict(Mapping[str, Any]):
    """A read-only mapping of language, variety, probabilities and plausible.

    It also has `reason` if there is no variety, and prior, log_odds and words if explained.
    `dict(verdict)` makes a plain dictionary.
    """

    __slots__ = ("_more", "_ranking", "_row")

    def __init__(self, ranking: Ranking, row: int, more: dict[str, Any] | None = None) -> None:
        self._ranking, self._row, self._more = ranking, row, more

    def __getitem__(self, field: str) -> Any:
        ranking, row = self._ranking, self._row
        if field == "variety":
            return ranking.best[row]
        if field == "language":
            return ranking.language
        if field == "plausible":
            return ranking.tags[row][: ranking.plausible[row]]
        if field == "probabilities":
            shares = (ranking.millionths[row] / 10**DECIMALS).tolist()
            return dict(zip(ranking.tags[row], shares, strict=True))
        return (self._more or {})[field]

    def __iter__(self) -> Iterator[str]:
        return iter((*_FIELDS, *(self._more or ())))

    def __len__(self) -> int:
        return len(_FIELDS) + len(self._more or ())

    def __repr__(self) -> str:
        return repr(dict(self))

    def extended(self, more: dict[str, Any]) -> "Verdict":
        return Verdict(self._ranking, self._row, (self._more or {}) | more)

    def to_json(self, identifier: Any) -> bytes:
        """One line of JSON, with the text's id first."""
        ranking, row = self._ranking, self._row
        record = {
            "id": identifier,
            "language": ranking.language,
            "variety": ranking.best[row],
            "probabilities": orjson.Fragment(ranking.probabilities_as_json[row]),
            "plausible": self["plausible"],
        }
        if self._more:
            record |= self._more
        return orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE)
