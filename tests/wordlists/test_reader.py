import io
import json
import re
import unicodedata
import zipfile
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import Font

from tests.conftest import ROOT
from wordlists.errors import WordFileError
from wordlists.normalise import capitals, is_letters, normalise
from wordlists.reading import source
from wordlists.reading.decoding import read_text
from wordlists.reading.reader import read_words
from wordlists.reading.source import Content
from wordlists.reading.tables import load

PETS = {"cat", "dog", "hen"}

FORMS = [
    ("a.txt", "cat\ndog\nhen\n"),
    ("a.txt", " CAT \r\n\r\nDog\t\rhen\x1a"),
    ("a.txt", "c\u200bat\u00a0\nd\u00adog\n\ufeffhen"),
    ("a.txt", "# pets\ncat  # the best\n// more\ndog\nhen"),
    ("a.txt", "cat, dog, hen"),
    ("a.txt", "cat,dog,hen\n"),
    ("a.txt", "cat; dog;\nhen"),
    ("a.txt", "cat, dog and hen."),
    ("a.txt", "Pets: cat, dog, hen"),
    ("a.txt", "My pets, this year\ncat, dog\nhen, ice cream, cat"),
    ("a.txt", "Pets\ncat, dog\nhen"),
    ("a.txt", "cat dog hen"),
    ("a.txt", "cat\tdog\then"),
    ("a.txt", '"cat",\n"dog",\n"hen"'),
    ("a.txt", "Spellings\n1. cat\n2) dog\n(3) hen"),
    ("a.txt", "1. cat 2. dog 3. hen"),
    ("a.txt", "1.\tcat\n2.\tdog\n3.\then\n4.\tice cream"),
    ("a.txt", "1. cat - a pet\n2. dog - a friend\n3. hen - a bird"),
    ("a.txt", "- cat\n* dog\n• hen"),
    ("a.txt", "Week 3\ncat\ndog\nhen"),
    ("a.txt", "Animals:\ncat\ndog\nhen"),
    ("a.txt", "Animals\n\ncat\ndog\nhen"),
    ("a.txt", "Animals\ncat\ndog\nhen"),
    ("a.txt", "pets\n====\ncat\ndog\nhen"),
    ("a.txt", "word\ncat\ndog\nhen"),
    ("a.txt", "Name\nCat\nDog\nHen"),
    ("a.txt", "Animals\n\nCat\nDog\nHen"),
    ("a.txt", "Spellings, Autumn\ncat\ndog\nhen"),
    ("a.txt", "PETS\ncat\ndog\n\nBIRDS\nhen"),
    ("a.txt", "Pets\n----\ncat\ndog\n\nBirds\n-----\nhen"),
    ("a.txt", "cat\ndog\n---\nhen"),
    ("a.txt", "cat\n\ndog\nhen"),
    ("a.txt", "Cat\n\nDog\n\nHen"),
    ("a.txt", "Week 3\ncat 812\ndog 7\nhen 9"),
    ("a.txt", "Topic: Farm animals\ncat: a pet\ndog: a pal\nhen: a bird"),
    ("a.txt", "NWL 2023 three-letter words\nCAT a pet\nDOG a pal\nHEN a bird"),
    ("a.txt", "CAT a pet\nICE CREAM a cold food\nDOG a pal\nHEN a bird"),
    ("a.txt", "1. cat - a pet\n2. dog\n3. hen"),
    ("a.txt", "cat    dog    hen\nhen    cat    dog"),
    ("a.txt", "CAT  DOG  HEN\nCAT  HEN"),
    ("a.txt", "cat - dog - hen\nhen - dog - cat"),
    ("a.txt", "Monday: cat, dog\nTuesday: dog, hen"),
    ("a.txt", "cat, dog, hen, ice cream, a good bet\ndog, cat"),
    ("a.csv", "Red,Blue,Green\ncat,dog,hen\ncat,,\nhen,cat"),
    ("a.csv", "Animal,Sentence\nCat,The cat sat.\nDog,The dog ran.\nHen,The hen laid."),
    ("a.csv", "Front,Back\nCat,A pet\nDog,A pal\nHen,A bird"),
    ("a.json", '{"title": "Week 3", "words": "cat, dog, hen"}'),
    ("a.txt", "cat\ndog\nice cream\nhen\ncan't\nx-ray\n" + "a" * 33),
    ("a.txt", "CAT;50\nDOG;45\na good bet;50\nHEN;50"),
    ("a.txt", "cat - a pet, often aloof\ndog - a friend, mostly\nhen - a bird"),
    ("a.txt", "cat: pet, feline\ndog: pal, hound\nhen: bird, fowl"),
    ("a.txt", "cat, hen, x-ray, can't, a bet\ndog, cat"),
    ("a.txt", "cat: small pet\ndog: friend\nhen: bird"),
    ("a.txt", "cat (n) pet\ndog (n) friend\nhen (n) bird"),
    ("a.txt", "cat a small pet\ndog a friend\nhen a bird"),
    ("a.txt", "Club List of Words\nCAT small pet\nDOG friend, loyal\nHEN bird"),
    ("a.txt", "Week 3\n\ncat 12\ndog 7\nhen 9\nice cream 3"),
    ("a.txt", "word count\ncat 12\ndog 7\nhen 9"),
    ("a.txt", "  1 cat\n  2 dog\n  3 hen"),
    ("a.md", "| Word | Clue |\n| --- | --- |\n| cat | Pet |\n| dog | Pal |\n| hen | Bird |"),
    ("a.csv", "Word\ncat\ndog\nhen"),
    ("a.csv", "Animal\ncat\ndog\nhen"),
    ("a.csv", "word,Remarks\ncat,checked\ndog,checked\nhen,checked"),
    ("a.csv", "word,Remarks\ncat,\ndog,\nhen,"),
    ("a.csv", "Word,remarks\nCat,seen it\nDog,fine\nHen,not yet"),
    ("a.csv", "word,Part of speech\ncat,noun\ndog,verb\nhen,noun"),
    ("a.csv", "Date added to list,word\n2020-01-01,cat\n2020-01-02,dog\n2020-01-03,hen"),
    ("a.csv", "cat,,\ndog,,\nhen,,"),
    ("a.csv", "cat,Score keeper\ndog,A good pal\nhen,It lays eggs"),
    ("a.csv", "animal,description\ncat,small pet\ndog,good pal\nhen,lays eggs"),
    ("a.csv", "1,cat\n2,dog\n3,hen"),
    ("a.csv", "cat,n/a\ndog,4\nhen,5"),
    ("a.csv", "cat,noun\ndog,noun\nhen,noun"),
    ("a.csv", "Tier;Zahl\ncat;1,5\ndog;2,5\nhen;3"),
    ("a.csv", "sep=;\nclue;word\nPet;cat\nPal;dog\nBird;hen"),
    ("a.csv", "#,word\n1,cat\n2,dog\n3,hen"),
    ("a.csv", "Pets,,\n,,\nid,Spelling word,clue\n1,cat,Pet\n2,dog,Pal\n3,hen,Bird"),
    ("a.csv", "Basics,Extras\nword,count\ncat,1\ndog,2\nword,count\nhen,3"),
    ("a.csv", "word,count\ncat,1\ndog,2\nhen,3\nTotal,6"),
    ("a.csv", 'word,clue\ncat,"Pet,\naloof"\ndog,Pal\nhen,Bird'),
    ("a.tsv", 'cat\t"Meow" is its call\ndog\tA good pal\nhen\tIt lays eggs'),
    ("a.dic", "3\ncat/SM\ndog po:noun\nhen"),
    ("a.json", '["cat", "DOG", "hen", 3, null]'),
    ("a.json", '{"title": "Pets", "words": ["cat", "dog", "hen"]}'),
    ("a.json", '[{"word": "cat", "n": 1}, {"word": "dog"}, {"word": "hen"}]'),
    ("a.json", '[["cat", 5], ["dog", 3], ["hen", 9]]'),
    ("a.json", '{"cat": 5, "dog": 3, "hen": 9}'),
    ("a.txt", "cat Sits on the mat.\ndog A pal.\nhen What lays eggs."),
    ("a.txt", '```json\n["cat", "dog", "hen"]\n```'),
    ("a.txt", "a. cat\nb. dog\nc. hen"),
    ("a.txt", "[ ] cat\ndog!\nhen (new)\n✓ cat"),
    ("a.csv", "hint,word\n#2 pet,cat\nPal,dog\nBird,hen"),
    ("a.csv", 'word,clue\ncat,"One\n\n# two\nthree\nfour"\ndog,Pal\nhen,Bird'),
    ("a.json", '{"units": [{"name": "one", "words": ["cat"]}, {"words": ["dog", "hen"]}]}'),
    ("a.json", '{"easy": ["cat", "dog"], "hard": ["hen"]}'),
    ("a.json", '{"cat": ["it purrs"], "dog": ["a pal"], "hen": ["clucks"]}'),
    ("a.json", '{"word": "cat"}\n{"word": "dog"}\n{"word": "hen"}'),
    ("a.txt", "cat,A pet, often aloof, etc.\ndog,Loyal, friendly, loud\nhen,Bird, fowl, layer"),
    ("a.txt", "cat, A pet, aloof\ndog, Loyal, friendly, loud\nhen, Bird, fowl, layer"),
    ("a.txt", "cat,dog, hen"),
    ("a.txt", "cat/dog\nhen"),
    ("a.txt", "cat\ndog\nhen\npig/SM"),
    ("a.txt", "Week 1: cat, dog\nWeek 2: dog, hen"),
    ("a.txt", "short a: cat, hen\nshort o: dog, hen"),
    ("a.csv", 'Unit,Sound,Words\nUnit 1,short a,"cat, hen"\nUnit 2,short o,"dog, cat and hen"'),
    ("a.json", '{"by": "me", "data": [{"text": "cat"}, {"text": "dog"}, {"text": "hen"}]}'),
    ("a.json", '[{"level": "easy", "items": ["cat", "dog"]}, {"level": "hard", "items": ["hen"]}]'),
    ("a.json", '{"spellingWords": ["cat", "dog"], "bonusWords": ["hen"], "teacher": "Smith"}'),
    ("a.json", '{"a": {"cat": 5}, "b": {"dog": 3, "hen": 1}}'),
]

