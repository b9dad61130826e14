"""From a project in memory to its finished files, for a command or a program."""

from pathlib import Path

from generator.project.making import make_sections, with_made
from generator.project.model import Project
from generator.project.product import Destination
from generator.project.proofs import catalogue_of, proved_sections
from generator.reporting import Reporter
from generator.values import Values


def write_project(project: Project, path: Path, flags: Values, reporter: Reporter) -> None:
    """Whatever can be refused cheaply is refused before any puzzle is made or proved."""
    product, destination = project.product, Destination(path, flags, _inputs(project))
    project = product.bound_for(project, destination)
    product.require_room(project, destination)
    project = made(project, reporter)
    product.require_room(project, destination)
    product.write(project, destination, reporter)


def made(project: Project, reporter: Reporter) -> Project:
    """Prove the puzzles that a project has, and make those that it lacks."""
    proved_sections(project, reporter)
    project = with_made(project, make_sections(project, reporter))
    project.product.report_on(project, reporter)
    catalogue_of(project, reporter)  # for what it has to say of the language
    return project


def _inputs(project: Project) -> list[Path]:
    """Return the files that it reads, but no folder of earlier books, which may take a new one."""
    named = (
        path
        for name in project.product.settings_and_options
        for path in project.paths_named(name)
        if name != "avoid" or not path.is_dir()
    )
    return [*project.own_files, *named]
