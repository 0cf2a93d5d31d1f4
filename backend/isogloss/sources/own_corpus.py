"""A user's own texts, as a corpus to build an atlas from."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from isogloss import limits
from isogloss.corpus.corpus import Corpus, Input, corpus_of
from isogloss.corpus.documents import RECENT_YEAR, Document, since
from isogloss.corpus.groups import Group
from isogloss.errors import InputError, SourceError, UnsupportedError
from isogloss.files import columns, groups
from isogloss.files.columns import AUTHOR, GENRE, TEXT
from isogloss.files.reading import Reader, Row
from isogloss.geography.outlines import has_outline
from isogloss.identify.language_gate import LanguageGate
from isogloss.languages import LANGUAGES, all_groups
from isogloss.languages.countries import country_code, country_name
from isogloss.lexicon import own_tweets
from isogloss.lexicon.collections import TWEETS
from isogloss.sources.catalogue import SOURCES
from isogloss.sources.default_corpus import default_corpus
from isogloss.text.batches import batches
from isogloss.text.paragraphs import unwrapped
from isogloss.text.spelling import plain_name, strip_accents
from isogloss.text.tokens import tokenise

DEFAULT_GENRE = "texts"
_TWEET_GENRES = "tweets, tweet, tuits, tuit, twitter, tuites"
_TWEET_CHARACTERS, _TWEET_SIGN = 560, re.compile(r"(?<!\w)[@#]\w")
_REFERENCES = ("dictionaries", "general_dictionary", "weat_lists")


def own_corpus(
    path: Path,
    reader: Reader,
    gate: LanguageGate,
    *,
    genre: str | None,
    report: Callable[[str], None],
) -> Corpus:
    """Every row that is not used is counted in `reader.left_out`."""
    rows = _rows(path, reader)
    by_path = groups.path_groups({row.path for row in rows})
    is_named = columns.GROUP in reader.named
    labels = [
        groups.written_group(reader, row)
        if reader.column(row, columns.GROUP) or (is_named and row.fields)
        else by_path.get(row.path)
        for row in rows
    ]
    if len(set(labels) - {None}) < 2:
        raise _too_few_groups(path, reader)
    named, by_label = _groups(labels, _languages(rows, gate), rows, reader)
    # A name of the catalogue would claim that source's credit, and a space parts two names.
    source = re.sub(r"\s", "_", path.resolve().name) + "/" * (path.resolve().name in SOURCES)
    usual_genre = genre or (TWEETS if _are_tweets(rows, reader) else DEFAULT_GENRE)
    documents = [
        Document(
            id=f"{number}/{row.id}",
            source=source,
            author=reader.value(row, AUTHOR).casefold() or f"text {number}",
            language=group.language if group else language,
            group=group.id if group else None,
            genre=_genre(genre or _written_genre(reader, row) or usual_genre),
            text="\n".join(filter(None, map(str.strip, unwrapped(row.text).splitlines()))),
            year=groups.year_of(reader, row),
        )
        for number, (row, group, language) in enumerate(by_label, 1)
    ]
    # Older texts are left out of comparisons, which must not lose a whole group.
    if {d.group for d in since(documents, RECENT_YEAR)} != {d.group for d in documents}:
        documents = [replace(document, year=None) for document in documents]

    more: Corpus = {}
    if any(d.genre == TWEETS for d in documents) and any(
        reader.column(row, AUTHOR) for row in rows
    ):
        report("These are tweets with users, so they are cleaned as Tellez et al. 2023 did.")
        tweets = [document for document in documents if document.genre == TWEETS]
        ratios = own_tweets.local_ratios(tweets)
        more["local_ratios"] = Input((source,), ratios.to_csv(), lambda: ratios)
        documents = [d for d in documents if d.genre != TWEETS] + own_tweets.by_user(
            tweets, reader.left_out
        )
    sizes = Counter(document.group for document in documents)
    named = [group for group in named if sizes[group.id]]
    if len(named) < 2:
        raise _too_few_groups(path, reader)
    if all(group.outline and group.language == "es" for group in named):
        more |= {name: _optional(default_corpus(progress=True)[name]) for name in _REFERENCES}
    return corpus_of(named, documents) | more


def _rows(path: Path, reader: Reader) -> list[Row]:
    rows, characters = [], 0
    for row in reader.rows(path):
        if (characters := characters + len(row.text)) > limits.CORPUS_CHARACTERS:
            raise InputError(
                f"{path} has over {limits.CORPUS_CHARACTERS:,} characters, about 50 million words, "
                "which is what a build can hold in memory. Give it a sample."
            )
        rows.append(row)
    if not rows:
        raise InputError(f"{path} has no texts.")
    return rows


def _languages(rows: Sequence[Row], gate: LanguageGate) -> list[list[str] | None]:
    """Those of ours that each text could be in, the likeliest first. None if it has no words."""
    found: list[list[str] | None] = []
    for batch in batches(rows, lambda row: len(row.text)):
        tokens = tokenise([row.text for row in batch])
        possible = {code: gate.could_be(tokens, code) for code in LANGUAGES}
        for number, best in enumerate(gate.identify(tokens)):
            own = [code for code in LANGUAGES if code == best or possible[code][number]]
            found.append(sorted(own, key=lambda code: code != best) if best else None)
    return found


def _groups(
    labels: Sequence[str | None],
    languages: Sequence[list[str] | None],
    rows: Sequence[Row],
    reader: Reader,
) -> tuple[list[Group], list[tuple[Row, Group | None, str]]]:
    """The groups, and the rows that are in their group's language, which is that of most of it."""
    distinct = list(dict.fromkeys(filter(None, labels)))
    codes = {label: country_code(label) for label in distinct}
    are_countries = groups.has_countries(reader, rows[0], distinct)
    # Signs stay, since <30 is not >30.
    keys = {
        label: (are_countries and codes[label])
        or re.sub(r"[\s_|-]+", "-", strip_accents(label).casefold())
        for label in distinct
    }
    if len(set(keys.values())) > limits.CORPUS_GROUPS:
        raise InputError(
            f"There are {len(set(keys.values())):,} groups, such as "
            f"{columns.listed(distinct[:3])}, "
            f"and the limit is {limits.CORPUS_GROUPS}. Name another column with --group-column."
        )
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for label, possible, row in zip(labels, languages, rows, strict=True):
        if label and possible:
            votes[keys[label]][possible[0]] += len(row.text)
    known, found = {group.id: group for group in all_groups()}, dict[str, Group]()
    for label, key in keys.items():
        for language, _ in votes[key].most_common(key not in found):
            if key == codes[label]:
                tag = f"{language}-{key}"
                name = known[tag].label if tag in known else country_name(key)
                found[key] = Group(tag, name, language, key if has_outline(key) else None)
            else:
                found[key] = Group(key, label, language)

    spoken, kept = {group.language for group in found.values()}, []
    for label, possible, row in zip(labels, languages, rows, strict=True):
        group = found.get(keys[label]) if label else None
        expected = {group.language} if group else spoken
        if language := next((code for code in possible or () if code in expected), ""):
            kept.append((row, group, language))
            reader.left_out["text(s) of no group, in every comparison"] += not group
        else:
            lack = "with no words" if possible is None else "in another language than their group"
            reader.left_out[f"text(s) {lack}"] += 1
    return sorted(found.values(), key=lambda group: group.id), kept


