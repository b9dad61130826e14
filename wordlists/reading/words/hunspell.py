"""Reads a Hunspell .dic, as the .aff beside it says."""

import re
from pathlib import Path

from wordlists.errors import WordFileError, within
from wordlists.normalise import tidy
from wordlists.reading.decoding import decode
from wordlists.reading.entries import Entries
from wordlists.reading.notes import Note
from wordlists.reading.source import Content, Source, read_bytes, suffix_of

_NOT_WORDS = ("FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")
_ONE_FLAG = {"long": "..", "num": r"\d+"}  # by the .aff's FLAG line; without one, a character
_COUNT = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe)?(?:\s|#.*\n)*+\d+[ \t]*[\r\n]")
# A stem, and then any flags after a slash or fields such as po:noun.
_ENTRY = re.compile(r"(?P<stem>.*?)(?:(?<!\\)/(?P<flags>\S*).*|\t.*| +\w\w:.*)?")


def is_hunspell(source: Source, data: bytes) -> bool:
    """Whether a file has an .aff, or opens with a count and is a .dic or has flags: `cat/S`."""
    if suffix_of(source) == ".aff":
        raise WordFileError("it holds a Hunspell dictionary's rules. Give the .dic beside it.")
    top = data[:20_000].replace(b"\0", b"")
    is_dic = suffix_of(source) == ".dic" or b"/" in top
    return bool(affix_file(source) or (is_dic and _COUNT.match(top)))


def read_hunspell(source: Source, data: bytes, encoding: str | None, into: Entries) -> str:
    """Add a dictionary's stems, and return the name of the encoding that it was read in."""
    rules: dict[str, list[str]] = {}
    into.forms.append("a Hunspell dictionary")
    into.note(Note("it gives stems only, without plurals or other forms"))
    if path := affix_file(source):
        rules, encoding = _rules(path, encoding)
    else:
        into.note(Note("no .aff is beside it to say which entries are not words"))
    text, encoding = decode(data, encoding)
    one_flag = _ONE_FLAG.get("".join(rules.get("FLAG", [])[:1]), ".")
    aliases = {str(number): flags for number, flags in enumerate(rules.get("AF", []))}
    unfit = {flag for name in _NOT_WORDS for flag in rules.get(name, [])}
    ignored = dict.fromkeys(map(ord, "".join(rules.get("IGNORE", []))))
    stems, forbidden = [], set()
    for line in tidy(text).split("\n"):
        entry = _ENTRY.fullmatch(line)
        if not entry or not entry["stem"] or line.strip().isdecimal() or line[0] == "#":
            continue
        stem, written = entry["stem"], entry["flags"]
        flags = re.findall(one_flag, aliases.get(written, written)) if unfit and written else []
        if unfit.isdisjoint(flags):
            stems.append(stem)
        else:
            into.skip("not a word by the .aff", line)
            if any(flag in flags for flag in rules.get("FORBIDDENWORD", [])):
                forbidden.add(stem)
    into.add_all([stem.translate(ignored) for stem in stems if stem not in forbidden])
    return encoding


def affix_file(source: Source) -> Path | None:
    """Return the .aff file by which a dictionary is read, which must go with any copy of it."""
    if isinstance(source, Content) or suffix_of(source) != ".dic":
        return None
    return next(filter(Path.is_file, map(Path(source).with_suffix, (".aff", ".AFF"))), None)


def _rules(path: Path, encoding: str | None) -> tuple[dict[str, list[str]], str | None]:
    """Return the first value on each line of an .aff by keyword, and the encoding to use."""
    with within(f"{path.name}, beside it"):
        data = read_bytes(path)
        if named := re.search(rb"(?:^|\r|\xef\xbb\xbf)SET[ \t]+([\w-]+)", data, re.M):
            name = named[1].decode().removeprefix("microsoft-").removesuffix("-2533")
            encoding = encoding or name
        # Comments are often in another encoding than the rules.
        text, _ = decode(re.sub(rb"(?m)^#[^\r\n]*", b"", data), encoding)
    rules: dict[str, list[str]] = {}
    for keyword, value in re.findall(r"(?m)^([A-Z]+)[ \t]+(\S+)", tidy(text)):
        rules.setdefault(keyword, []).append(value)
    return rules, encoding
