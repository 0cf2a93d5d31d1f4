"""How much each encoder counts beside the fast model, at each length of text."""

from dataclasses import asdict

from isogloss.atlas.models import fusion_name, load_classifier, variety_encoder
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import VALIDATION
from isogloss.evaluation.held_out import ENCODER_SAMPLES, thinned
from isogloss.training import fusing


def run(build: Build) -> None:
    validation = thinned(build.documents(VALIDATION), ENCODER_SAMPLES)
    for language, model in build.progress(load_classifier(build.atlas).models.items(), "languages"):
        documents = [d for d in validation if d.language == language]
        fusion = fusing.fit_fusion(model, variety_encoder(build.atlas, language), documents)
        sources = {document.source for document in documents}
        build.write(
            fusion_name(language), asdict(fusion), sources=sources, documents=len(documents)
        )


STAGE = Stage(
    "fusion",
    run,
    needs=("texts", "splits", "language_gate", "fast_model", "encoders"),
    parameters={"lengths": fusing.LENGTHS, "samples": ENCODER_SAMPLES},
    is_slow=True,
)
