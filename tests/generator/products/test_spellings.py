"""This week's spellings and phonics, as a teacher asks for them."""

import re
from itertools import pairwise

import pytest

from generator import generate
from generator.making.sets import make_set
from generator.options import Options
from generator.products.worksheet.lesson import lesson_request
from generator.products.worksheet.settings import SheetSettings
from generator.products.worksheet.spellings import planned
from generator.reporting import SILENT
from generator.wording import english
from generator.wording.script import script
from generator.words.phonics import lesson_for, skill_names
from tests.bench.lists import PUBLISHED_LISTS, SPELLING_LISTS
from tests.generator.print.read_back import key_of, page_texts, text_of
from tests.models.test_chain import plain_move
from wordlists import builtin, phonics
from wordlists.pictures import pictured

KIDS = {word for length in range(2, 6) for word in builtin.words("kids", length)}
SKILLS = skill_names()


@pytest.mark.parametrize("name", ["long a", "sight words", "grade 3, suffixes", "grade 5, -tion"])
def test_a_week_has_five_full_sheets_and_nine_in_ten_of_the_words(gen, name):
    listed = (SPELLING_LISTS | PUBLISHED_LISTS)[name].split()
    gen("worksheet --seed 1 -o a.pdf --theme", ", ".join(listed))
    *sheets, key = page_texts("a.pdf")
    chains = key_of(key)
    secrets = re.findall(r"\( ?([a-z]+) ?\)", key)
    spelt = {word for chain in chains.values() for word in chain[1:]}.union(secrets)
    assert len(sheets) == 5 and len(spelt.intersection(listed)) >= 0.9 * len(listed)
    assert all(len(re.findall("Change|Add|Drop|Swap|Rearrange", each)) >= 6 for each in sheets)
    assert not any(chain[0] in listed for chain in chains.values())
    practice = " ".join(sheet.partition("check it.")[2] for sheet in sheets).split()
    assert sorted(set(listed) - spelt) == sorted(word for word in practice if word in listed)


def test_each_word_comes_once_before_any_twice():
    listed = ("rain", "boat", "sheep", "light", "cake", "green")
    puzzles = generate(kind="chain", theme=listed, words="kids", count=8, seed=1)
    order = [word for puzzle in puzzles for word in puzzle.solution if word in listed]
    assert set(order[: len(listed)]) == set(listed)
    assert all(set(listed) & set(puzzle.solution) for puzzle in puzzles)


def test_a_listed_word_starts_a_chain_only_if_nothing_else_can():
    listed = {"making", "taking", "baking", "waking"}
    puzzles = generate(kind="chain", theme=listed, words="kids", count=1, seed=1)
    assert set(puzzles[0].solution) == listed


def clue_for(word, **options):
    (puzzle,) = generate(kind="chain", theme=[word], words="kids", count=1, seed=1, **options)
    return puzzle.clues[puzzle.solution.index(word)]


def test_a_long_word_has_its_own_clue_or_that_of_its_base_and_last_a_scramble(write):
    clues, school = builtin.clues(), builtin.school_clues()
    assert clue_for("bright") == school["bright"]
    assert clue_for("hopping") == f"[{clues['hop']}] + ing"
    assert clue_for("unwilling") == f"un + [{school['willing']}]"
    assert clue_for("rainstorm") == f"[{clues['rain']}] + [{clues['storm']}]"
    own = write("mine.txt", "bright: Like the sun")
    assert clue_for("bright", clue_file=own) == "Like the sun"
    letters = clue_for("pension").removeprefix("Unscramble: ").split()
    assert sorted(letters) == sorted("pension") and "".join(letters) != "pension"


def test_a_word_that_fits_no_rung_is_a_secret_or_else_is_copied_once(gen, write):
    write("week.txt", "rain\ntrain\nWednesday\ncouldn't\nequipment")
    said = gen("worksheet --theme week.txt --seed 1 -o a.pdf").stderr
    *sheets, key = page_texts("a.pdf")
    assert re.search("a secret word: .*Wednesday", said) and "practice box: couldn't." in said
    assert len(sheets) == 5 and "Wednesday" in key and "Wednesday" not in "".join(sheets)
    assert "".join(sheets).count("couldn't") == 1


