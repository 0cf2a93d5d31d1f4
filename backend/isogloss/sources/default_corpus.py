"""The corpus behind the default atlas."""

from isogloss.corpus.corpus import Corpus, Input, in_memory
from isogloss.corpus.documents import Document
from isogloss.languages import all_groups
from isogloss.sources import emoji_messages, english, tagged, texts, word_lists
from isogloss.sources.catalogue import SOURCES
from isogloss.sources.download import Files, extra_files, source_files

# Raise it when a reader's output changes, so that the stages that read it run again.
READERS_VERSION = 1


def default_corpus(*, full_counts: bool = False, progress: bool = False) -> Corpus:
    """With `full_counts`, Argentina's and Spain's word lists are downloaded, not estimated."""

    def files(name: str) -> Files:
        extras = extra_files(SOURCES[name], progress=progress) if full_counts else {}
        return source_files(SOURCES[name], progress=progress) | extras

    def documents() -> list[Document]:
        return [document for name, read in texts.READERS.items() for document in read(files(name))]

    def pinned(*names: str, extras: bool = full_counts) -> tuple[tuple[str, ...], str]:
        blobs = [blob for name in names for blob in SOURCES[name].extras.values() if extras]
        return names, " ".join([str(READERS_VERSION), *(SOURCES[n].digest for n in names), *blobs])

    return {
        "groups": in_memory(all_groups()),
        "texts": Input(*pinned(*texts.READERS), documents),
        "tweet_counts": Input(
            *pinned("tweet-counts"), lambda: word_lists.tweet_counts(files("tweet-counts"))
        ),
        "web_ranks": Input(*pinned("cereal"), lambda: word_lists.web_ranks(files("cereal"))),
        "emoji_counts": Input(
            *pinned("tweet-counts"), lambda: word_lists.emoji_counts(files("tweet-counts"))
        ),
        "emoji_messages": Input(
            *pinned("emo50k"), lambda: emoji_messages.emoji_messages(files("emo50k"))
        ),
        "survey": Input(*pinned("varilex"), lambda: word_lists.survey(files("varilex"))),
        "dictionaries": Input(
            ("varilex",),
            pinned("cereal", extras=False)[1],
            lambda: word_lists.dictionaries(files("cereal")),
        ),
        "general_dictionary": Input(
            *pinned("muse"), lambda: word_lists.general_dictionary(files("muse"))
        ),
        "english_vectors": Input(
            *pinned("english-vectors"), lambda: english.english_vectors(files("english-vectors"))
        ),
        "weat_lists": Input(*pinned("ca-weat"), lambda: word_lists.weat_lists(files("ca-weat"))),
        "tagged": Input(
            *pinned(*tagged.NAMES),
            lambda: tagged.tagged_sentences({name: files(name) for name in tagged.NAMES}),
        ),
    }
