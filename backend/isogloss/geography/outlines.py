"""Country shapes on one plane: the Americas, with the other countries moved in beside them."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

# Code: Natural Earth's name, a point inside, and where its badge goes if it is too small for one.
_PLACES: dict[str, tuple[str, tuple[float, float], tuple[float, float] | None]] = {
    "AD": ("Andorra", (1.6, 42.5), (9.5, 39.5)),
    "AR": ("Argentina", (-64.5, -35), None),
    "BO": ("Bolivia", (-64.5, -17), None),
    "BR": ("Brazil", (-51, -10), None),
    "CA": ("Canada", (-103, 51.5), None),
    "CL": ("Chile", (-71, -32), (-78, -33)),
    "CO": ("Colombia", (-73, 4), None),
    "CR": ("Costa Rica", (-84, 10), (-90.5, 2.5)),
    "CU": ("Cuba", (-78.5, 21.8), (-74.5, 27.5)),
    "DO": ("Dominican Rep.", (-70.5, 19), (-67.5, 25)),
    "EC": ("Ecuador", (-78.5, -1.5), (-86, -5.5)),
    "ES": ("Spain", (-3.2, 40), None),
    "FR": ("France", (2.5, 47), None),
    "GB": ("United Kingdom", (-1.5, 52.7), (7, 55.5)),
    "GQ": ("Eq. Guinea", (10.4, 1.6), (16, 1.6)),
    "GT": ("Guatemala", (-90.5, 15.3), (-101.5, 12)),
    "HN": ("Honduras", (-86.7, 14.9), (-90.5, 24.8)),
    "MX": ("Mexico", (-102.5, 24), None),
    "NI": ("Nicaragua", (-85, 12.8), (-78.5, 14.3)),
    "PA": ("Panama", (-80.5, 8.4), (-83.5, 2.5)),
    "PE": ("Peru", (-75.3, -9.5), None),
    "PH": ("Philippines", (122, 12), (129.5, 13)),
    "PR": ("Puerto Rico", (-66.5, 18.2), (-60.5, 21)),
    "PT": ("Portugal", (-8.2, 39.6), (-14.5, 39.5)),
    "PY": ("Paraguay", (-57.5, -24), (-43.5, -29)),
    "SV": ("El Salvador", (-88.9, 13.7), (-95.5, 7.5)),
    "US": ("United States of America", (-99, 39), None),
    "UY": ("Uruguay", (-56, -32.7), (-49.5, -37)),
    "VE": ("Venezuela", (-65.5, 7.3), None),
}
# Regions outside the Americas: a point of each, where on the map it goes, and the frame around it.
_INSETS = {
    **dict.fromkeys(("AD", "ES", "FR", "GB", "PT"), ((-1, 46), (-34, 39), (22, 27, 50, 54))),
    "GQ": ((10, 2), (-38, 14), (33, 9.5, 50, 19)),
    "PH": ((122, 12), (-112, -6), (-44, -15, -25, 3)),
}
_CENTRAL_MERIDIAN = -75
_CLICK_GRID_DEGREES = 4.5


@dataclass(frozen=True)
class Outline:
    """Points are rows of x and y. `border` has a row of NaN after each ring."""

    border: np.ndarray
    anchor: np.ndarray
    badge: np.ndarray
    inside: np.ndarray
    inset_box: tuple[float, ...] | None


def has_outline(code: object) -> bool:
    return code in _PLACES


@cache
def outline(code: str) -> Outline:
    name, anchor, badge = _PLACES[code]
    rings = [_placed(code, ring) for ring in _rings()[name]]
    points = _placed(code, np.array([anchor, badge or anchor]))
    box = _INSETS[code][2] if code in _INSETS else None
    return Outline(_joined(rings), points[0], points[1], _grid_inside(rings), box)


@cache
def backdrop(drawn: frozenset[str]) -> np.ndarray:
    """The rest of the Americas, and of Iberia if some of it is drawn."""
    skipped = {*drawn, *_INSETS} - ({"ES", "PT"} - drawn if drawn & {"ES", "PT"} else set())
    codes = {name: code for code, (name, _, _) in _PLACES.items()}
    return _joined(
        [
            _placed(codes.get(name, ""), ring)
            for name, rings in _rings().items()
            for ring in rings
            if codes.get(name) not in skipped
        ]
    )


@cache
def _rings() -> dict[str, list[np.ndarray]]:
    rings = {}
    for feature in json.loads(Path(__file__).with_suffix(".json").read_bytes())["features"]:
        shape = feature["geometry"]
        polygons = (
            shape["coordinates"] if shape["type"] == "MultiPolygon" else [shape["coordinates"]]
        )
        rings[feature["properties"]["name"]] = [np.array(polygon[0]) for polygon in polygons]
    return rings


def _placed(code: str, degrees: np.ndarray) -> np.ndarray:
    if code not in _INSETS:
        return _projected(degrees, _CENTRAL_MERIDIAN)
    centre, target = (np.array([point]) for point in _INSETS[code][:2])
    shift = _projected(target, _CENTRAL_MERIDIAN) - _projected(centre, centre[0, 0])
    return _projected(degrees, centre[0, 0]) + shift


def _projected(degrees: np.ndarray, meridian: float) -> np.ndarray:
    """Kavrayskiy VII, widened to be true to shape in the tropics."""
    longitude, latitude = degrees.T
    return np.stack([(longitude - meridian) * np.sqrt(1 - 3 * (latitude / 180) ** 2), latitude], 1)


def _joined(rings: list[np.ndarray]) -> np.ndarray:
    gap = np.full((1, 2), np.nan)
    return np.concatenate([part for ring in rings for part in (ring, gap)]).astype(np.float32)


def _grid_inside(rings: list[np.ndarray]) -> np.ndarray:
    """Grid points within the rings, by counting the edges that a ray to the east crosses."""
    edges = np.concatenate([np.hstack([ring[:-1], ring[1:]]) for ring in rings])
    x1, y1, x2, y2 = edges[edges[:, 1] != edges[:, 3]].T
    axes = (np.arange(v.min() + 0.6, v.max(), _CLICK_GRID_DEGREES) for v in (x1, y1))
    x, y = (grid.reshape(-1, 1) for grid in np.meshgrid(*axes))
    crossed = ((y1 > y) != (y2 > y)) & (x < x1 + (y - y1) * (x2 - x1) / (y2 - y1))
    return np.hstack([x, y])[crossed.sum(axis=1) % 2 == 1]
