import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.wordlists.test_reader import workbook
from wordlists.errors import WordFileError
from wordlists.normalise import Alphabet, is_letters
from wordlists.reading.ladders.pasted import split_rows
from wordlists.reading.ladders.reader import read_ladders
from wordlists.reading.notes import Note
from wordlists.reading.source import Content

PAIR = ("cold", "warm")
LADDER = ("cat", "cot", "dot", "dog")
CLUES = (None, "Small bed, for a baby", "Speck", None)


@pytest.fixture
def read(write):
    def read(text, name="a.txt"):
        found = read_ladders(write(name, text))
        assert not found.unread
        return [(entry.words, entry.title) for entry in found.entries]

    return read


@pytest.mark.parametrize(
    "line",
    [
        *("cold warm", "cold, warm", "cold,warm,,", "cold;warm", "cold\twarm", "Cold warm"),
        *("COLD -> WARM", "cold→warm", "cold => warm", "cold - warm", "cold-warm", "cold/warm"),
        *("cold to warm", "From cold to warm.", "COLD TO WARM"),
        *("1. cold warm", "2) cold warm", "- cold warm", "1,cold,warm", '"cold","warm"'),
        *("cold warm # easy", "cold ... warm", "cold,warm,4", "| cold | warm |", "Cold, Warm"),
        *("1. COLD to WARM (4 steps)", "cold warm - 4 moves", "cold to warm in 4 steps"),
    ],
)
@pytest.mark.parametrize("times", [1, 3])
def test_a_pair(read, line, times):
    assert read(f"{line}\n" * times) == [(PAIR, None)] * times


@pytest.mark.parametrize("title", ["Warming up", "Thaw", "From A to B", "Heat wave", "Day 2"])
@pytest.mark.parametrize(
    "form",
    [
        *("{}: cold warm", "cold,warm,{}", "{},cold,warm", "cold warm ({})", "cold warm: {}"),
        *("1. {}: COLD -> WARM", "cold to warm - {}", "{} - cold warm", 'cold warm "{}"'),
        *("cold\twarm\t{}", "{}:\ncold warm", 'cold,warm,"{}"', "cold warm, {}"),
    ],
)
def test_a_title(read, form, title):
    assert read(f"{form}\n{form}".format(title, title)) == [(PAIR, title)] * 2


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("1. cat cot dot dog\n2. cold warm", [(LADDER, None), (PAIR, None)]),
        ("at, cat, coat", [(("at", "cat", "coat"), None)]),
        ("go to do", [(("go", "to", "do"), None)]),
        ("cat lion\nbat mouse", [(("cat", "lion"), None), (("bat", "mouse"), None)]),
        ("cold - warm\nbold - meek", [(PAIR, None), (("bold", "meek"), None)]),
        ("path,bath\nfirst,last", [(("path", "bath"), None), (("first", "last"), None)]),
        ("Drive PIG into STY", [(("pig", "sty"), "Drive PIG into STY")]),
        ("Turn COLD into WARM", [(PAIR, "Turn COLD into WARM")]),
        ("Change COLD to WARM (4 steps)", [(PAIR, "Change COLD to WARM")]),
        ("Thaw: cold warm (4 steps)", [(PAIR, "Thaw")]),
        ("Farm yard: hen goat", [(("hen", "goat"), "Farm yard")]),
        ("hen goat: Farm yard", [(("hen", "goat"), "Farm yard")]),
        ("farm yard: hen cow", [(("hen", "cow"), "farm yard")]),
        ("Spring ladder,\n,\ncold,warm\ncold,warm", [(PAIR, None)] * 2),
        ("start,end,title\ncold,warm, Thaw", [(PAIR, "Thaw")]),
        ('["cold", "warm", "Warming up"]', [(PAIR, "Warming up")]),
        ('{"data": [["cold", "warm"], ["cold", "warm"]]}', [(PAIR, None)] * 2),
        ("My best ladders\ncold warm\ncold warm", [(PAIR, None)] * 2),
        ("Puzzles\n\ncold warm\ncold warm", [(PAIR, None)] * 2),
        (
            "Warming up\ncold warm\n\nPets\ncat cot dot dog",
            [(PAIR, "Warming up"), (LADDER, "Pets")],
        ),
        ("cold,warm,Hot, at last", [(PAIR, "Hot, at last")]),
        ("cat\ncot\ndot\ndog\n\ncold\nwarm", [(LADDER, None), (PAIR, None)]),
        ("Start,End\ncold,warm", [(PAIR, None)]),
        ("from to\ncold warm", [(PAIR, None)]),
        ("ladder\ncat, cot, dot, dog", [(LADDER, None)]),
        ("Mine;;\n\nTitle;Notes;End word;Start word\nThaw;x;warm;cold", [(PAIR, "Thaw")]),
        ("| start | end |\n|---|---|\n| cold | warm |", [(PAIR, None)]),
        ("start,end,steps\ncold,warm,4\ncat,dog,cot dot", [(PAIR, None), (LADDER, None)]),
        ("puzzle,word,clue\n1,cold,\n1,warm,\n2,cold,\n2,warm,", [(PAIR, None)] * 2),
        ('[["cold", "warm"], "cat cot dot dog"]', [(PAIR, None), (LADDER, None)]),
        ('["cold", "warm"]', [(PAIR, None)]),
        ("```\ncold warm\n```", [(PAIR, None)]),
        ('{"Thaw\\u0000": "cold warm"}', [(PAIR, "Thaw")]),
        ('{"cold": "warm"}', [(PAIR, None)]),
        ('{"Thaw": ["cold", "warm"]}', [(PAIR, "Thaw")]),
        ('{"by": "me", "pairs": [{"from": "cold", "to": "warm"}]}', [(PAIR, None)]),
        ('{"start": "cold", "end": "warm"}\n{"start": "cold", "end": "warm"}', [(PAIR, None)] * 2),
    ],
)
def test_files(read, text, entries):
    assert read(text) == entries


