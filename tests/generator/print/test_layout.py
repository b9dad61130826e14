"""The layout that every product shares, and the errors for what it cannot print."""

from dataclasses import replace
from itertools import combinations

import pytest

from generator import LadderError, generate
from generator.print.block import content_of, measure
from generator.print.fitting import Frame, fit_alone
from generator.print.font import built_in_font
from generator.print.packing import pack
from generator.print.sizes import BlockSize, SizeRange
from generator.print.style import Style
from generator.print.text import unprintable_character
from generator.products.book.print.preview import preview_pages
from generator.products.book.print.publishing import publish
from generator.products.book.print.sections import Section
from generator.products.book.settings import Settings
from generator.products.pictures.drawing import export_files
from generator.products.worksheet.listed import ListWords
from generator.products.worksheet.print.sheets import Worksheet
from generator.products.worksheet.settings import SheetSettings
from generator.proving.gate import proved
from generator.puzzle_set import gathered
from generator.reporting import SILENT
from generator.wording import english
from tests.generator.web.pages import CHAIN

SIZES = SizeRange(BlockSize(0.33, 8), BlockSize(0.44, 11), BlockSize(0.7, 13))
STYLE = Style(english(), built_in_font(), 9, label_height=0.3, number_size=13, shows_grade=True)


@pytest.fixture(scope="module")
def sets():
    options = (
        {"kind": "classic", "steps": "3-8", "count": 9},
        {"pairs": "related", "clues": True, "count": 5},
        {"kind": "classic", "shuffle_clues": True, "count": 3},
        {"kind": "chain", "count": 3},
    )
    return [generate(seed=3, **each) for each in options]


@pytest.fixture
def puzzles(sets):
    return [puzzle for each in sets for puzzle in each]


def book(puzzles, section_title=None, **settings):
    sections = [Section(proved(gathered(puzzles)), section_title)]
    return publish(Settings(**settings), sections, english(), SILENT, with_cover=True)


def sheets(puzzles, practice=(), **settings):
    return Worksheet(
        proved(gathered(puzzles)),
        SheetSettings(**settings),
        english(),
        ListWords(practice=practice),
    )


def refusal(make, *args, **settings):
    with pytest.raises(LadderError) as raised:
        make(*args, **settings)
    return raised.value.message


@pytest.mark.parametrize("has_word_bank", [False, True])
@pytest.mark.parametrize(("width", "height"), [(3.9, 6.5), (7.3, 9.4)])
def test_blocks_keep_their_order_inside_the_frame_and_apart(puzzles, width, height, has_word_bank):
    style = replace(STYLE, has_word_bank=has_word_bank)
    pages = pack(puzzles, Frame(width, height, style, SIZES), 5)
    placed = [each for page in pages for each in page]
    assert [(each.number, each.puzzle) for each in placed] == list(enumerate(puzzles, 5))
    assert len({(each.block.box, each.block.clues[0].size) for each in placed}) == 1
    for each in placed:
        assert 0 <= each.x <= width - each.block.width + 1e-6
        assert 0 <= each.y <= height - each.block.height + 1e-6
    for page in pages:
        for first, second in combinations(page, 2):
            assert first.x + first.block.width < second.x or first.y + first.block.height < second.y


def test_a_page_has_the_number_of_puzzles_that_was_asked_for(sets):
    pages = pack(sets[0], Frame(7.3, 9.4, STYLE, SIZES, per_page=4))
    assert [len(page) for page in pages] == [4, 4, 1]


def test_a_puzzle_gets_the_largest_size_that_fits_down_to_the_least():
    for size in SIZES.descending():
        height = measure(content_of(CHAIN, STYLE), STYLE, size, 9).height
        assert fit_alone(CHAIN, Frame(9, height, STYLE, SIZES)).block.box == size.box
    assert size == SIZES.least
    assert fit_alone(CHAIN, Frame(9, height - 0.01, STYLE, SIZES)) is None


def test_a_long_clue_makes_only_its_own_row_taller(sets):
    content = content_of(sets[1][0], STYLE)
    long = content._replace(clues=("", "Many words go by. " * 9, *content.clues[2:]))
    short_rows, long_rows = (
        measure(c, STYLE, SIZES.default, 5).row_heights for c in (content, long)
    )
    assert long_rows[1] > short_rows[1] and long_rows[2:] == short_rows[2:]


def test_a_preview_finds_each_puzzle_on_its_page(sets):
    sections = [Section(proved(gathered(sets[1])))]
    for pages in (preview_pages(Settings(), sections, english()), sheets(sets[1]).preview_pages()):
        pages = list(pages)
        boxes = {number: box for page in pages for number, box in page.puzzles.items()}
        assert list(boxes) == [1, 2, 3, 4, 5]
        assert all(0 < x < x + w < 1 and 0 < y < y + h < 1 for x, y, w, h in boxes.values())
        assert pages[-1].draw().startswith(b"\x89PNG")


def test_the_fixes_for_a_crowded_page_work(sets):
    said = refusal(book, sets[1], per_page=4, trim="5x8")
    assert said.option == "per_page" and [list(fix) for fix in said.fixes] == [
        ["per_page"],
        ["trim"],
    ]
    for fix in said.fixes:
        assert book(sets[1], **{"per_page": 4, "trim": "5x8", **fix})

    most = refusal(sheets, sets[0], per_page=9).fixes[0]["per_page"]
    assert sheets(sets[0], per_page=most).pages
    assert refusal(sheets, sets[0], per_page=most + 1).option == "per_page"


@pytest.mark.parametrize(
    "option",
    ["title", "subtitle", "author", "series", "dedication", "about_author", "also_by", "blurb"],
)
def test_a_missing_character_names_its_setting(sets, option):
    said = refusal(book, sets[0][:1], **{option: "A 猫"})
    assert said.option == option and "no '猫' (U+732B)" in str(said)


@pytest.mark.parametrize("option", ["title", "subtitle", "author", "series", "blurb"])
def test_text_that_is_too_long_names_its_setting(sets, option):
    said = refusal(book, sets[0][:1], **{option: 'Many "words"\\ go by.\n' * 400})
    assert said.option == option and "too long" in str(said)


def test_a_sections_title_and_a_sheets_texts_are_named(sets):
    for title in ("猫", "Many words go by. " * 300):
        said = refusal(book, sets[0][:1], title)
        assert (said.option, said.section) == ("title", 0)
        assert refusal(sheets(sets[1], title=title).pdf, True).option == "title"
    assert refusal(sheets(sets[3], ["猫"]).pdf, True).option == "theme"


def test_a_missing_character_in_a_clue_names_its_puzzle(sets):
    first, second = sets[1][:2]
    spoilt = [first, replace(second, clues=(None, "A 猫", *second.clues[2:]))]
    for said in (
        refusal(book, spoilt),
        refusal(sheets(spoilt).pdf, True),
        refusal(export_files, proved(gathered(spoilt)), "svg", True, english()),
    ):
        assert said.option is None and "so puzzle 2 cannot be printed" in str(said)


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("Ωμέγα, Жанна – “e\u0301”\u200b\t★\n", None),
        ("", None),
        ("A 猫 or 犬", "猫"),
        ("Hi 🙂", "🙂"),
    ],
)
def test_the_first_character_that_cannot_be_printed(text, missing):
    assert unprintable_character(text) == missing