REFUSED = [
    ("a.txt", b"", "holds no words"),
    ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
    ("a.txt", b"%PDF-1.7 cat", "a PDF"),
    ("a.txt", b"{\\rtf1 cat}", "rich-text"),
    ("a.txt", b"<html><p>cat", "web page"),
    ("a.txt", "собака\nкорова\nлошадь\n".encode("cp1251"), "not in UTF-8"),
    ("a.csv", b"frequency\n12\n7", "only column holds numbers"),
    ("a.json", b'["cat", "dog",]', "not valid JSON: .* line 1 column 1[45]"),
    ("a.csv", b"word,frequency,clue\n", "holds no words"),
    ("a.json", b'["cat", "dog"', "not valid JSON: .* line 1 column 14"),
    ("a.json", b"[" * 100_000, "nested too deeply"),
    ("a.json", b"[" * 50 + b'"cat"' + b"]" * 50, "nested too deeply"),
    ("a.xlsx", b"PK\x03\x04broken", "damaged workbook"),
]

UNCLEAR = [
    ("a.txt", "ice cream\nhot dog stand\nbig cat", "several words"),
    ("a.txt", "and the said was you\nall to they on she", "several words"),
    ("a.txt", "the a to said in he I of it was", "several words"),
    ("a.txt", "Please learn these by Friday", "several words"),
    ("a.txt", "jump - jumped\nhelp - helped", "more than one column"),
    ("a.txt", "Monday: rain\nTuesday: play", "more than one column"),
    ("a.txt", "Words: said was you", "several words"),
    ("a.txt", "night    light\nrain     pain", "more than one column"),
    ("a.txt", "cat\ndog+hen\npig+cow\nram+ewe", "3 of its 4 entries would be lost"),
    ("a.csv", "cat,chat\ndog,chien\nhen,poule", "more than one column"),
]


