"""The command line. Handlers import what they need, so that --help answers at once."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from isogloss.errors import IsoglossError

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="isogloss", description="An atlas of the national varieties of Spanish and Portuguese."
    )
    commands = top.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument(
            "--atlas", type=Path, metavar="DIR", help="another atlas than the default"
        )
        return added

    def columns(added: argparse.ArgumentParser, *roles: str) -> None:
        for role in roles:
            added.add_argument(
                f"--{role}-column", metavar="NAME", help="default: by its usual names"
            )

    serve = command("serve", "open the app")
    serve.add_argument("--port", type=int, help="default: 8501, or the next free one")
    serve.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def reader(name: str, summary: str, *formats: str) -> argparse.ArgumentParser:
        added = command(name, summary)
        added.add_argument(
            "path",
            nargs="?",
            type=Path,
            metavar="PATH",
            help="a file, a zip or a folder of texts or tables; default: JSON Lines on stdin",
        )
        columns(added, "text", "id")
        added.add_argument("--format", choices=["jsonl", "csv", *formats], default="jsonl")
        return added

    models: dict = {
        "default": "fast",
        "help": "default: fast; the others download a base model once",
    }
    classify = reader("classify", "tell the variety of each text")
    classify.add_argument("--model", choices=["fast", "transformer"], **models)
    classify.add_argument("--only", metavar="TAG,TAG", help="choose among these varieties")
    classify.add_argument("--explain", action="store_true", help="add each word's score")

    audit = reader("audit", "find the paragraphs of a corpus that seem to be of another variety")
    audit.add_argument("--expect", metavar="TAG", required=True, help="the corpus's variety")
    audit.add_argument("--model", choices=["fast", "transformer", "six-labels"], **models)
    audit.add_argument("--sample", type=int, metavar="N", help="judge N paragraphs; default: all")
    audit.add_argument("--threshold", type=float, help="of the six labels; default: 0.7")
    audit.add_argument("--shares", action="store_true", help="write each label's share instead")

    borrowings = reader("borrowings", "find the borrowings in each Spanish text", "conll")
    either = borrowings.add_mutually_exclusive_group()
    either.add_argument("--model", choices=["fast", "transformer"], **models)
    either.add_argument("--tagger", type=Path, metavar="FILE", help="one from train-tagger")

    train = command("train-tagger", "train a tagger of borrowings on your own CoNLL file")
    train.add_argument("path", type=Path, metavar="PATH", help="a token and a BIO tag on each line")
    train.add_argument("--out", type=Path, metavar="FILE", required=True, help="a new file")
    train.add_argument("--model", choices=["fast", "transformer", "bilstm"], **models)
    train.add_argument("--validation", type=Path, metavar="PATH", help="default: a tenth of PATH")
    train.add_argument("--base", metavar="NAME", help="an encoder on Hugging Face, or a folder")

    style = reader("style", "give the 20 measures of style of each text")
    style.add_argument("--language", choices=["es", "pt"], help="default: found for each text")
    style.add_argument(
        "--graph-stop-words", action="store_true", help="keep stop words in the graph's measures"
    )

    for name, summary in {
        "translate": "give a variety's words for each English word",
        "fill": "give a variety's likeliest words for the [MASK] in each text",
        "emoji": "give a variety's likeliest emoji for each text",
    }.items():
        asking = reader(name, summary)
        asking.add_argument("--variety", metavar="TAG", required=True, help="such as es-MX")
        if name != "translate":
            asking.add_argument("--model", choices=["bilma"], help="one from `build bilma`")

    command("info", "list the atlas's tables and models, and where its DuckDB file is")
    command("fetch", "download the atlas's sources and base models, to work without a network")

    build = command("build", "rebuild the atlas, or build one from your own texts or vectors")
    build.add_argument(
        "stages", nargs="*", metavar="STAGE", help="run these even if up to date or slow"
    )
    build.add_argument("--corpus", type=Path, metavar="PATH", help="build from these texts")
    build.add_argument("--genre", help="of all of them, such as tweets")
    columns(build, "text", "id", "group", "author", "date", "genre")
    build.add_argument(
        "--vectors",
        type=Path,
        metavar="PATH",
        help="use these .vec or .bin files, named by country",
    )
    build.add_argument(
        "--full-counts",
        action="store_true",
        help="download Argentina's and Spain's word lists instead of estimating them",
    )

    label = command("label", "clean a large web corpus, and label it by country")
    label.add_argument("path", type=Path, metavar="PATH", help="texts with their URLs")
    label.add_argument(
        "--out", type=Path, metavar="DIR", required=True, help="a new folder, or one to resume"
    )
    label.add_argument("--model", choices=["fast", "transformer"], **models)
    label.add_argument("--workers", type=int, metavar="N", help="default: one for each core")
    label.add_argument("--executor", choices=["local", "ray", "slurm"], default="local")
    label.add_argument("--partition", help="Slurm's")
    label.add_argument("--time", default="04:00:00", help="Slurm's limit for one task")
    label.add_argument(
        "--examples", type=int, metavar="N", default=600, help="to train on, for each class"
    )
    columns(label, "text", "id", "url", "group")
    return top


def _settle_last_collection() -> None:
    # triton, which torch brings, would list every uncollected object of its own as a leak.
    if "triton" in sys.modules:
        gc.unfreeze()
    else:
        gc.freeze()


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    if options.command != "serve":
        # Searching the libraries' own objects for garbage, on import and on exit, adds a quarter
        # to a short run.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(_settle_last_collection)
    try:
        import_module(f"isogloss.commands.{options.command.replace('-', '_')}").run(options)
    except IsoglossError as error:
        print(f"isogloss: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader (`head`, say) has all it wants. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        print(f"isogloss: cannot go on: {error}", file=sys.stderr)
        return 1
    return 0
