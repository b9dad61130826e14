"""What holds for the project as a whole."""

import ast
import re
import subprocess
import sys

import pytest

import generator
from generator.cli import COMMANDS
from tests.conftest import ROOT


def imports(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")[0]


def test_imports_run_one_way():
    assert {"models", "wordlists"} < set(imports("generator"))
    assert {"generator", "models", "click"}.isdisjoint(imports("wordlists"))
    assert {"generator", "wordlists", "click", "os", "pathlib", "sys"}.isdisjoint(imports("models"))


@pytest.mark.parametrize("args", ["--help", "solve cold warm", "ladders hard", "words"])
def test_light_commands_load_no_heavy_package(args):
    command = [sys.executable, "-X", "importtime", "-m", "generator", *args.split()]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in loaded and not re.search("ortools|typst|pypdf|openpyxl", loaded)


def test_the_public_api():
    functions = "ladder_length shortest_ladders full_change_ladders generate check"
    names = f"{functions} Puzzle load_puzzles save_puzzles LadderError".split()
    assert sorted(getattr(generator, name).__name__ for name in generator.__all__) == sorted(names)


def test_version_and_help(gen):
    assert re.fullmatch(r"gen, version \d+\.\d+\.\d+\n", gen("--version").stdout)
    for command in COMMANDS:
        assert f"  gen {command} " in gen(f"{command} --help").stdout
