"""A project's puzzles as proved sets. No puzzle is proved twice, however often it is asked for."""

from generator.errors import LadderError
from generator.project.model import Project, Section
from generator.provenance import Provenance
from generator.proving.gate import Gate, ProvedSet, proved
from generator.puzzle_set import PuzzleSet
from generator.reporting import SILENT, Reporter
from generator.wording import Catalogue, catalogue_for


def passed(project: Project, stored: PuzzleSet, reporter: Reporter = SILENT) -> ProvedSet:
    """Prove a set's puzzles, or raise an error that names one that is unsound."""
    return proved(stored, reporter, gate_for(project, stored.provenance))


def proved_sections(
    project: Project, reporter: Reporter = SILENT
) -> list[tuple[Section, ProvedSet]]:
    """Return the sections that have puzzles, each with them as they are to be printed."""
    found = []
    for section in project.sections:
        if section.puzzles:
            sound = passed(project, section.puzzles, reporter)
            if section.made_from is None:
                given = {n: project.product.options[n] for n in project.product.options_for_saved}
                options = project.read(section.options, given)
                sound = project.product.with_saved(sound, options, reporter)
            found.append((section, sound))
    return found


def proved_set(project: Project) -> ProvedSet:
    """Return the puzzles of a product that has one section."""
    return printed_sets(project)[0]


def printed_sets(project: Project) -> list[ProvedSet]:
    if not (sections := proved_sections(project)):
        raise LadderError("there are no puzzles yet.")
    return [sound for _, sound in sections]


def catalogue_of(project: Project, reporter: Reporter = SILENT) -> Catalogue:
    """Return the wording that suits the project's language and its puzzles' dialect."""
    made = (section.puzzles.provenance for section in project.sections if section.puzzles)
    return catalogue_for(*made, language=project.language, reporter=reporter)


def unsound_numbers(project: Project) -> list[int]:
    """Return the numbers of the puzzles that the gate refuses, as after a careless edit."""
    gates = [
        each.puzzles and gate_for(project, each.puzzles.provenance) for each in project.sections
    ]
    return [
        number
        for number, (index, _, puzzle) in enumerate(project.numbered(), 1)
        if (gate := gates[index]) and not (gate.verdict(puzzle).is_sound or gate.excuses(puzzle))
    ]


def with_puzzles(project: Project, index: int, sound: ProvedSet) -> Project:
    """Put puzzles into a section. This is the only way in, so they have all passed the gate."""
    gate_for(project, sound.provenance).verdicts.update(sound.verdicts)
    return project.with_section(index, puzzles=sound.as_set(), is_changed=True)


def gate_for(project: Project, made: Provenance) -> Gate:
    return Gate(made, project.verdicts.setdefault(made.lists_key, {}))
