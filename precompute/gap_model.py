"""Regional adapters over a masked model, and each one's results on each group's authors."""

import pandas as pd

from isogloss import locations
from isogloss.atlas.regional import GAP_MODEL
from isogloss.atlas.vectors import pooled_space
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.encoders.settings import SHIPPED
from isogloss.evaluation import gaps
from isogloss.filling.questions import comparison, question
from isogloss.filling.samples import LINES, Samples, modelled
from isogloss.languages import LANGUAGES
from isogloss.vectors.space import POOLED


def run(build: Build) -> None:
    from isogloss.filling import training
    from isogloss.filling.model import RegionalModel

    documents = modelled(build.documents(TRAINING, VALIDATION, TEST))
    samples, checkpoints = Samples(documents), locations.checkpoints()
    language, sources = documents[0].language, sorted({own.source for own in documents})
    space = pooled_space(build.atlas, language)
    arrays, curve = training.fit(samples, space, SHIPPED, checkpoints, build.progress)
    model = RegionalModel.from_arrays(arrays)

    rows, cells = list[dict](), list[dict]()
    for split, choice, lines in samples.held_out():
        read = training.read(model, lines, checkpoints, build.progress)
        found, keys = gaps.measured(model, read), {"split": split, "choice": choice}
        cells += [cell | keys for cell in gaps.cells(found, [*model.groups, POOLED], read)]
        for name in (gaps.LOCAL, gaps.SHARED, gaps.BASE):
            rows += gaps.rows(found[name], read.words, read.authors, model=name, **keys)

    asked = map(question, LANGUAGES[language].example_gaps.values())
    examples = [comparison(model, q).assign(before=q.pieces[0], after=q.pieces[1]) for q in asked]
    build.write("gap_examples", pd.concat(examples), sources=sources)
    about = {"language": language, "texts": " ".join(sources)}
    words = int(samples.tokens["is_word"].sum())
    build.write(GAP_MODEL, arrays, sources=sources, words=words, lexicon=len(samples.lexicon))
    build.write("gap_scores", pd.DataFrame(rows).assign(**about), sources=sources)
    build.write("gap_pairings", pd.DataFrame(cells).round(3).assign(**about), sources=sources)
    table = pd.DataFrame(curve).round(4).assign(model=GAP_MODEL, language=language)
    build.write("gap_curves", table, sources=sources)


STAGE = Stage(
    "gap_model",
    run,
    needs=("texts", "splits"),
    uses=("vectors",),
    parameters={"base": SHIPPED.base, "revision": SHIPPED.revision, "lines": LINES},
    is_slow=True,
)
