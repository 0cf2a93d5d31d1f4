"""Finding a column by its usual names in English, Spanish and Portuguese."""

from collections.abc import Collection, Mapping, Sequence

from isogloss.errors import InputError
from isogloss.text.spelling import plain_name

TEXT, ID, GROUP, AUTHOR, URL, DATE, GENRE = "text", "id", "group", "author", "url", "date", "genre"
COUNTRY_NAMES = "country, pais, country code, codigo de pais, pais de origen, pais de origem"
VARIETY_NAMES = f"group, grupo, variety, variedad, variedade, dialect, dialeto, {COUNTRY_NAMES}"
PLACE_NAMES = "region, regiao, city, ciudad, cidade, state, estado, province, provincia"
TWEET_NAMES = "tweet, tweets, tuit, tuits, tuite, full text, tweet text"
# A later tier is looked at only if no name of an earlier one is there.
_USUAL = {
    TEXT: (
        "text, texto",
        f"texts, textos, content, contenido, conteudo, {TWEET_NAMES}",
        "message, mensaje, mensagem, sentence, frase, oracion, sentenca, paragraph, parrafo, "
        "paragrafo, comment, comentario, post, body, cuerpo, corpo, transcription, transcripcion, "
        "transcricao",
        "word, palabra, palavra",
    ),
    ID: ("id", "identifier, identificador, doc id, document id, tweet id, warc record id"),
    GROUP: (
        VARIETY_NAMES,
        f"label, etiqueta, rotulo, decade, decada, {PLACE_NAMES}",
    ),
    AUTHOR: (
        "user id, author id",
        "author, autor, autora, user, usuario, utilizador, speaker, hablante, falante, informante, "
        "username, screen name",
    ),
    URL: ("url, warc target uri", "uri, link, enlace"),
    DATE: ("year, ano, anio", "date, fecha, data, created at"),
    GENRE: ("genre, genero textual, tipo de texto",),
}
ROLES = tuple(_USUAL)
# By role, the column that a user named.
Named = Mapping[str, str]


class NoTextError(InputError):
    """A table has no column of text. Among other files, it is counted and passed over."""


def is_among(name: str, usual: str) -> bool:
    return plain_name(name) in usual.split(", ")


def column(names: Collection[str], role: str, named: Named, where: str) -> str | None:
    """
    >>> column(["Nº", "PAÍS ", "Texto"], GROUP, {}, "a.csv, row 1")
    'PAÍS '
    """
    found = candidates(list(names), role, named.get(role))
    if len(found) > 1:
        raise InputError(
            f"{where} has more than one column that could be the {role}: {listed(found)}. Rename "
            f"the others, or name one with --{role}-column."
        )
    return found[0] if found else None


def candidates(names: Sequence[str], role: str, named: str | None) -> list[str]:
    if names.count(exact := named or role) == 1 and (named or role in (TEXT, ID)):
        return [exact]
    for number, tier in enumerate([plain_name(named)] if named else _USUAL[role]):
        found = [name for name in names if name and is_among(name, tier)]
        # A nested field goes by its last part only where that is plain: OSCAR has a `label`.
        if not found and (named or (number == 0) != (role == ID)):
            found = [name for name in names if is_among(name.rpartition(".")[2], tier)]
        if found:
            return found
    return []


def listed(names: Collection[str]) -> str:
    shown = [f'"{name:.40}"' for name in names if name]
    return ", ".join(shown[:20]) + ", …" * (len(shown) > 20) or "none"
