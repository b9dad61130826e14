"""Speed and memory, as ratios from a single run: python -m tests.bench

Each round runs every job once, so that a busy spell slows both sides of a ratio, and each job's
quickest round counts. Peak memory is that of a job's largest process. It comes from os.wait4, so
this needs Linux or macOS.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.lists import PUBLISHED_LISTS, SPELLING_LISTS
from wordlists.phonics import SKILLS, scheme

UNSW = Path(__file__).resolve().parents[3] / "shared" / "data" / "unsw-english.txt"
HERE = Path(__file__).resolve().parent
GEN = str(Path(sys.executable).with_name("gen"))
PRESETS = ("variety", "clued", "large-print", "kids")


def gen(line, *more):
    return [GEN, *line.split(), *more]


# python -m tests.bench.classroom runs every lesson.
LESSONS = ("ufli:13", "ufli:30", "ufli:33", "ufli:70", "ufli:107", "letters-and-sounds:5")

WEEKS = {
    **{name: ("--theme", words.replace(" ", ",")) for name, words in SPELLING_LISTS.items()},
    **{name: ("--theme", words.replace(" ", ",")) for name, words in PUBLISHED_LISTS.items()},
    **{f"{skill} sounds": ("--phonics", skill, "--pictures") for skill in scheme(SKILLS).places},
    **{place: ("--taught", place, "--pictures") for place in LESSONS},
}

JOBS = {
    "import cp_model": [sys.executable, "-c", "from ortools.sat.python import cp_model"],
    "import click": [sys.executable, "-c", "import click"],
    **{f"{n} puzzles": gen(f"puzzles --length 4 --count {n} --seed 1") for n in (50, 500, 2000)},
    "50 open": gen("puzzles --kind open --seed 1"),
    **{
        f"50 classic of {n} steps": gen(f"puzzles --kind classic --steps {n} --seed 1")
        for n in (7, 12)
    },
    "50 related": gen("puzzles --pairs related --seed 1"),
    "50 secrets": gen("puzzles --secret any --seed 1"),
    "50 finales": gen("puzzles --finale --seed 1"),
    **{f"week of {n}": gen("worksheet --seed 1 -o week.pdf", *more) for n, more in WEEKS.items()},
    "pack of 40": gen("worksheet --pack --theme animals --seed 1 -o pack.pdf"),
    "365 British days": gen(
        "daily --from 2027-01-04 --days 365 --dialect uk --seed 1 --force -o year"
    ),
    "solve cold warm": gen("solve cold warm"),
    "solve in 10 steps": gen("solve cold warm --steps 10"),
    "atlases to cabaret": gen("solve atlases cabaret --all --words", UNSW),
    "the same in networkx": [sys.executable, HERE / "networkx_peer.py", UNSW, "atlases", "cabaret"],
    **{f"book of {n}": gen(f"book {n}.json -o book.pdf") for n in (200, 2000)},
    **{
        f"preset {name}": gen(f"book --preset {name} --seed 1 -o p.pdf --cover c.pdf --force")
        for name in PRESETS
    },
    **{
        f"themed {name}": gen(
            f"book --preset {name} --theme christmas --seed 1 -o p.pdf --cover c.pdf --force"
        )
        for name in PRESETS
    },
    **{f"read {n:,} words": gen(f"words --words {n}.csv") for n in (100_000, 1_000_000)},
}

# One slow timing of a baseline would flatter every ratio.
REPEATS = dict.fromkeys(("50 puzzles", "import cp_model", "import click", "solve cold warm"), 8)

# job, baseline, most time as a ratio, most memory in MB
TARGETS = [
    ("50 puzzles", "import cp_model", 1.3, 250),
    ("500 puzzles", "50 puzzles", 4, None),
    ("2000 puzzles", "50 puzzles", 4.5, 250),
    ("50 open", "import cp_model", 6, None),
    ("50 classic of 7 steps", "50 puzzles", 2.5, None),
    ("50 classic of 12 steps", "50 puzzles", 8, None),
    *((f"50 {form}", "50 puzzles", 8, None) for form in ("related", "secrets", "finales")),
    *((f"week of {name}", "50 puzzles", 8, None) for name in WEEKS),
    ("pack of 40", "50 puzzles", 8, None),
    ("365 British days", "50 puzzles", 10, None),
    ("solve cold warm", "import click", 2, None),
    ("solve in 10 steps", "50 puzzles", 2, None),
    ("atlases to cabaret", "the same in networkx", 0.6, None),
    ("book of 200", "import cp_model", 4, None),
    ("book of 2000", "book of 200", None, 400),
    *((f"preset {name}", "50 puzzles", 5, 500) for name in PRESETS),
    *((f"themed {name}", "50 puzzles", 8, 500) for name in PRESETS),
    ("read 1,000,000 words", "read 100,000 words", 12, None),
]


def run(command, folder):
    """Seconds, and peak memory in MB."""
    began = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return time.perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def prepare(names, folder):
    rng = random.Random(1)
    for n in (200, 2000):
        if f"book of {n}" in names:
            run(gen(f"puzzles --count {n} --seed 1 -o {n}.json"), folder)
    for n in (100_000, 1_000_000):
        if f"read {n:,} words" in names:
            with Path(folder, f"{n}.csv").open("w") as file:
                for _ in range(n):
                    word = "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=rng.randint(5, 9)))
                    file.write(f"{word},{rng.randrange(10**6)}\n")


def report(job, baseline, ratio, most, memory="", is_met=True):
    verdict = "" if is_met and (most is None or ratio <= most) else "MISSED"
    print(f"{job:32}{baseline:24}{ratio:8.3g}{most or '':>8}{memory:>10}  {verdict}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", help="run the rows whose job has this in its name")
    args = parser.parse_args()
    targets = [target for target in TARGETS if args.only in target[0]]
    if not UNSW.exists():
        print("../shared/data is absent, so the comparison with networkx is left out.")
        targets = [target for target in targets if "networkx" not in target[1]]

    runs = {name: [] for target in targets for name in target[:2]}
    with tempfile.TemporaryDirectory() as folder:
        prepare(runs, folder)
        for _ in range(args.rounds):
            for name, results in runs.items():
                results += (run(JOBS[name], folder) for _ in range(REPEATS.get(name, 1)))

    print(f"{'job':32}{'against':24}{'ratio':>8}{'at most':>8}{'peak MB':>10}")
    for job, baseline, most, most_memory in targets:
        (seconds, memory), (base, base_memory) = min(runs[job]), min(runs[baseline])
        shown = f"{base_memory:.0f}>{memory:.0f}" if job.startswith("read") else f"{memory:.0f}"
        report(job, baseline, seconds / base, most, shown, memory < (most_memory or 1e9))
    if args.only in "preview":
        from tests.bench.preview import preview_ratios

        for change, ratio in preview_ratios(args.rounds).items():
            report(f"preview: {change}", "50 puzzles", ratio, 0.6 if "design" in change else 1)
    if args.only in "a row's words":
        from tests.bench.preview import offers_ratio

        report("a row's words", "50 puzzles", offers_ratio(args.rounds), 0.2)
    if args.only in "one proof":
        # Imported last: a child's peak memory starts from the size of this process.
        from tests.bench.proof import proof_ratio

        report("one proof", "every word, every step", proof_ratio(), 0.01)


main()
