"""How a book's puzzles are sized, ordered and chosen for its pages."""

from dataclasses import replace
from pathlib import Path

import pytest

from generator import generate, load_puzzles, save_puzzles
from generator.making.intake import make_request
from generator.making.sets import make_set
from generator.options import Options
from generator.print.block import content_of, measure
from generator.print.packing import pack
from generator.print.sizes import BlockSize
from generator.products.book.print.frame import frame_for, style_for
from generator.products.book.print.margins import margins_for
from generator.products.book.print.ordering import in_page_order
from generator.products.book.settings import Settings
from generator.project.editing import swapped
from generator.project.reading import read_project
from generator.reporting import SILENT
from generator.wording import english
from generator.wording.instructions import shown_stars
from tests.generator.print.read_back import key_of, page_texts, text_of

STYLE = style_for(Settings(), english())
FRAME = frame_for(Settings(), STYLE, margins_for(Settings(), 100, 0.25))
SIZE = BlockSize(0.4, 11)


@pytest.fixture(scope="module")
def secrets():
    return generate(secret="any", clues=True, settled_by="clues", stars="1-2", count=20, seed=1)


def test_mixing_heights_within_a_star_saves_pages():
    options = {"secret": "any", "clues": True, "settled_by": "clues", "length": 4, "stars": 2}
    secrets = [each for n in (5, 7) for each in generate(steps=n, count=10, seed=1, **options)]
    by_height = sorted(secrets, key=lambda each: (shown_stars(each), len(each.rows)))
    mixed = in_page_order(by_height, FRAME, 2)
    assert len(mixed) == 20 and {*mixed} == {*secrets}
    assert list(map(shown_stars, mixed)) == list(map(shown_stars, by_height))
    frame = replace(FRAME, sizes=FRAME.sizes._replace(most=FRAME.sizes.default))
    assert len(pack(mixed, frame)) < len(pack(by_height, frame))


def test_only_new_puzzles_are_reordered(gen, write, secrets):
    section = '[[sections]]\npairs = "related"\nclues = true\nstars = "2"\ncount = 8\n'
    for name, setting in (("mixed", ""), ("plain", "group_by_size = false\n")):
        write(f"{name}.toml", section + setting)
        gen(f"book {name}.toml -o {name}.pdf --save-puzzles")
    mixed, plain = (load_puzzles(f"{name}-1.json") for name in ("mixed", "plain"))
    assert mixed != plain and {*mixed} == {*plain}
    gen("book plain-1.json -o stored.pdf")
    assert list(key_of(text_of("stored.pdf")).values()) == [each.solution for each in plain]


def test_each_puzzle_says_that_the_clues_decide(gen, secrets):
    save_puzzles(secrets[:5], "set.json")
    gen("book set.json -o book.pdf")
    gen("worksheet set.json -o sheet.pdf")
    gen("export set.json --format pdf -o .")
    pages = page_texts("book.pdf")
    assert sum(page.count("The clues decide") for page in pages if "Where a" not in page) == 5
    assert text_of("sheet.pdf").count("The clues decide") == 5
    assert "The clues decide" in text_of("puzzle-001.pdf")


def test_the_note_and_the_rings_take_no_height_where_there_is_room(secrets):
    content = content_of(secrets[0], STYLE, 2)._replace(secret="xxxx")
    bare = measure(content._replace(note="", secret=""), STYLE, SIZE, 5)
    assert measure(content, STYLE, SIZE, 5).height == bare.height
    for crowded in (content._replace(secret="x" * 16), content._replace(note="Long " * 14)):
        assert measure(crowded, STYLE, SIZE, 5).height > bare.height


def test_a_finales_ends_point_to_its_title():
    (finale,) = generate(finale=True, count=1, seed=1)
    clues = content_of(finale, STYLE).clues
    assert clues == ("See the title", *finale.clues[1:-1], "See the title")
    assert not any(content_of(replace(finale, shuffle_clues=True), STYLE).clues)


def test_large_print_takes_only_ladders_that_fit_unless_their_steps_are_given(gen):
    book = "book --kind chain --count 6 --seed 1 --large-print --trim 6x9"
    assert "has 6 puzzles" in gen(f"{book} -o fits.pdf").stderr
    assert "does not fit the page" in gen(f"{book} --steps 10 -o long.pdf", code=2).stderr


def test_a_swap_in_large_print_takes_only_a_ladder_that_fits(gen):
    page = "--large-print --trim 5x8"
    gen(f"book --kind chain --count 6 --seed 1 {page} -o book.pdf")
    gen("replace book.json 1 2 3 4 5 6 --seed 2 -o book.json")
    assert "has 6 puzzles" in gen(f"book book.json {page} -o book.pdf").stderr


def test_a_swap_in_a_project_goes_by_its_own_settings(gen, write, monkeypatch):
    monkeypatch.setattr("generator.project.editing.choose_seed", lambda: 7)
    gen("puzzles --kind chain --count 1 --seed 1 -o set.json")
    write("book.toml", 'large_print = true\ntrim = "5x8"\n[[sections]]\nfile = "set.json"')
    assert "does not fit the page" in gen("book book.toml -o book.pdf", code=2).stderr
    project = swapped(read_project(Path("book.toml")), [1], SILENT)
    assert project.product.preview(project)


def test_a_search_ends_though_no_puzzle_fits_the_page():
    request = make_request(Options(kind="chain", count=2, seed=1))
    assert len(make_set(replace(request, fits=lambda puzzle: False)).puzzles) == 2
