"""Borrowings that Spanish also writes in its own spelling."""

_PAIRS = """
    baseball béisbol, basket básquet, basketball básquetbol, beefsteak bistec, blogger bloguero,
    bloggers blogueros, boomerang bumerán, boycott boicot, buffet bufé, cassette casete,
    click clic, clicks clics, cocktail cóctel, cocktails cócteles, comic cómic,
    comics cómics, comfort confort, crack crac, football fútbol, freak friki,
    freaks frikis, gangster gánster, gangsters gánsteres, glamour glamur, goal gol, hacker jáquer,
    hippie jipi, hippies jipis, home-run jonrón, jeans yins, ketchup kétchup, knockout nocaut,
    leader líder, manager mánager, marketing márquetin, meeting mitin, parking parquin,
    penalty penalti, piercing pirsin, poker póquer, pudding pudin,
    pullover pulóver, rally rali, ranking ranquin, retweet retuit, retweets retuits, rocker roquero,
    sandwich sándwich, sandwiches sándwiches, scanner escáner, selfie selfi, selfies selfis,
    sexy sexi, shampoo champú, slogan eslogan, slogans eslóganes, smoking esmoquin, snob esnob,
    spaghetti espagueti, spray espray, sprint esprint, standard estándar, stress estrés,
    sweater suéter, tennis tenis, ticket tique, tickets tiques, trailer tráiler, troll trol,
    trolls troles, tweet tuit, tweets tuits, twit tuit, twits tuits, volleyball voleibol,
    whatsapp wasap, whiskey güisqui, whisky güisqui, yankee yanqui, yankees yanquis,
    yoghurt yogur, yogurt yogur, zombie zombi, zombies zombis, zoom zum
"""
ADAPTED: dict[str, str] = dict(map(str.split, _PAIRS.split(",")))

EXAMPLE = (
    "La influencer estrenó un look muy casual en el photocall, y su community manager lo subió a "
    "un podcast en streaming. Después hubo brunch con smoothies y un poco de ramen, aunque según "
    "The New York Times todo eran fake news. Yo solo puse un tuit y me fui al fútbol."
)
