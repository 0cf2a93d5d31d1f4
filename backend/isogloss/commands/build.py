"""isogloss build"""

from argparse import Namespace
from pathlib import Path

from isogloss import locations
from isogloss.atlas import contexts, models
from isogloss.atlas.folder import open_atlas
from isogloss.atlas.manifest import MANIFEST
from isogloss.atlas.rebuilding import OPTIONS, own_inputs
from isogloss.atlas.writer import readable_manifest
from isogloss.building.estimates import estimate
from isogloss.building.runner import build_atlas
from isogloss.commands.records import reader, report
from isogloss.corpus.corpus import Corpus
from isogloss.corpus.splits import DUPLICATE
from isogloss.errors import AtlasError, InputError
from isogloss.sources.default_corpus import default_corpus
from isogloss.sources.given_vectors import with_vectors
from isogloss.sources.own_corpus import own_corpus

# They owe nothing to a user's texts or vectors.
_TAGGERS = ("tagger", "tagger_network", "tagger_evaluation")


def run(options: Namespace) -> None:
    default, shipped = locations.default_build_folder(), locations.shipped_atlas()
    folder = options.atlas or default
    given = [name for name in OPTIONS.values() if getattr(options, name)]
    if given and folder.resolve() in (default.resolve(), shipped.resolve()):
        raise InputError("Name a folder for the new atlas with --atlas DIR.")
    if options.corpus and folder.resolve().is_relative_to(options.corpus.resolve()):
        raise InputError("The atlas would lie inside its corpus. Name a folder outside it.")
    _refuse_another_kind(folder, given)

    if options.corpus:
        corpus = _own(options, shipped)
    else:
        corpus = default_corpus(full_counts=options.full_counts, progress=True)
    if options.vectors:
        corpus = with_vectors(corpus, options.vectors)
    adopted = list(_TAGGERS) if given else []
    if options.corpus and "dictionaries" in corpus and "given_english" not in corpus:
        adopted.append("english")
    build_atlas(corpus, folder, force=options.stages, seed=shipped, adopted=adopted, report=report)
    atlas = open_atlas(folder)
    if options.corpus:
        contexts.index_own_texts(atlas, corpus["texts"].value)
        if repeats := (atlas.table("documents")["split"] == DUPLICATE).sum():
            report(f"Passed over {repeats:,} text(s) that repeat an earlier one.")
    report(f"The atlas is in {folder}, and in {atlas.database.path}.")


def _own(options: Namespace, shipped: Path) -> Corpus:
    own, gate = reader(options), models.language_gate(open_atlas(shipped))
    corpus = own_corpus(options.corpus, own, gate, genre=options.genre, report=report)
    documents, labels = corpus["texts"].value, [group.label for group in corpus["groups"].value]
    words = sum(len(document.text.split()) for document in documents)
    report(f"Read {len(documents):,} documents and {words:,} words, of {', '.join(labels)}.")
    report(own.summary())
    time = estimate(words, options.stages, has_induction="dictionaries" in corpus)
    report(f"A first build takes {time} on two cores.")
    return corpus


def _refuse_another_kind(folder: Path, given: list[str]) -> None:
    for option, own in own_inputs(readable_manifest(folder / MANIFEST)).items():
        if option not in given:
            raise AtlasError(
                f"The atlas at {folder} was built from {', '.join(sorted(own))}, and this build "
                f"would replace it. Name another folder, or give --{option} again."
            )
