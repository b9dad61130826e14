"""Choosing a few sets that between them hold as many items as they can, each only once.

From {a, b}, {b, c} and {c}, two sets cover all three items, and the first and last repeat none.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence

from ortools.sat.python import cp_model

from models.cpsat.running import new_solver, run

COVERED, REPEATED = 100, 12
"""What an item gains, and what each further use of it costs. A set's own cost is on this scale."""

WORK_LIMIT = 0.3


def best_cover(
    sets: Sequence[Collection[str]], costs: Sequence[int], most: int, hint: Collection[int]
) -> list[int]:
    """The places of at most `most` sets. The search is bounded, and no worse than `hint`."""
    model = cp_model.CpModel()
    chosen = [model.new_bool_var("") for _ in sets]
    holders = defaultdict(list)
    for items, is_chosen in zip(sets, chosen, strict=True):
        for item in sorted(items):
            holders[item].append(is_chosen)
    covered = [model.new_bool_var("") for _ in holders]

    model.add(sum(chosen) <= most)
    for is_covered, holding in zip(covered, holders.values(), strict=True):
        model.add_bool_or([~is_covered, *holding])
    prices = [cost + REPEATED * len(items) for items, cost in zip(sets, costs, strict=True)]
    model.maximize(
        (COVERED + REPEATED) * sum(covered) - cp_model.LinearExpr.weighted_sum(chosen, prices)
    )
    for place, is_chosen in enumerate(chosen):
        model.add_hint(is_chosen, place in hint)

    solver = new_solver(WORK_LIMIT)
    solver.parameters.linearization_level = 2
    is_solved = run(solver, model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    found = [place for place, each in enumerate(chosen) if is_solved and solver.value(each)]

    def worth(places: list[int]) -> int:
        items = set[str]().union(*(sets[place] for place in places))
        return (COVERED + REPEATED) * len(items) - sum(prices[place] for place in places)

    return max(found, sorted(hint), key=worth)
