"""A tiny build, and child processes in which it meets with accidents."""

import multiprocessing
import os
import resource
import signal
import sys
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pandas as pd

from isogloss import open_atlas
from isogloss.atlas import writer
from isogloss.building.runner import build_atlas
from isogloss.building.stage import Stage
from isogloss.corpus.corpus import Input

# Children are forked from a process that has imported the library and has no other test's threads.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["isogloss.building.runner", "isogloss.atlas.database"])


def _first(build):
    number = build.read("number")
    build.write("small", pd.DataFrame({"number": [number]}))
    build.write("model", {"number": np.array(number)})


def _second(build):
    number = build.atlas.table("small")["number"].item()
    noise = np.random.default_rng(number).random(50_000)
    build.write("large", pd.DataFrame({"number": number, "noise": noise}))


def build(folder, number):
    stages = [Stage("first", _first, ("number",)), Stage("second", _second, ("first",))]
    return build_atlas({"number": Input((), str(number), lambda: number)}, folder, stages=stages)


def number_in(atlas):
    """The number that it was built from, on which all its parts must agree."""
    rows = atlas.query("SELECT number FROM small UNION SELECT number FROM large")
    (number,) = {
        *rows["number"],
        *atlas.table("large")["number"],
        int(atlas.model("model")["number"]),
    }
    return number


def read(folder):
    return number_in(open_atlas(folder))


def in_child(function, *arguments):
    """A future. A child that is killed raises BrokenProcessPool."""
    pool = ProcessPoolExecutor(1, PROCESSES, _use_cache, (os.environ["ISOGLOSS_CACHE"],))
    future = pool.submit(function, *arguments)
    pool.shutdown(wait=False)
    return future


def _use_cache(cache):
    os.environ["ISOGLOSS_CACHE"] = cache


def build_until(folder, number, fatal_step=None):
    """A step is a line of the writer. Returns the function that each was in, if it survives."""
    steps = []

    def trace(frame, event, _):
        if frame.f_code.co_filename != writer.__file__:
            return None
        if event == "line":
            if len(steps) == fatal_step:
                os.kill(os.getpid(), signal.SIGKILL)
            steps.append(frame.f_code.co_name)
        return trace

    sys.settrace(trace)
    build(folder, number)
    sys.settrace(None)
    return steps


def on_full_disk(room, function, *arguments):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    return function(*arguments)


def together(barrier, function, *arguments):
    barrier.wait()
    return function(*arguments)
