"""The row that every benchmark yields, its file and its table."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from isogloss.storage import replacing

PAGE, COMMAND, IMPORT = "page", "command", "import"
LEAST_RATIO = 2
_HEADINGS = ["Feature", "By", "Input", "Seconds", "MB", "Peer", "Its seconds", "Its MB", "×"]
_HEADINGS += ["Verdict", "Note"]


@dataclass(frozen=True)
class Row:
    """Memory is the most that one process held. A row without seconds has only a note to give."""

    feature: str
    interface: str
    input: str
    seconds: float | None = None
    megabytes: int | None = None
    peer: str = ""
    peer_seconds: float | None = None
    peer_megabytes: int | None = None
    target_seconds: float | None = None
    note: str = ""

    @property
    def ratio(self) -> float | None:
        return self.peer_seconds / self.seconds if self.peer_seconds and self.seconds else None

    @property
    def trails_peer(self) -> bool:
        return self.ratio is not None and self.ratio < LEAST_RATIO

    @property
    def misses_target(self) -> bool:
        return self.target_seconds is not None and (self.seconds or 0) > self.target_seconds


def save(results: Mapping[str, Sequence[Row]], file: Path) -> None:
    plain = {name: list(map(asdict, rows)) for name, rows in results.items()}
    with replacing(file) as partial:
        partial.write_text(json.dumps(plain, ensure_ascii=False, indent=1), "utf-8")


def load(file: Path) -> dict[str, list[Row]]:
    saved = json.loads(file.read_bytes())
    return {name: [Row(**row) for row in rows] for name, rows in saved.items()}


def cells(row: Row) -> list[str]:
    verdicts = [f"**under {LEAST_RATIO}×**"] * row.trails_peer
    if target := row.target_seconds:
        verdicts.append(f"**over {target:g} s**" if row.misses_target else f"within {target:g} s")
    return [
        *(row.feature, row.interface, row.input, _number(row.seconds), _number(row.megabytes)),
        *(row.peer, _number(row.peer_seconds), _number(row.peer_megabytes), _number(row.ratio)),
        *(", ".join(verdicts), row.note),
    ]


def markdown(rows: Sequence[Row]) -> str:
    """A feature's rows stand together, whichever benchmarks made them."""
    features = list(dict.fromkeys(row.feature for row in rows))
    ordered = sorted(rows, key=lambda row: features.index(row.feature))
    lines = [_HEADINGS, ["---"] * len(_HEADINGS), *map(cells, ordered)]
    compared = [row.trails_peer for row in rows if row.ratio]
    aimed = [row.misses_target for row in rows if row.target_seconds]
    return "\n".join(
        [
            *("| " + " | ".join(cell.replace("|", r"\|") for cell in own) + " |" for own in lines),
            f"\nUnder {LEAST_RATIO}× their peer: {sum(compared)} of {len(compared)} rows. "
            f"Over their target: {sum(aimed)} of {len(aimed)}.",
        ]
    )


def _number(value: float | None) -> str:
    if value is None:
        return ""
    if value >= 100:
        return f"{value:,.0f}"
    return np.format_float_positional(value, precision=3, fractional=False, trim="-")
