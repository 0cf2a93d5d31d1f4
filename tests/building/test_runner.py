import pandas as pd
import pytest
from filelock import FileLock

from isogloss import open_atlas
from isogloss.building.runner import build_atlas
from isogloss.building.stage import Stage
from isogloss.corpus.corpus import Input
from isogloss.errors import AtlasError, InputError


class Pipeline:
    """number -> double -> total, with a record of what ran."""

    def __init__(self, folder):
        self.folder, self.ran, self.failure = folder, [], None

    def double(self, build):
        self.ran.append("double")
        build.write("doubled", pd.DataFrame({"value": [2 * build.read("number")]}))

    def total(self, build):
        if self.failure:
            raise self.failure
        self.ran.append("total")
        build.write("total", build.atlas.table("doubled") + 1)

    def build(self, number, folder=None, **options):
        self.ran = []
        stages = [
            Stage("total", self.total, needs=("double",)),
            Stage("double", self.double, needs=("number",), parameters={"factor": 2}),
            Stage("impossible", self.total, needs=("vectors",)),
        ]
        corpus = {"number": Input(("counter",), str(number), lambda: number)}
        return build_atlas(corpus, folder or self.folder, stages=stages, **options)

    def result(self):
        return open_atlas(self.folder).query("FROM total")["value"].item()


@pytest.fixture
def pipeline(tmp_path):
    built = Pipeline(tmp_path / "atlas")
    built.build(1)
    return built


def test_stages_run_in_order_and_record_their_provenance(pipeline):
    assert (pipeline.ran, pipeline.result()) == (["double", "total"], 3)
    made = open_atlas(pipeline.folder).manifest.artefacts["doubled"]
    assert (made.stage, made.sources) == ("double", ["counter"])
    assert (made.parameters, made.samples) == ({"factor": 2}, {"rows": 1})


def test_unchanged_stages_are_skipped_and_impossible_ones_explained(pipeline):
    assert pipeline.build(1) == {
        "double": "up to date",
        "total": "up to date",
        "impossible": "skipped: needs vectors",
    }


def test_a_changed_input_reaches_later_stages_and_old_files_go(pipeline):
    (pipeline.folder / "notes.parquet").write_text("the user's own")
    pipeline.build(5)
    assert pipeline.result() == 11
    assert len(list(pipeline.folder.glob("*.parquet"))) == 3


def test_a_named_stage_runs_again_but_the_same_output_disturbs_nothing(pipeline):
    pipeline.build(1, force=["double"])
    assert pipeline.ran == ["double"]
    with pytest.raises(InputError, match="Choose from total, double"):
        pipeline.build(1, force=["treble"])


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError("No space left"), AtlasError)],
)
def test_an_interrupted_build_harms_nothing_and_resumes(pipeline, failure, raised):
    pipeline.failure = failure
    with pytest.raises(raised):
        pipeline.build(5)
    assert pipeline.result() == 3
    pipeline.failure = None
    pipeline.build(5)
    assert (pipeline.ran, pipeline.result()) == (["total"], 11)


def test_a_build_repairs_a_damaged_file(pipeline):
    next(pipeline.folder.glob("total-*")).write_bytes(b"rot")
    pipeline.build(1)
    assert (pipeline.ran, pipeline.result()) == (["total"], 3)


def test_a_seed_is_copied_not_rebuilt(pipeline, tmp_path):
    pipeline.build(1, tmp_path / "copy", seed=pipeline.folder)
    assert pipeline.ran == []
    assert open_atlas(tmp_path / "copy").table("total")["value"].item() == 3


def test_two_builds_do_not_share_a_folder(pipeline):
    with FileLock(pipeline.folder / ".lock"), pytest.raises(AtlasError, match="Another build"):
        pipeline.build(5)


def test_a_foreign_manifest_is_not_overwritten(tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "a web app"}')
    with pytest.raises(AtlasError, match="not an Isogloss manifest"):
        Pipeline(tmp_path).build(1)
    assert "web app" in (tmp_path / "manifest.json").read_text()