def _are_tweets(rows: Sequence[Row], reader: Reader) -> bool:
    is_so_named = columns.is_among(reader.column(rows[0], TEXT) or "", columns.TWEET_NAMES)
    signs = sum(bool(_TWEET_SIGN.search(row.text)) for row in rows)
    are_short = all(len(row.text) <= _TWEET_CHARACTERS for row in rows)
    return are_short and (is_so_named or 10 * signs > len(rows))


def _too_few_groups(path: Path, reader: Reader) -> InputError:
    return InputError(
        f"{path} has under two groups to compare. Add a column such as country, name one with "
        f"--group-column, or put each group in a folder. {reader.summary()}".strip()
    )


def _written_genre(reader: Reader, row: Row) -> str:
    """None where genres are the groups, since groups are compared within a genre."""
    is_group = reader.column(row, GENRE) == reader.column(row, columns.GROUP)
    return "" if is_group else reader.value(row, GENRE)


def _genre(written: str) -> str:
    return (
        TWEETS if columns.is_among(written, _TWEET_GENRES) else plain_name(written) or DEFAULT_GENRE
    )


def _optional(source: Input) -> Input:
    """Without a network, the stages that need it are skipped."""

    def load() -> Any:
        try:
            return source.value
        except SourceError as error:
            raise UnsupportedError(str(error)) from error

    return Input(source.sources, source.digest, load)
