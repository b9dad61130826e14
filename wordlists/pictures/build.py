"""Rebuilds drawings.tsv from source.tsv and the npm packages that packages.tsv pins.

apt-get install npm
python -m wordlists.pictures.build
"""

import json
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import typst

from wordlists.builtin import rows_in
from wordlists.pictures import DRAWINGS, SOURCE
from wordlists.sources import Pinned, SourceError


class Drawing(NamedTuple):
    box: str
    body: str


PACKAGES = {name: Pinned(*pin) for name, *pin in rows_in(SOURCE.with_name("packages.tsv"))}
# Line icons are drawn for small screens. No line is left wider than Fluent's: this much of a side.
WIDEST_LINE = 1 / 18
NOTO_EM = 2048
NOTO_MARGIN = 100
HEADER = "# Word, view box, SVG. Made by build.py from source.tsv. The licences are in NOTICE.txt."


def icons(content: bytes, names: Iterable[str]) -> Iterator[Drawing]:
    """The named icons of an Iconify set, in black."""
    found = json.loads(content)
    for name in names:
        if name not in found["icons"]:
            raise SourceError(f"{found['prefix']} has no icon named {name}.")
        icon = {"width": 16, "height": 16} | found | found["icons"][name]
        side = max(icon["width"], icon["height"])
        body = _thinned(icon["body"].replace("currentColor", "#000"), side * WIDEST_LINE)
        yield Drawing(_square(icon["width"], icon["height"]), body)


def glyphs(font: bytes, code_points: Iterable[str]) -> Iterator[Drawing]:
    """The outlines of characters in Noto Emoji, as typst draws them."""
    setup = (
        "#set page(width: auto, height: auto, margin: 0pt, fill: none)\n"
        f'#set text(font: "Noto Emoji", size: {NOTO_EM}pt, fallback: false)\n'
        '#set text(top-edge: "bounds", bottom-edge: "bounds")\n'
    )
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "font.ttf").write_bytes(font)
        fonts = typst.Fonts(False, False, [folder])
        for code in code_points:
            source = f"{setup}\\u{{{code}}}".encode()
            drawn = typst.compile(source, format="svg", font_paths=fonts)
            page = ElementTree.fromstring(drawn)
            group, path = page.find("{*}g"), page.find(".//{*}path")
            if group is None or path is None:
                raise SourceError(f"Noto Emoji has no picture at {code}.")
            height = float(page.attrib["viewBox"].split()[3])
            left, right = _span(path.attrib["d"])
            outline = re.sub(r" (?=[-A-Za-z])|(?<=[A-Za-z]) ", "", path.attrib["d"])
            body = f'<path transform="{group.attrib["transform"]}" d="{outline}"/>'
            yield Drawing(_square(right - left, height, left, NOTO_MARGIN), body)


def build() -> str:
    """The text of drawings.tsv."""
    wanted: dict[str, dict[str, str]] = {}
    for word, package, icon in rows_in(SOURCE):
        if package not in PACKAGES:
            raise SourceError(f"The package of {word} must be one of: {', '.join(PACKAGES)}.")
        wanted.setdefault(package, {})[word] = icon
    drawings: dict[str, Drawing] = {}
    for package, icon_of in wanted.items():
        draw = glyphs if package == "noto" else icons
        drawn = draw(PACKAGES[package].read(), icon_of.values())
        drawings.update(zip(icon_of, drawn, strict=True))
    lines = ["\t".join((word, *drawings[word])) for word in sorted(drawings)]
    return "\n".join([HEADER, *lines]) + "\n"


def _span(outline: str) -> tuple[float, float]:
    """The left and right of an outline from typst, which starts at 0 and takes relative steps."""
    x = start = 0.0
    reached = []
    for command, numbers in re.findall("([mlhqZ])([^A-Za-z]*)", outline):
        x = start if command == "Z" else x + float(numbers.split()[2 if command == "q" else 0])
        if command == "m":
            start = x
        reached.append(x)
    return min(reached), max(reached)


def _square(width: float, height: float, left: float = 0, margin: float = 0) -> str:
    """A square view box with a drawing of this size at its centre."""
    side = max(width, height) + 2 * margin
    return f"{left + (width - side) / 2:g} {(height - side) / 2:g} {side:g} {side:g}"


def _thinned(body: str, widest: float) -> str:
    width = r'(?<=stroke-width=")[\d.]+'
    return re.sub(width, lambda match: f"{min(float(match[0]), widest):.3g}", body)


def main() -> None:
    if not shutil.which("npm"):
        sys.exit("Install npm, to fetch the pictures.")
    try:
        DRAWINGS.write_text(build(), encoding="utf-8", newline="\n")
    except SourceError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
