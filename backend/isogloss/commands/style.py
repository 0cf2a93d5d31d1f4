"""isogloss style"""

from argparse import Namespace

from isogloss.api import style_rows
from isogloss.commands import records
from isogloss.style.profiles import FIELDS


def run(options: Namespace) -> None:
    records.write_each(
        options,
        lambda texts: style_rows(
            texts,
            language=options.language,
            graph_stop_words=options.graph_stop_words,
            atlas=options.atlas,
        ),
        FIELDS,
    )
