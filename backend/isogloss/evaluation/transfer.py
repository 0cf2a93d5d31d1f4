"""How the fast model fares on a country or a genre that it was given no text of."""

from collections.abc import Iterator, Sequence

from isogloss.corpus.documents import Document
from isogloss.evaluation.held_out import Row
from isogloss.evaluation.varieties import by_length
from isogloss.identify.classifier import Classifier
from isogloss.identify.language_gate import LanguageGate
from isogloss.identify.varieties import VarietyModel
from isogloss.training.trainer import Trainer


def transfer_rows(
    trainer: Trainer, gate: LanguageGate, documents: Sequence[Document]
) -> Iterator[Row]:
    """`documents` are one language's validation and test documents."""

    def rows(model: VarietyModel, own: list[Document], task: str, texts: str) -> Iterator[Row]:
        classifier = Classifier(gate, {documents[0].language: model})
        for split in sorted({str(document.split) for document in own}):
            held_out = [document for document in own if document.split == split]
            for row in by_length(classifier, held_out, task=task, texts=texts):
                yield {"split": split, **row}

    labelled = [document for document in documents if document.group]
    for variety in trainer.varieties_to_hide():
        model = trainer.model_without_variety(variety)
        own = [document for document in labelled if document.group == variety]
        for genre in sorted({document.genre for document in own}):
            in_genre = [document for document in own if document.genre == genre]
            yield from rows(model, in_genre, "hidden country", f"{variety} {genre}")
    for genre in trainer.genres_to_hide():
        own = [document for document in labelled if document.genre == genre]
        yield from rows(trainer.model_without_genre(genre), own, "hidden genre", genre)
