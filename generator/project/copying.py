"""Puts a copy of a setter's puzzle into a project that has sections."""

from dataclasses import replace

from generator.errors import LadderError
from generator.making.completing import merged
from generator.making.own_ladder import own_puzzle
from generator.making.replacing import request_like
from generator.project.editing import find_puzzle, with_options
from generator.project.fields import with_section_added
from generator.project.model import Project, Section
from generator.project.proofs import passed, with_puzzles
from generator.puzzle import kind_of
from generator.puzzle_set import in_edition
from generator.reporting import Reporter
from generator.words.pairs import Pair
from wordlists import builtin


def takes_puzzles(section: Section) -> bool:
    """A section of a user's own list has only that, so its next update would drop any other."""
    return bool(section.puzzles and not section.puzzles.provenance.has_own_list)


def with_copy(
    project: Project, section_id: int | None, source: Project, number: int, reporter: Reporter
) -> Project:
    """Copy puzzle `number` of `source` into a section, whose lists and clues it then takes.

    With no `section_id`, it starts a new section and keeps its own.
    """
    origin, _, puzzle = find_puzzle(source, number)
    if its_number := project.number_of(puzzle.solution):
        raise LadderError(f"it has this ladder already, as puzzle {its_number}.")
    for word in filter(project.banned.__contains__, puzzle.solution):
        raise LadderError(f"'{word}' is banned there. Allow it first.")
    if section_id is None:
        stored = source.sections[origin].puzzles
        assert stored, "a puzzle was found in it"
        project = with_section_added(project).with_section(-1, title=source.title, options={})
        alone = replace(stored, puzzles=(replace(puzzle, edited=True),), source="")
        return with_puzzles(project, -1, passed(project, alone))

    sections = project.sections_by_id
    section = sections.get(section_id, Section())
    if not (stored := section.puzzles) or not takes_puzzles(section):
        raise LadderError("that section has gone, or cannot take it. Choose another.")
    index, made, like = list(sections).index(section_id), stored.provenance, stored.puzzles[-1]
    # A section keeps to one rule if it can, but that must not show an end or hide one.
    is_alike = kind_of(like).shows_end and kind_of(puzzle).shows_end
    like = replace(like, kind=like.kind if is_alike else puzzle.kind, graphemes=None)
    request = request_like(like, len(puzzle.rows[0]), made, made.seed or 0, ())
    pair = Pair(puzzle.solution, puzzle.title, puzzle.clues or ())
    new = in_edition(
        own_puzzle(pair, like, request, stored.puzzles, reporter), builtin.EDITION, made
    )
    puzzles = tuple(merged(stored.puzzles, [new], request))
    project = with_options(project, index, {**section.options, "count": len(puzzles)})
    return with_puzzles(project, index, passed(project, replace(stored, puzzles=puzzles)))
