"""Spanish."""

from isogloss.languages.language import Language, countries

_VARIETIES = {
    "AR": "Argentina",
    "BO": "Bolivia",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "CU": "Cuba",
    "DO": "Dominican Republic",
    "EC": "Ecuador",
    "ES": "Spain",
    "GQ": "Equatorial Guinea",
    "GT": "Guatemala",
    "HN": "Honduras",
    "MX": "Mexico",
    "NI": "Nicaragua",
    "PA": "Panama",
    "PE": "Peru",
    "PR": "Puerto Rico",
    "PY": "Paraguay",
    "SV": "El Salvador",
    "US": "United States",
    "UY": "Uruguay",
    "VE": "Venezuela",
}

# Spanish is tweeted or published there, so they are mapped, but no text is assigned to them.
_OTHER_COUNTRIES = {
    "AD": "Andorra",
    "BR": "Brazil (Spanish)",
    "CA": "Canada",
    "FR": "France",
    "GB": "United Kingdom",
    "PH": "Philippines",
}

# Written for Isogloss as illustrations. They are in no training or test set.
_EXAMPLE_TEXTS = {
    "Running late": (
        "Che, ¿vos sabés a qué hora pasa el colectivo? Salí re tarde del laburo y el subte no "
        "anda. Si llegás antes, comprá unas facturas en la panadería de Corrientes y poné la pava "
        "para el mate. Dejé la plata arriba de la heladera, al lado de la campera de Sofía."
    ),
    "At the market": (
        "Oye, ahorita paso al tianguis por unos elotes, jitomates y chiles. ¿Se te antoja algo? "
        "El camión se tardó un buen y ya no me dio tiempo de platicar con tu mamá. Qué padre que "
        "te dieron la chamba en Puebla; al rato lo festejamos con unas chelas."
    ),
    "A flat to share": (
        "Esta mañana he ido a ver el piso y la verdad es que mola bastante. Si os apetece, "
        "cogemos el coche y lo veis vosotros también. El casero es majo, aunque pide dos meses de "
        "fianza. Me he dejado el móvil en el curro, así que escribidme al ordenador, ¿vale?"
    ),
    "A rainy afternoon": (
        "Mae, qué aguacero. Me quedé pegado en la presa como dos horas y llegué tardísimo al "
        "brete. Diay, por dicha el jefe es muy tuanis. Ahora paso a la pulpería y después a la "
        "soda por un casado, ¿usted se apunta? Pura vida."
    ),
    "A council notice": (
        "La alcaldía informó que las obras del bulevar costarán doce millones de lempiras y "
        "beneficiarán a los pobladores de varias colonias y aldeas. Los patronatos pidieron que "
        "también se repare la carretera que conduce a Comayagua antes del invierno."
    ),
    "A neutral sentence": "La reunión empieza a las diez y terminará antes del mediodía.",
}

LANGUAGE = Language(
    name="Spanish",
    groups=(*countries("es", _VARIETIES), *countries("es", _OTHER_COUNTRIES, is_variety=False)),
    example_texts=_EXAMPLE_TEXTS,
    example_rivals=(
        "elote, choclo, mazorca",
        "carro, coche, auto",
        "frijoles, porotos, caraotas, habichuelas",
        "tenés, tienes",
        "chévere",
    ),
)
