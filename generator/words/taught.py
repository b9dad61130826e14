"""Reads the spellings that a teacher names, and places in schemes such as ufli:13."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from generator.errors import LadderError
from wordlists import phonics
from wordlists.phonics import SCHEMES, Place


def parse_spellings(text: str) -> str:
    """Check some spellings or places, and give them in their one spelling."""
    text = re.sub(
        r"\s*(?:\(\s*(?:as in\s+)?|\bas in\b|:)\s*([\w-]+)(?:\s*\))?", r":\1", text.lower()
    )
    typed = re.findall(r"[^\s,;/]+", re.sub("[–—]", "-", text))
    if not typed:
        raise LadderError(f"name some spellings, or a lesson such as {SCHEMES[0]}:13.")
    return ",".join(dict.fromkeys(map(_checked, typed)))


def place_of(item: str) -> Place | None:
    name, _, key = item.partition(":")
    return phonics.scheme(name).places[key] if name in SCHEMES else None


def places_before(item: str) -> list[str]:
    """The earlier places of an item's scheme. A spelling has none."""
    return (places := _places_with(item))[: places.index(item)]


def places_after(item: str) -> list[str]:
    return (places := _places_with(item))[places.index(item) + 1 :]


def _places_with(item: str) -> list[str]:
    name = item.partition(":")[0]
    return [f"{name}:{key}" for key in phonics.scheme(name).places] if name in SCHEMES else [item]


def dialect_of(items: str) -> str | None:
    """The dialect of the first scheme that the items name, if it is written for one."""
    names = (item.partition(":")[0] for item in items.split(","))
    return next((phonics.scheme(name).dialect for name in names if name in SCHEMES), None)


def taught_by(items: Iterable[str]) -> frozenset[str]:
    """The keys of all that is known. A place brings all that its scheme has taught by then."""
    every = (each for item in items for each in (*places_before(item), item))
    known = (place.teaches if (place := place_of(each)) else [each] for each in every)
    return frozenset(key for spellings in known for each in spellings for key in keys_of(each))


def focus_of(items: Iterable[str]) -> list[str]:
    """The spellings that items name. A place names its own."""
    named = (place.focus if (place := place_of(item)) else [item] for item in items)
    return list(dict.fromkeys(each for some in named for each in some))


@cache
def keys_of(spelling: str) -> frozenset[str]:
    """What a word must need, or practise, to count as having a spelling."""
    code, (name, _, example) = phonics.code(), spelling.partition(":")
    if name in code["blends"]:
        return frozenset(filter(re.compile(code["blends"][name]).fullmatch, _blends()))
    if not (sounds := phonics.named().get(name)):
        return frozenset([name])
    if example:
        return frozenset(each.key for each in sounds if each.example == example)
    return frozenset(
        each.key for each in (sounds if name in code["taught_together"] else sounds[:1])
    )


def spelling_choices() -> Iterator[str]:
    """Every spelling that can be named, each sound apart, and then the groups and the rules."""
    code = phonics.code()
    for name, sounds in phonics.named().items():
        is_plain = len(sounds) == 1 or name not in code["taught_together"]
        yield from (name if is_plain and each is sounds[0] else each.key for each in sounds)
    yield from (*code["blends"], *code["rules"], *code["families"])


@cache
def _blends() -> frozenset[str]:
    needs = frozenset[str]().union(*(word.needs for word in phonics.words().values()))
    return frozenset(filter(str.isalpha, needs)).difference(
        phonics.named(), phonics.code()["rules"]
    )


def _checked(item: str) -> str:
    name, _, detail = item.partition(":")
    if name in SCHEMES:
        return f"{name}:{_checked_place(name, detail)}"
    named, name = phonics.named(), re.sub("^([aeiou])-e$", r"\1_e", name)
    name = next(
        (each for each in (name, name.replace("q", "qu"), f"-{name}", f"{name}-") if each in named),
        name,
    )
    if name in named:
        return _checked_sound(name, detail) if detail else name
    if not detail and (name in spelling_choices() or name in _blends()):
        return name
    schemes = f"the schemes are {', '.join(SCHEMES)}, as in {SCHEMES[0]}:13."
    if detail or name.isdigit():
        raise LadderError(f"'{item[:40]}' is no place in a scheme: {schemes}")
    names = ", ".join(dict.fromkeys(each.partition(":")[0] for each in spelling_choices()))
    cause = f"'{item[:40]}' is not a spelling. They are {names}, and single blends such as st"
    raise LadderError(f"{cause}; and {schemes}")


def _checked_place(name: str, key: str) -> str:
    scheme = phonics.scheme(name)
    key = re.sub(rf"^(?:{scheme.place_name}-?)?0*(\d+)[a-c]?$", r"\1", key)  # as in lesson 35a
    if key not in scheme.places:
        first, *_, last = keys = list(scheme.places)
        every = f"{first} to {last}" if "".join(keys).isdigit() else ", ".join(keys)
        lack = f"has no {scheme.place_name} '{key[:40]}'" if key else f"needs a {scheme.place_name}"
        raise LadderError(f"{name} {lack}. Give one of {every}, as in {name}:{keys[2]}.")
    return key


def _checked_sound(name: str, example: str) -> str:
    """Any regular word will do as the example of a sound."""
    sounds, word = phonics.named()[name], phonics.words().get(example)
    for each in sounds:
        if each.example == example or (word and each.key in word.needs | word.also):
            return each.key
    every = ", ".join(each.key for each in sounds)
    raise LadderError(f"'{example[:40]}' does not show a sound of {name}. Give one of {every}.")