def test_a_list_of_two_words_still_has_five_sheets(gen):
    assert "5 sheets" in gen("worksheet --theme cat,dog --seed 1 -o a.pdf").stderr
    assert all({"cat", "dog"} & set(chain[1:]) for chain in key_of(text_of("a.pdf")).values())


def test_pieces_and_school_words_come_only_where_a_word_needs_them():
    def made(**options):
        return generate(kind="chain", words="kids", seed=1, **options)

    plain = made(theme=["rain", "boat"], count=3)
    assert all(set(p.solution) <= KIDS and "piece" not in str(p.moves) for p in plain)
    (long,) = made(theme=["careless"], count=1)
    between = set(long.solution) - KIDS - builtin.school_clues().keys()
    assert "piece" in str(long.moves) and all(builtin.facts(len(w))[w].inflected for w in between)
    needing, other = made(pairs=["larva moth", "cold warm"])
    assert "piece" in needing.moves[1] and "piece" not in str(other.moves)


def test_older_words_are_kept_for_when_nothing_else_will_do():
    assert {"cram", "pulp", "skit"} <= builtin.older() <= KIDS
    for options in ({"kind": "chain"}, {"kind": "classic"}, {"phonics": "blends"}):
        puzzles = generate(words="kids", count=10, seed=1, **options)
        assert builtin.older().isdisjoint(word for each in puzzles for word in each.solution)


def test_level_a_has_no_prompts_and_a_full_week_keeps_to_five_sheets(gen):
    listed = PUBLISHED_LISTS["grade 4, prefixes"].replace(" ", ",")
    gen("worksheet --support --answers none --seed 1 -o a.pdf --theme", listed)
    pages = page_texts("a.pdf")
    assert ["letters at the" in page for page in pages] == [False] * 5 + [True] * 10
    assert ["Word bank:" in page for page in pages] == [False] * 10 + [True] * 5


@pytest.mark.parametrize("shaping", ["--length 4", "--steps 4", "--no-clues", "--kind open"])
def test_a_shape_keeps_the_ladders_that_print_a_listed_word(gen, shaping):
    gen(f"worksheet --theme cold,rain {shaping} -o a.pdf")
    assert "Change one letter to make" in text_of("a.pdf")


@pytest.mark.parametrize("skill", SKILLS)
def test_a_phonics_week_is_decodable_and_moves_one_sound_a_step(skill):
    lesson = lesson_for(skill, None, None)
    for puzzle in generate(phonics=skill, count=5, seed=1):
        words = [phonics.words()[word] for word in puzzle.solution]
        assert set(puzzle.solution) <= KIDS & lesson.decodable
        assert 2 * len(lesson.practising.intersection(puzzle.solution)) > len(words)
        assert puzzle.graphemes == tuple(word.graphemes for word in words)
        for (a, b), move in zip(pairwise(words), puzzle.moves[1:], strict=True):
            assert plain_move(a.graphemes, b.graphemes) == move != "rearrange"
            sounds = [tuple(filter(None, word.sounds)) for word in (a, b)]
            assert plain_move(*sounds) in ("change", "add", "drop")
        if skill == "short-a":
            assert all(re.fullmatch("[^aeiou]?a[^aeiou]", word) for word in puzzle.solution)


@pytest.mark.parametrize(
    ("chain", "line"),
    [
        ("cat chat hat", "Change /k/ to /ch/. What word now?"),
        ("duck dug bug", "Change /k/ to /g/. What word now?"),
        ("dad bad bat", "Change the first /d/ to /b/. What word now?"),
        ("cap cape tape", "Add a silent e to change /ă/ to /ā/. What word now?"),
        ("sap slap lap", "Add /l/ after /s/. What word now?"),
        ("at bat bad", "Add /b/ at the start. What word now?"),
        ("stop top tap", "Drop /s/. What word now?"),
    ],
)
def test_the_key_is_a_script(chain, line):
    (puzzle,) = generate(phonics="silent-e", pairs=[chain])
    assert script(puzzle, english())[1] == line


