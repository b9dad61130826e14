"""Runs the solver so that results repeat, and Ctrl-C stops it."""

import threading
from time import sleep

from ortools.sat.python import cp_model

_QUICK_VARIABLES = 200
"""A model this small is solved in less time than anyone would notice."""


def new_solver(work: float) -> cp_model.CpSolver:
    """`work` is in CP-SAT's deterministic time, which is the same on every machine."""
    solver = cp_model.CpSolver()
    settings = solver.parameters
    settings.num_workers = 1
    settings.random_seed = 1
    settings.max_deterministic_time = work
    # Left on, the solver swallows Ctrl-C and the run carries on with the next puzzle.
    settings.catch_sigint_signal = False
    return solver


def run(
    solver: cp_model.CpSolver,
    model: cp_model.CpModel,
    callback: cp_model.CpSolverSolutionCallback | None = None,
) -> cp_model.CpSolverStatus:
    """Python handles a signal only between its own steps, so a long solve gets its own thread."""
    if len(model.proto.variables) <= _QUICK_VARIABLES:
        return solver.solve(model, callback)
    statuses = []
    worker = threading.Thread(
        target=lambda: statuses.append(solver.solve(model, callback)), daemon=True
    )
    try:
        worker.start()
        while not statuses and worker.is_alive():
            worker.join(0.1)
    except BaseException:
        while worker in threading.enumerate():
            solver.stop_search()
            sleep(0.01)
        raise
    return statuses[0] if statuses else cp_model.UNKNOWN
