"""How CEREAL labels a document: by its address, or else by a vote."""

from collections.abc import Mapping
from urllib.parse import urlsplit

from isogloss.files.groups import MIX

_DOMAINS = "ad ar bo cl co cr cu do ec es gq gt hn mx ni pa pe ph pr py sv us uy ve"
DOMAINS = frozenset(_DOMAINS.split())
# Each also has the class MIX, of all other countries.
TASKS = {"3C": ("es", "mx"), "4C": ("cl", "es", "mx"), "5C": ("ar", "cl", "es", "mx")}
TRAINING_WORDS = range(80, 3001)


def site(url: str) -> str:
    try:
        return (
            urlsplit(url if "://" in url[:12] else f"//{url.lstrip('/')}").hostname or ""
        ).rstrip(".")
    except ValueError:
        return ""


def domain_country(url: str) -> str | None:
    """
    >>> [domain_country(u) for u in ("HTTP://www.Unam.MX:80", "a.com.ar/x", "http://a.com/b.es/")]
    ['mx', 'ar', None]
    """
    name, _, domain = site(url).rpartition(".")
    return domain if name and domain in DOMAINS else None


def vote(answers: Mapping[str, str]) -> str:
    """CEREALex: an Argentina from 5C stands, and any other country needs two votes.

    >>> vote({"3C": "es", "4C": "es", "5C": "ar"}), vote({"3C": "mix", "4C": "cl", "5C": "mx"})
    ('ar', 'mix')
    """
    if answers.get("5C") == "ar":
        return "ar"
    votes = list(answers.values())
    return next((country for country in votes if votes.count(country) >= 2), MIX)
