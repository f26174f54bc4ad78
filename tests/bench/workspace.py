"""The settings of a benchmark, and its inputs: each is made from a fixed seed when it is first wanted."""
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from catalogue import Catalogue
from programs import MAKE_MAZE, call, settle

SIDE = 1000
MILLION = 10**6
SMALL_MAZES = 10_000
TEXTURES = ("deep", "bushy", "snake")

Leg = Sequence[int]  # ROW COL ROW COL, from 1


@dataclass(frozen=True)
class Workspace:
    folder: Path
    rounds: int
    movingai: Path | None
    huge: bool

    @property
    def quick_rounds(self) -> int:
        """For work of some milliseconds, which varies more."""
        return 3 * self.rounds

    def made(self, name: str, make: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            make(path)
        return settle(path) if path.is_file() else path

    def maze(self, texture: str, waypoints: int = 10_000, side: int = SIDE, loops: int = 0) -> Path:
        """A contest file. `loops` is the percentage of its walls that are removed."""
        arguments = [texture, side, side, waypoints, 1] + ([loops] if loops else [])
        return self.made(f"{texture}-{side}-{waypoints}-{loops}.in",
                         lambda path: call(MAKE_MAZE, *arguments, stdout=path))

    def maze_with_near_legs(self, texture: str) -> Path:
        walls = self.maze(texture, 0).read_text().removesuffix("0\n")
        walk = self.made("walk.txt", lambda path: path.write_text(wander(MILLION + 1)))
        return self.made(f"{texture}-near.in", lambda path: path.write_text(walls + walk.read_text()))

    def small_mazes(self) -> Path:
        def make(folder: Path) -> None:
            folder.mkdir()
            dice = random.Random(1)
            for number in range(SMALL_MAZES):
                (folder / f"{number:05}.in").write_text(sidewinder(16, dice))
            call("sync", "--file-system", folder)

        return self.made("small", make)

    def legs_file(self, legs: Iterable[Leg]) -> Path:
        path = self.folder / "legs.txt"
        path.write_text("".join(" ".join(map(str, leg)) + "\n" for leg in legs))
        return path

    def vacant(self, name: str = "fresh.db") -> Path:
        path = self.folder / name
        path.unlink(missing_ok=True)
        return path

    def imported(self, source: Path, name: str = "fresh.db") -> Catalogue:
        """A catalogue that holds `source` and has never been run, so that no answer or index in it can be reused."""
        original = self.made(f"{source.name}.db", lambda path: Catalogue(path).call("import", source))
        return Catalogue(original).copy_to(self.vacant(name))


def wander(waypoints: int) -> str:
    """A tour whose legs cross at most 5 rows and 5 columns."""
    dice = random.Random(1)
    row = col = SIDE // 2
    lines = [f"{waypoints}\n"]
    for down, across in dice.choices([(r, c) for r in range(-5, 6) for c in range(-5, 6) if r or c], k=waypoints):
        row += down if 1 <= row + down <= SIDE else -down
        col += across if 1 <= col + across <= SIDE else -across
        lines.append(f"{row} {col}\n")
    return "".join(lines)


def sidewinder(side: int, dice: random.Random) -> str:
    """A perfect maze with a tour of three legs: each stretch of a row has one way south."""
    lines = [f"{side} {side}", " _" * side]
    for _ in range(side - 1):
        line, left = "|", side
        while left:
            stretch = min(left, dice.randint(1, 6))
            way_south = dice.randrange(stretch)
            line += "_ " * way_south + " " + " _" * (stretch - way_south - 1) + "|"
            left -= stretch
        lines.append(line)
    lines += ["|" + " ".join("_" * side) + "|", "4"]
    lines += [f"{dice.randint(1, side)} {dice.randint(1, side)}" for _ in range(4)]
    return "\n".join(lines) + "\n"
