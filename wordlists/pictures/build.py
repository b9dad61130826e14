"""Rebuilds drawings.tsv from source.tsv and the pinned npm packages.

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


PACKAGES = {
    "fluent": Pinned(
        "@iconify-json/fluent-emoji-high-contrast@1.2.6",
        "icons.json",
        "c522fb74fef65ccef67b38dfdbf0f3dcd4353339e4b8faec4aa45faf83ed4739",
    ),
    "hugeicons": Pinned(
        "@iconify-json/hugeicons@1.2.35",
        "icons.json",
        "8d76e777b9a32a3bc17badc6c8213cd4b8155ea3bb7578828e40cf9d6d40385f",
    ),
    "iconpark": Pinned(
        "@iconify-json/icon-park-outline@1.2.4",
        "icons.json",
        "873be980481f0ea595bc56d158d6b6f0adc6444c67f9b0a7b00a97e23a797638",
    ),
    "lucide": Pinned(
        "@iconify-json/lucide@1.2.164",
        "icons.json",
        "be5203ad48b473ee3597f5dba025cadd9b38bb52986a0e44c1ef03096937f1c0",
    ),
    "lucide-lab": Pinned(
        "@iconify-json/lucide-lab@1.2.3",
        "icons.json",
        "07cb24547776acae210f54213d0ca77b066a359446bafd775a9fa56f941975d1",
    ),
    "material": Pinned(
        "@iconify-json/mdi@1.2.3",
        "icons.json",
        "f38bcea6e945f01004384c1dbb66ddb2a538d81b7f6af3cf6b95fc603603833a",
    ),
    "noto": Pinned(
        "@expo-google-fonts/noto-emoji@0.4.7",
        "500Medium/NotoEmoji_500Medium.ttf",
        "3f6ae50c4266b64b210f37e9d647454e44cabae51c1ea31d9958daf3fc1cf64c",
    ),
    "phosphor": Pinned(
        "@iconify-json/ph@1.2.2",
        "icons.json",
        "cf75b3541b06b3bb40f9e40880d4fb34a648c02c4bc8181f49b7db40e0f53d3c",
    ),
    "tabler": Pinned(
        "@iconify-json/tabler@1.2.46",
        "icons.json",
        "b23c543849ff5c1fc993621608c55aba75c5aa023ecffda0f05728b91ddcb9c7",
    ),
}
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
