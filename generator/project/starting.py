"""Starts a project in the app's folder: afresh, or from an earlier project."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.errors import LadderError
from generator.making.settling import choose_seed
from generator.project import history
from generator.project.attachments import attach
from generator.project.fields import TOP, with_values
from generator.project.file_names import path_from, renamed
from generator.project.folder import ProjectsFolder, plain_name
from generator.project.making import inherited_options
from generator.project.model import Project, Section
from generator.project.presets import from_preset
from generator.project.product import Product
from generator.project.proofs import passed, printed_sets, with_puzzles
from generator.project.reading import PROJECT, read_project
from generator.project.series import link_to, series_of
from generator.puzzle_set import joined_sets
from generator.reporting import SILENT
from generator.values import Values
from wordlists.reading.words.hunspell import affix_file


def new_project(
    root: ProjectsFolder, product: Product, preset: str | None, typed: Values
) -> Project:
    """`typed` has values by their fields' keys."""
    with _started(root, product, str(typed.get(f"{TOP}.title") or preset or "")) as blank:
        typed = {**product.starting_values(), **typed}
        project = (
            from_preset(with_values(blank, typed), preset) if preset else _with_new_seed(blank)
        )
        return history.save(blank, with_values(project, typed), "start")


def next_in_series(project: Project) -> Project:
    """Start a project that has the choices of the latest in a series, and avoids that one."""
    assert project.root
    product, root = project.product, project.root
    others = (each for each in series_of(project) if each.product is product)
    files = dict.fromkeys(each.path for each in others if each.path and each.path.exists())
    members = [project, *(read_project(path, root) for path in files if path)]
    earlier = max(members, key=product.place_in_series)
    with _started(root, product, earlier.title) as blank:

        def copy(path: Path) -> str:
            """A folder is not copied, but named from the new place."""
            root.require_sources(path)
            if not path.is_file():
                return path_from(blank.folder, path)
            name = attach(blank, path.name, path.read_bytes())
            if rules := affix_file(path):
                attach(blank, f"{name[:-4]}.aff", rules.read_bytes())
            return name

        def inherited(values: Values) -> dict[str, Any]:
            dropped = ("seed", "avoid", *product.not_inherited)
            kept = {name: value for name, value in values.items() if name not in dropped}
            return renamed(kept, product.settings_and_options, earlier.folder, copy)

        sections = tuple(
            Section(each.title, inherited({**inherited_options(earlier, index), **each.options}))
            for index, each in enumerate(earlier.sections)
        )
        values = product.continued(inherited(earlier.values))
        started = replace(blank, values=values, sections=sections, banned=earlier.banned)
        link = {f"{_shared_scope(product)}.avoid": [link_to(earlier, blank)]}
        return history.save(blank, with_values(_with_new_seed(started), link), "start")


def with_same_puzzles(earlier: Project, product: Product) -> Project:
    """Start a project of another product, with a copy of an earlier one's puzzles."""
    assert earlier.root
    if not product.takes_any_puzzles:
        raise LadderError("that product makes its own puzzles.")
    sets = printed_sets(earlier)
    sections = tuple(Section(each.title) for each in earlier.sections if each.puzzles)
    if not product.has_sections:
        sets = [passed(earlier, joined_sets([each.as_set() for each in sets]))]
        sections = (Section(),)
    with _started(earlier.root, product, earlier.title) as blank:
        project = replace(blank, sections=sections, banned=earlier.banned)
        project = with_values(project, {**product.starting_values(), f"{TOP}.title": earlier.title})
        for index, each in enumerate(sets):
            project = with_puzzles(project, index, product.with_saved(each, {}, SILENT))
        return history.save(blank, project, "start")


@contextmanager
def _started(root: ProjectsFolder, product: Product, title: str) -> Iterator[Project]:
    with root.new_folder(plain_name(title) or product.name) as folder:
        yield Project(product, path=folder / (product.name + PROJECT), root=root)


def _shared_scope(product: Product) -> str:
    """Return the scope whose fields hold for all of a project's puzzles."""
    return TOP if product.has_sections else "0"


def _with_new_seed(project: Project) -> Project:
    if not project.product.makes_puzzles:
        return project
    return with_values(project, {f"{_shared_scope(project.product)}.seed": choose_seed()})