@pytest.mark.parametrize(
    "text",
    [
        "Pets\ncat\ncot - {1}\ndot - {2}\ndog",
        "Pets:\n1. CAT\n2. COT {1}\n3. DOT {2}\n4. DOG",
        "Pets\n----\ncat\ncot: {1}\ndot: {2}\ndog",
        "Title: Pets\ncat\ncot ({1})\ndot ({2})\ndog",
        'Pets,\ncat,\ncot,"{1}"\ndot,{2}\ndog,',
        "Pets\ncat\n{1} - cot\n{2} - dot\ndog",
        'title,word,clue\nPets,cat,\n,cot,"{1}"\n,dot,{2}\n,dog,',
        'title,ladder,clues\nPets,cat cot dot dog,"{1}; {2}"',
        'title,ladder,clues\nPets,cat-cot-dot-dog,"{1}\n{2}"',
        "title\tladder\tclues\nPets\tcat cot dot dog\t|{1}|{2}|",
        'title,ladder,clue1,clue2,clue3\nPets,cat cot dot dog,"{1}",{2},',
        'title,solution,clue_2,clue_3\nPets,cat cot dot dog,"{1}",{2}',
        'title,word1,clue1,word2,clue2,word3,clue3,word4\nPets,cat,,cot,"{1}",dot,{2},dog',
        '[{{"title": "Pets", "ladder": "cat cot dot dog", "clues": ["{1}", "{2}"]}}]',
        '{{"Pets": {{"words": "cat cot dot dog", "clues": {{"cot": "{1}", "dot": "{2}"}}}}}}',
        '{{"name": "Pets", "rungs": ["cat", ["cot", "{1}"], '
        '{{"word": "dot", "clue": "{2}"}}, "dog"]}}',
    ],
)
def test_clues(write, text):
    (entry,) = read_ladders(write("a.txt", text.format(*CLUES))).entries
    assert (entry.words, entry.title, entry.clues) == (LADDER, "Pets", CLUES)


@pytest.mark.parametrize(
    "text",
    [
        "cat - a pet\ncot - baby bed\ndot - speck",
        "cat a pet\ncot baby bed\ndot speck",
        "ladder,clue1,clue2,clue3\ncat cot dot,a pet,baby bed,speck",
    ],
)
def test_a_clue_for_every_word(write, text):
    (entry,) = read_ladders(write("a.txt", text)).entries
    assert (entry.words, entry.clues) == (LADDER[:3], ("a pet", "baby bed", "speck"))


@pytest.mark.parametrize(
    ("text", "lines", "bad", "cause"),
    [
        ("# mine\ncold warm\ncold\n\npig sty", [2, 5], 3, "only one word"),
        ("cold warm\nc0ld warm\npig sty", [1, 3], 2, "'c0ld' is not a word"),
        ("cold warm\ncold,Warming up\npig sty", [1, 3], 2, "only one word"),
        ("cat\nc?t - Bed\ndot\n\npig\nbig", [5], 2, "the ladder from line 1 is left out"),
        ('start,end,title\ncold,warm,"A\nB"\ncat,,\npig,sty', [2, 5], 4, "only one word"),
        ("ladder,clues\ncat cot dot dog,Bed\npig sty,", [3], 2, "4 words and 1 clue"),
        ('[\n["cold", "warm"],\n7,\n{"start": "pig",\n"end": "sty"}]', [1, 3], 2, "not a ladder"),
        ("cold warm\nfarm yard: hen goat\npig sty", [1, 3], 2, "'hen goat' or 'farm yard'"),
        ("cold warm\nHeads or tails: head h3al\npig sty", [1, 3], 2, "'h3al' is not a word"),
    ],
)
def test_a_bad_line_is_reported_and_the_rest_are_read(write, text, lines, bad, cause):
    found = read_ladders(write("a.txt", text))
    noun = "item" if text.startswith("[") else "line"
    assert [entry.place for entry in found.entries] == [f"{noun} {line}" for line in lines]
    (unread,) = found.unread
    assert unread.startswith(f"{noun} {bad} (") and cause in unread.partition("): ")[2]


