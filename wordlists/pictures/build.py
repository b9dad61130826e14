"""Rebuilds drawings.tsv from source.tsv and the pinned npm packages.

apt-get install npm
python -m wordlists.pictures.build
"""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import typst

from wordlists.build import SourceError
from wordlists.builtin import data_lines
from wordlists.pictures import DRAWINGS, SOURCE


class Package(NamedTuple):
    pin: str
    sha256: str  # of the archive
    member: str = "icons.json"


class Drawing(NamedTuple):
    box: str
    body: str


PACKAGES = {
    "fluent": Package(
        "@iconify-json/fluent-emoji-high-contrast@1.2.6",
        "0b92d48c90d2200bd499e3cdd09a127ca6a8c8ddefd34c35eb5a1e4994012ae0",
    ),
    "hugeicons": Package(
        "@iconify-json/hugeicons@1.2.35",
        "cca09de913319938961fa0613a8eb42952f76c3ee13a7c68ef411091590c5d8b",
    ),
    "iconpark": Package(
        "@iconify-json/icon-park-outline@1.2.4",
        "e4c29776086e46ed7d113b7d44798a36ca74df6dcfb949da142db34714ab7c8a",
    ),
    "lucide": Package(
        "@iconify-json/lucide@1.2.164",
        "951e6bb2902cc695a81308faaf34cff24de3372ae0ca02d22bbf745596bb11a4",
    ),
    "lucide-lab": Package(
        "@iconify-json/lucide-lab@1.2.3",
        "ea0a3dc587d60e65b4e710f2239a54a6609fcd19b214f9eb0df66874f920df08",
    ),
    "material": Package(
        "@iconify-json/mdi@1.2.3",
        "ddd817a7213f91de51147943915c0cda8c8b818a53c92b5c068cfa9883c6d7ac",
    ),
    "noto": Package(
        "@expo-google-fonts/noto-emoji@0.4.7",
        "6a25fd5a4da5bb34bbc2d300531bbf32de86afd866e119314d7e358f61a6104d",
        "500Medium/NotoEmoji_500Medium.ttf",
    ),
    "phosphor": Package(
        "@iconify-json/ph@1.2.2", "e3a582a047d9829fc7e8842c660d8065e598d1b68bb58cb68e75a1f1e5a614cc"
    ),
    "tabler": Package(
        "@iconify-json/tabler@1.2.46",
        "e5d58cbfd019e70a1159853d03613660ec884cb4b04070cbc628273a56c43574",
    ),
}
# Line icons are drawn for small screens. No line is left wider than Fluent's: this much of a side.
WIDEST_LINE = 1 / 18
NOTO_EM = 2048
NOTO_MARGIN = 100
HEADER = "# Word, view box, SVG. Made by build.py from source.tsv. The licences are in NOTICE.txt."


def fetch(package: Package) -> bytes:
    """The file that holds a package's pictures, fetched by npm."""
    if not (npm := shutil.which("npm")):
        raise SourceError(f"Install npm, to fetch {package.pin}.")
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", "--ignore-scripts", package.pin]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            raise SourceError(f"npm could not fetch {package.pin}:\n{done.stderr.strip()}")
        path = next(Path(folder).glob("*.tgz"))
        if hashlib.sha256(path.read_bytes()).hexdigest() != package.sha256:
            raise SourceError(f"What npm fetched is not {package.pin}.")
        with tarfile.open(path) as archive:
            member = archive.extractfile(f"package/{package.member}")
            return member.read() if member else b""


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
        for code in code_points:
            source = f"{setup}\\u{{{code}}}".encode()
            drawn = typst.compile(
                source, format="svg", font_paths=[folder], ignore_system_fonts=True
            )
            assert isinstance(drawn, bytes)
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
    for word, package, icon in map(str.split, data_lines(SOURCE)):
        if package not in PACKAGES:
            raise SourceError(f"The package of {word} must be one of: {', '.join(PACKAGES)}.")
        wanted.setdefault(package, {})[word] = icon
    drawings: dict[str, Drawing] = {}
    for package, icon_of in wanted.items():
        draw = glyphs if package == "noto" else icons
        drawn = draw(fetch(PACKAGES[package]), icon_of.values())
        drawings.update(zip(icon_of, drawn, strict=True))
    lines = ["\t".join((word, *drawings[word])) for word in sorted(drawings)]
    return "\n".join([HEADER, *lines]) + "\n"


def _span(outline: str) -> tuple[float, float]:
    """The left and right of an outline from typst, which starts at 0 and moves by relative steps."""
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
    try:
        DRAWINGS.write_text(build(), encoding="utf-8", newline="\n")
    except SourceError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
