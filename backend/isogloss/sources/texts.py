"""Readers that turn each source of running text into documents."""

import csv
import html
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePosixPath

from lxml import etree

from isogloss.corpus.documents import TEST, Document
from isogloss.sources.download import Files

_COUNTRY_CODES = {
    "argentina": "AR",
    "chile": "CL",
    "colombia": "CO",
    "mexico": "MX",
    "peru": "PE",
    "spain": "ES",
    "venezuela": "VE",
}
# NTREX's "spa" reference names no country, so it counts as Spanish of no known variety.
_NTREX_TAGS = {
    "por": "pt-PT",
    "por-BR": "pt-BR",
    "spa": "es",
    "spa-MX": "es-MX",
    "eng": "en",
    "fra": "fr",
    "glg": "gl",
    "cat": "ca",
    "ita": "it",
    "ron": "ro",
    "deu": "de",
    "nld": "nl",
    "eus": "eu",
}
_HANDLE = re.compile(r"(?<!\w)@\w+")
_DETACHED_CLOSER = re.compile(r" (?=[.,;:?!)])|(?<=[¿¡(]) ")


def _language_and_group(tag: str) -> tuple[str, str | None]:
    language, _, country = tag.partition("-")
    return language.lower(), f"{language.lower()}-{country}" if country else None


def _one_a_line(segments: Iterable[str]) -> str:
    return "\n".join(filter(None, (" ".join(segment.split()) for segment in segments)))


def _lines(content: bytes) -> list[str]:
    return [line.decode("utf-8-sig") for line in content.splitlines()]


def parse_xml(content: bytes) -> etree._Element:
    # One blog is not well-formed.
    return etree.fromstring(content, etree.XMLParser(recover=True, resolve_entities=False))


def hispablogs(files: Files) -> Iterator[Document]:
    seen_posts: set[str] = set()
    # Test blogs sort first, so a post in both splits is dropped from training.
    for path in sorted(path for path in files if path.endswith(".xml")):
        *_, split, country, name = PurePosixPath(path).parts
        blog = parse_xml(files[path])
        posts = [html.unescape(post.text or "") for post in blog.iter("content")]
        kept = [post for post in dict.fromkeys(posts) if split == "test" or post not in seen_posts]
        seen_posts.update(posts)
        yield Document(
            id=f"hispablogs/{split}/{name[:12]}",
            source="hispablogs",
            author=blog.get("url"),
            language="es",
            group=f"es-{country.upper()}",
            genre="blogs",
            text=_one_a_line(kept),
            split=TEST if split == "test" else None,
        )


def pan17(files: Files) -> Iterator[Document]:
    for folder, separator in (("training", ";"), ("test", ":::")):
        for line in filter(None, _lines(files[f"{folder}/truth.txt"])):
            author, *_, country = line.split(separator)
            tweets = parse_xml(files[f"{folder}/{author}.xml"]).iter("document")
            texts = (_HANDLE.sub("@user", html.unescape(tweet.text or "")) for tweet in tweets)
            yield Document(
                id=f"pan17/{author[:12]}",
                source="pan17",
                author=author,
                language="es",
                group=f"es-{_COUNTRY_CODES[country]}",
                genre="tweets",
                text=_one_a_line(texts),
                split=TEST if folder == "test" else None,
            )


def activ_es(files: Files) -> Iterator[Document]:
    for path in sorted(path for path in files if path.endswith(".run")):
        _, country, year, *_, film = PurePosixPath(path).stem.split("_")
        dialogue = _DETACHED_CLOSER.sub("", " ".join(files[path].decode().split()))
        yield Document(
            id=f"activ-es/{country}/{film}",
            source="activ-es",
            author=f"film {film}",
            language="es",
            group=f"es-{_COUNTRY_CODES[country.lower()]}",
            genre="film",
            text=re.sub(r"(?<=[.?!]) (?=[¿¡A-ZÁÉÍÓÚ])", "\n", dialogue),
            year=int(year),
        )


def _news_item(source: str, name: str, tag: str, text: str, split: str | None = None) -> Document:
    language, group = _language_and_group(tag)
    key = f"{source}/{name}"
    return Document(key, source, key, language, group, "news", _one_a_line([text]), split)


def dsl_tl(files: Files) -> Iterator[Document]:
    """Its dev files are our test set. A sentence that fits both varieties has no group."""
    for path in sorted(path for path in files if "/EN-" not in path):
        part = PurePosixPath(path).stem
        rows = csv.reader(io.StringIO(files[path].decode(), newline=""), delimiter="\t")
        for number, (_, text, tag) in enumerate(rows):
            split = TEST if part.endswith("dev") else None
            yield _news_item("dsl-tl", f"{part}/{number}", tag, text, split)


def _dslcc(source: str, files: Files) -> Iterator[Document]:
    for path in sorted(path for path in files if re.search(r"/test(-ne)?-gold\.txt$", path)):
        for number, line in enumerate(_lines(files[path])):
            text, _, tag = line.rpartition("\t")
            if tag.startswith(("es-", "pt-")):
                yield _news_item(source, f"{PurePosixPath(path).stem}/{number}", tag, text)


def bosque(files: Files) -> Iterator[Document]:
    marker = "# text = "
    for path in sorted(path for path in files if path.endswith(".conllu")):
        name = PurePosixPath(path).stem
        lines = _lines(files[path])
        yield Document(
            id=f"bosque/{name}",
            source="bosque",
            author=f"bosque/{name}",
            language="pt",
            group="pt-BR" if name.startswith("CF") else "pt-PT",
            genre="news",
            text=_one_a_line(line[len(marker) :] for line in lines if line.startswith(marker)),
        )


def frmt(files: Files) -> Iterator[Document]:
    for path in sorted(files):
        _, bucket, part, _, tag = PurePosixPath(path).stem.split("_")
        for number, line in enumerate(_lines(files[path])):
            yield Document(
                id=f"frmt/{bucket}/{part}/{number}/{tag}",
                source="frmt",
                author=f"frmt/{bucket}/{part}/{number}",
                language="pt",
                group=tag,
                genre="translations",
                text=_one_a_line([line.partition("\t")[2]]),
                split=TEST if part == "test" else None,
            )


def ntrex(files: Files) -> Iterator[Document]:
    articles = _lines(files["DOCUMENT_IDS.tsv"])
    for path in sorted(path for path in files if path.startswith("NTREX-128/")):
        tag = _NTREX_TAGS[path.split(".")[-2]]
        language, group = _language_and_group(tag)
        sentences: dict[str, list[str]] = {}
        for article, sentence in zip(articles, _lines(files[path]), strict=True):
            sentences.setdefault(article, []).append(unicodedata.normalize("NFC", sentence))
        for article, lines in sentences.items():
            yield Document(
                id=f"ntrex/{article}/{tag}",
                source="ntrex",
                author=f"ntrex/{article}",
                language=language,
                group=group,
                genre="translations",
                text=_one_a_line(lines),
            )


# Of two copies of a text the earlier is kept, so speakers' labels (DSL-TL) precede outlets'.
READERS: dict[str, Callable[[Files], Iterator[Document]]] = {
    "hispablogs": hispablogs,
    "pan17": pan17,
    "activ-es": activ_es,
    "dsl-tl": dsl_tl,
    "dslcc-1": lambda files: _dslcc("dslcc-1", files),
    "dslcc-2": lambda files: _dslcc("dslcc-2", files),
    "bosque": bosque,
    "frmt": frmt,
    "ntrex": ntrex,
}
