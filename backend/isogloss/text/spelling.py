"""Spellings as the sources have them."""

import re
import unicodedata

_MARKS = re.compile("[\u0300-\u036f]")
_REPEATS = re.compile(r"(.)\1{2,}")
_NUMBER = re.compile(r"\d+")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())
# Passing over a list of letters is several times as fast as asking what each character is.
_OTHER_MARKS = re.compile(r"[^a-z0-9à-öø-ÿ](?<!\w)")


def strip_accents(text: str) -> str:
    """
    >>> strip_accents("año açúcar")
    'ano acucar'
    """
    return text if text.isascii() else _MARKS.sub("", unicodedata.normalize("NFKD", text))


def fold(word: str) -> str:
    """A lower-case word as the tweet counts spell it: no accents, no letter thrice running.

    >>> fold("sabéeees")
    'sabees'
    """
    return _REPEATS.sub(r"\1\1", _NUMBER.sub("0", strip_accents(word)))


def duplicate_key(text: str) -> str:
    """What two copies of a text share when case, spaces and punctuation differ.

    >>> duplicate_key("¿Qué  tal_2? 😀")
    'quétal2'
    """
    # Most of it is ASCII, which bytes drop many times faster than a pattern.
    codes = text.lower().encode(errors="surrogatepass").translate(None, _ASCII_MARKS)
    return _OTHER_MARKS.sub("", codes.decode(errors="surrogatepass"))


def plain_name(name: str) -> str:
    """
    >>> plain_name(" País_de-Origen ")
    'pais de origen'
    """
    return " ".join(_NOT_ALPHANUMERIC.split(strip_accents(name).lower())).strip()
