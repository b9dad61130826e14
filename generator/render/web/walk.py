"""The page that replays a breadth-first search."""

from generator.render.web.page import assemble
from generator.words.lists import WordList
from models.bfs import ShortestLadders, expansions
from wordlists.normalise import capitals

_SCRIPTS = ("replay.js", "narration.js", "levels.js", "main.js")


def walk_page(begin: str, end: str, listed: WordList) -> str:
    """The page for a search that goes on until it queues `end` or runs out of words."""
    graph = listed.graph(len(begin))
    # Words leave a queue in the order they joined it, so turn n expands word n. That order and
    # the number queued at each turn are the whole trace.
    words, queued = [begin], []
    for turn in expansions(begin, end, graph):
        words.extend(turn.queued)
        queued.append(len(turn.queued))
        if end in turn.queued:
            break
    shortest = ShortestLadders(begin, end, graph)
    data = {
        "begin": begin,
        "end": end,
        "list": listed.name,
        "unlisted": [word for word in dict.fromkeys((begin, end)) if word not in graph],
        "words": words,
        "queued": queued,
        "ladder": next(iter(shortest), ()),
        "count": f"{shortest.count():,}",  # as text, since it can outgrow a JavaScript number
    }
    title = f"{capitals(begin)} to {capitals(end)}: a breadth-first search"
    return assemble("walkthrough", _SCRIPTS, title, data)
