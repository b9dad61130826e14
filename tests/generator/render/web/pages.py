"""Puzzles for the tests, and ways to read a page."""

import json
import re
from base64 import b64decode, b64encode
from functools import cache

from generator.difficulty.score import Difficulty
from generator.provenance import ListRecord, Provenance
from generator.proving.gate import Gate, ProvedSet
from generator.puzzle import Puzzle
from generator.render.web.play import play_page
from generator.render.wording import english

# The gate passes a puzzle with a second answer only if its list has changed since it was made.
CHANGED_LIST = Provenance(referee=ListRecord("full", sha256="0" * 64))


def puzzle(kind, rows, solution, **more):
    return Puzzle(kind, rows.split(), solution.split(), **more)


def own_lists(played, name="own.txt"):
    """Lists that hold a puzzle's solution and nothing else."""
    listed = ListRecord(name, words=played.solution)
    return Provenance(vocabulary=listed, referee=listed)


FULL = puzzle(
    "full-change",
    "save .... .... .... fold",
    "save sale sole sold fold",
    difficulty=Difficulty(8, "easy"),
    clues=(None, "Time of lower prices", "Bottom of a shoe", None, None),
)
OPEN = puzzle("open", "math ..s. ...t .o.. l...", "math mash mast most lost")
CLASSIC = puzzle("classic", "barn .... ..k. w... .... yoke", "barn bare bake wake woke yoke")
UNCLUED = puzzle("full-change", "save .... .... .... fold", "save sale sole sold fold")

PHONES = [(320, 568), (390, 720), (640, 360)]

ROWS = """[...document.querySelectorAll(".boxes")].map(row =>
    [...row.children].map(box => box.value || box.textContent || ".").join("")
).join(" ")"""

NO_STORAGE = """<script>Object.defineProperty(window, "localStorage", {configurable: true,
    get() { throw new DOMException("denied", "SecurityError"); }})</script>"""
LARGE_TEXT = "<style>html { font-size: 200% }</style>"


def with_extra(html, extra):
    return html.replace("<body>", "<body>" + extra)


def data_in(html):
    return json.loads(b64decode(re.search(r'id="data">(.*?)</script>', html)[1]))


def with_data(html, data):
    encoded = b64encode(json.dumps(data).encode()).decode()
    return re.sub(r'(?<=id="data">)[^<]*', encoded, html)


@cache
def _usual_gate():
    return Gate(Provenance())


def page_of(*puzzles, title="Ladders", lists=None, text=None):
    gate = Gate(lists) if lists else _usual_gate()
    return play_page(ProvedSet(gate, puzzles), title, text or english())


def own_page(played, **options):
    return page_of(played, lists=own_lists(played), **options)


def rows(page):
    """The ladder as it is shown, with a dot for an empty box."""
    return page.evaluate(ROWS)


def texts(page, selector):
    return [text for text in page.locator(selector).all_text_contents() if text]


def focused(page):
    return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")


def is_solved(page):
    return page.locator("#success").is_visible()


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def left_edges(page, selector, words):
    """Where each word is drawn, in an element that has each in one of its own text nodes."""
    return page.locator(selector).evaluate(
        """(element, words) => words.map(word => {
            const node = [...element.childNodes].find(each => each.data?.includes(word));
            const [range, start] = [new Range(), node.data.indexOf(word)];
            range.setStart(node, start);
            range.setEnd(node, start + word.length);
            return range.getBoundingClientRect().left;
        })""",
        words,
    )


def is_in_view(page, selector):
    """Whether its top and bottom are both on screen, with nothing over them."""
    return page.locator(selector).evaluate(
        """element => {
            const {x, width, top, bottom} = element.getBoundingClientRect();
            return [top + 1, bottom - 1].every(
                y => element.contains(document.elementFromPoint(x + width / 2, y)));
        }"""
    )
