"""Puzzles for the tests, and ways to read a page."""

from models.puzzle import Difficulty, Puzzle

from generator.render.web.play import play_page


def puzzle(kind, rows, solution, words=None, **more):
    """Refereed by `full`, or by the solution and `words` if they are given."""
    header = {}
    if words is not None:
        listed = {"name": "own.txt", "words": f"{solution} {words}".split()}
        header = {"lists": {"vocabulary": listed, "referee": listed}}
    return Puzzle(kind, rows.split(), solution.split(), _header=header, **more)


FULL = puzzle(
    "full-change",
    "save .... .... .... fold",
    "save sale sole sold fold",
    difficulty=Difficulty(8, "easy"),
    clues=(None, "Time of lower prices", "Bottom of a shoe", None, None),
)
OPEN = puzzle("open", "math ..s. ...t .o.. l...", "math mash mast most lost")
CLASSIC = puzzle("classic", "barn .... ..k. w... .... yoke", "barn bare bake wake woke yoke")


def page_of(*puzzles, title="Ladders"):
    return play_page(puzzles, title)


def rows(page):
    """The ladder as it is shown, with a dot for an empty box."""
    return page.locator(".boxes").evaluate_all(
        """rows => rows.map(row =>
            [...row.children].map(box => box.value || box.textContent || ".").join("")
        ).join(" ")"""
    )


def texts(page, selector):
    return [text for text in page.locator(selector).all_text_contents() if text]


def focused(page):
    return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")


def is_solved(page):
    return page.locator("#success").is_visible()


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
