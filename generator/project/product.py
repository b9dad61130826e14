"""What every product states. Nothing outside a product's folder asks which product it has."""

import inspect
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from generator.declaration import Option, declared
from generator.errors import LadderError, Message, Named, joined
from generator.files.writer import require_writable, write_files
from generator.making.completing import completed
from generator.making.intake import make_request
from generator.making.replacing import similar_puzzle
from generator.making.request import Request
from generator.making.summary import new_set
from generator.options import OPTIONS, PHONICS, Options
from generator.print.preview import PreviewPage
from generator.project.model import Project, Section
from generator.project.recorded import options_in
from generator.proving.gate import ProvedSet
from generator.puzzle import Puzzle, has_clues
from generator.puzzle_set import PuzzleSet
from generator.reporting import Reporter
from generator.values import Values

if TYPE_CHECKING:
    from generator.print.font import Font

DEFAULT_PRODUCT = "book"
"""That of a project file that names none."""

_SHAPE = {"kind", "length", "steps", "stars", "difficulty", "start", "end", "moves", *PHONICS}

Files = dict[str, str | bytes]
"""The content of finished files, by names that say what each is for, such as `cover.pdf`."""


class Destination(NamedTuple):
    """Where the command is to write a project."""

    path: Path
    flags: Values
    """The values of the product's `output_options`, and of `force` and `afresh`."""
    inputs: Sequence[Path]
    """The files that the command reads, which it must not write over."""

    @property
    def is_forced(self) -> bool:
        return bool(self.flags.get("force") or self.flags.get("afresh"))

    def require_replaceable(self, paths: Iterable[Path], own: Iterable[Path] = ()) -> None:
        """Refuse the files of any book or run, unless forced or its puzzle files are `own`."""
        from generator.project.overwriting import require_replaceable  # it asks every product

        if not self.is_forced:
            require_replaceable(paths, own)


class Plan(NamedTuple):
    """A section whose options have been checked, and whose puzzles have yet to be made."""

    options: Options
    own_options: Any
    """An instance of the product's `own_options`."""
    request: Request
    earlier: ProvedSet | None = None
    """Those of the section's puzzles that still fit, if it has had any."""


@dataclass(frozen=True)
class NoOptions:
    pass


