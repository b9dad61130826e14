from itertools import product

import pytest

from wordlists import builtin, foreign
from wordlists.language import Language, language_of
from wordlists.normalise import Alphabet, alphabet_of, capitals, normalise

ENGLISH = sorted(builtin.words("common", 4))
NONSENSE = ["zq" + "".join(letters) for letters in product("abcdefghijklmnopq", repeat=3)]


@pytest.mark.parametrize(
    ("words", "language"),
    [
        (ENGLISH[:20] + [f"goto{word}now" for word in ENGLISH], Language.ENGLISH),
        (ENGLISH + NONSENSE, Language.ENGLISH),
        (ENGLISH[:300] + NONSENSE[:700], Language.DOUBTFUL),
        (NONSENSE[:10], Language.DOUBTFUL),
        (ENGLISH[:50] + NONSENSE, Language.OTHER),
        (["кот", "рот"], Language.OTHER),
    ],
)
def test_a_list_is_judged_by_the_words_that_ladders_use(words, language):
    assert language_of(words) is language


def test_a_list_without_accents_spells_a_ligature_out():
    unsafe = foreign.unsafe_ends("fr", has_accents=False)
    assert {"soeur", "noeud"} <= unsafe.keys()
    assert unsafe.keys().isdisjoint(["sur", "surs", "nud"])


def test_one_borrowed_name_does_not_change_the_alphabet():
    assert alphabet_of([*ENGLISH, "İzmir"]) is Alphabet.GENERAL
    assert alphabet_of(["sık", "dil"]) is Alphabet.TURKIC


@pytest.mark.parametrize("alphabet", Alphabet)
def test_capitals_keep_letters_apart(alphabet):
    letters = {c for c in map(chr, range(0x2000)) if c.isalpha() and normalise(c, alphabet) == c}
    letters -= {"ı"} if alphabet is Alphabet.GENERAL else set()
    upper = {capitals(letter, alphabet) for letter in letters}
    assert len(upper) == len(letters) and set(map(len, upper)) == {1}
