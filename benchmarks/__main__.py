"""Runs benchmarks, and prints their rows as one Markdown table."""

import argparse
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path

from benchmarks import table
from benchmarks.sizes import FULL, USUAL

USUAL_NAMES = (
    *("start", "classify", "audit", "style", "borrowings", "transformer", "translate", "fill"),
    *("emoji", "contexts", "rates", "vectors", "labelling", "build", "pages", "page_inputs"),
    "crowd",
)
# They take up to hours, or measure only accuracy.
ONLY_IF_NAMED = ("default_build", "given_vectors", "labelled_blogs", "regional_words", "bases")


def parsed_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help=f"default: {', '.join(USUAL_NAMES)}; only if named: {', '.join(ONLY_IF_NAMED)}",
    )
    parser.add_argument("--full", action="store_true", help="much larger inputs: over an hour")
    parser.add_argument(
        "--save",
        type=Path,
        metavar="FILE",
        help="keep rows here as they come, and print them with those of other names in it",
    )
    parser.add_argument("--show", action="store_true", help="print the saved rows, and run nothing")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in USUAL_NAMES + ONLY_IF_NAMED]:
        parser.error(f"There is no benchmark {unknown[0]!r}. See --help for their names.")
    if options.show and not (options.save and options.save.exists()):
        parser.error("--show needs --save FILE, from an earlier run.")
    return options


def main() -> int:
    options, failed = parsed_options(), []
    results = table.load(options.save) if options.save and options.save.exists() else {}
    for name in () if options.show else options.names or USUAL_NAMES:
        started, rows = time.perf_counter(), []
        try:
            for row in import_module(f"benchmarks.{name}").rows(FULL if options.full else USUAL):
                rows.append(row)
                results[name] = rows
                print(" | ".join(filter(None, table.cells(row))), file=sys.stderr)
                if options.save:
                    table.save(results, options.save)
        except Exception:
            # One broken benchmark should not cost the others' run.
            traceback.print_exc()
            failed.append(name)
        print(f"{name} took {time.perf_counter() - started:.0f} s.", file=sys.stderr)
    names = USUAL_NAMES + ONLY_IF_NAMED
    print(table.markdown([row for name in names for row in results.get(name, ())]))
    if failed:
        print(f"\nFailed, so their rows are missing or from an earlier run: {', '.join(failed)}.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
