"""isogloss audit"""

import sys
from argparse import Namespace

from tqdm import tqdm

from isogloss.api import audit_records
from isogloss.commands import records


def run(options: Namespace) -> None:
    found = audit_records(
        records.read(options),
        expect=options.expect,
        model=options.model,
        sample=options.sample,
        threshold=options.threshold,
        atlas=options.atlas,
        progress=lambda judged: tqdm(judged, unit=" paragraphs", delay=2, disable=None),
    )
    table = found.shares if options.shares else found.suspects
    records.write(table.to_dict("records"), list(table), options.format)
    counts = ", ".join(f"{count:,} {fate}" for fate, count in found.counts.items())
    shares = [
        f"  {row.label}: {row.share:.1%} ({row.low:.1%} to {row.high:.1%})"
        for row in found.shares.itertuples()
    ]
    print(f"Paragraphs: {counts}.", *shares, sep="\n", file=sys.stderr)
