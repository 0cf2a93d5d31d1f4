"""Portuguese."""

import re

from isogloss.languages.language import Language, Variable, countries

# Written for Isogloss as illustrations. They are in no training or test set.
_EXAMPLE_TEXTS = {
    "A missed bus (Portuguese)": (
        "Perdi o autocarro e estou a caminho da estação para apanhar o comboio. A equipa já está "
        "à minha espera, mas fiquei sem bateria no telemóvel. De facto, nem tive tempo de tomar o "
        "pequeno-almoço."
    ),
    "Stuck in traffic (Portuguese)": (
        "Você pode avisar a equipe que estou chegando? O ônibus quebrou e meu celular está quase "
        "sem bateria. A gente se encontra na lanchonete em frente à prefeitura, depois do café "
        "da manhã."
    ),
}

EXAMPLE_CORPUS = """\
A prefeitura informou que a nova linha de ônibus começa a circular na segunda-feira.
O time treinou de manhã, e o técnico ainda não definiu quem será o goleiro no domingo.
A câmara municipal está a preparar um plano para os autocarros e para a estação de comboios.
Os moradores estão reclamando da falta de água, que já dura três dias em vários bairros.
A reunião terminou sem acordo entre as duas partes.
Segundo a pesquisa, seis em cada dez usuários acessam o banco pelo celular.
O guarda-redes lesionou-se no treino e a equipa terá de o substituir nos próximos jogos.
Você pode fazer o cadastro pela internet e retirar o documento em qualquer agência.
La entrada al museo será gratuita durante todo el fin de semana.
A reunião terminou sem acordo entre as duas partes.
O caminhão tombou na rodovia e a polícia interditou duas faixas durante a madrugada.
As inscrições vão até o fim do mês, e o resultado sai na semana seguinte.
Leia mais
"""

# The 1990 agreement, where it made both countries spell alike. What still differs stays (facto and
# fato, económico and econômico), and so does what only came to differ (receção and recepção).
_BEFORE_SILENT_C = (
    r"\b(?:re|in|inter|des|retro|radio|hiper|co|transa?|red)?a(?=c(?:ç|cion|t[oariu]))"
    r"|(?:fr|tr)a(?=c(?:ç|cion|tor|tiv|tur))|\b(?:manu)?fa(?=ct(?:or|ur))|\b(?:in)?exa|olfa"
    r"|(?:dir|corr|obj|proj|traj|adj|inj|sel|\bcol|\bef|\baf|arquit|prot|insp|dial)e"
    r"|\ble(?=c(?:tiv|cion))|el[eé](?=ctr)|espe(?=ct[aá]cul)|\b(?:in)?se(?=ct(?:o|ic))|\bte(?=cto)"
    r"|\btá(?=ctic)|didá|\bno(?=cturn)|\bár(?=ctic)"
)
_MONTHS_AND_SEASONS = (
    "Janeiro|Fevereiro|Março|Abril|Maio|Junho|Julho|Agosto|Setembro|Outubro|Novembro|Dezembro"
    "|Primavera|Verão|Outono|Inverno"
)
_REFORMS = (
    (rf"(?i)({_BEFORE_SILENT_C})c(?=[tç]|cion)", r"\1"),
    (r"(?i)\b([oó](?=ptim)|ado|ba(?=pti)|egi(?=pto)|exce)p(?=[tç])", r"\1"),
    (r"(?i)([gq])ü", r"\1u"),
    (r"é(?=i(?:as?|c[oa]s?)\b)|ê(?=em\b)|(?<=\b[Pp])ê(?=los?\b|ra\b)", "e"),
    (r"ó(?=i(?:a[ms]?|[eo]s?|c[oa]s?|des?)\b)|ô(?=os?\b)|(?<=\b[Pp])ó(?=los?\b)", "o"),
    (r"(?<=\b[Pp])á(?=ra\b)", "a"),
    (rf"(?<=[a-zà-ú,] )(?<!Rio de )(?:{_MONTHS_AND_SEASONS})\b", lambda match: match[0].lower()),
    (
        r"(?i)\b(?:(?:hei|hás?|hão)-de|fi(?:m|ns)-de-semana|dia-a-dia|mão-de-obra)\b",
        lambda match: match[0].replace("-", " "),
    ),
)

