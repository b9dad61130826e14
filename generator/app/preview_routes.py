"""The routes that show a project and hand over its finished files."""

import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

from flask import Blueprint, Response, abort, request, send_file, url_for

from generator.app.forms import LABELS, Json, labels_of
from generator.app.guards import policy_for_page, ticket_for
from generator.app.state import opened, state
from generator.app.tasks import Task
from generator.files.locks import locked
from generator.files.writer import write_files
from generator.project.folder import DOWNLOADS, make_folder, plain_name
from generator.project.model import Project
from generator.project.packing import packed
from generator.project.proofs import catalogue_of, printed_sets, proved_sections, unsound_numbers
from generator.project.resending import pictures_in_zip, report_changed

routes = Blueprint("preview", __name__, url_prefix="/api")


@routes.get("/preview")
def preview() -> Json:
    project = opened()
    if refused := unsound_numbers(project):
        return {"unsound": refused}
    if isinstance(pages := state().preview(project, is_afresh=True), str):
        id = request.args["id"]
        address = url_for(".web_page", id=id, ticket=ticket_for(url_for(".web_page"), id))
        return {"revision": project.revision, "pages": [], "webPage": address}
    labels = labels_of(project.product)["pages"]
    shown = [
        {
            "kind": page.kind,
            "label": labels.get(page.kind, "{}").format(page.name),
            "heading": page.heading,
            "role": page.role,
            "puzzles": [{"number": number, "box": box} for number, box in page.puzzles.items()],
        }
        for page in pages
    ]
    return {"revision": project.revision, "pages": shown}


@routes.get("/picture")
def picture() -> Response:
    pages = state().preview(opened(), request.args.get("revision", ""))
    place = request.args.get("page", -1, int)
    if isinstance(pages, str) or place not in range(len(pages)):
        abort(404)
    return Response(pages[place].draw(), mimetype="image/png")


@routes.get("/web-page")
def web_page() -> Response:
    if not isinstance(page := state().preview(opened()), str):
        abort(404)
    return Response(page, headers={"Content-Security-Policy": policy_for_page(page)})


@routes.post("/publish")
def publish() -> Json:
    project = opened()

    def work(task: Task) -> Json:
        proved_sections(project, task.reporter)  # these two are for their warnings
        catalogue_of(project, task.reporter)
        project.product.report_on(project, task.reporter)
        files = project.product.files(project, task.reporter)
        known = (*files, *_download_labels(project))
        paths = {role: _download_path(project, f"{_stem(project)}-{role}") for role in known}
        stale = [paths.pop(role) for role in list(paths) if role not in files]
        for role in (role for role in files if role.endswith(".zip")):
            sent = pictures_in_zip(_last_download(project, paths[role], role), files)
            report_changed(sent, pictures_in_zip(files[role], files), task.reporter)
        with task.reporter.progress(1, "Saving"), locked([project.file(DOWNLOADS)]):
            make_folder(project.file(DOWNLOADS))
            write_files({paths[role]: files[role] for role in files}, filter(Path.exists, stale))
        return _downloads_view(paths, project)

    state().tasks.start(request.args["id"], "publish", work)
    return {}


@routes.get("/download")
def download() -> Response:
    path = _download_path(opened(), request.args["name"])
    if not os.path.isfile(path):  # noqa: PTH113, as this never raises
        abort(404)
    return send_file(path, as_attachment=True)


@routes.get("/pack")
def pack() -> Response:
    project = opened()
    headers = {"X-File-Name": quote(f"{_stem(project)}.zip")}
    return Response(packed(project), mimetype="application/zip", headers=headers)


def _download_labels(project: Project) -> Json:
    return {**LABELS["downloads"], **labels_of(project.product)["downloads"]}


def _downloads_view(paths: Mapping[str, Path], project: Project) -> Json:
    """`paths` are by the names that the product gives its files."""
    labels = _download_labels(project)
    files = [
        {"name": path.name, "bytes": path.stat().st_size, **labels.get(role, {"label": role})}
        for role, path in paths.items()
    ]
    claim = min(sound.claim for sound in printed_sets(project))
    return {
        "revision": project.revision,
        "files": files,
        "claim": LABELS["claims"].get(claim.name.lower()),
        "folder": str(project.file(DOWNLOADS)),
    }


def _stem(project: Project) -> str:
    """Return what the names of a project's downloads begin with."""
    place = plain_name(project.product.name_in_series(project))
    return "-".join(filter(None, (plain_name(project.title) or project.stem, place)))


def _last_download(project: Project, path: Path, role: str) -> Path:
    """Its name follows the title and the dates. Only the app's own folders hold one project."""
    paths = path.parent.glob(f"*-{role}") if project.stem == project.product.name else ()
    return max(filter(Path.is_file, paths), key=os.path.getmtime, default=path)


def _download_path(project: Project, name: str) -> Path:
    return project.file(f"{DOWNLOADS}/{Path(name).name}")
