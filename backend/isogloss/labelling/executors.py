"""Running a step's tasks on datatrove: on local workers, on Ray or on Slurm."""

import logging
import math
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from datatrove import executor as datatrove
from datatrove.pipeline.base import PipelineStep
from loguru import logger

from isogloss.errors import InputError, IsoglossError
from isogloss.labelling.run import Run

Step = Callable[[Run, int, int], dict[str, Any]]
# Ray takes some ten seconds to start each job.
_TASKS_A_RAY_JOB = 20
# Here, because every worker imports this module. Its log is a page for each task.
logger.disable("datatrove")


class Task(PipelineStep):
    name = type = "Isogloss"

    def __init__(self, step: Step, settings: Run) -> None:
        super().__init__()
        self.step, self.settings = step, settings

    def run(self, data: Any = None, rank: int = 0, world_size: int = 1) -> None:
        try:
            report = self.step(self.settings, rank, world_size)
        except IsoglossError as error:
            # A cluster does not pass exceptions back.
            (self.settings.folder("faults") / str(rank)).write_text(str(error), "utf-8")
        else:
            self.settings.write_report(self.step.__name__, rank, report)
            return
        raise IsoglossError("This task's input cannot be read.")


@dataclass(frozen=True)
class Cluster:
    """`kind` is local, ray or slurm. `workers` is the most tasks at once."""

    kind: str = "local"
    workers: int | None = None
    partition: str | None = None
    time: str = "04:00:00"

    def __post_init__(self) -> None:
        if self.workers is not None and self.workers < 1:
            raise InputError(f"--workers is {self.workers}. Ask for at least one.")
        if self.kind == "slurm" and not self.partition:
            raise InputError("Slurm needs --partition.")

    def complete(self, step: Step, run: Run, tasks: int) -> int:
        """Runs the tasks that have not finished, and returns how many those were."""
        for old in run.folder("faults").iterdir():
            old.unlink()
        logs = run.folder(f"logs/{step.__name__}")
        executor = self._executor(pipeline=[Task(step, run)], tasks=tasks, logging_dir=str(logs))
        if unfinished := len(executor.get_incomplete_ranks()):
            with suppress(IsoglossError, subprocess.CalledProcessError):
                executor.run()
        for fault in sorted(run.folder("faults").iterdir()):
            raise InputError(fault.read_text("utf-8"))
        if failed := executor.get_incomplete_ranks():
            raise IsoglossError(
                f"{len(failed)} task(s) of the step {step.__name__} did not finish. See the "
                f"cluster's log, or {logs}, and run the command again: it resumes."
            )
        return unfinished

    def _executor(self, **job: Any) -> Any:
        if self.kind == "local":
            return datatrove.LocalPipelineExecutor(
                workers=min(self.workers or os.process_cpu_count() or 1, job["tasks"]), **job
            )
        if self.kind == "ray":
            workers = self.workers or _ray_cores()
            together = min(math.ceil(job["tasks"] / workers), _TASKS_A_RAY_JOB)
            return datatrove.RayPipelineExecutor(workers=workers, tasks_per_job=together, **job)
        return datatrove.SlurmPipelineExecutor(
            workers=self.workers or -1,
            partition=self.partition,
            time=self.time,
            job_name="isogloss",
            qos=None,
            env_command=f"export PATH={shlex.quote(str(Path(sys.executable).parent))}:$PATH",
            # The next step's size is known only when this one has ended.
            sbatch_args={"wait": ""},
            **job,
        )

    def connect(self) -> None:
        """Only to a Ray that is running: starting one would also start its usage reports."""
        if self.kind == "ray":
            import ray

            try:
                ray.init(
                    os.environ.get("RAY_ADDRESS", "auto"),
                    ignore_reinit_error=True,
                    logging_level=logging.ERROR,
                )
            except ConnectionError as error:
                raise InputError(
                    "No Ray is running. Start one with `ray start --head`, or set RAY_ADDRESS."
                ) from error


def _ray_cores() -> int:
    import ray

    return int(ray.cluster_resources()["CPU"])