def fixes(entries):
    return [fix for note in entries.notes for fix in note.fixes]


def workbook(*tables):
    book, data = Workbook(), io.BytesIO()
    for rows in tables:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(("name", "text"), FORMS)
def test_each_form_gives_just_its_words(write, name, text):
    assert read_words(write(name, text)).words == PETS


@pytest.mark.parametrize(("name", "data", "cause"), REFUSED, ids=lambda value: repr(value)[:20])
def test_what_cannot_be_read_names_the_cause(write, name, data, cause):
    with pytest.raises(WordFileError, match=cause) as raised:
        read_words(write(name, data))
    assert name not in str(raised.value) and "--" not in str(raised.value)


@pytest.mark.parametrize(("name", "text", "cause"), UNCLEAR)
def test_an_unclear_file_is_refused_with_fixes_that_work(write, name, text, cause):
    with pytest.raises(WordFileError, match=cause) as raised:
        read_words(write(name, text))
    error = raised.value
    assert error.option == "column" and "--" not in str(error)
    assert {"column": "1"} in error.fixes and {"column": "all"} in error.fixes
    assert all(read_words(write(name, text), **fix).words for fix in error.fixes)


def test_content_reads_as_a_file_of_its_name_does():
    assert read_words(Content("pasted", b"cat, dog\nhen, cat")).words == PETS
    assert read_words(Content("a.xlsx", workbook([["cat"], ["dog"], ["hen"]]))).words == PETS
    assert read_words(Content("a.dic", b"3\ncat\ndog\nhen")).forms == ["a Hunspell dictionary"]
    with pytest.raises(WordFileError, match="more than one column"):
        read_words(Content("a.csv", b"cat, chat\ndog, chien"))


