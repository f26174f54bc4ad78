"""All cores against one."""
import os
from collections.abc import Callable, Iterator
from functools import partial

from race import Lap, race
from table import Row, speed
from workspace import MILLION, SMALL_MAZES, Workspace


def jobs_row(space: Workspace, work: str, lap: Callable[[int], Lap]) -> Row:
    cores = len(os.sched_getaffinity(0))
    laps = race(space.rounds, {"one": partial(lap, 1), "all": partial(lap, cores)})
    return speed(f"--jobs {cores}, {work}", laps["all"].seconds, "--jobs 1", laps["one"].seconds)


def long_route(space: Workspace, solver: str, legs: int, jobs: int) -> Lap:
    catalogue = space.imported(space.maze("bushy", legs + 1, loops=1))
    result = catalogue.run("--solver", solver, "--jobs", jobs, "--no-cache")
    return Lap(result.query_seconds, result.length)


def many_mazes(space: Workspace, jobs: int) -> Lap:
    catalogue = space.imported(space.small_mazes())
    return Lap(catalogue.call("run", "--jobs", jobs).seconds, catalogue.number("SELECT sum(length) FROM results"))


def rows(space: Workspace) -> Iterator[Row]:
    yield jobs_row(space, "labels, query_ms of 10^6 legs", partial(long_route, space, "labels", MILLION))
    yield jobs_row(space, "bfs, query_ms of 40 legs", partial(long_route, space, "bfs", 40))
    yield jobs_row(space, f"run of {SMALL_MAZES:,} mazes", partial(many_mazes, space))
