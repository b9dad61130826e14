"""Runs what the README and the manual show, a page at a time, in an empty folder."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from generator import check, load_puzzles
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

# These install the project or measure it, so .ci/run runs them instead.
RUN_BY_CI = re.compile(r"python3 -m venv |python -m tests\.bench")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")
@pages_with("sh")
def test_commands(page, tmp_path):
    shutil.copytree(ROOT / "docs" / "examples", tmp_path / "docs" / "examples")
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for line in "".join(blocks(page, "sh")).splitlines():
        if RUN_BY_CI.match(line):
            continue
        for needed in re.findall(r"/usr/share/dict/\w+", line):
            if not Path(needed).exists():
                pytest.skip(f"{needed} is not installed")
        done = subprocess.run(line, shell=True, cwd=tmp_path, env=env, capture_output=True)
        assert done.returncode == ("# exit 1" in line), (line, done.stderr)


@pages_with("python")
def test_programs(page, tmp_path):
    for program in blocks(page, "python"):
        assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path).returncode == 0


def test_the_sample_puzzle_file(write):
    (text,) = blocks(ROOT / "docs" / "puzzle-file.md", "json")
    assert check(load_puzzles(write("a.json", text))[0]).unique


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_every_block_has_a_language(page):
    text = page.read_text("utf-8")
    assert all(re.findall("^```(.*)", text, re.M)[::2])
    prose = re.sub(r"^```.*?^```", "", text, flags=re.S | re.M)
    for name, anchor in re.findall(r'(?:\]\(|src=")([\w./-]+)#?([\w-]*)[)"]', prose):
        target = page.parent / name
        assert target.exists(), name
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [heading.replace("'", "").replace(" ", "-") for heading in headings]