def test_one_line_of_words_is_a_list(write):
    words = ["because", "friend", "said", "people"]
    assert read_words(write("a.txt", " ".join(words))).typed == words


def test_a_cell_may_hold_a_list(write):
    rows = [["Day", "Sound", "Words"], ["Day 1", "short a", "cat; hat"], ["Day 2", "e", "hen\nden"]]
    assert read_words(write("a.xlsx", workbook(rows))).typed == ["cat", "hat", "hen", "den"]


def test_every_part_of_a_message_from_school_is_read_or_named(write):
    text = "This week: 1. said\n2. wear/where\n3. Freind\n4. can't\n5. won't\n\n"
    entries = read_words(write("a.txt", text + "Extra: boat, coat and road. See you soon!"))
    read = ["said", "wear", "where", "Freind", "can't", "won't", "boat", "coat", "road"]
    assert entries.typed == read
    for left in ("This week", "can't", "won't", "Extra", "See you soon!"):
        assert left in entries.summary()


def test_text_beside_a_word_of_a_plain_list_is_named(write):
    entries = read_words(write("a.txt", "cat\ndog\nwear - where\nhen"))
    assert entries.skipped == {"beside a word": ["where"]}


def test_examples_that_hold_their_words_are_not_the_clues(write):
    text = "cat,noun,A pet,Our cat sleeps all day\ndog,noun,A pal,Two dogs ran up the road"
    assert read_words(write("a.csv", text), want_clues=True).clues == {
        "cat": "A pet",
        "dog": "A pal",
    }


