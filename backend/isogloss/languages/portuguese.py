"""Portuguese."""

from isogloss.languages.language import Language, countries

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

LANGUAGE = Language(
    name="Portuguese",
    groups=tuple(countries("pt", {"BR": "Brazil", "PT": "Portugal"})),
    example_texts=_EXAMPLE_TEXTS,
    example_rivals=("ônibus, autocarro", "equipe, equipa"),
    reforms=_REFORMS,
)
