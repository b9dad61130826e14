"""Shares a list's chains and its practice words among sheets."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from generator.print.block import Placed
from generator.print.fitting import Frame
from generator.print.overflow import Overflow
from generator.print.packing import pack
from generator.products.worksheet.listed import ListWords, words_spelt
from generator.products.worksheet.week import MOST_CHAINS_A_SHEET, rows_of
from generator.puzzle import Puzzle

PRACTICE_ROW, PRACTICE_COLUMNS = 0.42, 2
_PRACTICE_HEAD = 0.62
_MOST_PRACTICE_BESIDE_CHAINS = 8


class Sheet(NamedTuple):
    puzzles: Sequence[Placed]
    practice: Sequence[str] = ()


def shared_sheets(
    chains: Sequence[Puzzle], words: ListWords, frame: Frame, fewest: int
) -> list[Sheet]:
    """Put chains on as few sheets as will hold them, but no fewer than `fewest` if there are more
    chains than that. The result is empty if they do not fit even one to a sheet.
    """
    is_a_week = fewest < len(chains) <= fewest * MOST_CHAINS_A_SHEET
    for count in range(fewest if is_a_week else len(chains), len(chains) + 1):
        with suppress(Overflow):
            return _with_practice(_in_runs(chains, count), words, frame)
    return []


def practice_sheets(practice: Sequence[str], frame: Frame) -> list[Sheet]:
    most = int((frame.height - _PRACTICE_HEAD) / PRACTICE_ROW)
    return [Sheet([], practice[first : first + most]) for first in range(0, len(practice), most)]


def _in_runs(puzzles: Sequence[Puzzle], count: int) -> list[Sequence[Puzzle]]:
    """Divide puzzles, in their order, into so many runs whose rows are as even as can be."""

    @cache
    def best(start: int, runs: int) -> tuple[int, tuple[int, ...]]:
        """The least sum of squares for the puzzles from `start`, and where each run ends."""
        ends = [len(puzzles)] if runs == 1 else range(start + 1, len(puzzles) - runs + 2)
        rests = ((end, best(end, runs - 1) if runs > 1 else (0, ())) for end in ends)
        return min((rows_of(puzzles[start:e]) ** 2 + cost, (e, *more)) for e, (cost, more) in rests)

    ends = range(1, count + 1) if count == len(puzzles) else best(0, count)[1]
    return [puzzles[start:end] for start, end in pairwise((0, *ends))]


def _with_practice(runs: Sequence[Sequence[Puzzle]], words: ListWords, frame: Frame) -> list[Sheet]:
    """A practice word goes on a sheet that has none of the list, or else where there is room."""
    shares: list[list[str]] = [[] for _ in runs]

    def height(share: int) -> float:
        return share and _PRACTICE_HEAD + ceil(share / PRACTICE_COLUMNS) * PRACTICE_ROW

    def fullness(n: int) -> tuple[bool, float]:
        has_listed = bool(shares[n]) or not words_spelt(runs[n]).isdisjoint(words.listed)
        return has_listed, rows_of(runs[n]) * PRACTICE_ROW + height(len(shares[n]) + 1)

    is_beside = len(words.practice) <= _MOST_PRACTICE_BESIDE_CHAINS * len(runs)
    for word in words.practice if is_beside else ():
        shares[min(range(len(runs)), key=fullness)].append(word)
    sheets, first = [], 1
    for run, share in zip(runs, shares, strict=True):
        room = replace(frame, height=frame.height - height(len(share)), per_page=len(run))
        sheets += [Sheet(page, share) for page in pack(run, room, first)]
        first += len(run)
    return sheets + practice_sheets(() if is_beside else words.practice, frame)
