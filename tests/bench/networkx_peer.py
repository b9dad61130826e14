"""All shortest ladders by networkx, on a graph built from wildcard buckets: FILE BEGIN END"""

import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import networkx

path, begin, end = sys.argv[1:]
buckets = defaultdict(list)
for word in Path(path).read_text().split():
    if len(word) == len(begin):
        for p in range(len(word)):
            buckets[f"{word[:p]}_{word[p + 1 :]}"].append(word)
graph = networkx.Graph(pair for words in buckets.values() for pair in combinations(words, 2))
for ladder in sorted(networkx.all_shortest_paths(graph, begin, end)):
    print(" ".join(ladder))