@pytest.mark.parametrize(
    ("text", "cause"), [("", "no pairs"), ("cold", "only one"), ("cat\n" * 300, "at most 200")]
)
def test_a_file_without_ladders_is_refused(write, text, cause):
    with pytest.raises(WordFileError, match=cause):
        read_ladders(write("a.txt", text))


def test_content_is_read_and_its_encoding_is_named():
    found = read_ladders(Content("pasted", "bär bar".encode("cp1252")))
    assert [entry.words for entry in found.entries] == [("bär", "bar")]
    assert found.notes == [Note("read as Windows-1252")]


def test_a_workbook(write):
    headed = [["Mine"], [], [None, "Start", "End", "Title"], [None, "cold", "warm", 'A "hot" one']]
    found = read_ladders(write("a.xlsx", workbook(headed, [LADDER, ["pig", "=A1"]])))
    assert [(e.words, e.title, e.place) for e in found.entries] == [
        (PAIR, 'A "hot" one', "sheet 'Sheet1', row 4"),
        (LADDER, None, "sheet 'Sheet2', row 1"),
    ]
    assert "row 2" in found.unread[0] and "formula in B2" in found.unread[0]


@pytest.mark.parametrize("name", ["set.csv", "set.json"])
def test_a_set_that_was_made_here_reads_back(gen, name):
    gen("puzzles --count 2 --seed 1 --clues -o", name)
    gen("puzzles --count 2 --seed 1 --clues -o made.json")
    puzzles = json.loads(Path("made.json").read_text("utf-8"))["puzzles"]
    made = [(p["solution"], p["clues"]) for p in puzzles]
    assert [([*e.words], [*e.clues]) for e in read_ladders(name).entries] == made


def test_turkish_capitals(write):
    assert read_ladders(write("a.txt", "KIR BİN")).entries[0].words == ("kır", "bin")
    found = read_ladders(write("a.txt", "KIR KAZ"), alphabet=Alphabet.TURKIC)
    assert found.entries[0].words == ("kır", "kaz")


@pytest.mark.parametrize("mark", [" ", ", ", ",", "-", " – ", "->", " --> ", " → ", "\n", " to "])
def test_pasted_rows(mark):
    assert split_rows(mark.join(["COLD", "c_?d", "….", "war."])) == ["COLD", "c..d", "....", "war."]


def test_dashes_that_may_be_blanks_are_kept_for_the_caller_to_refuse():
    assert split_rows("1. cold ---- warm") == ["cold", "----", "warm"]


WORDS = "cat Dog start end word clue clue1 ladder to ->"
PIECES = [*' ,;\t\n\n"#:|-.[]{}()1', *WORDS.split()]
KEYS = st.sampled_from([*PIECES, "clues"])
JSON = st.recursive(
    st.sampled_from(["cat", "cat dog", "", 1, None]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join) | JSON.map(json.dumps))
def test_any_text_gives_ladders_or_a_clear_error(write, text):
    try:
        entries = read_ladders(write("a.txt", text)).entries
    except WordFileError as error:
        assert str(error) and "a.txt" not in str(error)
    else:
        assert all(
            len(e.words) == len(e.clues) > 1 and is_letters("".join(e.words)) for e in entries
        )


@pytest.mark.parametrize(
    ("head", "ladder"),
    [("", "cold warm\n"), ("start,end\n", "cold,warm\n"), ("", "Pets:\ncat\ncot\n\n")],
)
def test_a_file_has_at_most_ten_thousand_ladders(write, head, ladder):
    assert len(read_ladders(write("a.txt", head + ladder * 10_000)).entries) == 10_000
    with pytest.raises(WordFileError, match="limit of 10,000 ladders"):
        read_ladders(write("a.txt", head + ladder * 10_001))


@pytest.mark.parametrize("lines", [30_000, 300_000])
def test_far_too_many_ladders_are_refused_before_they_are_read(write, monkeypatch, lines):
    monkeypatch.delattr("wordlists.reading.ladders.across.read_row")
    with pytest.raises(WordFileError, match="more than the limit"):
        read_ladders(write("a.txt", "cold warm\n" * lines))
