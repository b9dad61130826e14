"""What the routes share: the projects, their tasks and previews, and the request's arguments."""

from threading import Lock

from flask import current_app, g, request

from generator.app.tasks import Tasks
from generator.files.fields import Field
from generator.files.projects.folder import Folder
from generator.files.projects.project import Project
from generator.jobs.projects.previewing import Leaf, leaves_of
from generator.jobs.projects.workshop import Seen, Workshop

_PREVIEWS_KEPT = 6


class Desk:
    def __init__(self, folder: Folder) -> None:
        self.folder, self.workshop, self.tasks = folder, Workshop(folder), Tasks()
        self._previews: dict[tuple[str, str], list[Leaf]] = {}
        self._lock = Lock()

    def leaves(self, project: Project, revision: str = "") -> list[Leaf]:
        """Of the revision that the page shows if that is still kept, or else of the latest."""
        with self._lock:
            for key in ((project.id, revision), (project.id, project.revision)):
                if key in self._previews:
                    return self._previews[key]
        leaves = leaves_of(project)
        with self._lock:
            self._previews[project.id, project.revision] = leaves
            self._previews = dict(list(self._previews.items())[-_PREVIEWS_KEPT:])
        return leaves


def desk() -> Desk:
    found: Desk = current_app.extensions[Desk.__name__]
    return found


def body() -> Field:
    return Field(request.get_json(), ("the request",))


def seen() -> Seen:
    return Seen(*(request.args[name] for name in ("id", "revision", "tab")))


def opened() -> Project:
    """The request's project, which any error is then worded for."""
    g.project = project = desk().workshop.open(request.args["id"])
    return project
