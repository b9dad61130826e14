"""Finds the words in JSON, however it is nested."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from wordlists.errors import WordFileError
from wordlists.normalise import is_letters, normalise
from wordlists.reading.cells import HUGE, SAMPLE, as_cell, mostly
from wordlists.reading.headings import CLUE, FREQUENCY, MEANING, WORD, heads
from wordlists.reading.json_text import is_json, json_value
from wordlists.reading.page import Page

KEYS, VALUES = "keys", "values"
_MOST_FIELDS = 10  # an object with more keys than this is data, not a record


def fits(page: Page) -> bool:
    return is_json(page.path, page.text)


def read(page: Page) -> None:
    value = json_value(page.text)
    if isinstance(value, dict) and "puzzles" in value and "format" in value:
        raise WordFileError("it is a puzzle file, not a word list.")
    if not _is_nested(value):
        raise WordFileError("it should be a JSON array of words.")
    _read(value, page)


def _read(value: Any, page: Page) -> None:
    if isinstance(value, dict):
        _read_object(value, page)
    elif isinstance(value, list):
        _read_array(value, page)
    elif isinstance(value, str):
        page.into.add_all(re.split("[,;\n]", value))


def _read_array(items: list[Any], page: Page) -> None:
    kinds = set(map(type, items))
    if kinds == {dict} and not any(_lists_words(item, page) for item in items[:SAMPLE]):
        _read_records(items, page)
    elif kinds == {list} and not any(_is_nested(cell) for row in items[:SAMPLE] for cell in row):
        page.read_table([list(map(as_cell, row)) for row in items])
    else:
        for item in items:
            if isinstance(item, str):
                page.into.add(item)
            elif _is_nested(item):
                _read(item, page)
            else:
                page.into.skip("not text", json.dumps(item))


def _read_records(items: list[dict[str, Any]], page: Page) -> None:
    """Objects as the rows of a table, with their keys as its header."""
    records = [dict(_fields(item)) for item in items]
    keys = list(dict.fromkeys(key for record in records[:SAMPLE] for key in record))
    if len(records) > 1 and len(keys) == sum(map(len, records[:SAMPLE])):
        for item in items:  # no key comes twice, so the keys are data
            _read_object(item, page)
    elif len(keys) == 1:
        page.into.add_all([cell for record in records for cell in record.values()])
    else:
        rows = [[record.get(key, "") for key in keys] for record in records]
        page.read_table(rows, header=keys)


def _read_object(fields: dict[str, Any], page: Page) -> None:
    """Its words are under a key that says so, or in its values, or they are its keys."""
    named = _word_keys(fields, page)
    nested = [value for value in fields.values() if _is_nested(value)]
    if _is_record(fields, named):
        _read_array([fields], page)
    elif named or (nested and _holds_groups(fields, nested, page)):
        for value in [fields[key] for key in named] or nested:
            _read(value, page)
    else:
        for word, beside in fields.items():
            page.into.add(word, *_frequency_and_clue(beside))


def _word_keys(fields: dict[str, Any], page: Page) -> list[str]:
    """The keys that say that they hold words, as "word" and "spellingWords" do."""
    if page.column == KEYS:
        return []
    if page.column in fields and _is_nested(fields[page.column]):
        return [page.column]
    if _is_dictionary(fields):
        return []
    named = [key for key in fields if heads(WORD, re.sub("(?<=[a-z])(?=[A-Z])", " ", key))]
    lists = [key for key in named if _is_nested(fields[key])]
    single = [key for key in named if isinstance(fields[key], str) and is_letters(fields[key])]
    typed = [key for key in named if key.lower() == "words" and isinstance(fields[key], str)]
    return single or lists or ([] if page.want_clues else typed)


def _is_dictionary(fields: dict[str, Any]) -> bool:
    """Whether its keys are words themselves, so that "word" among them names nothing."""
    if len(fields) <= _MOST_FIELDS or not mostly(list(islice(fields, SAMPLE)), is_letters):
        return False
    return len(fields) > 5 * _MOST_FIELDS or len(set(map(type, fields.values()))) == 1


def _is_record(fields: dict[str, Any], named: list[str]) -> bool:
    return any(isinstance(fields[key], str) and is_letters(fields[key]) for key in named)


def _lists_words(item: dict[str, Any], page: Page) -> bool:
    """Whether an object in an array is a group of words, and not the record of one."""
    if not any(map(_is_nested, item.values())) and "words" not in item:
        return False
    if isinstance(item.get(page.column or ""), str):
        return False
    if named := _word_keys(item, page):
        return not _is_record(item, named)
    arrays = [v for key, v in item.items() if _is_nested(v) and not _names_clue(key)]
    return any(_has_word_key(v) or (isinstance(v, list) and _are_words(v)) for v in arrays)


def _holds_groups(fields: dict[str, Any], nested: list[Any], page: Page) -> bool:
    """Whether an object is like {"easy": ["cat"]}, and not like {"cat": ["a pet"]}."""
    if page.column in (KEYS, VALUES):
        return page.column == VALUES
    keys, sample = list(islice(fields, SAMPLE)), nested[:SAMPLE]
    if not mostly(keys, is_letters) or any(map(_has_word_key, sample[:_MOST_FIELDS])):
        return True
    inner = [key for value in sample if isinstance(value, dict) for key in value]
    if any(_names_clue(key) or heads(FREQUENCY, key) for key in inner[:_MOST_FIELDS]):
        return False
    is_keyed_inside = bool(inner) and len(set(inner)) == len(inner)
    is_grouped = is_keyed_inside or (not page.want_clues and _are_words(sample))
    taken, other = (VALUES, KEYS) if is_grouped else (KEYS, VALUES)
    page.into.note(f"the words were taken from its {taken} (--column {other} changes that)")
    return is_grouped


def _has_word_key(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_has_word_key, value[:_MOST_FIELDS]))
    fields = islice(value.items(), _MOST_FIELDS) if isinstance(value, dict) else ()
    return any(WORD.fullmatch(normalise(key)) or _has_word_key(inner) for key, inner in fields)


def _are_words(value: Any) -> bool:
    return mostly(list(islice(_listed_texts(value), SAMPLE)), is_letters)


def _listed_texts(value: Any) -> Iterator[str]:
    for item in value.values() if isinstance(value, dict) else value:
        if _is_nested(item):
            yield from _listed_texts(item)
        elif isinstance(item, str) and isinstance(value, list):
            yield item


def _fields(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """A record's cells by name. Of several clues, the first is taken."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _fields(inner, f"{name} {key}".strip())
    elif isinstance(value, list):
        yield from _fields(value[0] if value else None, name)
    else:
        yield name, as_cell(value)


def _frequency_and_clue(beside: Any) -> tuple[float | None, str]:
    if isinstance(beside, dict):
        counts = [_frequency_and_clue(v)[0] for key, v in beside.items() if heads(FREQUENCY, key)]
        clues = [text for key, text in _fields(beside) if _names_clue(key)]
        return next(iter(counts), None), next(iter(clues), "")
    if isinstance(beside, list):
        return _frequency_and_clue(beside[0] if beside else None)
    if isinstance(beside, str):
        return None, as_cell(beside)
    is_count = type(beside) in (int, float) and abs(beside) < HUGE
    return beside if is_count else None, ""


def _names_clue(key: str) -> bool:
    return heads(CLUE, key) or heads(MEANING, key)


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)