@pytest.mark.parametrize("column", ["1", "all"])
def test_a_column_for_another_file_leaves_json_lists_alone(write, column):
    path = write("a.json", '{"title": "Pets", "words": ["cat", "dog", "hen"]}')
    assert read_words(path, column=column).words == PETS


def test_either_side_of_a_json_object_can_be_chosen(write):
    path = write("a.json", '{"easy": ["cat", "dog"], "hard": ["hen"]}')
    assert fixes(read_words(path)) == [{"column": "keys"}]
    assert read_words(path, column="keys").words == {"easy", "hard"}
    assert read_words(path, column="hard").words == {"hen"}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(write, encoding, end):
    words = ["bär", "maße", "œuf", "bar"]
    assert read_words(write("a.txt", end.join(words).encode(encoding))).words == set(words)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("à", "cp1252"),
        ("ÎLE;5\nBÉBÉ;5\nOÙ", "cp1252"),
        ("GÖZ\nKIR\nKİR\nKAR\nDIŞ\nŞIŞ\nAĞ", "utf-8"),
        ("# coding: cp1252\nbär", "utf-8"),
        ("é", "utf-16"),
    ],
)
def test_very_short_text_is_decoded_exactly(text, encoding):
    assert read_text(Content("a.txt", text.encode(encoding))) == text


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("utf-8-sig", ""), ("utf-16", " in UTF-16"), ("cp1252", " in Windows-1252")],
)
def test_the_summary_names_an_encoding_other_than_utf_8(write, encoding, name):
    entries = read_words(write("a.txt", "bär\nbar".encode(encoding)))
    assert entries.summary() == f"read 2 words as one word a line{name}, skipped 0"
    guess = "its encoding is a guess, so check any accented letters"
    assert [note.text for note in entries.notes] == [guess] * (encoding == "cp1252")


@pytest.mark.parametrize(
    ("text", "encoding"), [("cat\ndog", "utf-16-le"), ("собака\nкорова\nлошадь", "cp1251")]
)
def test_an_encoding_that_is_not_recognised_is_among_the_fixes(write, text, encoding):
    path = write("a.txt", text.encode(encoding))
    with pytest.raises(WordFileError) as raised:
        read_words(path)
    assert raised.value.option == "encoding" and {"encoding": encoding} in raised.value.fixes
    assert read_words(path, encoding=encoding).words == set(text.split())


def test_options_settle_what_is_unclear(write):
    assert read_words(write("a.txt", "кот".encode("cp1251")), encoding="cp1251").words == {"кот"}
    table = write("a.csv", "English,French\ncat,chat\ndog,chien")
    assert read_words(table, column="french").words == {"chat", "chien"}
    assert read_words(table, column="1").words == {"cat", "dog"}
    assert read_words(table, column="all").words == {"cat", "dog", "chat", "chien"}
    with pytest.raises(WordFileError, match=r"no column 'German'.*'English'"):
        read_words(table, column="German")
    for name in ("klingon", "utf\0"):
        with pytest.raises(WordFileError, match=re.escape(f"{name!r} is not an encoding")):
            read_words(table, encoding=name)


def test_a_first_word_that_could_be_a_heading_is_kept_and_pointed_out(write):
    path = write("a.txt", "word\nward\nwarm")
    assert "word" in read_words(path).words
    assert fixes(read_words(path)) == [{"column": "word"}]
    assert read_words(path, column="word").words == {"ward", "warm"}


