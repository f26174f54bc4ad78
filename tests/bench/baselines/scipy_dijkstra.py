"""One scipy.sparse.csgraph.dijkstra a leg, on a Moving AI map or a contest maze. Building the graph is not timed.

usage: scipy_dijkstra.py FILE < legs      prints: SUM_OF_LENGTHS NANOSECONDS_PER_LEG
A leg is ROW COL ROW COL, from 1. One that cannot be walked adds nothing.
"""
import math
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

# For each move, in rows and columns: the cells that it may be made from.
Moves = dict[tuple[int, int], Any]


def letters(rows: list[bytes]) -> Any:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def map_moves(lines: list[bytes]) -> Moves:
    is_open = np.pad(np.isin(letters(lines[4:]), list(b".GS")), 1)

    def beyond(rows: int, cols: int) -> Any:
        return np.roll(is_open, (-rows, -cols), (0, 1))[1:-1, 1:-1]

    return {(rows, cols): beyond(0, 0) & beyond(rows, 0) & beyond(0, cols) & beyond(rows, cols)
            for rows, cols in ((0, 1), (1, 0), (1, 1), (1, -1))}


def contest_moves(lines: list[bytes]) -> Moves:
    art = letters(lines[2:2 + int(lines[0].split()[0])])
    return {(0, 1): art[:, 2::2] != ord("|"), (1, 0): art[:, 1::2] != ord("_")}


def make_graph(moves: Moves) -> Any:
    height, width = moves[0, 1].shape
    graph = csr_matrix((height * width, height * width))
    for (rows, cols), allowed in moves.items():
        cells = np.flatnonzero(allowed)
        graph += csr_matrix((np.full(len(cells), math.hypot(rows, cols)), (cells, cells + rows * width + cols)),
                            graph.shape)
    return graph + graph.T


def main() -> None:
    path = Path(sys.argv[1])
    moves = (map_moves if path.suffix == ".map" else contest_moves)(path.read_bytes().splitlines())
    graph, width = make_graph(moves), moves[0, 1].shape[1]
    legs = [[int(number) - 1 for number in line.split()] for line in sys.stdin]
    start = time.perf_counter_ns()
    lengths = [dijkstra(graph, indices=row * width + col)[to_row * width + to_col] for row, col, to_row, to_col in legs]
    print(sum(filter(math.isfinite, lengths)), (time.perf_counter_ns() - start) / len(legs))


if __name__ == "__main__":
    main()
