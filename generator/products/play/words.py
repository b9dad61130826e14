"""The words that the play page needs in order to judge what is typed."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise

from generator.provenance import Provenance
from generator.puzzle import Puzzle, boxes_of, moves_of
from generator.web.withheld import withheld_among
from generator.words.lists import WordList
from generator.words.phonics import skill_names
from generator.words.taught import taught_by
from models.chain import Boxes, Move, move_between, piece_patterns
from wordlists import phonics


def boxed(boxes: Boxes) -> str:
    """A row as the page holds it, with brackets round a box of several letters: du(ck)."""
    return "".join(box if len(box) == 1 else f"({box})" for box in boxes)


def word_data(puzzles: Sequence[Puzzle], made: Provenance) -> dict[str, object]:
    """Ladders need every word of their length. Chains need only those that a row's move makes."""
    referee, words = made.open_referee(), set[str]()
    ladders = [puzzle for puzzle in puzzles if not moves_of(puzzle)]
    words.update(*map(referee.words, {len(puzzle.solution[0]) for puzzle in ladders}))
    of_letters = [puzzle for puzzle in puzzles if moves_of(puzzle) and not puzzle.graphemes]
    of_sounds = [puzzle for puzzle in puzzles if puzzle.graphemes]
    words |= _one_move_on(of_letters, referee, ())
    if not of_sounds:
        return _embedded(words, puzzles, made)
    regular = phonics.words()
    usual = taught_by([f"{phonics.SKILLS}:{skill_names()[-1]}"])  # "le" would split "let" wrongly
    spellings: list[Boxes] = [word.graphemes for word in regular.values() if word.needs <= usual]
    spellings += [boxes for puzzle in of_sounds for boxes in boxes_of(puzzle)]
    graphemes = sorted({box for boxes in spellings for box in boxes if len(box) > 1})
    near = _one_move_on(of_sounds, referee, graphemes)
    return {
        **_embedded(words | near, puzzles, made),
        "graphemes": " ".join(graphemes),
        "spellings": " ".join(boxed(regular[w].graphemes) for w in sorted(near & regular.keys())),
    }


def _embedded(words: set[str], puzzles: Sequence[Puzzle], made: Provenance) -> dict[str, object]:
    # A published puzzle must stay solvable after a built-in list drops one of its words.
    answers = {word for puzzle in puzzles for word in puzzle.solution}
    left_out = withheld_among(words - answers, made.referee.open(), made.vocabulary.open())
    return {"words": " ".join(sorted(words - left_out | answers)), "isAbridged": bool(left_out)}


def _one_move_on(
    chains: Sequence[Puzzle], referee: WordList, graphemes: Collection[str]
) -> set[str]:
    """The referee's words that each row's move makes from the solution's word above it."""

    @cache
    def fillings(length: int) -> set[str]:
        return {*"".join(referee.words(length)), *graphemes}

    @cache
    def anagrams(length: int) -> dict[str, list[str]]:
        found = defaultdict(list)
        for word in referee.words(length):
            found["".join(sorted(word))].append(word)
        return found

    def made(before: Boxes, after: Boxes) -> Iterator[str]:
        move, word = move_between(before, after), "".join(before)
        if move is Move.REARRANGE:
            yield from anagrams(len(word)).get("".join(sorted(word)), ())
            return
        if isinstance(after, str) and not move:
            patterns = set(piece_patterns(word, longer := max(len(word), len(after))))
            same = referee.words(len(after))
            yield from (w for w in same if not patterns.isdisjoint(piece_patterns(w, longer)))
            return
        new = [""] if move is Move.DROP else fillings(len("".join(after)))
        removed = 0 if move is Move.ADD else 1
        for p in range(len(before) + 1 - removed):
            head, tail = "".join(before[:p]), "".join(before[p + removed :])
            yield from (head + box + tail for box in new)

    steps = {step for chain in chains for step in pairwise(boxes_of(chain))}
    return {word for step in steps for word in made(*step) if word in referee}
