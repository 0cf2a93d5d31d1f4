"""What is said of a text. A batch's figures stay in arrays until somebody reads them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import orjson

DECIMALS = 6
# The probability at which one of the six labels is given.
LABEL_THRESHOLD = 0.7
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
    ) -> Ranking:
        """The plausible set is the fewest varieties that reach `mass` between them."""
        order = np.argsort(-probabilities, axis=1)
        ranked = np.take_along_axis(probabilities, order, axis=1)
        sizes = (ranked.cumsum(axis=1) < mass[:, None]).sum(axis=1) + 1
        millionths = (ranked * 10**DECIMALS).round().astype(np.int32)
        tags = np.array(varieties, object)
        return cls(language, tags, order.astype(np.int16), millionths, sizes.tolist())

    @classmethod
    def empty(cls, language: str | None) -> Ranking:
        nothing = np.empty((1, 0), np.int32)
        return cls(language, np.empty(0, object), nothing, nothing, [0])

    @cached_property
    def best(self) -> list[str | None]:
        return self.varieties[self.order[:, 0]].tolist() if len(self.varieties) else [None]

    @cached_property
    def by_variety(self) -> dict[str, np.ndarray]:
        shares = np.empty(self.order.shape)
        np.put_along_axis(shares, self.order, self.millionths / 10**DECIMALS, axis=1)
        return dict(zip(self.varieties.tolist(), shares.T, strict=True))

    @cached_property
    def as_json(self) -> list[bytes]:
        """Each row's fields, written in bulk: a dictionary of floats costs more than a verdict."""
        template = b'"language":%b,"variety":%%b,"probabilities":{%%b},"plausible":[%%b]'
        template %= orjson.dumps(self.language).replace(b"%", b"%%")
        if not len(self.varieties):
            return [template % (b"null", b"", b"")]
        quoted = np.array([orjson.dumps(tag) for tag in self.varieties])
        width = quoted.itemsize
        tags = np.strings.rjust(quoted, width)[self.order]
        thousandths, rest = np.divmod(self.millionths, 1000)
        entries = _joined_rows(tags, b":", _HEADS[thousandths], _TAILS[rest], b",")
        return [
            template % (names[:width], shares[:-1], names[: size * (width + 1) - 1])
            for names, shares, size in zip(
                _joined_rows(tags, b","), entries, self.plausible, strict=True
            )
        ]


def _joined_rows(*parts: np.ndarray | bytes) -> list[bytes]:
    """Each row's cells end to end, where a cell is one of every part. Widths must be exact."""
    arrays = np.broadcast_arrays(*parts)
    cells = np.rec.fromarrays(arrays)
    return np.ndarray(len(cells), f"S{cells[0].nbytes}", cells).tolist()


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
            return ranking.varieties[ranking.order[row, : ranking.plausible[row]]].tolist()
        if field == "probabilities":
            shares = (ranking.millionths[row] / 10**DECIMALS).tolist()
            return dict(zip(ranking.varieties[ranking.order[row]].tolist(), shares, strict=True))
        return (self._more or {})[field]

    def __iter__(self) -> Iterator[str]:
        return iter((*_FIELDS, *(self._more or ())))

    def __len__(self) -> int:
        return len(_FIELDS) + len(self._more or ())

    def __repr__(self) -> str:
        return repr(dict(self))

    def probability(self, variety: str) -> float:
        """One of `probabilities` without making them all, and 0 for a variety not among them."""
        shares = self._ranking.by_variety.get(variety)
        return 0.0 if shares is None else shares.item(self._row)

    def extended(self, more: dict[str, Any]) -> Verdict:
        return Verdict(self._ranking, self._row, (self._more or {}) | more)

    def to_json(self, identifier: bytes) -> bytes:
        """One line of JSON, starting with an id that is JSON already."""
        more = b"," + orjson.dumps(self._more)[1:-1] if self._more else b""
        return b'{"id":%b,%b%b}\n' % (identifier, self._ranking.as_json[self._row], more)