@pytest.mark.parametrize(
    ("name", "text", "first"),
    [
        ("a.txt", "answer\nbecause\nfriend", "answer"),
        ("a.txt", "Farm\ngoat\nlamb", "Farm"),
        ("a.txt", "Animals\nCat\nHorse", "Animals"),
        ("a.csv", "Animals\nCat\nHorse", "Animals"),
        ("a.csv", "word,Spoken thing\nward,Hospital room\nwarm,Not cold", "word"),
        ("a.csv", "Animal,Sound\nCat,It purrs\nHorse,It neighs", "Animal"),
    ],
)
def test_a_doubtful_first_word_comes_with_the_option_that_drops_it(write, name, text, first):
    entries = read_words(write(name, text))
    assert first.lower() in entries.words
    assert {"column": first} in fixes(entries)
    assert read_words(write(name, text), column=first).words == entries.words - {first.lower()}


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("word\nbecause\nfriend", "1"),
        ("word,Spoken thing\nbecause,For this reason\nfriend,Good pal", "1"),
        ("Spoken thing,word\nFor this reason,because\nGood pal,friend", "2"),
    ],
)
def test_a_guessed_heading_comes_with_the_option_that_keeps_it(write, text, column):
    path = write("a.txt", text)
    assert read_words(path).words == {"because", "friend"}
    assert {"column": column} in fixes(read_words(path))
    assert read_words(path, column=column).words == {"word", "because", "friend"}


def test_a_heading_over_labels_is_no_word_even_beside_its_neighbours(write):
    assert read_words(write("a.csv", "word,Remarks\nward,seen\ncord,seen")).words == {
        "ward",
        "cord",
    }


@pytest.mark.parametrize("text", ["cat - a pet\ndog - pal", "cat,a pet,noun\ndog,a pal,noun"])
def test_text_that_was_passed_over_is_pointed_out(write, text):
    entries = read_words(write("a.txt", text))
    assert entries.words == {"cat", "dog"}
    assert fixes(entries) == [{"column": "all"}]


def test_a_title_is_no_word_whichever_column_is_asked_for(write):
    listed = write("a.txt", "Week three words\ncat dog\nhen horse")
    assert read_words(listed, column="all").words == PETS | {"horse"}
    table = write("a.csv", "English,French\nCat,Chat\nDog,Chien")
    assert read_words(table, column="1").words == {"cat", "dog"}


@pytest.mark.parametrize("row", ["note,Written words", "word,Spoken term"])
def test_a_row_that_mentions_words_is_not_a_header(write, row):
    entries = read_words(write("a.csv", f"cat,Small pet\n{row}\ndog,Good pal"), want_clues=True)
    assert set(entries.clues) == {"cat", "dog", row.split(",")[0]}


def test_the_summary_says_what_was_skipped_and_why(write):
    assert read_words(write("a.txt", "cat\nCat\ndog\nice cream\ncan't\nhen")).summary() == (
        "read 3 words as one word a line, skipped 3 (1 repeated: 'Cat';"
        " 1 not a single word: 'ice cream';"
        ' 1 not all letters: "can\'t")'
    )
    assert "stems only" in read_words(write("a.dic", "1\ncat/S")).notes[0].text


@pytest.mark.parametrize(
    ("text", "frequencies"),
    [
        ("cat 1,200\ndog 35", {"cat": 1200, "dog": 35}),
        ("word;freq\ncat;1.200,5\ndog;0,25", {"cat": 1200.5, "dog": 0.25}),
        ("rank,word\n1,cat\n2,dog", {"cat": -1, "dog": -2}),
        ("id,word\n7,cat\n3,dog", {}),
        ("1 cat\n2 dog", {}),
    ],
)
def test_frequencies(write, text, frequencies):
    assert read_words(write("a.txt", text)).frequencies == frequencies


