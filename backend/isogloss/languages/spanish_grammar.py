"""Grammar that marks the varieties of Spanish.

Most variants are closed lists of the same common words. That misses many uses, but misses them
alike in every variant, so their shares can be compared.
"""

from isogloss.languages.language import Variable


def _any(words: str, *endings: str) -> str:
    return "|".join(word + ending for word in words.split() for ending in endings or [""])


def _each(words: str, *endings: str) -> tuple[str, ...]:
    return tuple(_any(words, *endings).split("|"))


_PARTICIPLES = "dicho hecho visto tenido podido puesto dado querido llegado pasado"
# Of the third person only: "llegué" and "pasé" lose their accents too often.
_PRETERITES = "dijo hizo vio tuvo pudo puso dio quiso llegó pasó"
_PLURAL_PRETERITES = "dijeron hicieron vieron tuvieron pudieron pusieron dieron llegaron pasaron"
# Not quisiera, a fixed courtesy, or fuera, also an adverb.
_SUBJUNCTIVE_STEMS = "hubie tuvie pudie estuvie hicie dije supie vinie pusie"
# Their diminutives name nothing else, as bolsillo and manzanilla do.
_MASCULINE_STEMS = "rat moment poqu perr minut cuent pront"
_FEMININE_STEMS = "fot vuelt ahor cerqu"
_PLAIN = "rato momento poco perro minuto cuento pronto foto vuelta ahora cerca"


def _diminutives(suffix: str) -> tuple[str, ...]:
    return _each(_MASCULINE_STEMS, f"{suffix}o") + _each(_FEMININE_STEMS, f"{suffix}a")


VARIABLES = {
    "Verbs of vos and tú": Variable(
        "The present of six common verbs, said to one person. Chile has a voseo of its own.",
        {
            "tenés": (_any("tenés querés podés sos pensás entendés tenes queres podes"),),
            "tienes": (_any("tienes quieres puedes eres piensas entiendes"),),
            "tenís": (_any("tenís querís podís erís pensái entendís queris podis pensai"),),
        },
        {
            "tenés": _each("tenes queres podes pensas entendes"),
            "tienes": _each("tienes quieres puedes piensas entiendes"),
            "tenís": _each("teni queris podis pensai entendis"),
        },
    ),
    "Vos, tú or usted": Variable(
        "The singular pronoun of address. Tú without its accent cannot be told from tu, and is "
        "missed, so its share runs low in tweets.",
        {"vos": ("vos",), "tú": ("tú",), "usted": ("usted|ud",)},
    ),
    "Pronoun with its verb": Variable(
        "A pronoun of address straight before one of five common verbs. It shows usted, whose verb "
        "alone could be anybody's.",
        {
            "vos tenés": ("vos tenés|querés|podés|sos|sabés|tenes|queres|podes|sabes",),
            "tú tienes": ("tú|tu tienes|quieres|puedes|eres|sabes",),
            "usted tiene": ("usted|ud tiene|quiere|puede|es|sabe",),
        },
    ),
    "Vosotros or ustedes": Variable(
        "The plural pronoun of address.",
        {"vosotros": ("vosotros|vosotras",), "ustedes": ("ustedes|uds",)},
        {"vosotros": _each("vosotros vosotras"), "ustedes": _each("ustedes uds")},
    ),
    "Verbs of vosotros and ustedes": Variable(
        "Any verb in -áis or -éis, against ustedes with a common verb. The second needs its "
        "pronoun to be seen, so its share runs low everywhere.",
        {
            "tenéis": ("*áis|*éis|sois|vais|!dieciséis|!veintiséis|!máis|!páis|!séis",),
            "ustedes tienen": ("ustedes|uds tienen|quieren|pueden|son|saben|van|están|han|creen",),
        },
    ),
    "Compound perfect": Variable(
        "Ha dicho against dijo: the third person of ten common verbs, whatever their sense.",
        {
            "ha dicho": (f"ha|han {_any(_PARTICIPLES)}",),
            "dijo": (_any(f"{_PRETERITES} {_PLURAL_PRETERITES} quisieron"),),
        },
    ),
    "Diminutive suffix": Variable(
        "The suffix on eleven common words whose diminutives mean nothing else.",
        {f"rat{suffix}o": ("|".join(_diminutives(suffix)),) for suffix in ("it", "ic", "ill")},
        {f"rat{suffix}o": _diminutives(suffix) for suffix in ("it", "ic", "ill")},
    ),
    "Diminutive or plain": Variable(
        "How often eleven common words take -ito.",
        {"ratito": ("|".join(_diminutives("it")),), "rato": (_any(_PLAIN),)},
        {"ratito": _diminutives("it"), "rato": _each(_PLAIN)},
    ),
    "Subjunctive in -ra or -se": Variable(
        "The imperfect subjunctive of nine irregular verbs.",
        {
            "tuviera": (_any(_SUBJUNCTIVE_STEMS, "ra", "ras", "ran"),),
            "tuviese": (_any(_SUBJUNCTIVE_STEMS, "se", "ses", "sen"),),
        },
        {
            "tuviera": _each(_SUBJUNCTIVE_STEMS, "ra", "ras", "ran"),
            "tuviese": _each(_SUBJUNCTIVE_STEMS, "se", "ses", "sen"),
        },
    ),
}
