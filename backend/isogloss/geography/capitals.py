"""Kilometres between countries, taken at their seats of government."""

import numpy as np
import pandas as pd

_EARTH_KILOMETRES = 6371
# Degrees north and east.
_CAPITALS = {
    **{"AD": (42.5, 1.5), "AR": (-34.6, -58.4), "BO": (-16.5, -68.1), "BR": (-15.8, -47.9)},
    **{"CA": (45.4, -75.7), "CL": (-33.4, -70.7), "CO": (4.7, -74.1), "CR": (9.9, -84.1)},
    **{"CU": (23.1, -82.4), "DO": (18.5, -69.9), "EC": (-0.2, -78.5), "ES": (40.4, -3.7)},
    **{"FR": (48.9, 2.4), "GB": (51.5, -0.1), "GQ": (3.8, 8.8), "GT": (14.6, -90.5)},
    **{"HN": (14.1, -87.2), "MX": (19.4, -99.1), "NI": (12.1, -86.3), "PA": (9.0, -79.5)},
    **{"PE": (-12.0, -77.0), "PH": (14.6, 121.0), "PR": (18.5, -66.1), "PT": (38.7, -9.1)},
    **{"PY": (-25.3, -57.6), "SV": (13.7, -89.2), "US": (38.9, -77.0), "UY": (-34.9, -56.2)},
    **{"VE": (10.5, -66.9)},
}


def kilometres(outlines: pd.Series) -> pd.DataFrame:
    """Great circles, from each group's country code. Groups of no known country are left out.

    >>> round(kilometres(pd.Series({"a": "ES", "b": "AR"})).loc["a", "b"], -2).item()
    10000.0
    """
    known = outlines[outlines.isin(_CAPITALS)]
    north, east = np.radians([_CAPITALS[code] for code in known]).reshape(-1, 2).T
    cosines = np.outer(np.sin(north), np.sin(north))
    cosines += np.outer(np.cos(north), np.cos(north)) * np.cos(east - east[:, None])
    angles = np.arccos(cosines.clip(-1, 1)) * ~np.eye(len(known), dtype=bool)
    return pd.DataFrame(_EARTH_KILOMETRES * angles, known.index, known.index)
