"""How pictures of puzzles are previewed and written. In the app, a setter types the puzzles."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from generator.declaration import Form, Option
from generator.errors import counted
from generator.files.puzzle_file import as_json
from generator.files.writer import require_folder, require_writable, write_folder, zipped
from generator.print.preview import PreviewPage
from generator.print.settings import CASE, PICTURE_FORMAT
from generator.project.model import Project
from generator.project.own_ladders import Draft
from generator.project.product import Destination, Files, Product
from generator.project.proofs import catalogue_of, proved_set
from generator.project.resending import pictures_at, report_changed, warn_of_older_pictures
from generator.reporting import Reporter
from generator.values import Values
from generator.wording import LANGUAGE, Choice
from generator.wording.stored import translated
from generator.wording.text import as_csv, for_excel


@dataclass(frozen=True)
class PictureSettings(Draft):
    title: Annotated[str | None, Option(Form.TEXT, None)] = None
    format: Annotated[str, PICTURE_FORMAT] = "svg"
    case: Annotated[str, CASE] = "upper"
    language: Annotated[Choice, LANGUAGE] = None


class Pictures(Product):
    """Write each puzzle and each solution as its own picture.

    \b
    Example:
      gen export set.json --format png -o pictures
    """

    name, command = "pictures", "export"
    settings = PictureSettings
    suffix = ""
    makes_puzzles = False
    not_printed = ("title", "ladder", "ladder_answer")

    def preview(self, project: Project) -> list[PreviewPage]:
        from generator.products.pictures.drawing import preview_pages

        is_upper = project.settings.case == "upper"
        return list(preview_pages(proved_set(project), is_upper, catalogue_of(project)))

    def files(self, project: Project, reporter: Reporter) -> Files:
        sound = proved_set(project)
        return {
            "pictures.zip": zipped(_pictures(project, reporter)),
            "puzzles.csv": for_excel(as_csv(translated(sound, catalogue_of(project)))),
            "puzzles.json": as_json(sound.as_set()),
        }

    def require_room(self, project: Project, destination: Destination) -> None:
        require_folder(destination.path)
        for path in _pictures_in(destination.path, project):
            require_writable(path, destination.inputs)

    def write(self, project: Project, destination: Destination, reporter: Reporter) -> None:
        files, folder = _pictures(project, reporter), destination.path
        sent = pictures_at(folder / name for name in files)
        write_folder(folder, files)
        names = f": {counted(len(files), 'file')}, from {min(files)} to {max(files)}."
        reporter.summarise(folder, names)
        report_changed(sent, files, reporter)
        older = [path for path in _pictures_in(folder, project) if path.name not in files]
        warn_of_older_pictures(older, reporter)

    def starting_values(self) -> Values:
        return {"project.format": "png"}


def _pictures(project: Project, reporter: Reporter) -> dict[str, bytes]:
    from generator.products.pictures.drawing import export_files

    sound, settings = proved_set(project), project.settings
    with reporter.progress(0, "Drawing"):
        return export_files(sound, settings.format, settings.case == "upper", catalogue_of(project))


def _pictures_in(folder: Path, project: Project) -> list[Path]:
    patterns = (f"{name}-*.{project.settings.format}" for name in ("puzzle", "solution"))
    return [path for pattern in patterns for path in folder.glob(pattern)]


PRODUCT = Pictures()
