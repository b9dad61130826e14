"""The routes that list, start and delete projects."""

from flask import Blueprint, request

from generator.app.desk import body, desk, opened
from generator.app.labels import LABELS, forms, is_preset
from generator.app.views import Json, read_view, shelved_view
from generator.files.projects.project import PRODUCTS
from generator.files.projects.shelf import projects_in, put_in_bin
from generator.jobs.projects import starting
from generator.jobs.projects.attachments import words_in

routes = Blueprint("shelf", __name__, url_prefix="/api")


@routes.get("/forms")
def all_forms() -> Json:
    return forms()


@routes.get("/projects")
def projects() -> Json:
    folder = desk().folder
    return {"folder": str(folder.root), "projects": list(map(shelved_view, projects_in(folder)))}


@routes.post("/new")
def new() -> Json:
    product = body()["product"].choice(PRODUCTS)
    starters = LABELS["products"][product]["starters"]
    name = body()["starter"].choice(starters)
    values = starters[name].get("values", {}) | body()["values"].table()
    preset = name if is_preset(product, name) else None
    return {"id": starting.new_project(desk().folder, product, preset, values).id}


@routes.post("/open")
def open_files() -> Json:
    files = {each.filename or "": each.read() for each in request.files.getlist("files")}
    return {"id": starting.from_files(desk().folder, files).id}


@routes.post("/read-words")
def read_words() -> Json:
    file = request.files["files"]
    read, entries = words_in(file.filename or "", file.read())
    return {"read": read_view(read), "entries": entries}


@routes.post("/next")
def next_volume() -> Json:
    return {"id": starting.next_volume(opened()).id}


@routes.post("/reuse")
def reuse() -> Json:
    return {"id": starting.with_same_puzzles(opened(), body()["product"].choice(PRODUCTS)).id}


@routes.post("/delete")
def delete() -> Json:
    desk().tasks.require_idle(request.args["id"])
    put_in_bin(desk().folder, request.args["id"])
    return {}
