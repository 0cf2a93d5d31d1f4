import json
import os
import random
import signal
import subprocess
import sys
import time

import pytest

from isogloss.files.reading import Reader
from isogloss.labelling import pipeline
from isogloss.labelling.executors import Cluster

SHARED = "el la de que en un una casa calle noche amigo trabajo dinero quiero tengo hoy"
OWN = {
    "ar": "colectivo laburo",
    "cl": "micro pololo",
    "es": "autobús curro",
    "mx": "camión chamba",
    "pe": "combi jato",
}
# The command, with shards small enough that this crawl has several.
COMMAND = [
    sys.executable,
    "-c",
    "import sys, isogloss.labelling.pipeline as p, isogloss.commands.main as m; "
    "p.SHARD_CHARACTERS = 40_000; sys.exit(m.main())",
    "label",
]


@pytest.fixture(scope="module")
def crawl(tmp_path_factory):
    """Made up: each country has 24 pages on its domain and 4 elsewhere. Then four to be dropped."""
    draw, pages = random.Random(0), []
    for number in range(28):
        for country, own in OWN.items():
            lines = [" ".join(draw.choices(f"{SHARED} {own}".split(), k=45)) for _ in range(2)]
            url = f"https://s{number}.{country if number < 24 else 'com'}/a.es/"
            pages.append({"id": f"{country}{number}", "url": url, "text": "\n".join(lines)})
    first = pages[0]["text"]
    pages[-1]["text"] += "\nAll rights reserved by the owners of this page\n" + first.split("\n")[0]
    extra = (first, first.split("\n")[1], "The council will meet again on Monday.", "123")
    file = tmp_path_factory.mktemp("crawl") / "crawl.jsonl"
    file.write_text(
        "".join(json.dumps(page) + "\n" for page in pages + [{"text": t} for t in extra])
    )
    return file


def label(crawl, out, *options, **environment):
    done = subprocess.run(
        [*COMMAND, crawl, "--out", out, *options],
        capture_output=True,
        text=True,
        env=os.environ | environment,
    )
    assert "Traceback" not in done.stderr
    return done.stderr


def contents(out):
    return {
        p.name: p.read_bytes() for p in [*out.glob("*.*"), *out.glob("corpus/*")] if p.is_file()
    }


@pytest.fixture(scope="module")
def finished(crawl):
    label(crawl, crawl.parent / "out", "--workers", "2")
    return crawl.parent / "out"


def test_every_document_is_labelled_or_counted(finished):
    account = json.loads((finished / "account.log").read_text())
    assert (account["read"], account["kept"]) == (144, 140)
    reasons = ("repeats a document", "only repeats other lines", "in another language", "no words")
    assert account["dropped"] == dict.fromkeys(reasons, 1)
    assert account["lines dropped from kept documents"] == {"not Spanish": 1, "repeated": 1}
    rows = list(Reader().rows(finished))
    voted = {row.id: row.fields["country"] for row in rows if row.fields["basis"] == "vote"}
    assert len(rows) == 140 and len(voted) == 20
    assert all(country == name[:2].replace("pe", "mix") for name, country in voted.items())
    assert "mx,domain,24,2160" in (finished / "summary.csv").read_text()


def test_a_killed_run_resumes_and_redoes_no_finished_shard(crawl, finished, tmp_path):
    command = [*COMMAND, crawl, "--out", tmp_path, "--workers", "1"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as process:
        while process.poll() is None and not list(tmp_path.glob(".work/logs/train/completions/*")):
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGKILL)
    assert not (tmp_path / "summary.csv").exists()
    reports = [
        own.parents[3] / "reports" / own.parents[1].name / f"0{own.name}.json"
        for own in tmp_path.glob(".work/logs/*/completions/*")
    ]
    before = [report.stat().st_mtime_ns for report in reports]
    assert "done before" in label(crawl, tmp_path, "--workers", "1")
    assert [report.stat().st_mtime_ns for report in reports] == before
    assert contents(tmp_path) == contents(finished)
    assert "other input or options" in label(crawl, tmp_path, "--examples", "30")


def test_ray_gives_the_same(crawl, finished, tmp_path):
    # With a cluster's file at home, Ray does not ask the network which cloud it is in.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    local = {
        "HOME": str(tmp_path),
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    }
    start = (
        "import ray, sys; ray.init('local', num_cpus=2, include_dashboard=False, _memory=2**33, "
        "object_store_memory=10**8); print(ray.get_runtime_context().gcs_address, flush=True); "
        "sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", start], env=os.environ | local, **pipes) as ray:
        label(
            crawl,
            tmp_path / "out",
            "--executor",
            "ray",
            RAY_ADDRESS=ray.stdout.readline().strip(),
            **local,
        )
    assert contents(tmp_path / "out") == contents(finished)


def test_slurm_is_given_scripts_that_do_the_work(crawl, tmp_path):
    """On stand-ins for its commands, which run each task of an array in turn."""
    scripts = {
        "sbatch": 'for script; do :; done; grep -q -e --wait "$script" || exit 1\n'
        'last=$(sed -n "s/.*--array=0-//p" "$script"); for n in $(seq 0 $last); do\n'
        'SLURM_NODELIST=a SLURM_ARRAY_TASK_ID=$n bash "$script" >&2; done; echo Submitted job 1',
        "srun": 'shift 3; exec "$@"',
        "scontrol": "echo a",
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
        run = pipeline.planned(
            crawl, tmp_path / "out", Reader(), model="fast", examples=9, atlas=tmp_path
        )
        assert Cluster("slurm", partition="any").complete(pipeline.cleaning.split, run, 1) == 1
    assert run.reports("split")[0]["documents"] == 144


def test_bad_input_is_named_and_can_be_mended(tmp_path):
    (crawl := tmp_path / "a.jsonl").write_text('{"text": "Hola a todos"}\n{oops')
    assert "a.jsonl, line 2" in label(crawl, tmp_path / "out")
    crawl.write_text('{"text": "Hola a todos"}')
    assert "3C was not trained" in label(crawl, tmp_path / "out")
    assert "mix,vote,1,3" in (tmp_path / "out/summary.csv").read_text()
