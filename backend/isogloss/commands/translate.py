"""isogloss translate"""

from argparse import Namespace

from isogloss.api import translations
from isogloss.commands import records


def run(options: Namespace) -> None:
    records.write_each(
        options,
        lambda words: (
            {"candidates": found} for found in translations(words, options.variety, options.atlas)
        ),
        ["candidates"],
        by_line=True,
    )
