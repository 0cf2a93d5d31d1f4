"""The neural taggers. The one that does best on COALAS's development set is shipped."""

from dataclasses import asdict

import pandas as pd

from isogloss.atlas.borrowings import NETWORK, fast_tagger
from isogloss.borrowings import designs, recipes
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, VALIDATION
from isogloss.evaluation import borrowings

ALONE, JOINED = "alone", "with the CRF"


def run(build: Build) -> None:
    from isogloss.borrowings import joint, network

    tagged, fast, rows = build.read("tagged"), fast_tagger(build.atlas), list[dict]()
    coalas, trainer = tagged["coalas"], recipes.Recipes(tagged, build.progress)

    def tried(name: str, trained: recipes.Trained, *splits: str) -> tuple[dict, dict, list]:
        """Its F1 on the development set, alone and joined, its arrays and its curve."""
        tagger = joint.JointTagger(fast, network.Network.from_arrays(trained[0]))
        tagger.network.remembered, scores = {}, {}
        for model in (ALONE, JOINED):
            tagger = tagger.fitted(coalas[VALIDATION], is_alone=model == ALONE)
            for split in (*splits, VALIDATION):
                sides = map(borrowings.all_spans, (coalas[split], tagger.retagged(coalas[split])))
                found = borrowings.rows("coalas", name, *sides)
                rows.extend(row | {"model": model, "split": split} for row in found)
            scores[model] = found[0]["score"]
        return scores, joint.saved(trained[0], tagger.weights), trained[1]

    brief = {n: tried(n, trainer.tuned(n, is_brief=True))[0][ALONE] for n in recipes.TRIALS}
    tuned = trainer.tuned(max(brief, key=brief.__getitem__), is_brief=False)
    finalists = [tried(name, own, TEST) for name, own in [("encoder", tuned), *trainer.bilstms()]]
    _, arrays, curve = max(finalists, key=lambda finalist: finalist[0][JOINED])
    build.write(NETWORK, arrays)
    build.write("tagger_curves", pd.DataFrame(curve).round(4).assign(model="tagger", language="es"))
    build.write("tagger_trial_scores", pd.DataFrame(rows).assign(task="tagger trials"))


STAGE = Stage(
    "tagger_network",
    run,
    needs=("tagged", "tagger"),
    parameters={"tuning": asdict(designs.TUNING), "bilstm": asdict(designs.BILSTM_TRAINING)},
    is_slow=True,
)
