import bz2
import gzip

from isogloss.corpus.splits import assign_splits
from isogloss.sources import texts, word_lists
from isogloss.sources.default_corpus import default_corpus


def blog(url, *posts):
    contents = "".join(f"<document><content><![CDATA[{p}]]></content></document>" for p in posts)
    return f'<author url="{url}"><documents>{contents}</documents></author>'.encode()


def test_a_post_in_both_splits_leaves_training_and_broken_xml_is_read():
    files = {
        "d/training/ar/b_ar.xml": blog("b", "Copia", "Ni&ntilde;o\nfeliz").removesuffix(
            b"</author>"
        ),
        "d/test/cl/a_cl.xml": blog("a", "Copia"),
    }
    found = [(d.group, d.split, d.text) for d in texts.hispablogs(files)]
    assert found == [("es-CL", "test", "Copia"), ("es-AR", None, "Niño feliz")]


def test_tweets_lose_their_handles():
    tweets = b"<author><document>Hola @ana_p</document><document>Chau</document></author>"
    files = {
        "training/truth.txt": b"a;x;peru\n",
        "test/truth.txt": b"b:::x:::spain\n\n",
        "training/a.xml": tweets,
        "test/b.xml": tweets,
    }
    found = [(d.group, d.split, d.text) for d in texts.pan17(files)]
    assert found == [("es-PE", None, "Hola @user\nChau"), ("es-ES", "test", "Hola @user\nChau")]


def test_film_dialogue_is_rejoined_as_people_write_it():
    (film,) = texts.activ_es({"p/es_Mexico_1967_Uno_movie_n_7.run": "Sí , voy . ¿ Y tú ?".encode()})
    assert (film.group, film.year, film.text) == ("es-MX", 1967, "Sí, voy.\n¿Y tú?")


def test_word_lists_keep_words_that_look_like_missing_values():
    table = gzip.compress(b"token\toccs\tndocs\tweight\nnan\t7\t5\t1\nnull\t6\t6\t1\n")
    counts = word_lists.tweet_counts({"voc/BR.tsv.gz": table})
    assert counts.to_numpy().tolist() == [["nan", 7, 5, "es-BR"], ["null", 6, 6, "es-BR"]]
    ranks = word_lists.web_ranks({"e.bo.vec.tsne.bz2": bz2.compress(b"de 1 2\nnan 3 4\n")})
    assert ranks[["word", "rank"]].to_numpy().tolist() == [["de", 1], ["nan", 2]]


def test_the_real_sources_give_the_shipped_splits(mirror, atlas):
    splits = assign_splits(default_corpus()["texts"].value)
    shipped = atlas.table("documents")
    assert splits["id"].is_unique
    assert splits[["id", "words", "split"]].equals(shipped[["id", "words", "split"]])
