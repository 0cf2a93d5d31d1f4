"""What a script in precompute/ declares, and what it is given to work with."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import pandas as pd
from tqdm import tqdm

from isogloss.atlas.folder import Arrays, Atlas
from isogloss.atlas.writer import AtlasWriter
from isogloss.corpus.corpus import Corpus
from isogloss.corpus.documents import Document
from isogloss.corpus.splits import apply_splits


@dataclass(frozen=True)
class Stage:
    """`needs` and `uses` name corpus inputs or other stages; without a need it cannot run.

    Raise `version` when the code changes what the stage writes. A stage that `is_slow` runs only
    when it is named, and is otherwise kept as it was. `run` raises UnsupportedError, before it
    writes anything, to be skipped.
    """

    name: str
    run: Callable[[Build], None]
    needs: tuple[str, ...]
    uses: tuple[str, ...] = ()
    parameters: Mapping[str, Any] = field(default_factory=dict)
    version: int = 1
    is_slow: bool = False


@dataclass(frozen=True)
class Build:
    stage: Stage
    corpus: Corpus
    writer: AtlasWriter
    on_report: Callable[[str], None] | None

    @property
    def atlas(self) -> Atlas:
        """What earlier stages have written."""
        return self.writer.atlas

    def read(self, name: str) -> Any:
        """A declared corpus input, or None if the corpus lacks it."""
        if name not in self.stage.needs + self.stage.uses:
            raise KeyError(f"Stage {self.stage.name} reads {name} without declaring it")
        return self.corpus[name].value if name in self.corpus else None

    def sources_of(self, *inputs: str) -> list[str]:
        return [s for name in inputs if name in self.corpus for s in self.corpus[name].sources]

    def sources_behind(self, *artefacts: str) -> list[str]:
        return [s for name in artefacts for s in self.atlas.manifest.artefacts[name].sources]

    def documents(self, *splits: str) -> list[Document]:
        documents = apply_splits(self.read("texts"), self.atlas.table("documents"))
        return [document for document in documents if document.split in splits]

    def report(self, line: str) -> None:
        if self.on_report:
            self.on_report(line)

    def progress[Item](self, items: Iterable[Item], label: str) -> Iterable[Item]:
        return tqdm(items, f"  {label}", leave=False, disable=not self.on_report, mininterval=0.5)

    def write(
        self,
        name: str,
        content: pd.DataFrame | Arrays,
        *,
        sources: Iterable[str] | None = None,
        **samples: int,
    ) -> None:
        """Add a table or model. `sources` defaults to those of all the stage's inputs."""
        if sources is None:
            sources = self.sources_of(*self.stage.needs, *self.stage.uses)
        self.writer.add(
            name,
            content,
            stage=self.stage.name,
            sources=sorted(set(sources)),
            parameters=self.stage.parameters,
            samples=samples,
        )
