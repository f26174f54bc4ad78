"""Moving AI maps with their scenarios: published ones, or a stand-in."""
import random
from dataclasses import dataclass
from pathlib import Path

from workspace import Leg, Workspace

TARGET_MAP = "maze512-2-0"
MOST_MAPS = 4


@dataclass(frozen=True)
class Scenario:
    map: Path
    legs: list[Leg]

    def share(self, count: int) -> list[Leg]:
        """Spread evenly, since a published scenario is sorted by length."""
        count = min(count, len(self.legs))
        return [self.legs[(2 * at + 1) * len(self.legs) // (2 * count)] for at in range(count)]


def scenarios(space: Workspace) -> list[Scenario]:
    """First the one that the targets are set on, then others from all over the folder."""
    if space.movingai is None:
        return [stand_in(space)]
    files = sorted(space.movingai.glob("*.map.scen"))
    chosen = [file for file in files if file.name == f"{TARGET_MAP}.map.scen"]
    others = [file for file in files if file not in chosen]
    return [read_scenario(file) for file in (chosen + others[::len(others) // MOST_MAPS + 1])[:MOST_MAPS]]


def read_scenario(path: Path) -> Scenario:
    ends = ([int(field) + 1 for field in line.split()[4:8]] for line in path.read_text().splitlines()[1:] if line)
    return Scenario(path.with_suffix(""), [(y, x, goal_y, goal_x) for x, y, goal_x, goal_y in ends])


def stand_in(space: Workspace) -> Scenario:
    """Like the target map: a deep maze of corridors two cells wide, about 512 across."""
    side = 170
    rows = ["@" * (3 * side + 1)]
    for line in space.maze("deep", 0, side).read_text().splitlines()[2:2 + side]:
        rows += ["@" + "".join("..@" if beside == "|" else "..." for beside in line[2::2])] * 2
        rows += ["@" + "".join("@@@" if under == "_" else "..@" for under in line[1::2])]
    text = "\n".join(["type octile", f"height {len(rows)}", f"width {len(rows)}", "map", *rows, ""])
    cells = [(row, col) for row, line in enumerate(rows, 1) for col, letter in enumerate(line, 1) if letter == "."]
    dice = random.Random(1)
    return Scenario(space.made("maze511-2.map", lambda path: path.write_text(text)),
                    [dice.choice(cells) + dice.choice(cells) for _ in range(10_000)])