# The closed classes and their contractions, and the commonest forms of ser, estar, ter and haver.
_STOP_WORDS = """
o a os as um uma uns umas ao à aos às do da dos das no na nos nas pelo pela pelos pelas
num numa nuns numas dum duma ante após até com contra de desde durante em entre para pra perante
por sem sob sobre e nem ou mas porém embora porque pois se que como quando onde enquanto
eu tu você ele ela nós vós vocês eles elas me te lhe lhes vos lo la los las mim ti si
comigo contigo consigo connosco conosco dele dela deles delas nele nela neles nelas
meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas vosso vossa
este esta isto estes estas esse essa isso esses essas aquele aquela aquilo aqueles aquelas
deste desta disto destes destas desse dessa disso desses dessas daquele daquela daquilo
neste nesta nisto nestes nestas nesse nessa nisso nesses nessas naquele naquela àquele àquela
quê quem qual quais cujo cuja cujos cujas quanto quanta quantos quantas
algo alguém algum alguma alguns algumas nada ninguém nenhum nenhuma tudo todo toda todos todas
outro outra outros outras mesmo mesma mesmos mesmas cada qualquer ambos ambas
muito muita muitos muitas pouco pouca poucos poucas tanto tanta tantos tantas vários várias tal tais
não sim já mais menos tão também ainda assim só apenas aqui cá aí ali lá antes depois então
nunca sempre além ser sou és é somos são era eram fui foi fomos foram será serão seria seriam seja
sejam fosse fossem for forem sido sendo estar estou estás está estamos estão estava estavam estive
esteve estiveram estará estaria esteja estejam estivesse estiver ter tenho tens tem temos têm tinha
tinham tive teve tiveram terá terão teria teriam tenha tenham tivesse tiver tido tendo
haver há havia houve haverá haveria haja houvesse houver
"""

# A vowel, less the u of que and gua, with the glide of a falling diphthong. That glide is a vowel
# of its own before nh, or an l, m, n, r or z that closes its syllable (ra-i-nha, sa-ir, a-in-da).
# A rising pair counts as two, as dictionaries allow (di-a, his-tó-ri-a).
_VOWELS = "aeiouáàâãéêíóôõúü"
_SYLLABLE = (
    rf"(?:(?<=[gq])[uü](?=[{_VOWELS}]))?"
    rf"(?:ã[eio]|õe"
    rf"|(?!ii|uu)[{_VOWELS}y](?:[iu](?!nh|u|[lmnz](?![{_VOWELS}])|r(?![r{_VOWELS}])))?|[iu])"
)

_ESTAR = "estou|estás|está|estamos|estão|estava|estavam|esteve|estar|estará|estaria|esteja"
_SUBJECTS = "eu|ele|ela|eles|elas|você"
_CLITICS = "me|te|se|lhe|lhes"
_VARIABLES = {
    "Você or tu": Variable(
        "The singular pronoun of address. News has few of either.",
        {"você": ("você",), "tu": ("tu",)},
    ),
    "Gerund or a + infinitive": Variable(
        "The progressive, straight after a form of estar.",
        {
            "estar fazendo": (f"{_ESTAR} *ando|*endo|*indo|!quando|!lindo",),
            "estar a fazer": (f"{_ESTAR} a *ar|*er|*ir|!par|!partir|!qualquer",),
        },
    ),
    "Clitic position": Variable(
        "An object pronoun before its verb or after it, where the subject is a pronoun. After que "
        "or a negative both countries put it first, so expect some proclisis in Portugal too.",
        {
            "ele se chama": (f"{_SUBJECTS} {_CLITICS}",),
            "ele chama-se": (f"{_SUBJECTS} * - {_CLITICS}",),
        },
    ),
}

LANGUAGE = Language(
    name="Portuguese",
    groups=tuple(countries("pt", {"BR": "Brazil", "PT": "Portugal"})),
    example_texts=_EXAMPLE_TEXTS,
    example_gaps={"Getting to work": "Hoje fui de [MASK] para o trabalho."},
    example_messages={"A birthday": "Parabéns, amiga, tudo de bom"},
    example_rivals=("ônibus, autocarro", "equipe, equipa"),
    stop_words=frozenset(_STOP_WORDS.split()),
    syllable=re.compile(_SYLLABLE),
    abbreviations=frozenset("sr sra srs dr dra eng prof profa exmo exma av pág núm".split()),
    variables=_VARIABLES,
    reforms=_REFORMS,
)
