"""The routes that show a project and hand over its finished files."""

import os

from flask import Blueprint, Response, abort, request, send_file

from generator.app.desk import desk, opened, seen
from generator.app.guards import policy_for_play
from generator.app.views import Json, leaves_view, published_view
from generator.jobs.projects.printing import page_of
from generator.jobs.projects.publishing import download_path, publish_project
from generator.jobs.projects.sets import unsound

routes = Blueprint("preview", __name__, url_prefix="/api")


@routes.get("/preview")
def preview() -> Json:
    project = opened()
    if refused := unsound(project):
        return {"unsound": refused}
    return {"revision": project.revision, "leaves": leaves_view(desk().leaves(project))}


@routes.get("/picture")
def picture() -> Response:
    leaves = desk().leaves(opened(), request.args.get("revision", ""))
    if (place := request.args.get("leaf", -1, int)) not in range(len(leaves)):
        abort(404)
    return Response(leaves[place].draw(), mimetype="image/png")


@routes.get("/play")
def play() -> Response:
    page = page_of(opened())
    return Response(page, headers={"Content-Security-Policy": policy_for_play(page)})


@routes.post("/publish")
def publish() -> Json:
    project = desk().workshop.current(seen())
    desk().tasks.start(
        project.id, "publish", lambda task: published_view(publish_project(project, task.reporter))
    )
    return {}


@routes.get("/download")
def download() -> Response:
    path = download_path(opened(), request.args["name"])
    if not os.path.isfile(path):  # noqa: PTH113, as this never raises
        abort(404)
    return send_file(path, as_attachment=True)
