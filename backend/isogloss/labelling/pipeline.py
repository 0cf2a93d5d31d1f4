"""The steps in order, and the account of what they did."""

import hashlib
import json
import math
import shutil
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from isogloss.errors import InputError
from isogloss.files.groups import path_groups
from isogloss.files.reading import Reader
from isogloss.files.writing import BYTE_ORDER_MARK, csv_rows
from isogloss.labelling import cleaning, rules, voting
from isogloss.labelling.executors import Cluster, Step
from isogloss.labelling.run import WORK, Run
from isogloss.languages.countries import country_code

SHARD_CHARACTERS, TASK_BYTES = 24_000_000, 64_000_000
_KEPT_WORK = ("logs", "reports", "models", "run", "lock")


def planned(path: Path, out: Path, reader: Reader, **settings: Any) -> Run:
    """Small files are read together, and a large one by itself."""
    if not (path.is_file() or path.is_dir()):
        raise InputError(f"There is no file or folder {path}. Check the spelling.")
    path, out = path.resolve(), out.resolve()
    if out.is_relative_to(path):
        raise InputError("The output would lie inside the input. Name a folder outside it.")
    paths = reader.files_in(path) if path.is_dir() else []
    codes = {
        str(p): country_code(name) or ""
        for p, name in (path_groups(paths) if paths else {}).items()
    }
    # A crawl's es/ and pt/ are languages.
    if len(rules.DOMAINS & {code.lower() for code in codes.values()}) < 2:
        codes = {}
    files, size = list[list[str]](), TASK_BYTES
    for name in list(map(str, paths)) or [""]:
        if size >= TASK_BYTES:
            files.append([])
            size = 0
        files[-1].append(name)
        size += (path / name).stat().st_size
    return Run(
        path, out, files, codes, dict(reader.named), shard_characters=SHARD_CHARACTERS, **settings
    )


def labelled(
    run: Run, cluster: Cluster, left_out: Counter[str], report: Callable[[str], None]
) -> dict[str, Any]:
    """Writes the corpus, summary.csv and the account that it returns."""
    if (
        run.out.exists()
        and not (run.out / WORK).is_dir()
        and (run.out.is_file() or any(run.out.iterdir()))
    ):
        raise InputError(f"{run.out} is not empty. Name a new folder.")
    try:
        with FileLock(run.folder("") / "lock", timeout=0):
            _claim(run)
            cluster.connect()

            def complete(step: Step, tasks: int) -> None:
                done = tasks - cluster.complete(step, run, tasks)
                report(
                    f"{step.__name__}: {tasks:,} task(s)" + f", {done:,} done before" * bool(done)
                )

            complete(cleaning.split, len(run.files))
            if not (shards := len(cleaning.shard_names(run))):
                raise InputError(f"{run.path} has no texts.")
            complete(cleaning.filter_language, shards)
            complete(cleaning.find_repeats, math.ceil(shards / cleaning.SHARDS_A_BUCKET))
            complete(voting.sample, shards)
            complete(voting.train, len(rules.TASKS))
            complete(voting.label, shards)
            account = _account(run, left_out)
            for folder in run.folder("").iterdir():
                if folder.name not in _KEPT_WORK:
                    shutil.rmtree(folder)
            return account
    except Timeout as error:
        raise InputError(f"Another run is writing to {run.out}. Wait for it to end.") from error


def _claim(run: Run) -> None:
    """A run resumes only with the same input and settings, unless it stopped while reading."""
    stamps = [
        (own.st_size, own.st_mtime_ns)
        for names in run.files
        for name in names
        for own in [(run.path / name).stat()]
    ]
    described = json.dumps([asdict(run) | {"out": None}, stamps], default=str)
    claim, digest = run.folder("") / "run", hashlib.sha256(described.encode()).hexdigest()
    if claim.exists() and claim.read_text() != digest:
        if run.reports("filter_language"):
            raise InputError(f"{run.out} has a run with other input or options. Name a new folder.")
        for step in ("logs", "reports", "split"):
            shutil.rmtree(run.folder(step))
    claim.write_text(digest)


def _account(run: Run, left_out: Counter[str]) -> dict[str, Any]:
    def total(key: str, *steps: str) -> Counter[str]:
        return sum((Counter(own[key]) for step in steps for own in run.reports(step)), Counter())

    documents, words = total("documents", "label"), total("words", "label")
    rows = [(*key.split(), documents[key], words[key]) for key in sorted(documents)]
    table = csv_rows([("country", "basis", "documents", "words"), *rows])
    (run.out / "summary.csv").write_bytes(BYTE_ORDER_MARK + table)
    account = {
        "read": sum(own["documents"] for own in run.reports("split")),
        "kept": documents.total(),
        "dropped": total("dropped", "filter_language", "label"),
        "lines dropped from kept documents": total("lines", "filter_language", "label"),
        "not texts": left_out + total("left_out", "split"),
        "tasks": run.reports("train"),
    }
    # Not .json, which `build` would take for texts.
    (run.out / "account.log").write_text(json.dumps(account, indent=1, ensure_ascii=False), "utf-8")
    return account | {"summary": rows}