@pytest.mark.parametrize(
    "text",
    [
        "cat,Pet, often aloof\ndog,Pal",
        'clue,word\n"Pet, often aloof",cat\nPal,dog',
        "cat\tPet, often aloof\ndog\tPal",
        "cat - Pet, often aloof\ndog - Pal",
        "Clue,Answer\nPet, often aloof,cat\nPal,dog",
        "Clue, Answer\nPet, often aloof, cat\nPal, dog",
        "Pet, often aloof - cat\nPal - dog",
        "cat: Pet, often aloof\ndog: Pal",
        'word,definition,clue\ncat,Felis,"Pet, often aloof"\ndog,Canis,Pal',
        "CAT;50;Pet, often aloof\nDOG;40;Pal",
        '{"cat": "Pet, often aloof", "dog": "Pal"}',
    ],
)
def test_clues(write, text):
    clues = read_words(write("a.txt", text), want_clues=True).clues
    assert clues == {"cat": "Pet, often aloof", "dog": "Pal"}


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("Container,case", "Container"),
        ("Box for glasses - case", "Box for glasses"),
        ("case - =Box", "=Box"),
        ("case,Box, bag or trunk", "Box, bag or trunk"),
        ("case, Box, bag or trunk", "Box, bag or trunk"),
        ("case: Box, bag, trunk", "Box, bag, trunk"),
        ('case,"Court # 1 hears it"', "Court # 1 hears it"),
        ("case\tCourt # 1 hears it", "Court # 1 hears it"),
    ],
)
def test_a_lone_clue_is_read_whole(write, text, clue):
    assert read_words(write("a.txt", text), want_clues=True).clues == {"case": clue}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps({"cat": "\x1b[32mSmall\x1b[0m pet\0", "dog": "\0"})),
        ("a.json", json.dumps([{"word": "cat", "clue": "Small\apet"}])),
        ("a.xlsx", workbook([["word", "clue"], ["cat", "Small_x0007_pet"]])),
    ],
    ids=["object", "records", "workbook"],
)
def test_a_clue_keeps_no_control_character(write, name, content):
    assert read_words(write(name, content), want_clues=True).clues == {"cat": "Small pet"}


def test_a_bold_first_cell_is_a_heading(tmp_path):
    book = Workbook()
    for word in ("animals", "cat", "dog", "hen"):
        book.active.append([word])
    book.active["A1"].font = Font(bold=True)
    book.save(tmp_path / "a.xlsx")
    assert read_words(tmp_path / "a.xlsx").words == PETS


def test_workbooks(write):
    first = [["Pets"], [], [None, "Word", "Count"], [None, "cat", 5], [None, True, 2]]
    entries = read_words(write("a.xlsx", workbook(first, [["dog"], ["hen"]])))
    assert entries.words == PETS | {"true"}
    assert entries.frequencies == {"cat": 5, "true": 2}


def test_a_workbooks_escapes_and_formulas(write):
    rows = [["cat_x000D_"], ["dog"], ["hen"], ["=LOWER(A1)"]]
    entries = read_words(write("a.xlsx", workbook(rows)))
    assert entries.words == PETS
    assert "1 formula without a value: 'Sheet1!A4'" in entries.summary()
    with pytest.raises(WordFileError, match="formulas get values"):
        read_words(write("a.xlsx", workbook([["cat"], ["=A1"], ["=A2"]])))


def test_a_workbook_may_keep_its_parts_under_other_names(write):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook([["cat"], ["dog"], ["hen"]]))) as usual,
        zipfile.ZipFile(data, "w") as renamed,
    ):
        for name in usual.namelist():
            part = usual.read(name).replace(b"workbook.xml", b"book.xml")
            renamed.writestr(name.replace("workbook.xml", "book.xml"), part)
    assert read_words(write("a.xlsx", data.getvalue())).words == PETS


@pytest.mark.parametrize(
    ("rules", "flags"),
    [
        ("NEEDAFFIX X", "AX"),
        ("FLAG long\nFORBIDDENWORD Xy", "AbXy"),
        ("AF 1\nAF X\nNEEDAFFIX X", "1"),
    ],
)
def test_a_dictionary_is_read_as_its_aff_says(write, rules, flags):
    write("a.aff", f"SET KOI8-R\n{rules}")
    assert read_words(write("a.dic", f"2\nкот\nро/{flags}".encode("koi8-r"))).words == {"кот"}


