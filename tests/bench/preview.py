"""How long a change takes to show in `gen app`, for the variety book of 200 puzzles.

The requests are those that the page makes, to a real server: save the change, lay the book out,
and draw what is on the screen. A typed change also counts the page's wait for a pause in typing.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

GEN = [sys.executable, "-m", "generator"]
STORE = Path(__file__).parents[2] / "generator" / "app" / "static" / "store.js"
PAUSE = int(re.search(r"PAUSE_IN_TYPING = (\d+)", STORE.read_text("utf-8"))[1]) / 1000


class Page:
    def __init__(self, address):
        self._base, _, self._key = address.partition("/?key=")
        self._open, self._seen = build_opener(ProxyHandler({})).open, {"tab": "bench"}
        self._seen |= self.ask("new", {"product": "book", "starter": "variety", "values": {}})
        self._seen["revision"] = self.ask("project")["revision"]
        self.save({"shared.seed": 1})
        self.ask("make", {"again": []})
        while (news := self.ask("task")).get("isRunning"):
            pass
        assert len(news["project"]["puzzles"]) == 200

    def ask(self, path, body=None, **query):
        url = f"{self._base}/api/{path}?{urlencode({'key': self._key, **self._seen, **query})}"
        data = None if body is None else json.dumps(body).encode()
        with self._open(Request(url, data, {"Content-Type": "application/json"})) as response:
            return response.read() if path == "picture" else json.load(response)

    def save(self, values):
        self._seen["revision"] = self.ask("values", values)["revision"]

    def show(self, values, is_cover):
        """The front cover, or two facing pages of puzzles."""
        self.save(values)
        leaves = self.ask("preview")["leaves"]
        places = [0] if is_cover else [n for n, leaf in enumerate(leaves) if leaf["puzzles"]][:2]
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda place: self.ask("picture", leaf=place), places))


def seconds(work, *args, **options):
    began = time.perf_counter()
    work(*args, **options)
    return time.perf_counter() - began


def preview_ratios(rounds):
    """Each against the default job. A round is the slower of the cover and the pages."""
    default = [*GEN, "puzzles", "--length", "4", "--count", "50", "--seed", "1"]
    designs = cycle(["classic", "garden", "playful"])
    base, title, design = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        command = [*GEN, "app", folder, "--no-browser", "--port", "0"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        try:
            page = Page(server.stdout.readline().decode().strip())
            page.show({}, is_cover=True)
            for n in range(rounds):
                base.append(seconds(subprocess.run, default, capture_output=True, check=True))
                both = (True, False)
                titles = [({"settings.title": f"Steps {n} {c}"}, c) for c in both]
                title.append(PAUSE + max(seconds(page.show, *each) for each in titles))
                looks = [({"settings.design": next(designs)}, c) for c in both]
                design.append(max(seconds(page.show, *each) for each in looks))
        finally:
            server.terminate()
            server.wait()
    return {"title": min(title) / min(base), "design": min(design) / min(base)}
