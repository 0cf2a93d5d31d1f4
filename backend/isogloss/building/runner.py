"""Running stages in order, skipping those whose inputs have not changed."""

import hashlib
import json
import runpy
import time
from collections.abc import Callable, Collection, Sequence
from graphlib import TopologicalSorter
from pathlib import Path

from isogloss import locations
from isogloss.atlas.manifest import Manifest
from isogloss.atlas.writer import writing
from isogloss.building.stage import Build, Stage
from isogloss.corpus.corpus import Corpus
from isogloss.errors import InputError, UnsupportedError

_INPUTS = {
    "local_ratios": "tweets with users",
    "emoji_counts": "the published emoji counts",
    "tweet_counts": "the published tweet counts",
    "web_ranks": "the published web ranks",
    **dict.fromkeys(
        ("english_vectors", "dictionaries", "weat_lists"), "Spanish-speaking countries"
    ),
    "general_dictionary": "a dictionary",
    "tagged": "tagged borrowings",
}


def precompute_stages() -> list[Stage]:
    scripts = sorted((locations.bundle() / "precompute").glob("*.py"))
    return [runpy.run_path(str(script))["STAGE"] for script in scripts]


def build_atlas(
    corpus: Corpus,
    folder: Path,
    *,
    stages: Sequence[Stage] | None = None,
    force: Collection[str] = (),
    seed: Path | None = None,
    adopted: Collection[str] = (),
    report: Callable[[str], None] | None = None,
) -> dict[str, str]:
    """Bring the atlas in `folder` up to date, and return what became of each stage.

    Stages in `force` run even if nothing changed, and those `adopted` are taken as they are from
    `seed`. `report` gets a line for each stage, and turns progress bars on.
    """
    by_name = {stage.name: stage for stage in stages or precompute_stages()}
    if unknown := sorted(set(force) - set(by_name)):
        raise InputError(f"There is no stage {unknown[0]!r}. Choose from {', '.join(by_name)}.")
    graph = {name: stage.needs + stage.uses for name, stage in by_name.items()}
    order = [by_name[name] for name in TopologicalSorter(graph).static_order() if name in by_name]

    outcomes = {}
    with writing(folder, seed=seed) as writer:
        manifest = writer.atlas.manifest
        for number, stage in enumerate(order, 1):
            fingerprint = _fingerprint(stage, corpus, manifest)
            if stage.name in adopted and stage.name not in force and writer.adopt(stage.name):
                outcome = "taken from the default atlas"
            elif missing := [
                need for need in stage.needs if need not in {*corpus, *manifest.stages}
            ]:
                outcome = f"skipped: needs {', '.join(_INPUTS.get(n, n) for n in missing)}"
            elif stage.name not in force and writer.reuse(stage.name, fingerprint):
                outcome = "up to date"
            elif stage.is_slow and stage.name not in force:
                is_kept = writer.keep(stage.name)
                outcome = "kept, though its inputs have changed" if is_kept else "skipped"
                outcome += ": it is slow, so name it to build it"
            else:
                build = Build(stage, corpus, writer, report)
                outcome = _run(build, fingerprint)
            outcomes[stage.name] = outcome
            if report:
                report(f"[{number}/{len(order)}] {stage.name}: {outcome}")
    return outcomes


def _run(build: Build, fingerprint: str) -> str:
    started = time.monotonic()
    try:
        build.stage.run(build)
    except UnsupportedError as lack:
        return f"skipped: {lack}"
    if not build.atlas.manifest.made_by(build.stage.name):
        return "skipped: needs more text in each group"
    build.writer.finish_stage(build.stage.name, fingerprint)
    return f"built in {time.monotonic() - started:.0f} s"


def _fingerprint(stage: Stage, corpus: Corpus, manifest: Manifest) -> str:
    inputs = {
        name: corpus[name].digest
        if name in corpus
        else sorted(artefact.sha256 for artefact in manifest.made_by(name))
        for name in stage.needs + stage.uses
    }
    described = json.dumps([stage.version, stage.parameters, inputs], sort_keys=True)
    return hashlib.sha256(described.encode()).hexdigest()[:16]
