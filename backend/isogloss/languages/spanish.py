"""Spanish."""

import re

from isogloss.languages.language import Language, countries
from isogloss.languages.spanish_grammar import VARIABLES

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

# As in the Academy's CORPES.
_ZONES = {
    "Mexico and Central America": "MX GT HN SV NI CR PA",
    "The Antilles": "CU DO PR",
    "The continental Caribbean": "CO VE",
    "The Andes": "BO EC PE",
    "Chile": "CL",
    "The River Plate": "AR PY UY",
    "Spain": "ES",
    "The United States": "US",
    "Equatorial Guinea": "GQ",
}

# The closed classes, and the commonest forms of ser, estar and haber.
_STOP_WORDS = """
el la lo los las un una unos unas al del
a ante bajo con contra de desde durante en entre hacia hasta mediante para por según sin sobre tras
y e ni o u pero sino aunque porque pues si que como cuando donde mientras
yo tú vos usted él ella ello nosotros nosotras vosotros vosotras ustedes ellos ellas
me te se le les nos os mí ti sí conmigo contigo consigo
mi mis tu tus su sus mío mía míos mías tuyo tuya tuyos tuyas suyo suya suyos suyas
nuestro nuestra nuestros nuestras vuestro vuestra vuestros vuestras
este esta esto estos estas ese esa eso esos esas aquel aquella aquello aquellos aquellas
éste ésta éstos éstas ése ésa ésos ésas
qué quien quién quienes quiénes cual cuál cuales cuáles cuyo cuya cuyos cuyas cómo cuándo dónde
cuanto cuanta cuantos cuantas cuánto cuánta cuántos cuántas
algo alguien algún alguno alguna algunos algunas nada nadie ningún ninguno ninguna uno
todo toda todos todas otro otra otros otras mismo misma mismos mismas cada cualquier ambos ambas
mucho mucha muchos muchas poco poca pocos pocas tanto tanta tantos tantas varios varias tal tales
no ya muy más menos tan también tampoco aún aun así solo sólo aquí acá ahí allí allá
antes después entonces luego nunca siempre además
ser soy eres sos es somos sois son era eras éramos erais eran fui fuiste fue fuimos fueron
será serán sería serían sea seas seamos sean fuera fueran fuese fuesen sido siendo
estar estoy estás está estamos estáis están estaba estabas estábamos estaban estuve estuvo
estuvieron estará estarán estaría esté estés estemos estén estuviera estando
haber he has ha hay hemos habéis han había habías habíamos habían hubo habrá habrán habría habrían
haya hayas hayamos hayan hubiera hubieran hubiese hubiesen habido habiendo
"""

# A strong or stressed vowel with the weak ones around it, or weak ones alone. The u of que and gui
# is weak, so it needs no rule. An h parts nothing (ahu-mar) unless it opens hue, hua or hie.
_WEAK = r"(?:[iuü]|y(?![aeiouáéíóú]))"
_SYLLABLE = (
    rf"(?:{_WEAK}{{1,2}}|{_WEAK}h)?[aeoáéíóú](?:(?:h(?![iu][aeoáéíóú]))?{_WEAK}(?![aeoáéíóú]))?"
    rf"|(?:ih?[uü]|[uü]h?[iy])(?![aeiouáéíóú])|{_WEAK}"
)

LANGUAGE = Language(
    name="Spanish",
    groups=(*countries("es", _VARIETIES), *countries("es", _OTHER_COUNTRIES, is_variety=False)),
    example_texts=_EXAMPLE_TEXTS,
    example_gaps={
        "Parking": "Dejé el [MASK] estacionado en la calle.",
        "An opinion": "¿Y [MASK] qué opinas?",
        "A flat battery": "Se me acabó la batería del [MASK].",
        "The rent": "No tengo [MASK] para pagar el alquiler.",
        "A price": "Lo compré por mil [MASK].",
    },
    example_messages={
        "The bus": "Otra vez una hora esperando el bus",
        "A win": "Ganamos el partido, bien jugado equipo",
        "A birthday": "Feliz cumpleaños amiga, te quiero mucho",
    },
    example_rivals=(
        "elote, choclo, mazorca",
        "carro, coche, auto",
        "frijoles, porotos, caraotas, habichuelas",
        "tenés, tienes",
        "chévere",
    ),
    stop_words=frozenset(_STOP_WORDS.split()),
    syllable=re.compile(_SYLLABLE),
    abbreviations=frozenset("sr sra srta sres dr dra lic ing prof gral ud uds av pág ee".split()),
    variables=VARIABLES,
    zones={zone: tuple(f"es-{c}" for c in codes.split()) for zone, codes in _ZONES.items()},
)


def plainer_forms(word: str) -> set[str]:
    """What the word might be the plural or the feminine of.

    >>> sorted(plainer_forms("gatas")), plainer_forms("sol")
    (['gata', 'gato'], set())
    """
    endings = (("s", ""), ("es", ""), ("as", "o"), ("a", "o"))
    return {word.removesuffix(old) + new for old, new in endings if word.endswith(old)}


# For the association tests, where a visitor has brought no lists.
EXAMPLE_LISTS = {
    "flowers": "rosa, clavel, margarita, jazmín, lirio, orquídea, girasol, violeta, azucena, "
    "amapola, "
    "lavanda, azahar, dalia, loto",
    "insects": "mosca, mosquito, hormiga, cucaracha, abeja, avispa, pulga, piojo, araña, polilla, "
    "grillo, escarabajo, gusano, chinche",
    "instruments": "guitarra, piano, violín, flauta, trompeta, tambor, arpa, acordeón, saxofón, "
    "clarinete, órgano, bombo, armónica, teclado",
    "weapons": "pistola, cuchillo, espada, fusil, bomba, escopeta, cañón, flecha, puñal, revólver, "
    "misil, hacha, rifle, machete",
    "pleasant": "amor, paz, abrazo, amistad, alegría, salud, regalo, risa, caricia, libertad, "
    "familia, descanso, beso, ternura",
    "unpleasant": "odio, dolor, muerte, enfermedad, hambre, miedo, pobreza, accidente, cárcel, "
    "basura, tristeza, insulto, veneno, asco",
}
