"""isogloss emoji"""

from argparse import Namespace

from isogloss.atlas import answers
from isogloss.commands import candidates


def run(options: Namespace) -> None:
    candidates.write_answers(options, answers.emoji)
