"""Loading what the pages need before the first click asks for it."""

import time
from contextlib import suppress

from isogloss.atlas import borrowings, catalogue, surveys, words
from isogloss.atlas.folder import open_atlas
from isogloss.atlas.models import fast_classifier
from isogloss.errors import IsoglossError
from isogloss.identify.language_gate import letter_model
from isogloss.lexicon.collections import TWEETS

_FIRST_PAGE_SECONDS = 3


def warm_up() -> None:
    # A page that needs what failed meets the same error, and shows it.
    with suppress(IsoglossError):
        atlas = open_atlas()
        languages = catalogue.collection_languages(atlas)
        # The rest can wait until the browser has drawn the first page, which needs the processor.
        time.sleep(_FIRST_PAGE_SECONDS)
        fast_classifier(atlas)
        for collection, language in languages.items():
            words.names(atlas, language)
            words.common_words(atlas, collection)
        letter_model()
        if TWEETS in languages:
            words.names(atlas, languages[TWEETS], TWEETS)
        if atlas.has(borrowings.CRF):
            list(borrowings.fast_tagger(atlas).spans(["Un podcast."]))
        if surveys.has_survey(atlas) and surveys.is_at_hand():
            surveys.survey().search("")