class Product(ABC):
    """A subclass's docstring is the help of its command."""

    name: ClassVar[str]
    """Its name in a project's file."""
    command: ClassVar[str]
    settings: ClassVar[type]
    """A dataclass of declared options, which change the output and never the puzzles."""
    own_options: ClassVar[type] = NoOptions
    """The same for the options that its sections take besides the puzzle options."""
    suffix: ClassVar[str]
    """The suffix of the file that its command writes, or "" for a folder."""
    output_options: ClassVar[Mapping[str, Option]] = {}
    """Flags of its command that say what else to write."""
    options_for_saved: ClassVar[Sequence[str]] = ("shuffle_clues",)
    """The options that can be applied to puzzles from a file."""
    not_inherited: ClassVar[Sequence[str]] = ()
    """The settings and options that the next project of a series does not take from the last."""
    not_printed: ClassVar[Sequence[str]] = ()
    """The settings that take text and do not print it."""
    defaults_in_help: ClassVar[Mapping[str, str | int]] = {}
    has_sections: ClassVar[bool] = False
    makes_puzzles: ClassVar[bool] = True
    takes_any_puzzles: ClassVar[bool] = True
    """Whether the app offers to copy another project's puzzles into it."""
    can_print: ClassVar[bool] = False
    """Whether its one file is text, which goes to standard output if there is no -o."""

    @cached_property
    def options(self) -> dict[str, Option]:
        """The options of a section. Any may also stand at the top of a project."""
        return declared(self.own_options) | OPTIONS

    @cached_property
    def settings_and_options(self) -> dict[str, Option]:
        """All that may stand at the top of a project."""
        return declared(self.settings) | self.options

    @cached_property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    @cached_property
    def presets(self) -> dict[str, dict[str, Any]]:
        """The tables of the project files in its `presets` folder, by name."""
        paths = sorted(self.folder.glob("presets/*.toml"))
        return {path.stem: tomllib.loads(path.read_text("utf-8")) for path in paths}

    # Making

    def request(self, project: Project, options: Options, reporter: Reporter) -> Request:
        """Apply the product's defaults to a section's options, and read their files."""
        return make_request(options, reporter)

    def check(self, project: Project, plans: Mapping[int, Plan]) -> None:  # noqa: B027
        """Refuse a project that could never be printed, before time is spent on its puzzles."""

    def make(
        self, project: Project, plan: Plan, kept: Sequence[Puzzle], reporter: Reporter
    ) -> ProvedSet:
        """Make a section's puzzles. `kept` are those of the project's other sections."""
        others = [*kept, *(plan.earlier.puzzles if plan.earlier else ())]
        return completed(plan.earlier, plan.request, lambda more: new_set(more, reporter, others))

    def with_saved(self, saved: ProvedSet, options: Values, reporter: Reporter) -> ProvedSet:
        """Apply `options_for_saved` to puzzles that came from elsewhere."""
        if not options.get("shuffle_clues"):
            return saved
        if not any(map(has_clues, saved.puzzles)):
            cause = Path(saved.source), " has no clues to shuffle. Make it with ", Named("clues")
            raise LadderError(*cause, ".", option="shuffle_clues")
        return saved.with_puzzles(replace(puzzle, shuffle_clues=True) for puzzle in saved.puzzles)

    # Writing

    @abstractmethod
    def preview(self, project: Project) -> Sequence[PreviewPage] | str:
        """Return its pages as they will be printed, or the HTML of a web page."""

    @abstractmethod
    def files(self, project: Project, reporter: Reporter) -> Files:
        """Return the finished files, as the app offers them."""

    def bound_for(self, project: Project, destination: Destination) -> Project:
        """Return the project with whatever the command's destination adds to it."""
        return project

    def puzzle_files_behind(self, path: Path) -> Iterable[Path]:
        """Yield the puzzle files that were saved with an existing file of this product."""
        return ()

    def font(self, project: Project) -> "Font | None":
        """Return the font that prints a user's text, or None if any character can be shown."""
        from generator.print.font import built_in_font

        return built_in_font()

    def require_room(self, project: Project, destination: Destination) -> None:
        """Refuse a destination that cannot be written, both before making and after."""
        require_writable(destination.path, destination.inputs)
        destination.require_replaceable([destination.path])

    def write(self, project: Project, destination: Destination, reporter: Reporter) -> None:
        """Write the command's output, all of it or none."""
        (content,) = self.files(project, reporter).values()
        write_output({destination.path: content}, (), reporter)

    # Starting and editing

    def starting_values(self) -> Values:
        """Return what a new project in the app has at first, by the keys of its fields."""
        return {}

    def continued(self, values: Values) -> Values:
        """Return the top-level values of a series' next project, given those that it inherits."""
        return values

    def name_in_series(self, project: Project) -> str:
        """Return what tells a project from the others of its series, such as its number."""
        return ""

    def place_in_series(self, project: Project) -> float:
        """Return a number that is greater for a later project of a series."""
        made = (each.puzzles.provenance for each in project.sections if each.puzzles)
        return max((len(each.contents.get("avoid", ())) for each in made), default=0)

    def recorded_options(self, stored: PuzzleSet, given: Set[str]) -> Values:
        """Return the options that a puzzle file from elsewhere implies, beside those `given`."""
        # A size or a difficulty that was recorded might not go with another that is asked for.
        dropped = _SHAPE if given & _SHAPE else ()
        return {name: value for name, value in options_in(stored).items() if name not in dropped}

    def options_without(self, section: Section, removed: Puzzle) -> Values:
        """Return the options that describe a section once one of its puzzles is removed."""
        assert section.puzzles
        if section.puzzles.provenance.has_own_list and "count" not in section.options:
            return section.options
        return {**section.options, "count": len(section.puzzles.puzzles) - 1}

    def report_on(self, project: Project, reporter: Reporter) -> None:  # noqa: B027
        """Say what the user should know of a project's puzzles as they now are."""

    def settings_in(self, stored: PuzzleSet) -> Values | None:
        """Return the settings that a puzzle file records, if it was made for this product."""
        return None

    def replacement(
        self,
        project: Project,
        stored: PuzzleSet,
        old: Puzzle,
        request: Request,
        kept: Sequence[Puzzle],
    ) -> Puzzle | None:
        """Find a puzzle to take an old one's place in a set."""
        return similar_puzzle(old, request, kept)

    def advice_after_swap(
        self, project: Project, numbers: Sequence[int], source: Path, saved: Path
    ) -> Message | None:
        """Say what else is out of date, once a changed copy of a puzzle file has been saved."""
        return None

    def warnings_after_edit(self, before: Project, after: Project) -> list[str]:
        """Return the rules that are broken by a move, or by a setter's own ladder."""
        return []

    # The app

    @cached_property
    def labels(self) -> dict[str, Any]:
        """The app's wording and layout. Whatever its `app.toml` leaves out has a default."""
        path = self.folder / "app.toml"
        return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}

    def picture(self, name: str) -> Path | None:
        """Return a picture that the app shows: `icon`, or that of one of a setting's choices."""
        icon = self.folder / "icon.svg"
        return icon if name == "icon" and icon.exists() else None


def write_output(
    files: Mapping[Path, str | bytes],
    stale: Sequence[Path],
    reporter: Reporter,
    named: Sequence[Path] = (),
) -> None:
    """Write a command's files, remove those that they make out of date, and say so."""
    write_files(files, stale)
    reporter.summarise("Wrote ", joined(named or files, " and "), ".")
    if stale:
        reporter.summarise(
            "Removed ", ", ".join(path.name for path in stale), ", which would be out of date."
        )


@cache
def products() -> dict[str, Product]:
    """Return every product by name. Each folder of `generator.products` defines one."""
    package = import_module("generator.products")
    modules = (f"{package.__name__}.{each.name}.product" for each in iter_modules(package.__path__))
    return {each.name: each for each in (import_module(name).PRODUCT for name in modules)}


def product_for(stored: PuzzleSet) -> Product:
    """Return the product that a puzzle file was made for, or else the default one."""
    made_for = (each for each in products().values() if each.settings_in(stored) is not None)
    return next(made_for, products()[DEFAULT_PRODUCT])
