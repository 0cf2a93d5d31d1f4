"""isogloss classify"""

import gc
import sys
from argparse import Namespace
from collections import deque
from typing import Any

from tqdm import tqdm

from isogloss.api import classify_batches
from isogloss.atlas.folder import open_atlas
from isogloss.atlas.models import fast_classifier
from isogloss.commands import records
from isogloss.files import writing
from isogloss.identify.verdicts import Verdict

_CSV_FIELDS = ["id", "language", "variety", "plausible", "reason"]
_EXPLANATION_FIELDS = ["prior", "log_odds", "words"]


def run(options: Namespace) -> None:
    ids: deque[Any] = deque()
    found = classify_batches(
        records.texts(options, ids),
        model=options.model,
        only=options.only,
        explain=options.explain,
        atlas=options.atlas,
    )
    varieties = fast_classifier(open_atlas(options.atlas)).varieties
    # The collector would otherwise walk the libraries and the model again and again.
    gc.freeze()
    # Workers ask for the interpreter between NumPy calls, and by default would wait 5 ms for it.
    sys.setswitchinterval(0.0002)
    fields = _CSV_FIELDS + (_EXPLANATION_FIELDS if options.explain else [])
    output = sys.stdout.buffer
    if options.format == "csv":
        output.write(writing.BYTE_ORDER_MARK + writing.csv_rows([fields + varieties]))
    with tqdm(unit=" texts", delay=2, disable=None) as progress:
        for verdicts in found:
            if options.format == "csv":
                rows = (_csv_row(ids.popleft(), v, fields, varieties) for v in verdicts)
                output.write(writing.csv_rows(rows))
            else:
                output.write(
                    b"".join([v.to_json(writing.as_json(ids.popleft())) for v in verdicts])
                )
            output.flush()
            progress.update(len(verdicts))


def _csv_row(
    identifier: Any, verdict: Verdict, fields: list[str], varieties: list[str]
) -> list[Any]:
    flat = {**verdict, "id": identifier, "plausible": " ".join(verdict["plausible"])}
    return [*map(flat.get, fields), *map(flat["probabilities"].get, varieties)]
