"""Two encoders that are trained only to be measured: one on news alone, one without a country."""

import pandas as pd

from isogloss.atlas import models
from isogloss.building.stage import Build, Stage
from isogloss.corpus.documents import TEST, TRAINING, VALIDATION
from isogloss.encoders import recipes
from isogloss.encoders.settings import SHIPPED
from isogloss.evaluation.held_out import sampled
from isogloss.identify.classifier import Classifier
from isogloss.training.trainer import language_trainer

UNREAD, UNREAD_SHARE, SAMPLE = "es-CL", 0.08, 50


def run(build: Build) -> None:
    from isogloss.evaluation import encoders

    documents, tests = build.documents(TRAINING, VALIDATION), build.documents(TEST)
    arrays, _ = recipes.news_only(documents).trained(SHIPPED, build.progress)
    news = pd.DataFrame(encoders.portuguese_rows(encoders.Remembering.from_arrays(arrays), tests))

    others = [document for document in documents if document.group != UNREAD]
    arrays, _ = recipes.shipped(others, "es", UNREAD_SHARE).trained(SHIPPED, build.progress)
    encoder = encoders.Remembering.from_arrays(arrays)
    trainer = language_trainer(
        "es",
        build.read("groups"),
        build.documents(TRAINING),
        build.atlas.table("names"),
        tweet_counts=build.read("tweet_counts"),
        web_ranks=build.read("web_ranks"),
        progress=build.progress,
    )
    gate = models.load_classifier(build.atlas).gate
    fast = Classifier(gate, {"es": trainer.model_without_variety(UNREAD)})
    joint = models.load_joint_classifier(build.atlas, fast, lambda _: encoder)
    classifiers = {
        models.FAST: fast,
        models.TRANSFORMER: joint,
        encoders.ALONE: encoders.EncoderAlone(**vars(joint)),
    }
    own = sampled([document for document in tests if document.group == UNREAD], SAMPLE)
    unread = pd.DataFrame(encoders.unread_country(classifiers, own))
    build.write(
        "trial_scores", pd.concat([news.assign(model="news only"), unread]).assign(split=TEST)
    )


STAGE = Stage(
    "encoder_trials",
    run,
    needs=(
        "groups",
        "texts",
        "tweet_counts",
        "web_ranks",
        "splits",
        "names",
        "fast_model",
        "fusion",
    ),
    parameters={"unread": UNREAD, "share_of_the_diet": UNREAD_SHARE, "sample_a_source": SAMPLE},
    is_slow=True,
)
