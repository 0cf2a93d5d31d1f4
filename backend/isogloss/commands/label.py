"""isogloss label"""

import os
from argparse import Namespace

from isogloss import locations
from isogloss.errors import InputError


def run(options: Namespace) -> None:
    # Before NumPy loads: each worker has one core.
    if options.model == "fast":
        os.environ.setdefault("OMP_NUM_THREADS", "1")
    from isogloss.atlas.folder import open_atlas
    from isogloss.commands.records import reader, report

    if options.examples < 1:
        raise InputError(f"--examples is {options.examples}. Ask for some hundreds.")
    own, atlas = reader(options), open_atlas(options.atlas or locations.shipped_atlas()).folder
    try:
        from isogloss.labelling.executors import Cluster
        from isogloss.labelling.pipeline import labelled, planned

        cluster = Cluster(options.executor, options.workers, options.partition, options.time)
        settings = {"model": options.model, "examples": options.examples, "atlas": atlas}
        account = labelled(
            planned(options.path, options.out, own, **settings), cluster, own.left_out, report
        )
    except ModuleNotFoundError as error:
        if error.name not in ("datatrove", "ray"):
            raise
        extra = "ray" if options.executor == "ray" else "label"
        raise InputError(
            f'This needs {error.name}. In a clone, run `pip install ".[{extra}]"`.'
        ) from error

    for task in account["tasks"]:
        if "skipped" in task:
            report(f"{task['task']} was not trained, and has no vote: {task['skipped']}.")
        else:
            report(
                f"{task['task']}: {task['accuracy']}% right on {task['validation']:,} documents "
                f"of other sites."
            )
    dropped = "".join(f"; {reason}: {count:,}" for reason, count in account["dropped"].items())
    report(f"Documents read: {account['read']:,}; kept: {account['kept']:,}{dropped}.")
    own.left_out = account["not texts"]
    report(own.summary())
    for country, basis, documents, words in account["summary"]:
        report(f"  {country:4}{basis:7}{documents:>12,} documents{words:>16,} words")
    report(f"The corpus is in {options.out}.")
