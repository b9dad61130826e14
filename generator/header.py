"""A puzzle file's header: the options and lists of its set, so that the file stands alone."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from generator.difficulty import LEVELS, MIXED, parse_range, range_text, scores_for
from generator.lists import Referee, WordList, builtin_list
from generator.recall import judges_rarity
from generator.request import DEFAULT_LENGTH, Request
from models.errors import LadderError
from models.puzzle import Puzzle
from wordlists import builtin

Header = Mapping[str, Any]

_DEFAULT_LISTS = {"vocabulary": "common", "referee": "full"}


def header_for(request: Request) -> Header:
    def used(words: Iterable[str]) -> list[str]:
        return sorted(word for word in words if len(word) in request.lengths)

    options = {
        "steps": request.steps and range_text(request.steps),
        "start": request.start,
        "end": request.end,
        "clues": request.clues,
        "allow_offensive": request.allow_offensive,
    }
    vocabulary = request.vocabulary
    lists = {
        "vocabulary": _record(vocabulary, request.lengths),
        "referee": _record(request.referee.listed, request.lengths),
    }
    if not vocabulary.is_builtin:
        lists["vocabulary"]["english"] = vocabulary.is_english
        lists["vocabulary"]["rarity_judged"] = judges_rarity(vocabulary)
    if counted := used(vocabulary.frequencies):
        lists["vocabulary"]["frequencies"] = {w: vocabulary.frequencies[w] for w in counted}
    for name, words in (("exclude", request.exclude), ("theme", request.theme)):
        if words:
            lists[name] = {"words": used(words)}
    if avoided := [list(old) for old in request.avoid if len(old[0]) in request.lengths]:
        lists["avoid"] = {"ladders": avoided}
    if clued := used(request.own_clues):
        lists["clues"] = {"clues": {word: request.own_clues[word] for word in clued}}
    return {
        "seed": request.seed,
        "options": {
            "kind": request.kind,
            "length": request.lengths[0],
            "difficulty": request.difficulty,
            **{name: value for name, value in options.items() if value},
        },
        "lists": lists,
    }


def shared_header(puzzles: Sequence[Puzzle]) -> Header:
    """The header for puzzles that may come from several sets."""
    headers = list({id(puzzle._header): puzzle._header for puzzle in puzzles}.values())
    if headers[0] and all(header == headers[0] for header in headers):
        return headers[0]
    records = [{role: _stored(header, role) for role in _DEFAULT_LISTS} for header in headers]
    lists = {**_in_all(header.get("lists", {}) for header in headers), **records[0]}
    is_builtin = all("words" not in record for each in records for record in each.values())
    if is_builtin and len({each["referee"]["name"] for each in records}) == 1:
        lengths = sorted({len(puzzle.rows[0]) for puzzle in puzzles})
        for role in _DEFAULT_LISTS:
            widest = max((each[role]["name"] for each in records), key=builtin.NAMES.index)
            lists[role] = _record(builtin_list(widest), lengths)
    elif any(each != records[0] for each in records):
        raise LadderError("these puzzles were made with different word lists. Save each set apart.")
    options = _in_all(header.get("options", {}) for header in headers)
    return {"seed": None, "options": options, "lists": lists}


def list_from(header: Header, role: str) -> WordList:
    """A set's vocabulary or referee list."""
    record = _stored(header, role)
    if "words" not in record:
        return builtin_list(record["name"])
    return WordList(
        record["name"], record["words"], record.get("frequencies"), record.get("english")
    )


def list_name(header: Header, role: str) -> str:
    return str(_stored(header, role)["name"])


def referee_from(header: Header, instead: WordList | None = None) -> Referee:
    """A set's referee, or another list `instead`. The set's vocabulary counts with either."""
    return Referee(instead or list_from(header, "referee"), list_from(header, "vocabulary"))


def own_clues(header: Header) -> Mapping[str, str]:
    clues: Mapping[str, str] = header.get("lists", {}).get("clues", {}).get("clues", {})
    return clues


def is_rarity_judged(header: Header) -> bool:
    return bool(_stored(header, "vocabulary").get("rarity_judged", True))


def changed_lists(header: Header) -> list[str]:
    """The built-in lists that are no longer what they were when the set was made."""
    changed = []
    for role in _DEFAULT_LISTS:
        record = _stored(header, role)
        if "words" not in record and "sha256" in record:
            length = header.get("options", {}).get("length") or DEFAULT_LENGTH
            now = _record(builtin_list(record["name"]), record.get("lengths", [length]))
            if now["sha256"] != record["sha256"]:
                changed.append(record["name"])
    return changed


def request_from(puzzle: Puzzle, seed: int) -> Request:
    """A request for one more puzzle like this one, under its set's rules."""
    header, length = puzzle._header, len(puzzle.rows[0])
    options, lists = header.get("options", {}), header.get("lists", {})
    vocabulary = list_from(header, "vocabulary")
    pins = {end: options[end] for end in ("start", "end") if len(options.get(end) or "") == length}
    return Request(
        kind=puzzle.kind,
        lengths=(length,),
        count=1,
        seed=seed,
        vocabulary=vocabulary,
        referee=Referee(list_from(header, "referee"), vocabulary),
        difficulty=_same_level(puzzle, options.get("difficulty") or MIXED),
        steps=parse_range(str(options.get("steps"))) or None,
        start=pins.get("start"),
        end=pins.get("end"),
        exclude=frozenset(lists.get("exclude", {}).get("words", ())),
        theme=frozenset(lists.get("theme", {}).get("words", ())),
        avoid=tuple(map(tuple, lists.get("avoid", {}).get("ladders", ()))),
        clues=puzzle.clues is not None,
        own_clues=own_clues(header),
        allow_offensive=bool(options.get("allow_offensive")),
    )


def _same_level(puzzle: Puzzle, difficulty: str) -> str:
    """The puzzle's level, narrowed to the set's range of scores if it had one."""
    if puzzle.difficulty is None:
        return difficulty
    level, allowed = puzzle.difficulty.level, scores_for(difficulty)
    scores = [score for score in LEVELS[level] if score in allowed]
    return f"{scores[0]}-{scores[-1]}" if 0 < len(scores) < len(LEVELS[level]) else level


def _in_all(tables: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    first, *others = tables
    return {k: v for k, v in first.items() if all(other.get(k) == v for other in others)}


def _stored(header: Header, role: str) -> Mapping[str, Any]:
    record: Mapping[str, Any] = header.get("lists", {}).get(role, {"name": _DEFAULT_LISTS[role]})
    return record


def _record(words: WordList, lengths: Sequence[int]) -> dict[str, Any]:
    listed = [word for length in lengths for word in sorted(words.words(length))]
    digest = hashlib.sha256("".join(f"{word}\n" for word in listed).encode()).hexdigest()
    record = {"name": words.name, "sha256": digest, "lengths": list(lengths)}
    return record if words.is_builtin else {**record, "words": listed}
