import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from isogloss.contexts import index as indexing
from isogloss.contexts import variables
from isogloss.contexts.concordance import choose, search
from isogloss.contexts.query import parse
from isogloss.corpus.documents import Document
from isogloss.errors import InputError
from isogloss.languages import LANGUAGES


def index_of(*rows):
    return indexing.indexed(
        [
            Document(str(n), "s", str(n), "es", g, genre, t, year=y)
            for n, (g, genre, y, t) in enumerate(rows)
        ]
    )


INDEX = index_of(
    ("es-AR", "blogs", None, "¿Vos tenés un ratito? 🙂 Sí, @ana.\nUn día bonito"),
    ("es-AR", "film", 1950, "vos sabés"),
    ("es-MX", "film", 1995, ""),
    ("es-MX", "blogs", None, "Ahorita tú tienes un a&amp;ntilde;o; un <b>día</b> vos también"),
)
EVERYTHING = choose(INDEX, language="es")


@pytest.mark.parametrize(
    ("query", "matches"),
    [
        ("VOS", ["Vos", "vos", "vos"]),
        ("*ito|*ita|!bonito", ["ratito", "Ahorita"]),
        ("un *", ["un ratito", "Un día", "un año", "un día"]),
        ("vos | tú t*s", ["Vos tenés", "tú tienes"]),
        ("d_a", ["día", "día"]),
        ("ratito?", ["ratito?"]),
        ("🙂", ["🙂"]),
        ("bonito vos", []),
        (". un", []),
        ("tenes", []),
        ("(.[\\", []),
        ("ana", []),
    ],
)
def test_queries(query, matches):
    assert search(INDEX, query, EVERYTHING).lines(9)["match"].tolist() == matches


def test_a_context_stays_in_its_line_and_sorts_both_ways():
    found = search(INDEX, "un", EVERYTHING)
    assert found.lines(9).iloc[1, :4].tolist() == ["", "Un", "día bonito", "es-AR"]
    assert [right[:3] for right in found.lines(9, "Right")["right"]] == ["año", "día", "día", "rat"]
    assert [left[-2:] for left in found.lines(9, "Left")["left"]] == ["és", "es", "", "o;"]


def test_filters_and_accents():
    def count(**filters):
        return len(search(INDEX, "vos", choose(INDEX, language="es", **filters)).hits)

    assert (count(since=1990), count(groups=["es-AR"]), count(genres=["film"])) == (2, 2, 1)
    assert len(search(INDEX, "TENES", EVERYTHING, ignore_accents=True).hits) == 1
    rates = search(INDEX, "vos", EVERYTHING).rates()
    assert rates["rate"].tolist() == pytest.approx([2e6 / 10, 1e6 / 9])


def test_log_dice_by_hand():
    index = index_of(*[("a", "blogs", None, "pura vida\nvida")] * 3)
    (row,) = search(index, "pura", np.ones(3, bool)).collocates(3).itertuples()
    assert (row.word, row.log_dice) == ("vida", round(14 + np.log2(2 * 3 / (3 + 6)), 2))


@given(st.lists(st.text("añ \n", max_size=30), min_size=1, max_size=4), st.booleans())
def test_it_finds_what_a_regular_expression_does(texts, scans):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(indexing, "_MERGED_USES", 0 if scans else 10**6)
        patch.setattr(indexing, "_SCANNED_TOKENS", 7)
        index = index_of(*[("a", "blogs", None, text) for text in ["a", *texts]])
        found = index.per_document(index.find(parse("*a ñ*")))[1:]
    assert found.tolist() == [len(re.findall(r"a +(?=ñ)", text)) for text in texts]


@pytest.mark.parametrize("query", ["", " | ", "a " * 9, "a" * 601])
def test_a_bad_query_is_a_message(query):
    with pytest.raises(InputError):
        parse(query)


def test_shares_rest_on_writers_and_not_on_uses():
    def shares(*texts):
        index = index_of(*[("a", "blogs", None, text) for text in texts])
        own = variables.parse_variants("vos; tú: tú, ti")
        return variables.text_shares(index, own, np.ones(len(texts), bool)).iloc[0]

    many, one = shares(*["vos"] * 9, "ti"), shares("vos " * 9, "tú")
    assert many["share"] == one["share"] == 0.9
    assert many["low"] == pytest.approx(0.555, abs=0.001) and one["low"] < 0.1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pattern_parses_and_has_a_labelled_sample(language, atlas):
    labelled = set(map(tuple, atlas.table("grammar_precision")[["variable", "variant"]].to_numpy()))
    for name, variable in LANGUAGES[language].variables.items():
        for variant, queries in variable.variants.items():
            assert all(map(parse, queries)) and (name, variant) in labelled
