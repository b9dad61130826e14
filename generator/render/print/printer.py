"""A printer's rules, in inches: Amazon KDP paperbacks, black ink, no interior bleed."""

from typing import NamedTuple


class Trim(NamedTuple):
    width: float
    height: float
    most_white: int
    most_cream: int
    is_for_home: bool = False

    def most_pages(self, paper: str) -> int:
        return self.most_white if paper == "white" else self.most_cream


TRIMS = {
    "5x8": Trim(5, 8, 828, 776),
    "5.5x8.5": Trim(5.5, 8.5, 828, 776),
    "6x9": Trim(6, 9, 828, 776),
    "7x10": Trim(7, 10, 828, 776),
    "8x10": Trim(8, 10, 828, 776),
    "8.5x11": Trim(8.5, 11, 590, 550),
    "letter": Trim(8.5, 11, 590, 550, is_for_home=True),
    "a4": Trim(210 / 25.4, 297 / 25.4, 780, 730, is_for_home=True),
}

SPINE_PER_PAGE = {"white": 0.002252, "cream": 0.0025}
FEWEST_PAGES = 24
FEWEST_PAGES_FOR_SPINE_TEXT = 80
OUTER_MARGIN = 0.25
BLEED = 0.125
SPINE_CLEARANCE = 0.0625
BARCODE_TOP = 0.25 + 1.2
"""How far the barcode area reaches up the back cover."""

SMALLEST_TYPE = 7
LARGE_PRINT_TYPE = 18

_INSIDE_MARGINS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}


def least_type(is_large_print: bool) -> int:
    return LARGE_PRINT_TYPE if is_large_print else SMALLEST_TYPE


def inside_margin(pages: int) -> float:
    """The least margin at the binding, which swallows more of a thicker book."""
    return next((margin for most, margin in _INSIDE_MARGINS.items() if pages <= most), 0.875)
