import re
from itertools import accumulate, pairwise

import pytest

from tests.conftest import shared
from wordlists import build, builtin


def everything(name):
    return {word for length in builtin.LENGTHS for word in builtin.words(name, length)}


def test_the_lists_nest():
    for smaller, larger in pairwise(map(everything, builtin.NAMES)):
        assert smaller < larger


def test_sizes_and_lengths():
    assert len(builtin.words("common", 4)) >= 1_400
    assert len(everything("kids")) >= 1_500
    assert set(map(len, everything("kids"))) == {3, 4, 5}
    assert set(map(len, everything("common"))) == set(range(3, 9))
    assert all(re.fullmatch("[a-z]{2,15}", word) for word in everything("full"))


def test_the_data_is_what_the_script_builds():
    if not build.SCOWL.is_dir():
        pytest.skip("Debian's scowl package is not installed")
    data = builtin.HOME / "data"
    stored = {p.relative_to(data).as_posix(): p.read_text() for p in data.glob("*/*")}
    assert stored == build.build()


def test_the_referee_lacks_no_word_of_enable():
    # ENABLE is sorted, so a line that falls behind those before it is damage to the copy.
    in_order = accumulate(shared("data/enable.txt").read_text().split(), max)
    enable = {word for word in in_order if len(word) <= 15}
    assert len(enable) > 168_000
    assert enable - everything("full") == set()


@pytest.mark.parametrize(
    ("words", "smallest"),
    [
        ("cat taco app rain color", "kids"),
        ("wisp bard intro bot bio beer gun", "common"),
        ("hasp vlog colour rape penis damn", "standard"),
        ("hes fuck shit cunt slut dyke gyp aalii", "full"),
    ],
)
def test_words_are_where_they_belong(words, smallest):
    for word in words.split():
        assert next(n for n in builtin.NAMES if word in builtin.words(n, len(word))) == smallest


def test_no_blocked_word_or_plural_of_one_is_printable():
    common, blocked = everything("common"), builtin.blocked()
    assert set(blocked.values()) == {"offensive", "sensitive"}
    assert common.isdisjoint(blocked)
    assert common & {f"{word}s" for word in blocked} == {"assess", "brass"}


def test_kids_meet_nothing_grim():
    grim = "kill gun war stab die dead beer wine rum drug drunk sex fat ugly dumb idiot bomb hate"
    assert everything("kids").isdisjoint(grim.split())


def test_every_short_common_word_has_a_clue_of_its_own():
    clues = builtin.clues()
    assert set(clues) == {word for word in everything("common") if len(word) <= 5}
    assert len(set(clues.values())) == len(clues)
    assert all(3 <= len(clue) <= 60 and clue.isascii() for clue in clues.values())
    assert sum(len(clue) < 35 for clue in clues.values()) > 0.9 * len(clues)


def test_no_clue_holds_its_answer_or_stem_or_is_a_template():
    verdicts = build.verdicts()
    for word, clue in builtin.clues().items():
        base, text = verdicts[word].inflected, clue.lower()
        assert word not in text
        assert not base or not re.search(rf"\b{base}" + r"\b" * (len(base) < 3), text), word
        assert not re.match("(plural|past tense|form) of|more than one", text), word


def test_labels_and_clues_say_who_made_them():
    for name in ("source/verdicts.tsv", "source/additions.txt", "blocked.txt"):
        assert "Model-labelled" in (builtin.HOME / name).read_text()[:300]
    assert "Model-written" in (builtin.HOME / "clues.tsv").read_text()[:300]