def test_of_several_clues_one_is_taken_and_faulty_ones_are_pointed_out(write):
    text = '{"cat": ["Pet", "Whip"], "dog": ["With 4 Across, a pal"], "hen": ["Hen party"]}'
    entries = read_words(write("a.json", text), want_clues=True)
    assert entries.clues["cat"] == "Pet"
    pointing, holding = entries.notes
    assert pointing.is_warning and "'dog' points into a crossword" in pointing.text
    assert holding.is_warning and "'hen' holds its answer" in holding.text


def test_the_docs_give_a_true_example_of_each_form(write):
    page = (ROOT / "docs/words.md").read_text("utf-8").partition("### Forms")[2]
    rows = re.findall(r"(?m)^\| ([^|`]+) \| [^|]+ \| (`.+`) \|$", page)
    assert len(rows) == 9
    for name, examples in rows:
        for example in re.findall("`([^`]+)`", examples):
            path = write("a.txt", "1\n" * ("Hunspell" in name) + example)
            entries = read_words(path, want_clues="clues" in name)
            assert entries.forms == [name] and "cat" in entries.words


def test_a_folder_of_files_by_length(write, tmp_path):
    write("WORDS3.TXT", "CAT\nDOG"), write("WORDS4.TXT", "BIRD"), write("README", "hello")
    assert read_words(tmp_path).words == {"cat", "dog", "bird"}
    write("WORDS5.TXT", b"%PDF")
    with pytest.raises(WordFileError, match=r"^WORDS5\.TXT: it is a PDF"):
        read_words(tmp_path)


def test_limits(write, tmp_path, monkeypatch):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(source.MOST_BYTES + 1)
    with pytest.raises(WordFileError, match="200 MB"):
        read_words(tmp_path / "big.txt")

    monkeypatch.setattr(source, "MOST_BYTES", 1_000_000)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 2_000_000)
    with pytest.raises(WordFileError, match="unpacked"):
        read_words(tmp_path / "big.xlsx")

    typed = "\n".join(f"{a}at, {a}ot, {a}it, {a}ut" for a in ascii_lowercase)
    monkeypatch.setattr(load, "MOST_WORDS", 100)
    monkeypatch.setattr("wordlists.reading.entries.MOST_WORDS", 100)
    for text in (
        "cat\n" * 101,
        "cat," * 500,
        typed,
        typed.replace(",", ""),
        json.dumps([{"a": "b"}] * 102),
    ):
        with pytest.raises(WordFileError, match="5,000,000 words"):
            read_words(write("many.txt", text))


def test_one_spelling_for_each_word():
    assert normalise(unicodedata.normalize("NFD", "BÄR")) == "bär"
    assert normalise("MAẞE") == "maße"
    assert normalise("ΟΔΟΣ") == "οδος"
    assert normalise("İZ") == "iz"
    assert capitals("maße") == "MAẞE"


PIECES = [*'ab A1,;\t\n\n"#/:|-.[]{}é', "word", "cat", "1. ", "total", "clue", "rank", "\r"]


@settings(max_examples=400)
@given(
    st.one_of(
        st.binary(max_size=60), st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode)
    ),
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.dic"]),
    st.sampled_from([None, None, "1", "2", "word", "all"]),
    st.booleans(),
)
def test_any_bytes_give_words_or_a_clear_error(write, data, name, column, want_clues):
    try:
        words = read_words(write(name, data), column=column, want_clues=want_clues).words
    except WordFileError as error:
        assert str(error) and name not in str(error)
    else:
        assert words and all(is_letters(word) and normalise(word) == word for word in words)


SOUND_WORKBOOK = workbook([["cat"], ["dog"], ["hen"]])


@settings(max_examples=60)
@given(st.integers(0, 4000), st.binary(min_size=1, max_size=8))
def test_a_damaged_workbook_gives_words_or_a_clear_error(write, place, junk):
    damaged = SOUND_WORKBOOK[:place] + junk + SOUND_WORKBOOK[place + len(junk) :]
    try:
        assert read_words(write("a.xlsx", damaged)).words
    except WordFileError as error:
        assert str(error) and "a.xlsx" not in str(error)
