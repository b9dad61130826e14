"""Reads a Hunspell .dic, as the .aff beside it says."""

import re
from pathlib import Path

from wordlists.errors import WordFileError
from wordlists.normalise import tidy
from wordlists.reading.decoding import decode, read_bytes
from wordlists.reading.page import Page

_NOT_WORDS = ("FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")
_ONE_FLAG = {"long": "..", "num": r"\d+"}  # by the .aff's FLAG line; without one, a character
# A stem, and then any flags after a slash or fields such as po:noun.
_ENTRY = re.compile(r"(?P<stem>.*?)(?:(?<!\\)/(?P<flags>\S*).*|\t.*| +\w\w:.*)?")


def fits(page: Page) -> bool:
    """A count on the first line, and then either the name .dic or entries such as `cat/SM`."""
    if page.path.suffix.lower() == ".aff":
        raise WordFileError("it holds a Hunspell dictionary's rules. Give the .dic beside it.")
    if _affix_file(page.path):
        return True
    is_dic = page.path.suffix.lower() == ".dic" or "/" in page.text[:20_000]
    return is_dic and bool(re.match(r"(?:\s|#.*\n)*+\d+[ \t]*\n", page.text))


def read(page: Page) -> None:
    rules = _rules(page)
    one_flag = _ONE_FLAG.get("".join(rules.get("FLAG", [])[:1]), ".")
    aliases = {str(number): flags for number, flags in enumerate(rules.get("AF", []))}
    unfit = {flag for name in _NOT_WORDS for flag in rules.get(name, [])}
    ignored = dict.fromkeys(map(ord, "".join(rules.get("IGNORE", []))))
    stems, forbidden = [], set()
    for line in page.text.split("\n"):
        entry = _ENTRY.fullmatch(line)
        if not entry or not entry["stem"] or line.strip().isdecimal() or line[0] == "#":
            continue
        stem, written = entry["stem"], entry["flags"]
        flags = re.findall(one_flag, aliases.get(written, written)) if unfit and written else []
        if unfit.isdisjoint(flags):
            stems.append(stem)
        else:
            page.into.skip("not a word by the .aff", line)
            if any(flag in flags for flag in rules.get("FORBIDDENWORD", [])):
                forbidden.add(stem)
    page.into.add_all([stem.translate(ignored) for stem in stems if stem not in forbidden])
    page.into.note("it gives stems only, without plurals or other forms")
    if not _affix_file(page.path):
        page.into.note("no .aff is beside it to say which entries are not words")


def _affix_file(path: Path) -> Path | None:
    if path.suffix.lower() != ".dic":
        return None
    return next(filter(Path.is_file, map(path.with_suffix, (".aff", ".AFF"))), None)


def _rules(page: Page) -> dict[str, list[str]]:
    """The first value on each line of the .aff, by keyword. Its encoding becomes the page's."""
    if not (path := _affix_file(page.path)):
        return {}
    try:
        data = read_bytes(path)
        if named := re.search(rb"(?:^|\r|\xef\xbb\xbf)SET[ \t]+([\w-]+)", data, re.M):
            name = named[1].decode().removeprefix("microsoft-").removesuffix("-2533")
            page.encoding = page.encoding or name
        # Comments are often in another encoding than the rules.
        text, _ = decode(re.sub(rb"(?m)^#[^\r\n]*", b"", data), page.encoding)
    except WordFileError as error:
        raise WordFileError(f"{path.name}, beside it: {error}") from None
    rules: dict[str, list[str]] = {}
    for keyword, value in re.findall(r"(?m)^([A-Z]+)[ \t]+(\S+)", tidy(text)):
        rules.setdefault(keyword, []).append(value)
    return rules
