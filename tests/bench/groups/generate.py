"""Writing a new maze to a file, against make_maze."""
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from programs import MAKE_MAZE, MAZECAT, call
from race import Lap, race
from table import Row, cost
from workspace import SIDE, Workspace

# By algorithm: the texture of make_maze to hold it against, and how many times as long it may take.
TARGETS = {"backtracker": ("deep", 1), "kruskal": ("bushy", 1), "prim": ("bushy", 3), "wilson": ("bushy", 3),
           "eller": ("bushy", 3), "snake": ("bushy", 3)}


def walls(file: Path) -> int:
    """The mazes differ, but all perfect mazes of one size have as many walls."""
    art = file.read_text()
    return art.count("|") + art.count("_")


def make_maze(space: Workspace, texture: str) -> Lap:
    file = space.vacant("generated.in")
    return Lap(call(MAKE_MAZE, texture, SIDE, SIDE, 0, 1, stdout=file).seconds, walls(file))


def generate(space: Workspace, algorithm: str) -> Lap:
    file = space.vacant("generated.in")
    finished = call(MAZECAT, "generate", "--algorithm", algorithm, "--size", f"{SIDE}x{SIDE}", "--seed=1", "-o", file)
    return Lap(finished.seconds, walls(file))


def rows(space: Workspace) -> Iterator[Row]:
    laps = race(space.quick_rounds, {**{texture: partial(make_maze, space, texture) for texture in ("deep", "bushy")},
                                     **{algorithm: partial(generate, space, algorithm) for algorithm in TARGETS}})
    for algorithm, (texture, target) in TARGETS.items():
        yield cost(f"generate, {algorithm}", laps[algorithm].seconds, f"make_maze {texture}", laps[texture].seconds,
                   target)
