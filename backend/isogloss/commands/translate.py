"""isogloss translate"""

from argparse import Namespace

from isogloss.api import translations
from isogloss.commands import candidates


def run(options: Namespace) -> None:
    candidates.write(
        options,
        lambda words: (
            {"candidates": found} for found in translations(words, options.variety, options.atlas)
        ),
        is_list=lambda _: True,
    )