def test_pictures_are_on_half_the_rungs_and_the_script_is_printed(gen):
    said = gen("worksheet --pictures --seed 1 -o a.pdf").stderr
    for chain in key_of(text_of("a.pdf")).values():
        assert 2 * len(pictured().intersection(chain[1:])) >= len(chain) - 1
    assert "5 sheets" in said and "rungs have a picture" in said
    assert (
        "3 sheets"
        in gen("worksheet --phonics short-a --steps 4 --per-page 2 --clues -o b.pdf").stderr
    )
    assert text_of("b.pdf").count("What word now?") == 20


@pytest.mark.parametrize("shape", ["", "--steps 3", "--stars 1 --kind classic --count 1"])
def test_a_likely_slip_is_named_and_never_used(gen, shape):
    said = gen(f"worksheet {shape} --seed 1 -o a.pdf --theme", "cat, Freind, wat, ice craem").stderr
    assert "check the spelling of Freind (friend?), wat" in said and "craem (cream?)" in said
    assert "Try --confirm Freind,wat,craem." in said
    assert not re.search(r"(?i)freind|\bwat\b|craem", text_of("a.pdf"))


def test_a_confirmed_word_is_used_like_any_other(gen):
    typed = "cat, wat, did'nt, Freind"
    said = gen("worksheet --seed 1 -o a.pdf --confirm WAT,did’nt --theme", typed).stderr
    assert any("wat" in chain for chain in key_of(text_of("a.pdf")).values())
    assert "did'nt" in text_of("a.pdf") and "Freind" not in text_of("a.pdf")
    assert "Try --confirm WAT,did’nt,Freind." in said


def test_a_list_of_nothing_but_slips_makes_no_sheets(gen):
    assert "check the spelling" in gen("worksheet -o a.pdf --theme Freind,", code=2).stderr


def test_a_word_of_one_s_own_vocabulary_is_no_slip(gen):
    assert "Warning" not in gen("worksheet --words kids+vap, --theme vap, -o a.pdf").stderr


def test_a_week_of_contractions_is_all_practice(gen, write):
    write("week.txt", "can't\nwon't\nI'm")
    gen("worksheet --count 1 --theme week.txt -o a.pdf")
    assert all(word in text_of("a.pdf") for word in ("can't", "won't", "I'm"))


def test_a_long_list_loses_no_word_and_needs_only_more_sheets(gen, write):
    listed = sorted(word for word in KIDS if len(word) == 4)[:230]
    write("a.txt", "\n".join(listed[:100])), write("b.txt", "\n".join(listed[100:]))
    said = gen("worksheet --count 1 --seed 1 --theme a.txt+b.txt -o a.pdf").stderr
    assert set(listed) <= set(re.findall("[a-z]+", text_of("a.pdf")))
    assert "Try --count" in said and "Few of these" not in said


def test_a_topic_is_not_called_a_list(gen):
    said = gen("worksheet --count 1 --theme animals -o a.pdf").stderr
    assert re.search(r"\d of the topic's \d+ words", said) and "adults" not in said


@pytest.mark.parametrize("options", ["", "--kind classic", "--no-clues", "--pairs related"])
def test_sheets_have_children_s_words_unless_others_are_asked_for(gen, options):
    gen(f"worksheet {options} --seed 1 -o a.pdf")
    used = {word for ladder in key_of(text_of("a.pdf")).values() for word in ladder}
    assert all(word in builtin.words("kids", len(word)) for word in used)
    assert len(used) > 20 and used.isdisjoint(builtin.harsh())
    assert "from 'common'" in gen("worksheet --count 1 --words common -o a.pdf").stderr


@pytest.mark.parametrize("shape", [{}, {"steps": 3}], ids=["chains", "ladders"])
def test_a_lesson_repeats_none_of_the_puzzles_that_are_kept(shape):
    options = Options(theme=["rain"], count=1, seed=1, **shape)
    request = planned(lesson_request(options, SheetSettings(), SILENT)).request
    (first,) = make_set(request).puzzles
    (second,) = make_set(request, kept=[first]).puzzles
    assert "rain" in second.solution and set(second.solution) != set(first.solution)
